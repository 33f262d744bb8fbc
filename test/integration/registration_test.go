package integration

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	certutil "k8s.io/client-go/util/cert"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"
	workv1 "open-cluster-management.io/api/work/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func hasTaints(keys ...string) func(*clusterv1.ManagedCluster) error {
	return func(cluster *clusterv1.ManagedCluster) error {
		var found []string
		for _, taint := range cluster.Spec.Taints {
			found = append(found, taint.Key)
		}
		return fixture.Same("the list of taints", found, keys)
	}
}

func deleteCluster(s *fixture.Scope) {
	s.T.Helper()
	ctx, clusters := s.T.Context(), s.Hub.Clusters.ClusterV1().ManagedClusters()
	fixture.Check(s.T, clusters.Delete(ctx, s.Cluster, metav1.DeleteOptions{}))
	sandbox.Eventually(s.T, func() error { return fixture.Gone(clusters.Get(ctx, s.Cluster, metav1.GetOptions{})) })
}

// awaitDeletionRecord waits until the shared hub has one Event and one log line about a work's deletion, with all the parts.
func awaitDeletionRecord(work fixture.Work, parts ...string) {
	t, key := work.T, work.Cluster+"/"+work.Name
	t.Helper()
	sandbox.Eventually(t, func() error {
		var messages, lines []string
		for _, event := range fixture.Must(work.Hub.Kube.CoreV1().Events("").List(t.Context(), metav1.ListOptions{FieldSelector: "reason=WorkDeleted"}))(t).Items {
			if strings.HasPrefix(event.Message, "ManifestWork "+key+" ") {
				messages = append(messages, event.Message)
			}
		}
		for line := range strings.Lines(fleet.Process("hub-controller").Log()) {
			if fixture.Mentions(line, "A work was deleted", `"`+key+`"`) == nil {
				lines = append(lines, line)
			}
		}
		if len(messages) != 1 || len(lines) != 1 {
			return fmt.Errorf("want one Event and one log line, got %q and %q", messages, lines)
		}
		return errors.Join(fixture.Mentions(messages[0], parts...), fixture.Mentions(lines[0], parts...))
	})
}

func TestDeletingAnOfflineClusterDetachesItsWorks(t *testing.T) {
	stage := hubStage(t)
	s := stage.WorkOn(stage.AddClusters("away", 1)[0], "").Scope
	namespaces, object := s.Hub.Kube.CoreV1().Namespaces(), s.ConfigMap("c", "1")
	stage.SetAvailable(s.Cluster, metav1.ConditionUnknown)

	byHand := s.Submit("by-hand", "", object)
	byHand.Withdraw()
	awaitDeletionRecord(byHand, "A user")
	fixture.Fails(t, namespaces.Delete(t.Context(), s.Cluster, metav1.DeleteOptions{}), "kubectl delete managedcluster "+s.Cluster)
	misspelt := `{metadata: {annotations: {wheelwright.io/deletion: Delete}}}`
	fixture.Fails(t, second(fixture.Merge(t, s.Hub.Clusters.ClusterV1().ManagedClusters().Patch, s.Cluster, misspelt)), "must be keep")

	// The second finalizer keeps each work on view.
	const finalizers = `finalizers: [` + workv1.ManifestWorkFinalizer + `, example.org/held]`
	addOn := s.Create(s.Object(`{apiVersion: addon.open-cluster-management.io/v1alpha1, kind: ManagedClusterAddOn, metadata: {name: a, namespace: %s}, spec: {}}`, s.Cluster))
	plain, ofAddOn := s.Submit("plain", "{"+asDeployer+"}", object), s.Submit("of-add-on", "", object)
	fixture.Must(fixture.Merge(t, s.Works().Patch, plain.Name, `{metadata: {`+finalizers+`}}`))(t)
	fixture.Must(fixture.Merge(t, s.Works().Patch, ofAddOn.Name, fmt.Sprintf(`{metadata: {%s, ownerReferences: [{apiVersion: %s, kind: %s, name: a, uid: %s}]}}`,
		finalizers, addOn.GetAPIVersion(), addOn.GetKind(), addOn.GetUID())))(t)

	fixture.Check(t, s.Hub.Clusters.ClusterV1().ManagedClusters().Delete(t.Context(), s.Cluster, metav1.DeleteOptions{}))
	fixture.AwaitCluster(t, s.Hub, s.Cluster, clusterv1.ManagedClusterConditionDeleting, "False", "example.org/held", "keeps running")
	for _, work := range []fixture.Work{plain, ofAddOn} {
		released := work.Until(func(work *workv1.ManifestWork) error {
			return fixture.Same("the finalizers", work.Finalizers, []string{"example.org/held"})
		})
		fixture.Equal(t, "the deleteOption", released.Spec.DeleteOption, &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan})
		fixture.Equal(t, "the annotation", released.Annotations[wheelwright.DetachedAnnotation], "true")
		fixture.Must(fixture.Merge(t, s.Works().Patch, work.Name, `{metadata: {finalizers: null}}`))(t)
	}
	stage.AwaitAbsent(stage.ClusterRef(s.Cluster))
	awaitDeletionRecord(plain, "keeps running")

	t.Log("The namespace can go once its cluster has")
	late := s.Submit("late", "", object)
	fixture.Check(t, namespaces.Delete(t.Context(), s.Cluster, metav1.DeleteOptions{}))
	awaitDeletionRecord(late, "Its namespace was deleted")
}

