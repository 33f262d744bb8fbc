package issuer

import (
	"reflect"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/lru"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// recentSpecs maps a first manifest's text to a workv1.ManifestWorkSpec. A fleet's works share a few.
var recentSpecs = lru.New(256)

// Trim drops what no hub controller reads of a work. Its spec may then be another work's too, and must not be modified.
func Trim(work *workv1.ManifestWork) {
	work.ManagedFields = nil
	delete(work.Annotations, corev1.LastAppliedConfigAnnotation)
	if work.Labels[protocol.IssuerLabel] == "" {
		work.Spec.Workload.Manifests, work.Spec.ManifestConfigs, work.Status.ResourceStatus.Manifests = nil, nil, nil
	}
	for at := range work.Status.ResourceStatus.Manifests {
		work.Status.ResourceStatus.Manifests[at].Conditions = nil
	}
	if len(work.Spec.Workload.Manifests) == 0 {
		return
	}
	text := string(work.Spec.Workload.Manifests[0].Raw)
	if spec, found := recentSpecs.Get(text); found && reflect.DeepEqual(spec, work.Spec) {
		work.Spec = spec.(workv1.ManifestWorkSpec)
	} else {
		recentSpecs.Add(text, work.Spec)
	}
}

// SpecID is comparable, and the same only for works whose specs are equal.
type SpecID struct{ first *workv1.Manifest }

// SpecOf takes a trimmed work that has manifests, or nil. With it, a pass over a fleet can judge each spec once.
func SpecOf(work *workv1.ManifestWork) SpecID {
	if work == nil || len(work.Spec.Workload.Manifests) == 0 {
		return SpecID{}
	}
	return SpecID{&work.Spec.Workload.Manifests[0]}
}
