package agent

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// pass is one sync of a work that is to exist.
type pass struct {
	*controller
	d      *delivery
	work   *workv1.ManifestWork
	record *workv1.AppliedManifestWork
	rules  rules
	// recorded is the record's inventory, by object.
	recorded map[apply.ID]apply.Entry
	// reported is the work's last status, by object.
	reported map[apply.ID]workv1.ManifestCondition
	// rewound means that nothing is pruned.
	rewound bool
}

func (c *controller) deliver(ctx context.Context, d *delivery, work *workv1.ManifestWork, record *workv1.AppliedManifestWork) error {
	work, err := c.hub.hold(ctx, work)
	if err != nil {
		return err
	}
	if record != nil && record.DeletionTimestamp != nil {
		return c.replaceRecord(ctx, d, record)
	}
	latest := latestOrder(work, record)
	entries, rules := c.planOf(ctx, &work.Spec)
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
	var conditions []metav1.Condition
	if latest.Rewound {
		conditions = append(conditions, rewoundCondition(work))
	}
	if latest.Rewound && isAllOrNothing(work) {
		// The backup's status would have the hub go on as if the cluster had followed.
		d.keepObjects(nil)
		return c.hub.writeStatus(ctx, work, workv1.ManifestWorkStatus{Conditions: stamp(conditions, work.Status.Conditions, work.Generation)})
	}
	d.begin(work)

	p := &pass{
		controller: c, d: d, work: work, record: record, rules: rules,
		recorded: entriesByObject(inventoryOf(record)), reported: reportedByObject(work), rewound: latest.Rewound,
	}
	entries, outcomes := p.applyAll(ctx, entries)
	listed := entries.index()
	pruning, err := p.recordAndPrune(ctx, entries, outcomes)
	d.keepObjects(func(id apply.ID) bool { return listed.byID[id] != nil })
	c.wakeRecordsOfOtherHubs()

	conditions = slices.Concat(conditions, pruning, p.checkRules(listed))
	err = errors.Join(err, c.hub.writeStatus(ctx, work, statusOf(work, outcomes, conditions...)))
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
	entries, p.rules = p.planOf(ctx, &p.work.Spec)
	return entries
}

// checkRules returns the condition IneffectiveRules, if it holds.
func (p *pass) checkRules(listed index) []metav1.Condition {
	// A rule may be meant for a manifest that has a fault of its own, and a faulty rule is reported as the cause of failures.
	if len(listed.unidentified) > 0 || p.rules.faultFor(apply.ID{}, nil) != nil {
		return nil
	}
	findings := p.rules.ineffective(slices.Collect(maps.Keys(listed.byID)))
	if len(findings) == 0 {
		return nil
	}
	message := "These settings do nothing: " + messages.List(findings) + ". Correct each one's group, resource, namespace and name, or remove it."
	return []metav1.Condition{condition(workstatus.IneffectiveRules, metav1.ConditionTrue, workstatus.ReasonNoEffect, message)}
}
