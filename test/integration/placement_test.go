package integration

import (
	"encoding/json"
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const satisfied, misconfigured = clusterv1beta1.PlacementConditionSatisfied, clusterv1beta1.PlacementConditionMisconfigured

func hubStage(t *testing.T) fixture.Stage {
	t.Parallel()
	return fixture.NewStage(fixture.NewScope(t, fleet.Hub, fleet.Hub))
}

func awaitPlaced(s fixture.Stage, want ...string) {
	s.T.Helper()
	sandbox.Eventually(s.T, func() error {
		var got []string
		for _, page := range fixture.Must(s.Hub.Clusters.ClusterV1beta1().PlacementDecisions(s.Namespace).List(s.T.Context(), metav1.ListOptions{}))(s.T).Items {
			for _, decision := range page.Status.Decisions {
				got = append(got, decision.ClusterName)
			}
		}
		return fixture.Same("the decisions", got, want)
	})
}

func TestPlacementDecidesAndStays(t *testing.T) {
	s := hubStage(t)
	rest := s.AddClusters("rest", 2)
	p := s.Place("p", `numberOfClusters: 3, spreadPolicy: {spreadConstraints: [{topologyKey: zone, topologyKeyType: Label}]}`)
	s.Await(p, satisfied, "False/NotAllDecisionsScheduled", "2 of the 3")
	s.Await(p, "UnsupportedFields", "True", "spreadPolicy")
	s.Await(s.Place("p", `numberOfClusters: 1`), satisfied, "True/AllDecisionsScheduled")
	awaitPlaced(s, rest[0])

	t.Log("Neither a new cluster nor a short silence moves it, and a toleration's end does")
	canary := s.AddClusters("canary", 1)[0]
	s.SetAvailable(rest[0], metav1.ConditionUnknown)
	s.Await(s.Place("p", `numberOfClusters: 1, sortBy: ClusterName, clusterSets: [global]`), satisfied, "True")
	awaitPlaced(s, rest[0])
	s.Place("p", `numberOfClusters: 1, tolerations: [{key: cluster.open-cluster-management.io/unreachable, operator: Exists, tolerationSeconds: 3}]`)
	awaitPlaced(s, canary)
	s.Await(s.Place("p", ""), satisfied, "True", "2 clusters")
	s.AwaitField(p, "status.decisionGroups", "[map[clusterCount:1 decisionGroupIndex:0 decisionGroupName:canary decisions:[p-decision-1]] map[clusterCount:1 decisionGroupIndex:1 decisionGroupName: decisions:[p-decision-2]]]")

	t.Log("A broken expression leaves the decisions")
	s.Patch(p, `{spec: {predicates: [{requiredClusterSelector: {celSelector: {celExpressions: ["managedCluster.metadata.name =="]}}}]}}`)
	s.Await(p, misconfigured, "True", "correct the expression")
	awaitPlaced(s, canary, rest[1])
	awaitWhy(s.Scope, "placement/p", "correct the expression", "Next: Correct the Placement")
	s.Patch(p, `{spec: {predicates: [{requiredClusterSelector: {celSelector: {celExpressions: ['managedCluster.metadata.labels["`+s.Namespace+`"] == "rest"']}}}]}}`)
	awaitPlaced(s, rest[1])
	s.Delete(s.Binding("global"))
	s.Await(p, satisfied, "False/NoManagedClusterSetBindings")
	awaitPlaced(s)
	awaitWhy(s.Scope, "placement/p", "Create a ManagedClusterSetBinding")
}

func TestReplicaSetWithdrawsOnlyWhatHasLeft(t *testing.T) {
	s := hubStage(t)
	clusters := s.AddClusters("rest", 3)
	set := s.Replicate("", s.ConfigMap("c", "one"))
	s.Await(set, "PlacementVerified", "False/PlacementDecisionNotFound")
	awaitWhy(s.Scope, "replicaset/web", "placement/"+s.Namespace+"/p: Missing.")
	p := s.Place("p", "")
	var works []fixture.Work
	for _, cluster := range clusters {
		works = append(works, s.WorkOn(cluster, s.Namespace+".web"))
		works[len(works)-1].Answer("one")
	}
	s.Await(set, "ManifestworkApplied", "True/AsExpected")
	s.Await(set, rolledOut, "True/Complete")
	s.AwaitField(set, "status.summary", "map[applied:3 available:3 degraded:0 desiredTotal:3 progressing:0 total:3 updated:3]")

	t.Log("An edit of a work is put back")
	works[0].Change("", s.ConfigMap("c", "edited")).AwaitSent("one")

	t.Log("Silence, a move between groups and the Placement's deletion withdraw nothing")
	untouched := fixture.Untouched(works...)
	s.SetAvailable(clusters[0], metav1.ConditionUnknown)
	s.Cast(clusters[1], "canary")
	awaitPlaced(s, clusters[1], clusters[0], clusters[2])
	awaitWhy(s.Scope, "replicaset/web", "cluster/"+clusters[0]+": Unreachable.", "Next: Run `operator status` against cluster "+clusters[0])
	s.SetAvailable(clusters[0], metav1.ConditionTrue)
	s.Delete(p)
	s.Await(set, "PlacementVerified", "False", "no Placement p")
	s.Place("p", "")
	s.Await(set, "PlacementVerified", "True")
	untouched()

	s.Cast(clusters[2], "null")
	works[2].AwaitGone()
	s.AwaitField(set, "status.summary.total", "2")

	t.Log("With Foreground, the set outlasts its works")
	s.Patch(set, `{spec: {cascadeDeletionPolicy: Foreground}}`)
	fixture.Must(fixture.Merge(t, works[0].Works().Patch, works[0].Name, held))(t)
	s.Delete(set)
	works[1].AwaitGone()
	s.Live(set)
	fixture.Must(fixture.Merge(t, works[0].Works().Patch, works[0].Name, letGo))(t)
	s.AwaitAbsent(set)
}

func TestReplicaSetReachesOnlyBoundClusters(t *testing.T) {
	s := hubStage(t)
	clusters := s.AddClusters("rest", 2)
	s.Create(s.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSet, metadata: {name: $NS},
  spec: {clusterSelector: {selectorType: LabelSelector, labelSelector: {matchLabels: {$NS: canary}}}}}`))
	s.Cast(clusters[0], "canary")
	s.Delete(s.Binding("global"))
	s.Create(s.Binding(s.Namespace))
	s.Create(s.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, spec: {},
  metadata: {name: p, namespace: $NS, annotations: {cluster.open-cluster-management.io/experimental-scheduling-disable: "true"}}}`))
	forged := s.Create(s.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: PlacementDecision,
  metadata: {name: forged, namespace: $NS, labels: {cluster.open-cluster-management.io/placement: p}}}`))
	s.Patch(forged, fmt.Sprintf(`{status: {decisions: [{clusterName: %s, reason: ""}, {clusterName: %s, reason: ""}]}}`, clusters[0], clusters[1]), "status")
	set := s.Replicate("", s.ConfigMap("c", "one"))
	s.Await(set, "PlacementVerified", "False/NotAsExpected", clusters[1])
	own := s.WorkOn(clusters[0], s.Namespace+".web")
	own.Answer("one")
	s.Await(set, rolledOut, "True")
	s.WorkOn(clusters[1], own.Name).AwaitGone()

	for strategy, want := range map[string]string{
		`type: Progressive, progressive: {minSuccessTime: soon}`: "a duration like", `type: Progressive, progressive: {maxFailures: 99999999999}`: "from 0 to 1000000",
		`type: Progressive, progressive: {maxConcurrency: "2"}`: "without quotes",
	} {
		fixture.Fails(t, second(s.Apply(s.ReplicaSet(strategy, s.ConfigMap("c", "two")))), want)
	}
	s.Await(s.Replicate(`progressive: {maxConcurrency: 1}`, s.ConfigMap("c", "two")), rolledOut, "False/Invalid", "its type is All")
	s.Await(s.Replicate(`type: Progressive, progressive: {mandatoryDecisionGroups: [{groupName: kanary}]}`, s.ConfigMap("c", "two")), rolledOut, "False/Invalid", "kanary")
	own.AwaitSent("one")

	t.Log("A namespace's deletion withdraws nothing")
	untouched := fixture.Untouched(own)
	fixture.Check(t, s.Hub.Kube.CoreV1().Namespaces().Delete(t.Context(), s.Namespace, metav1.DeleteOptions{}))
	s.AwaitAbsent(set)
	untouched()
}

func TestReplicaSetTakesOverOpenClusterManagementsWorks(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	theirs := s.Create(s.Object(`{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, spec: {workload: {manifests: [%s]}},
  metadata: {generateName: web, namespace: %s, labels: {work.open-cluster-management.io/manifestworkreplicaset: $NS.web}}}`, fixture.Must(json.Marshal(s.ConfigMap("c", "one")))(t), cluster))
	work := s.WorkOn(cluster, theirs.GetName())
	untouched := fixture.Untouched(work)
	work.Answer("one")
	s.Place("p", "")
	s.Await(s.Replicate("", s.ConfigMap("c", "one")), rolledOut, "True")
	untouched()
	s.WorkOn(cluster, s.Namespace+".web").AwaitGone()
}
