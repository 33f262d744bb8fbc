package integration

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"
	workv1 "open-cluster-management.io/api/work/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const linkDegraded = nucleusv1.ConditionHubConnectionDegraded

// replacementFor revokes a cluster's agent, and returns the invitation for the next one.
func replacementFor(t *testing.T, box *sandbox.Sandbox, cluster string) (invitation cli.Invitation) {
	t.Helper()
	output, progress, err := box.Operator(t.Context(), "revoke", cluster, "--replace", "-o", "json", "--kubeconfig", box.Hub.Kubeconfig)
	fixture.Check(t, cmp.Or(err, json.Unmarshal([]byte(output), &invitation)))
	fixture.Equal(t, "whether revoke has warned: "+progress, strings.Contains(progress, "! A watch"), false)
	return invitation
}

// onto moves a scope to another cluster that has joined under its name.
func onto(s *fixture.Scope, spoke *sandbox.Cluster) *fixture.Scope {
	moved := *s
	moved.Spoke = spoke
	moved.Create(s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS}}`))
	return &moved
}

// hasNothing checks that a revoked credential can do nothing on the hub that any other user cannot.
func hasNothing(s *fixture.Scope, old *sandbox.Cluster) {
	s.T.Helper()
	for _, namespace := range []string{s.Cluster, protocol.ContentNamespace} {
		actor{s, old}.hasOnly(namespace)
	}
}

func awaitRefusedToken(s *fixture.Scope, token string) {
	s.T.Helper()
	client := as(s.T, s.Hub, &clientcmdapi.AuthInfo{Token: token})
	sandbox.Eventually(s.T, func() error {
		_, err := client.Kube.CoreV1().Namespaces().Get(s.T.Context(), "default", metav1.GetOptions{})
		return fixture.Same("whether the token is refused", apierrors.IsUnauthorized(err), true)
	})
}

// It has a hub of its own, as a revocation ends every watch of works.
func TestStolenClusterIsRevokedAndReplaced(t *testing.T) {
	t.Parallel()
	own := ownSandbox(t, 2)
	ctx, hub, stolen, next := t.Context(), own.Hub, own.Spokes[0], own.Spokes[1]
	fixture.Check(t, own.Init(ctx, "--auto-approve"))
	fixture.Fails(t, second(operator(t, hub, "revoke", "nobody")), "nobody", "nothing was revoked")
	fixture.Check(t, own.JoinWith(ctx, stolen, fixture.Must(own.Invite(ctx, "--label", "tier=gold"))(t)))
	s := fixture.NewScope(t, hub, stolen)
	object := s.ConfigMap("c", "1")
	work := s.Deliver("w", "", object)
	intact := s.Guard(object)
	// Open Cluster Management's hub leaves this behind when Wheelwright takes over.
	upstream := s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: "open-cluster-management:managedcluster:%s:work",
  namespace: %[1]s, labels: {open-cluster-management.io/cluster-name: %[1]s}, finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]},
  roleRef: {kind: ClusterRole, name: view}, subjects: [{kind: Group, name: "system:open-cluster-management:%[1]s"}]}`, s.Cluster)
	fixture.Must(fixture.Resource(hub, upstream).Create(ctx, upstream, metav1.CreateOptions{}))(t)

	credential := fixture.Must(fixture.Credential(ctx, stolen))(t)
	old := as(t, hub, new(credential.User()))
	openWatch := fixture.Must(old.Works.WorkV1().ManifestWorks(s.Cluster).Watch(ctx, metav1.ListOptions{}))(t)
	defer openWatch.Stop()

	leaked := replacementFor(t, own, s.Cluster)
	hasNothing(s, old)
	invitation := replacementFor(t, own, s.Cluster)
	work.Change("", s.ConfigMap("c", "after-the-theft"))
	for event := range openWatch.ResultChan() {
		if event.Type != watch.Error {
			fixture.Check(t, findAny("the old credential's watch", string(event.Object.(*workv1.ManifestWork).Spec.Workload.Manifests[0].Raw), "after-the-theft"))
		}
	}
	awaitRefusedToken(s, credential.RecoveryToken)
	awaitRefusedToken(s, leaked.Token)
	awaitStatus(t, hub, s.Cluster, "revoked")
	fixture.AwaitSpokeCore(t, stolen, linkDegraded, "True/HubRefused", "revoked")
	s.Tamper(object)
	intact()

	t.Log("A join token on the stolen box does not bring the name back, even where approval is automatic")
	fixture.Check(t, own.AskToJoin(ctx, stolen))
	awaitEvent(t, hub, s.Cluster, "ClusterNameTaken")
	fixture.Fails(t, second(operator(t, hub, "accept", s.Cluster)), "has had its agent revoked", "--request")

	t.Log("The replacement gets the name, the labels and the workloads")
	fixture.Fails(t, own.JoinWith(ctx, next, invitation), "for the cluster "+s.Cluster+" alone")
	moved := onto(s, next)
	fixture.Check(t, own.JoinWith(ctx, next, invitation, "--cluster-name", s.Cluster))
	moved.AwaitField(object, "data.value", "after-the-theft")
	cluster := fixture.AwaitCluster(t, hub, s.Cluster, clusterv1.ManagedClusterConditionAvailable, "True")
	fixture.Equal(t, "the label", cluster.Labels["tier"], "gold")
	hasNothing(s, old)
	awaitRefusedToken(s, invitation.Token)
	fixture.Equal(t, "the stolen box's value", fixture.Field(s.Live(object), "data.value"), "1")

	t.Log("Approving another agent's request hands the name over too")
	replaced := as(t, hub, new(fixture.Must(fixture.Credential(ctx, next))(t).User()))
	message := condition.Find(fixture.AwaitSpokeCore(t, stolen, linkDegraded, "True/AwaitingApproval").Status.Conditions, linkDegraded).Message
	mustOperator(t, hub, "accept", s.Cluster, "--request", strings.Fields(message)[1])
	hasNothing(s, replaced)
	s.AwaitField(object, "data.value", "after-the-theft")

	t.Log("A ManagedCluster that is removed by force and applied again gives no certificate its rights back")
	last := as(t, hub, new(fixture.Must(fixture.Credential(ctx, stolen))(t).User()))
	controller := own.Process("hub-controller")
	controller.Hold()
	fixture.PatchCluster(t, hub, s.Cluster, `{metadata: {finalizers: null}}`)
	deleteCluster(s)
	fixture.Must(hub.Clusters.ClusterV1().ManagedClusters().Create(ctx, newCluster(t, `{metadata: {name: `+s.Cluster+`}, spec: {hubAcceptsClient: true}}`), metav1.CreateOptions{}))(t)
	controller.Resume()
	fixture.AwaitCluster(t, hub, s.Cluster, wheelwright.ConditionEnrolled, "False/NoAgent")
	hasNothing(s, old)
	hasNothing(s, last)
}

