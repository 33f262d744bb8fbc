package integration

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

func manifestConditions(work *workv1.ManifestWork, ordinal int) []metav1.Condition {
	return work.Status.ResourceStatus.Manifests[ordinal].Conditions
}

// widgets returns a CRD that is the scope's own, and one of its objects.
func widgets(s *fixture.Scope) (crd, widget fixture.Object) {
	return s.Object(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.$NS.example.com},
  spec: {group: $NS.example.com, scope: Namespaced, names: {plural: widgets, kind: Widget},
    versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`),
		s.Object(`{apiVersion: $NS.example.com/v1, kind: Widget, metadata: {name: one, namespace: $NS}, spec: {size: 1}}`)
}

func TestWorkIsAppliedUpdatedPrunedAndDeleted(t *testing.T) {
	s := shared(t)
	kept, dropped := s.ConfigMap("kept", "1"), s.ConfigMap("dropped", "1")
	work := s.Deliver("w", "", kept, dropped)
	status := work.Await(workv1.WorkAvailable, "True/ResourcesAvailable")
	fixture.Equal(t, "the second manifest", status.Status.ResourceStatus.Manifests[1].ResourceMeta,
		workv1.ManifestResourceMeta{Ordinal: 1, Version: "v1", Kind: "ConfigMap", Resource: "configmaps", Namespace: s.Namespace, Name: "dropped"})
	record := work.Records()[0]
	fixture.Equal(t, "the record's name", record.Name, fmt.Sprintf("%x-%s", sha256.Sum256([]byte(s.Spoke.HubLink.URL)), work.Name))
	fixture.Equal(t, "the recorded UID", record.Status.AppliedResources[0].UID, string(s.Live(kept).GetUID()))
	fixture.Equal(t, "the owner", s.Live(kept).GetOwnerReferences()[0].UID, record.UID)

	intact := s.Guard(kept)
	work.Change("", s.ConfigMap("kept", "2")).Await(workv1.WorkApplied, "True/AppliedManifestWorkComplete")
	fixture.Equal(t, "the value", fixture.Field(s.Live(kept), "data.value"), "2")
	s.Absent(dropped)
	intact()

	work.Withdraw()
	s.Absent(kept)
	fixture.Equal(t, "the number of records", len(work.Records()), 0)
}

func TestObjectsAreAppliedInOrderOfNeed(t *testing.T) {
	s := shared(t)
	crd, widget := widgets(s)
	widget.SetNamespace(s.Namespace + "-inner")
	work := s.Deliver("w", "", widget, crd, s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS-inner, namespace: ignored}}`))
	fixture.Equal(t, "the kind at ordinal 0", work.Get().Status.ResourceStatus.Manifests[0].ResourceMeta.Kind, "Widget")
	s.Patch(widget, `{spec: {size: 2}}`)
	s.AwaitField(widget, "spec.size", "1")
	work.Withdraw()
	s.Absent(crd)
}

func TestKindThatArrivesLaterIsApplied(t *testing.T) {
	s := shared(t)
	crd, widget := widgets(s)
	work := s.Submit("w", "", widget)
	work.Await(workv1.WorkApplied, "False", "does not serve kind")
	s.Create(crd)
	work.Await(workv1.WorkApplied, "True")
}

func TestDriftIsRepaired(t *testing.T) {
	s := shared(t)
	web := s.Deployment("web", "example.com/web:1", 2)
	drifts := map[string]func(fixture.Object){
		"edited":     func(o fixture.Object) { s.Patch(o, `{data: {value: other}}`) },
		"deleted":    s.Delete,
		"unlabelled": func(o fixture.Object) { s.Patch(o, `{metadata: {labels: null, ownerReferences: null}, data: null}`) },
	}
	objects := []fixture.Object{web}
	for name := range drifts {
		objects = append(objects, s.ConfigMap(name, "1"))
	}
	work := s.Deliver("w", "", objects...)
	for _, object := range objects[1:] {
		drifts[object.GetName()](object)
		s.AwaitField(object, "data.value", "1")
	}
	s.Patch(web, `{metadata: {annotations: {local: note}}, spec: {replicas: 7}}`)
	s.AwaitField(web, "spec.replicas", "2")
	fixture.Equal(t, "another's annotation", s.Live(web).GetAnnotations()["local"], "note")
	awaitEvent(t, s.Hub, work.Name, "DriftRepaired")

	work.Withdraw()
	s.Absent(objects...)
}

