package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

// HoldOptions say what to hold, or to let go.
type HoldOptions struct {
	// Target is a cluster or a machine.
	Target view.Ref
	// Subject has no kind for all subjects. A namespace then narrows them to its own.
	Subject view.Ref
	// Until is zero for a hold that lasts until it is ended.
	Until  time.Time
	Reason string
}

// Hold keeps a target on what it has, and returns once the hub has taken that up. Run again, it changes the end and the reason.
func (s *Session) Hold(ctx context.Context, options HoldOptions) error {
	hold, err := s.holdFor(ctx, options)
	if err != nil {
		return err
	}
	hold.Spec.Reason = options.Reason
	if !options.Until.IsZero() {
		hold.Spec.Until = &metav1.Time{Time: options.Until}
	}
	text, err := json.Marshal(hold)
	if err != nil {
		return err
	}
	client := s.wheelwright.WheelwrightV1alpha1().Holds(hold.Namespace)
	written, err := client.Patch(ctx, hold.Name, types.ApplyPatchType, text, applyOptions.ToPatchOptions())
	if err != nil {
		return s.adviseOnSteering(ctx, err)
	}
	return s.Wait(ctx, func(ctx context.Context) (*terminal.Pending, error) {
		live, err := client.Get(ctx, hold.Name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		active := condition.Find(live.Status.Conditions, wheelwright.ConditionActive)
		switch {
		case active.ObservedGeneration < written.Generation:
			return terminal.Pendingf("the hub to take up the hold, which is stored").Advise("Check the hub with `operator status`."), nil
		case active.Status != metav1.ConditionTrue:
			return nil, cmp.Or(client.Delete(ctx, live.Name, onlyThisUID(live)), errors.New("nothing is held. "+active.Message))
		}
		s.Donef("%s Hold %s/%s lasts %s", active.Message, live.Namespace, live.Name, describeEnd(live.Spec.Until, "`operator unhold`"))
		return nil, nil
	})
}

func describeEnd(until *metav1.Time, otherwise string) string {
	if until == nil {
		return "until " + otherwise
	}
	return "until " + until.Local().Format(expiryLayout)
}

// adviseOnSteering is for the error of a request for one of the kinds that steer.
func (s *Session) adviseOnSteering(ctx context.Context, err error) error {
	if !apierrors.IsNotFound(err) {
		return err
	}
	return s.orNotAHub(ctx, terminal.Advise(err, "Check the namespace, or upgrade the hub with `operator init`."))
}

// holdFor returns the Hold of a target and a subject, without its end and its reason. It is in the subject's namespace, where
// a team may write it, or else in the cluster's, from which it reaches all subjects.
func (s *Session) holdFor(ctx context.Context, options HoldOptions) (*wheelwright.Hold, error) {
	subject, err := s.findSubject(ctx, options.Subject)
	if err != nil {
		return nil, err
	}
	target := options.Target
	hold := &wheelwright.Hold{
		TypeMeta:   metav1.TypeMeta{APIVersion: wheelwright.SchemeGroupVersion.String(), Kind: "Hold"},
		ObjectMeta: metav1.ObjectMeta{Namespace: cmp.Or(subject.Namespace, target.Name), Name: target.Name},
	}
	if target.Kind == view.Machine {
		target.Namespace = cmp.Or(target.Namespace, subject.Namespace)
		machine, err := view.FindOne(target, s.snapshot(ctx, view.Scope{Namespace: target.Namespace, Subject: target}).Machines)
		if err != nil {
			return nil, adviseOnNamespace(err, target)
		}
		hold.Namespace = machine.Namespace
		hold.Name = "machine." + machine.Name
		hold.Spec.Machine = machine.Name
	} else {
		hold.Spec.Cluster = target.Name
		if _, err := s.findCluster(ctx, target.Name); err != nil && !apierrors.IsForbidden(err) {
			return nil, err
		}
	}
	if subject.Kind != nil {
		hold.Spec.Subject = wheelwright.SubjectName(subject.String())
		hold.Name += "." + subject.Kind.Word + "." + subject.Name
	}
	if len(validation.IsDNS1123Subdomain(hold.Name)) > 0 {
		hold.Name = "hold-" + rollout.Hash([]byte(hold.Name))
	}
	return hold, nil
}

func (s *Session) findCluster(ctx context.Context, name string) (*clusterv1.ManagedCluster, error) {
	cluster, err := s.clusters.ClusterV1().ManagedClusters().Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, s.orNotAHub(ctx, noSuchCluster(name))
	}
	return cluster, err
}

