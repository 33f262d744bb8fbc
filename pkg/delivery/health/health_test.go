package health

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/conditionrule"
)

// objectCases have the generation 2. Says is a part of the message or the caveat, and is empty if there is neither.
var objectCases = []struct {
	kind, fields string
	want         Status
	says         string
}{
	{"apps/v1 Deployment", `spec: {}`, Progressing, "not seen"},
	{"apps/v1 Deployment", `spec: {replicas: 0}, status: {observedGeneration: 2}`, Healthy, "none to run"},
	{"apps/v1 Deployment", `spec: {replicas: 1}, status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 1}`, Healthy, ""},
	{"apps/v1 Deployment", `spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}`, Progressing, "not seen"},
	{"apps/v1 Deployment", `spec: {replicas: 1}, status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, availableReplicas: 1}`, Progressing, "old template"},
	{"apps/v1 Deployment", `spec: {}, status: {observedGeneration: 2, conditions: [{type: Progressing, reason: ProgressDeadlineExceeded}]}`, Failed, "deadline"},
	{"apps/v1 Deployment", `spec: {}, status: {observedGeneration: 1, conditions: [{type: Progressing, reason: ProgressDeadlineExceeded}]}`, Progressing, "not seen"},
	{"apps/v1 Deployment", `spec: {}, status: {observedGeneration: 2, conditions: [{type: ReplicaFailure, status: "True", message: no quota}]}`, Progressing, "no quota"},
	{"apps/v1 StatefulSet", `spec: {replicas: 3}, status: {observedGeneration: 2, availableReplicas: 3, updatedReplicas: 1}`, Progressing, "1 of 3"},
	{"apps/v1 StatefulSet", `spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}},
		status: {observedGeneration: 2, availableReplicas: 3, updatedReplicas: 1}`, Healthy, ""},
	{"apps/v1 StatefulSet", `spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 3}}}, status: {observedGeneration: 2, availableReplicas: 3}`, Healthy, "partition"},
	{"apps/v1 DaemonSet", `spec: {}, status: {observedGeneration: 2, desiredNumberScheduled: 2, numberAvailable: 2, updatedNumberScheduled: 1}`, Progressing, "1 of 2"},
	{"apps/v1 DaemonSet", `spec: {updateStrategy: {type: OnDelete}}, status: {observedGeneration: 2, desiredNumberScheduled: 2, numberAvailable: 2}`, Healthy, "OnDelete"},
	{"apps/v1 DaemonSet", `spec: {}, status: {observedGeneration: 2}`, Healthy, "none to run"},
	{"apps/v1 ReplicaSet", `spec: {replicas: 1}, status: {observedGeneration: 2}`, Progressing, "0 of 1"},
	{"batch/v1 Job", `status: {active: 1}`, Progressing, "not completed"},
	{"batch/v1 Job", `status: {conditions: [{type: Complete, status: "True"}]}`, Healthy, ""},
	{"batch/v1 Job", `status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}`, Failed, "BackoffLimitExceeded"},
	{"v1 Pod", `status: {phase: Running, conditions: [{type: Ready, status: "True"}]}`, Healthy, ""},
	{"v1 Pod", `status: {phase: Running, containerStatuses: [{name: c, state: {waiting: {reason: CrashLoopBackOff}}}]}`, Progressing, "c is in CrashLoopBackOff"},
	{"v1 Pod", `status: {phase: Failed}`, Failed, "failed"},
	{"v1 PersistentVolumeClaim", `status: {phase: Pending}`, None, ""},
	{"v1 PersistentVolumeClaim", `status: {phase: Lost}`, Failed, "lost"},
	{"v1 Service", `spec: {type: LoadBalancer}`, None, "no address"},
	{"v1 Node", `status: {conditions: [{type: Ready, status: "False"}]}`, None, ""},
	{"apiextensions.k8s.io/v1 CustomResourceDefinition", `status: {conditions: [{type: NamesAccepted, status: "False", message: in use}]}`, Failed, "in use"},
	{"apiregistration.k8s.io/v1 APIService", `status: {}`, Progressing, "not available"},
	{"example.com/v1 Db", `spec: {}`, None, ""},
	{"example.com/v1 Db", `status: {conditions: odd, observedGeneration: abc}`, None, ""},
	{"example.com/v1 Db", `status: {conditions: [{type: Ready, status: "True"}]}`, Healthy, ""},
	{"example.com/v1 Db", `status: {conditions: [{type: Ready, status: "False", message: no leader}]}`, Progressing, "no leader"},
	{"example.com/v1 Db", `status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}`, Progressing, "not seen"},
	{"example.com/v1 Db", `status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}`, Progressing, "not seen"},
	{"example.com/v1 Db", `status: {conditions: [{type: Ready, status: "True"}, {type: Reconciling, status: "True"}]}`, Progressing, "Reconciling"},
	{"example.com/v1 Db", `status: {conditions: [{type: Stalled, status: "True", message: bad spec}]}`, Failed, "bad spec"},
	{"example.com/v1 Db", `status: {conditions: [{type: Stalled, status: "True", observedGeneration: 1}]}`, Progressing, "not seen"},
}

