package spoke

import (
	"io/fs"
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

func TestAStoredIntentStillNamesItsObjects(t *testing.T) {
	stored, err := fs.ReadFile(compat.Folder(t, "formats"), "intent.json")
	compat.Check(t, err)
	entries := plan{
		identify([]byte(`{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "shop", "name": "prices"}}`), knownKinds),
		identify([]byte(`{"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {"name": "shop reader"}}`), knownKinds),
	}
	compat.Same(t, "the intent", entries.intent().String()+"\n", string(stored))
}
