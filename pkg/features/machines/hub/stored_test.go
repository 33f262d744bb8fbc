package hub

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestAStoredPlanIsNotWrittenAgain(t *testing.T) {
	const file = "formats/plan-rendered.yaml"
	secret := compat.Objects[corev1.Secret](t, file)[0]
	r := render(compat.Objects[wheelwright.MachinePlan](t, file)[0], func(string) *corev1.Secret {
		return &corev1.Secret{Data: map[string][]byte{"key": []byte("secret")}}
	})
	compat.Check(t, r.fault)
	compat.Same(t, "the plan", string(r.content.text), string(secret.Data[plan.Key]))
	compat.Same(t, "whether the Secret holds it", newPlanSecret(secret).holds(r.content), true)

	var plans [][]byte
	for _, secret := range compat.Objects[corev1.Secret](t, "formats/plan-*") {
		plans = append(plans, secret.Data[plan.Key])
	}
	compat.Whole[plan.Plan](t, plans...)
}

func TestStoredReportsAreUnderstood(t *testing.T) {
	secret := compat.Objects[corev1.Secret](t, "formats/plan-secret-applied.yaml")[0]
	applied := newPlanSecret(secret)
	compat.Same(t, "the result", applied.state, elemental.PlanApplied)
	compat.Same(t, "the writer", applied.writer(), "greet")
	compat.Same(t, "the failing probes", applied.unhealthy, []string{"down"})
	compat.Whole[map[string]plan.ProbeStatus](t, secret.Data[plan.ProbeStatusesKey])

	failed := newPlanSecret(compat.Objects[corev1.Secret](t, "formats/plan-secret-failed.yaml")[0])
	compat.Same(t, "the failure", failed.failure, "The plan has failed at instruction \"greet\": exit status 3. It is not tried again until it changes. Its output ends:\nbroken")
}
