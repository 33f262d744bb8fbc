package spoke

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/objectset"
)

// stage is a step in the removal of objects. Each begins once those of the one before are gone.
type stage int

const (
	// customResources may have finalizers that only the module's operator removes.
	customResources stage = iota
	accessories
	definitions
	// operator is the workloads, and all that they need or hold.
	operator
)

func stageOf(line api.Object) stage {
	switch kind := (schema.GroupKind{Group: line.Group, Kind: line.Kind}); {
	case apply.IsCustom(kind):
		return customResources
	case objectset.IsCRD(apply.RefOf(line).ID):
		return definitions
	case line.Group == admissionv1.GroupName, kind.Kind == "APIService", kind.Kind == "ConfigMap", kind.Kind == "Secret":
		return accessories
	}
	return operator
}

// neighbours are the objects of the cluster's other modules.
type neighbours struct {
	objects sets.Set[apply.ID]
	// namespaces are those that hold any.
	namespaces sets.Set[string]
	// leaving are those of modules that are being uninstalled, and are not among objects.
	leaving []api.Object
	// manifests are the revisions that all this was read from.
	manifests []*api.Manifest
}

func (p *pass) neighbours() neighbours { return p.neighboursAmong(p.all()) }

func (p *pass) neighboursAmong(manifests []*api.Manifest) neighbours {
	n := neighbours{manifests: manifests, objects: sets.New[apply.ID](), namespaces: sets.New(api.ModuleNamespace)}
	for _, other := range manifests {
		if other.Name == p.manifest.Name {
			continue
		}
		leaving := other.Spec.Removal == api.Uninstall || other.Spec.Removal == "" && other.DeletionTimestamp != nil
		lines := other.Status.Synced
		if other.Status.Resource != nil {
			lines = append(slices.Clip(lines), *other.Status.Resource)
		}
		for _, line := range lines {
			if n.namespaces.Insert(line.Namespace); leaving {
				n.leaving = append(n.leaving, line)
			} else {
				n.objects.Insert(apply.RefOf(line).ID)
			}
		}
	}
	return n
}

func (n neighbours) want(id apply.ID) bool {
	return n.objects.Has(id) || isNamespace(id) && n.namespaces.Has(id.Name)
}

func isNamespace(id apply.ID) bool {
	return id.GroupResource() == corev1.Resource("namespaces")
}

// leftovers name what holds up a removal.
type leftovers struct {
	// inUse are objects that a CRD's deletion would take with it.
	inUse       []string
	terminating []string
}

// prune removes the objects that the present version no longer has.
func (p *pass) prune(ctx context.Context, listed, unwanted []api.Object) (left leftovers, err error) {
	if len(unwanted) == 0 {
		return left, nil
	}
	others := p.neighbours()
	for _, line := range listed {
		others.namespaces.Insert(line.Namespace)
	}
	if resource := p.status.Resource; resource != nil {
		// An object can move from the module's own to being its default resource.
		others.objects.Insert(apply.RefOf(*resource).ID)
		others.namespaces.Insert(resource.Namespace)
	}
	instances, err := p.instancesOf(ctx, unwanted, others)
	if err != nil {
		return left, err
	}
	// A CRD that is in use holds up nothing else.
	users, free := usersOwn(instances, unwanted), slices.Clone(unwanted)
	for _, user := range users {
		others.namespaces.Insert(user.Namespace)
		free = slices.DeleteFunc(free, func(line api.Object) bool { return stageOf(line) == definitions && line.Name == user.definition })
	}
	left, err = p.remove(ctx, free, others)
	left.inUse = append(left.inUse, p.await(ctx, users)...)
	return left, err
}

// remove deletes objects stage by stage, and strikes those that are gone from the inventory. It is the only
// way by which a module's object is deleted.
func (p *pass) remove(ctx context.Context, lines []api.Object, others neighbours) (left leftovers, err error) {
	if len(lines) == 0 {
		return left, nil
	}
	if err := p.confirm(ctx); err != nil {
		return left, err
	}
	for current := range operator + 1 {
		due := slices.DeleteFunc(slices.Clone(lines), func(line api.Object) bool { return stageOf(line) != current })
		if len(due) > 0 && (current == accessories || current == definitions) {
			// Users can create objects at any time, and an operator needs its accessories to finish with its own.
			instances, err := p.instancesOf(ctx, lines, others)
			if left.inUse = p.await(ctx, usersOwn(instances, lines)); err != nil || len(left.inUse) > 0 {
				return left, err
			}
		}
		if left.terminating, err = p.letGo(ctx, due, others, false); err != nil || len(left.terminating) > 0 {
			return left, err
		}
		lines = slices.DeleteFunc(slices.Clone(lines), func(line api.Object) bool { return stageOf(line) == current })
	}
	return left, nil
}

// letGo removes objects, last first, and names those that are still there.
func (p *pass) letGo(ctx context.Context, lines []api.Object, others neighbours, orphan bool) (terminating []string, failures error) {
	gone := sets.New[api.Object]()
	for _, line := range slices.Backward(lines) {
		why, err := p.removeOne(ctx, line, others, apply.Removal{Orphan: orphan})
		switch {
		case err != nil:
			failures = cmp.Or(failures, err)
		case why != "":
			terminating = append(terminating, describe(line)+why)
		default:
			gone.Insert(line)
		}
	}
	p.status.Synced = slices.DeleteFunc(slices.Clone(p.status.Synced), gone.Has)
	return terminating, failures
}

// removeOne fills in whom the removal is about, and who else wants the object. It returns why the object is still there.
func (p *pass) removeOne(ctx context.Context, line api.Object, others neighbours, removal apply.Removal) (why string, err error) {
	id := apply.RefOf(line).ID
	removal.Wanted = others.want(id)
	// Not others itself, to which a prune adds what this module still wants.
	removal.Abandoned = func() bool { return p.neighboursAmong(others.manifests).want(id) && !p.neighbours().want(id) }
	ref, live, err := p.cluster.Find(ctx, apply.RefOf(line))
	if live != nil && isNamespace(ref.ID) && !removal.Orphan && !removal.Wanted && live.GetDeletionTimestamp() == nil {
		removal.Orphan, err = p.holdsOthers(ctx, live)
	}
	if live != nil && err == nil {
		removal.Ref, removal.UID, removal.Owner = ref, live.GetUID(), apply.Holder(p.manifest)
		if p.WatchesAsOther(ref.ID, live.GetUID()) {
			return "", nil
		}
		why, err = p.Remove(ctx, removal)
	}
	if err != nil {
		return "", fmt.Errorf("cannot remove %s: %w", describe(line), err)
	}
	if why != "" {
		p.awaited.Insert(ref.ID)
	}
	return why, nil
}
