package integration

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// marksOn counts an object's labels, annotations and owners.
func marksOn(object fixture.Object) int {
	return len(object.GetLabels()) + len(object.GetAnnotations()) + len(object.GetOwnerReferences())
}

func withDeletion(object fixture.Object, value string) fixture.Object {
	object = object.DeepCopy()
	object.SetAnnotations(map[string]string{wheelwright.DeletionAnnotation: value})
	return object
}

func TestAdoptedObjectGetsOnlyTheNamedFieldsAndIsLetGo(t *testing.T) {
	s := shared(t)
	secret := s.Create(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: tls, namespace: $NS}, type: kubernetes.io/tls, stringData: {tls.crt: x, tls.key: x}}`))
	node := s.Create(s.Object(`{apiVersion: v1, kind: Node, metadata: {name: $NS}, spec: {unschedulable: true, taints: [{key: gpu, effect: NoSchedule}]}}`))
	t.Cleanup(func() {
		fixture.Check(t, s.Spoke.Kube.CoreV1().Nodes().Delete(context.Background(), s.Namespace, metav1.DeleteOptions{}))
	})
	settings := s.Create(s.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: $NS}, data: {value: local, other: local}}`))
	namespace := s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS, labels: {team: web}}}`)
	intact := s.Guard(secret, node, settings, namespace)
	manifests := []fixture.Object{
		s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: tls, namespace: $NS, labels: {team: web}}}`),
		s.Object(`{apiVersion: v1, kind: Node, metadata: {name: $NS, labels: {zone: a}}}`),
		s.ConfigMap("settings", "hub"), namespace, s.ConfigMap("created", "1"),
	}

	work := s.Deliver("w", "", manifests...)
	for ordinal, want := range []string{"True/AlreadyExisted", "True", "True", "True", ""} {
		fixture.Check(t, fixture.HasCondition(manifestConditions(work.Get(), ordinal), workstatus.Adopted, want))
	}
	awaitEvent(t, s.Hub, work.Name, "Adopted")
	s.Tamper(manifests[2])
	fixture.Equal(t, "the Secret", fixture.Field(s.Live(secret), "data")+s.Live(secret).GetLabels()["team"], fixture.Field(secret, "data")+"web")
	fixture.Check(t, fixture.Mentions(fixture.Field(s.Live(node), "spec"), "unschedulable:true", "key:gpu"))
	fixture.Equal(t, "the other key", fixture.Field(s.Live(settings), "data.other"), "local")

	t.Log("A change that needs a new object is refused")
	work.Change("", append(manifests[1:], s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: tls, namespace: $NS}, type: Opaque}`))...)
	work.Await(workv1.WorkApplied, "False", "is adopted")

	t.Log("The record passes to the next work, and then the objects are let go")
	next := s.Deliver("next", "", manifests...)
	work.Withdraw()
	next.Withdraw()
	s.Absent(manifests[4])
	intact()
	fixture.Equal(t, "the marks that are left", marksOn(s.Live(settings)), 0)
}

func TestLaterWorkLeavesTheFieldsOfAnEarlierOne(t *testing.T) {
	s := shared(t)
	const orphaning = `deleteOption: {propagationPolicy: Orphan}`
	for _, strategy := range []string{"Update", "ServerSideApply"} {
		name := strings.ToLower(strategy)
		configs := `manifestConfigs: [{resourceIdentifier: {resource: configmaps, namespace: $NS, name: "*"}, updateStrategy: {type: ` + strategy + `}}]`
		object := s.Create(s.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: $NS}}`, name))
		s.Deliver(name, "{"+configs+", "+orphaning+"}", s.ConfigMap(name, "precious")).Withdraw()

		s.Deliver(name, "{"+configs+"}", s.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: $NS, labels: {team: web}}}`, name))
		fixture.Equal(t, "the value under "+strategy, fixture.Field(s.Live(object), "data.value"), "precious")
	}
}

func TestSavedOwnerReferenceIsNotApplied(t *testing.T) {
	s := shared(t)
	object := s.Create(s.ConfigMap("c", "1"))
	saved := s.ConfigMap("c", "1")
	saved.SetOwnerReferences([]metav1.OwnerReference{{APIVersion: "v1", Kind: "ConfigMap", Name: "elsewhere", UID: "of-another-cluster"}})
	s.Deliver("w", `{manifestConfigs: [{resourceIdentifier: {resource: configmaps, namespace: $NS, name: c}, updateStrategy: {type: ServerSideApply}}]}`, saved)
	fixture.Equal(t, "the owners", len(s.Live(object).GetOwnerReferences()), 0)
}

func TestObjectThatNobodyTakesOverCanBeFound(t *testing.T) {
	s := shared(t)
	listed, held := s.ConfigMap("listed", "1"), s.ConfigMap("held", "1")
	work := s.Deliver("w", "", listed, held)
	s.Submit("faulty", "", withDeletion(listed, "Keep")).Await(workv1.WorkApplied, "False")
	s.Patch(held, `{metadata: {annotations: {holder.nucleus.open-cluster-management.io/gone: long-gone}}}`)
	work.Withdraw()
	checkRetained(s, "true", listed, held)
}

func TestDeletionAnnotationOverridesTheDefault(t *testing.T) {
	s := shared(t)
	adopted, kept, claim := s.ConfigMap("adopted", "1"), s.ConfigMap("kept", "1"), claimIn(s, s.Namespace)
	s.Create(adopted)
	work := s.Deliver("w", "", withDeletion(adopted, "delete"), withDeletion(kept, "keep"), withDeletion(claim, "delete"))
	intact := s.Guard(kept)

	misspelt := s.Submit("misspelt", "", withDeletion(s.ConfigMap("c", "1"), "Keep"))
	misspelt.Await(workv1.WorkApplied, "False", "set it to keep or delete")

	work.Withdraw()
	s.Absent(adopted, claim)
	intact()
	fixture.Equal(t, "the label", s.Live(kept).GetLabels()[wheelwright.RetainedLabel], "true")
}

func TestEarlierInventoryIsJudgedByWhatIsKnown(t *testing.T) {
	s := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	created, adopted := s.ConfigMap("created", "1"), s.Create(s.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: adopted, namespace: $NS}, data: {other: x}}`))
	work := s.Deliver("w", "", created, s.ConfigMap("adopted", "1"))
	intact := s.Guard(adopted)

	t.Log("The record and its objects are put back as an earlier agent left them: with an owner, and without an origin")
	agent := fleet.Process(s.Cluster + "-work")
	agent.Hold()
	t.Cleanup(agent.Resume)
	record := work.Records()[0]
	fixture.Must(fixture.Merge(t, s.Spoke.Works.WorkV1().AppliedManifestWorks().Patch, record.Name, `{metadata: {annotations: null}}`))(t)
	asBefore := fmt.Appendf(nil, `{"metadata": {"labels": {%q: null}, "annotations": null,
		"ownerReferences": [{"apiVersion": "work.open-cluster-management.io/v1", "kind": "AppliedManifestWork", "name": %q, "uid": %q}]}}`,
		wheelwright.OriginLabel, record.Name, record.UID)
	for _, object := range []fixture.Object{created, adopted} {
		options := metav1.PatchOptions{FieldManager: workv1.DefaultFieldManager}
		fixture.Must(fixture.Resource(s.Spoke, object).Patch(t.Context(), object.GetName(), types.MergePatchType, asBefore, options))(t)
	}

	t.Log("A work that is stopped still takes the adopted one from the garbage collector")
	work.Change(`{manifestConfigs: [{resourceIdentifier: {resource: secretz, name: "*", namespace: "*"}}]}`, created, s.ConfigMap("adopted", "1"))
	agent.Resume()
	work.Await(workv1.WorkApplied, "False", "secretz")
	s.AwaitField(adopted, "metadata.ownerReferences", "<nil>")
	work.Change("", created, s.ConfigMap("adopted", "1")).Await(workv1.WorkApplied, "True")
	work.Withdraw()
	s.Absent(created)
	intact()
	fixture.Equal(t, "the marks that are left", marksOn(s.Live(adopted)), 0)
}

