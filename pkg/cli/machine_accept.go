package cli

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/api/meta"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// AcceptMachines confirms the return of machines whose credentials have expired. Of the options, it reads Request and Wait.
func (s *Session) AcceptMachines(ctx context.Context, machines []view.Ref, options AcceptOptions) error {
	var failures []error
	for _, ref := range machines {
		failures = append(failures, s.acceptMachine(ctx, ref, options))
	}
	return errors.Join(failures...)
}

func (s *Session) acceptMachine(ctx context.Context, ref view.Ref, options AcceptOptions) error {
	machine, err := s.oneMachine(ctx, ref)
	if err != nil {
		return err
	}
	holder := machineid.Ref(machine)
	confirmed := func(ctx context.Context) (*terminal.Pending, error) {
		count, err := s.confirmReturns(ctx, holder, options.Request)
		if count > 0 || err != nil {
			return nil, err
		}
		return terminal.Pendingf("%s to ask to return", holder).
			Advise("`kubectl get credentialrequests -A -o wide` lists the requests, and what each waits for."), nil
	}
	if err := s.acceptWhenAsked(ctx, confirmed, options.Wait); err != nil || !options.Wait {
		return err
	}
	return s.Wait(ctx, func(ctx context.Context) (*terminal.Pending, error) {
		machine, err := s.oneMachine(ctx, ref)
		if err != nil || meta.IsStatusConditionTrue(machine.Status.Conditions, elemental.ConditionConnected) {
			return nil, err
		}
		return terminal.Pendingf("a heartbeat of %s", holder).Advise("Read the agent's log on the host."), nil
	})
}
