package spoke

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/objectwatch"
	"github.com/wheelwright-fleet/wheelwright/pkg/rawmanifest"
)

// workloads names those that are not ready, each with the reason.
type workloads struct {
	starting, failed []string
}

// judges reports whether the module's readiness depends on the object.
func (p *pass) judges(m objectset.Manifest) bool {
	kind, manager := m.Content.GroupVersionKind().GroupKind(), p.manifest.Spec.Manager
	return rawmanifest.IsWorkload(kind) || manager != nil && manager.Name == m.Ref.Name && kind == schema.GroupKind{Group: manager.Group, Kind: manager.Kind}
}

// judgeWorkloads adds a manager that is none of the module's own objects to the watched ones.
func (p *pass) judgeWorkloads(ctx context.Context, entries plan, watched sets.Set[apply.ID]) (w workloads) {
	for _, e := range entries {
		if e.Fault == nil && p.judges(e.Manifest) {
			w.judge(ctx, e.Manifest, e.state)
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
		state.Watch(ctx, objectwatch.Interest{Ref: manager.Ref, ByName: true, Content: true})
		w.judge(ctx, manager, state)
	}
	return w
}

func (w *workloads) judge(ctx context.Context, m objectset.Manifest, state *objectset.Object) {
	result := &kstatus.Result{Status: kstatus.NotFoundStatus, Message: "it does not exist"}
	_, content, err := state.Read(ctx)
	if content != nil {
		result, err = kstatus.Compute(content)
	}
	if err != nil {
		result = &kstatus.Result{Status: kstatus.UnknownStatus, Message: err.Error()}
	}
	switch named := fmt.Sprintf("%s (%s)", describe(lineOf(m)), result.Message); result.Status {
	case kstatus.CurrentStatus:
	case kstatus.FailedStatus:
		w.failed = append(w.failed, named)
	default:
		w.starting = append(w.starting, named)
	}
}
