package integration

import (
	"cmp"
	"testing"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsclient "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func TestHubFromInstallationToRemoval(t *testing.T) {
	t.Parallel()
	own := ownSandbox(t, 2)
	ctx, hub, first, rival := t.Context(), own.Hub, own.Spokes[0], own.Spokes[1]
	fixture.Fails(t, second(operator(t, hub, "status")), "not a hub", "operator init")

	t.Log("Another installer's CRD is used and left alone")
	foreign := fixture.Must(render.CRD("hub/crds/managedclusteraddons.yaml"))(t)
	foreign.Labels = nil
	crds := fixture.Must(apiextensionsclient.NewForConfig(hub.Config))(t).ApiextensionsV1().CustomResourceDefinitions()
	foreign = fixture.Must(crds.Create(ctx, foreign, metav1.CreateOptions{}))(t)
	manifests, _, err := own.Operator(ctx, "init", "--dry-run", "-o", "yaml", "--auto-approve")
	fixture.Check(t, err)
	// The first try installs the CRD that the HubCore needs.
	sandbox.Eventually(t, func() error { return second(kubectl(t, hub, manifests, "apply", "-f", "-")) })
	fixture.AwaitHubCore(t, hub, "hub", nucleusv1.ConditionApplied, "True/HubCoreApplied")
	fixture.AwaitHubCore(t, hub, "hub", nucleusv1.ConditionForeignCRDs, "True/ForeignCRDsCompatible", foreign.Name)
	fixture.Check(t, own.Init(ctx))

	cores := hub.Cores.NucleusV1().HubCores()
	fixture.Must(cores.Create(ctx, &nucleusv1.HubCore{ObjectMeta: metav1.ObjectMeta{Name: "another"}}, metav1.CreateOptions{}))(t)
	fixture.AwaitHubCore(t, hub, "another", nucleusv1.ConditionApplied, "False/Duplicate")
	fixture.Check(t, cores.Delete(ctx, "another", metav1.DeleteOptions{}))

	t.Log("Automatic approval gives a name to one cluster only")
	fixture.Check(t, own.AskToJoin(ctx, first))
	fixture.AwaitCluster(t, hub, first.Name, clusterv1.ManagedClusterConditionAvailable, "True")
	fixture.Check(t, own.AskToJoin(ctx, rival, "--cluster-name", first.Name))
	awaitEvent(t, hub, first.Name, "ClusterNameTaken")
	fixture.Equal(t, "the rival's credential", second(fixture.Credential(ctx, rival)), hubcredential.ErrNotIssued)
	mustOperator(t, rival, "unjoin", "--wait")

	t.Log("The cluster itself gets back in after an expiry")
	s := fixture.NewScope(t, hub, first)
	object := s.ConfigMap("c", "1")
	work := s.Deliver("w", "", object)
	intact := s.Guard(object)
	s.AwaitCertificateAfter(s.PlantCertificate(-time.Hour))

	t.Log("A hub that has clusters waits, and keeps working")
	fixture.Fails(t, second(operator(t, hub, "uninstall", "hub")), "still has 1 cluster")
	fixture.Check(t, cores.Delete(ctx, "hub", metav1.DeleteOptions{}))
	fixture.AwaitHubCore(t, hub, "hub", nucleusv1.ConditionDeleting, "True/ClustersRemain", first.Name)
	work.Change("", s.ConfigMap("c", "2")).Await(workv1.WorkApplied, "True")

	fixture.Check(t, fixture.Mentions(mustOperator(t, first, "unjoin", "--wait"), "kubectl delete managedcluster "+first.Name))
	fixture.Check(t, hub.Clusters.ClusterV1().ManagedClusters().Delete(ctx, first.Name, metav1.DeleteOptions{}))
	sandbox.Eventually(t, func() error { return fixture.Gone(cores.Get(ctx, "hub", metav1.GetOptions{})) })
	mustOperator(t, hub, "uninstall", "hub")
	intact()
	fixture.Equal(t, "what is left", fixture.Leftovers(t, hub), []string{
		"apiservices v1alpha1.addon.open-cluster-management.io", "apiservices v1beta1.addon.open-cluster-management.io", "customresourcedefinitions " + foreign.Name,
	})
	fixture.Equal(t, "the foreign CRD's generation", fixture.Must(crds.Get(ctx, foreign.Name, metav1.GetOptions{}))(t).Generation, foreign.Generation)
}

