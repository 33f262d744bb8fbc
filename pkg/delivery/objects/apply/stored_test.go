package apply

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

// deliveredIn returns the object that follows its owner in a stored file.
func deliveredIn(t *testing.T, file string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	compat.Check(t, object.UnmarshalJSON(compat.Documents(t, file)[1]))
	compat.Same(t, "whether it is watched", IsDelivered(object), true)
	return object
}

func TestAStoredObjectIsStillItsWorks(t *testing.T) {
	const file = "formats/delivered-by-work.yaml"
	record, object := compat.Objects[workv1.AppliedManifestWork](t, file)[0], deliveredIn(t, file)
	removal := Removal{Entry: EntryOfWork(record.Status.AppliedResources[0]), Owner: OwnerOfWork(record)}
	fate, _ := removal.fate(Summarize(object), wheelwright.OriginCreated)
	compat.Same(t, "its fate, if the work has created it", fate, Deleted)

	manifest := &unstructured.Unstructured{}
	compat.Check(t, manifest.UnmarshalJSON(compat.Objects[workv1.ManifestWork](t, "formats/replica-set.yaml")[0].Spec.Workload.Manifests[0].Raw))
	compat.Same(t, "the manifest's hash", specHash(manifest), object.GetAnnotations()[workv1.ManifestConfigSpecHashAnnotationKey])
}

func TestAStoredObjectIsStillItsModules(t *testing.T) {
	const file = "formats/delivered-by-module.yaml"
	manifest, object := compat.Objects[kymav1beta2.Manifest](t, file)[0], deliveredIn(t, file)
	compat.Same(t, "the inventory's line", RefOf(manifest.Status.Synced[0]).String(), "configmaps default/greeter")
	removal := Removal{Entry: EntryOfModule(manifest.Status.Synced[0]), Owner: OwnerOfModule(manifest)}
	fate, _ := removal.fate(Summarize(object), wheelwright.OriginCreated)
	compat.Same(t, "its fate, if the module has created it", fate, Deleted)
}

func TestAStoredRetainedObjectIsStillOurs(t *testing.T) {
	object := &unstructured.Unstructured{}
	compat.Check(t, object.UnmarshalJSON(compat.Documents(t, "formats/retained.yaml")[0]))
	compat.Same(t, "whether it is retained", IsRetained(object), true)
	compat.Same(t, "its origin", inferOrigin(object, Entry{}, ourWork), wheelwright.OriginCreated)
}
