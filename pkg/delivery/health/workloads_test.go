package health

import "testing"

func TestAWorkloadSaysWhatItWaitsFor(t *testing.T) {
	for counts, want := range map[string]string{
		"1}, status: {replicas: 1, updatedReplicas: 1":                       "0 of 1 pod is available.",
		"3}, status: {replicas: 3, updatedReplicas: 3, availableReplicas: 1": "1 of 3 pods is available.",
		"3}, status: {replicas: 3, updatedReplicas: 2, availableReplicas: 1": "2 of 3 pods have the new template, and 1 is available.",
		"1}, status: {replicas: 2, updatedReplicas: 1, availableReplicas: 1": "1 pod still has the old template.",
	} {
		deployment := parse(t, "apps/v1 Deployment", "spec: {replicas: "+counts+", observedGeneration: 2}")
		if got := Of(deployment).Message; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
