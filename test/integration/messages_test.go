package integration

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// deliveredTwice returns a replica set's works, which have completed the revision "one" and been sent "two".
func deliveredTwice(t *testing.T, s fixture.Stage, clusters int) (subject string, works []fixture.Work) {
	subject = "replicaset/" + s.Namespace + "/web"
	for _, cluster := range s.AddClusters("rest", clusters) {
		works = append(works, s.WorkOn(cluster, s.Namespace+".web"))
	}
	s.Place("p", "")
	s.Replicate("", s.ConfigMap("c", "one"))
	for _, work := range works {
		work.Answer("one")
	}
	awaitCounts(t, subject, wheelwright.RolloutComplete, wheelwright.RolloutCounts{Total: int32(clusters), Done: int32(clusters)})
	s.Replicate("", s.ConfigMap("c", "two"))
	for _, work := range works {
		work.AwaitSent("two")
	}
	awaitCounts(t, subject, wheelwright.RolloutProgressing, wheelwright.RolloutCounts{Total: int32(clusters), InFlight: int32(clusters)})
	return subject, works
}

func TestRolloutSaysWhatItWaitsForAndResumesInOneRun(t *testing.T) {
	s := hubStage(t)
	subject, works := deliveredTwice(t, s, 2)
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "status", subject, "--timeout", "3s")),
		"waiting for "+works[0].Cluster+", "+works[1].Cluster+" to report on the change", "`operator why "+subject+"`")
	awaitWhy(s.Scope, subject, "… "+subject+": Progressing.")
	fixture.Equal(t, "whether a healthy rollout has a fault", strings.Contains(mustOperator(t, s.Hub, "why", subject), "✗"), false)

	mustOperator(t, s.Hub, "rollout", "pause", subject)
	fixture.Check(t, fixture.Mentions(mustOperator(t, s.Hub, "rollout", "undo", subject),
		"is RolledBack to revision ", "operator rollout undo "+subject+" --part p --wait"))
	works[0].AwaitSent("one")
	awaitWhy(s.Scope, subject, "✗ "+subject+": RolledBack.", "0 of 2 targets are back at revision ")
	fixture.Check(t, fixture.Mentions(mustOperator(t, s.Hub, "rollout", "resume", subject), "is Progressing"))
	for _, work := range works {
		work.Answer("two")
	}
	mustOperator(t, s.Hub, "rollout", "status", subject)

	t.Log("kubectl shows the state and the counts")
	for resource, parts := range map[string][]string{
		"mwrs -n " + s.Namespace:              {"NAME STATE CLUSTERS UPDATED AVAILABLE PROGRESSING DEGRADED AGE", "web Complete 2 2 2 0 0"},
		"manifestwork -n " + works[0].Cluster: {"NAME APPLIED AVAILABLE PROGRESSING DEGRADED AGE", works[0].Name + " True True False"},
	} {
		sandbox.Eventually(t, func() error {
			table, err := kubectl(t, s.Hub, "", strings.Fields("get "+resource)...)
			return cmp.Or(err, fixture.Mentions(strings.Join(strings.Fields(table), " "), parts...))
		})
	}
}

func TestUndoWaitsUntilTheClustersAreBack(t *testing.T) {
	s := hubStage(t)
	subject, works := deliveredTwice(t, s, 3)
	undo := func(timeout time.Duration) (string, error) {
		return operator(t, s.Hub, "rollout", "undo", subject, "--wait", "--timeout", timeout.String())
	}
	mustOperator(t, s.Hub, "rollout", "undo", subject)
	fixture.Fails(t, second(undo(3*time.Second)), "waiting for 3 targets to be back at revision")

	works[0].Answer("one")
	works[1].Answer("one")
	sandbox.Eventually(t, func() error {
		return fixture.Mentions(fmt.Sprint(second(undo(3*time.Second))), "waiting for 1 target to be back at revision")
	})

	t.Log("An offline cluster is counted, and not waited for")
	s.SetAvailable(works[2].Cluster, metav1.ConditionUnknown)
	fixture.Check(t, fixture.Mentions(fixture.Must(undo(sandbox.Patience))(t), "2 of 3 targets are back at revision", "1 is offline"))
	s.SetAvailable(works[2].Cluster, metav1.ConditionTrue)
	works[2].Answer("one")
	sandbox.Eventually(t, func() error {
		return fixture.Mentions(fixture.Must(undo(sandbox.Patience))(t), "3 of 3 targets are back at revision")
	})

	t.Log("A pipeline still learns that its change is not delivered")
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "status", subject)), "the rollout is RolledBack", "3 of 3 targets are back at revision")
}

func TestWhyNamesTheTaintThatEmptiesAPlacement(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	s.Patch(s.ClusterRef(cluster), `{spec: {taints: [{key: gpu, value: reserved, effect: NoSelect}, {key: old, effect: NoSelect}]}}`)
	s.Place("p", `tolerations: [{key: old, operator: Exists}]`)
	awaitWhy(s.Scope, "placement/p", "cluster/"+cluster+": Tainted. The Placement does not tolerate gpu=reserved:NoSelect.\n", "Next: Add a toleration")
	tree := mustOperator(t, s.Hub, "why", "placement/"+s.Namespace+"/p")
	fixture.Equal(t, "the number of clusters that are blamed", strings.Count(tree, "cluster/"), 1)
	fixture.Equal(t, "whether labels are blamed", strings.Contains(tree, "--show-labels"), false)
}