func TestBoundTokenServesOneCluster(t *testing.T) {
	s := ownSpoke(t)
	ctx, hub, late := t.Context(), s.Hub, s.Spoke
	first := bareCluster(t, fleet)
	fixture.Fails(t, second(fleet.Invite(ctx, "--cluster-set", "missing")), "no ManagedClusterSet missing")
	fixture.Must(hub.Clusters.ClusterV1beta2().ManagedClusterSets().Create(ctx, &clusterv1beta2.ManagedClusterSet{ObjectMeta: metav1.ObjectMeta{Name: s.Namespace}}, metav1.CreateOptions{}))(t)
	invitation := fixture.Must(fleet.Invite(ctx, "--single-use", "--label", "region=eu,size=small", "--cluster-set", s.Namespace))(t)
	fixture.Check(t, fleet.JoinWith(ctx, first, invitation))

	mustOperator(t, late, "unjoin", "--wait")
	mustOperator(t, late, "join", "--cluster-name", s.Namespace, "--hub", invitation.Server, "--token", invitation.Token, "--ca-hash", string(invitation.CAHash))
	fixture.AwaitSpokeCore(t, late, linkDegraded, "True/HubRefused", "Another agent has used this single-use token")
	fixture.Fails(t, second(operator(t, hub, "accept", s.Namespace)), "nothing to accept", "Denied")

	fixture.Check(t, fixture.Mentions(mustOperator(t, hub, "accept", first.Name, "--label", "size=large", "--wait"), "region=eu"))
	cluster := fixture.AwaitCluster(t, hub, first.Name, wheelwright.ConditionEnrolled, "True/AgentEnrolled")
	fixture.Equal(t, "the labels", cluster.Labels, map[string]string{"region": "eu", "size": "large", clusterv1beta2.ClusterSetLabel: s.Namespace})
	awaitRefusedToken(s, invitation.Token)
}

// cloneOf starts a cluster whose agents have the credential of another's, and no join token that works.
func cloneOf(t *testing.T, box *sandbox.Sandbox, s *fixture.Scope) *fixture.Scope {
	t.Helper()
	clone := onto(s, bareCluster(t, box))
	fixture.Check(t, box.CloneAgents(t.Context(), s.Spoke, clone.Spoke, s.Cluster))
	return clone
}

