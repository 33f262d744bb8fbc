package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/handover"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// policyFor is what holds for every removal of a record's objects.
func (c *controller) policyFor(ctx context.Context, record *workv1.AppliedManifestWork) objectset.Policy {
	// A work of another hub that has this name is a rival like any other.
	work := ""
	if record.Spec.HubHash == c.hub.hash {
		work = record.Spec.ManifestWorkName
	}
	return objectset.Policy{
		Owner:     apply.OwnerOfWork(record),
		IsWanted:  func(id apply.ID) bool { return len(c.rivalsOf(ctx, work, id)) > 0 },
		IsLeaving: c.isLeaving,
	}
}

// isLeaving reports whether an AppliedManifestWork is being emptied.
func (c *controller) isLeaving(key string, uid types.UID) bool {
	record := c.records.Get(key)
	if record == nil || record.UID != uid || !c.records.isOurs(record) {
		return false
	}
	if work := c.hub.workOf(key); work != nil {
		return work.DeletionTimestamp != nil && !isDetached(work)
	}
	return record.DeletionTimestamp != nil
}

// policyOfWork adds what the work says. It fails if that cannot be known for now.
func (c *controller) policyOfWork(ctx context.Context, work *workv1.ManifestWork, record *workv1.AppliedManifestWork, entries plan, rules rules) (objectset.Policy, error) {
	handedOver, err := c.handedOverBy(work)
	if err != nil {
		return objectset.Policy{}, err
	}
	if fault := rules.faultFor(apply.ID{}, nil); fault != nil && !errors.As(fault, new(*unknownResourceError)) {
		return objectset.Policy{}, fault
	}
	listed, awaited := entries.index(), entries.awaitedGroups()
	orphansAll := work.DeletionTimestamp != nil && finalizer.Has(work, metav1.FinalizerOrphanDependents)

	policy := c.policyFor(ctx, record)
	policy.Orphans = func(id apply.ID) bool {
		isOnlyRead := listed.byID[id] != nil && listed.byID[id].readOnly()
		return orphansAll || isOnlyRead || rules.orphans(id)
	}
	policy.Retains = func(id apply.ID) string {
		if fault, isFaulty := errors.AsType[*unknownResourceError](rules.faultFor(id, awaited)); isFaulty {
			return fault.field + " names an unknown resource, and may be meant for it"
		}
		if handedOver.Has(id) {
			return "another work is on its way to take it over"
		}
		return ""
	}
	return policy, nil
}

// handedOverBy returns the objects that the hub knows to be wanted by works which have not reached this cluster yet.
func (c *controller) handedOverBy(work *workv1.ManifestWork) (handedOver, error) {
	objects, err := handover.Of(work)
	if err != nil {
		return nil, err
	}
	resolve := c.cluster.ResolveResources()
	var all handedOver
	for _, object := range objects {
		resources, _, err := resolve(objectset.ResourceName{Group: object.Group, Resource: object.Kind})
		if err != nil {
			return nil, err
		}
		all = append(all, handedOverObject{Object: object, resources: resources})
	}
	return all, nil
}

type handedOverObject struct {
	handover.Object
	resources objectset.ResourceMatcher
}

type handedOver []handedOverObject

// Has ignores the namespace that a manifest gives to an object which has none.
func (h handedOver) Has(id apply.ID) bool {
	return slices.ContainsFunc(h, func(object handedOverObject) bool {
		return object.Name == id.Name && (id.Namespace == "" || id.Namespace == object.Namespace) && object.resources.Matches(id.GroupResource())
	})
}