func TestClusterReportsItsFacts(t *testing.T) {
	s := shared(t)
	for name, unschedulable := range map[string]bool{"open": false, "cordoned": true} {
		node := s.Create(s.Object(`{apiVersion: v1, kind: Node, metadata: {name: %s}, spec: {unschedulable: %t}}`, name, unschedulable))
		s.Patch(node, `{status: {capacity: {cpu: "4"}, allocatable: {cpu: "3"}}}`, "status")
	}
	const claim = `{apiVersion: cluster.open-cluster-management.io/v1alpha1, kind: ClusterClaim, metadata: {name: %s, labels: {%s}}, spec: {value: v}}`
	s.Create(s.Object(claim, "a.example.com", ""))
	s.Create(s.Object(claim, "hidden.example.com", `open-cluster-management.io/spoke-only: ""`))
	s.Create(s.Object(claim, "id.k8s.io", ""))

	cluster := fixture.UntilCluster(t, s.Hub, s.Cluster, func(cluster *clusterv1.ManagedCluster) error {
		capacity, allocatable := cluster.Status.Capacity[clusterv1.ResourceCPU], cluster.Status.Allocatable[clusterv1.ResourceCPU]
		return errors.Join(
			fixture.Same("the CPUs", capacity.String()+"/"+allocatable.String(), "8/3"),
			fixture.Same("the claims", cluster.Status.ClusterClaims, []clusterv1.ManagedClusterClaim{{Name: "id.k8s.io", Value: "v"}, {Name: "a.example.com", Value: "v"}}),
			fixture.HasCondition(cluster.Status.Conditions, clusterv1.ManagedClusterConditionJoined, "True/ManagedClusterJoined"),
			fixture.HasCondition(cluster.Status.Conditions, clusterv1.ManagedClusterConditionClockSynced, "True"),
			hasTaints()(cluster))
	})
	fixture.Equal(t, "the version", cluster.Status.Version.Kubernetes, fixture.Must(s.Spoke.Kube.Discovery().ServerVersion())(t).GitVersion)
	fixture.Equal(t, "the set", cluster.Labels[clusterv1beta2.ClusterSetLabel], "default")
}

// spoilRecoveryToken makes the hub's copy of a cluster's recovery token one that the API server refuses, as the end of a signing key does.
func spoilRecoveryToken(s *fixture.Scope) {
	t := s.T
	secrets := s.Hub.Kube.CoreV1().Secrets(protocol.IdentityNamespace)
	for _, secret := range fixture.Must(secrets.List(t.Context(), metav1.ListOptions{}))(t).Items {
		if credential.AccountOf(secret.Name).Holder().Name == s.Cluster {
			fixture.Must(fixture.Merge(t, secrets.Patch, secret.Name, `{stringData: {token: spoilt}}`))(t)
			return
		}
	}
	t.Fatal("the cluster has no recovery token")
}

