package objectset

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
	ref apply.Ref
}

func (e *stillLeavingError) Error() string {
	return "until " + e.ref.String() + " is removed or retained"
}

// firstStaying returns an object that would outlast the present removal, or nil if all are going.
func (c *Cluster) firstStaying(ctx context.Context, contents []Content, policy Policy) (*Content, error) {
	mapKind := c.MapKinds(ctx)
	return firstStaying(contents, policy, func(namespace string, reference metav1.OwnerReference) (metav1.Object, error) {
		kind := schema.FromAPIVersionAndKind(reference.APIVersion, reference.Kind)
		mapping, err := mapKind(kind)
		if err != nil {
			return nil, err
		}
		if !mapping.Namespaced {
			namespace = ""
		} else if namespace == "" {
			return nil, &apply.UnknownKindError{Kind: kind}
		}
		id := apply.ID{Group: kind.Group, Resource: mapping.Resource, Namespace: namespace, Name: reference.Name}
		owner, err := c.Get(ctx, apply.Ref{ID: id, Version: kind.Version})
		if owner == nil || owner.GetUID() != reference.UID {
			return nil, err
		}
		return owner, nil
	})
}

// ownerReader returns nil for an owner that is gone, and an apply.UnknownKindError for one that cannot be looked up.
type ownerReader func(namespace string, reference metav1.OwnerReference) (metav1.Object, error)

func firstStaying(contents []Content, policy Policy, readOwner ownerReader) (*Content, error) {
	graph := ownerGraph{readOwner: readOwner, objects: map[types.UID]metav1.Object{}, going: map[types.UID]bool{}, policy: policy}
	for _, content := range contents {
		graph.objects[content.Metadata.GetUID()] = content.Metadata
	}
	var undecided error
	for _, content := range contents {
		isGoing, err := graph.isGoing(content.Metadata)
		if err != nil {
			return nil, err
		}
		if !isGoing {
			return &content, nil
		}
		if undecided == nil && graph.isUndecided(content.Metadata) {
			undecided = &stillLeavingError{content.Ref}
		}
	}
	if undecided == nil && graph.undecidedOwner {
		// The owner is somewhere else, so there is nothing here to wait for.
		return nil, errors.New("it has objects whose owner is still being removed")
	}
	return nil, undecided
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

func (g *ownerGraph) isGoing(object metav1.Object) (bool, error) {
	if isGoing, isKnown := g.going[object.GetUID()]; isKnown {
		return isGoing, nil
	}
	// Objects that own each other are never collected.
	g.going[object.GetUID()] = false
	isGoing, err := g.judge(object)
	g.going[object.GetUID()] = isGoing
	return isGoing, err
}

func (g *ownerGraph) judge(object metav1.Object) (bool, error) {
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
		if owner, err = g.readOwner(namespace, reference); IsUnknownKind(err) {
			// The garbage collector cannot look it up either.
			return false, nil
		} else if err != nil {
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
