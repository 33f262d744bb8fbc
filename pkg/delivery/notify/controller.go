// Package notify sends the milestones of rollouts to the webhooks of Notifiers. It reads what the Rollouts have stored, so
// that no webhook can hold a rollout up, and a restart loses nothing. It does not know what a change contains.
package notify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

const (
	workers = 8
	// giveUpAfter is the age at which a milestone is no longer worth sending.
	giveUpAfter = 24 * time.Hour
)

// Controller reconciles Notifiers.
type Controller struct {
	runtime   *server.Runtime
	queue     server.Queue
	rollouts  caches.Informer[*wheelwright.Rollout]
	informer  caches.Informer[*wheelwright.Notifier]
	notifiers *store.Store[*wheelwright.Notifier]
}

// New prepares the controller. The cache of Rollouts is the caller's to run.
func New(runtime *server.Runtime, rollouts caches.Informer[*wheelwright.Rollout]) (*Controller, error) {
	client, err := versioned.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	informer := wheelwrightinformers.NewNotifierInformer(client, "", 0, nil)
	caches.DropManagedFields(informer)
	c := &Controller{runtime: runtime, queue: runtime.NewQueue("Notifier"), rollouts: rollouts}
	c.informer = caches.Of[*wheelwright.Notifier](informer)
	c.notifiers = store.New(store.NewCache[*wheelwright.Notifier](informer, "", c.queue.Add), client.WheelwrightV1alpha1().Notifiers)
	caches.OnTransition(rollouts, c.rolloutChanged)
	return c, nil
}

// Run returns when the context has ended.
func (c *Controller) Run(ctx context.Context) {
	if server.StartInformers(ctx, []cache.SharedIndexInformer{c.informer}, c.rollouts) {
		grant.Controller(c.queue, workers, c.sync, c.reportWaiting)(ctx)
	}
}

func (c *Controller) rolloutChanged(was, is *wheelwright.Rollout) {
	if is == nil || lastMilestoneOf(was) == lastMilestoneOf(is) {
		return
	}
	for _, notifier := range c.informer.List() {
		if c.follows(notifier, is) {
			c.queue.Add(caches.KeyOf(notifier))
		}
	}
}

// lastMilestoneOf returns 0 for nil.
func lastMilestoneOf(rollout *wheelwright.Rollout) int64 {
	if rollout == nil || len(rollout.Status.Milestones) == 0 {
		return 0
	}
	return rollout.Status.Milestones[len(rollout.Status.Milestones)-1].ID
}

func (c *Controller) follows(notifier *wheelwright.Notifier, rollout *wheelwright.Rollout) bool {
	return notifier.Namespace == rollout.Namespace || notifier.Namespace == c.runtime.Namespace
}

// sync returns an error while something is left to send, so that the queue tries again with its back-off.
func (c *Controller) sync(ctx context.Context, key string) error {
	notifier := c.notifiers.Get(key)
	if notifier == nil {
		return nil
	}
	changed := notifier.DeepCopy()
	conditions := condition.Writer{Conditions: &changed.Status.Conditions, Generation: notifier.Generation}
	due, sent := c.dueNotices(notifier)
	sendErr := c.sendAll(ctx, notifier, due, sent, conditions)
	if grant.IsMissing(sendErr, notifier.Namespace) {
		return sendErr
	}

	changed.Status.Sent = nil
	for _, rollout := range slices.Sorted(maps.Keys(sent)) {
		changed.Status.Sent = append(changed.Status.Sent, wheelwright.SentMilestone{Rollout: rollout, ID: sent[rollout]})
	}
	_, err := c.notifiers.UpdateStatus(ctx, notifier, changed)
	return cmp.Or(err, sendErr)
}

// reportWaiting tells of a lasting wait for the namespace's grant.
func (c *Controller) reportWaiting(ctx context.Context, key string, ready metav1.Condition) error {
	notifier := c.notifiers.Get(key)
	if notifier == nil {
		return nil
	}
	changed := notifier.DeepCopy()
	condition.Writer{Conditions: &changed.Status.Conditions, Generation: notifier.Generation}.Put(ready)
	_, err := c.notifiers.UpdateStatus(ctx, notifier, changed)
	return err
}

// dueNotices returns what is yet to be sent, oldest first, and the last milestone that was sent of each Rollout that still exists.
func (c *Controller) dueNotices(notifier *wheelwright.Notifier) (due []notice, sent map[types.UID]int64) {
	stored := map[types.UID]int64{}
	for _, last := range notifier.Status.Sent {
		stored[last.Rollout] = last.ID
	}
	sent = map[types.UID]int64{}
	for _, rollout := range c.rollouts.List() {
		if !c.follows(notifier, rollout) {
			continue
		}
		if last, isKnown := stored[rollout.UID]; isKnown {
			sent[rollout.UID] = last
		}
		for _, milestone := range rollout.Status.Milestones {
			if milestone.ID > sent[rollout.UID] && isWanted(notifier, milestone) {
				due = append(due, notice{rollout: rollout, milestone: milestone})
			}
		}
	}
	slices.SortStableFunc(due, func(a, b notice) int { return a.milestone.Time.Compare(b.milestone.Time.Time) })
	return due, sent
}

func isWanted(notifier *wheelwright.Notifier, milestone wheelwright.Milestone) bool {
	isNews := !milestone.Time.Time.Before(notifier.CreationTimestamp.Time) && time.Since(milestone.Time.Time) < giveUpAfter
	return isNews && (len(notifier.Spec.Milestones) == 0 || slices.Contains(notifier.Spec.Milestones, milestone.Type))
}

// sendAll stops at the first failure, so that no notice overtakes an earlier one. It notes in sent what it is done with.
func (c *Controller) sendAll(
	ctx context.Context, notifier *wheelwright.Notifier, due []notice, sent map[types.UID]int64, conditions condition.Writer,
) error {
	last := condition.Find(notifier.Status.Conditions, wheelwright.ConditionReady)
	isChecked := last.ObservedGeneration == notifier.Generation && last.Reason != wheelwright.ReasonInvalid &&
		last.Reason != wheelwright.ReasonWaitingForAccess
	if len(due) == 0 && isChecked {
		return nil
	}
	hook, err := openWebhook(ctx, c.runtime.Kube, notifier)
	if err != nil {
		conditions.Set(wheelwright.ConditionReady, false, wheelwright.ReasonInvalid, fmt.Sprintf("Nothing is sent, as %v.", err))
		return err
	}
	defer hook.close()

	conditions.Set(wheelwright.ConditionReady, true, wheelwright.ReasonReady, "Nothing waits to be sent.")
	for at, next := range due {
		err := hook.post(ctx, next.body(notifier.Spec.Format))
		switch {
		case errors.Is(err, errRefused):
			conditions.Set(wheelwright.ConditionReady, false, wheelwright.ReasonWebhookFailed,
				fmt.Sprintf("A milestone was dropped, as %v. Check that spec.format is what the webhook takes.", err))
		case err != nil:
			conditions.Set(wheelwright.ConditionReady, false, wheelwright.ReasonWebhookFailed,
				fmt.Sprintf("The hub cannot send %s, and keeps trying for a day: %v.", messages.Count(len(due)-at, "milestone"), err))
			return err
		default:
			klog.InfoS("Sent a milestone", "notifier", klog.KObj(notifier), "rollout", klog.KObj(next.rollout), "milestone", next.milestone.Type)
		}
		sent[next.rollout.UID] = next.milestone.ID
	}
	return nil
}
