package cli

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
)

// MachineToken issues a registration's token, and prints how to enrol with it.
func (s *Session) MachineToken(ctx context.Context, name types.NamespacedName, o TokenOptions) error {
	err := s.Wait(ctx, func(ctx context.Context) (*console.Pending, error) {
		registration, err := s.nucleus.ElementalV1beta1().MachineRegistrations(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return nil, console.Advise(fmt.Errorf("the cluster has no MachineRegistration %s", name), "`kubectl get machineregistrations -A` lists them. Name one as NAMESPACE/NAME.")
		} else if err != nil {
			return nil, err
		}
		switch ready := meta.FindStatusCondition(registration.Status.Conditions, elemental.ConditionReady); {
		case ready == nil || ready.ObservedGeneration != registration.Generation:
			return console.Pendingf("the hub's controller to take up %s", name).Advise("Check the HubCore's conditions and its spec.features.machines."), nil
		case ready.Status != metav1.ConditionTrue:
			return nil, fmt.Errorf("MachineRegistration %s is not ready. %s", name, ready.Message)
		}
		_, err = s.kube.CoreV1().ServiceAccounts(name.Namespace).Get(ctx, machineid.Account(name.Name), metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return console.Pendingf("the hub's controller to replace the deleted ServiceAccount"), nil
		}
		return nil, err
	})
	if err != nil {
		return err
	}
	invitation, err := s.invite(ctx, o, name.Namespace, machineid.Account(name.Name))
	if err != nil {
		return err
	}
	if o.Format != "" {
		return s.Encode(o.Format, invitation)
	}
	if o.Server == "" && isLoopback(invitation.Server) {
		s.Warnf("Other machines cannot reach the hub at %s. Give the address that they can reach with --hub.", invitation.Server)
	}
	s.Notef("To add a machine, run this on it as root before %s:", invitation.Expires.Format("2006-01-02 15:04 MST"))
	return s.Print(console.Command(invitation.command("machine", "install")...))
}
