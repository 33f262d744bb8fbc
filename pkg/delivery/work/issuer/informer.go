package issuer

import (
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/lru"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// sharedSpecs is room for the specs that a fleet's modules and drivers have in use at one time.
const sharedSpecs = 256

// NewInformer returns the hub's cache of works. It holds what Trim leaves, so none of its objects can be written back.
func NewInformer(client workclient.Interface) caches.Informer[*workv1.ManifestWork] {
	specs := specPool{recent: lru.New(sharedSpecs)}
	informer := caches.NewPagedInformer(client.WorkV1().ManifestWorks(""), caches.ByNamespace(), func(work *workv1.ManifestWork) {
		Trim(work)
		specs.share(work)
	})
	return caches.Of[*workv1.ManifestWork](informer)
}

// Trim drops what no hub controller reads of a work. Only a module's or a driver's work keeps its manifests and feedback.
func Trim(work *workv1.ManifestWork) {
	work.ManagedFields = nil
	delete(work.Annotations, corev1.LastAppliedConfigAnnotation)
	if work.Labels[protocol.IssuerLabel] == "" {
		work.Spec.Workload.Manifests = nil
		work.Spec.ManifestConfigs = nil
		work.Status.ResourceStatus.Manifests = nil
	}
	for at := range work.Status.ResourceStatus.Manifests {
		manifest := &work.Status.ResourceStatus.Manifests[at]
		manifest.Conditions = nil
		manifest.StatusFeedbacks.Values = slices.DeleteFunc(manifest.StatusFeedbacks.Values, func(value workv1.FeedbackValue) bool {
			return value.Name == workstatus.ObjectsFeedback
		})
	}
}

// specPool lets works with equal specs share one copy. That only saves memory: nothing may rely on it.
type specPool struct {
	// recent maps a first manifest's text to a workv1.ManifestWorkSpec.
	recent *lru.Cache
}

func (p specPool) share(work *workv1.ManifestWork) {
	text := string(FirstManifest(work))
	if text == "" {
		return
	}
	if spec, found := p.recent.Get(text); found && reflect.DeepEqual(spec, work.Spec) {
		work.Spec = spec.(workv1.ManifestWorkSpec)
		return
	}
	p.recent.Add(text, work.Spec)
}

// FirstManifest returns the JSON of the object that a module's or a driver's work carries, or nil. The work can be nil.
func FirstManifest(work *workv1.ManifestWork) []byte {
	if work == nil || len(work.Spec.Workload.Manifests) == 0 {
		return nil
	}
	return work.Spec.Workload.Manifests[0].Raw
}
