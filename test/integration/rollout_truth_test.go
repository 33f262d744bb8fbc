package integration

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const canaryFirst = `type: Progressive, progressive: {mandatoryDecisionGroups: [{groupName: canary}], maxConcurrency: 1}`

func TestCustomResourceHoldsItsRollout(t *testing.T) {
	spoke := shared(t)
	s := fixture.NewStage(spoke)
	crd, widget := widgets(spoke)
	subject := "replicaset/" + s.Namespace + "/web"
	s.Place("p", "")
	set := s.Replicate(canaryFirst, crd, widget)
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "status", subject)), "has no target")

	t.Log("A canary that can prove nothing is said to")
	s.Cast(spoke.Cluster, "canary")
	other := s.WorkOn(s.AddClusters("rest", 1)[0], s.Namespace+".web")
	other.Answer("Widget")
	s.Await(set, rolledOut, "True", "Nothing in the change has a health")
	fixture.Check(t, fixture.Mentions(mustOperator(t, s.Hub, "rollout", "status", subject), "Nothing in the change has a health"))

	t.Log("One that is not Ready holds the change, and the other cluster is behind")
	spoke.Patch(widget, `{status: {conditions: [{type: Ready, status: "False", message: no leader}]}}`)
	fixture.Check(t, unstructured.SetNestedField(widget.Object, int64(2), "spec", "size"))
	untouched := fixture.Untouched(other)
	s.Replicate(canaryFirst, crd, widget)
	spoke.AwaitField(widget, "spec.size", "2")
	awaitWhy(s.Scope, subject, "Widget "+s.Namespace+"/one", "no leader")
	awaitStatus(t, s.Hub, other.Cluster, "0/1", "behind", "does not have revision")
	awaitWhy(s.Scope, "cluster/"+other.Cluster, ".web: Behind.")
	untouched()

	t.Log("A canary that is passed over is named, and so is an empty group")
	spoke.Patch(widget, `{status: {conditions: [{type: Ready, status: "True"}]}}`)
	s.Cast(spoke.Cluster, "rest")
	s.Await(set, rolledOut, "False", "The mandatory group canary is empty")
	away := s.AddClusters("canary", 1)[0]
	s.WorkOn(away, other.Name).Answer("Widget")
	s.SetAvailable(away, metav1.ConditionUnknown)
	s.Replicate(canaryFirst, crd, widget, spoke.ConfigMap("more", "1"))
	s.Await(set, rolledOut, "False", "passed over", away)
}

func TestSchemaLeavesTheDeadlineToTheHub(t *testing.T) {
	s := hubStage(t)
	bare := s.ReplicaSet("", s.ConfigMap("c", "1"))
	fixture.Check(t, unstructured.SetNestedSlice(bare.Object, []any{map[string]any{"name": "p"}}, "spec", "placementRefs"))
	for _, set := range []fixture.Object{bare, s.ReplicaSet(canaryFirst, s.ConfigMap("c", "1"))} {
		stored := fixture.Field(fixture.Must(s.Apply(set))(t), "spec.placementRefs")
		fixture.Equal(t, "whether "+stored+" has a deadline", strings.Contains(stored, "progressDeadline"), false)
	}
}

func TestInvalidTemplateReachesNoCluster(t *testing.T) {
	s := hubStage(t)
	set, works := replicated(s, 2)
	untouched := fixture.Untouched(works...)
	good := s.ConfigMap("c", "two")
	for says, objects := range map[string][]fixture.Object{
		"the limit is 512000":      {good, s.ConfigMap("huge", strings.Repeat("x", 501<<10))},
		"is already manifest 0":    {good, good},
		"set it to keep or delete": {withDeletion(good, "Keep")},
	} {
		s.Replicate("", objects...)
		s.Await(set, rolledOut, "False/Invalid", says)
	}
	s.Replicate("type: All", s.ConfigMap("c", "one"))
	s.Patch(set, `{spec: {manifestWorkTemplate: {manifestConfigs: [{resourceIdentifier: {resource: configmaps, namespace: "*", name: "*"},
  conditionRules: [{type: CEL, condition: Ready, celExpressions: ["object.("]}]}]}}}`)
	s.Await(set, rolledOut, "False/Invalid", "correct the expression")
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "status", "replicaset/"+s.Namespace+"/web")), "Invalid")
	untouched()
}

func TestRolloutDoesNotShowItsTemplate(t *testing.T) {
	s := hubStage(t)
	set, works := replicated(s, 1)
	rollouts := s.Hub.Cores.WheelwrightV1alpha1().Rollouts(s.Namespace)
	stored := func() *wheelwright.Rollout {
		return &fixture.Must(rollouts.List(t.Context(), metav1.ListOptions{}))(t).Items[0]
	}
	checkSealed := func() error {
		good := stored().Status.Good[0]
		_, err := gzip.NewReader(bytes.NewReader(good.Sealed))
		return fixture.Same("whether the content is sealed", len(good.Content) == 0 && errors.Is(err, gzip.ErrHeader), true)
	}
	fixture.Check(t, checkSealed())

	t.Log("What an earlier release has stored in the clear is sealed, and can still be returned to")
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	fixture.Check(t, json.NewEncoder(zipper).Encode(s.Live(set).Object["spec"].(map[string]any)["manifestWorkTemplate"]))
	fixture.Check(t, zipper.Close())
	sandbox.Eventually(t, func() error {
		earlier := stored()
		earlier.Status.Good[0].Content, earlier.Status.Good[0].Sealed = packed.Bytes(), nil
		return second(rollouts.UpdateStatus(t.Context(), earlier, metav1.UpdateOptions{}))
	})
	sandbox.Eventually(t, checkSealed)
	s.Replicate("", s.ConfigMap("c", "two"))
	works[0].AwaitSent("two")
	mustOperator(t, s.Hub, "rollout", "undo", "replicaset/"+s.Namespace+"/web")
	works[0].AwaitSent("one")
}

