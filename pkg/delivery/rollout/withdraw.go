package rollout

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
)

// DecideWithdrawal decides which of the clusters that have left a subject may lose it, and stores the result.
// The basis is as for withdrawal.Store.Advance.
func (d *Driver[Content]) DecideWithdrawal(ctx context.Context, subject withdrawal.Subject, fleet withdrawal.Fleet, basis string) error {
	wake, err := d.records.withdrawals.Advance(ctx, subject, fleet, basis)
	if wake > 0 {
		d.kind.wakeWithdrawal(cache.NewObjectName(subject.Namespace, subject.Name), wake)
	}
	return err
}

// Withdrawals returns the last stored decision on a subject's withdrawal.
func (d *Driver[Content]) Withdrawals(subject withdrawal.Subject) withdrawal.Gate {
	return d.records.withdrawals.Gate(subject)
}

// WithdrawalsMentioning names a namespace's subjects whose Withdrawal says something of a cluster.
func (d *Driver[Content]) WithdrawalsMentioning(namespace, cluster string) (subjects []string) {
	for _, stored := range d.records.withdrawals.Informer.InNamespace(namespace) {
		if stored.Spec.Subject.Kind == d.kind.GVK.Kind && withdrawal.Mentions(stored.Status, cluster) {
			subjects = append(subjects, stored.Spec.Subject.Name)
		}
	}
	return subjects
}

// ForgetWithdrawal drops what the process remembers of a subject that no cluster has or wants.
func (d *Driver[Content]) ForgetWithdrawal(subject withdrawal.Subject) {
	d.records.withdrawals.Forget(subject.Kind.Kind, subject.Namespace, subject.Name)
}

// PausedParts returns those of an owner's parts whose rollout is paused. Nothing is withdrawn from their clusters.
func (d *Driver[Content]) PausedParts(owner metav1.Object) sets.Set[string] {
	parts := sets.New[string]()
	for _, rollout := range d.records.ownedBy(owner) {
		if rollout.Spec.Paused {
			parts.Insert(rollout.Spec.Subject.Part)
		}
	}
	return parts
}
