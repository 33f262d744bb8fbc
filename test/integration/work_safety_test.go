package integration

import (
	"cmp"
	"regexp"
	"testing"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func TestNothingIsDeletedWhileTheHubIsAway(t *testing.T) {
	s := ownSpoke(t)
	kept, doomed := s.ConfigMap("kept", "1"), s.ConfigMap("doomed", "1")
	keeper, deleted := s.Deliver("kept", "", kept), s.Deliver("doomed", "", doomed)
	intact := s.Guard(kept, doomed)
	agent := fleet.Process(s.Cluster + "-work")

	s.Spoke.HubLink.Cut()
	fixture.AwaitSpokeCore(t, s.Spoke, nucleusv1.ConditionHubConnectionDegraded, "True/HubUnreachable", "connection refused")
	awaitMetric(t, agent, "wheelwright_work_hub_reachable 0")
	deleted.StartDeletion()
	s.Tamper(kept)
	s.Tamper(doomed)

	// A new process has an empty cache, and must not take it for the hub's word.
	agent.Kill()
	thirdFailure := regexp.MustCompile(`(?m)^rest_client_requests_total\{code="<error>".*"GET"\} ([3-9]|\d\d+)$`)
	sandbox.Eventually(t, func() error {
		metrics, err := scrape(t, agent, "/metrics")
		return cmp.Or(err, fixture.Same("whether three lists have failed", thirdFailure.MatchString(metrics), true))
	})
	intact()
	fixture.Equal(t, "the eviction's start", keeper.Records()[0].Status.EvictionStartTime, nil)

	intact = s.Guard(kept)
	s.Spoke.HubLink.Restore()
	deleted.AwaitGone()
	s.Absent(doomed)
	intact()
	fixture.AwaitSpokeCore(t, s.Spoke, nucleusv1.ConditionHubConnectionDegraded, "False/HubConnectionFunctional")
}

func TestDeadClusterIsExplainedAndReleased(t *testing.T) {
	s := ownSpoke(t)
	abandoned, replaced, kept := s.ConfigMap("abandoned", "1"), s.ConfigMap("replaced", "1"), s.ConfigMap("kept", "1")
	work, keeper := s.Deliver("w", "", abandoned, replaced), s.Deliver("kept", "", kept)
	fixture.Fails(t, second(operator(t, s.Hub, "release", s.Cluster)), "is Available", "--force")

	agents := []*sandbox.Process{fleet.Process(s.Cluster + "-registration"), fleet.Process(s.Cluster + "-work")}
	for _, agent := range agents {
		agent.Hold()
	}
	fixture.PatchCluster(t, s.Hub, s.Cluster, `{spec: {leaseDurationSeconds: 1}}`)
	fixture.AwaitCluster(t, s.Hub, s.Cluster, clusterv1.ManagedClusterConditionAvailable, "Unknown/ManagedClusterLeaseUpdateStopped")
	fixture.UntilCluster(t, s.Hub, s.Cluster, hasTaints(clusterv1.ManagedClusterTaintUnreachable))

	work.StartDeletion()
	work.Await("DeletionStalled", "True/ClusterUnavailable", "operator release "+s.Cluster+" "+work.Name)
	fixture.Fails(t, second(operator(t, s.Hub, "release", s.Cluster, keeper.Name)), "is not being deleted")
	fixture.Check(t, fixture.Mentions(mustOperator(t, s.Hub, "release", s.Cluster), "Released 1 work"))
	work.AwaitGone()

	// Someone on the cluster puts an object of their own under a recorded name.
	s.Delete(replaced)
	s.Create(replaced)
	intact := s.Guard(kept, replaced)
	for _, agent := range agents {
		agent.Resume()
	}
	fixture.UntilCluster(t, s.Hub, s.Cluster, hasTaints())
	fixture.AwaitCluster(t, s.Hub, s.Cluster, wheelwright.ConditionUnknownWorks, "True/NotOnHub", work.Name)
	s.Guard(abandoned)()
	awaitStatus(t, s.Hub, s.Cluster, "unknown works", "operator evict "+s.Cluster)
	awaitWhy(s, "cluster/"+s.Cluster, work.Name, "operator evict "+s.Cluster)
	fixture.Fails(t, second(operator(t, s.Hub, "evict", s.Cluster, keeper.Name)), "does not report", work.Name)
	mustOperator(t, s.Hub, "evict", s.Cluster, "--wait")
	s.Absent(abandoned)
	fixture.Fails(t, second(operator(t, s.Hub, "evict", s.Cluster)), "reports no work")
	sandbox.Eventually(t, func() error { return fixture.Same("the number of records", len(work.Records()), 0) })
	intact()
}

func TestChangingHubsKeepsWhatTheNewHubLacks(t *testing.T) {
	s := ownSpoke(t)
	wanted, stale := s.ConfigMap("wanted", "1"), s.ConfigMap("stale", "1")
	old := s.Deliver("w", "", wanted, stale)
	forgotten := s.ConfigMap("forgotten", "1")
	other := s.Deliver("other", "", forgotten)
	intact := s.Guard(wanted, stale, forgotten)

	next := ownSandbox(t, 0)
	fixture.Check(t, next.Init(t.Context(), "--auto-approve"))
	invitation := fixture.Must(next.Invite(t.Context()))(t)
	join := []string{"join", "--hub", invitation.Server, "--token", invitation.Token, "--ca-hash", string(invitation.CAHash)}
	fixture.Fails(t, second(operator(t, s.Spoke, join...)), "--switch-hub")
	mustOperator(t, s.Spoke, append(join, "--switch-hub")...)
	sandbox.Eventually(t, func() error {
		return fixture.Same("whether the eviction has started", old.Records()[0].Status.EvictionStartTime != nil, true)
	})
	awaitMetric(t, fleet.Process(s.Cluster+"-work"), "wheelwright_work_pending_evictions 2")

	s.Hub = next.Hub
	work := s.Deliver("w", "", wanted)
	intact()
	mustOperator(t, s.Spoke, append(join, "--eviction-grace-period=1s")...)
	fixture.AwaitSpokeCore(t, s.Spoke, "UnsupportedFields", "True", "evictionGracePeriod")
	fixture.AwaitCluster(t, s.Hub, s.Cluster, wheelwright.ConditionUnknownWorks, "True", "2 works")
	mustOperator(t, s.Hub, "evict", s.Cluster, other.Name, "--keep", "--wait")
	intact()
	fixture.Equal(t, "the marks that are left", marksOn(s.Live(forgotten)), 0)

	intact = s.Guard(wanted, forgotten)
	mustOperator(t, s.Hub, "evict", s.Cluster, "--wait")
	s.Absent(stale)
	sandbox.Eventually(t, func() error { return fixture.Same("the number of records", len(work.Records()), 1) })
	s.Tamper(wanted)
	intact()

	t.Log("What the first hub's work has created is this hub's to delete")
	work.Withdraw()
	s.Absent(wanted)
}
