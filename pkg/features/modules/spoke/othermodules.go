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

// otherModules is what the cluster's other modules have.
type otherModules struct {
	// objects are those of the modules that stay.
	objects sets.Set[apply.ID]
	// leaving are those of modules that are being uninstalled.
	leaving []api.Object
	// manifests are the revisions that all this was read from.
	manifests sets.Set[*api.Manifest]
}

// otherModules is up to date at each call, so that the last of several modules that go together deletes what they share.
func (s *moduleSync) otherModules() *otherModules {
	isOwn := func(manifest *api.Manifest) bool { return manifest.Name == s.manifest.Name }
	manifests := sets.New(slices.DeleteFunc(s.allManifests(), isOwn)...)
	if s.cachedOthers == nil || !s.cachedOthers.manifests.Equal(manifests) {
		s.cachedOthers = otherModulesOf(manifests)
	}
	return s.cachedOthers
}

func otherModulesOf(manifests sets.Set[*api.Manifest]) *otherModules {
	o := &otherModules{manifests: manifests, objects: sets.New[apply.ID]()}
	for other := range manifests {
		owned := other.Status.Synced
		if other.Status.Resource != nil {
			owned = append(slices.Clip(owned), *other.Status.Resource)
		}
		if isUninstalling(other) {
			o.leaving = append(o.leaving, owned...)
			continue
		}
		for _, object := range owned {
			o.objects.Insert(idOf(object))
		}
	}
	return o
}

func isUninstalling(manifest *api.Manifest) bool {
	return manifest.Spec.Removal == api.Uninstall || manifest.Spec.Removal == "" && manifest.DeletionTimestamp != nil
}

// isLeaving reports whether a module is about to drop all its objects, and waits for nobody.
func (o *otherModules) isLeaving(name string, uid types.UID) bool {
	for other := range o.manifests {
		if other.Name == name && other.UID == uid {
			awaitsUsers := condition.Find(other.Status.Conditions, api.ConditionRemoved).Reason == api.ReasonObjectsRemain
			return isUninstalling(other) && !awaitsUsers && !api.IsOn(other, api.SkipReconciliationLabel)
		}
	}
	return false
}

// wantAsDefaultResource reports whether another module has the object as its default resource, created or not.
func (o *otherModules) wantAsDefaultResource(object api.Object) bool {
	for other := range o.manifests {
		resource := other.Spec.Resource
		if resource == nil || isUninstalling(other) {
			continue
		}
		isSameKind := resource.GroupVersionKind().GroupKind() == schema.GroupKind{Group: object.Group, Kind: object.Kind}
		isSameNamespace := object.Namespace == "" || object.Namespace == cmp.Or(resource.GetNamespace(), api.ModuleNamespace)
		if isSameKind && isSameNamespace && resource.GetName() == object.Name {
			return true
		}
	}
	return false
}

// unlisted names the modules that have yet to list their objects, and so may turn out to take over some of this one's.
func (o *otherModules) unlisted(own *api.Manifest) (names []string) {
	for other := range o.manifests {
		if other.Spec.Removal != "" || other.DeletionTimestamp != nil || other.Namespace != "" {
			continue
		}
		reason := condition.Find(other.Status.Conditions, api.ConditionResources).Reason
		isPaused := api.IsOn(other, api.SkipReconciliationLabel)
		isOnItsWay := other.Status.ObservedGeneration != other.Generation || reason == api.ReasonPulling
		wasNeverPulled := reason == api.ReasonPullFailed && len(other.Status.Synced) == 0
		mayBeSuccessor := wasNeverPulled && !other.CreationTimestamp.Before(&own.CreationTimestamp)
		if !isPaused && (isOnItsWay || mayBeSuccessor) {
			names = append(names, other.Name)
		}
	}
	slices.Sort(names)
	return names
}

// awaitOtherModules says which modules a removal of objects waits for, or nothing. Any module's change then wakes this one.
func (s *moduleSync) awaitOtherModules() string {
	s.removing.Store(s.manifest.Name, true)
	names := s.otherModules().unlisted(s.manifest)
	if len(names) == 0 {
		return ""
	}
	return "Nothing is deleted until these modules are pulled or removed, as they may take objects over: " + messages.List(names) + "."
}
