package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

// RolloutChoice names the rollouts of one object, or with no kind all.
type RolloutChoice struct {
	why.Ref
	// Part, if set, is one Placement or channel.
	Part string
}

// errNoRollout means that the hub has not made one, or not yet.
var errNoRollout = errors.New("has no rollout")

func (s *Session) rollouts(ctx context.Context, choice RolloutChoice) (found []*wheelwright.Rollout, _ error) {
	list, err := s.nucleus.WheelwrightV1alpha1().Rollouts(choice.Namespace).List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		return nil, s.notAHub()
	} else if err != nil {
		return nil, err
	}
	namespaces := sets.New[string]()
	for at := range list.Items {
		r := &list.Items[at]
		if subject := why.SubjectOf(r); choice.Kind == nil || subject.Kind == choice.Kind && subject.Name == choice.Name && cmp.Or(choice.Part, r.Spec.Subject.Part) == r.Spec.Subject.Part {
			found = append(found, r)
			namespaces.Insert(r.Namespace)
		}
	}
	switch {
	case choice.Kind == nil:
	case len(found) == 0:
		return nil, console.Advise(fmt.Errorf("%s %w", strings.TrimSpace(choice.String()+" "+choice.Part), errNoRollout),
			"`operator rollout status` lists them. A module, a driver or a plan has one only with spec.rollout.")
	case len(namespaces) > 1:
		return nil, fmt.Errorf("%s is in the namespaces %s: choose one with --namespace", choice.Ref, messages.List(sets.List(namespaces)))
	}
	return found, nil
}

// Order is what `operator rollout` can tell one.
type Order string

// The orders.
const (
	Pause  Order = "pause"
	Resume Order = "resume"
	Undo   Order = "undo"
)

// needsPart reports whether an order could send a change that nobody meant to, on another channel or Placement.
func (o Order) needsPart(rollouts []*wheelwright.Rollout) bool {
	stopped := 0
	for _, r := range rollouts {
		if rollout.IsStopped(r.Status.State) || r.Spec.Paused {
			stopped++
		}
	}
	return o == Undo && len(rollouts) > 1 || o == Resume && stopped > 1 && slices.ContainsFunc(rollouts, func(r *wheelwright.Rollout) bool { return !r.Spec.Paused && rollout.IsStopped(r.Status.State) })
}

// give changes a Rollout's spec, or says why it cannot.
func (o Order) give(r *wheelwright.Rollout) error {
	switch {
	case o == Undo:
		return undo(r)
	case o == Resume && !r.Spec.Paused:
		r.Spec.Order = wheelwright.RolloutOrder{Action: wheelwright.Resume, ID: r.Status.LastOrder + 1}
	}
	r.Spec.Paused = o == Pause
	return nil
}

func undo(r *wheelwright.Rollout) error {
	switch {
	case why.SubjectOf(r).Kind == why.MachinePlan:
		return console.Advise(errors.New("what a plan has done to a host cannot be undone"), "Pause the rollout, and write a plan that repairs the machines.")
	case r.Status.Fallback == "":
		return console.Advise(errors.New("there is no revision to return to: none other has completed, or it was too large to keep"), "Apply the earlier spec yourself.")
	}
	r.Spec.Order = wheelwright.RolloutOrder{Action: wheelwright.Undo, ID: r.Status.LastOrder + 1}
	return nil
}

// SteerRollout gives an order, and returns once the hub has taken it.
func (s *Session) SteerRollout(ctx context.Context, choice RolloutChoice, order Order) error {
	found, err := s.rollouts(ctx, choice)
	if err != nil {
		return err
	}
	if order.needsPart(found) {
		var parts []string
		for _, r := range found {
			parts = append(parts, r.Spec.Subject.Part)
		}
		return fmt.Errorf("%s has a rollout for each of %s: choose one with --part", choice.Ref, messages.List(parts))
	}
	for _, seen := range found {
		client := s.nucleus.WheelwrightV1alpha1().Rollouts(seen.Namespace)
		r := seen
		// A rollout under way rewrites its status several times a second.
		err := retry.RetryOnConflict(wait.Backoff{Steps: 50, Duration: 10 * time.Millisecond, Jitter: 1}, func() error {
			live, err := client.Get(ctx, seen.Name, metav1.GetOptions{})
			if err == nil && live.Status.Revision != seen.Status.Revision {
				err = errors.New("another revision has just begun: look at it, and run the command again")
			}
			if err == nil {
				err = order.give(live)
			}
			if err == nil {
				r, err = client.Update(ctx, live, metav1.UpdateOptions{})
			}
			return err
		})
		if err != nil {
			return err
		}
		if err := s.Wait(ctx, func(ctx context.Context) (*console.Pending, error) {
			live, err := client.Get(ctx, r.Name, metav1.GetOptions{})
			if err != nil || live.Status.ObservedGeneration < r.Generation {
				return console.Pendingf("the hub to take the order, which is stored"), err
			}
			s.Donef("%s is %s", strings.TrimSpace(why.SubjectOf(live).String()+" "+live.Spec.Subject.Part), live.Status.State)
			return nil, nil
		}); err != nil {
			return err
		}
	}
	return nil
}