func TestCertificateIsRenewedAndReplacedWithoutARestart(t *testing.T) {
	s := ownSpoke(t, "--client-cert-lifetime=48h")
	object := s.ConfigMap("c", "1")
	work := s.Deliver("w", "", object)
	intact := s.Guard(object)
	registration, worker := fleet.Process(s.Cluster+"-registration"), fleet.Process(s.Cluster+"-work")
	left := time.Until(fixture.Must(fixture.Credential(t.Context(), s.Spoke))(t).Certificate.NotAfter)
	fixture.Equal(t, "the certificate's lifetime", left.Round(time.Hour), 48*time.Hour)

	// An agent does not renew a certificate soon after it has received one.
	registration.Kill()
	spoilRecoveryToken(s)
	s.AwaitCertificateAfter(s.PlantCertificate(time.Hour))
	work.Change("", s.ConfigMap("c", "2")).Await(workv1.WorkApplied, "True")

	t.Log("After an expiry, the cluster comes back with no token and no person")
	fixture.Check(t, s.Spoke.Kube.CoreV1().Secrets(protocol.DefaultAgentNamespace).Delete(t.Context(), protocol.BootstrapSecret, metav1.DeleteOptions{}))
	s.AwaitCertificateAfter(s.PlantCertificate(-time.Hour))
	work.Change("", s.ConfigMap("c", "3")).Await(workv1.WorkApplied, "True")
	intact()
	fixture.Equal(t, "the agents' exits", []int{registration.Exits(), worker.Exits()}, []int{1, 0})
	awaitMetric(t, registration, "wheelwright_hub_certificate_expiry_timestamp_seconds 1.")
}

func TestRefusedAddressesLeaveTheStatusAlone(t *testing.T) {
	s := ownSpoke(t)
	address := fmt.Sprintf(`{url: "https://a/%s"}`, strings.Repeat("a", 2000))
	patchSpokeCore(t, s.Spoke, `{spec: {externalServerURLs: [`+strings.Repeat(address+",", 9)+`]}}`)
	sandbox.Eventually(t, func() error {
		return fixture.Mentions(fleet.Process(s.Cluster+"-registration").Log(), "16000 ASCII characters")
	})
	s.Create(s.Object(`{apiVersion: cluster.open-cluster-management.io/v1alpha1, kind: ClusterClaim, metadata: {name: late}, spec: {value: v}}`))
	fixture.UntilCluster(t, s.Hub, s.Cluster, func(cluster *clusterv1.ManagedCluster) error {
		return fixture.Mentions(fmt.Sprint(cluster.Status.ClusterClaims), "late")
	})
}

func TestTokenThatComesDuringSilenceIsNotSpent(t *testing.T) {
	s := ownSpoke(t)
	clusters, secrets := s.Hub.Clusters.ClusterV1().ManagedClusters(), s.Spoke.Kube.CoreV1().Secrets(protocol.DefaultAgentNamespace)
	endSilence := s.Spoke.HubLink.Slow(time.Hour)
	bootstrap := fixture.Must(secrets.Get(t.Context(), protocol.BootstrapSecret, metav1.GetOptions{}))(t)
	bootstrap.Data[protocol.KubeconfigKey] = append(bootstrap.Data[protocol.KubeconfigKey], "# anew\n"...)
	fixture.Must(secrets.Update(t.Context(), bootstrap, metav1.UpdateOptions{}))(t)
	fixture.Check(t, clusters.Delete(t.Context(), s.Cluster, metav1.DeleteOptions{}))
	sandbox.Eventually(t, func() error { return fixture.Gone(clusters.Get(t.Context(), s.Cluster, metav1.GetOptions{})) })
	endSilence()
	mustOperator(t, s.Hub, "accept", s.Cluster, "--wait", "--timeout=90s")
}