func TestSetsAuthorNeedsTheRightToItsExecutor(t *testing.T) {
	s := hubStage(t)
	const writeSets = `{apiGroups: [work.open-cluster-management.io], resources: [manifestworkreplicasets], verbs: [create]}`
	plain := userWith(t, "["+writeSets+"]")
	trusted := userWith(t, "["+writeSets+`, {apiGroups: [work.open-cluster-management.io], resources: [manifestworks], verbs: [execute-as],
  resourceNames: ["system:serviceaccount:shop:deployer"]}]`)
	set := s.ReplicaSet("", s.ConfigMap("c", "1"))
	try := func(user *sandbox.Cluster) error {
		return second(fixture.Resource(user, set).Create(t.Context(), set, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}))
	}
	fixture.Check(t, try(plain))

	subject := map[string]any{"type": "ServiceAccount", "serviceAccount": map[string]any{"namespace": "shop", "name": "deployer"}}
	fixture.Check(t, unstructured.SetNestedMap(set.Object, subject, "spec", "manifestWorkTemplate", "executor", "subject"))
	fixture.Check(t, try(trusted))
	fixture.Fails(t, try(plain), "needs the verb execute-as")
}

func TestModuleSaysThatItsPodsKeepTheOldTemplate(t *testing.T) {
	m := sharedModule(t)
	s := fixture.NewStage(m.Scope)
	database := func(image string) fixture.Object {
		return m.Object(`{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: $NS}, spec: {updateStrategy: {type: OnDelete},
  selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: [{name: c, image: %q}]}}}}`, image)
	}
	m.Publish("1.0.0", "", database("db:1"))
	m.Release("1.0.0")
	s.Patch(m.ReleaseRef(), `{spec: {rollout: {type: Progressive}}}`)
	m.List("")
	m.Await(processing, "1.0.0", "StatefulSet")
	m.Patch(database(""), `{status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}}`, "status")
	m.Await(ready, "1.0.0")
	s.Await(m.ReleaseRef(), subjectRolledOut, "True")

	t.Log("A cluster that waits for its turn is behind")
	mustOperator(t, m.Hub, "rollout", "pause", "module/"+m.Name)
	m.Publish("2.0.0", "", database("db:2"))
	m.Release("2.0.0")
	fixture.Equal(t, "the awaited version", m.Await(ready, "1.0.0", "2.0.0").AwaitedVersion, "2.0.0")
	awaitStatus(t, m.Hub, m.Cluster, "behind", "the catalogue's 2.0.0")

	mustOperator(t, m.Hub, "rollout", "resume", "module/"+m.Name)
	m.AwaitField(database(""), "metadata.generation", "2")
	m.Patch(database(""), `{status: {observedGeneration: 2, updatedReplicas: 0}}`, "status")
	m.Await(ready, "2.0.0", "The pods keep the old template")
	s.Await(m.ReleaseRef(), subjectRolledOut, "True", "unproven on "+m.Cluster, "OnDelete")
}

// This is serial, as it stops the controller.
func TestRolloutStatusNeverAnswersForTheRevisionBefore(t *testing.T) {
	m := supply.NewModule(fixture.NewScope(t, fleet.Hub, fleet.Spokes[0]), supply.NewRegistry(t))
	s, subject := fixture.NewStage(m.Scope), "module/"+m.Name
	m.Publish("1.0.0", "", m.ConfigMap("c", "1"))
	m.Release("1.0.0")
	s.Patch(m.ReleaseRef(), `{spec: {rollout: {type: Progressive}}}`)
	m.List("")
	m.Await(ready, "1.0.0")
	s.Await(m.ReleaseRef(), subjectRolledOut, "True", "Nothing in the change has a health")
	mustOperator(t, m.Hub, "rollout", "status", subject)

	t.Log("Only the template changes, and a set is new")
	controller := fleet.Process("hub-controller")
	controller.Hold()
	t.Cleanup(controller.Resume)
	m.Publish("1.0.0", "manager: {group: '', version: v1, kind: ConfigMap, name: c, namespace: $NS}", m.ConfigMap("c", "1"))
	s.Replicate("", s.ConfigMap("other", "1"))
	fixture.Fails(t, second(operator(t, m.Hub, "rollout", "status", subject, "--timeout", "1s")), "the hub to take up the change")
	fixture.Check(t, fixture.Mentions(mustOperator(t, m.Hub, "rollout", "status", subject, "--watch=false"), "has not taken up"))
	fixture.Fails(t, second(operator(t, m.Hub, "rollout", "status", "replicaset/"+s.Namespace+"/web", "--timeout", "1s")), "the hub to begin the rollout")

	controller.Resume()
	mustOperator(t, m.Hub, "rollout", "status", subject)
	fixture.Check(t, m.Unlist())
	m.AwaitGone()
}
