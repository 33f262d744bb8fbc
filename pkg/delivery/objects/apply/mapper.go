package apply

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
)

// Mapping says where a kind is served.
type Mapping struct {
	Resource   string
	Namespaced bool
}

// UnknownKindError means that the cluster does not serve a kind in the version asked for.
type UnknownKindError struct {
	Kind schema.GroupVersionKind
}

func (e *UnknownKindError) Error() string {
	return fmt.Sprintf("the cluster does not serve kind %q in %q: install its CustomResourceDefinition, or correct apiVersion and kind",
		e.Kind.Kind, e.Kind.GroupVersion())
}

// Mapper finds the resource of a kind. It asks only about group versions in use, so a broken
// aggregated API elsewhere does not concern it, and a cluster's thousand CRDs cost it no memory.
type Mapper struct {
	client   *Client
	mappings sync.Map // schema.GroupVersionKind to Mapping
	kinds    sync.Map // schema.GroupResource to its kind
	// kindsAskedAt has the time.Time at which KindOf last asked about each schema.GroupVersion.
	kindsAskedAt sync.Map
}

// NewMapper returns an empty mapper.
func NewMapper(client *Client) *Mapper {
	return &Mapper{client: client}
}

// Map returns where the kind is served. Only hits are remembered.
func (m *Mapper) Map(ctx context.Context, kind schema.GroupVersionKind) (Mapping, error) {
	if known, ok := m.mappings.Load(kind); ok {
		return known.(Mapping), nil
	}
	resources, err := m.client.resources(ctx, kind.GroupVersion())
	if err != nil {
		return Mapping{}, fmt.Errorf("cannot look up kind %q in %q: %w", kind.Kind, kind.GroupVersion(), err)
	}
	for _, resource := range resources {
		if resource.Kind == kind.Kind && !strings.Contains(resource.Name, "/") {
			mapping := Mapping{Resource: resource.Name, Namespaced: resource.Namespaced}
			m.mappings.Store(kind, mapping)
			m.kinds.Store(schema.GroupResource{Group: kind.Group, Resource: resource.Name}, kind.Kind)
			return mapping, nil
		}
	}
	return Mapping{}, &UnknownKindError{Kind: kind}
}

// The kind serves only to name an object in a message, where the resource can stand in for it. So KindOf waits briefly,
// and asks about a group version at most once in a while, however many objects there are.
const (
	kindTimeout       = 2 * time.Second
	kindRetryInterval = time.Minute
)

// KindOf returns the kind of an object's resource, or nothing if the cluster does not tell.
func (m *Mapper) KindOf(ctx context.Context, ref Ref) string {
	if _, isKnown := m.kinds.Load(ref.GroupResource()); !isKnown {
		m.learnKinds(ctx, ref.GroupVersionResource().GroupVersion())
	}
	known, _ := m.kinds.Load(ref.GroupResource())
	kind, _ := known.(string)
	return kind
}

func (m *Mapper) learnKinds(ctx context.Context, groupVersion schema.GroupVersion) {
	if askedAt, wasAsked := m.kindsAskedAt.Load(groupVersion); wasAsked && time.Since(askedAt.(time.Time)) < kindRetryInterval {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, kindTimeout)
	defer cancel()
	resources, _ := m.client.resources(ctx, groupVersion)
	for _, resource := range resources {
		m.kinds.Store(schema.GroupResource{Group: groupVersion.Group, Resource: resource.Name}, resource.Kind)
	}
	m.kindsAskedAt.Store(groupVersion, time.Now())
}

// Forget drops a mapping that the server no longer honours.
func (m *Mapper) Forget(kind schema.GroupVersionKind) {
	m.mappings.Delete(kind)
}

// resources lists what a group version serves: nothing, if the server does not know it.
func (c *Client) resources(ctx context.Context, groupVersion schema.GroupVersion) ([]metav1.APIResource, error) {
	// Both parts become path segments.
	isValidVersion := len(validation.IsDNS1035Label(groupVersion.Version)) == 0
	isValidGroup := groupVersion.Group == "" || len(validation.IsDNS1123Subdomain(groupVersion.Group)) == 0
	if !isValidVersion || !isValidGroup {
		return nil, nil
	}
	var list metav1.APIResourceList
	_, err := exchange(ctx, c.rest.Get().AbsPath(groupVersionPath(groupVersion)), nil, &list)
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return list.APIResources, err
}

// inServedVersion returns the reference in a version that the cluster serves now, which after an
// upgrade may not be the recorded one. It returns the reference unchanged if no version is served.
func (c *Client) inServedVersion(ctx context.Context, ref Ref) (Ref, error) {
	if ref.Group == "" {
		return ref, nil
	}
	var group metav1.APIGroup
	if _, err := exchange(ctx, c.rest.Get().AbsPath("/apis", ref.Group), nil, &group); err != nil && !apierrors.IsNotFound(err) {
		return ref, err
	}
	for _, version := range group.Versions {
		resources, err := c.resources(ctx, schema.GroupVersion{Group: ref.Group, Version: version.Version})
		if err != nil {
			return ref, err
		}
		if slices.ContainsFunc(resources, func(resource metav1.APIResource) bool { return resource.Name == ref.Resource }) {
			return Ref{ID: ref.ID, Version: version.Version}, nil
		}
	}
	return ref, nil
}

// HasObjects reports whether any object exists of the kind that the named CustomResourceDefinition defines.
func (c *Client) HasObjects(ctx context.Context, definition string) (bool, error) {
	resource, group, _ := strings.Cut(definition, ".")
	ref, err := c.inServedVersion(ctx, Ref{ID: ID{Group: group, Resource: resource}})
	if err != nil {
		return false, err
	}
	if ref.Version == "" {
		// With no version served nobody can look, so objects may exist.
		return true, nil
	}
	var list metav1.List
	_, err = exchange(ctx, c.request(http.MethodGet, ref).Param("limit", "1"), nil, &list)
	return len(list.Items) > 0, err
}
