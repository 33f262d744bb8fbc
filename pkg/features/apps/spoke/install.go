package spoke

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
)

// install brings the cluster to the spec's revision. Until that revision can be applied, it keeps the one before running.
// It returns nil once it has reported the Installation as ready.
func (s *installationSync) install(ctx context.Context) error {
	if err := s.inherit(ctx); err != nil {
		return err
	}
	if err := s.loadOutputs(ctx); err != nil {
		return err
	}
	if err := s.advance(ctx); err != nil {
		return s.keepRunning(ctx, err)
	}
	return s.converge(ctx)
}

// advance returns nil once the current rendering is the spec's.
func (s *installationSync) advance(ctx context.Context) error {
	if !s.isOfSpec(s.status.Next) {
		if err := s.awaitRunningHook(ctx, s.status.Next); err != nil {
			return err
		}
		if !s.isOfSpec(s.status.Current) {
			if err := s.takeRendering(ctx); err != nil {
				return err
			}
		}
	}
	if s.isOfSpec(s.status.Current) {
		// Any later rendering was taken back before it was applied.
		s.status.Next = nil
		return nil
	}
	return s.promote(ctx)
}

// takeRendering puts the spec's rendering into the status, once that is prepared.
func (s *installationSync) takeRendering(ctx context.Context) error {
	if err := s.recordPostHooks(ctx); err != nil {
		return err
	}
	result, err := s.prepare(ctx)
	if err != nil {
		return err
	}
	for _, known := range []*wheelwright.Rendering{s.status.Current, s.status.Next} {
		if rendered := s.outputOf(known); rendered != nil && rendered.inputs == result.inputs {
			known.Spec = specHash(s.spec)
			return nil
		}
	}

	s.outputs[result.rendering.Output] = result.output
	if s.isRestoring() || result.amendsCurrent {
		s.status.Current.Spec = result.rendering.Spec
		s.status.Current.Output = result.rendering.Output
		s.status.Next = nil
		return s.checkpoint(ctx, waiting(wheelwright.ReasonApplying, "Applying the objects of the present revision again."))
	}
	if err := s.checkConfinement(ctx, result.output); err != nil {
		return err
	}
	if err := s.awaitRunningHook(ctx, s.status.Current); err != nil {
		return err
	}
	if err := s.setUpNamespace(ctx); err != nil {
		return err
	}
	if planned := result.output.takeover; planned != nil {
		if err := s.takeOverHooks(ctx, planned); err != nil {
			return err
		}
	}
	s.status.Next = result.rendering.DeepCopy()
	return nil
}

// promote runs the next rendering's hooks, and then makes it the current one. That is stored before any of its objects is written.
func (s *installationSync) promote(ctx context.Context) error {
	next := s.status.Next
	rendered := s.outputOf(next)
	wanted := s.wantedOf(ctx, rendered)
	hasGrown, err := s.intend(wanted, false)
	if err != nil {
		return err
	}
	applying := waiting(wheelwright.ReasonApplying, "Applying %s.", messages.Count(len(wanted), "object"))

	if len(s.hooksOf(ctx, rendered, preEventOf(next))) > 0 {
		if stored := s.installation.Status.Next; hasGrown || stored == nil || stored.Output != next.Output {
			if err := s.checkpoint(ctx, applying); err != nil {
				return err
			}
		}
		early := slices.DeleteFunc(slices.Clone(wanted), func(each objects.Wanted) bool { return !rendered.isEarly(each) })
		if err := obstacleToApplying(s.apply(ctx, next, early, false)); err != nil {
			return err
		}
	}
	if err := s.runHooks(ctx, next, preEventOf(next)); err != nil {
		return err
	}
	if rendered.takeover != nil {
		if err := s.takeOverObjects(ctx, rendered.takeover, wanted); err != nil {
			return err
		}
	}

	klog.InfoS("Applying a new revision", "installation", s.installation.Name, "revision", next.Number)
	s.status.Current = next
	s.status.Next = nil
	return s.checkpoint(ctx, applying)
}

// converge applies the current rendering, which is the spec's, and takes it through the steps that follow.
func (s *installationSync) converge(ctx context.Context) error {
	applied, err := s.repair(ctx)
	if err != nil {
		return err
	}
	var pruning error
	if applied.MayPrune() {
		pruning = s.pruneDropped(ctx, applied)
	}
	if pruning != nil && !isObstacle(pruning) {
		return pruning
	}
	if err := s.runPostHooks(ctx, applied); err != nil {
		return err
	}

	summary := applied.Health()
	if err := cmp.Or(obstacleToApplying(applied), obstacleToHealth(summary), pruning); err != nil {
		return err
	}
	if s.spec.Helm.Test {
		if err := s.runHooks(ctx, s.status.Current, test); err != nil {
			return err
		}
	}
	s.reportReady(len(applied.Outcomes), summary)
	return nil
}

// keepRunning looks after the current rendering while something holds up what is to follow it. It prunes nothing, and returns
// the obstacle. Nothing is repaired during a pre-upgrade or a pre-delete hook, which may have to stop or delete a workload.
func (s *installationSync) keepRunning(ctx context.Context, held error) error {
	found, isSound := errors.AsType[*obstacle](held)
	if !isSound || s.outputOf(s.status.Current) == nil {
		return held
	}
	isAtNextStep := s.status.Next != nil || s.isDeleted()
	if isAtNextStep && found.reason == wheelwright.ReasonHookRunning {
		return held
	}

	applied, err := s.repair(ctx)
	if err == nil && !isAtNextStep {
		err = s.runPostHooks(ctx, applied)
	}
	switch {
	case err != nil && !isObstacle(err):
		return err
	case err != nil && obstacleOf(err).needsRetry, !applied.MayPrune():
		return found.retried()
	}
	return held
}
