package cli

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

// heldWithdrawals returns the held withdrawals of one subject, or with no kind all.
func (s *Session) heldWithdrawals(ctx context.Context, subject why.Ref) (held []*wheelwright.Withdrawal, _ error) {
	list, err := s.nucleus.WheelwrightV1alpha1().Withdrawals(subject.Namespace).List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		return nil, s.notAHub()
	} else if err != nil {
		return nil, err
	}
	for at := range list.Items {
		w := &list.Items[at]
		own := why.SubjectOfWithdrawal(w)
		if w.Status.Reason != "" && (subject.Kind == nil || own.Kind == subject.Kind && own.Name == subject.Name) {
			held = append(held, w)
		}
	}
	return held, nil
}

// ConfirmWithdrawal lets a subject's held withdrawal go, and returns once the hub has taken the order.
// With an ID, it confirms only the withdrawal that has it.
func (s *Session) ConfirmWithdrawal(ctx context.Context, subject why.Ref, id string) error {
	held, err := s.heldWithdrawals(ctx, subject)
	switch {
	case err != nil:
		return err
	case len(held) == 0:
		return console.Advise(fmt.Errorf("no withdrawal of %s is held, and nothing was confirmed", subject), "`operator status` lists those that are.")
	case len(held) > 1:
		return fmt.Errorf("%s has a held withdrawal in several namespaces: choose one with --namespace", subject)
	}
	w, subject := held[0], why.SubjectOfWithdrawal(held[0])
	seen := w.Status
	switch {
	case len(seen.Held) == 0:
		return console.Advise(fmt.Errorf("the rollout of %s is paused, and a paused rollout withdraws nothing", subject),
			"To go on, run: operator rollout resume "+subject.String())
	case id != "" && id != seen.ID:
		return console.Advise(fmt.Errorf("the withdrawal of %s is no longer the one with the ID %s, and nothing was confirmed", subject, id), seen.Message)
	}

	client := s.nucleus.WheelwrightV1alpha1().Withdrawals(w.Namespace)
	patch := fmt.Appendf(nil, `{"metadata": {"uid": %q}, "spec": {"confirm": %q}}`, w.UID, seen.ID)
	if w, err = client.Patch(ctx, w.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return fmt.Errorf("cannot confirm the withdrawal of %s: %w", subject, err)
	}
	return s.Wait(ctx, func(ctx context.Context) (*console.Pending, error) {
		live, err := client.Get(ctx, w.Name, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
			return nil, fmt.Errorf("the hold of %s has ended in the meantime, and nothing was confirmed", subject)
		case err != nil || live.Status.ObservedGeneration < w.Generation:
			return console.Pendingf("the hub to take the order, which is stored").Advise("`operator why " + subject.String() + "` tells what is in the way."), err
		case !slices.ContainsFunc(live.Status.Released, func(cluster wheelwright.ReleasedCluster) bool { return cluster.Name == seen.Held[0] }):
			return nil, console.Advise(fmt.Errorf("the withdrawal of %s has changed in the meantime, and nothing was confirmed", subject), live.Status.Message)
		}
		s.Donef("Confirmed the withdrawal of %s from %s: %s", subject, messages.Count(len(seen.Held), "cluster"), messages.List(seen.Held))
		if len(live.Status.Paused) > 0 {
			s.Notef("It begins when the rollout is resumed: operator rollout resume %s", subject)
		}
		return nil, nil
	})
}
