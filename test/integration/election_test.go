package integration

import (
	"fmt"
	"testing"
	"time"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// The Leases last an hour, so none is taken by waiting it out.
func TestOnlyAnAbandonedLeaseIsTakenAtOnce(t *testing.T) {
	s := shared(t)
	const long = 2 * time.Hour
	for name, c := range map[string]struct {
		byHolder, byServer time.Duration
		isTaken            bool
	}{
		"abandoned":           {long, long, true},
		"holders-clock-late":  {long, 0, false},
		"servers-clock-ahead": {0, long, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := fixture.NewScope(t, s.Hub, s.Spoke)
			lease := s.Create(s.Object(`{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: leader, namespace: $NS},
  spec: {holderIdentity: other, leaseDurationSeconds: 3600, renewTime: %q}}`, time.Now().Add(-c.byHolder).UTC().Format("2006-01-02T15:04:05.000000Z")))
			s.Patch(lease, fmt.Sprintf(`{metadata: {managedFields: [{manager: other, operation: Update, apiVersion: coordination.k8s.io/v1, time: %q,
  fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:renewTime": {}}}}]}}`, time.Now().Add(-c.byServer).UTC().Format(time.RFC3339)))

			agent := fixture.Must(fleet.Run(s.Namespace, fixture.Must(fleet.OperatorPath())(t), "agent", "work", "--kubeconfig", s.Spoke.Kubeconfig,
				"--namespace", s.Namespace, "--lease-name=leader", "--listen=127.0.0.1:0", "--cluster-name=none", "--agent-id=none",
				"--applications=false", "--modules=false", "--kernel-modules=false"))(t)
			defer agent.Hold()
			outcome := map[bool]string{true: "Successfully acquired lease", false: "has not yet expired"}[c.isTaken]
			sandbox.Eventually(t, func() error { return fixture.Mentions(agent.Log(), outcome) })
			fixture.Equal(t, "whether the Lease is taken", fixture.Field(s.Live(lease), "spec.holderIdentity") != "other", c.isTaken)
		})
	}
}
