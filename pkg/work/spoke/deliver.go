package spoke

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/work/workstatus"
)

// pass is one sync of a work that is to exist.
type pass struct {
	*controller
	d      *delivery
	work   *workv1.ManifestWork
	record *workv1.AppliedManifestWork
	// reported is the work's last status, by object.
	reported map[apply.ID]workv1.ManifestCondition
	// frozen means that the work is Complete, and nothing of it is written any more.
	frozen bool
	// rewound means that nothing is pruned.
	rewound bool
}

func (c *controller) deliver(ctx context.Context, d *delivery, work *workv1.ManifestWork, record *workv1.AppliedManifestWork) error {
	work, err := c.hub.hold(ctx, work)
	if err != nil {
		return err
	}
	if record != nil && record.DeletionTimestamp != nil {
		return c.replaceRecord(ctx, d, work, record)
	}
	latest := c.judge(d, work, record, func() error { return c.hub.confirm(ctx, work) })
	entries := newPlan(&work.Spec, c.cluster.MapKinds(ctx))
	names := entries.intent()
	notes := map[string]string{workstatus.LatestOrderAnnotation: latest.String(), intentAnnotation: names.String()}
	var unread intent
	if record != nil && record.Annotations[intentAnnotation] != notes[intentAnnotation] {
		if record, unread, err = c.closeIntent(ctx, record, names); err != nil {
			return err
		}
		notes[intentAnnotation] = append(names, unread...).String()
	}
	if record, err = c.records.ensure(ctx, d.Key, c.hub.hash, work, record, notes); err != nil {
		if apierrors.IsConflict(err) {
			return err
		}
		return errors.Join(err, c.hub.writeStatus(ctx, work, refusedStatus(work, err)))
	}
	if len(work.Spec.Workload.Manifests) == 0 {
		// More likely a template that rendered nothing than an order to delete everything.
		d.keepObjects(nil)
		return c.hub.writeStatus(ctx, work, refusedStatus(work, errors.New("the work has no manifests, so its objects are left as they are: add some, or delete the work")))
	}
	var doubts []metav1.Condition
	if latest.Rewound {
		doubts = append(doubts, c.rewoundCondition(work))
	}
	if latest.Rewound && isAllOrNothing(work) {
		// The backup's status would have the hub go on as if the cluster had followed.
		d.keepObjects(nil)
		return c.hub.writeStatus(ctx, work, workv1.ManifestWorkStatus{Conditions: stamp(doubts, work.Status.Conditions, work.Generation)})
	}
	d.begin(work)

	p := &pass{controller: c, d: d, work: work, record: record, reported: reportedByObject(work), rewound: latest.Rewound}
	entries, outcomes := p.applyAll(ctx, entries)
	listed := entries.index()
	blockers, err := p.recordAndPrune(ctx, listed, outcomes)
	d.keepObjects(func(id apply.ID) bool { return listed.byID[id] != nil })

	err = errors.Join(err, c.hub.writeStatus(ctx, work, statusOf(work, outcomes, blockers, doubts...)))
	if failed := slices.IndexFunc(outcomes, func(o outcome) bool { return o.retry }); failed >= 0 {
		// The cause stays out of the log, as a server's error can quote a Secret.
		err = errors.Join(err, fmt.Errorf("manifest %d failed; the work's status tells why", outcomes[failed].ordinal))
	}
	if len(unread) > 0 {
		err = errors.Join(err, fmt.Errorf("cannot tell whether an earlier version of the work has written %s", unread))
	}
	return err
}

// begin forgets what was true only of an earlier spec.
func (d *delivery) begin(work *workv1.ManifestWork) {
	if d.work != work.UID {
		d.keepObjects(nil)
	}
	if d.work != work.UID || d.generation != work.Generation {
		d.work, d.generation = work.UID, work.Generation
		d.StartOver()
		for _, known := range d.verdicts {
			known.permitted = false
		}
	}
}

func (p *pass) applyAll(ctx context.Context, entries plan) (plan, []outcome) {
	p.frozen = p.noteCompletions(ctx, entries)
	outcomes := make([]outcome, len(entries))
	wroteCRD := false
	for at := range entries {
		if wroteCRD && objectset.IsUnknownKind(entries[at].Fault) {
			entries, wroteCRD = p.awaitKinds(ctx, entries), false
		}
		outcomes[at] = p.deliverObject(ctx, &entries[at])
		wroteCRD = wroteCRD || outcomes[at].wrote && objectset.IsCRD(entries[at].Ref.ID)
	}
	return entries, outcomes
}

func (p *pass) awaitKinds(ctx context.Context, entries plan) plan {
	var kinds []schema.GroupVersionKind
	for _, e := range entries {
		if objectset.IsUnknownKind(e.Fault) {
			kinds = append(kinds, e.Content.GroupVersionKind())
		}
	}
	p.cluster.AwaitKinds(ctx, kinds...)
	return newPlan(&p.work.Spec, p.cluster.MapKinds(ctx))
}

// recordAndPrune lists what was delivered in the record, and removes what has left the work.
func (p *pass) recordAndPrune(ctx context.Context, listed index, outcomes []outcome) (blockers []blocker, err error) {
	var lines []recorded
	delivered, instances := sets.New[apply.ID](), sets.New[string]()
	for _, o := range outcomes {
		if o.delivered != "" {
			lines = append(lines, o.Ref.Line(o.delivered))
			delivered.Insert(o.Ref.ID)
			instances.Insert(string(o.delivered))
		}
	}
	var unwanted []recorded
	for _, line := range p.record.Status.AppliedResources {
		switch id := apply.IDOf(line.ResourceIdentifier); {
		// One object can be served by two API groups, so a manifest may have moved from one to the other.
		case delivered.Has(id), instances.Has(line.UID):
		case p.frozen || p.rewound || listed.mayWant(id):
			lines = append(lines, line)
		default:
			unwanted = append(unwanted, line)
		}
	}

	if len(unwanted) == 0 {
		p.d.KeepAwaiting(nil)
	} else if err = p.hub.confirm(ctx, p.work); err != nil {
		lines = append(lines, unwanted...)
	} else {
		// An object that the work now only reads is let go, not deleted.
		orphan := func(id apply.ID) bool { return listed.byID[id] != nil || orphans(&p.work.Spec, id) }
		blockers, err = p.remove(ctx, p.d, p.record, unwanted, orphan)
		for _, blocker := range slices.Backward(blockers) {
			lines = append(lines, blocker.recorded)
		}
	}
	_, recordErr := p.records.setStatus(ctx, p.record, workv1.AppliedManifestWorkStatus{AppliedResources: lines})
	return blockers, errors.Join(err, recordErr)
}
