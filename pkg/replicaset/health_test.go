package replicaset

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/conditionrule"
)

func TestWorkloadRules(t *testing.T) {
	const progressing, degraded, ready = "True False", "True True", "False False"
	for _, c := range []struct{ group, kind, object, want string }{
		{"apps", "Deployment", `spec: {}`, progressing},
		{"apps", "Deployment", `spec: {replicas: 0}, status: {observedGeneration: 2}`, ready},
		{"apps", "Deployment", `spec: {replicas: 1}, status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 1}`, ready},
		{"apps", "Deployment", `spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}`, progressing},
		{"apps", "Deployment", `spec: {replicas: 1}, status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, availableReplicas: 1}`, progressing},
		{"apps", "Deployment", `spec: {}, status: {observedGeneration: 2, conditions: [{type: Available}, {reason: ProgressDeadlineExceeded}]}`, degraded},
		{"apps", "Deployment", `spec: {}, status: {observedGeneration: 1, conditions: [{reason: ProgressDeadlineExceeded}]}`, progressing},
		{"apps", "StatefulSet", `spec: {replicas: 3}, status: {observedGeneration: 2, availableReplicas: 3, updatedReplicas: 1}`, progressing},
		{"apps", "StatefulSet", `spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}, status: {observedGeneration: 2, availableReplicas: 3, updatedReplicas: 1}`, ready},
		{"apps", "DaemonSet", `spec: {}, status: {observedGeneration: 2, desiredNumberScheduled: 2, numberAvailable: 2, updatedNumberScheduled: 1}`, progressing},
		{"apps", "DaemonSet", `spec: {updateStrategy: {type: OnDelete}}, status: {observedGeneration: 2, desiredNumberScheduled: 2, numberAvailable: 2}`, ready},
		{"batch", "Job", `status: {}`, progressing},
		{"batch", "Job", `status: {conditions: [{type: Complete, status: "True"}]}`, ready},
		{"batch", "Job", `status: {conditions: [{type: Failed, status: "True"}]}`, degraded},
		{"", "Pod", `status: {phase: Running, conditions: [{type: Ready, status: "True"}]}`, ready},
		{"", "Pod", `status: {phase: Failed}`, degraded},
	} {
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(`{kind: K, metadata: {generation: 2}, `+c.object+`}`), object); err != nil {
			t.Fatal(err)
		}
		got := conditionrule.Evaluate(t.Context(), object, workloads[schema.GroupKind{Group: c.group, Kind: c.kind}].rules())
		if fmt.Sprint(got[0].Status, " ", got[1].Status) != c.want || strings.Contains(got[0].Message+got[1].Message, "expression") {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestTemplatesOwnRulesStay(t *testing.T) {
	spec := &workv1.ManifestWorkSpec{}
	if err := yaml.UnmarshalStrict([]byte(`{workload: {manifests: [{apiVersion: apps/v1, kind: Deployment}, {apiVersion: apps/v1, kind: Deployment}, {apiVersion: v1, kind: ConfigMap}]},
  manifestConfigs: [{resourceIdentifier: {group: apps, resource: deployments, name: a}, conditionRules: [{condition: Degraded, message: mine}]}]}`), spec); err != nil {
		t.Fatal(err)
	}
	configs := withHealthRules(spec).ManifestConfigs
	if own := configs[0].ConditionRules; len(configs) != 2 || len(own) != 2 || own[0].Condition != workv1.WorkProgressing || own[1].Message != "mine" || len(spec.ManifestConfigs) != 1 {
		t.Errorf("got %+v", configs)
	}
}
