package objects

import (
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// stillLeavingError means that it is too early to tell whether a namespace or a CRD is empty:
// another work or module is on its way out, and has yet to decide about an object in it.
type stillLeavingError struct {
	object Identity
}

func (e *stillLeavingError) Error() string {
	return "until " + e.object.String() + " is removed or retained"
}

// ownerReader returns nil for an owner that is gone, and an apply.UnknownKindError for one that cannot be looked up.
type ownerReader func(namespace string, reference metav1.OwnerReference) (metav1.Object, error)

func (c *Cluster) ownerReader(ctx context.Context) ownerReader {
	mapKind := c.MapKinds(ctx)
	return func(namespace string, reference metav1.OwnerReference) (metav1.Object, error) {
		kind := schema.FromAPIVersionAndKind(reference.APIVersion, reference.Kind)
		mapping, err := mapKind(kind)
		if err != nil {
			return nil, err
		}
		if !mapping.Namespaced {
			namespace = ""
		} else if namespace == "" {
			// An object without a namespace cannot have an owner in one.
			return nil, &apply.UnknownKindError{Kind: kind}
		}
		id := apply.ID{Group: kind.Group, Resource: mapping.Resource, Namespace: namespace, Name: reference.Name}
		owner, err := c.Get(ctx, apply.Ref{ID: id, Version: kind.Version})
		if owner == nil || owner.GetUID() != reference.UID {
			return nil, err
		}
		return owner, nil
	}
}

// ownerGraph foresees what the garbage collector will delete.
type ownerGraph struct {
	readOwner ownerReader
	policy    Policy
	// objects has nil for an owner that is gone.
	objects map[types.UID]metav1.Object
	going   map[types.UID]bool
	// undecidedOwner means that some answer of isGoing holds only if another inventory goes on to delete an object.
	undecidedOwner bool
}

func newOwnerGraph(policy Policy, readOwner ownerReader) *ownerGraph {
	return &ownerGraph{readOwner: readOwner, policy: policy, objects: map[types.UID]metav1.Object{}, going: map[types.UID]bool{}}
}

// firstStaying returns the first of the contents that is not going, or nil. The error may be a stillLeavingError.
func (g *ownerGraph) firstStaying(contents []Content) (*Identity, error) {
	for _, content := range contents {
		g.objects[content.Metadata.GetUID()] = content.Metadata
	}
	var undecided error
	for _, content := range contents {
		isGoing, err := g.isGoing(content.Metadata)
		if err != nil {
			return nil, err
		}
		if !isGoing {
			return &content.Identity, nil
		}
		if undecided == nil && g.isUndecided(content.Metadata) {
			undecided = &stillLeavingError{object: content.Identity}
		}
	}
	if undecided == nil && g.undecidedOwner {
		// The owner is somewhere else, so there is nothing here to wait for.
		return nil, errors.New("it has objects whose owner is still being removed")
	}
	return nil, undecided
}

// isUndecided reports whether only inventories that are on their way out still have the object.
func (g *ownerGraph) isUndecided(object metav1.Object) bool {
	inventories := apply.InventoriesOf(object)
	if len(inventories) == 0 || g.policy.IsLeaving == nil || object.GetDeletionTimestamp() != nil {
		return false
	}
	for uid, name := range inventories {
		if uid == g.policy.Owner.UID || !g.policy.IsLeaving(name, uid) {
			return false
		}
	}
	return true
}

// isGoing is willBeDeleted, worked out once for each object.
func (g *ownerGraph) isGoing(object metav1.Object) (bool, error) {
	if isGoing, isKnown := g.going[object.GetUID()]; isKnown {
		return isGoing, nil
	}
	// Objects that own each other are never collected.
	g.going[object.GetUID()] = false
	isGoing, err := g.willBeDeleted(object)
	g.going[object.GetUID()] = isGoing
	return isGoing, err
}

func (g *ownerGraph) willBeDeleted(object metav1.Object) (bool, error) {
	switch {
	case object.GetDeletionTimestamp() != nil:
		return true, nil
	case g.isUndecided(object):
		g.undecidedOwner = true
		return true, nil
	case len(apply.InventoriesOf(object)) > 0, len(object.GetOwnerReferences()) == 0:
		return false, nil
	}
	for _, reference := range object.GetOwnerReferences() {
		if takesAlong, err := g.takesDependentsAlong(object.GetNamespace(), reference); !takesAlong {
			return false, err
		}
	}
	return true, nil
}

func (g *ownerGraph) takesDependentsAlong(namespace string, reference metav1.OwnerReference) (bool, error) {
	owner, isKnown := g.objects[reference.UID]
	if !isKnown {
		var err error
		owner, err = g.readOwner(namespace, reference)
		if IsUnknownKind(err) {
			// The garbage collector cannot look it up either.
			return false, nil
		}
		if err != nil {
			return false, err
		}
		g.objects[reference.UID] = owner
	}
	if owner == nil {
		return true, nil
	}
	if finalizer.Has(owner, metav1.FinalizerOrphanDependents) {
		return false, nil
	}
	return g.isGoing(owner)
}
