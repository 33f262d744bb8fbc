package spoke

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

// workloads names the objects that are not simply healthy, each with the reason.
type workloads struct {
	starting, failed, unproven []string
	// hasHealth means that some object could have been unhealthy.
	hasHealth bool
}

// judgeWorkloads adds a manager that is none of the module's own objects to the watched ones.
func (p *pass) judgeWorkloads(ctx context.Context, entries plan, watched sets.Set[apply.ID]) (w workloads) {
	for _, e := range entries {
		if e.Fault == nil {
			w.judge(e.Manifest, e.state)
		}
	}
	named := p.manifest.Spec.Manager
	if named == nil {
		return w
	}
	kind := schema.GroupVersionKind{Group: named.Group, Version: named.Version, Kind: named.Kind}
	manager := objectset.Identify(stub(kind, named.Namespace, named.Name), api.ModuleNamespace, p.payload.mapKind(p.cluster.MapKinds(ctx)))
	isOwn := slices.ContainsFunc(entries, func(e *entry) bool {
		return e.object.Kind.GroupKind() == kind.GroupKind() && e.Ref.Name == named.Name && (named.Namespace == "" || e.Ref.ID == manager.Ref.ID)
	})
	switch {
	case isOwn:
	case manager.Fault != nil:
		w.starting = append(w.starting, fmt.Sprintf("the manager %s (%v)", named.Name, manager.Fault))
		// No watch tells of a kind that the cluster lacks.
		p.WakeAt(time.Now().Add(10 * time.Second))
	default:
		watched.Insert(manager.Ref.ID)
		state := p.Object(manager.Ref.ID)
		state.Watch(ctx, objectwatch.Interest{Ref: manager.Ref, ByName: true})
		w.judge(manager, state)
	}
	return w
}

func (w *workloads) judge(m objectset.Manifest, state *objectset.Object) {
	result := state.Health()
	if state.Latest().Summary == nil && !state.IsCleanedUp() {
		result = health.Result{Status: health.Progressing, Message: "It does not exist."}
	}
	name := describe(lineOf(m))
	w.hasHealth = w.hasHealth || result.Status != health.None
	switch {
	case result.Status == health.Failed:
		w.failed = append(w.failed, fmt.Sprintf("%s (%s)", name, result.Message))
	case result.Status == health.Progressing:
		w.starting = append(w.starting, fmt.Sprintf("%s (%s)", name, result.Message))
	case result.Caveat != "":
		w.unproven = append(w.unproven, name+": "+result.Caveat)
	}
}

// caveat is about the first object whose health proves nothing, and is empty if there is none.
func (w *workloads) caveat() string {
	if len(w.unproven) == 0 {
		return ""
	}
	return w.unproven[0]
}
