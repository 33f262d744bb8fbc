package spoke

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Helm's delete policies.
const (
	beforeHookCreation = "before-hook-creation"
	hookSucceeded      = "hook-succeeded"
	hookFailed         = "hook-failed"
)

// eventHook is a hook as one event has it.
type eventHook struct {
	objects.Wanted
	deletePolicies []string
	isShortLived   bool
}

// isRunnable reports whether an object runs to an end, which is then waited for.
func isRunnable(id apply.ID) bool { return id.IsJob() || id.GroupResource() == corev1.Resource("pods") }

// isDeletedBy follows Helm, whose policies never delete a CRD. Here they delete no namespace either.
func (h *eventHook) isDeletedBy(policy string) bool {
	isDefault := policy == beforeHookCreation && len(h.deletePolicies) == 0 || policy == hookSucceeded && h.isShortLived
	return !objects.IsCRD(h.Ref.ID) && !objects.IsNamespace(h.Ref.ID) && (isDefault || slices.Contains(h.deletePolicies, policy))
}

func (s *installationSync) hooksOf(ctx context.Context, rendered *output, event string) []eventHook {
	return rendered.hooksOf(event, rendered.bundle.MapKinds(s.engine.MapKinds(ctx)), s.owner(), s.spec)
}

// hooksOf returns an event's hooks in the order in which they run.
func (o *output) hooksOf(event string, mapKind objects.MapFunc, owner apply.Owner, spec *wheelwright.InstallationSpec) (hooks []eventHook) {
	if spec.Helm.DisableHooks && event != test {
		return nil
	}
	for _, each := range o.hooks {
		if !slices.Contains(each.events, event) {
			continue
		}
		wanted := each.bundle.Wanted(mapKind, owner)[0]
		// A hook names no owner, so that the next release with a hook of its name can replace it, as with Helm.
		wanted.Orphan = true
		if isRunnable(wanted.Ref.ID) {
			wanted.Strategy = workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeCreateOnly}
			// This has the engine record how a Pod ends, as it does for any Job.
			wanted.Completion = &objects.Completion{IsComplete: func(*unstructured.Unstructured) bool { return false }}
		}
		hooks = append(hooks, eventHook{Wanted: wanted, deletePolicies: each.deletePolicies, isShortLived: each.isShortLived})
	}
	return hooks
}

func wantedOfHooks(hooks []eventHook) (wanted []objects.Wanted) {
	for _, each := range hooks {
		wanted = append(wanted, each.Wanted)
	}
	return wanted
}

// hookRun takes the hooks of one event as far as one sync can.
type hookRun struct {
	*installationSync
	rendering *wheelwright.Rendering
	progress  *wheelwright.HookProgress
	hooks     []eventHook
	// regular are the rendering's other objects. A hook may have the name of one, and then does not delete it.
	regular objects.Index
}

// runHooks returns nil once an event is over for a rendering. The status has the progress, so no Job runs twice.
func (s *installationSync) runHooks(ctx context.Context, rendering *wheelwright.Rendering, event string) error {
	if hasCompleted(rendering, event) {
		return nil
	}
	rendered := s.outputOf(rendering)
	if hooks := s.hooksOf(ctx, rendered, event); len(hooks) > 0 {
		if rendering.Hooks == nil || rendering.Hooks.Event != event {
			rendering.Hooks = &wheelwright.HookProgress{Event: event}
		}
		run := hookRun{
			installationSync: s, rendering: rendering, progress: rendering.Hooks,
			hooks: hooks, regular: objects.IndexOf(s.wantedOf(ctx, rendered)),
		}
		if err := run.advance(ctx); err != nil {
			return err
		}
	}
	complete(rendering, event)
	return nil
}

func (r *hookRun) advance(ctx context.Context) error {
	r.retryIfAsked()
	for r.progress.Failure == "" && int(r.progress.Done) < len(r.hooks) {
		if err := r.runNext(ctx); err != nil {
			return err
		}
	}
	if err := r.cleanUp(ctx); err != nil {
		return err
	}
	if r.progress.Failure == "" {
		return nil
	}
	return stalled(wheelwright.ReasonHookFailed, "%s %s", r.progress.Failure, r.describeWayOut())
}

// retryIfAsked starts from the first hook, since the failure may have cleaned up what the failed one needs.
func (r *hookRun) retryIfAsked() {
	if r.progress.Failure != "" && r.progress.Retry != r.installation.Annotations[wheelwright.RetryAnnotation] {
		*r.progress = wheelwright.HookProgress{Event: r.progress.Event, DoneBefore: max(r.progress.Done, r.progress.DoneBefore)}
	}
}

