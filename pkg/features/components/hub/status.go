package hub

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	deliveryclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
)

// reportNewGeneration shows at once that a changed spec is being worked on, since a check can take minutes.
func (c *subscriptionCheck) reportNewGeneration(ctx context.Context) *failure {
	ready := condition.Find(c.subscription.Status.Conditions, api.ConditionReady)
	isWaiting := ready.Reason == wheelwright.ReasonWaitingForAccess && ready.ObservedGeneration == c.subscription.Generation
	if isWaiting || c.subscription.Status.ObservedGeneration == c.subscription.Generation {
		return nil
	}
	return failed(api.ReasonPullingLatestVersionFailed, c.reportProgress(ctx, "Looking for versions."))
}

// reportNewVersion does the same for a version that the subscription has not tried before.
func (c *subscriptionCheck) reportNewVersion(ctx context.Context) *failure {
	highest := c.chosen.versions[0]
	if highest == c.subscription.Status.LastAttemptedVersion {
		return nil
	}
	c.subscription.Status.LastAttemptedVersion = highest
	return failed(api.ReasonTransferFailed, c.reportProgress(ctx, "Working on version "+highest+"."))
}

func (c *subscriptionCheck) reportProgress(ctx context.Context, message string) error {
	conditions := c.conditions()
	conditions.Put(metav1.Condition{
		Type: api.ConditionReady, Status: metav1.ConditionUnknown, Reason: api.ReasonProgressing, Message: message,
	})
	conditions.Set(api.ConditionReconciling, true, api.ReasonProgressing, message)
	conditions.Remove(api.ConditionStalled)
	return c.writeStatus(ctx)
}

func (c *subscriptionCheck) reportSuspended(ctx context.Context) error {
	conditions := c.conditions()
	conditions.Put(metav1.Condition{
		Type: api.ConditionReady, Status: metav1.ConditionUnknown, Reason: api.ReasonSuspended,
		Message: "Nothing is checked or copied while spec.suspend is set.",
	})
	conditions.Remove(api.ConditionReconciling)
	conditions.Remove(api.ConditionStalled)
	c.subscription.Status.ObservedGeneration = c.subscription.Generation
	return c.writeStatus(ctx)
}

// reportOutcome ends a check, whose outcome is nil for a success. A failure has either Reconciling or Stalled beside Ready.
func (c *subscriptionCheck) reportOutcome(ctx context.Context, outcome *failure) error {
	conditions := c.conditions()
	if outcome == nil {
		conditions.Set(api.ConditionReady, true, api.ReasonSucceeded, c.describeSuccess())
		conditions.Remove(api.ConditionReconciling)
		conditions.Remove(api.ConditionStalled)
	} else {
		message := outcome.err.Error()
		conditions.Set(api.ConditionReady, false, outcome.reason, message)
		conditions.Flag(api.ConditionReconciling, !outcome.stalled, api.ReasonProgressingWithRetry, message)
		conditions.Flag(api.ConditionStalled, outcome.stalled, outcome.reason, message)
	}
	c.subscription.Status.ObservedGeneration = c.subscription.Generation
	c.subscription.Status.LastHandledReconcileNow = reconcileNow(c.subscription)
	return c.writeStatus(ctx)
}

func (c *subscriptionCheck) conditions() condition.Writer {
	return condition.Writer{Conditions: &c.subscription.Status.Conditions, Generation: c.subscription.Generation}
}

// setApplied notes in the status which version is applied, where it is, and which key has signed it.
func (c *subscriptionCheck) setApplied(version string, digest v1.Hash) {
	spec := c.subscription.Spec
	status := &c.subscription.Status
	status.LastAppliedVersion = version
	status.LastAppliedDigest = digest.String()
	status.LastAppliedSelection = selection(spec)
	status.ReplicatedRepositoryURL = ptr.Deref(spec.Destination, spec.Source).URL

	status.Signature = nil
	if c.signing != nil {
		key := base64.StdEncoding.EncodeToString(signature.PublicPEM(&c.signing.Key.PublicKey))
		status.Signature = []api.Signature{{Name: c.signing.Name, PublicKey: api.PublicKey{Value: key}}}
	}
}

func (c *subscriptionCheck) describeSuccess() string {
	versions := c.chosen.versions
	message := fmt.Sprintf("Version %s is %s.", versions[0], c.describeWorkDone())
	if len(versions) > 1 {
		message = fmt.Sprintf("%d versions, up to %s, are %s.", len(versions), versions[0], c.describeWorkDone())
	}
	if module := c.subscription.Spec.Module; module != nil {
		message += fmt.Sprintf(" The component is in the catalogue as module %s.", module.Name)
	}
	if c.chosen.withdrawn != "" {
		message += " The source no longer has " + c.chosen.withdrawn + "; change spec.semver to choose a lower version."
	}
	if len(c.warnings) > 0 {
		message += " Newer signatures may be missing from the copy: " + messages.List(c.warnings) + "."
	}
	if len(c.unchecked) > 0 {
		message += " Not checked: " + messages.List(c.unchecked) + "."
	}
	return message
}

func (c *subscriptionCheck) describeWorkDone() string {
	isVerified := len(c.verifiers) > 0
	isCopied := c.destination != nil
	switch {
	case isVerified && isCopied:
		return "verified and copied"
	case isVerified:
		return "verified"
	case isCopied:
		return "copied, with no signature checked"
	}
	return "available"
}

// writeStatus writes the status if it has changed, and an Event for a failure whose reason is new.
func (c *subscriptionCheck) writeStatus(ctx context.Context) error {
	if _, err := c.subscriptions.UpdateStatus(ctx, c.stored, c.subscription); err != nil {
		return fmt.Errorf("cannot write the status: %w", err)
	}
	wasReady := condition.Find(c.stored.Status.Conditions, api.ConditionReady)
	ready := condition.Find(c.subscription.Status.Conditions, api.ConditionReady)
	if ready.Status == metav1.ConditionFalse && ready.Reason != wasReady.Reason {
		c.event(corev1.EventTypeWarning, ready.Reason, ready.Message)
	}
	// The server's reply is not kept, since it may have a newer spec than the one that this check works on.
	c.stored = c.subscription.DeepCopy()
	return nil
}

func (c *subscriptionCheck) event(eventType, reason, message string) {
	about := reference.To(c.subscription, api.SchemeGroupVersion.WithKind("ComponentSubscription"))
	c.runtime.Events.Event(about, eventType, reason, message)
}

// statusPatcher is the store's client for subscriptions. It guards a status write by the UID, and not by the resource version:
// nothing else writes the status, and a label that somebody sets during a long transfer must not cost the check its outcome.
type statusPatcher struct {
	deliveryclient.ComponentSubscriptionInterface
}

func (p statusPatcher) UpdateStatus(
	ctx context.Context, subscription *api.ComponentSubscription, _ metav1.UpdateOptions,
) (*api.ComponentSubscription, error) {
	status, err := json.Marshal(subscription.Status)
	if err != nil {
		return nil, err
	}
	const operations = `[{"op":"test","path":"/metadata/uid","value":%q},{"op":"add","path":"/status","value":%s}]`
	patch := fmt.Appendf(nil, operations, subscription.UID, status)
	return p.Patch(ctx, subscription.Name, types.JSONPatchType, patch, metav1.PatchOptions{}, "status")
}
