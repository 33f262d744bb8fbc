package spoke

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// errReported stands for a failure whose cause stays out of the log, as a server's error can quote a generated password.
var errReported = errors.New("the Installation's status tells why")

// obstacle is why an Installation is not ready. A step returns one as its error, where the status that the sync has come to
// is sound. Any other error is a failed request, after which the sync writes no further object.
type obstacle struct {
	reason, message string
	// isStalled means that the obstacle will not pass by itself.
	isStalled bool
	// needsRetry means that no watch would tell of its end.
	needsRetry bool
}

func (o *obstacle) Error() string { return o.message }

func waiting(reason, format string, args ...any) *obstacle {
	return &obstacle{reason: reason, message: strings.TrimSpace(fmt.Sprintf(format, args...))}
}

func stalled(reason, format string, args ...any) *obstacle {
	found := waiting(reason, format, args...)
	found.isStalled = true
	return found
}

// retried returns a copy that has the sync tried again, with back-off.
func (o obstacle) retried() *obstacle {
	o.needsRetry = true
	return &o
}

func isObstacle(err error) bool { return errors.As(err, new(*obstacle)) }

func obstacleOf(err error) *obstacle {
	if found, isKnown := errors.AsType[*obstacle](err); isKnown {
		return found
	}
	return waiting(wheelwright.ReasonRetrying, "A request has failed, and is tried again: %v", err).retried()
}

func (s *installationSync) reportObstacle(found *obstacle) {
	message := s.redact(found.message)
	s.conditions.Set(wheelwright.ConditionReady, false, found.reason, message)
	s.conditions.Flag(wheelwright.ConditionStalled, found.isStalled, found.reason, message)
	s.conditions.Remove(wheelwright.ConditionUnproven)
}

func (s *installationSync) reportReady(objectCount int, summary health.Summary) {
	applied := "Applied " + messages.Count(objectCount, "object")
	if current := s.status.Current; current.Chart {
		applied += fmt.Sprintf(" as revision %d of release %s", current.Number, releaseOf(current))
	}
	message := strings.TrimSpace(applied + ", and every workload is ready. " + summary.Caveat)
	s.conditions.Set(wheelwright.ConditionReady, true, wheelwright.ReasonReady, s.redact(message))
	s.conditions.Remove(wheelwright.ConditionStalled)
	reason, doubt := summary.Unproven("the Application")
	s.conditions.Flag(wheelwright.ConditionUnproven, reason != "", reason, s.redact(doubt))
}

// redact takes the sensitive texts of all known outputs out of a message. It must come before the message is clipped.
func (s *installationSync) redact(message string) string {
	var sensitive []string
	for _, known := range s.outputs {
		if known != nil {
			sensitive = append(sensitive, known.sensitive...)
		}
	}
	return render.Redact(message, sensitive)
}

func (s *installationSync) event(eventType, reason, message string) {
	about := reference.To(s.installation, wheelwright.SchemeGroupVersion.WithKind("Installation"))
	s.runtime.Events.Event(about, eventType, reason, messages.Clip(s.redact(message), condition.MessageLimit))
}

// mayPass reports whether the failure to write an object can end without a change by anybody.
func mayPass(outcome *objects.Outcome) bool {
	if found, isKnown := errors.AsType[*obstacle](outcome.Err); isKnown {
		return !found.isStalled
	}
	switch apierrors.ReasonForError(outcome.Err) {
	case metav1.StatusReasonInternalError, metav1.StatusReasonServiceUnavailable, metav1.StatusReasonTooManyRequests,
		metav1.StatusReasonTimeout, metav1.StatusReasonServerTimeout, metav1.StatusReasonConflict, metav1.StatusReasonUnauthorized:
		return !objects.IsManifestsOwnFault(outcome.Err)
	}
	isUnanswered := errors.As(outcome.Err, new(*url.Error)) || errors.Is(outcome.Err, context.DeadlineExceeded)
	return isUnanswered || outcome.IsTerminating || apierrors.HasStatusCause(outcome.Err, corev1.NamespaceTerminatingCause)
}

// obstacleToApplying returns nil if every object is applied.
func obstacleToApplying(applied objects.Applied) error {
	faults := applied.Faults()
	if len(faults) == 0 {
		return nil
	}
	starting := applied.Health().Progressing
	isLasting := slices.ContainsFunc(applied.Outcomes, func(outcome objects.Outcome) bool {
		isCustom := apply.IsCustom(schema.GroupKind{Group: outcome.Group, Kind: outcome.Kind})
		mayNeedOperator := isCustom && len(starting) > 0 && !outcome.IsUnauthorized && !objects.IsManifestsOwnFault(outcome.Err)
		return outcome.Err != nil && !mayPass(&outcome) && !mayNeedOperator
	})
	count, causes := messages.Count(len(faults), "object"), messages.List(faults)
	switch {
	case isLasting:
		return stalled(wheelwright.ReasonApplyFailed, "Cannot apply %s: %s", count, causes).retried()
	case len(starting) > 0:
		return waiting(wheelwright.ReasonApplying, "Waiting for %s. Not applied yet: %s", messages.List(starting), causes).retried()
	}
	return waiting(wheelwright.ReasonApplying, "Cannot apply %s yet: %s", count, causes).retried()
}

// obstacleToHealth returns nil if every object is healthy.
func obstacleToHealth(summary health.Summary) error {
	switch {
	case len(summary.Failed) > 0:
		return stalled(wheelwright.ReasonWorkloadsFailed, "Failed: %s. See the pods and Events on the cluster.", messages.List(summary.Failed))
	case len(summary.Progressing) > 0:
		return waiting(wheelwright.ReasonWorkloadsStarting, "Waiting for %s.", messages.List(summary.Progressing))
	}
	return nil
}
