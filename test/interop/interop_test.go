// Package interop tests Wheelwright with the programs of Open Cluster Management, the Open Component Model and Rancher, whose folder PEER_BIN names.
package interop

import (
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/peer"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func start(t *testing.T) (*sandbox.Sandbox, peer.Peer) {
	t.Parallel()
	upstream := fixture.Must(peer.Find())(t)
	return fixture.Sandbox(t, sandbox.Options{Spokes: 1, Bare: true}), upstream
}

// exercise takes a work through its life, whoever the hub and the agents are.
func exercise(t *testing.T, s *fixture.Scope) {
	cluster := fixture.AwaitCluster(t, s.Hub, s.Cluster, clusterv1.ManagedClusterConditionAvailable, "True")
	fixture.Check(t, fixture.HasCondition(cluster.Status.Conditions, clusterv1.ManagedClusterConditionJoined, "True"))
	fixture.AwaitCluster(t, s.Hub, s.Cluster, clusterv1.ManagedClusterConditionClockSynced, "True")
	s.Create(s.Object(`{apiVersion: cluster.open-cluster-management.io/v1alpha1, kind: ClusterClaim, metadata: {name: id.k8s.io}, spec: {value: one}}`))
	fixture.UntilCluster(t, s.Hub, s.Cluster, func(cluster *clusterv1.ManagedCluster) error {
		return fixture.Same("the claims", cluster.Status.ClusterClaims, []clusterv1.ManagedClusterClaim{{Name: "id.k8s.io", Value: "one"}})
	})

	const spec = `{manifestConfigs: [{resourceIdentifier: {resource: configmaps, namespace: $NS, name: kept},
  feedbackRules: [{type: JSONPaths, jsonPaths: [{name: value, path: .data.value}]}]}]}`
	kept, pruned := s.ConfigMap("kept", "2"), s.ConfigMap("pruned", "1")
	work := s.Deliver("w", spec, s.ConfigMap("kept", "1"), pruned)
	work.Await(workv1.WorkAvailable, "True")
	work.Change(spec, kept).AwaitFeedback("value", "2")
	s.AwaitAbsent(pruned)

	t.Log("Our hub removes a deleted cluster's workloads only if asked, and theirs always")
	fixture.PatchCluster(t, s.Hub, s.Cluster, `{metadata: {annotations: {wheelwright.io/deletion: delete}}}`)
	clusters := s.Hub.Clusters.ClusterV1().ManagedClusters()
	fixture.Check(t, clusters.Delete(t.Context(), s.Cluster, metav1.DeleteOptions{}))
	work.AwaitGone()
	s.AwaitAbsent(kept)
	sandbox.Eventually(t, func() error { return fixture.Gone(clusters.Get(t.Context(), s.Cluster, metav1.GetOptions{})) })
}

func TestTheirAgentsJoinOurHub(t *testing.T) {
	fleet, upstream := start(t)
	fixture.Check(t, fleet.Init(t.Context()))
	agents := fixture.Must(upstream.Join(t.Context(), fleet, fleet.Spokes[0]))(t)
	s := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	s.Deliver("first", "", s.ConfigMap("first", "1"))
	fixture.Equal(t, "whether their work agent lacked a right", strings.Contains(agents[1].Log(), "is forbidden"), false)
	exercise(t, s)
}

func TestTheirAgentKeepsADeletedClustersWorkloads(t *testing.T) {
	fleet, upstream := start(t)
	fixture.Check(t, fleet.Init(t.Context()))
	fixture.Must(upstream.Join(t.Context(), fleet, fleet.Spokes[0]))(t)
	s := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	object := s.ConfigMap("c", "1")
	work := s.Deliver("w", "", object)
	intact := s.Guard(object)
	fixture.AwaitCluster(t, s.Hub, s.Cluster, clusterv1.ManagedClusterConditionAvailable, "True")

	fixture.Check(t, s.Hub.Clusters.ClusterV1().ManagedClusters().Delete(t.Context(), s.Cluster, metav1.DeleteOptions{}))
	work.AwaitGone()
	sandbox.Eventually(t, func() error { return fixture.Same("the number of records", len(work.Records()), 0) })
	intact()
	fixture.Equal(t, "the number of owners", len(s.Live(object).GetOwnerReferences()), 0)
}

