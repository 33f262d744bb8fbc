package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// noClustersGrace lets the hub take up a binding, a label or a Placement that is as new as the Application.
const noClustersGrace = 3 * time.Second

// awaitApplication follows a spec that has just been written, until the clusters have it or it has failed.
func (s *Session) awaitApplication(ctx context.Context, shipped *wheelwright.Application) error {
	checked, err := s.awaitSource(ctx, shipped)
	if err != nil {
		return err
	}
	if checked.Spec.Source.Upload == nil {
		s.Donef("The hub has fetched %s", checked.Status.Source.Version)
	}
	return s.awaitClusters(ctx, checked)
}

// awaitClusters takes an Application whose source the hub has checked.
func (s *Session) awaitClusters(ctx context.Context, checked *wheelwright.Application) error {
	choice := view.RolloutChoice{Ref: view.RefOf(view.Application, checked)}
	follower := &applicationFollower{
		rolloutFollower: rolloutFollower{session: s, choice: choice, shownProgress: map[string]string{}},
		checked:         checked,
		began:           time.Now(),
	}
	return s.Wait(ctx, follower.check)
}

type applicationFollower struct {
	rolloutFollower
	checked *wheelwright.Application
	began   time.Time
}

func (f *applicationFollower) check(ctx context.Context) (*terminal.Pending, error) {
	live, err := f.session.readUnchanged(ctx, f.checked)
	if err != nil {
		return nil, err
	}
	ready := condition.Find(live.Status.Conditions, wheelwright.ConditionReady)
	switch {
	case ready.Reason == wheelwright.ReasonNoClusters && time.Since(f.began) < noClustersGrace:
		return terminal.Pendingf("a cluster to be chosen"), nil
	case ready.Reason == wheelwright.ReasonWaitingForAccess:
		return terminal.Pendingf("the hub to get access to namespace %s", live.Namespace).Advise(ready.Message), nil
	case ready.Reason == wheelwright.ReasonNoClusters, ready.Reason == wheelwright.ReasonInvalid:
		return nil, failureOf(live, ready.Message)
	}

	rollouts, err := f.session.snapshot(ctx, f.choice.Scope()).CurrentRollouts(ctx, f.choice)
	if err != nil && !errors.Is(err, view.ErrNoRollout) {
		return nil, err
	}
	// The Application and its Rollout were read at different times, and count only while they agree.
	rolledOut := condition.Find(live.Status.Conditions, wheelwright.ConditionRolledOut)
	if err != nil || rollouts[0].IsStale || rollouts[0].Revision != live.Status.Revision || string(rollouts[0].State) != rolledOut.Reason {
		return terminal.Pendingf("the hub to take up the change of %s", f.choice.Ref).Advise(askWhy(f.choice.Ref)), nil
	}
	f.showProgress(rollouts[0])
	return f.conclude(live, rollouts[0])
}

// conclude waits for a rollout's verdict on a failed cluster, which may recover or be within the budget.
func (f *applicationFollower) conclude(live *wheelwright.Application, row view.RolloutRow) (*terminal.Pending, error) {
	ready := condition.Find(live.Status.Conditions, wheelwright.ConditionReady)
	status := live.Status
	isThrough := row.State == wheelwright.RolloutComplete || row.State == wheelwright.RolloutWithdrawalHeld
	onlyUnavailableAreLeft := isThrough && status.Ready > 0 && status.Ready+row.Counts.Offline >= status.Clusters
	switch {
	case row.State == wheelwright.RolloutProgressing:
		return terminal.Pendingf("%s", row.Awaited()).Advise(askWhy(row.Ref)), nil
	case row.State == wheelwright.RolloutAwaitingApproval:
		return awaitApproval(row), nil
	case rollout.IsStopped(row.State):
		err := fmt.Errorf("the rollout of %s is %s. %s", row.Subject, row.State, row.Explanation())
		return nil, terminal.Advise(err, row.NextSteps()...)
	case ready.Reason == wheelwright.ReasonReady && status.Ready < status.Clusters:
		f.session.Warnf("%s", ready.Message)
	case ready.Reason == wheelwright.ReasonReady:
		f.session.Donef("%s is ready on %s, at revision %s", row.Subject, messages.Count(int(status.Clusters), "cluster"), row.Revision)
	case ready.Reason != wheelwright.ReasonProgressing:
		return nil, terminal.Advise(failureOf(live, ready.Message), askWhy(row.Ref))
	case row.State == wheelwright.RolloutPaused:
		return nil, terminal.Advise(failureOf(live, "its rollout is paused."), row.NextSteps()...)
	case onlyUnavailableAreLeft && row.Counts.Deferred > 0:
		f.session.Warnf("%s is ready on %d of %d clusters, at revision %s. The others are offline, held, frozen or outside their window.",
			row.Subject, status.Ready, status.Clusters, row.Revision)
	case onlyUnavailableAreLeft:
		f.session.Warnf("%s is ready on %d of %d clusters, at revision %s. The others are offline, and get it when they return.",
			row.Subject, status.Ready, status.Clusters, row.Revision)
	default:
		return terminal.Pendingf("%s to be ready. %s", row.Subject, ready.Message).Advise(askWhy(row.Ref)), nil
	}

	for _, caveat := range row.Caveats {
		f.session.Warnf("%s", caveat)
	}
	if held := condition.Find(status.Conditions, wheelwright.ConditionWithdrawalHeld); held.Message != "" {
		f.session.Warnf("%s", held.Message)
	}
	return nil, nil
}
