package spoke

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
)

// shownObjects is how many of the users' objects are watched. It is what a message can name.
const shownObjects = 10

// instance is an object of one of the module's CRDs.
type instance struct {
	api.Object
	// definition is that CRD's name.
	definition string
	owners     []metav1.OwnerReference
}

// instancesOf lists the objects of the CRDs among the lines. It leaves out a CRD that another module has, or whose
// manifest says what is to become of it, and objects that are retained: the engine keeps the CRD for those.
func (p *pass) instancesOf(ctx context.Context, lines []api.Object) (all []instance, _ error) {
	for _, line := range lines {
		crd := apply.RefOf(line)
		if !objectset.IsCRD(crd.ID) || line.Deletion != "" || p.neighbours().objects.Has(crd.ID) {
			continue
		}
		contents, err := p.cluster.Instances(ctx, crd)
		if err != nil {
			return nil, fmt.Errorf("cannot tell whether %s has objects: %w", describe(line), err)
		}
		for _, content := range contents {
			if apply.IsRetained(content.Metadata) {
				continue
			}
			kind := metav1.GroupVersionKind{Group: content.Group, Version: content.Version, Kind: content.Kind}
			object := api.Object{GroupVersionKind: kind, Resource: content.Resource, Namespace: content.Namespace, Name: content.Name}
			all = append(all, instance{object, crd.Name, content.Metadata.GetOwnerReferences()})
		}
	}
	return all, nil
}

// usersOwn returns the instances that are not among the module's own objects, and that neither those nor other instances control.
func usersOwn(instances []instance, own []api.Object) (users []instance) {
	type identity struct{ group, kind, namespace, name string }
	of := func(line api.Object) identity { return identity{line.Group, line.Kind, line.Namespace, line.Name} }
	ours, known := sets.New[identity](), sets.New[identity]()
	for _, line := range own {
		ours.Insert(of(line))
	}
	for _, i := range instances {
		known.Insert(of(i.Object))
	}
	known = known.Union(ours)
	controllers := map[identity]identity{}
	for _, i := range instances {
		for _, owner := range i.owners {
			for _, namespace := range []string{"", i.Namespace} {
				controller := identity{schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).Group, owner.Kind, namespace, owner.Name}
				if ptr.Deref(owner.Controller, false) && known.Has(controller) {
					controllers[of(i.Object)] = controller
				}
			}
		}
	}
	for _, i := range instances {
		// A chain of controllers that does not end is a cycle, in which nothing speaks for the rest.
		const longestChain = 32
		root := of(i.Object)
		for steps := 0; steps < longestChain && controllers[root] != (identity{}); steps++ {
			root = controllers[root]
		}
		if !ours.Has(of(i.Object)) && (root == of(i.Object) || controllers[root] != identity{}) {
			users = append(users, i)
		}
	}
	return users
}

// await names instances, and wakes the module when one of the first few goes.
func (p *pass) await(ctx context.Context, instances []instance) (names []string) {
	for at, i := range instances {
		if names = append(names, describe(i.Object)); at < shownObjects {
			p.AwaitEnd(ctx, apply.RefOf(i.Object))
		}
	}
	return names
}
