package outside

import (
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// These are the part of OpenShift's admission that decides on our pods. One that is not restricted needs a creator,
// or a ServiceAccount, that may use the security context constraint privileged.
const (
	restricted = `!(object.spec.?hostNetwork.orValue(false)
  || object.spec.?volumes.orValue([]).exists(v, has(v.hostPath))
  || object.spec.?securityContext.?runAsUser.hasValue()
  || object.spec.containers.exists(c, c.?securityContext.?privileged.orValue(false) || c.?securityContext.?runAsUser.hasValue()))`
	mayUse      = `.group('security.openshift.io').resource('securitycontextconstraints').namespace(request.namespace).name('privileged').check('use').allowed()`
	constraints = restricted + " || authorizer" + mayUse + " || authorizer.serviceAccount(request.namespace, object.spec.serviceAccountName)" + mayUse
)

// admitOnly refuses the pods for which an expression is false, and returns once that has taken effect.
func admitOnly(s *fixture.Scope, name, expression string) (binding fixture.Object) {
	s.T.Helper()
	s.Create(s.Object(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: %s}, spec: {
  matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE]}]},
  validations: [{expression: %q, message: not admitted}, {expression: "object.metadata.name != '%[1]s'", message: it is in effect}]}}`, name, expression))
	binding = s.Create(s.Object(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: %s},
  spec: {policyName: %[1]s, validationActions: [Deny]}}`, name))
	probe := s.Object(`{apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: $NS}, spec: {containers: [{name: c, image: c}]}}`, name)
	sandbox.Eventually(s.T, func() error {
		_, err := fixture.Resource(s.Spoke, probe).Create(s.T.Context(), probe, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return fixture.Mentions(fmt.Sprint(err), "'"+name+"'")
	})
	return binding
}

func awaitPod(s *fixture.Scope, namespace string) (pod corev1.Pod) {
	s.T.Helper()
	sandbox.Eventually(s.T, func() error {
		pods := fixture.Must(s.Spoke.Kube.CoreV1().Pods(namespace).List(s.T.Context(), metav1.ListOptions{}))(s.T).Items
		if len(pods) > 0 {
			pod = pods[0]
		}
		return fixture.Same("the number of pods in "+namespace, len(pods), 1)
	})
	return pod
}

// complain writes the Event of a kubelet that cannot start a pod.
func complain(s *fixture.Scope, pod corev1.Pod, reason, message string) {
	s.Create(s.Object(`{apiVersion: v1, kind: Event, metadata: {generateName: e-, namespace: %s}, type: Warning, reason: %s, message: %q,
  involvedObject: {apiVersion: v1, kind: Pod, namespace: %[1]s, name: %[4]s, uid: %s}}`, pod.Namespace, reason, message, pod.Name, pod.UID))
}