func parse(t *testing.T, kind, fields string) *unstructured.Unstructured {
	t.Helper()
	apiVersion, name, _ := strings.Cut(kind, " ")
	object := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(`{apiVersion: `+apiVersion+`, kind: `+name+`, metadata: {generation: 2}, `+fields+`}`), object); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestHealthOfObjects(t *testing.T) {
	for _, c := range objectCases {
		got := Of(parse(t, c.kind, c.fields))
		if words := got.Message + got.Caveat; got.Status != c.want || !strings.Contains(words, c.says) || c.says == "" && words != "" {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestFallbackRulesAgree(t *testing.T) {
	compared := 0
	for _, c := range objectCases {
		object := parse(t, c.kind, c.fields)
		_, rules := FallbackRules(object.GroupVersionKind().GroupKind())
		if len(rules) == 0 {
			continue
		}
		compared++
		ruled := conditionrule.Evaluate(t.Context(), object, rules)
		isProgressing, isDegraded := ruled[0].Status == metav1.ConditionTrue, ruled[1].Status == metav1.ConditionTrue
		if isProgressing != (c.want != Healthy) || isDegraded != (c.want == Failed) {
			t.Errorf("%+v: the rules give %+v", c, ruled)
		}
	}
	if compared == 0 {
		t.Error("no kind has rules")
	}
}

func TestStateOfWorks(t *testing.T) {
	// A condition that ends in "!" is about the spec before.
	for conditions, want := range map[string]WorkState{
		"":                              WorkPending,
		"Applied=True! Available=True!": WorkPending,
		"Applied=False Available=True":  WorkFailed,
		"Applied=True Available=True":   WorkReady,
		"Applied=True Available=True!":  WorkUnavailable,
		"Rewound=True":                  WorkRewound,
		"Applied=True! Available=True! Rewound=True!":                WorkPending,
		"Applied=True Available=True Rewound=True Degraded=True":     WorkDegraded,
		"Applied=True Complete=True":                                 WorkComplete,
		"Applied=True Available=True ConditionRulesValid=False":      WorkFailed,
		"Applied=True Available=True Progressing=Unknown":            WorkProgressing,
		"Applied=True Available=True Complete=True Progressing=True": WorkProgressing,
		"Applied=True Available=True Complete=True Degraded=True":    WorkDegraded,
	} {
		work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Generation: 2}}
		for text := range strings.FieldsSeq(conditions) {
			c := metav1.Condition{ObservedGeneration: 2}
			if strings.HasSuffix(text, "!") {
				c.ObservedGeneration = 1
			}
			conditionType, status, _ := strings.Cut(strings.TrimSuffix(text, "!"), "=")
			c.Type, c.Status = conditionType, metav1.ConditionStatus(status)
			work.Status.Conditions = append(work.Status.Conditions, c)
		}
		if got, _ := OfWork(work); got != want {
			t.Errorf("a work with %q is %s, want %s", conditions, got, want)
		}
	}
}