func TestCommandsForAHubKnowASpoke(t *testing.T) {
	t.Parallel()
	spoke := fleet.Spokes[0]
	for _, command := range []string{
		"why cluster/a", "why replicaset/a", "rollout status", "rollout undo driver/a", "rollout confirm driver/a", "status a",
		"accept a", "token", "evict a", "release a", "machine token a", "machine output a",
	} {
		output, err := operator(t, spoke, strings.Fields(command)...)
		fixture.Fails(t, err, "is a spoke", "The hub of "+spoke.Name+" is at "+spoke.HubLink.URL)
		fixture.Equal(t, "whether `"+command+"` advises init", strings.Contains(output, "operator init"), false)
	}
}

func TestTeamWorksInItsContextsNamespace(t *testing.T) {
	s := hubStage(t)
	s.AddClusters("rest", 1)
	s.Place("p", "")
	s.Replicate("", s.ConfigMap("c", "one"))
	subject := "replicaset/" + s.Namespace + "/web"
	s.Create(s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: team, namespace: $NS},
  rules: [{apiGroups: ["*"], resources: [manifestworkreplicasets, placements, rollouts], verbs: [get, list, update]}]}`))
	s.Create(s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: team, namespace: $NS},
  roleRef: {kind: Role, name: team}, subjects: [{kind: User, name: $NS}]}`))
	inNamespace := func(user *sandbox.Cluster, namespace string) *sandbox.Cluster {
		config := fixture.Must(clientcmd.LoadFromFile(user.Kubeconfig))(t)
		config.Contexts[config.CurrentContext].Namespace = namespace
		copied := &sandbox.Cluster{Kubeconfig: filepath.Join(t.TempDir(), "kubeconfig")}
		fixture.Check(t, clientcmd.WriteToFile(*config, copied.Kubeconfig))
		return copied
	}

	team := inNamespace(withCertificate(t, s.Namespace), s.Namespace)
	sandbox.Eventually(t, func() error {
		table, err := operator(t, team, "rollout", "status")
		return cmp.Or(err, fixture.Mentions(table, subject))
	})
	fixture.Check(t, fixture.Mentions(mustOperator(t, team, "why", "replicaset/web"), subject, "? not seen: You may not list manifestworks"))
	fixture.Check(t, fixture.Mentions(mustOperator(t, team, "rollout", "pause", "replicaset/web"), subject+" p is Paused"))
	for _, command := range []string{"why replicaset/web", "rollout status", "rollout resume replicaset/web", "rollout confirm replicaset/web"} {
		fixture.Fails(t, second(operator(t, inNamespace(team, ""), strings.Fields(command)...)), "name it with --namespace")
	}

	t.Log("Nobody acts outside the context's namespace without saying so")
	elsewhere := inNamespace(s.Hub, "kube-public")
	fixture.Fails(t, second(operator(t, elsewhere, "rollout", "resume", "replicaset/web")), "replicaset/kube-public/web has no rollout", "--all-namespaces")
	fixture.Check(t, fixture.Mentions(mustOperator(t, elsewhere, "rollout", "status", "-A"), subject))
	mustOperator(t, elsewhere, "rollout", "resume", "replicaset/web", "-n", s.Namespace)
}

func TestAcceptGivesLabelsAndASet(t *testing.T) {
	s := hubStage(t)
	spoke := bareCluster(t, fleet)
	fixture.Check(t, fleet.AskToJoin(t.Context(), spoke))
	accept := func(flags ...string) error {
		return second(operator(t, s.Hub, append([]string{"accept", spoke.Name}, flags...)...))
	}
	live := func() *clusterv1.ManagedCluster {
		return fixture.Must(s.Hub.Clusters.ClusterV1().ManagedClusters().Get(t.Context(), spoke.Name, metav1.GetOptions{}))(t)
	}
	fixture.Fails(t, accept("--label", "region"), "KEY=VALUE")
	fixture.Fails(t, accept("--cluster-set", s.Namespace), "no ManagedClusterSet "+s.Namespace)
	fixture.Fails(t, accept("--cluster-set", "global"), "by a selector")
	fixture.Equal(t, "whether the cluster is accepted after those mistakes", live().Spec.HubAcceptsClient, false)

	s.Create(s.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSet, metadata: {name: $NS}}`))
	flags := []string{"--cluster-set", s.Namespace, "--label", "region=eu", "--label", "size=small", "--wait"}
	fixture.Check(t, accept(flags...))
	fixture.Check(t, accept(flags...))
	fixture.Fails(t, accept("--label", "region=us"), "kubectl label managedcluster "+spoke.Name+" region=us --overwrite")
	given := live().Labels
	fixture.Equal(t, "the labels", []string{given[clusterv1beta2.ClusterSetLabel], given["region"], given["size"]}, []string{s.Namespace, "eu", "small"})
}

func TestSandboxReportsOnlyReplicasThatAnswer(t *testing.T) {
	t.Parallel()
	own := fixture.Sandbox(t, sandbox.Options{ReportsReplicas: true, Operator: fixture.Must(fleet.OperatorPath())(t)})
	fixture.AwaitHubCore(t, own.Hub, "hub", nucleusv1.ConditionAvailable, "True")
	own.Process("hub-controller").Hold()
	fixture.AwaitHubCore(t, own.Hub, "hub", nucleusv1.ConditionAvailable, "False")
}