func TestClonedClusterStandsByAndIsReported(t *testing.T) {
	s := ownSpoke(t)
	ctx, hub := t.Context(), s.Hub
	claim := func(on *fixture.Scope, value string) {
		sandbox.Eventually(t, func() error {
			object := s.Object(`{apiVersion: cluster.open-cluster-management.io/v1alpha1, kind: ClusterClaim, metadata: {name: who}, spec: {value: %s}}`, value)
			return second(fixture.Resource(on.Spoke, object).Create(ctx, object, metav1.CreateOptions{}))
		})
	}
	says := func(value string) func(*clusterv1.ManagedCluster) error {
		return func(cluster *clusterv1.ManagedCluster) error {
			return fixture.Same("the claims", cluster.Status.ClusterClaims, []clusterv1.ManagedClusterClaim{{Name: "who", Value: value}})
		}
	}
	claim(s, "original")
	work := s.Deliver("w", "", s.ConfigMap("c", "1"))
	fixture.PatchCluster(t, hub, s.Cluster, `{spec: {leaseDurationSeconds: 3}}`)
	before := fixture.UntilCluster(t, hub, s.Cluster, says("original"))
	changes := fixture.Must(hub.Clusters.ClusterV1().ManagedClusters().Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + s.Cluster, ResourceVersion: before.ResourceVersion}))(t)
	defer changes.Stop()

	clone := cloneOf(t, fleet, s)
	claim(clone, "clone")
	fixture.AwaitSpokeCore(t, clone.Spoke, linkDegraded, "True/DuplicateAgent")
	fixture.AwaitCluster(t, hub, s.Cluster, wheelwright.ConditionDuplicateAgent, "True", "operator revoke "+s.Cluster)
	awaitEvent(t, hub, s.Cluster, wheelwright.ConditionDuplicateAgent)
	awaitStatus(t, hub, s.Cluster, "Two live clusters")
	sandbox.Eventually(t, func() error {
		return fixture.Mentions(fleet.Process(clone.Spoke.Name+"-work").Log(), "stays away from the hub")
	})

	t.Log("Only the original takes changes and reports, also after a restart of either")
	fleet.Process(clone.Spoke.Name + "-registration").Kill()
	later := s.ConfigMap("later", "1")
	work.Change("", s.ConfigMap("c", "1"), later).Await(workv1.WorkApplied, "True")
	sandbox.Eventually(t, func() error {
		return fixture.Same("the times that the clone has stood by", strings.Count(fleet.Process(clone.Spoke.Name+"-registration").Log(), "so this one stands by"), 2)
	})
	s.Live(later)
	clone.Absent(later)
	fixture.PatchCluster(t, hub, s.Cluster, `{metadata: {labels: {watched: all}}}`)
	for event := range changes.ResultChan() {
		cluster := event.Object.(*clusterv1.ManagedCluster)
		fixture.Check(t, says("original")(cluster))
		if cluster.Labels["watched"] != "" {
			break
		}
	}

	t.Log("Once the original is gone, the clone takes over, and the report ends")
	s.Spoke.HubLink.Cut()
	fixture.UntilCluster(t, hub, s.Cluster, says("clone"))
	clone.AwaitField(later, "data.value", "1")
	fixture.AwaitCluster(t, hub, s.Cluster, wheelwright.ConditionDuplicateAgent, "")

	t.Log("It is not the cluster that joined, so a person must confirm its next credential")
	expired := clone.PlantCertificate(-time.Hour)
	needed := condition.Find(fixture.AwaitCluster(t, hub, s.Cluster, wheelwright.ConditionConfirmationNeeded, "True/OtherSite").Status.Conditions, wheelwright.ConditionConfirmationNeeded)
	fixture.Check(t, fixture.Mentions(mustOperator(t, hub, "accept", s.Cluster), "is not confirmed"))
	_, command, _ := strings.Cut(needed.Message, "operator ")
	mustOperator(t, hub, strings.Fields(command)...)
	clone.AwaitCertificateAfter(expired)
}

// awaitTokenAfter waits until the agents work with another token.
func awaitTokenAfter(s *fixture.Scope, old string) (token string) {
	s.T.Helper()
	sandbox.Eventually(s.T, func() error {
		credential, err := fixture.Credential(s.T.Context(), s.Spoke)
		if err != nil {
			return err
		}
		token = credential.Token
		return errors.Join(fixture.Same("the token's life", credential.Validity.Lifetime(), time.Hour), fixture.Same("whether the token is new", token != old, true))
	})
	fixture.AwaitSpokeCore(s.T, s.Spoke, linkDegraded, "False")
	return token
}

