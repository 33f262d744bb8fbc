package integration

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// passesAskedFor counts the delayed wake-ups of each queue whose syncs visit many clusters. The syncs themselves would hide a burst.
func passesAskedFor(t *testing.T, controller *sandbox.Process) map[string]int {
	counts := map[string]int{}
	sample := regexp.MustCompile(`workqueue_retries_total{name="(ClusterSet|Placement|ManifestWorkReplicaSet|ModuleReleaseMeta|ManagedClusterModule)"} (\d+)`)
	for _, match := range sample.FindAllStringSubmatch(fixture.Must(scrape(t, controller, "/metrics"))(t), -1) {
		counts[match[1]] = fixture.Must(strconv.Atoi(match[2]))(t)
	}
	fixture.Equal(t, "the number of such queues", len(counts), 5)
	return counts
}

// It runs alone, as it counts what the shared hub does, and restarts its controller.
func TestOneClustersFactsAndARestartCostNothing(t *testing.T) {
	s, controller := fixture.NewStage(fixture.NewScope(t, fleet.Hub, fleet.Hub)), fleet.Process("hub-controller")
	served, silent := s.AddClusters("served", 1)[0], s.AddClusters("silent", 1)[0]
	s.Cast(silent, "null")
	s.Place("p", "")
	set, work := s.Replicate("type: All", s.ConfigMap("c", "one")), s.WorkOn(served, s.Namespace+".web")
	work.Answer("one")
	// A rollout is also complete before it has a target, so its condition does not show that all has been written.
	done := wheelwright.RolloutCounts{Total: 1, Done: 1}
	awaitCounts(t, "replicaset/"+s.Namespace+"/web", wheelwright.RolloutComplete, done)
	s.Await(set, "PlacementRolledOut", "True")
	driver := supply.Driver{Scope: s.Scope, Name: s.Namespace}
	driver.Put("$NS: served", `selector: {}, devicePlugin: {container: {image: example.com/plugin}}`)
	s.WorkOn(served, driver.Name).Answer("plugin", "ready", "True")
	driver.Await("Ready", "True")
	defer s.Delete(s.Object(`{apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1, kind: ManagedClusterModule, metadata: {name: $NS}}`))
	module := supply.NewModule(s.Scope, supply.NewRegistry(t)).On(served)
	module.Publish("1.0.0", "", s.ConfigMap("m", "1"))
	module.Put("ModuleReleaseMeta", module.Name, "", "channels: [{channel: regular, version: 1.0.0}], rollout: {type: All}")
	module.List("")
	module.Work().Answer("1.0.0", "state", "Ready")
	awaitCounts(t, "module/"+module.Name, wheelwright.RolloutComplete, done)
	s.Await(module.ReleaseRef(), "RolledOut", "True")
	module.Await(ready, "1.0.0")

	t.Log("A cluster's facts, a label that nothing selects and a work's feedback start no pass over the fleet")
	const changes = 20
	before := passesAskedFor(t, controller)
	status := work.Get().Status
	for i := range changes {
		s.Patch(s.ClusterRef(served), fmt.Sprintf(`{status: {allocatable: {cpu: "%d"}}}`, i), "status")
		fixture.PatchCluster(t, s.Hub, served, fmt.Sprintf(`{metadata: {labels: {colour: c%d}}}`, i))
		status.ResourceStatus.Manifests[0].StatusFeedbacks.Values[0].Value.Integer = new(int64(i))
		changed := work.Get()
		changed.Status = status
		fixture.Must(work.Works().UpdateStatus(t.Context(), changed, metav1.UpdateOptions{}))(t)
	}
	// Once the hub has acted on a later change, it has seen those.
	s.SetAvailable(silent, metav1.ConditionFalse)
	for queue, count := range passesAskedFor(t, controller) {
		if added := count - before[queue]; added >= changes/2 {
			t.Errorf("%s was woken %d times", queue, added)
		}
	}

	t.Log("A restart writes nothing, and gives a heartbeat from before it a whole period")
	controller.Hold()
	defer controller.Resume()
	s.Patch(s.Object(`{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: %s, namespace: %s}}`, protocol.HeartbeatLease, served), `{spec: {renewTime: "2020-01-01T00:00:00.000000Z"}}`)
	fixture.PatchCluster(t, s.Hub, silent, `{spec: {leaseDurationSeconds: 1}}`)
	writes := func() sandbox.Requests {
		return fixture.Must(s.Hub.Requests(t.Context()))(t).For("managedclusters", "managedclustersets", "managedclustersetbindings", "clusterroles", "clusterrolebindings",
			"placements", "placementdecisions", "manifestworkreplicasets", "rollouts", "manifestworks", "kymas", "modulereleasemetas", "managedclustermodules",
		).Where(func(r sandbox.Request) bool {
			// The garbage collector may still be deleting what earlier tests' objects owned.
			isGarbage := r.Verb == "DELETE" && (r.Resource == "rollouts" || r.Resource == "placementdecisions")
			return r.Verb != "LIST" && r.Verb != "GET" && !isGarbage
		})
	}
	written := writes()
	controller.Resume()
	// The silent one shows that the controller has been at work for five seconds.
	fixture.UntilCluster(t, s.Hub, silent, func(cluster *clusterv1.ManagedCluster) error {
		return fixture.Same("its taint", cluster.Spec.Taints[0].Key, clusterv1.ManagedClusterTaintUnreachable)
	})
	fixture.Equal(t, "the writes, which are the silent cluster's", writes().Since(written).String(), "managedclusters PUT 200: 1\nmanagedclusters/status PUT 200: 1")
}
