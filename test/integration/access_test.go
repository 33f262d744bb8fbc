package integration

import (
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilrand "k8s.io/apimachinery/pkg/util/rand"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// agentOf returns the shared hub's clients with a spoke's credential.
func agentOf(t *testing.T, spoke *sandbox.Cluster) *sandbox.Cluster {
	credential := fixture.Must(fixture.Credential(t.Context(), spoke))(t)
	return as(t, fleet.Hub, &clientcmdapi.AuthInfo{ClientCertificateData: credential.CertificatePEM, ClientKeyData: credential.KeyPEM})
}

func newCluster(t *testing.T, text string) *clusterv1.ManagedCluster {
	cluster := &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: "c" + utilrand.String(8)}}
	fixture.Check(t, yaml.UnmarshalStrict([]byte(text), cluster))
	return cluster
}

func TestHubAdmitsClusters(t *testing.T) {
	t.Parallel()
	editor := userWith(t, `[{apiGroups: [cluster.open-cluster-management.io], resources: [managedclusters], verbs: [create, update]},
  {apiGroups: [cluster.open-cluster-management.io], resources: [managedclustersets/join], resourceNames: [mine], verbs: [create]}]`)
	for _, c := range []struct {
		user             *sandbox.Cluster
		cluster, refusal string
	}{
		{editor, `{spec: {hubAcceptsClient: true}}`, "managedclusters/accept"},
		{editor, `{metadata: {labels: {cluster.open-cluster-management.io/clusterset: mine}}}`, ""},
		{editor, `{metadata: {labels: {cluster.open-cluster-management.io/clusterset: theirs}}}`, "managedclustersets/join"},
		{fleet.Hub, `{metadata: {name: has.dot}}`, "namespace"},
		{fleet.Hub, `{spec: {managedClusterClientConfigs: [{url: "http://plain"}]}}`, "https"},
	} {
		_, err := c.user.Clusters.ClusterV1().ManagedClusters().Create(t.Context(), newCluster(t, c.cluster), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if c.refusal == "" {
			fixture.Check(t, err)
		} else {
			fixture.Fails(t, err, c.refusal)
		}
	}
}

func TestClusterSetsAndTheirBindings(t *testing.T) {
	t.Parallel()
	ctx, name, client := t.Context(), "s"+utilrand.String(8), fleet.Hub.Clusters.ClusterV1beta2()
	const create = `{apiGroups: [cluster.open-cluster-management.io], resources: [managedclustersetbindings], verbs: [create]}`
	binder := userWith(t, "["+create+`, {apiGroups: [cluster.open-cluster-management.io], resources: [managedclustersets/bind], resourceNames: [`+name+`], verbs: [create]}]`)
	bind := func(binding, set string) error {
		return second(binder.Clusters.ClusterV1beta2().ManagedClusterSetBindings("default").Create(ctx, &clusterv1beta2.ManagedClusterSetBinding{
			ObjectMeta: metav1.ObjectMeta{Name: binding}, Spec: clusterv1beta2.ManagedClusterSetBindingSpec{ClusterSet: set},
		}, metav1.CreateOptions{}))
	}
	awaitBound := func(want string) {
		sandbox.Eventually(t, func() error {
			return fixture.HasCondition(fixture.Must(client.ManagedClusterSetBindings("default").Get(ctx, name, metav1.GetOptions{}))(t).Status.Conditions, "Bound", want)
		})
	}
	awaitEmpty := func(set, want string) {
		sandbox.Eventually(t, func() error {
			return fixture.HasCondition(fixture.Must(client.ManagedClusterSets().Get(ctx, set, metav1.GetOptions{}))(t).Status.Conditions, "ClusterSetEmpty", want)
		})
	}
	fixture.Fails(t, bind(name, "global"), "name of the set")
	fixture.Check(t, bind(name, name))
	awaitBound("False/ClusterSetNotFound")

	fixture.Must(client.ManagedClusterSets().Create(ctx, &clusterv1beta2.ManagedClusterSet{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{}))(t)
	awaitBound("True/ClusterSetBound")
	awaitEmpty(name, "True/NoClusterMatched")
	member := newCluster(t, `{metadata: {labels: {cluster.open-cluster-management.io/clusterset: `+name+`}}}`)
	fixture.Must(fleet.Hub.Clusters.ClusterV1().ManagedClusters().Create(ctx, member, metav1.CreateOptions{}))(t)
	awaitEmpty(name, "False/ClustersSelected")
	awaitEmpty("global", "False/ClustersSelected")
}

func TestHealthIsJudgedByTheHubsClock(t *testing.T) {
	t.Parallel()
	ctx, clusters := t.Context(), fleet.Hub.Clusters.ClusterV1().ManagedClusters()
	name := fixture.Must(clusters.Create(ctx, newCluster(t, `{spec: {hubAcceptsClient: true}}`), metav1.CreateOptions{}))(t).Name
	fixture.AwaitCluster(t, fleet.Hub, name, clusterv1.ManagedClusterConditionHubAccepted, "True")
	renewAt := func(skew time.Duration) {
		patch := fmt.Sprintf(`{spec: {renewTime: %q}}`, time.Now().Add(skew).Format(metav1.RFC3339Micro))
		fixture.Must(fixture.Merge(t, fleet.Hub.Kube.CoordinationV1().Leases(name).Patch, protocol.HeartbeatLease, patch))(t)
	}
	renewAt(-24 * time.Hour)
	behind := fixture.AwaitCluster(t, fleet.Hub, name, clusterv1.ManagedClusterConditionClockSynced, "False/ManagedClusterClockOutOfSync", "behind")
	fixture.Check(t, fixture.HasCondition(behind.Status.Conditions, clusterv1.ManagedClusterConditionAvailable, ""))

	renewAt(24 * time.Hour)
	fixture.PatchCluster(t, fleet.Hub, name, `{spec: {leaseDurationSeconds: 1}}`)
	fixture.AwaitCluster(t, fleet.Hub, name, clusterv1.ManagedClusterConditionAvailable, "Unknown/ManagedClusterLeaseUpdateStopped")
}

func TestRejectingAClusterSparesTheNamespaceOfItsName(t *testing.T) {
	t.Parallel()
	s := fixture.NewScope(t, fleet.Hub, fleet.Hub)
	s.Cluster = s.Namespace
	bystander := s.Submit("w", "", s.ConfigMap("c", "1"))
	clusters := fleet.Hub.Clusters.ClusterV1().ManagedClusters()
	fixture.Must(clusters.Create(t.Context(), newCluster(t, `{metadata: {name: `+s.Cluster+`}}`), metav1.CreateOptions{}))(t)
	fixture.UntilCluster(t, fleet.Hub, s.Cluster, hasTaints(clusterv1.ManagedClusterTaintUnreachable))
	fixture.Check(t, clusters.Delete(t.Context(), s.Cluster, metav1.DeleteOptions{}))
	sandbox.Eventually(t, func() error { return fixture.Gone(clusters.Get(t.Context(), s.Cluster, metav1.GetOptions{})) })
	fixture.Equal(t, "the work's deletion time", bystander.Get().DeletionTimestamp, nil)
}