// The clusters have the rules of GKE and of OpenShift at once.
func TestDriverPodsAreAdmittedOrSayWhyNot(t *testing.T) {
	t.Parallel()
	fleet := fixture.Sandbox(t, sandbox.Options{Spokes: 1, LimitsCriticalPods: true, ControllerAccounts: true, Operator: supply.NewDesk(t).Operator()})
	hub, spoke := fixture.NewScope(t, fleet.Hub, fleet.Hub), fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	admitOnly(hub, "openshift", constraints)
	admitOnly(spoke, "openshift", constraints)
	d := supply.Driver{Scope: spoke, Name: "gpu"}
	node := d.AddNode("node", "6.1.0", "amd64")
	d.Patch(node, `{spec: {taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule}]}}`)

	t.Log("A refused build says why, and is admitted once only OpenShift's rule is left")
	registry := supply.NewRegistry(t)
	policy := admitOnly(hub, "no-builds", "request.namespace != '"+kmmhubv1beta1.BuildNamespace+"'")
	d.PutInput("ConfigMap", "gpu", "dockerfile", "FROM scratch\n")
	put := func(build string) {
		d.Put("", `selector: {gpu: "1"}, devicePlugin: {container: {image: "example.org/plugin:1"}},
  moduleLoader: {container: {modprobe: {moduleName: gpu}, kernelMappings: [{regexp: ".", containerImage: "%s/gpu:$KERNEL_XYZ"}], %s}}`, registry.Host, build)
	}
	put("build: {dockerfileConfigMap: {name: gpu}}")
	d.Await(kmmhubv1beta1.ConditionImagesReady, "False/Failed", "refuses the pod", "no-builds")
	hub.Delete(policy)
	build := awaitPod(hub, kmmhubv1beta1.BuildNamespace)
	complain(hub, build, "FailedMount", "no such volume")
	d.Await(kmmhubv1beta1.ConditionImagesReady, "False/Building", "FailedMount: no such volume")

	t.Log("The worker is admitted, and says what keeps it from starting")
	registry.PutDriver("gpu:6.1.0", "amd64", nil)
	policy = admitOnly(spoke, "no-plugins", "!request.namespace.endsWith('-drivers')")
	put("")
	worker := d.AwaitWorker("node", "load")
	complain(spoke, worker, "FailedCreatePodSandBox", "no runtime")
	d.Await("Ready", "False", "FailedCreatePodSandBox: no runtime")
	fixture.EndPod(t, d.Spoke, worker, nil)

	t.Log("So does the device plugin")
	d.Await("Ready", "False/Degraded", "refuses the device plugin's pod", "no-plugins")
	spoke.Delete(policy)
	awaitPod(spoke, d.Namespace+"-drivers")
	d.Await("Ready", "False/Loading", "device plugin")

	t.Log("A namespace that is not marked as privileged gets no grant")
	local := d.Create(d.Object(`{apiVersion: kmm.sigs.x-k8s.io/v1beta1, kind: Module, metadata: {name: local, namespace: $NS},
  spec: {selector: {gpu: "1"}, devicePlugin: {container: {image: "example.org/plugin:1"}}}}`))
	spoke.Await(local, "Ready", "False/Failed", "openshift")
}

// The sandbox has no controller for Deployments, so the test plays its part.
func TestCoresSayWhyTheirPodsDoNotStart(t *testing.T) {
	t.Parallel()
	fleet := fixture.Sandbox(t, sandbox.Options{Spokes: 1, Bare: true, Operator: supply.NewDesk(t).Operator()})
	fixture.Check(t, fleet.Init(t.Context()))
	hub := fixture.NewScope(t, fleet.Hub, fleet.Hub)
	deployment := hub.Object(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: hub-controller, namespace: %s}}`, protocol.HubNamespace)
	hub.Patch(deployment, `{status: {conditions: [{type: ReplicaFailure, status: "True", message: exceeded quota}]}}`, "status")
	fixture.AwaitHubCore(t, fleet.Hub, "hub", nucleusv1.ConditionAvailable, "False", "refuses a pod of hub-controller: exceeded quota")
	hub.Patch(deployment, `{status: {conditions: []}}`, "status")

	t.Log("OpenShift admits the server's pod with no grant")
	admitOnly(hub, "openshift", restricted)
	template := fixture.Must(fleet.Hub.Kube.AppsV1().Deployments(protocol.HubNamespace).Get(t.Context(), "hub-controller", metav1.GetOptions{}))(t).Spec.Template
	template.Name = "server"
	pod := fixture.Must(fleet.Hub.Kube.CoreV1().Pods(protocol.HubNamespace).Create(t.Context(), &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}, metav1.CreateOptions{}))(t)
	complain(hub, *pod, "FailedCreatePodSandBox", "no network")
	fixture.AwaitHubCore(t, fleet.Hub, "hub", nucleusv1.ConditionAvailable, "False", "Pod server does not start", "no network")

	t.Log("A hub that approves and then does not sign gives a token instead")
	spoke := fleet.Spokes[0]
	fleet.Process("hub-controller-manager").Hold()
	fixture.Check(t, fleet.Join(t.Context(), spoke))
	fixture.Equal(t, "the token's life", fixture.Must(fixture.Credential(t.Context(), spoke))(t).Validity.Lifetime(), time.Hour)
}