// findSubject completes the Ref of something that rolls out. It returns one without a kind as it is.
func (s *Session) findSubject(ctx context.Context, ref view.Ref) (view.Ref, error) {
	fleet := s.snapshot(ctx, view.Scope{Namespace: ref.Namespace, Subject: ref})
	var found metav1.Object
	var err error
	switch ref.Kind {
	case nil:
		return ref, nil
	case view.Application:
		found, err = view.FindOne(ref, fleet.Applications)
	case view.ReplicaSet:
		found, err = view.FindOne(ref, fleet.ReplicaSets)
	case view.Driver:
		found, err = view.FindOne(ref, fleet.Drivers)
	case view.MachinePlan:
		found, err = view.FindOne(ref, fleet.MachinePlans)
	case view.Module:
		return findModule(ref, fleet)
	default:
		return ref, fmt.Errorf("a %s has no rollout to steer: name an app, a replicaset, a module, a driver or a machineplan", ref.Kind.Word)
	}
	if err != nil {
		return ref, adviseOnNamespace(err, ref)
	}
	return view.RefOf(ref.Kind, found), nil
}

// findModule names a module by its own name. One that has only templates goes by those.
func findModule(ref view.Ref, fleet *view.Snapshot) (view.Ref, error) {
	release, err := view.FindOne(ref, fleet.Modules)
	if err == nil {
		return view.Ref{Kind: view.Module, Namespace: release.Namespace, Name: modulename.Of(release)}, nil
	}
	for _, template := range fleet.Templates.All() {
		if string(template.Spec.ModuleName) == ref.Name && len(fleet.Modules.All()) == 0 {
			return view.Ref{Kind: view.Module, Namespace: template.Namespace, Name: ref.Name}, nil
		}
	}
	return ref, adviseOnNamespace(err, ref)
}

// Unhold deletes a target's Holds for one subject, or those for all subjects, whoever has written them. It names the others.
func (s *Session) Unhold(ctx context.Context, options HoldOptions) error {
	holds, err := s.holdsOn(ctx, options)
	if err != nil {
		return s.adviseOnSteering(ctx, err)
	}
	if err := refuseNamesakes(holds, options.Subject); err != nil {
		return err
	}
	var remaining []string
	for _, hold := range holds {
		if !isHoldOf(hold, options.Subject) {
			remaining = append(remaining, fmt.Sprintf("Hold %s/%s is for %s: %s", hold.Namespace, hold.Name,
				cmp.Or(string(hold.Spec.Subject), "all subjects"), shell.Command(unholdCommand(hold)...)))
			continue
		}
		err := s.wheelwright.WheelwrightV1alpha1().Holds(hold.Namespace).Delete(ctx, hold.Name, onlyThisUID(hold))
		if ignoreNotFound(err) != nil {
			return err
		}
		s.Donef("Deleted Hold %s/%s", hold.Namespace, hold.Name)
	}
	switch {
	case len(holds) == 0:
		return terminal.Advise(fmt.Errorf("%s has no hold, and nothing was changed", options.Target), "`operator status` lists the holds.")
	case len(remaining) == len(holds):
		return terminal.Advise(fmt.Errorf("%s has no such hold, and nothing was changed", options.Target), remaining...)
	}
	for _, line := range remaining {
		s.Warnf("%s", line)
	}
	return nil
}

