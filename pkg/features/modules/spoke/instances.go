package spoke

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// watchedInstances is how many of the users' objects are watched. It is as many as a message can name.
const watchedInstances = 10

// instance is an object of one of the module's CRDs.
type instance struct {
	api.Object
	// crd is that CRD's name.
	crd    string
	owners []metav1.OwnerReference
}

// instancesOf lists the objects of the CRDs among the given objects. It leaves out a CRD that another module has, or whose
// manifest says what is to become of it, and objects that are retained: the engine keeps the CRD for those.
func (s *moduleSync) instancesOf(ctx context.Context, synced []api.Object) (all []instance, _ error) {
	for _, object := range synced {
		crd := apply.RefOf(object)
		if !objects.IsCRD(crd.ID) || object.Deletion != "" || s.otherModules().objects.Has(crd.ID) {
			continue
		}
		contents, err := s.engine.Instances(ctx, crd)
		if err != nil {
			return nil, fmt.Errorf("cannot tell whether %s has objects: %w", identityOf(object), err)
		}
		for _, content := range contents {
			if !apply.IsRetained(content.Metadata) {
				all = append(all, instanceOf(content, crd.Name))
			}
		}
	}
	return all, nil
}

func instanceOf(content objects.Content, crd string) instance {
	kind := metav1.GroupVersionKind{Group: content.Group, Version: content.Version, Kind: content.Kind}
	return instance{
		Object: api.Object{GroupVersionKind: kind, Resource: content.Resource, Namespace: content.Namespace, Name: content.Name},
		crd:    crd,
		owners: content.Metadata.GetOwnerReferences(),
	}
}

// objectKey identifies an object by what an owner reference tells of it.
type objectKey struct{ group, kind, namespace, name string }

func keyOf(object api.Object) objectKey {
	return objectKey{group: object.Group, kind: object.Kind, namespace: object.Namespace, name: object.Name}
}

// ownedByUsers returns the instances that are not among the module's own objects, and that neither those nor other instances control.
func ownedByUsers(instances []instance, own []api.Object) (found []instance) {
	ownKeys := sets.New[objectKey]()
	for _, object := range own {
		ownKeys.Insert(keyOf(object))
	}
	controllers := controllersOf(instances, ownKeys)
	for _, candidate := range instances {
		key := keyOf(candidate.Object)
		if !ownKeys.Has(key) && !controllers.hasRootAbove(key) {
			found = append(found, candidate)
		}
	}
	return found
}

// controllerGraph maps an instance to its controller, where that is an instance too or one of the module's own objects.
type controllerGraph map[objectKey]objectKey

func controllersOf(instances []instance, own sets.Set[objectKey]) controllerGraph {
	known := own.Clone()
	for _, each := range instances {
		known.Insert(keyOf(each.Object))
	}
	graph := controllerGraph{}
	for _, dependent := range instances {
		at := slices.IndexFunc(dependent.owners, func(owner metav1.OwnerReference) bool { return ptr.Deref(owner.Controller, false) })
		if at < 0 {
			continue
		}
		owner := dependent.owners[at]
		group := schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).Group
		// A reference does not say whether the owner has a namespace.
		for _, namespace := range []string{"", dependent.Namespace} {
			if key := (objectKey{group: group, kind: owner.Kind, namespace: namespace, name: owner.Name}); known.Has(key) {
				graph[keyOf(dependent.Object)] = key
			}
		}
	}
	return graph
}

// hasRootAbove reports whether an object's chain of controllers ends in another object, which then speaks for it.
// A chain that does not end is a cycle, in which nothing speaks for the rest.
func (g controllerGraph) hasRootAbove(key objectKey) bool {
	const longestChain = 32
	for steps := range longestChain + 1 {
		controller, isControlled := g[key]
		if !isControlled {
			return steps > 0
		}
		key = controller
	}
	return false
}

// awaitInstances names instances, and wakes the module when one of the first few goes.
func (s *moduleSync) awaitInstances(ctx context.Context, instances []instance) (names []string) {
	for at, each := range instances {
		names = append(names, identityOf(each.Object).String())
		if at < watchedInstances {
			s.set.AwaitEnd(ctx, apply.RefOf(each.Object))
		}
	}
	return names
}
