package spoke

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// neighbours is what the cluster's other modules have.
type neighbours struct {
	// objects are those of the modules that stay.
	objects sets.Set[apply.ID]
	// leaving are those of modules that are being uninstalled.
	leaving []api.Object
	// manifests are the revisions that all this was read from.
	manifests sets.Set[*api.Manifest]
}

// neighbours is up to date at each call, so that the last of several modules that go together deletes what they share.
func (p *pass) neighbours() *neighbours {
	manifests := sets.New(slices.DeleteFunc(p.all(), func(other *api.Manifest) bool { return other.Name == p.manifest.Name })...)
	if p.lastNeighbours == nil || !p.lastNeighbours.manifests.Equal(manifests) {
		p.lastNeighbours = neighboursOf(manifests)
	}
	return p.lastNeighbours
}

func neighboursOf(manifests sets.Set[*api.Manifest]) *neighbours {
	n := &neighbours{manifests: manifests, objects: sets.New[apply.ID]()}
	for other := range manifests {
		lines := other.Status.Synced
		if other.Status.Resource != nil {
			lines = append(slices.Clip(lines), *other.Status.Resource)
		}
		if isUninstalling(other) {
			n.leaving = append(n.leaving, lines...)
			continue
		}
		for _, line := range lines {
			n.objects.Insert(apply.RefOf(line).ID)
		}
	}
	return n
}

func isUninstalling(manifest *api.Manifest) bool {
	return manifest.Spec.Removal == api.Uninstall || manifest.Spec.Removal == "" && manifest.DeletionTimestamp != nil
}

// isLeaving reports whether a module is about to let go of all its objects, and waits for nobody.
func (n *neighbours) isLeaving(name string, uid types.UID) bool {
	for other := range n.manifests {
		if other.Name == name && other.UID == uid {
			awaitsUsers := condition.Find(other.Status.Conditions, api.ConditionRemoved).Reason == api.ReasonObjectsRemain
			return isUninstalling(other) && !awaitsUsers && !api.IsOn(other, api.SkipReconciliationLabel)
		}
	}
	return false
}

// wantResource reports whether another module has the object as its default resource, although it may not have got to that yet.
func (n *neighbours) wantResource(line api.Object) bool {
	for other := range n.manifests {
		resource := other.Spec.Resource
		if resource == nil || isUninstalling(other) {
			continue
		}
		isSameKind := resource.GroupVersionKind().GroupKind() == schema.GroupKind{Group: line.Group, Kind: line.Kind}
		isSameNamespace := line.Namespace == "" || line.Namespace == cmp.Or(resource.GetNamespace(), api.ModuleNamespace)
		if isSameKind && isSameNamespace && resource.GetName() == line.Name {
			return true
		}
	}
	return false
}

// unlisted names the modules that have yet to list their objects, and so may turn out to take over some of this one's.
func (n *neighbours) unlisted(own *api.Manifest) (names []string) {
	for other := range n.manifests {
		if other.Spec.Removal != "" || other.DeletionTimestamp != nil || other.Namespace != "" {
			continue
		}
		reason := condition.Find(other.Status.Conditions, api.ConditionResources).Reason
		isPaused := api.IsOn(other, api.SkipReconciliationLabel)
		isOnItsWay := other.Status.ObservedGeneration != other.Generation || reason == api.ReasonPulling
		mayBeSuccessor := reason == api.ReasonPullFailed && len(other.Status.Synced) == 0 && !other.CreationTimestamp.Before(&own.CreationTimestamp)
		if !isPaused && (isOnItsWay || mayBeSuccessor) {
			names = append(names, other.Name)
		}
	}
	slices.Sort(names)
	return names
}

// awaitNeighbours says which modules a removal of objects waits for, or nothing. Any module's change then wakes this one.
func (p *pass) awaitNeighbours() string {
	p.removing.Store(p.manifest.Name, true)
	names := p.neighbours().unlisted(p.manifest)
	if len(names) == 0 {
		return ""
	}
	return "Nothing is deleted until these modules are pulled or removed, as they may take objects over: " + messages.List(names) + "."
}
