package hub

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
)

const (
	// noNextCheck is the delay of a subscription that is checked again only when it changes.
	noNextCheck time.Duration = 0
	// fallbackInterval replaces an interval below a second, which only another installer's CRD admits.
	fallbackInterval = time.Minute
	// intervalJitter spreads out the checks of subscriptions that were created together.
	intervalJitter = 0.05
)

// checkHistory is what one check of a subscription leaves for the next.
type checkHistory struct {
	consecutiveFailures int
	// verified has the fingerprints of the graphs whose content has been read, for a subscription that copies nothing.
	verified sets.Set[string]
}

// subscriptionCheck is one check of one subscription.
type subscriptionCheck struct {
	*Controller
	history *checkHistory
	// subscription is a copy whose status the check changes. stored is the same, with the status that the API server has.
	subscription, stored *api.ComponentSubscription
	secrets              *secretReader

	inputs
	chosen   choice
	progress oci.Progress
	// unchecked names the resources, of the highest version that verifies, whose content cannot be checked.
	unchecked []string
	// warnings are those of all transfers.
	warnings []string
	// stillVerified replaces history.verified after the check, so that old versions are forgotten.
	stillVerified sets.Set[string]
}

func (c *Controller) newCheck(subscription *api.ComponentSubscription, history *checkHistory) *subscriptionCheck {
	return &subscriptionCheck{
		Controller:   c,
		history:      history,
		subscription: subscription.DeepCopy(),
		stored:       subscription,
		secrets:      c.watches.readerFor(caches.KeyOf(subscription)),
	}
}

// runAndRecover is run, but survives a panic: what a registry sends must not take the hub down.
func (c *subscriptionCheck) runAndRecover(ctx context.Context) (next time.Duration) {
	defer func() {
		if cause := recover(); cause != nil {
			klog.ErrorS(fmt.Errorf("%v\n%s", cause, debug.Stack()), "Internal error", "componentSubscription", klog.KObj(c.subscription))
			next = longestRetry
		}
	}()
	return c.run(ctx)
}

// run checks the subscription, writes its status, and returns the time until the next check.
func (c *subscriptionCheck) run(ctx context.Context) time.Duration {
	defer c.secrets.unwatchUnread()
	if c.subscription.Spec.Suspend {
		if err := c.reportSuspended(ctx); err != nil && ctx.Err() == nil {
			return c.scheduleNext(&failure{err: err})
		}
		return noNextCheck
	}

	outcome := c.reconcile(ctx)
	c.metrics.bytes.Add(float64(c.progress.Moved.Load()))
	if ctx.Err() != nil {
		return noNextCheck
	}
	if grant.IsMissing(c.secrets.refusal, c.subscription.Namespace) {
		return c.awaitGrant(ctx)
	}
	c.waits.Forget(caches.KeyOf(c.subscription))
	if err := c.reportOutcome(ctx, outcome); err != nil {
		outcome = &failure{err: err}
	}
	return c.scheduleNext(outcome)
}

// awaitGrant has the check repeated soon, and reports only a wait that lasts.
func (c *subscriptionCheck) awaitGrant(ctx context.Context) time.Duration {
	err := c.waits.Settle(caches.KeyOf(c.subscription), c.secrets.refusal, func(ready metav1.Condition) error {
		c.conditions().Put(ready)
		return c.writeStatus(ctx)
	})
	if err != nil {
		return c.scheduleNext(&failure{err: err})
	}
	return noNextCheck
}

// reconcile takes the steps of a check, and stops at the first that fails.
func (c *subscriptionCheck) reconcile(ctx context.Context) *failure {
	defer c.releaseInputs()
	steps := []func(context.Context) *failure{
		c.reportNewGeneration,
		c.parseSelection,
		c.openSource,
		c.openDestination,
		c.readPublicKeys,
		c.prepareSigning,
		c.validateModule,
		c.waitForRegistries,
		c.chooseVersions,
		c.reportNewVersion,
		c.syncVersions,
	}
	for _, step := range steps {
		if problem := step(ctx); problem != nil {
			return problem
		}
	}
	return nil
}

// scheduleNext counts a check's outcome, which is nil for a success, and returns the time until the next check.
func (c *subscriptionCheck) scheduleNext(outcome *failure) time.Duration {
	interval := c.subscription.Spec.Interval.Duration
	if interval < time.Second {
		interval = fallbackInterval
	}
	next := wait.Jitter(retryAfter(outcome, c.history.consecutiveFailures, interval), intervalJitter)
	if outcome == nil {
		c.history.consecutiveFailures = 0
		return next
	}
	c.history.consecutiveFailures++
	klog.ErrorS(outcome.err, "Will check a subscription again", "componentSubscription", klog.KObj(c.subscription), "after", next)
	return next
}
