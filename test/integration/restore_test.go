package integration

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// makeRecordLater has the cluster remember a generation far ahead, so that the work's next ones look like those of a
// restored hub. The chaos suite restores real snapshots.
func makeRecordLater(w fixture.Work) {
	w.T.Helper()
	later := fmt.Sprintf(`{"uid": %q, "generation": 1000, "manifests": "later"}`, w.Get().UID)
	fixture.Must(fixture.Merge(w.T, w.Spoke.Works.WorkV1().AppliedManifestWorks().Patch, w.Records()[0].Name, fmt.Sprintf(`{metadata: {annotations: {%s: %q}}}`, workstatus.LatestOrderAnnotation, later)))(w.T)
	w.Await(workstatus.Rewound, "True/HubRestored", "annotate --overwrite manifestwork "+w.Name)
}

func acceptRestore(w fixture.Work) {
	w.T.Helper()
	fixture.Must(fixture.Merge(w.T, w.Works().Patch, w.Name, fmt.Sprintf(`{metadata: {annotations: {%s: "%d"}}}`, wheelwright.AcceptRestoreAnnotation, time.Now().Unix())))(w.T)
	w.Await(workstatus.Rewound, "")
}

func TestRestoredHubDeletesNothing(t *testing.T) {
	t.Parallel()
	s := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	old, added := s.ConfigMap("old", "1"), s.ConfigMap("added", "1")
	work := s.Deliver("w", "", s.ConfigMap("old", "2"), added)
	intact := s.Guard(old, added)

	t.Log("An older work is applied, and prunes only once it is accepted")
	makeRecordLater(work)
	work.Change("", old).Await(workv1.WorkApplied, "True")
	s.AwaitField(old, "data.value", "1")
	intact()
	awaitStatus(t, s.Hub, s.Cluster, "rewound")
	acceptRestore(work)
	s.AwaitAbsent(added)

	t.Log("An older work of a feature is not even applied")
	fixture.Must(fixture.Merge(t, work.Works().Patch, work.Name, fmt.Sprintf("{metadata: {labels: {%s: test}, annotations: null}}", protocol.IssuerLabel)))(t)
	sandbox.Eventually(t, func() error {
		return fixture.Same("the record's label", work.Records()[0].Labels[protocol.IssuerLabel], "test")
	})
	makeRecordLater(work)
	held := work.Change("", s.ConfigMap("old", "0")).Await(workstatus.Rewound, "True", "keeps what it has")
	fixture.Check(t, fixture.HasCondition(held.Status.Conditions, workv1.WorkApplied, ""))
	fixture.Equal(t, "the value", fixture.Field(s.Live(old), "data.value"), "1")

	t.Log("Its deletion removes nothing, and a new work takes the objects over")
	intact = s.Guard(old)
	work.Withdraw()
	sandbox.Eventually(t, func() error {
		return fixture.Same("whether the eviction is pending", work.Records()[0].Status.EvictionStartTime != nil, true)
	})
	intact()
	acceptRestore(s.Submit("w", "", old))
	work.Await(workv1.WorkApplied, "True")
	intact()
}

func TestRewoundWorkStillOrphans(t *testing.T) {
	t.Parallel()
	s := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	old, added := s.ConfigMap("old", "1"), s.ConfigMap("added", "1")
	work := s.Deliver("w", "", old, added)
	intact := s.Guard(old, added)
	makeRecordLater(work)
	work.Change("deleteOption: {propagationPolicy: Orphan}", old).Withdraw()

	t.Log("The eviction finds nothing to delete")
	for _, record := range work.Records() {
		fixture.Check(t, s.Spoke.Works.WorkV1().AppliedManifestWorks().Delete(t.Context(), record.Name, metav1.DeleteOptions{}))
	}
	sandbox.Eventually(t, func() error { return fixture.Same("the number of records", len(work.Records()), 0) })
	intact()
	fixture.Equal(t, "the number of owners", len(s.Live(added).GetOwnerReferences()), 0)
}

func TestLeaderStartsAfreshOnARestoredCluster(t *testing.T) {
	spoke := fleet.Spokes[0]
	operator, leases := fleet.Process(spoke.Name+"-operator"), spoke.Kube.CoordinationV1().Leases("wheelwright-system")
	exits := operator.Exits()
	fixture.Must(fixture.Merge(t, leases.Patch, "wheelwright-spoke-operator", `{spec: {renewTime: "2020-01-01T00:00:00.000000Z"}}`))(t)
	sandbox.Eventually(t, func() error {
		return cmp.Or(fixture.Same("the exits", operator.Exits(), exits+1), fixture.Mentions(operator.Log(), "seems restored from a backup"))
	})
	awaitMetric(t, operator, "wheelwright_leader 1")
}
