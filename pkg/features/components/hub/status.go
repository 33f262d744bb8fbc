package hub

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
)

const (
	firstRetry   = time.Second
	longestRetry = 5 * time.Minute
)

// failure is why a check, or one version of it, failed.
type failure struct {
	reason string
	err    error
	// stalled means that the subscription, or an object that it names, must change.
	stalled bool
}

func stalled(reason, format string, args ...any) *failure {
	return &failure{reason: reason, err: fmt.Errorf(format, args...), stalled: true}
}

// failed gives an error the reason of its step, unless its kind has one of its own. It returns nil for nil.
func failed(reason string, err error) *failure {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, oci.ErrDenied):
		reason = api.ReasonAuthenticationFailed
	case errors.Is(err, components.ErrUnchecked):
		reason, err = api.ReasonVerificationFailed, fmt.Errorf("%w; spec.allowUncheckedResources accepts that", err)
	case errors.Is(err, components.ErrUnverified), errors.Is(err, oci.ErrCorrupt):
		reason = api.ReasonVerificationFailed
	}
	return &failure{reason: reason, err: err}
}

// retryAfter is the time until the next check. What only a new release or a person can mend waits for the interval.
func retryAfter(f *failure, earlierFailures int, interval time.Duration) time.Duration {
	var limited *oci.RateLimitError
	switch {
	case f == nil, f.stalled, f.reason == api.ReasonVerificationFailed:
		return interval
	case errors.As(f.err, &limited):
		return limited.After + firstRetry
	}
	return min(firstRetry<<min(earlierFailures, 16), longestRetry, interval)
}

// setConditions sets Ready, and at most one of Reconciling and Stalled.
func setConditions(subscription *api.ComponentSubscription, ready metav1.Condition, other, otherReason string) {
	conditions := condition.Writer{Conditions: &subscription.Status.Conditions, Generation: subscription.Generation}
	ready.Type = api.ConditionReady
	conditions.Put(ready)
	for _, conditionType := range []string{api.ConditionReconciling, api.ConditionStalled} {
		conditions.Flag(conditionType, conditionType == other, otherReason, ready.Message)
	}
}

func (p *pass) reportProgress(ctx context.Context, format string, args ...any) error {
	progressing := metav1.Condition{Status: metav1.ConditionUnknown, Reason: api.ReasonProgressing, Message: fmt.Sprintf(format, args...)}
	setConditions(p.subscription, progressing, api.ConditionReconciling, api.ReasonProgressing)
	return p.writeStatus(ctx)
}

func (p *pass) reportEnd(ctx context.Context, success string, f *failure) error {
	s := p.subscription
	s.Status.ObservedGeneration = s.Generation
	switch {
	case s.Spec.Suspend:
		setConditions(s, metav1.Condition{Status: metav1.ConditionUnknown, Reason: api.ReasonSuspended, Message: "Nothing is checked or copied while spec.suspend is set."}, "", "")
		return p.writeStatus(ctx)
	case f == nil:
		setConditions(s, metav1.Condition{Status: metav1.ConditionTrue, Reason: api.ReasonSucceeded, Message: success}, "", "")
	case f.stalled:
		setConditions(s, metav1.Condition{Status: metav1.ConditionFalse, Reason: f.reason, Message: f.err.Error()}, api.ConditionStalled, f.reason)
	default:
		setConditions(s, metav1.Condition{Status: metav1.ConditionFalse, Reason: f.reason, Message: f.err.Error()}, api.ConditionReconciling, api.ReasonProgressingWithRetry)
	}
	s.Status.LastHandledReconcileNow = reconcileNow(s)
	return p.writeStatus(ctx)
}

// announce records an Event for a failure of a new kind.
func (p *pass) announce(before *metav1.Condition) {
	ready := meta.FindStatusCondition(p.subscription.Status.Conditions, api.ConditionReady)
	if ready.Status == metav1.ConditionFalse && (before == nil || before.Reason != ready.Reason) {
		p.event(corev1.EventTypeWarning, ready.Reason, ready.Message)
	}
}

func (p *pass) event(eventType, reason, message string) {
	s := p.subscription
	about := reference.To(s, api.SchemeGroupVersion.WithKind("ComponentSubscription"))
	p.runtime.Events.Event(about, eventType, reason, message)
}

// writeStatus replaces the status if it has changed. Nothing else writes it, so the guard is the UID alone.
func (p *pass) writeStatus(ctx context.Context) error {
	subscription := p.subscription
	if equality.Semantic.DeepEqual(p.stored, subscription.Status) {
		return nil
	}
	status, err := json.Marshal(subscription.Status)
	if err != nil {
		return err
	}
	patch := fmt.Appendf(nil, `[{"op":"test","path":"/metadata/uid","value":%q},{"op":"add","path":"/status","value":%s}]`, subscription.UID, status)
	written, err := p.client.DeliveryV1alpha1().ComponentSubscriptions(subscription.Namespace).
		Patch(ctx, subscription.Name, types.JSONPatchType, patch, metav1.PatchOptions{}, "status")
	if err != nil {
		return fmt.Errorf("cannot write the status: %w", err)
	}
	p.announce(meta.FindStatusCondition(p.stored.Conditions, api.ConditionReady))
	p.written, p.stored = written, *subscription.Status.DeepCopy()
	return nil
}
