package heartbeat

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

// hub notes when renewals arrive.
type hub struct {
	downUntil time.Time
	arrivals  []time.Time
}

func (h *hub) Get(context.Context, string, metav1.GetOptions) (*coordinationv1.Lease, error) {
	return &coordinationv1.Lease{}, nil
}

func (h *hub) Update(_ context.Context, lease *coordinationv1.Lease, _ metav1.UpdateOptions) (*coordinationv1.Lease, error) {
	if time.Now().Before(h.downUntil) {
		return nil, errors.New("connection refused")
	}
	h.arrivals = append(h.arrivals, time.Now())
	return lease, nil
}

func TestAFleetIsSpread(t *testing.T) {
	const agents = 1000
	for name, c := range map[string]struct {
		seconds int32
		outage  time.Duration
		// woken is the time between the changes that wake each agent, and renewal is the one that is judged.
		woken            time.Duration
		renewal          int
		earliest, latest time.Duration
		mostInASecond    int
	}{
		"that starts together":           {60, 0, time.Hour, 1, 60 * time.Second, 75 * time.Second, agents / 8},
		"whose clusters change together": {60, 0, time.Second, 1, 60 * time.Second, 75 * time.Second, agents / 8},
		"after an outage":                {60, 10 * time.Minute, time.Hour, 0, 0, 30 * time.Second, agents / 8},
		"with short leases, in time":     {4, 10 * time.Minute, time.Hour, 0, 0, 6 * time.Second, agents / 3},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				cluster := &clusterv1.ManagedCluster{Spec: clusterv1.ManagedClusterSpec{LeaseDurationSeconds: c.seconds}}
				bySecond := make([]int, c.latest/time.Second+1)
				for range agents {
					h, sender := &hub{downUntil: time.Now().Add(c.outage)}, &Sender{}
					for len(h.arrivals) <= c.renewal {
						next, _ := sender.Step(t.Context(), h, cluster)
						time.Sleep(min(next, c.woken))
					}
					after := h.arrivals[c.renewal].Sub(h.downUntil)
					if after < c.earliest || after > c.latest {
						t.Fatalf("a renewal comes after %s, and not from %s to %s", after, c.earliest, c.latest)
					}
					bySecond[after/time.Second]++
				}
				if most := slices.Max(bySecond); most > c.mostInASecond {
					t.Errorf("%d of %d agents renew in one second", most, agents)
				}
			})
		})
	}
}
