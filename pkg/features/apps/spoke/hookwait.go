package spoke

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// hookGracePeriod is how long a running hook holds up a new revision, and how long a delete hook is given.
// It is Helm's default timeout.
const hookGracePeriod = 5 * time.Minute

// awaitRunningHook keeps a new revision from deleting a migration halfway through. A hook whose pod does not run, as with an
// image that cannot be pulled, holds nothing up: the new revision may be its cure. The rendering can be nil.
func (s *installationSync) awaitRunningHook(ctx context.Context, rendering *wheelwright.Rendering) error {
	rendered := s.outputOf(rendering)
	if rendered == nil || rendering.Hooks == nil || !rendering.Hooks.Started || rendering.Hooks.Failure != "" {
		return nil
	}
	progress := rendering.Hooks
	hooks := s.hooksOf(ctx, rendered, progress.Event)
	if int(progress.Done) >= len(hooks) || !isRunnable(hooks[progress.Done].Ref.ID) {
		return nil
	}
	hook := &hooks[progress.Done]
	live, err := s.engine.Get(ctx, hook.Ref)
	if live == nil {
		return err
	}
	// A success must reach the status first, or the hook would run again.
	isUnrecorded := rendering == s.status.Current && s.status.Next == nil && isAtPostHooks(rendering) && hasSucceededPod(live)
	deadline := live.GetCreationTimestamp().Add(hookGracePeriod)
	if !hasRunningPod(live) && !isUnrecorded || time.Now().After(deadline) {
		return nil
	}
	s.set.AwaitEnd(ctx, hook.Ref)
	s.set.WakeAt(deadline)
	return waiting(wheelwright.ReasonHookRunning, "The revision waits for the %s hook %s of the one before to end, until %s at the latest.",
		progress.Event, hook.Identity(), deadline.UTC().Format(time.RFC3339))
}

// hasRunningPod takes a Job or a Pod.
func hasRunningPod(hook *unstructured.Unstructured) bool {
	readyPods, _, _ := unstructured.NestedInt64(hook.Object, "status", "ready")
	phase, _, _ := unstructured.NestedString(hook.Object, "status", "phase")
	return readyPods > 0 || phase == string(corev1.PodRunning)
}

// hasSucceededPod takes a Job or a Pod. A Job knows of its pod's end a moment before it is complete.
func hasSucceededPod(hook *unstructured.Unstructured) bool {
	counted, _, _ := unstructured.NestedInt64(hook.Object, "status", "succeeded")
	uncounted, _, _ := unstructured.NestedSlice(hook.Object, "status", "uncountedTerminatedPods", "succeeded")
	phase, _, _ := unstructured.NestedString(hook.Object, "status", "phase")
	return counted > 0 || len(uncounted) > 0 || phase == string(corev1.PodSucceeded)
}

// awaitEnd returns what holds up an event while a hook's Job or Pod has not ended. No rollout's deadline covers a removal,
// so a delete hook counts as stalled once it has had its time. It may still end well after that.
func (r *hookRun) awaitEnd(ctx context.Context, hook *eventHook, state string) error {
	if !r.isDeleted() {
		return r.running(hook, state)
	}
	live, err := r.engine.Get(ctx, hook.Ref)
	if err != nil {
		return err
	}
	found := r.running(hook, state+" To go on without the hook, run "+r.describeSkipping()+" on the cluster.")
	if live == nil {
		return found
	}
	deadline := live.GetCreationTimestamp().Add(hookGracePeriod)
	found.isStalled = time.Now().After(deadline)
	if !found.isStalled {
		r.set.WakeAt(deadline)
	}
	return found
}
