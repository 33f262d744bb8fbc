package integration

import (
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"testing"

	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	appsv1 "k8s.io/api/apps/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func patchSpokeCore(t *testing.T, spoke *sandbox.Cluster, text string) {
	t.Helper()
	fixture.Must(fixture.Merge(t, spoke.Cores.NucleusV1().SpokeCores().Patch, "spoke", text))(t)
}

func agentDeployment(t *testing.T, spoke *sandbox.Cluster, agent string) (*appsv1.Deployment, error) {
	return spoke.Kube.AppsV1().Deployments(protocol.DefaultAgentNamespace).Get(t.Context(), "spoke-"+agent+"-agent", metav1.GetOptions{})
}

func TestSpokeCoreSaysWhatItWaitsFor(t *testing.T) {
	t.Parallel()
	ctx, spoke := t.Context(), bareCluster(t, fleet)
	fixture.Must(kubectl(t, spoke, "", "apply", "-k", "../../deploy/spoke"))(t)
	sandbox.Eventually(t, func() error {
		return second(spoke.Cores.NucleusV1().SpokeCores().Create(ctx, &nucleusv1.SpokeCore{ObjectMeta: metav1.ObjectMeta{Name: "spoke"}}, metav1.CreateOptions{}))
	})
	core := fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionApplied, "False/WaitingForNamespace")
	fixture.Equal(t, "the finalizers", core.Finalizers, []string{"nucleus.open-cluster-management.io/spoke-core-cleanup"})
	fixture.Must(kubectl(t, spoke, "", "apply", "-k", "../../deploy/spoke/core"))(t)
	fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionApplied, "False/WaitingForBootstrapSecret")
	fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionHubConnectionDegraded, "True/BootstrapSecretMissing")

	secrets := spoke.Kube.CoreV1().Secrets(protocol.DefaultAgentNamespace)
	fixture.Must(secrets.Create(ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: protocol.BootstrapSecret}}, metav1.CreateOptions{}))(t)
	token := fixture.Must(fleet.Invite(ctx))(t).Token
	kubeconfig := func(server string, ca []byte, token string) string {
		return fmt.Sprintf("\ufeff# saved on Windows\r\ncurrent-context: c\r\ncontexts: [{name: c, context: {cluster: c, user: u}}]\r\n"+
			"clusters: [{name: c, cluster: {server: %q, certificate-authority-data: %s}}]\r\nusers: [{name: u, user: {token: %s}}]\r\n", server, base64.StdEncoding.EncodeToString(ca), token)
	}
	closed := fixture.Must(fleet.NewLink(fleet.Hub))(t)
	closed.Cut()
	for _, step := range []struct{ kubeconfig, reason string }{
		{"{ " + token, "BootstrapKubeconfigInvalid"},
		{kubeconfig(closed.URL, fleet.Hub.CA.Certificate, token), "HubUnreachable"},
		{kubeconfig(spoke.HubLink.URL, spoke.CA.Certificate, token), "UnknownCertificateAuthority"},
		{kubeconfig(spoke.HubLink.URL, fleet.Hub.CA.Certificate, "expired"), "HubRefused"},
		{kubeconfig(spoke.HubLink.URL, fleet.Hub.CA.Certificate, token), "AwaitingApproval"},
	} {
		fixture.Must(fixture.Merge(t, secrets.Patch, protocol.BootstrapSecret, `{data: {kubeconfig: "`+base64.StdEncoding.EncodeToString([]byte(step.kubeconfig))+`"}}`))(t)
		core = fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionHubConnectionDegraded, "True/"+step.reason)
	}
	fixture.Check(t, fixture.HasCondition(core.Status.Conditions, nucleusv1.ConditionApplied, "False/WaitingForHubKubeconfig"))
	fixture.Check(t, fixture.Gone(agentDeployment(t, spoke, "work")))

	// A restart resumes the request, and a denial is not waited out.
	name, csrs := core.Status.ClusterName, fleet.Hub.Kube.CertificatesV1().CertificateSigningRequests()
	requests := func() []certificatesv1.CertificateSigningRequest {
		return fixture.Must(csrs.List(ctx, metav1.ListOptions{LabelSelector: clusterv1.ClusterNameLabelKey + "=" + name}))(t).Items
	}
	registration := fleet.Process(spoke.Name + "-registration")
	registration.Kill()
	fixture.Must(kubectl(t, fleet.Hub, "", "certificate", "deny", requests()[0].Name))(t)
	fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionHubConnectionDegraded, "True/HubRefused", "Denied", "kubectl delete csr")
	fixture.Check(t, csrs.Delete(ctx, requests()[0].Name, metav1.DeleteOptions{}))
	mustOperator(t, fleet.Hub, "accept", name, "--wait")
	fixture.Equal(t, "the number of requests", len(requests()), 1)

	fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionApplied, "True/SpokeCoreApplied")
	s := fixture.NewScope(t, fleet.Hub, spoke)
	s.Cluster = name
	s.Deliver("w", "", s.ConfigMap("c", "1"))
}