func TestHubWithoutCertificatesIssuesTokens(t *testing.T) {
	t.Parallel()
	own := ownSandboxWith(t, sandbox.Options{Spokes: 1, HubWithoutCertificates: true})
	ctx, hub, spoke := t.Context(), own.Hub, own.Spokes[0]
	fixture.Check(t, fixture.Mentions(mustOperator(t, hub, "init", "--wait", "--confirm-returns"), "signs no client certificates"))
	core := fixture.AwaitHubCore(t, hub, "hub", nucleusv1.ConditionApplied, "True")
	fixture.Equal(t, "the kind of credential", core.Spec.AgentCredentials, nucleusv1.AgentCredentialsToken)
	fixture.Check(t, own.Join(ctx, spoke))
	s := fixture.NewScope(t, hub, spoke)
	first := awaitTokenAfter(s, "")
	checkClusterBoundaries(t, s, as(t, hub, &clientcmdapi.AuthInfo{Token: first}))
	work := s.Deliver("tokens", "", s.ConfigMap("tokens", "1"))

	t.Log("A token that is past half of its life is renewed, with nobody's help")
	registration, worker := own.Process(spoke.Name+"-registration"), own.Process(spoke.Name+"-work")
	registration.Hold()
	aged := s.PlantToken(-40 * time.Minute)
	registration.Resume()
	renewed := awaitTokenAfter(s, aged)
	work.Change("", s.ConfigMap("tokens", "2")).Await(workv1.WorkApplied, "True")

	t.Log("One that has expired waits for a person, as this hub asks")
	expired := s.PlantToken(-2 * time.Hour)
	fixture.AwaitCluster(t, hub, s.Cluster, wheelwright.ConditionConfirmationNeeded, "True/ReturnUnconfirmed", "operator accept "+s.Cluster)
	fixture.AwaitSpokeCore(t, spoke, linkDegraded, "True/AwaitingApproval", "is back with its key")
	fixture.Check(t, fixture.Mentions(mustOperator(t, hub, "why", "cluster/"+s.Cluster), "is back with its key"))
	mustOperator(t, hub, "accept", s.Cluster)
	awaitTokenAfter(s, expired)
	fixture.AwaitCluster(t, hub, s.Cluster, wheelwright.ConditionConfirmationNeeded, "")
	work.Change("", s.ConfigMap("tokens", "3")).Await(workv1.WorkApplied, "True")

	t.Log("A revocation ends every token, and the same box can be let in again under a new key")
	invitation := replacementFor(t, own, s.Cluster)
	_, err := as(t, hub, &clientcmdapi.AuthInfo{Token: renewed}).Works.WorkV1().ManifestWorks(s.Cluster).List(ctx, metav1.ListOptions{})
	fixture.Equal(t, fmt.Sprint("whether the token is refused: ", err), apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err), true)
	fixture.Check(t, own.JoinWith(ctx, spoke, invitation))
	work.Change("", s.ConfigMap("tokens", "4")).Await(workv1.WorkApplied, "True")
	awaitRefusedToken(s, first)
	fixture.Equal(t, "the work agent's exits", worker.Exits(), 0)

	deleteCluster(s)
	sandbox.Eventually(t, func() error {
		secrets, err := hub.Kube.CoreV1().Secrets(protocol.IdentityNamespace).List(ctx, metav1.ListOptions{})
		return cmp.Or(err, fixture.Same("the recovery tokens that are left", secrets.Items, []corev1.Secret(nil)))
	})
}

func TestAgentBehindAProxyThatEndsTLSUsesTokens(t *testing.T) {
	t.Parallel()
	own := ownSandbox(t, 1)
	ctx, hub, spoke := t.Context(), own.Hub, own.Spokes[0]
	proxy := fixture.Must(hub.NewTLSProxy())(t)
	route := []string{"--hub", proxy.URL, "--hub-ca-file", proxy.CAFile}
	fixture.Check(t, fixture.Mentions(mustOperator(t, hub, append([]string{"init", "--wait"}, route...)...), "Client certificates do not reach"))

	t.Log("An agent finds that out for itself on a hub that issues certificates to others")
	fixture.Check(t, own.Init(ctx, "--agent-credentials=auto"))
	printed, _, err := own.Operator(ctx, append([]string{"token", "--accept", "--cluster-name", spoke.Name, "--kubeconfig", hub.Kubeconfig}, route...)...)
	fixture.Check(t, err)
	fixture.Check(t, fixture.Mentions(mustOperator(t, spoke, strings.Fields(printed)[1:]...), "has joined"))
	s := fixture.NewScope(t, hub, spoke)
	awaitTokenAfter(s, "")
	s.Deliver("w", "", s.ConfigMap("c", "1"))
}
