package integration

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

func TestFeedbackFollowsTheObject(t *testing.T) {
	s := shared(t)
	web := s.Deployment("web", "example.com/web:1", 2)
	// Rules that come after the object find its content too.
	work := s.Deliver("w", "", web).Change(`{manifestConfigs: [{resourceIdentifier: {group: apps, resource: deployments, namespace: $NS, name: "w*"}, feedbackRules: [
  {type: WellKnownStatus},
  {type: JSONPaths, jsonPaths: [{name: image, path: ".spec.template.spec.containers[0].image"}, {name: selector, path: .spec.selector},
    {name: missing, path: .status.nothing}, {name: broken, path: ".spec[["}]}]}]}`, web)
	work.AwaitFeedback("image", "example.com/web:1")
	s.Patch(web, `{status: {replicas: 2, readyReplicas: 1}}`, "status")
	work.AwaitFeedback("ReadyReplicas", "1")

	status := work.Get()
	fixture.Equal(t, "the feedback", fixture.Feedback(status),
		map[string]string{"Replicas": "2", "ReadyReplicas": "1", "image": "example.com/web:1", "selector": `{"matchLabels":{"app":"web"}}`})
	fixture.Check(t, fixture.HasCondition(manifestConditions(status, 0), "StatusFeedbackSynced", "False/StatusFeedbackSyncFailed", `"broken"`))

	status = work.Change("", web).Await(workv1.WorkApplied, "True")
	fixture.Equal(t, "the feedback without rules", fixture.Feedback(status), map[string]string{})
}

func TestConditionRules(t *testing.T) {
	s := shared(t)
	web := s.Deployment("web", "example.com/web:1", 2)
	work := s.Deliver("w", `{manifestConfigs: [{resourceIdentifier: {group: apps, resource: deployments, namespace: $NS, name: web}, conditionRules: [
  {condition: Ready, type: CEL, celExpressions: ["object.?status.?readyReplicas.orValue(0) == object.spec.replicas"], messageExpression: "result ? 'all up' : 'starting'"},
  {condition: Broken, type: CEL, celExpressions: ["object.("]},
  {condition: Applied, type: CEL, celExpressions: ["false"]}]}]}`, web)
	status := work.Await("Ready", "False/ConditionRulesAggregated", "starting")
	fixture.Check(t, fixture.HasCondition(manifestConditions(status, 0), "Broken", "False/ConditionRuleExpressionError", "object.("))
	fixture.Check(t, fixture.HasCondition(manifestConditions(status, 0), "ConditionRulesValid", "False/ConditionRuleInvalid", "Applied"))
	s.Patch(web, `{status: {replicas: 2, readyReplicas: 2}}`, "status")
	work.Await("Ready", "True")
	work.Change("", web).Await("Ready", "")
}

func completingPod(s *fixture.Scope, deleteOption string) (spec string, pod fixture.Object) {
	s.AwaitField(s.Object(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: $NS}}`), "metadata.name", "default")
	return `{deleteOption: ` + deleteOption + `, manifestConfigs: [{resourceIdentifier: {resource: pods, namespace: $NS, name: once},
  conditionRules: [{condition: Complete, type: WellKnownConditions}]}]}`,
		s.Object(`{apiVersion: v1, kind: Pod, metadata: {name: once, namespace: $NS}, spec: {restartPolicy: Never, containers: [{name: main, image: example.com/once}]}}`)
}

func TestEditOfACompleteWorkIsDelivered(t *testing.T) {
	s := shared(t)
	spec, pod := completingPod(s, "null")
	settings := s.ConfigMap("settings", "2")
	work := s.Deliver("w", spec, pod, s.ConfigMap("settings", "1"))
	work.Await(workv1.WorkComplete, "False")

	s.Patch(pod, `{status: {phase: Succeeded}}`, "status")
	s.Delete(pod)
	work.Await(workv1.WorkComplete, "True")
	work.Change(spec, pod, settings).Await(workv1.WorkComplete, "True")
	fixture.Equal(t, "the sibling's value", fixture.Field(s.Live(settings), "data.value"), "2")
	s.Tamper(settings)
	s.Absent(pod)

	t.Log("Another content runs again")
	fixture.Check(t, unstructured.SetNestedField(pod.Object, int64(60), "spec", "activeDeadlineSeconds"))
	work.Change(spec, pod, settings).Await(workv1.WorkComplete, "False")
	s.AwaitField(pod, "status.phase", "Pending")

	work.Withdraw()
	s.Absent(settings)
}

func TestCompletedWorkIsDeletedAfterItsTTL(t *testing.T) {
	s := shared(t)
	spec, pod := completingPod(s, `{propagationPolicy: Foreground, ttlSecondsAfterFinished: 1}`)
	work := s.Deliver("w", spec, pod)
	s.Patch(pod, `{status: {phase: Failed}}`, "status")
	work.AwaitGone()
	s.Absent(pod)
}

func TestStatusOfManyManifestsFits(t *testing.T) {
	s := shared(t)
	var objects []fixture.Object
	for range 3000 {
		objects = append(objects, s.ConfigMap("same", "1"))
	}
	status := s.Submit("w", "", objects...).Await(workv1.WorkApplied, "False", "2999 of 3000", "The status has room for")
	fixture.Check(t, fixture.HasCondition(manifestConditions(status, 0), workv1.ManifestApplied, "False", "already manifest 0"))
	fixture.Work{Scope: s, Name: status.Name}.Withdraw()
}
