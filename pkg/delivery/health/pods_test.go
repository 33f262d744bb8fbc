package health

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

func TestTroubleOfPod(t *testing.T) {
	const crash = `lastState: {terminated: {exitCode: 137, reason: OOMKilled, message: hunter2}}`
	for status, want := range map[string]string{
		`conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: no memory}]`:      "(Unschedulable): no memory.",
		`initContainerStatuses: [{image: a, state: {waiting: {reason: ErrImagePull, message: not found}}}]`:   "image a (ErrImagePull): not found.",
		`containerStatuses: [{restartCount: 2, state: {waiting: {reason: CrashLoopBackOff}}, ` + crash + `}]`: "137 (OOMKilled).",
		`containerStatuses: [{restartCount: 2, state: {running: {}}, ` + crash + `}]`:                         "keeps crashing",
		`containerStatuses: [{state: {waiting: {reason: CreateContainerConfigError, message: in web-1}}}]`:    "in POD.",
		`containerStatuses: [{ready: true, restartCount: 2, ` + crash + `}]`:                                  "",
		`containerStatuses: [{state: {waiting: {reason: ContainerCreating}}}]`:                                "",
	} {
		var pod corev1.Pod
		if err := yaml.UnmarshalStrict([]byte("{metadata: {name: web-1}, status: {"+status+"}}"), &pod); err != nil {
			t.Fatal(err)
		}
		got := TroubleOfPod(&pod)
		if !strings.Contains(got, want) || (got == "") != (want == "") || strings.Contains(got, "hunter2") {
			t.Errorf("%s: got %q, want %q", status, got, want)
		}
	}
}