func (r *hookRun) describeWayOut() string {
	retry := r.describeAnnotating(wheelwright.RetryAnnotation, "$(date +%s)")
	if r.isDeleted() {
		return "On the cluster, run it again with " + retry + ", or go on without it with " + r.describeSkipping() + "."
	}
	return "Ship a new revision, or run the hook again with " + retry + " on the cluster."
}

func (r *hookRun) describeSkipping() string {
	return r.describeAnnotating(wheelwright.UninstallAnnotation, wheelwright.UninstallSkipHooks)
}

func (r *hookRun) describeAnnotating(key, value string) string {
	return "`kubectl annotate --overwrite installation " + r.installation.Name + " " + key + "=" + value + "`"
}

func (r *hookRun) running(hook *eventHook, detail string) *obstacle {
	return waiting(wheelwright.ReasonHookRunning, "Waiting for the %s hook %s. %s", r.progress.Event, hook.Identity(), detail)
}

func (r *hookRun) refused(hook *eventHook, err error) *obstacle {
	return stalled(wheelwright.ReasonHookFailed, "Cannot make the %s hook %s: %v", r.progress.Event, hook.Identity(), err).retried()
}

// runNext returns nil once the next hook has succeeded or failed.
func (r *hookRun) runNext(ctx context.Context) error {
	hook := &r.hooks[r.progress.Done]
	runs := isRunnable(hook.Ref.ID)
	if runs && r.progress.Done < r.progress.DoneBefore {
		r.progress.Done++
		return nil
	}
	if hook.Fault != nil {
		return r.refused(hook, hook.Fault)
	}
	if !r.progress.Started {
		if err := r.start(ctx, hook); err != nil {
			return err
		}
	}

	outcome, err := r.write(ctx, hook)
	switch {
	case err != nil:
		return err
	case runs && outcome.Entry.Run.Outcome == "":
		return r.awaitEnd(ctx, hook, outcome.Object.Health().Message)
	case runs && outcome.Entry.Run.Outcome != wheelwright.RunSucceeded:
		r.progress.Failure = r.describeFailure(ctx, outcome)
		r.progress.Retry = r.installation.Annotations[wheelwright.RetryAnnotation]
		r.event(corev1.EventTypeWarning, wheelwright.ReasonHookFailed, r.progress.Failure)
		return r.checkpoint(ctx, stalled(wheelwright.ReasonHookFailed, "%s %s", r.progress.Failure, r.describeWayOut()))
	}
	r.progress.Done++
	r.progress.Started = false
	if !runs {
		return nil
	}
	// This is stored before anything cleans the object up, and with it the proof.
	return r.checkpoint(ctx, waiting(wheelwright.ReasonHookRunning, "The %s hook %s has succeeded.", r.progress.Event, hook.Identity()))
}

// start makes room for a hook's object. For a Job or a Pod it stores that, as whatever then has its name is this run's.
func (r *hookRun) start(ctx context.Context, hook *eventHook) error {
	id := hook.Ref.ID
	if r.spec.Confined && id.Namespace != r.rendering.Namespace {
		return stalled(wheelwright.ReasonNotPermitted, "The Application is confined to namespace %s, and its %s hook %s is outside it. "+
			"Leave it out with values, or with helm.disableHooks.", r.rendering.Namespace, r.progress.Event, hook.Identity())
	}
	hasGrown, err := r.intend(wantedOfHooks(r.hooks[r.progress.Done:]), true)
	if err != nil {
		return err
	}
	if isRunnable(id) || hook.isDeletedBy(beforeHookCreation) {
		if err := r.deleteEarlier(ctx, hook); err != nil {
			return err
		}
	}
	if _, isListed := r.inventory.byID()[id]; !isListed || isRunnable(id) {
		fresh := listing(hook.Content.GetKind(), apply.Entry{Ref: hook.Ref, Unmarked: true})
		fresh.Hook = true
		r.inventory.put(fresh)
	}
	r.set.ForgetAllBut(func(other apply.ID) bool { return other != id })
	r.progress.Started = true
	klog.InfoS("Starting a hook", "installation", r.installation.Name, "event", r.progress.Event, "object", r.redact(id.String()))
	if !hasGrown && !isRunnable(id) {
		return nil
	}
	return r.checkpoint(ctx, r.running(hook, ""))
}

