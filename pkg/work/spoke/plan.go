package spoke

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
)

// maxWorkSize is Open Cluster Management's limit on a work's manifests together.
const maxWorkSize = 500 << 10

// entry is one manifest of a work, with all that the work says about it.
type entry struct {
	// ordinal is the index in spec.workload.manifests.
	ordinal  int
	manifest *unstructured.Unstructured
	// ref is filled as far as it is known; identified means in full.
	ref        apply.Ref
	identified bool
	// fault is why the manifest cannot be applied.
	fault error
	settings
}

// plan is a work's entries in apply order.
type plan []entry

type mapFunc func(schema.GroupVersionKind) (apply.Mapping, error)

// mapKinds returns a mapFunc that asks the cluster at most once for each kind.
func (c *controller) mapKinds(ctx context.Context) mapFunc {
	failed := map[schema.GroupVersionKind]error{}
	return func(kind schema.GroupVersionKind) (mapping apply.Mapping, err error) {
		if err = failed[kind]; err == nil {
			mapping, err = c.mapper.Map(ctx, kind)
			failed[kind] = err
		}
		return mapping, err
	}
}

func newPlan(spec *workv1.ManifestWorkSpec, mapKind mapFunc) plan {
	entries := make(plan, len(spec.Workload.Manifests))
	first := make(map[apply.ID]int, len(entries))
	size := 0
	for ordinal, manifest := range spec.Workload.Manifests {
		e := identify(manifest.Raw, mapKind)
		e.ordinal = ordinal
		size += len(manifest.Raw)
		if earlier, repeated := first[e.ref.ID]; e.identified && repeated {
			e.identified, e.fault = false, fmt.Errorf("%s is already manifest %d: remove one of the two", e.ref.ID, earlier)
		} else if e.identified {
			first[e.ref.ID] = ordinal
			e.settings = settingsFor(spec, e.ref.ID, e.manifest.GroupVersionKind().GroupKind())
		}
		if size > maxWorkSize && e.fault == nil {
			e.fault = fmt.Errorf("with this manifest the work has %d bytes, and the limit is %d: move it to another work", size, maxWorkSize)
		}
		entries[ordinal] = e
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		return apply.Rank(a.manifest.GroupVersionKind().GroupKind()) - apply.Rank(b.manifest.GroupVersionKind().GroupKind())
	})
	return entries
}

func identify(raw []byte, mapKind mapFunc) entry {
	e := entry{manifest: &unstructured.Unstructured{}}
	if utiljson.Unmarshal(raw, &e.manifest.Object) != nil {
		e.fault = errors.New("the manifest is not an object: give it apiVersion, kind and metadata")
		return e
	}
	kind := e.manifest.GroupVersionKind()
	e.ref = apply.Ref{ID: apply.ID{Group: kind.Group, Namespace: e.manifest.GetNamespace(), Name: e.manifest.GetName()}, Version: kind.Version}
	if kind.Version == "" || kind.Kind == "" {
		e.fault = errors.New("the manifest needs an apiVersion and a kind")
		return e
	}
	mapping, err := mapKind(kind)
	if e.ref.Resource = mapping.Resource; err == nil && !mapping.Namespaced {
		e.ref.Namespace = ""
		e.manifest.SetNamespace("")
	}
	switch {
	case e.ref.Name == "":
		e.fault = errors.New("the manifest has no metadata.name: give it one, as generateName would make a new object each time")
	case len(rest.IsValidPathSegmentName(e.ref.Name))+len(rest.IsValidPathSegmentName(e.ref.Namespace)) > 0:
		e.fault = errors.New("metadata.name and metadata.namespace cannot hold / or %, or be . or ..: correct them")
	case err != nil:
		e.fault = err
	case mapping.Namespaced && e.ref.Namespace == "":
		e.fault = fmt.Errorf("a %s lives in a namespace: set metadata.namespace", kind.Kind)
	default:
		e.identified = true
		apply.Sanitize(e.manifest)
	}
	return e
}

// mayMean reports whether a manifest that could not be identified might be meant for an object.
// A slip in a manifest must not cost the object that it used to describe.
func (e *entry) mayMean(id apply.ID) bool {
	if e.ref.Name != "" {
		return e.ref.Name == id.Name && (e.ref.Resource == "" || e.ref.GroupResource() == id.GroupResource())
	}
	return e.ref.Resource == "" || e.ref.GroupResource() == id.GroupResource()
}

// index finds a plan's entries by their objects.
type index struct {
	byID         map[apply.ID]*entry
	unidentified []*entry
}

func (p plan) index() index {
	i := index{byID: make(map[apply.ID]*entry, len(p))}
	for at := range p {
		if e := &p[at]; e.identified {
			i.byID[e.ref.ID] = e
		} else {
			i.unidentified = append(i.unidentified, e)
		}
	}
	return i
}

// mayWant reports whether the work delivers the object, or might once its faults are mended.
func (i index) mayWant(id apply.ID) bool {
	if e := i.byID[id]; e != nil {
		return !e.readOnly()
	}
	return slices.ContainsFunc(i.unidentified, func(e *entry) bool { return e.mayMean(id) })
}
