package cli

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/util/retry"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// Revoke takes a cluster or a machine. A Ref without a Kind must fit exactly one of them, since a revocation is for good.
func (s *Session) Revoke(ctx context.Context, ref view.Ref, options RevokeOptions) (err error) {
	if ref.Kind == nil {
		ref, err = s.memberNamed(ctx, ref)
		if err != nil {
			return err
		}
	}
	if ref.Kind == view.Cluster {
		return s.RevokeCluster(ctx, ref.Name, options)
	}
	return s.revokeMachine(ctx, ref, options)
}

// memberNamed takes a name that no machine has for a cluster's.
func (s *Session) memberNamed(ctx context.Context, bare view.Ref) (view.Ref, error) {
	cluster := view.Ref{Kind: view.Cluster, Name: bare.Name}
	machines, err := s.machinesNamed(ctx, bare)
	if apierrors.IsForbidden(err) || err == nil && len(machines) == 0 {
		return cluster, nil
	}
	if err != nil {
		return bare, err
	}
	var candidates []string
	_, err = s.clusters.ClusterV1().ManagedClusters().Get(ctx, bare.Name, metav1.GetOptions{})
	switch {
	case err == nil:
		candidates = append(candidates, cluster.String())
	case !apierrors.IsNotFound(err):
		return bare, terminal.Advise(err, "Name a machine as machine/NAMESPACE/NAME.")
	}
	for _, machine := range machines {
		candidates = append(candidates, machineid.Ref(&machine))
	}
	if len(candidates) > 1 {
		return bare, fmt.Errorf("%s is ambiguous, and nothing was revoked: name one of %s", bare.Name, messages.List(candidates))
	}
	return view.RefOf(view.Machine, &machines[0]), nil
}

// machinesNamed looks in every namespace if the Ref has none.
func (s *Session) machinesNamed(ctx context.Context, ref view.Ref) ([]elemental.MachineInventory, error) {
	named := metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector("metadata.name", ref.Name).String()}
	list, err := s.wheelwright.ElementalV1beta1().MachineInventories(ref.Namespace).List(ctx, named)
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	return list.Items, nil
}

func (s *Session) oneMachine(ctx context.Context, ref view.Ref) (*elemental.MachineInventory, error) {
	machines, err := s.machinesNamed(ctx, ref)
	switch {
	case err != nil:
		return nil, err
	case len(machines) == 0:
		return nil, s.orNotAHub(ctx, terminal.Advise(fmt.Errorf("the hub has no %s", ref), "`operator get machines` lists them."))
	case len(machines) == 1:
		return &machines[0], nil
	}
	var namespaces []string
	for _, machine := range machines {
		namespaces = append(namespaces, machine.Namespace)
	}
	return nil, view.AmbiguousError(ref, namespaces)
}

// revokeMachine takes a machine's rights from its key. The inventory stays, with its labels and its plan.
func (s *Session) revokeMachine(ctx context.Context, ref view.Ref, options RevokeOptions) error {
	var machine *elemental.MachineInventory
	err := retry.RetryOnConflict(retry.DefaultRetry, func() (err error) {
		machine, err = s.emptyInventory(ctx, ref, options.Replace)
		return err
	})
	if err != nil {
		return err
	}
	if err := s.Wait(ctx, s.revocationApplied(machine)); err != nil {
		return err
	}
	name := machineid.Ref(machine)
	if selection.IsRevoked(machine) {
		s.Donef("Revoked the key of %s", name)
		s.Notef("Whoever has that host's disk can still read its plans, so change the passwords and keys in them.")
	} else {
		s.Warnf("%s had no key to revoke. Any access that was given to another agent, such as Elemental's, remains.", name)
	}

	if !options.Replace {
		s.Notef("To let another host take its name, labels and plan, run: operator revoke %s --replace", name)
		return nil
	}
	s.Notef("A watch that the old host has open now can show it the new host's plans. " +
		"After a theft, cut its connection to the hub, or restart the hub's API servers, before you go on.")
	account := machineid.ReplacementAccount(machine.Spec.Replacement.ID)
	return s.printInstallCommand(ctx, options.Token, machine.Namespace, account, "let one host take over "+name)
}

// emptyInventory writes the revocation, which also withdraws the command of any earlier replacement.
func (s *Session) emptyInventory(ctx context.Context, ref view.Ref, replace bool) (*elemental.MachineInventory, error) {
	machine, err := s.oneMachine(ctx, ref)
	if err != nil {
		return nil, err
	}
	spec := &machine.Spec
	if spec.AgentKey != "" {
		spec.RevokedKeys = append(spec.RevokedKeys, spec.AgentKey)
		spec.AgentKey = ""
	}
	switch {
	case replace && machine.DeletionTimestamp != nil:
		return nil, fmt.Errorf("%s is being deleted, and nothing was revoked: leave out --replace", ref)
	case replace:
		spec.Replacement = &elemental.Replacement{ID: strings.ToLower(rand.Text()[:16])}
	case len(spec.RevokedKeys) == 0 && spec.Replacement == nil:
		return nil, fmt.Errorf("%s has no key, so there is nothing to revoke", ref)
	default:
		spec.Replacement = nil
	}

	// An earlier release's hub would otherwise drop the fields that it does not know.
	strictly := metav1.UpdateOptions{FieldManager: applyOptions.FieldManager, FieldValidation: metav1.FieldValidationStrict}
	machine, err = s.wheelwright.ElementalV1beta1().MachineInventories(machine.Namespace).Update(ctx, machine, strictly)
	if apierrors.IsBadRequest(err) {
		return nil, terminal.Advise(fmt.Errorf("this hub is too old to revoke a machine, and nothing was revoked: %w", err),
			"Upgrade it with `operator init --image`. Until then, remove spec.agentKey from the MachineInventory.")
	}
	return machine, err
}

// revocationApplied holds once the hub's controller has removed the key's binding, and has made a replacement's.
func (s *Session) revocationApplied(written *elemental.MachineInventory) terminal.Check {
	return func(ctx context.Context) (*terminal.Pending, error) {
		machine, err := s.wheelwright.ElementalV1beta1().MachineInventories(written.Namespace).Get(ctx, written.Name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) && written.Spec.Replacement == nil {
			// A deleted machine's rights go before it does.
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		connected := condition.Find(machine.Status.Conditions, elemental.ConditionConnected)
		hasLostRights := connected.Reason == elemental.ReasonRevoked && connected.ObservedGeneration >= written.Generation
		awaitsReplacement := written.Spec.Replacement != nil && machine.Status.ObservedGeneration < written.Generation
		if selection.IsRevoked(written) && !hasLostRights || awaitsReplacement {
			return terminal.Pendingf("the hub's controller to take the rights of %s away", machineid.Ref(machine)).
				Advise("The old key keeps its rights until that controller runs. " +
					"Check the HubCore's conditions and its spec.features.machines with `kubectl describe hubcore`."), nil
		}
		ready := condition.Find(machine.Status.Conditions, elemental.ConditionReady)
		if written.Spec.Replacement != nil && ready.Reason == elemental.ReasonPlanCreationFailure {
			return terminal.Pendingf("the hub's controller to prepare for another host").Advise(ready.Message), nil
		}
		return nil, nil
	}
}