func TestClusterIsDeniedAcceptedAgainAndDeleted(t *testing.T) {
	s := ownSpoke(t, "--external-server-url=https://api.example.com:6443")
	configs := fixture.UntilCluster(t, s.Hub, s.Cluster, hasTaints()).Spec.ManagedClusterClientConfigs
	fixture.Equal(t, "the client configs", configs, []clusterv1.ClientConfig{{URL: "https://api.example.com:6443", CABundle: s.Spoke.CA.Certificate}})
	object := s.ConfigMap("c", "1")
	work := s.Deliver("w", "", object)
	intact, agent := s.Guard(object), agentOf(t, s.Spoke)

	fixture.PatchCluster(t, s.Hub, s.Cluster, `{spec: {hubAcceptsClient: false}}`)
	fixture.AwaitCluster(t, s.Hub, s.Cluster, clusterv1.ManagedClusterConditionHubAccepted, "False/HubClusterAdminDenied")
	fixture.AwaitSpokeCore(t, s.Spoke, nucleusv1.ConditionHubConnectionDegraded, "True/HubRefused", "denies")
	sandbox.Eventually(t, func() error {
		return fixture.Same("whether works are forbidden", apierrors.IsForbidden(second(agent.Works.WorkV1().ManifestWorks(s.Cluster).List(t.Context(), metav1.ListOptions{}))), true)
	})
	s.Tamper(object)
	intact()

	mustOperator(t, s.Hub, "accept", s.Cluster, "--wait")
	fixture.AwaitSpokeCore(t, s.Spoke, nucleusv1.ConditionHubConnectionDegraded, "False")

	t.Log("Deleting the cluster leaves its objects")
	deleteCluster(s)
	work.AwaitGone()
	awaitDeletionRecord(work, "ManagedCluster "+s.Cluster+" was deleted", "keeps running")
	intact()
	fixture.Check(t, fixture.Gone(s.Hub.Kube.RbacV1().ClusterRoleBindings().Get(t.Context(), "open-cluster-management:managedcluster:"+s.Cluster, metav1.GetOptions{})))
	fixture.AwaitSpokeCore(t, s.Spoke, nucleusv1.ConditionHubConnectionDegraded, "True/HubRefused", "operator join")

	t.Log("It joins again, and this time asks for the removal")
	fixture.Check(t, fleet.Join(t.Context(), s.Spoke))
	removed := s.ConfigMap("removed", "1")
	again := s.Deliver("again", "", removed)
	s.Deliver("w", "", object)
	s.Tamper(object)
	intact()
	fixture.PatchCluster(t, s.Hub, s.Cluster, `{metadata: {annotations: {wheelwright.io/deletion: delete}}}`)
	deleteCluster(s)
	s.Absent(removed)
	awaitDeletionRecord(again, "wheelwright.io/deletion: delete")
}

func TestClusterWhoseAPIServerIsDownTurnsUnavailable(t *testing.T) {
	s := ownSpoke(t)
	object := s.ConfigMap("c", "1")
	s.Deliver("w", "", object)
	intact := s.Guard(object)
	apiServer := fleet.Process(s.Cluster + "-apiserver")
	apiServer.Hold()
	fixture.AwaitCluster(t, s.Hub, s.Cluster, clusterv1.ManagedClusterConditionAvailable, "False/ManagedClusterKubeAPIServerUnavailable")
	fixture.UntilCluster(t, s.Hub, s.Cluster, hasTaints(clusterv1.ManagedClusterTaintUnavailable))
	apiServer.Resume()
	fixture.AwaitCluster(t, s.Hub, s.Cluster, clusterv1.ManagedClusterConditionAvailable, "True")
	s.Tamper(object)
	intact()
}

func TestAgentsReachTheHubThroughAProxy(t *testing.T) {
	var tunnels atomic.Int32
	hub := strings.TrimPrefix(fleet.Hub.Config.Host, "https://")
	proxy := httptest.NewTLSServer(http.HandlerFunc(func(response http.ResponseWriter, _ *http.Request) {
		far, err := net.Dial("tcp", hub)
		if err != nil {
			http.Error(response, err.Error(), http.StatusBadGateway)
			return
		}
		defer far.Close()
		near, _, _ := http.NewResponseController(response).Hijack()
		defer near.Close()
		tunnels.Add(1)
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(far, near) }()
		_, _ = io.Copy(near, far)
	}))
	t.Cleanup(proxy.Close)
	ca := filepath.Join(t.TempDir(), "proxy.crt")
	fixture.Check(t, os.WriteFile(ca, fixture.Must(certutil.EncodeCertificates(proxy.Certificate()))(t), 0o600))

	s := ownSpoke(t, "--proxy-url", proxy.URL, "--proxy-ca-file", ca)
	s.Spoke.HubLink.Cut()
	s.Deliver("w", "", s.ConfigMap("c", "1"))
	fixture.Equal(t, "whether both agents tunnel", tunnels.Load() >= 2, true)

	t.Log("A route that does not work is reported, and the old one kept")
	patchSpokeCore(t, s.Spoke, `{spec: {proxy: null}}`)
	fixture.AwaitSpokeCore(t, s.Spoke, nucleusv1.ConditionHubConnectionDegraded, "True/HubUnreachable")
	s.Deliver("second", "", s.ConfigMap("second", "1"))

	s.Spoke.HubLink.Restore()
	fixture.AwaitSpokeCore(t, s.Spoke, nucleusv1.ConditionHubConnectionDegraded, "False")
	fixture.Equal(t, "the proxy in use", fixture.Must(fixture.Credential(t.Context(), s.Spoke))(t).Hub.ProxyURL, "")
	s.Deliver("third", "", s.ConfigMap("third", "1"))
}
