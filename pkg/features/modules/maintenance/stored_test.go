package maintenance

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestAStoredPolicyGivesTheSameWindows(t *testing.T) {
	stored := compat.Objects[corev1.ConfigMap](t, "formats/maintenance-config.yaml")[0]
	compat.Same(t, "the name", ConfigMap, stored.Name)
	policy, err := Parse(stored.Data[Key])
	compat.Check(t, err)
	const saturday = "2027-01-02T20:00:00Z"
	for _, c := range []struct{ label, value, opens string }{
		{"global-account-id", "a", saturday}, {"broker-plan-name", "b", saturday}, {"region", "c", saturday}, {"platform-region", "d", saturday},
		{"region", "other", "2027-01-31T21:00:00Z"},
	} {
		opens, _ := policy.Next(map[string]string{"kyma-project.io/" + c.label: c.value}, time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC))
		compat.Same(t, "the window for "+c.label+"="+c.value, opens.UTC().Format(time.RFC3339), c.opens)
	}
}