func TestOurAgentsJoinTheirHub(t *testing.T) {
	fleet, upstream := start(t)
	fixture.Check(t, upstream.StartHub(t.Context(), fleet))
	fixture.Check(t, fleet.Join(t.Context(), fleet.Spokes[0]))
	s := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])

	// An agent does not renew a certificate soon after it has received one.
	fleet.Process("spoke-1-registration").Kill()
	s.AwaitCertificateAfter(s.PlantCertificate(time.Hour))
	exercise(t, s)
}

func TestFleetMovesOverWithoutRecreatingAnObject(t *testing.T) {
	fleet, upstream := start(t)
	ctx, spoke := t.Context(), fleet.Spokes[0]
	fixture.Check(t, upstream.StartHub(ctx, fleet))
	agents := fixture.Must(upstream.Join(ctx, fleet, spoke))(t)
	s := fixture.NewScope(t, fleet.Hub, spoke)

	const spec = `{manifestConfigs: [
  {resourceIdentifier: {resource: configmaps, namespace: $NS, name: once}, updateStrategy: {type: CreateOnly}},
  {resourceIdentifier: {group: apps, resource: deployments, namespace: $NS, name: scaled},
   updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, ignoreFields: [{condition: OnSpokeChange, jsonPaths: [.spec.replicas]}]}}}]}`
	plain, once, web, scaled := s.ConfigMap("plain", "1"), s.ConfigMap("once", "1"), s.Deployment("web", "example.com/web:1", 2), s.Deployment("scaled", "example.com/web:1", 2)
	objects := []fixture.Object{plain, once, web, scaled,
		s.Object(`{apiVersion: v1, kind: Service, metadata: {name: web, namespace: $NS}, spec: {ports: [{port: 80}]}}`),
		s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: key, namespace: $NS}, stringData: {key: value}}`),
	}
	work := s.Deliver("w", spec, objects...)
	sandbox.Eventually(t, func() error {
		return fixture.Same("the number of recorded objects", len(work.Records()[0].Status.AppliedResources), len(objects))
	})
	s.Patch(once, `{data: {value: local}}`)
	s.Patch(scaled, `{spec: {replicas: 9}}`)
	intact, record := s.Guard(objects...), work.Records()[0]
	specs := func() []string {
		return []string{fixture.Field(s.Live(web), "spec"), fixture.Field(s.Live(scaled), "spec")}
	}
	before := specs()

	t.Log("The hub moves first, under their agents")
	fleet.Process("hub-peer-registration").Hold()
	fixture.Check(t, fleet.Init(ctx))
	fixture.AwaitHubCore(t, fleet.Hub, "hub", nucleusv1.ConditionForeignCRDs, "True/ForeignCRDsCompatible")
	s.Deliver("between", "", s.ConfigMap("between", "1"))

	t.Log("Then the cluster, which keeps its credential")
	for _, agent := range agents {
		agent.Hold()
	}
	theirs := fixture.Must(spoke.Kube.CoreV1().Secrets(peer.AgentNamespace).Get(ctx, peer.HubSecret, metav1.GetOptions{}))(t)
	s.Create(s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: %s}}`, protocol.DefaultAgentNamespace))
	copied := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: protocol.HubSecret}, Data: theirs.Data}
	fixture.Must(spoke.Kube.CoreV1().Secrets(protocol.DefaultAgentNamespace).Create(ctx, copied, metav1.CreateOptions{}))(t)
	fixture.Check(t, fleet.AskToJoin(ctx, spoke))
	fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionHubConnectionDegraded, "False")

	work.Await(workv1.WorkApplied, "True", "6 of 6")
	s.Tamper(plain)
	intact()
	fixture.Equal(t, "the Deployments' specs", specs(), before)
	fixture.Equal(t, "the value that was changed on the spoke", fixture.Field(s.Live(once), "data.value"), "local")
	fixture.Equal(t, "the record's UID", work.Records()[0].UID, record.UID)

	// The test may have edited two of them within the second of their creation, which leaves their origin in doubt.
	var created, adopted []fixture.Object
	for at, manifest := range work.Get().Status.ResourceStatus.Manifests {
		isEdited := objects[at] == once || objects[at] == scaled
		if isEdited && meta.IsStatusConditionTrue(manifest.Conditions, workstatus.Adopted) {
			adopted = append(adopted, objects[at])
		} else {
			created = append(created, objects[at])
		}
	}
	intact = s.Guard(adopted...)
	work.Withdraw()
	s.Absent(created...)
	intact()
	exercise(t, s)
}
