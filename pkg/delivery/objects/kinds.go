package objects

import (
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// MapFunc finds where a kind is served.
type MapFunc func(schema.GroupVersionKind) (apply.Mapping, error)

// MapKinds returns a MapFunc that asks the cluster at most once for each kind.
func (c *Cluster) MapKinds(ctx context.Context) MapFunc {
	failures := map[schema.GroupVersionKind]error{}
	return func(kind schema.GroupVersionKind) (apply.Mapping, error) {
		if err := failures[kind]; err != nil {
			return apply.Mapping{}, err
		}
		mapping, err := c.mapper.Map(ctx, kind)
		if err != nil {
			failures[kind] = err
		}
		return mapping, err
	}
}

// awaitKinds waits briefly until the cluster serves the kinds.
func (c *Cluster) awaitKinds(ctx context.Context, kinds []schema.GroupVersionKind) {
	const limit = 3 * time.Second
	// Kinds that are still unknown after the limit fail as such.
	_ = wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, limit, true, func(context.Context) (bool, error) {
		mapKind := c.MapKinds(ctx)
		return !slices.ContainsFunc(kinds, func(kind schema.GroupVersionKind) bool {
			_, err := mapKind(kind)
			return IsUnknownKind(err)
		}), nil
	})
}

// DefinedKinds returns the kinds that a CRD's manifest would have the cluster serve.
// It returns none for a manifest that cannot be read, whose fault the API server names.
func DefinedKinds(manifest *unstructured.Unstructured) map[schema.GroupVersionKind]apply.Mapping {
	// The schemas, which are most of a CRD, are not read.
	var crd struct {
		Spec struct {
			Group    string                                        `json:"group"`
			Names    apiextensionsv1.CustomResourceDefinitionNames `json:"names"`
			Scope    apiextensionsv1.ResourceScope                 `json:"scope"`
			Versions []struct {
				Name   string `json:"name"`
				Served bool   `json:"served"`
			} `json:"versions"`
		} `json:"spec"`
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(manifest.Object, &crd); err != nil {
		return nil
	}
	mapping := apply.Mapping{Resource: crd.Spec.Names.Plural, Namespaced: crd.Spec.Scope == apiextensionsv1.NamespaceScoped}
	kinds := map[schema.GroupVersionKind]apply.Mapping{}
	for _, version := range crd.Spec.Versions {
		if version.Served {
			kinds[schema.GroupVersionKind{Group: crd.Spec.Group, Version: version.Name, Kind: crd.Spec.Names.Kind}] = mapping
		}
	}
	return kinds
}

// IsUnknownKind reports whether the error is an apply.UnknownKindError.
func IsUnknownKind(err error) bool {
	return errors.As(err, new(*apply.UnknownKindError))
}

// IsCRD reports whether the object is a CustomResourceDefinition.
func IsCRD(id apply.ID) bool {
	return id.GroupResource() == apiextensionsv1.Resource("customresourcedefinitions")
}

// IsNamespace reports whether the object is a Namespace.
func IsNamespace(id apply.ID) bool {
	return id.GroupResource() == corev1.Resource("namespaces")
}

// NamespaceRef returns the reference to a Namespace.
func NamespaceRef(name string) apply.Ref {
	return apply.Ref{ID: apply.ID{Resource: "namespaces", Name: name}, Version: "v1"}
}
