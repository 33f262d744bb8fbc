package agent

import (
	"io/fs"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/eviction"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/handover"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

// With another hash, every work would seem rewound after an upgrade.
func TestAStoredVersionStillFitsItsWork(t *testing.T) {
	stored := compat.Whole[workVersion](t, compat.Documents(t, "formats/latest-order*.json")...)[0]
	work := &workv1.ManifestWork{}
	for _, manifest := range []string{`{"kind":"First"}`, `{"kind":"Second"}`} {
		work.Spec.Workload.Manifests = append(work.Spec.Workload.Manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Raw: []byte(manifest)}})
	}
	compat.Same(t, "the manifests' hash", versionOf(work).Manifests, stored.Manifests)
}

func TestAStoredIntentStillNamesItsObjects(t *testing.T) {
	stored, err := fs.ReadFile(compat.Folder(t, "formats"), "intent.json")
	compat.Check(t, err)
	entries := manifests{
		{Manifest: identify([]byte(`{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "shop", "name": "prices"}}`), knownKinds)},
		{Manifest: identify([]byte(`{"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {"name": "shop reader"}}`), knownKinds)},
	}
	compat.Same(t, "the intent", entries.intent().String()+"\n", string(stored))
}

func TestStoredOriginsStillDescribeTheirObjects(t *testing.T) {
	samples := compat.Whole[origins](t, slices.Concat(compat.Documents(t, "formats/origins.json"), compat.Documents(t, "formats/origins-with-runs.json"))...)
	stored := samples[0]
	stored.Runs = samples[1].Runs
	appliedWork := &workv1.AppliedManifestWork{Spec: workv1.AppliedManifestWorkSpec{AgentID: stored.Agent}}
	appliedWork.Annotations = map[string]string{originsAnnotation: stored.String()}
	want := []apply.Entry{
		{UID: "aaaaaaaa-1", Origin: wheelwright.OriginAdopted, Deletion: wheelwright.DeletionDelete},
		{UID: "bbbbbbbb-1"},
		{UID: "cccccccc-1", Origin: wheelwright.OriginCreated, Deletion: wheelwright.DeletionKeep},
		{UID: "dddddddd-1", Origin: wheelwright.OriginCreated, Run: wheelwright.Run{Content: "0123456789abcdef", Outcome: wheelwright.RunSucceeded, Complete: true}},
	}
	for _, entry := range want {
		appliedWork.Status.AppliedResources = append(appliedWork.Status.AppliedResources, entry.AppliedResource())
	}
	compat.Same(t, "the inventory", inventoryOf(appliedWork), want)

	appliedWork.Spec.AgentID = "another"
	compat.Same(t, "the origin, once another agent has had the record", inventoryOf(appliedWork)[2].Origin, "")
}

func TestStoredAnnotationsOfTheHubOpenWhole(t *testing.T) {
	order := compat.Documents(t, "formats/eviction-order.json")[0]
	objects, err := fs.ReadFile(compat.Folder(t, "formats"), "hand-over.json")
	compat.Check(t, err)
	annotated := &metav1.ObjectMeta{Annotations: map[string]string{eviction.Annotation: string(order), handover.Annotation: string(objects)}}

	compat.Keeps(t, order, eviction.RequestOf(annotated))
	handedOver, err := handover.Of(annotated)
	compat.Check(t, err)
	compat.Same(t, "the objects", handover.Encode(handedOver)+"\n", string(objects))
}
