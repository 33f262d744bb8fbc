package cli

import (
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// conflictBackoff has many short steps, as a rollout under way rewrites its status several times a second.
var conflictBackoff = wait.Backoff{Steps: 50, Duration: 10 * time.Millisecond, Jitter: 1}

// PauseRollout pauses the chosen rollouts, and returns once the hub has taken that up.
func (s *Session) PauseRollout(ctx context.Context, choice view.RolloutChoice) error {
	rollouts, err := s.findRollouts(ctx, choice)
	if err != nil {
		return err
	}
	return s.steerEach(ctx, rollouts, pause)
}

// ResumeRollout ends a pause, a halt and a rollback of the chosen rollouts, and returns once the hub has taken that up.
func (s *Session) ResumeRollout(ctx context.Context, choice view.RolloutChoice) error {
	rollouts, err := s.findRollouts(ctx, choice)
	if err != nil {
		return err
	}
	if resumeIsAmbiguous(rollouts) {
		return choosePart(rollouts, "resume")
	}
	return s.steerEach(ctx, rollouts, resume)
}

// UndoRollout returns the targets of one rollout to a revision of its history, or with 0 to the last good one. It returns
// once the hub has taken that up, or with awaitTargets once they are back.
func (s *Session) UndoRollout(ctx context.Context, choice view.RolloutChoice, toRevision int64, awaitTargets bool) error {
	rollouts, err := s.findRollouts(ctx, choice)
	if err != nil {
		return err
	}
	if undoIsAmbiguous(rollouts) {
		return choosePart(rollouts, "undo")
	}
	edit := undo
	if toRevision != 0 {
		edit = returnTo(toRevision)
	}
	undone, err := s.steer(ctx, rollouts[0], edit)
	if err != nil {
		return err
	}
	row := view.RolloutRowOf(undone)
	if toRevision != 0 && undone.Status.ReturnedTo != toRevision {
		err := fmt.Errorf("%s has not returned to revision %d, whose content is gone or is the present one", row.Title(), toRevision)
		return terminal.Advise(err, lookAgain(row))
	}
	if row.State != wheelwright.RolloutRolledBack {
		return terminal.Advise(fmt.Errorf("%s was not rolled back, as it changed in the meantime", row.Title()), lookAgain(row))
	}
	s.Donef("%s is %s to revision %s", row.Title(), row.State, row.Fallback)
	if awaitTargets {
		return s.Wait(ctx, s.rolledBack(undone))
	}
	s.Notef("%s", row.RollbackProgress())
	if row.Unrestored() > 0 {
		s.Notef("To wait until the targets are back, run: %s", row.Command("undo", "--wait"))
	}
	return nil
}

func (s *Session) findRollouts(ctx context.Context, choice view.RolloutChoice) ([]*wheelwright.Rollout, error) {
	rollouts, err := s.snapshot(ctx, choice.Scope()).FindRollouts(choice)
	return rollouts, adviseOnRollout(err, choice)
}

// resumeIsAmbiguous reports whether resuming all parts could send a failed change that the user did not mean.
func resumeIsAmbiguous(rollouts []*wheelwright.Rollout) bool {
	resumable := 0
	for _, stored := range rollouts {
		if isStopped(stored) || stored.Spec.Paused {
			resumable++
		}
	}
	return resumable > 1 && slices.ContainsFunc(rollouts, isStopped)
}

// undoIsAmbiguous reports whether undoing all parts could take back a change that the user did not mean.
// Even a complete rollout can be undone, so every part is a candidate.
func undoIsAmbiguous(rollouts []*wheelwright.Rollout) bool { return len(rollouts) > 1 }

// isStopped also holds for a rollout whose undo the hub has yet to take up.
func isStopped(stored *wheelwright.Rollout) bool {
	order := stored.Spec.Order
	isAboutToRollBack := order.Action == wheelwright.Undo && order.ID != stored.Status.LastOrder
	return rollout.IsStopped(stored.Status.State) || isAboutToRollBack
}

func choosePart(rollouts []*wheelwright.Rollout, verb string) error {
	var choices []string
	for _, stored := range rollouts {
		row := view.RolloutRowOf(stored)
		choices = append(choices, fmt.Sprintf("%s is %s: %s", row.Part, row.State, row.Command(verb)))
	}
	return terminal.Advise(fmt.Errorf("%s has %d rollouts: choose one with --part", view.SubjectOf(rollouts[0]), len(rollouts)), choices...)
}

func lookAgain(row view.RolloutRow) string {
	return fmt.Sprintf("Look at the rollout with `%s`.", row.Command("status", "--watch=false"))
}

// rolloutEdit changes a Rollout's spec, or says why it cannot.
type rolloutEdit func(*wheelwright.Rollout) error

func pause(live *wheelwright.Rollout) error {
	live.Spec.Paused = true
	return nil
}

// resume only unpauses a rollout that is merely paused, so that its failed targets go on counting against the budget.
func resume(live *wheelwright.Rollout) error {
	if !live.Spec.Paused || isStopped(live) {
		request(live, wheelwright.Resume)
	}
	live.Spec.Paused = false
	return nil
}

func undo(live *wheelwright.Rollout) error {
	subject := view.SubjectOf(live)
	switch {
	case subject.Kind == view.MachinePlan:
		return terminal.Advise(fmt.Errorf("what %s has done to a host cannot be undone", subject),
			"Write a plan that repairs the machines, and meanwhile run: "+view.RolloutRowOf(live).Command("pause"))
	case live.Status.Fallback == "":
		return terminal.Advise(fmt.Errorf("%s has no revision to return to: no other has completed, or it was too large to keep", subject),
			"Apply the earlier spec yourself.")
	}
	// A second rollback would change nothing but the status's message, which has the cause of the first.
	isRolledBack := live.Status.State == wheelwright.RolloutRolledBack && live.Spec.Order.ID == live.Status.LastOrder
	if !isRolledBack {
		request(live, wheelwright.Undo)
	}
	return nil
}

// request asks for an action with a new ID. The hub may be about to take up the ID in the spec, so that one is not reused.
func request(live *wheelwright.Rollout, action wheelwright.RolloutAction) {
	live.Spec.Order = wheelwright.RolloutOrder{Action: action, ID: max(live.Status.LastOrder, live.Spec.Order.ID) + 1}
}

func (s *Session) steerEach(ctx context.Context, rollouts []*wheelwright.Rollout, edit rolloutEdit) error {
	for _, seen := range rollouts {
		steered, err := s.steer(ctx, seen, edit)
		if err != nil {
			return err
		}
		row := view.RolloutRowOf(steered)
		s.Donef("%s is %s", row.Title(), row.State)
	}
	return nil
}

// steer edits a Rollout, unless another revision has begun since it was seen. It returns the Rollout once the hub has
// taken up the edit.
func (s *Session) steer(ctx context.Context, seen *wheelwright.Rollout, edit rolloutEdit) (*wheelwright.Rollout, error) {
	client := s.wheelwright.WheelwrightV1alpha1().Rollouts(seen.Namespace)
	row := view.RolloutRowOf(seen)
	var edited *wheelwright.Rollout
	err := retry.RetryOnConflict(conflictBackoff, func() error {
		live, err := client.Get(ctx, seen.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		if live.Status.Revision != seen.Status.Revision {
			return terminal.Advise(fmt.Errorf("another revision of %s has just begun, and nothing was changed", row.Title()), lookAgain(row))
		}
		if err := edit(live); err != nil {
			return err
		}
		edited, err = client.Update(ctx, live, metav1.UpdateOptions{})
		return err
	})
	if err != nil {
		return nil, err
	}

	var steered *wheelwright.Rollout
	err = s.Wait(ctx, func(ctx context.Context) (*terminal.Pending, error) {
		live, err := client.Get(ctx, seen.Name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		if live.Status.ObservedGeneration < edited.Generation {
			return terminal.Pendingf("the hub to take up the request, which is stored").Advise(askWhy(row.Ref)), nil
		}
		steered = live
		return nil, nil
	})
	return steered, err
}

// rolledBack holds once every target that is within reach is back at the last good revision, and healthy.
func (s *Session) rolledBack(undone *wheelwright.Rollout) terminal.Check {
	return func(ctx context.Context) (*terminal.Pending, error) {
		live, err := s.wheelwright.WheelwrightV1alpha1().Rollouts(undone.Namespace).Get(ctx, undone.Name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		row := view.RolloutRowOf(live)
		if row.State != wheelwright.RolloutRolledBack || row.Revision != undone.Status.Revision {
			err := fmt.Errorf("the rollback of %s has ended early: revision %s is %s", row.Title(), row.Revision, row.State)
			return nil, terminal.Advise(err, lookAgain(row))
		}
		if row.Unrestored() > 0 {
			targets := messages.Count(int(row.Unrestored()), "target")
			return terminal.Pendingf("%s to be back at revision %s and healthy", targets, row.Fallback).Advise(askWhy(row.Ref)), nil
		}
		if row.Offline() > 0 || row.Counts.Deferred > 0 {
			s.Warnf("%s The hub rolls those back when they can take a change.", row.RollbackProgress())
		} else {
			s.Donef("%s", row.RollbackProgress())
		}
		return nil, nil
	}
}
