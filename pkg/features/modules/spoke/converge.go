package spoke

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

// writers bounds one module's concurrent requests.
const writers = 8

// entry is one of a payload's objects. Its Content has only kind and names, as few passes need more.
type entry struct {
	objectset.Manifest
	object rawmanifest.Object
	state  *objectset.Object
	// recorded is what the inventory said of the object before this pass.
	recorded apply.Entry
}

// plan is a payload's entries in apply order.
type plan []*entry

// mapKind knows the module's own kinds before the cluster does.
func (p *payload) mapKind(cluster objectset.MapFunc) objectset.MapFunc {
	return func(kind schema.GroupVersionKind) (apply.Mapping, error) {
		if mapping, defined := p.defined[kind]; defined {
			return mapping, nil
		}
		return cluster(kind)
	}
}

// plan takes the last of an object that is listed twice, as kubectl does.
func (p *payload) plan(cluster objectset.MapFunc) (entries plan) {
	mapKind, positions := p.mapKind(cluster), map[apply.ID]int{}
	for _, object := range p.objects {
		content := stub(object.Kind, object.Namespace, object.Name)
		if object.Deletion != "" {
			content.SetAnnotations(map[string]string{wheelwright.DeletionAnnotation: object.Deletion})
		}
		e := &entry{object: object, Manifest: objectset.Identify(content, metav1.NamespaceDefault, mapKind)}
		e.Fault = cmp.Or(e.Fault, object.Fault)
		if at, repeated := positions[e.Ref.ID]; repeated && e.Identified {
			entries[at] = e
		} else {
			positions[e.Ref.ID], entries = len(entries), append(entries, e)
		}
	}
	return entries
}

func stub(kind schema.GroupVersionKind, namespace, name string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(kind)
	object.SetNamespace(namespace)
	object.SetName(name)
	return object
}

// recall gives each entry its earlier line of the inventory, and returns the lines that are for none of them.
func (entries plan) recall(earlier []api.Object) (unwanted []api.Object) {
	byID := map[apply.ID]*entry{}
	for _, e := range entries {
		if e.Identified {
			byID[e.Ref.ID] = e
		}
	}
	for _, line := range earlier {
		if e := byID[apply.RefOf(line).ID]; e != nil {
			e.recorded = apply.EntryOfModule(line)
		} else {
			unwanted = append(unwanted, line)
		}
	}
	return unwanted
}

// inventory lists a plan's objects, with all that is known of them by now.
func (entries plan) inventory() (lines []api.Object) {
	for _, e := range entries {
		if e.Identified {
			line, known := lineOf(e.Manifest), e.known()
			line.UID, line.Origin, line.Run = known.UID, known.Origin, known.Run
			lines = append(lines, line)
		}
	}
	return lines
}

func (e *entry) known() apply.Entry {
	if e.state == nil {
		return e.recorded
	}
	return cmp.Or(e.state.Entry(), e.recorded)
}

func (entries plan) newlyAdopted() (names []string) {
	for _, e := range entries {
		if e.known().Origin == wheelwright.OriginAdopted && e.recorded.Origin != wheelwright.OriginAdopted {
			names = append(names, describe(lineOf(e.Manifest)))
		}
	}
	return names
}

func (entries plan) failed() plan {
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return e.Fault == nil })
}

// converge writes the objects that are not as the payload says, rank by rank. It leaves failures in the entries.
func (p *pass) converge(ctx context.Context, entries plan) {
	var wroteCRD atomic.Bool
	for rest := entries; len(rest) > 0; {
		rank := apply.Rank(rest[0].object.Kind.GroupKind())
		var group errgroup.Group
		group.SetLimit(writers)
		for ; len(rest) > 0 && apply.Rank(rest[0].object.Kind.GroupKind()) == rank; rest = rest[1:] {
			e := rest[0]
			if e.Fault != nil {
				continue
			}
			e.state = p.Object(e.Ref.ID)
			e.state.Watch(ctx, objectwatch.Interest{Ref: e.Ref})
			if p.payload.applied.Has(e.Ref.ID) && e.state.IsUntouched() {
				continue
			}
			if e.Fault = p.ensureHome(ctx, e.Ref); e.Fault != nil {
				continue
			}
			p.payload.applied.Insert(e.Ref.ID)
			group.Go(func() error {
				outcome, err := e.state.Converge(ctx, p.desired(e), nil)
				if e.Fault = err; outcome.Wrote && objectset.IsCRD(e.Ref.ID) {
					wroteCRD.Store(true)
				}
				if outcome.Replaced {
					p.event(corev1.EventTypeNormal, "ObjectReplaced", fmt.Sprintf("Deleted %s and made it again, as it could not be changed in place.", e.Ref.ID))
				}
				if outcome.Repaired {
					p.repairs.Inc()
					p.event(corev1.EventTypeNormal, "DriftRepaired", fmt.Sprintf("Put %s back as the module has it.", e.Ref.ID))
				}
				return nil
			})
		}
		// Failures are in the entries.
		_ = group.Wait()
		if wroteCRD.Swap(false) {
			p.cluster.AwaitKinds(ctx, slices.Collect(maps.Keys(p.payload.defined))...)
		}
	}
}

func (p *pass) desired(e *entry) *apply.Desired {
	object := e.object.Decode()
	object.SetNamespace(e.Ref.Namespace)
	apply.Sanitize(object)
	rawmanifest.Localize(object, p.payload.images)
	owner := apply.OwnerOfModule(p.manifest)
	strategy := workv1.UpdateStrategy{
		Type:            workv1.UpdateStrategyTypeServerSideApply,
		ServerSideApply: &workv1.ServerSideApplyConfig{Force: true, FieldManager: owner.FieldManager()},
	}
	return &apply.Desired{Ref: e.Ref, Manifest: object, Strategy: strategy, Owner: owner, Owned: true, Recorded: e.recorded}
}

// ensureHome makes the namespace that modules take for granted, before an object is written to it.
func (p *pass) ensureHome(ctx context.Context, ref apply.Ref) error {
	if p.hasHome || ref.Namespace != api.ModuleNamespace {
		return nil
	}
	home := apply.Ref{ID: apply.ID{Resource: "namespaces", Name: api.ModuleNamespace}, Version: "v1"}
	_, err := p.cluster.CreateIfMissing(ctx, home, stub(corev1.SchemeGroupVersion.WithKind("Namespace"), "", home.Name))
	p.hasHome = err == nil
	return err
}
