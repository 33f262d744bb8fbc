package objectset

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Manifest is one wanted object.
type Manifest struct {
	Content *unstructured.Unstructured
	// Ref is filled as far as it is known; Identified means in full.
	Ref        apply.Ref
	Identified bool
	// Deletion is what the manifest's annotation says.
	Deletion wheelwright.Deletion
	// Fault is why the manifest cannot be applied.
	Fault error
}

// MapFunc finds where a kind is served.
type MapFunc func(schema.GroupVersionKind) (apply.Mapping, error)

// MapKinds returns a MapFunc that asks the cluster at most once for each kind.
func (c *Cluster) MapKinds(ctx context.Context) MapFunc {
	failed := map[schema.GroupVersionKind]error{}
	return func(kind schema.GroupVersionKind) (mapping apply.Mapping, err error) {
		if err = failed[kind]; err == nil {
			mapping, err = c.mapper.Map(ctx, kind)
			failed[kind] = err
		}
		return mapping, err
	}
}

// AwaitKinds gives the kinds of CRDs that were just written a moment to be served, which spares their
// objects a passing failure.
func (c *Cluster) AwaitKinds(ctx context.Context, kinds ...schema.GroupVersionKind) {
	const limit = 3 * time.Second
	// Kinds that are still unknown after it fail as such.
	_ = wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, limit, true, func(context.Context) (bool, error) {
		mapKind := c.MapKinds(ctx)
		return !slices.ContainsFunc(kinds, func(kind schema.GroupVersionKind) bool {
			_, err := mapKind(kind)
			return IsUnknownKind(err)
		}), nil
	})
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

// Identify finds the object that a manifest is for, and makes the manifest fit to send. Without a
// default namespace, the manifest of a namespaced kind must name one.
func Identify(content *unstructured.Unstructured, defaultNamespace string, mapKind MapFunc) Manifest {
	kind := content.GroupVersionKind()
	m := Manifest{Content: content, Ref: apply.Ref{ID: apply.ID{Group: kind.Group, Namespace: content.GetNamespace(), Name: content.GetName()}, Version: kind.Version}}
	if kind.Version == "" || kind.Kind == "" {
		m.Fault = errors.New("the manifest needs an apiVersion and a kind")
		return m
	}
	mapping, err := mapKind(kind)
	if m.Ref.Resource = mapping.Resource; err == nil {
		if m.Ref.Namespace = cmp.Or(m.Ref.Namespace, defaultNamespace); !mapping.Namespaced {
			m.Ref.Namespace = ""
		}
		content.SetNamespace(m.Ref.Namespace)
	}
	switch {
	case m.Ref.Name == "":
		m.Fault = errors.New("the manifest has no metadata.name: give it one, as generateName would make a new object each time")
	case len(rest.IsValidPathSegmentName(m.Ref.Name))+len(rest.IsValidPathSegmentName(m.Ref.Namespace)) > 0:
		m.Fault = errors.New("metadata.name and metadata.namespace cannot hold / or %, or be . or ..: correct them")
	case err != nil:
		m.Fault = err
	case mapping.Namespaced && m.Ref.Namespace == "":
		m.Fault = fmt.Errorf("a %s lives in a namespace: set metadata.namespace", kind.Kind)
	default:
		m.Identified = true
		apply.Sanitize(content)
		m.Deletion, m.Fault = apply.DeletionOf(content)
	}
	return m
}

// MayMean reports whether a manifest that could not be identified might be meant for an object.
// A slip in a manifest must not cost the object that it used to describe.
func (m *Manifest) MayMean(id apply.ID) bool {
	return (m.Ref.Name == "" || m.Ref.Name == id.Name) && (m.Ref.Resource == "" || m.Ref.GroupResource() == id.GroupResource())
}