func TestProtectiveRulesAreNeverSilentlyIneffective(t *testing.T) {
	s := shared(t)
	secret := s.Create(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: $NS}, stringData: {pw: precious}}`))
	kept, dropped := s.ConfigMap("kept-1", "1"), s.ConfigMap("dropped", "1")
	spec := func(readOnly, orphaned string) string {
		return `{manifestConfigs: [{resourceIdentifier: {resource: ` + readOnly + `, namespace: $NS, name: db}, updateStrategy: {type: ReadOnly}}],
  deleteOption: {propagationPolicy: Foreground, selectivelyOrphans: {orphaningRules: [{resource: ConfigMap, namespace: "*", name: "` + orphaned + `"}]}}}`
	}
	peek := s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: $NS}, stringData: {pw: overwritten}}`)
	work := s.Deliver("w", spec("secret", "kept-*"), peek, kept, dropped)
	intact := s.Guard(kept, dropped)

	work.Change(spec("secretz", "kept-*"), peek, kept).Await(workv1.WorkApplied, "False", "manifestConfigs[0]", `"secretz"`, "does not serve")
	intact()
	work.Change(spec("secret", "kep-*"), peek, kept, dropped).Await(workstatus.IneffectiveRules, "True/RuleHasNoEffect", "orphaningRules[0] matches no manifest")
	awaitWhy(s, "work/"+s.Cluster+"/"+work.Name, "orphaningRules[0]")
	work.Change(spec("secret", "kept-*"), peek, kept, dropped).Await(workstatus.IneffectiveRules, "")

	intact = s.Guard(kept)
	work.Withdraw()
	s.Absent(dropped)
	intact()
	fixture.Equal(t, "the Secret's revision", s.Live(secret).GetResourceVersion(), secret.GetResourceVersion())
}

