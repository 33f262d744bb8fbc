package spoke

import (
	"context"
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/pager"
	"k8s.io/utils/ptr"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/objectset"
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

// instancesOf lists the objects of the CRDs among the lines that their removal would delete. It goes by
// the CRDs themselves, so neither a change of version nor a failure of discovery can pass for absence.
func (p *pass) instancesOf(ctx context.Context, lines []api.Object, others neighbours) (all []instance, err error) {
	for _, line := range lines {
		ref := apply.RefOf(line)
		if !objectset.IsCRD(ref.ID) || others.want(ref.ID) {
			continue
		}
		live, err := p.cluster.Get(ctx, ref)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", describe(line), err)
		}
		if live == nil {
			continue
		}
		var crd apiextensionsv1.CustomResourceDefinition
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(live.Object, &crd); err != nil {
			return nil, err
		}
		found, err := p.listInstances(ctx, &crd)
		if err != nil {
			return nil, fmt.Errorf("cannot tell whether %s has objects: %w", describe(line), err)
		}
		all = append(all, found...)
	}
	return all, nil
}

func (p *pass) listInstances(ctx context.Context, crd *apiextensionsv1.CustomResourceDefinition) (all []instance, err error) {
	if !apihelpers.IsCRDConditionTrue(crd, apiextensionsv1.Established) {
		// It has never been served, so nothing can have been stored.
		return nil, nil
	}
	kind := metav1.GroupVersionKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}
	for _, version := range crd.Spec.Versions {
		// The stored version needs no conversion webhook.
		if version.Served && (version.Storage || kind.Version == "") {
			kind.Version = version.Name
		}
	}
	if kind.Version == "" {
		return nil, errors.New("it serves no version")
	}
	client := p.metadata.Resource(schema.GroupVersionResource{Group: kind.Group, Version: kind.Version, Resource: crd.Spec.Names.Plural})
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return client.List(ctx, options)
	})
	err = pages.EachListItem(ctx, metav1.ListOptions{}, func(item runtime.Object) error {
		object := item.(metav1.Object)
		line := api.Object{GroupVersionKind: kind, Resource: crd.Spec.Names.Plural, Namespace: object.GetNamespace(), Name: object.GetName()}
		all = append(all, instance{line, crd.Name, object.GetOwnerReferences()})
		return nil
	})
	return all, err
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
			p.awaited.Insert(apply.RefOf(i.Object).ID)
		}
	}
	return names
}

// holdsOthers reports whether a namespace is older than the module, or has workloads, volumes or delivered
// objects that are not on their way out. The module's own have been deleted by now.
func (p *pass) holdsOthers(ctx context.Context, namespace metav1.Object) (bool, error) {
	if namespace.GetCreationTimestamp().Time.Before(p.manifest.CreationTimestamp.Time) {
		return true, nil
	}
	core, apps := corev1.SchemeGroupVersion, appsv1.SchemeGroupVersion
	for resource, selector := range map[schema.GroupVersionResource]string{
		apps.WithResource("deployments"): "", apps.WithResource("statefulsets"): "", apps.WithResource("daemonsets"): "",
		batchv1.SchemeGroupVersion.WithResource("cronjobs"): "", core.WithResource("persistentvolumeclaims"): "",
		core.WithResource("configmaps"): apply.DeliveredSelector, core.WithResource("secrets"): apply.DeliveredSelector,
	} {
		list, err := p.metadata.Resource(resource).Namespace(namespace.GetName()).List(ctx, metav1.ListOptions{LabelSelector: selector})
		if err != nil {
			return false, err
		}
		if slices.ContainsFunc(list.Items, func(object metav1.PartialObjectMetadata) bool {
			return object.DeletionTimestamp == nil && (metav1.GetControllerOf(&object) == nil || apply.IsDelivered(&object))
		}) {
			return true, nil
		}
	}
	return false, nil
}
