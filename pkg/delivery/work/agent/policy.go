package agent

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/handover"
)

// basePolicy applies to every removal of an AppliedManifestWork's objects, whether or not it has a work.
func (c *controller) basePolicy(ctx context.Context, appliedWork *workv1.AppliedManifestWork) objects.Policy {
	// To another hub's work, this hub's work of the same name is just another work.
	ownName := ""
	if appliedWork.Spec.HubHash == c.hub.hash {
		ownName = appliedWork.Spec.ManifestWorkName
	}
	return objects.Policy{
		Owner:     apply.OwnerOfWork(appliedWork),
		IsWanted:  func(id apply.ID) bool { return len(c.otherWorksDelivering(ctx, ownName, id)) > 0 },
		IsLeaving: c.isLeaving,
	}
}

// handOverPolicy takes an AppliedManifestWork off its objects and deletes none, so that another one can have them.
func handOverPolicy(appliedWork *workv1.AppliedManifestWork) objects.Policy {
	return objects.Policy{Owner: apply.OwnerOfWork(appliedWork), IsWanted: objects.Always}
}

// isLeaving reports whether an AppliedManifestWork is being emptied.
func (c *controller) isLeaving(key string, uid types.UID) bool {
	appliedWork := c.appliedWorks.Get(key)
	if appliedWork == nil || appliedWork.UID != uid || !c.appliedWorks.isOurs(appliedWork) {
		return false
	}
	if work := c.hub.workOf(key); work != nil {
		return work.DeletionTimestamp != nil && !isDetached(work)
	}
	return appliedWork.DeletionTimestamp != nil
}

// policyOfWork adds what the work says to the basePolicy. It fails if that cannot be known for now.
func (c *controller) policyOfWork(
	ctx context.Context, work *workv1.ManifestWork, appliedWork *workv1.AppliedManifestWork, spec workSpec,
) (objects.Policy, error) {
	handedOver, err := c.handedOverBy(work)
	if err != nil {
		return objects.Policy{}, err
	}
	if fault := spec.rules.firstFault(); fault != nil && !errors.As(fault, new(*unknownResourceError)) {
		return objects.Policy{}, fault
	}
	awaited := spec.manifests.awaitedGroups()
	orphansAll := finalizer.IsOrphaning(work)

	policy := c.basePolicy(ctx, appliedWork)
	policy.Orphans = func(id apply.ID) bool {
		isOnlyRead := spec.index.Has(id) && spec.index.Get(id).IsReadOnly()
		return orphansAll || isOnlyRead || spec.rules.orphans(id)
	}
	policy.Retains = func(id apply.ID) string {
		if fault, isFaulty := errors.AsType[*unknownResourceError](spec.rules.faultFor(id, awaited)); isFaulty {
			return fault.field + " names an unknown resource, and may be meant for it"
		}
		if handedOver.has(id) {
			return "another work is on its way to take it over"
		}
		return ""
	}
	return policy, nil
}

// handedOver are the objects that the hub knows to be wanted by works which have not reached this cluster yet.
type handedOver []handedOverObject

type handedOverObject struct {
	handover.Object
	resources resourceMatcher
}

func (c *controller) handedOverBy(work *workv1.ManifestWork) (handedOver, error) {
	named, err := handover.Of(work)
	if err != nil {
		return nil, err
	}
	resolve := c.resources.forOneSync()
	var all handedOver
	for _, object := range named {
		resources, _, err := resolve(resourceName{Group: object.Group, Resource: object.Kind})
		if err != nil {
			return nil, err
		}
		all = append(all, handedOverObject{Object: object, resources: resources})
	}
	return all, nil
}

// has ignores the namespace that a manifest gives to an object which has none.
func (h handedOver) has(id apply.ID) bool {
	return slices.ContainsFunc(h, func(object handedOverObject) bool {
		isInNamespace := id.Namespace == "" || id.Namespace == object.Namespace
		return object.Name == id.Name && isInNamespace && object.resources.matches(id.GroupResource())
	})
}