// prune lets go of recorded objects, and announces those that are retained. Its callers have the hub's live word for it.
// The work may be nil.
func (c *controller) prune(ctx context.Context, d *delivery, work *workv1.ManifestWork, entries []apply.Entry, policy objectset.Policy) (objectset.Pruned, error) {
	pruned, err := d.Prune(ctx, entries, policy)
	c.metrics.deletions.Add(float64(len(entries) - len(pruned.Blockers)))
	for _, retained := range pruned.Retained {
		if objectset.IsCRD(retained.ID) {
			about := reference.To(&metav1.ObjectMeta{Name: retained.Name}, apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition"))
			c.runtime.Events.Eventf(about, corev1.EventTypeWarning, "CRDProtected", "No work delivers this CRD any more. It stays, as %s.", retained.Reason)
		}
	}
	if len(pruned.Retained) > 0 && work != nil {
		c.hub.event(work, corev1.EventTypeWarning, workstatus.ReasonRetained, objectset.DescribeRetained(pruned.Retained))
	}
	return pruned, err
}

func describeBlockers(blockers []objectset.Blocker) string {
	names := make([]string, len(blockers))
	for at, blocker := range blockers {
		names[at] = blocker.String() + blocker.Why
	}
	return fmt.Sprintf("Waiting for %s to go: %s.", messages.Count(len(blockers), "object"), messages.List(names))
}

func describeObjects(objects []apply.ID) string {
	names := make([]string, len(objects))
	for at, id := range objects {
		names[at] = id.String()
	}
	return messages.Count(len(objects), "object") + ": " + messages.List(names)
}

// recordAndPrune lists what was delivered in the record, and removes what has left the work. It returns the work's conditions about that.
func (p *pass) recordAndPrune(ctx context.Context, entries plan, outcomes []outcome) ([]metav1.Condition, error) {
	inventory, dropped := p.sortOut(entries.index(), outcomes)
	var conditions []metav1.Condition
	var pruned objectset.Pruned
	var err error
	switch {
	case len(dropped) == 0:
	case slices.ContainsFunc(outcomes, outcome.isFailed):
		// A manifest that fails may be the successor of one that has left.
		conditions = append(conditions, postponedCondition(dropped))
	default:
		pruned, err = p.pruneDropped(ctx, entries, dropped)
		dropped = entriesOf(pruned.Blockers)
	}
	if len(pruned.Blockers) > 0 {
		conditions = append(conditions, condition(workstatus.Pruning, metav1.ConditionTrue, workstatus.ReasonObjectsRemain, describeBlockers(pruned.Blockers)))
	}
	if len(pruned.Retained) > 0 {
		conditions = append(conditions, condition(workstatus.Retained, metav1.ConditionTrue, workstatus.ReasonRetained, objectset.DescribeRetained(pruned.Retained)))
	} else if earlier := meta.FindStatusCondition(p.work.Status.Conditions, workstatus.Retained); earlier != nil && earlier.ObservedGeneration == p.work.Generation {
		conditions = append(conditions, *earlier)
	}
	_, recordErr := p.records.setInventory(ctx, p.record, slices.Concat(inventory, dropped), nil)
	return conditions, errors.Join(err, recordErr)
}

// sortOut returns the entries that the work goes on having, and those that it has dropped.
func (p *pass) sortOut(listed index, outcomes []outcome) (inventory, dropped []apply.Entry) {
	delivered, instances := sets.New[apply.ID](), sets.New[types.UID]()
	for _, o := range outcomes {
		if o.delivered.UID != "" {
			inventory = append(inventory, o.delivered)
			delivered.Insert(o.delivered.ID)
			instances.Insert(o.delivered.UID)
		}
	}
	for _, entry := range inventoryOf(p.record) {
		switch {
		// One object can be served by two API groups, so a manifest may have moved from one to the other.
		case delivered.Has(entry.ID), instances.Has(entry.UID):
		case p.rewound || listed.mayWant(entry.ID):
			inventory = append(inventory, withSaferDeletion(entry, listed))
		default:
			dropped = append(dropped, entry)
		}
	}
	return inventory, dropped
}

func (p *pass) pruneDropped(ctx context.Context, entries plan, dropped []apply.Entry) (objectset.Pruned, error) {
	policy, err := p.policyOfWork(ctx, p.work, p.record, entries, p.rules)
	if err == nil {
		err = p.hub.confirm(ctx, p.work)
	}
	if err != nil {
		var untried objectset.Pruned
		for _, entry := range dropped {
			untried.Blockers = append(untried.Blockers, objectset.Blocker{Entry: entry, Why: " (" + err.Error() + ")"})
		}
		return untried, err
	}
	pruned, err := p.prune(ctx, p.d, p.work, dropped, policy)
	if len(pruned.Deleted) > 0 {
		p.hub.event(p.work, corev1.EventTypeNormal, "ObjectsPruned", "Their manifests have left the work, so the agent deleted "+describeObjects(pruned.Deleted)+".")
	}
	return pruned, err
}

func postponedCondition(dropped []apply.Entry) metav1.Condition {
	objects := make([]apply.ID, len(dropped))
	for at, entry := range dropped {
		objects[at] = entry.ID
	}
	return condition(workstatus.Pruning, metav1.ConditionTrue, workstatus.ReasonNotAllApplied,
		"Nothing is pruned until every manifest is applied. That keeps "+describeObjects(objects)+".")
}
