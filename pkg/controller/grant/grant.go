// Package grant lets the hub's controller work in namespaces where it gets its rights only on demand. The hub operator binds
// a role there once the namespace has an object that needs it, so the controller is refused for a moment first. This package
// makes that refusal a wait, which is never taken for a failure or for an absent object. It knows no feature.
package grant

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

const (
	// reportAfter is how long a wait goes unreported. A working operator takes a fraction of a second.
	reportAfter = 5 * time.Second

	firstRetry   = 25 * time.Millisecond
	longestRetry = 10 * time.Second
)

// IsMissing reports whether RBAC has refused a request in a namespace. A quota, a policy and a namespace's deletion
// answer Forbidden too, and only the message tells them apart.
func IsMissing(err error, namespace string) bool {
	refusal, isStatus := errors.AsType[*apierrors.StatusError](err)
	if !isStatus || !apierrors.IsForbidden(refusal) {
		return false
	}
	message := refusal.Error()
	lacksRight := strings.Contains(message, " cannot ") && strings.Contains(message, fmt.Sprintf(" in the namespace %q", namespace))
	return lacksRight || strings.Contains(message, "is attempting to grant RBAC permissions not currently held")
}

// retryAfter grows with the time that has been waited.
func retryAfter(waited time.Duration) time.Duration {
	return min(max(waited/2, firstRetry), longestRetry)
}

// Controller is Queue.Controller for a sync that can meet a missing grant, and returns that refusal as it would any error.
func Controller(
	queue server.Queue, workers int, sync func(ctx context.Context, key string) error,
	reportWaiting func(ctx context.Context, key string, ready metav1.Condition) error,
) server.Controller {
	waits := NewWaits(queue)
	return queue.Controller(workers, func(ctx context.Context, key string) error {
		return waits.Settle(key, sync(ctx, key), func(ready metav1.Condition) error { return reportWaiting(ctx, key, ready) })
	})
}

// Waits keeps track of the keys of one queue that wait for a grant. A key is NAMESPACE/NAME.
type Waits struct {
	queue server.Queue
	// since maps a key to the time.Time of its first refusal.
	since sync.Map
}

// NewWaits returns Waits that retry through a queue.
func NewWaits(queue server.Queue) *Waits { return &Waits{queue: queue} }

// Forget ends a key's wait.
func (w *Waits) Forget(key string) { w.since.Delete(key) }

// Settle takes the outcome of every sync of a key, and returns it unless it is a missing grant. In that case it asks for
// another sync soon. Once the wait has lasted, it calls report with a condition Ready for the key's object.
func (w *Waits) Settle(key string, outcome error, report func(ready metav1.Condition) error) error {
	namespace, _, _ := strings.Cut(key, "/")
	if !IsMissing(outcome, namespace) {
		w.Forget(key)
		return outcome
	}
	since, _ := w.since.LoadOrStore(key, time.Now())
	waited := time.Since(since.(time.Time))
	w.queue.AddAfter(key, retryAfter(waited))
	if waited < reportAfter {
		return nil
	}
	klog.V(1).InfoS("Waiting for the hub operator's grant", "object", key, "refusal", outcome)
	return report(metav1.Condition{
		Type: wheelwright.ConditionReady, Status: metav1.ConditionUnknown, Reason: wheelwright.ReasonWaitingForAccess,
		Message: fmt.Sprintf("The hub operator has not given the controller its rights in namespace %s, so nothing is changed for now. "+
			"Check that the operator runs, and can create RoleBindings there: "+
			"kubectl -n wheelwright-system logs deployment/wheelwright-hub-operator", namespace),
	})
}