func TestOrphaningDeletionOfAWorkKeepsItsObjects(t *testing.T) {
	s := shared(t)
	object := s.ConfigMap("c", "1")
	work := s.Deliver("w", "", object)
	intact := s.Guard(object)
	fixture.Check(t, s.Works().Delete(t.Context(), work.Name, metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationOrphan)}))
	work.AwaitGone()
	intact()
	fixture.Equal(t, "the marks that are left", marksOn(s.Live(object)), 0)
}

// A server-side apply creates an object, and a second request says who did. The agent's watch may not have shown the object yet.
func TestCreatorIsKnownAfterAnInterruptedFirstWrite(t *testing.T) {
	s := shared(t)
	binding := s.Create(s.Object(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: $NS},
  spec: {policyName: $NS, validationActions: [Deny]}}`))
	s.Deliver("policy", "", s.Object(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: $NS}, spec: {
  matchConstraints: {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}, objectSelector: {matchLabels: {wheelwright.io/origin: created}},
    resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE]}]},
  validations: [{expression: "false", message: not now}]}}`))
	probe := s.ConfigMap("probe", "1")
	probe.SetLabels(map[string]string{"wheelwright.io/origin": "created"})
	sandbox.Eventually(t, func() error {
		_, err := fixture.Resource(s.Spoke, probe).Create(t.Context(), probe, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return fixture.Mentions(fmt.Sprint(err), "not now")
	})

	engine := fixture.Must(apply.NewClient(s.Spoke.Config))(t)
	owner := apply.OwnerOfModule(&metav1.ObjectMeta{Name: s.Namespace, UID: "module-uid"})
	ref := apply.Ref{ID: apply.ID{Resource: "configmaps", Namespace: s.Namespace, Name: "settings"}, Version: "v1"}
	applyUnwatched := func(value string, recorded apply.Entry) (apply.Result, error) {
		strategy := workv1.UpdateStrategy{
			Type:            workv1.UpdateStrategyTypeServerSideApply,
			ServerSideApply: &workv1.ServerSideApplyConfig{Force: true, FieldManager: owner.FieldManager()},
		}
		desired := &apply.Desired{Ref: ref, Manifest: s.ConfigMap(ref.Name, value), Strategy: strategy, Owner: owner, Owned: true, Recorded: recorded}
		return engine.Apply(t.Context(), desired, false)
	}

	interrupted, err := applyUnwatched("1", apply.Entry{})
	fixture.Fails(t, err, "not now")
	born := interrupted.Live.GetCreationTimestamp().Time
	sandbox.Eventually(t, func() error {
		return fixture.Same("whether the second of its creation is over", time.Since(born) > time.Second, true)
	})

	// The module's next version changes it, and is interrupted too.
	listed := apply.Entry{Ref: ref}
	_, err = applyUnwatched("2", listed)
	fixture.Fails(t, err, "not now")

	s.Delete(binding)
	sandbox.Eventually(t, func() error {
		_, err := applyUnwatched("2", listed)
		return err
	})
	fixture.Equal(t, "the origin", s.Live(interrupted.Live).GetLabels()["wheelwright.io/origin"], "created")
}
