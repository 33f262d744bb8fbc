package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workcheck"
)

// entry is one manifest of a work, with all that the work says about it.
type entry struct {
	// ordinal is the index in spec.workload.manifests.
	ordinal int
	objectset.Manifest
	settings
	// stopped means that Fault is a rule's, and may mend without a change to the work.
	stopped bool
}

// plan is a work's entries in apply order.
type plan []entry

// planOf reads a work's spec as this cluster understands it.
func (c *controller) planOf(ctx context.Context, spec *workv1.ManifestWorkSpec) (plan, rules) {
	entries := newPlan(spec, c.cluster.MapKinds(ctx))
	rules := newRules(spec, entries, c.cluster.ResolveResources())
	entries.follow(rules)
	return entries, rules
}

// follow gives each entry its settings, or stops it.
func (p plan) follow(rules rules) {
	awaited := p.awaitedGroups()
	for at := range p {
		e := &p[at]
		if !e.Identified {
			continue
		}
		e.settings = rules.settingsFor(e.Ref.ID, e.Content.GroupVersionKind().GroupKind())
		if fault := rules.faultFor(e.Ref.ID, awaited); fault != nil && e.Fault == nil {
			e.Fault = fmt.Errorf("not applied, since %w", fault)
			e.stopped = true
		}
	}
}

// newPlan returns entries that have no settings yet.
func newPlan(spec *workv1.ManifestWorkSpec, mapKind objectset.MapFunc) plan {
	entries := make(plan, len(spec.Workload.Manifests))
	first := make(map[apply.ID]int, len(entries))
	// A part of what the author meant could do harm by itself.
	tooLarge := workcheck.Size(spec.Workload.Manifests)
	for ordinal, manifest := range spec.Workload.Manifests {
		e := identify(manifest.Raw, mapKind)
		e.ordinal = ordinal
		if earlier, repeated := first[e.Ref.ID]; e.Identified && repeated {
			e.Identified, e.Fault = false, fmt.Errorf("%s is already manifest %d: remove one of the two", e.Ref.ID, earlier)
		} else if e.Identified {
			first[e.Ref.ID] = ordinal
		}
		e.Fault = cmp.Or(e.Fault, tooLarge)
		entries[ordinal] = e
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		return apply.Rank(a.Content.GroupVersionKind().GroupKind()) - apply.Rank(b.Content.GroupVersionKind().GroupKind())
	})
	return entries
}

func identify(raw []byte, mapKind objectset.MapFunc) entry {
	content := &unstructured.Unstructured{}
	if utiljson.Unmarshal(raw, &content.Object) != nil {
		return entry{Manifest: objectset.Manifest{Content: content, Fault: errors.New("the manifest is not an object: give it apiVersion, kind and metadata")}}
	}
	return entry{Manifest: objectset.Identify(content, "", mapKind)}
}

// index finds a plan's entries by their objects.
type index struct {
	byID         map[apply.ID]*entry
	unidentified []*entry
}

func (p plan) index() index {
	i := index{byID: make(map[apply.ID]*entry, len(p))}
	for at := range p {
		if e := &p[at]; e.Identified {
			i.byID[e.Ref.ID] = e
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
	return slices.ContainsFunc(i.unidentified, func(e *entry) bool { return e.MayMean(id) })
}
