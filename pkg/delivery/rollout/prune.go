package rollout

import (
	"context"
	"slices"

	"k8s.io/client-go/tools/cache"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// pruneParts deletes the Rollouts of the parts that a subject no longer has, unless the subject keeps them.
func (d *Driver[Content]) pruneParts(ctx context.Context, subject Subject, parts []Part[Content]) error {
	for _, rollout := range d.records.ownedBy(subject.Owner) {
		name := rollout.Spec.Subject.Part
		if slices.ContainsFunc(parts, func(part Part[Content]) bool { return part.Part == name }) {
			continue
		}
		if err := d.prunePart(ctx, subject, rollout); err != nil {
			return err
		}
	}
	return nil
}

func (d *Driver[Content]) prunePart(ctx context.Context, subject Subject, rollout *wheelwright.Rollout) error {
	name := rollout.Spec.Subject.Part
	state := rollout.Status.State
	isStopped := rollout.Spec.Paused || state == wheelwright.RolloutHalted || state == wheelwright.RolloutRolledBack
	fate := DeletePart
	if subject.OnDroppedPart != nil {
		fate = subject.OnDroppedPart(name, isStopped)
	}
	switch fate {
	case FreezePart:
		return nil
	case IdlePart:
		idle := Part[Content]{Offer: Offer[Content]{Part: name, Revision: rollout.Status.Revision}}
		_, err := d.advance(ctx, subject, idle, nil)
		return err
	}
	return d.records.delete(ctx, rollout)
}

// Forget deletes what is left of a subject that is gone. The garbage collector does that too, unless the subject was
// deleted with --cascade=orphan.
func (d *Driver[Content]) Forget(ctx context.Context, subject cache.ObjectName) error {
	for _, rollout := range d.records.ownerless() {
		about := rollout.Spec.Subject
		if rollout.Namespace != subject.Namespace || about.Kind != d.kind.GVK.Kind || about.Name != subject.Name {
			continue
		}
		if err := d.records.delete(ctx, rollout); err != nil {
			return err
		}
	}
	if d.kind.WakeWithdrawal != nil {
		// The Withdrawal has no owner, and is meant to outlive its subject.
		return nil
	}
	return d.records.withdrawals.DropOrphans(ctx, d.kind.GVK.Kind, subject.Namespace, subject.Name)
}

// GoodRevisions names the revisions that a rollout returns to by itself, with the latest first.
func (d *Driver[Content]) GoodRevisions(subject Subject, part string) (names []string) {
	for _, good := range d.StatusOf(subject, part).Good {
		names = append(names, good.Revision)
	}
	return names
}

// KeptRevisions names all that a rollout can return to, for a feature that stores their content itself.
func (d *Driver[Content]) KeptRevisions(subject Subject, part string) []string {
	names := d.GoodRevisions(subject, part)
	for _, entry := range d.StatusOf(subject, part).History {
		if entry.StoredDigest != "" {
			names = append(names, entry.Revision)
		}
	}
	return names
}

// StatusOf returns the stored status of one of a subject's rollouts, which is empty if there is none. It must not be modified.
func (d *Driver[Content]) StatusOf(subject Subject, part string) wheelwright.RolloutStatus {
	if rollout := d.records.rollouts.Get(d.idOf(subject, part).key().String()); rollout != nil {
		return rollout.Status
	}
	return wheelwright.RolloutStatus{}
}