func TestFaultyManifestsAreReportedByIndexAndSparePeers(t *testing.T) {
	s := shared(t)
	good, dropped := s.ConfigMap("good", "1"), s.ConfigMap("dropped", "1")
	faulty := []struct {
		object fixture.Object
		says   string
	}{
		{s.Object(`{apiVersion: v1, kind: Secret, metadata: {generateName: x-, namespace: $NS}}`), "no metadata.name"},
		{s.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: homeless}}`), "set metadata.namespace"},
		{s.Object(`{apiVersion: nowhere.example.com/v1, kind: Thing, metadata: {name: thing}}`), "does not serve kind"},
		{s.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: typed, namespace: $NS}, data: [1]}`), "cannot unmarshal"},
		{s.ConfigMap("good", "2"), "is already manifest 0"},
	}
	objects := []fixture.Object{good}
	for _, fault := range faulty {
		objects = append(objects, fault.object)
	}
	work := s.Deliver("w", "", dropped).Change("", objects...)
	status := work.Await(workv1.WorkApplied, "False/AppliedManifestWorkFailed", "5 of 6", "Manifest 1")
	for i, fault := range faulty {
		fixture.Check(t, fixture.HasCondition(manifestConditions(status, i+1), workv1.ManifestApplied, "False/AppliedManifestFailed", fault.says))
	}
	fixture.Equal(t, "the good value", fixture.Field(s.Live(good), "data.value"), "1")
	fixture.Check(t, fixture.HasCondition(status.Status.Conditions, workstatus.Pruning, "True/"+workstatus.ReasonNotAllApplied, "/dropped"))
	s.Guard(dropped)()
	awaitEvent(t, s.Hub, work.Name, "AppliedManifestWorkFailed")
	work.Change("", good).Await(workv1.WorkApplied, "True")
	s.Absent(dropped)
	work.Withdraw()
}

func TestNoPartOfAnOversizedWorkIsApplied(t *testing.T) {
	s := shared(t)
	small := s.ConfigMap("small", "1")
	work := s.Submit("w", "", small, s.ConfigMap("huge", strings.Repeat("x", 501<<10)))
	work.Await(workv1.WorkApplied, "False", "the limit is 512000")
	s.Absent(small)
	work.Withdraw()
}

func TestSlipInAManifestKeepsItsObject(t *testing.T) {
	s := shared(t)
	data := s.ConfigMap("data", "1")
	work := s.Deliver("w", "", data)
	intact := s.Guard(data)
	for _, slip := range []string{
		`{apiVersion: v2, kind: ConfigMap, metadata: {name: data, namespace: $NS}}`,
		`{apiVersion: v1, kind: Configmap, metadata: {name: data, namespace: $NS}}`,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: data}}`,
		`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: $NS}}`,
	} {
		work.Change("", s.Object("%s", slip)).Await(workv1.WorkApplied, "False")
		intact()
	}
	work.Withdraw()
	s.Absent(data)
}

func TestUpdateKeepsWhatTheClusterAssigned(t *testing.T) {
	s := shared(t)
	objects := func(version string) []fixture.Object {
		return []fixture.Object{
			s.Object(`{apiVersion: v1, kind: Service, metadata: {name: web, namespace: $NS, labels: {v: %q}}, spec: {type: NodePort, ports: [{port: 80}]}}`, version),
			s.Object(`{apiVersion: batch/v1, kind: Job, metadata: {name: job, namespace: $NS, labels: {v: %q}},
  spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: example.com/job}]}}}}`, version),
			s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: key, namespace: $NS}, immutable: true, stringData: {v: %q}}`, version),
		}
	}
	first := objects("1")
	work := s.Deliver("w", "", first...)
	intact, assigned := s.Guard(first[:2]...), fixture.Field(s.Live(first[0]), "spec")
	work.Change("", objects("2")...).Await(workv1.WorkApplied, "True")
	intact()
	fixture.Equal(t, "the Service's address and port", fixture.Field(s.Live(first[0]), "spec"), assigned)
	fixture.Equal(t, "the immutable Secret", fixture.Field(s.Live(first[2]), "data.v"), "Mg==")
}

func TestWorkSavedByAnEditorIsApplied(t *testing.T) {
	s := shared(t)
	example := strings.ReplaceAll(string(fixture.Must(os.ReadFile("../../deploy/examples/hello-work.yaml"))(t)), "hello", s.Namespace)
	saved := "\ufeff---\r\n---\r\n" + strings.ReplaceAll(example, "\n", "\r\n") + "---\r\n"
	fixture.Must(kubectl(t, s.Hub, saved, "-n", s.Cluster, "apply", "-f", "-"))(t)
	fixture.Work{Scope: s, Name: s.Namespace}.AwaitFeedback("message", "Hello from the hub")
}

func TestManifestMovesToAnotherGroupOfTheSameObject(t *testing.T) {
	s := shared(t)
	const event = `{apiVersion: %s, kind: Event, metadata: {name: e, namespace: $NS}, eventTime: "2020-01-01T00:00:00.000000Z",
  reportingInstance: i, action: a, reason: r, type: Normal, %s}`
	core := s.Object(event, "v1", `reportingComponent: example.com/c, involvedObject: {namespace: $NS}`)
	work := s.Deliver("w", "", core)
	intact := s.Guard(core)
	work.Change("", s.Object(event, "events.k8s.io/v1", `reportingController: example.com/c, regarding: {namespace: $NS}`)).Await(workv1.WorkApplied, "True")
	intact()
}