// refuseNamesakes keeps a short name from ending the holds of several namespaces' subjects or machines.
func refuseNamesakes(holds []*wheelwright.Hold, subject view.Ref) error {
	namespaces := sets.New[string]()
	for _, hold := range holds {
		held, _ := view.ParseRef([]string{string(hold.Spec.Subject)}, hold.Namespace)
		if namespace := cmp.Or(held.Namespace, hold.Namespace); isHoldOf(hold, subject) && namespace != hold.Spec.Cluster {
			namespaces.Insert(namespace)
		}
	}
	if len(namespaces) < 2 {
		return nil
	}
	err := fmt.Errorf("the namespaces %s each have such a hold, and nothing was changed", messages.List(sets.List(namespaces)))
	return terminal.Advise(err, "Choose one with --namespace.")
}

// holdsOn returns those of a target's Holds that the user may see.
func (s *Session) holdsOn(ctx context.Context, options HoldOptions) ([]*wheelwright.Hold, error) {
	target := options.Target
	fleet := s.snapshot(ctx, view.Scope{Namespace: cmp.Or(target.Namespace, options.Subject.Namespace)})
	all := fleet.Holds
	if apierrors.IsForbidden(all.Err()) {
		all = fleet.OwnHolds
	}
	return slices.DeleteFunc(slices.Clone(all.All()), func(hold *wheelwright.Hold) bool {
		return !isHoldOn(hold, target)
	}), adviseOnNamespace(all.Err(), options.Subject)
}

// Names reports whether a Hold is of the options' target and subject, so that Unhold would delete it.
func (o HoldOptions) Names(hold *wheelwright.Hold) bool {
	return isHoldOn(hold, o.Target) && isHoldOf(hold, o.Subject)
}

func isHoldOn(hold *wheelwright.Hold, target view.Ref) bool {
	if target.Kind == view.Machine {
		return hold.Spec.Machine == target.Name && cmp.Or(target.Namespace, hold.Namespace) == hold.Namespace
	}
	return hold.Spec.Cluster == target.Name
}

// isHoldOf takes the subject as the person has named it, since one that is deleted cannot be looked up.
func isHoldOf(hold *wheelwright.Hold, subject view.Ref) bool {
	if subject.Kind == nil {
		return hold.Spec.Subject == "" && (hold.Spec.Machine != "" || hold.Namespace == cmp.Or(subject.Namespace, hold.Spec.Cluster))
	}
	held, err := view.ParseRef([]string{string(hold.Spec.Subject)}, hold.Namespace)
	isInNamespace := subject.Namespace == "" || held.Namespace == subject.Namespace || held.Namespace == hold.Spec.Cluster
	return err == nil && held.Kind == subject.Kind && held.Name == subject.Name && isInNamespace
}

func unholdCommand(hold *wheelwright.Hold) []string {
	words := []string{"operator", "unhold", hold.Spec.Cluster}
	if hold.Spec.Machine != "" {
		words[2] = view.Ref{Kind: view.Machine, Namespace: hold.Namespace, Name: hold.Spec.Machine}.String()
	}
	switch {
	case hold.Spec.Subject != "":
		return append(words, string(hold.Spec.Subject))
	case hold.Spec.Cluster != "" && hold.Namespace != hold.Spec.Cluster:
		return append(words, "--namespace", hold.Namespace)
	}
	return words
}

// HeldNames lists the held clusters and machines, or with a target, the subjects for which that is held.
func (s *Session) HeldNames(ctx context.Context, target string) (names []string, _ error) {
	holds := s.snapshot(ctx, view.Scope{}).Holds
	for _, hold := range holds.All() {
		switch held := unholdCommand(hold)[2]; {
		case target == "":
			names = append(names, held)
		case target == held && hold.Spec.Subject != "":
			names = append(names, string(hold.Spec.Subject))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names))), holds.Err()
}
