package chaos

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	nucleus "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// members is the feature of membership: the spokes with their labels and a claim, and one cluster after another that has no agent.
type members struct {
	*fleet
	// without has the uses that a spoke is left out of, and leaving those of them that are not yet settled.
	without, leaving map[use]bool
	passerby         int
	claim, claimed   int
}

// use is a spoke's part in a feature.
type use struct{ spoke, feature string }

func newMembers(f *fleet) *members {
	return &members{fleet: f, without: map[use]bool{}, leaving: map[use]bool{}}
}

func (m *members) has(spoke, feature string) bool { return !m.without[use{spoke, feature}] }

// toggle takes a spoke out of a feature, or back in. Most of the time it is in, where it has something to lose.
func (m *members) toggle(feature string) {
	switch u := (use{fixture.Pick(m.changes, m.Spokes...).Name, feature}); {
	case m.without[u] && !m.leaving[u]:
		m.without[u] = false
	case m.changes.IntN(3) == 0:
		m.without[u], m.leaving[u] = true, true
	}
}

func (m *members) settled() { clear(m.leaving) }

func (m *members) change() {
	if m.claim++; m.changes.IntN(4) == 0 {
		m.passerby++
	}
}

func (m *members) advance() { m.claim++ }

func (m *members) passerbyName() string { return fmt.Sprint("passerby-", m.passerby) }

func (m *members) declare() []fixture.Object {
	const cluster = `{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, metadata: {name: %s, labels: {%s}}, spec: {hubAcceptsClient: true, leaseDurationSeconds: 3}}`
	objects := []fixture.Object{m.namespace(), m.site.Object(cluster, m.passerbyName(), "")}
	for _, spoke := range m.Spokes {
		labels := fmt.Sprintf(`%s: "%t", %s: "%t", %s: "%t"`,
			placed, m.has(spoke.Name, placed), driven, m.has(spoke.Name, driven), applicationName, m.has(spoke.Name, applicationName))
		objects = append(objects, m.site.Object(cluster, spoke.Name, labels))
	}
	return objects
}

func (m *members) wants(string) wishes { return nil }

func (m *members) act(ctx context.Context) error {
	if m.claimed == m.claim {
		return nil
	}
	claim := m.site.Object(`{apiVersion: cluster.open-cluster-management.io/v1alpha1, kind: ClusterClaim, metadata: {name: chaos}, spec: {value: "%d"}}`, m.claim)
	for _, spoke := range m.Spokes {
		if _, err := fixture.Resource(spoke, claim).Apply(ctx, claim.GetName(), claim, metav1.ApplyOptions{FieldManager: "test"}); err != nil {
			return err
		}
	}
	m.claimed = m.claim
	return nil
}

func (m *members) converged(ctx context.Context) error {
	hub, err := m.Hub.Cores.NucleusV1().HubCores().Get(ctx, "hub", metav1.GetOptions{})
	if err != nil {
		return err
	}
	failure := fixture.HasCondition(hub.Status.Conditions, nucleus.ConditionApplied, "True")
	for _, spoke := range m.Spokes {
		cluster, clusterErr := m.Hub.Clusters.ClusterV1().ManagedClusters().Get(ctx, spoke.Name, metav1.GetOptions{})
		core, coreErr := spoke.Cores.NucleusV1().SpokeCores().Get(ctx, "spoke", metav1.GetOptions{})
		if err := cmp.Or(clusterErr, coreErr); err != nil {
			return err
		}
		if err := cmp.Or(
			fixture.HasCondition(core.Status.Conditions, nucleus.ConditionApplied, "True"),
			fixture.HasCondition(core.Status.Conditions, nucleus.ConditionHubConnectionDegraded, "False"),
			fixture.HasCondition(cluster.Status.Conditions, clusterv1.ManagedClusterConditionAvailable, "True"),
			fixture.Same("the number of taints", len(cluster.Spec.Taints), 0),
			fixture.Mentions(fmt.Sprint(cluster.Status.ClusterClaims), "{chaos "+strconv.Itoa(m.claim)+"}"),
		); err != nil {
			return fmt.Errorf("%s: %w", spoke.Name, err)
		}
	}
	return failure
}

// count is the number of spokes in a feature.
func (m *members) count(feature string) (spokes int) {
	for _, spoke := range m.Spokes {
		if m.has(spoke.Name, feature) {
			spokes++
		}
	}
	return spokes
}

// confirmWithdrawals lets each held withdrawal go that is meant. What fails is tried again with the next check.
func (f *fleet) confirmWithdrawals(ctx context.Context) {
	withdrawals, err := f.Hub.Cores.WheelwrightV1alpha1().Withdrawals("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return
	}
	features := map[string]string{"chaos": placed, moduleName: moduleName, driverName: driven, applicationName: applicationName}
	for _, w := range withdrawals.Items {
		isWanted := func(spoke string) bool { return f.members.has(spoke, features[w.Spec.Subject.Name]) }
		if len(w.Status.Held) > 0 && !slices.ContainsFunc(w.Status.Held, isWanted) {
			patch := fmt.Appendf(nil, `{"spec": {"confirm": %q}}`, w.Status.ID)
			_, _ = f.Hub.Cores.WheelwrightV1alpha1().Withdrawals(w.Namespace).Patch(ctx, w.Name, types.MergePatchType, patch, metav1.PatchOptions{})
		}
	}
}
