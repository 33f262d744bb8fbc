package spoke

import (
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

// With another hash, every work would seem rewound after an upgrade.
func TestAStoredOrderStillFitsItsWork(t *testing.T) {
	stored := compat.Whole[order](t, compat.Documents(t, "formats/latest-order.json")...)[0]
	work := &workv1.ManifestWork{}
	for _, manifest := range []string{`{"kind":"First"}`, `{"kind":"Second"}`} {
		work.Spec.Workload.Manifests = append(work.Spec.Workload.Manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Raw: []byte(manifest)}})
	}
	compat.Same(t, "the manifests' hash", orderOf(work).Manifests, stored.Manifests)
}
