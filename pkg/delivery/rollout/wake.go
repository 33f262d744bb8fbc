package rollout

import (
	"cmp"
	"time"

	"k8s.io/client-go/tools/cache"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
)

// burstDelay lets a burst of changes make one sync.
const burstDelay = 200 * time.Millisecond

// watch wakes a feature's controllers for the Rollouts and Withdrawals of its kind.
func (r *Records) watch(kind Kind) {
	caches.OnTransition(r.informer, kind.rolloutChanged)
	r.onExpiry = append(r.onExpiry, func(rollout *wheelwright.Rollout) { kind.rolloutChanged(nil, rollout) })
	r.withdrawals.Watch(kind.GVK.Kind, kind.withdrawalChanged)
	r.steering.Watch(kind.WakeAll)
}

func (k Kind) rolloutChanged(was, is *wheelwright.Rollout) {
	if was == nil || is == nil {
		is = cmp.Or(is, was)
		was = &wheelwright.Rollout{}
	}
	if is.Spec.Subject.Kind != k.GVK.Kind {
		return
	}
	subject := cache.NewObjectName(is.Namespace, is.Spec.Subject.Name)
	started := startedSince(was, is)
	concernsAll := termsOf(was) != termsOf(is)

	if k.WakeTarget != nil {
		k.wakeTargets(subject, started)
		if concernsAll {
			k.WakeAllTargets(subject)
		}
	}
	delay := k.Pace()
	hasSomethingToSend := concernsAll || len(started) > 0
	if hasSomethingToSend && k.WakeTarget == nil {
		// The subject's own sync does the sending, so it must not wait.
		delay = burstDelay
	}
	k.WakeSubject(subject, delay)
}

func (k Kind) withdrawalChanged(change withdrawal.Change) {
	subject := cache.NewObjectName(change.Namespace, change.Name)
	k.wakeWithdrawal(subject, burstDelay)
	if k.WakeTarget != nil {
		k.wakeTargets(subject, change.Clusters.UnsortedList())
	}
}

func (k Kind) wakeTargets(subject cache.ObjectName, targets []string) {
	for _, target := range targets {
		k.WakeTarget(subject, target)
	}
}

func (k Kind) wakeWithdrawal(subject cache.ObjectName, delay time.Duration) {
	if k.WakeWithdrawal != nil {
		k.WakeWithdrawal(subject, delay)
	} else {
		k.WakeSubject(subject, delay)
	}
}

// startedSince names the targets that one revision of a Rollout has started, or started anew.
func startedSince(was, is *wheelwright.Rollout) (started []string) {
	known := map[string]time.Time{}
	for _, target := range was.Status.Targets {
		known[target.Name] = target.Started.Time
	}
	for _, target := range is.Status.Targets {
		if !target.Started.Time.Equal(known[target.Name]) {
			started = append(started, target.Name)
		}
	}
	return started
}

// terms are what a Gate reads of a Rollout, beside the targets that are started. When they change, so can any verdict.
type terms struct {
	state                        wheelwright.RolloutState
	revision, fallback, lastGood string
	paused, allAtOnce            bool
}

func termsOf(rollout *wheelwright.Rollout) terms {
	status := rollout.Status
	t := terms{
		state:     status.State,
		revision:  status.Revision,
		fallback:  status.Fallback,
		paused:    rollout.Spec.Paused,
		allAtOnce: status.AllAtOnce,
	}
	// Each newcomer takes a rollout from one of these states to Progressing and back, which concerns no other target.
	if t.state == wheelwright.RolloutComplete || t.state == wheelwright.RolloutWithdrawalHeld {
		t.state = wheelwright.RolloutProgressing
	}
	if len(status.Good) > 0 {
		t.lastGood = status.Good[0].Digest
	}
	return t
}
