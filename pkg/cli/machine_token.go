package cli

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

// MachineToken issues a registration's token, and prints how to enrol with it.
func (s *Session) MachineToken(ctx context.Context, name types.NamespacedName, options TokenOptions) error {
	if err := s.Wait(ctx, s.registrationReady(name)); err != nil {
		return err
	}
	return s.printInstallCommand(ctx, options, name.Namespace, machineid.Account(name.Name), "add a machine")
}

// printInstallCommand issues a token of a ServiceAccount that may enrol. The purpose completes the words "To …".
func (s *Session) printInstallCommand(ctx context.Context, options TokenOptions, namespace, account, purpose string) error {
	invitation, err := s.invite(ctx, options, namespace, account)
	if err != nil {
		return err
	}
	if options.Format != "" {
		return s.Encode(options.Format, invitation)
	}
	if options.Server == "" && isLoopback(invitation.Server) {
		s.Warnf("Other machines cannot reach the hub at %s. Give the address that they can reach with --hub.", invitation.Server)
	}
	s.Notef("To %s, run this on it as root before %s:", purpose, invitation.Expires.Format(expiryLayout))
	return s.Print(shell.Command(invitation.command("machine", "install")...))
}

// registrationReady holds once a MachineRegistration is Ready and has the ServiceAccount whose tokens enrol machines.
func (s *Session) registrationReady(name types.NamespacedName) terminal.Check {
	return func(ctx context.Context) (*terminal.Pending, error) {
		registration, err := s.wheelwright.ElementalV1beta1().MachineRegistrations(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return nil, s.orNotAHub(ctx, terminal.Advise(fmt.Errorf("the hub has no MachineRegistration %s", name),
				"`kubectl get machineregistrations -A` lists them. Name one as NAMESPACE/NAME."))
		}
		if err != nil {
			return nil, err
		}
		ready := meta.FindStatusCondition(registration.Status.Conditions, elemental.ConditionReady)
		if ready == nil || ready.ObservedGeneration != registration.Generation {
			return terminal.Pendingf("the hub's controller to take up %s", name).
				Advise("Check the HubCore's conditions and its spec.features.machines with `kubectl describe hubcore`."), nil
		}
		if ready.Status != metav1.ConditionTrue {
			return nil, fmt.Errorf("MachineRegistration %s is not ready. %s", name, ready.Message)
		}
		_, err = s.kube.CoreV1().ServiceAccounts(name.Namespace).Get(ctx, machineid.Account(name.Name), metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return terminal.Pendingf("the hub's controller to replace the deleted ServiceAccount"), nil
		}
		return nil, err
	}
}