func TestHubRevokesItsTokensAndJoinsItself(t *testing.T) {
	t.Parallel()
	own := ownSandbox(t, 0)
	ctx, hub := t.Context(), own.Hub
	fixture.Check(t, own.Init(ctx))
	join := func(invitation cli.Invitation, flags ...string) error {
		return second(operator(t, hub, append([]string{
			"join", "--cluster-name", hub.Name, "--hub", invitation.Server, "--token", invitation.Token, "--ca-hash", string(invitation.CAHash),
		}, flags...)...))
	}

	revoked, holder := fixture.Must(own.Invite(ctx))(t), "agent-registration-bootstrap"
	user := as(t, hub, &clientcmdapi.AuthInfo{Token: revoked.Token})
	ask := func() error {
		return second(user.Clusters.ClusterV1().ManagedClusters().Create(ctx, newCluster(t, "{}"), metav1.CreateOptions{DryRun: dryRun}))
	}
	sandbox.Eventually(t, ask)
	fixture.Check(t, hub.Kube.CoreV1().ServiceAccounts(protocol.HubNamespace).Delete(ctx, holder, metav1.DeleteOptions{}))
	sandbox.Eventually(t, func() error {
		return cmp.Or(second(hub.Kube.CoreV1().ServiceAccounts(protocol.HubNamespace).Get(ctx, holder, metav1.GetOptions{})),
			fixture.Same("whether the token is refused", apierrors.IsUnauthorized(ask()), true))
	})
	fixture.Fails(t, join(revoked), "operator token")

	fixture.Check(t, join(fixture.Must(own.Invite(ctx))(t), "--wait"))
	mustOperator(t, hub, "accept", hub.Name, "--wait")
	s := fixture.NewScope(t, hub, hub)
	object := s.ConfigMap("c", "1")
	s.Deliver("w", "", object)
	s.Tamper(object)

	t.Log("Removing the spoke's half leaves the hub's")
	intact := s.Guard(object)
	mustOperator(t, hub, "uninstall", "spoke")
	intact()

	t.Log("A restarted operator writes only what a change needs")
	replaced := func() sandbox.Requests {
		return fixture.Must(hub.Requests(ctx))(t).For("validatingadmissionpolicies", "validatingadmissionpolicybindings", "customresourcedefinitions").
			Where(func(r sandbox.Request) bool { return r.Verb == "PUT" && r.Subresource == "" })
	}
	before := replaced()
	own.Process("hub-operator").Kill()
	fixture.Must(fixture.Merge(t, hub.Cores.NucleusV1().HubCores().Patch, "hub", "{spec: {features: {workTTL: false}}}"))(t)
	fixture.AwaitHubCore(t, hub, "hub", nucleusv1.ConditionApplied, "True/HubCoreApplied")
	fixture.Equal(t, "the policies and CRDs written", replaced().Since(before).String(), "")
	fixture.Check(t, fixture.Mentions(mustOperator(t, hub, "status"), hub.Name, "HubCore/hub"))
}

func TestControllerCannotGrantMoreThanAClustersAccess(t *testing.T) {
	t.Parallel()
	controller := as(t, fleet.Hub, &clientcmdapi.AuthInfo{Token: fixture.Must(fleet.Hub.Kube.CoreV1().ServiceAccounts(protocol.HubNamespace).
		CreateToken(t.Context(), "hub-controller", &authenticationv1.TokenRequest{}, metav1.CreateOptions{}))(t).Status.Token})
	_, err := controller.Kube.RbacV1().ClusterRoleBindings().Create(t.Context(), &rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: "open-cluster-management:managedcluster:x"}, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: "cluster-admin"},
	}, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	fixture.Fails(t, err, "only a cluster's own roles")
	fixture.Fails(t, second(controller.Kube.CoreV1().Secrets("default").Create(t.Context(), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "x"}}, metav1.CreateOptions{})), "forbidden")
}
