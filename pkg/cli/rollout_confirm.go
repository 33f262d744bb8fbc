package cli

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// ConfirmWithdrawal lets a subject's held withdrawal go, and returns once the hub has taken that up.
// With an ID, it confirms only the withdrawal that has that ID.
func (s *Session) ConfirmWithdrawal(ctx context.Context, subject view.Ref, id string) error {
	held, err := s.snapshot(ctx, view.Scope{Namespace: subject.Namespace}).HeldWithdrawal(subject)
	if err != nil {
		return adviseOnNamespace(err, subject)
	}
	if held == nil {
		return terminal.Advise(fmt.Errorf("no withdrawal of %s is held, and nothing was confirmed", subject),
			"`operator status` lists the held withdrawals.")
	}
	subject = view.SubjectOfWithdrawal(held)
	if len(held.Status.Held) == 0 {
		return terminal.Advise(fmt.Errorf("the rollout of %s is paused, and a paused rollout withdraws nothing", subject),
			"To go on, run: operator rollout resume "+subject.String())
	}
	if id != "" && id != held.Status.ID {
		err := fmt.Errorf("the withdrawal of %s is no longer the one with the ID %s, and nothing was confirmed", subject, id)
		return terminal.Advise(err, held.Status.Message)
	}

	client := s.wheelwright.WheelwrightV1alpha1().Withdrawals(held.Namespace)
	patch := fmt.Appendf(nil, `{"metadata": {"uid": %q}, "spec": {"confirm": %q}}`, held.UID, held.Status.ID)
	confirmed, err := client.Patch(ctx, held.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil {
		return fmt.Errorf("cannot confirm the withdrawal of %s: %w", subject, err)
	}
	return s.Wait(ctx, s.confirmationTaken(confirmed, held.Status.Held))
}

// confirmationTaken holds once the hub has released the clusters that were held.
func (s *Session) confirmationTaken(confirmed *wheelwright.Withdrawal, clusters []string) terminal.Check {
	subject := view.SubjectOfWithdrawal(confirmed)
	// The hub releases all of the clusters or none.
	isOurs := func(released wheelwright.ReleasedCluster) bool { return released.Name == clusters[0] }
	return func(ctx context.Context) (*terminal.Pending, error) {
		live, err := s.wheelwright.WheelwrightV1alpha1().Withdrawals(confirmed.Namespace).Get(ctx, confirmed.Name, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
			return nil, fmt.Errorf("the withdrawal of %s is no longer held, and nothing was confirmed", subject)
		case err != nil:
			return nil, err
		case live.Status.ObservedGeneration < confirmed.Generation:
			return terminal.Pendingf("the hub to take up the confirmation, which is stored").Advise(askWhy(subject)), nil
		case !slices.ContainsFunc(live.Status.Released, isOurs):
			err := fmt.Errorf("the withdrawal of %s has changed in the meantime, and nothing was confirmed", subject)
			return nil, terminal.Advise(err, live.Status.Message)
		}
		s.Donef("Confirmed the withdrawal of %s from %s: %s", subject, messages.Count(len(clusters), "cluster"), messages.List(clusters))
		if len(live.Status.Paused) > 0 {
			s.Notef("The withdrawal begins when the rollout is resumed: operator rollout resume %s", subject)
		}
		return nil, nil
	}
}