func TestSpokeCoreKeepsItsInstallation(t *testing.T) {
	s := ownSpoke(t)
	ctx, spoke := t.Context(), s.Spoke
	deployments := spoke.Kube.AppsV1().Deployments(protocol.DefaultAgentNamespace)
	awaitWorkAgent := func(check func(*appsv1.Deployment) error) {
		t.Helper()
		sandbox.Eventually(t, func() error {
			deployment, err := agentDeployment(t, spoke, "work")
			if err != nil {
				return err
			}
			return check(deployment)
		})
	}
	object := s.ConfigMap("c", "1")
	work := s.Deliver("w", "", object)
	intact := s.Guard(object)

	t.Log("Available follows the Deployments' status")
	fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionAvailable, "False/DeploymentsUnavailable", "spoke-work-agent")
	for _, name := range []string{"spoke-registration-agent", "spoke-work-agent"} {
		fixture.Must(deployments.Patch(ctx, name, types.MergePatchType, []byte(`{"status":{"replicas":1,"readyReplicas":1,"availableReplicas":1}}`), metav1.PatchOptions{}, "status"))(t)
	}
	fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionAvailable, "True")

	t.Log("Outside edits are reverted")
	fixture.Must(fixture.Merge(t, deployments.Patch, "spoke-work-agent", `{spec: {minReadySeconds: 9}}`))(t)
	awaitWorkAgent(func(d *appsv1.Deployment) error { return fixture.Same("minReadySeconds", d.Spec.MinReadySeconds, 0) })
	binding := s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: "wheelwright:spoke-work-agent:delivery"}}`)
	s.Delete(binding)
	s.AwaitField(binding, "roleRef.name", "cluster-admin")

	t.Log("A restart rolls nothing")
	before := fixture.Must(agentDeployment(t, spoke, "work"))(t)
	fleet.Process(s.Cluster + "-operator").Kill()
	patchSpokeCore(t, spoke, `{spec: {features: {clusterClaims: false}}}`)
	core := fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionApplied, "True")
	fixture.Equal(t, "the work agent's revision", fixture.Must(agentDeployment(t, spoke, "work"))(t).ResourceVersion, before.ResourceVersion)
	fixture.Equal(t, "the tracked generation", resourcemerge.ExpectedDeploymentGeneration(before, core.Status.Generations), before.Generation)

	t.Log("Settings reach the pods, and text stays text")
	s.Create(s.Object(`{apiVersion: v1, kind: Secret, type: kubernetes.io/dockerconfigjson, metadata: {name: pull, namespace: wheelwright-system}, stringData: {.dockerconfigjson: "{}"}}`))
	const image = `x"}]#{{.Name}}$(POD_NAME)\n'`
	patchSpokeCore(t, spoke, fmt.Sprintf(`{spec: {workImagePullSpec: %q, replicas: 2, imagePullSecret: pull, resources: {limits: {memory: 1Gi}}, nodePlacement: {nodeSelector: {disk: ssd}}}}`, image))
	awaitWorkAgent(func(d *appsv1.Deployment) error {
		pod := d.Spec.Template.Spec
		return errors.Join(fixture.Same("the image", pod.Containers[0].Image, image), fixture.Same("the node selector", pod.NodeSelector["disk"], "ssd"),
			fixture.Same("the limit", pod.Containers[0].Resources.Limits.Memory().String(), "1Gi"), fixture.Same("the number of pull Secrets", len(pod.ImagePullSecrets), 1))
	})
	s.Live(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: wheelwright-image-pull, namespace: open-cluster-management}}`))

	t.Log("A standby takes over")
	replicas := []*sandbox.Process{fleet.Process(s.Cluster + "-work"), fleet.Process(s.Cluster + "-work-2")}
	for _, replica := range replicas {
		sandbox.Eventually(t, func() error { return second(scrape(t, replica, "/readyz")) })
	}
	for i, replica := range replicas {
		replica.Hold()
		awaitMetric(t, replicas[1-i], "wheelwright_leader 1")
		work.Change("", object, s.ConfigMap("extra", strconv.Itoa(i))).Await(workv1.WorkApplied, "True")
		replica.Resume()
	}

	t.Log("A setting that the API server refuses is reported")
	patchSpokeCore(t, spoke, `{spec: {nodePlacement: {nodeSelector: {disk: "two\nlines"}}}}`)
	fixture.AwaitSpokeCore(t, spoke, nucleusv1.ConditionApplied, "False/SpokeCoreApplyFailed", "nodeSelector")

	t.Log("Switching work off leaves its objects")
	patchSpokeCore(t, spoke, `{spec: {nodePlacement: null, features: {work: false}}}`)
	s.AwaitAbsent(binding)
	fixture.Check(t, fixture.Gone(agentDeployment(t, spoke, "work")))
	intact()

	t.Log("A server-side apply can take the last mirror away")
	declared := s.Object(`{apiVersion: nucleus.open-cluster-management.io/v1, kind: SpokeCore, metadata: {name: spoke}}`)
	fillAndEmpty(s, declared, `{registry: {mirrors: %s}}`, `{source: a.example.com, mirror: b.example.com}`)
}

func TestLeavingKeepsWorkloads(t *testing.T) {
	s := ownSpoke(t)
	object := s.ConfigMap("c", "1")
	work := s.Deliver("w", "", object)
	intact := s.Guard(object)

	for range 2 {
		mustOperator(t, s.Spoke, "unjoin", "--wait")
	}
	fixture.Check(t, fixture.Gone(agentDeployment(t, s.Spoke, "registration")))
	fixture.Fails(t, second(fixture.Credential(t.Context(), s.Spoke)), "not found")
	fixture.Equal(t, "the record's finalizers", work.Records()[0].Finalizers, nil)
	intact()

	// The new agent has a new key, so a person must say that it may have the name.
	fixture.Check(t, fleet.AskToJoin(t.Context(), s.Spoke))
	_, err := operator(t, s.Hub, "accept", s.Cluster)
	fixture.Fails(t, err, "already has an agent", "--request")
	mustOperator(t, s.Hub, "accept", s.Cluster, "--wait", "--request", regexp.MustCompile(s.Cluster+`-\w{10}`).FindString(err.Error()))
	s.Tamper(object)
	intact()

	for range 2 {
		mustOperator(t, s.Spoke, "uninstall", "spoke")
	}
	intact()
	fixture.Equal(t, "the number of owners", len(s.Live(object).GetOwnerReferences()), 0)
	fixture.Equal(t, "what is left", fixture.Leftovers(t, s.Spoke), nil)
}