// deleteEarlier deletes the object that has a hook's name, if Wheelwright has created it or it is a hook that has ended.
// Any other object is written over, but for a Job or a Pod, whose outcome would be taken for the hook's.
func (r *hookRun) deleteEarlier(ctx context.Context, hook *eventHook) error {
	live, err := r.engine.Get(ctx, hook.Ref)
	if live == nil {
		return err
	}
	earlier := r.inventory.byID()[hook.Ref.ID]
	if earlier.UID != live.GetUID() {
		earlier = listing(live.GetKind(), apply.Entry{Ref: hook.Ref, UID: live.GetUID(), Unmarked: true})
	}
	// Helm and Argo CD leave a hook's Job behind, and would delete it too.
	if isRunnable(hook.Ref.ID) && isHook(live) && health.Of(live).HasEnded {
		earlier.Origin = wheelwright.OriginCreated
	}
	isCreated := cmp.Or(string(earlier.Origin), live.GetLabels()[wheelwright.OriginLabel]) == string(wheelwright.OriginCreated)

	if isCreated && !r.regular.Has(hook.Ref.ID) {
		policy := r.policy()
		policy.HonoursHelmKeep = !isRunnable(hook.Ref.ID)
		pruned, err := r.prune(ctx, []wheelwright.InventoryObject{earlier}, policy)
		switch {
		case err != nil:
			return err
		case len(pruned.Blockers) > 0:
			return r.running(hook, "Its earlier object has yet to go: "+objects.List(pruned.Blockers)+".")
		case len(pruned.Retained)+len(pruned.Released) == 0:
			return nil
		}
	}
	if !isRunnable(hook.Ref.ID) {
		return nil
	}
	return stalled(wheelwright.ReasonHookFailed, "The %s hook %s cannot run, as an object of its name exists that is not the "+
		"Installation's to delete. Delete that object on the cluster.", r.progress.Event, hook.Identity()).retried()
}

func (r *hookRun) write(ctx context.Context, hook *eventHook) (*objects.Outcome, error) {
	isRegular := r.regular.Has(hook.Ref.ID)
	wanted := hook.Wanted
	wanted.Orphan = !isRegular
	// The regular object's manifest has the same revision, and must still be compared.
	wanted.Revision = ""
	outcome := &r.apply(ctx, r.rendering, []objects.Wanted{wanted}, !isRegular).Outcomes[0]
	switch {
	case outcome.Err == nil:
		return outcome, nil
	case mayPass(outcome):
		return nil, r.running(hook, "It cannot be written yet: "+outcome.Err.Error()).retried()
	}
	return nil, r.refused(hook, outcome.Err)
}

func (r *hookRun) describeFailure(ctx context.Context, outcome *objects.Outcome) string {
	cause := outcome.Object.Health().Message
	switch {
	case outcome.Entry.Run.Outcome == wheelwright.RunUnknown:
		cause = "It was removed while the agent was away, so nobody knows how it ended."
	case outcome.Object.IsCleanedUp():
		cause = "It has been cleaned up since."
	}
	// The health has the Job's own words, without the reason that people search for.
	if live, _ := r.engine.Get(ctx, outcome.Ref); live != nil && outcome.IsJob() {
		if failure := failureOfJob(live); failure != "" {
			cause = failure
		}
	}
	const longestFailure = 1024
	return messages.Clip(r.redact(fmt.Sprintf("The %s hook %s has failed: %s", r.progress.Event, outcome.Identity, cause)), longestFailure)
}

// failureOfJob returns nothing for a Job that has not failed.
func failureOfJob(live *unstructured.Unstructured) string {
	var job batchv1.Job
	if runtime.DefaultUnstructuredConverter.FromUnstructured(live.Object, &job) != nil {
		return ""
	}
	for _, each := range job.Status.Conditions {
		if each.Type == batchv1.JobFailed && each.Status == corev1.ConditionTrue {
			return each.Reason + " (" + each.Message + ")."
		}
	}
	return ""
}

// cleanUp follows the delete policies once the event has ended, well or badly. What it has removed leaves the inventory, so it
// is not looked for again. Nothing waits for an object's finalizers.
func (r *hookRun) cleanUp(ctx context.Context) error {
	ids := sets.New[apply.ID]()
	for at, hook := range r.hooks {
		hasSucceeded, hasFailed := at < int(r.progress.Done), at == int(r.progress.Done)
		if hasSucceeded && hook.isDeletedBy(hookSucceeded) || hasFailed && hook.isDeletedBy(hookFailed) {
			ids.Insert(hook.Ref.ID)
		}
	}
	due := r.inventory.where(func(object wheelwright.InventoryObject) bool { return object.Hook && ids.Has(idOf(object)) })
	_, err := r.prune(ctx, due, r.policy())
	return err
}
