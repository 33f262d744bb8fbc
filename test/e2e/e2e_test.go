package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	ociname "github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/hack/ociimage"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const replicaFeedback = `{manifestConfigs: [{resourceIdentifier: {group: apps, resource: deployments, namespace: $NS, name: web}, feedbackRules: [{type: WellKnownStatus}]}]}`

// workload is a delivered Deployment whose containers nothing may disturb.
type workload struct {
	work       fixture.Work
	web        fixture.Object
	containers []string
	changes    int
}

func (f *fleet) deliver(t *testing.T) *workload {
	s := fixture.NewScope(t, f.hub, f.spoke)
	t.Cleanup(func() {
		fixture.Check(t, f.spoke.Kube.CoreV1().Namespaces().Delete(context.Background(), s.Namespace, metav1.DeleteOptions{}))
	})
	w := &workload{web: s.Deployment("web", f.idleImage, 2)}
	w.work = s.Deliver("web", replicaFeedback, w.web)
	w.work.AwaitFeedback("ReadyReplicas", "2")
	w.containers = containers(pods(t, f.spoke, s.Namespace, ""))
	fixture.Equal(t, "the number of running containers", len(w.containers), 2)
	return w
}

func (w *workload) checkUndisturbed(t *testing.T) {
	t.Helper()
	fixture.Equal(t, "the workload's containers", containers(pods(t, w.work.Spoke, w.work.Namespace, "")), w.containers)
}

// checkDelivery shows that a change still travels and drift is still repaired.
func (w *workload) checkDelivery(t *testing.T) {
	t.Helper()
	s := *w.work.Scope
	s.T = t
	w.changes++
	settings := s.ConfigMap("settings", strconv.Itoa(w.changes))
	fixture.Work{Scope: &s, Name: w.work.Name}.Change(replicaFeedback, w.web, settings).Await(workv1.WorkApplied, "True")
	s.Tamper(settings)
	w.checkUndisturbed(t)
}

func (f *fleet) awaitServers(t *testing.T, replicas int, image string) {
	t.Helper()
	for _, server := range f.servers() {
		server.await(t, replicas, image)
	}
	fixture.AwaitHubCore(t, f.hub, "hub", nucleusv1.ConditionAvailable, "True")
	fixture.AwaitSpokeCore(t, f.spoke, nucleusv1.ConditionAvailable, "True")
	fixture.AwaitSpokeCore(t, f.spoke, nucleusv1.ConditionHubConnectionDegraded, "False")
	fixture.AwaitCluster(t, f.hub, clusterName, clusterv1.ManagedClusterConditionAvailable, "True")
}

func TestInstalledByTheCLI(t *testing.T) {
	f := connect(t)
	run(t, f.hub, "operator", "init", "--image", *imageFlag, "--wait")
	f.join(t, "--image", *imageFlag, "--client-cert-lifetime=10m")
	run(t, f.hub, "operator", "accept", clusterName, "--wait")
	f.awaitServers(t, 1, *imageFlag)
	w := f.deliver(t)

	// Each scenario starts where the one before it ended.
	for _, scenario := range []struct {
		name string
		run  func(*testing.T)
	}{
		{"pods are restricted", f.podsAreRestricted},
		{"the image has modprobe", f.imageHasModprobe},
		{"a release is replicated", f.releaseIsReplicated},
		{"a vendor's module runs", f.vendorsModuleRuns},
		{"a large module is installed", f.largeModuleIsInstalled},
		{"a chart runs its hooks and its test", f.chartRunsItsHooks},
		{"a broken image stops at the canary", f.brokenImageStopsAtTheCanary},
		{"a broken module stops at the canary", f.brokenModuleStopsAtTheCanary},
		{"a kernel module is built and loaded", f.kernelModuleIsLoaded},
		{"the certificate is renewed", f.certificateIsRenewed},
		{"each pod is killed", f.eachPodIsKilled},
		{"standbys take over", f.standbysTakeOver},
		{"the image is changed", f.imageIsChanged},
	} {
		passed := t.Run(scenario.name, func(t *testing.T) {
			scenario.run(t)
			w.checkDelivery(t)
		})
		if !passed {
			t.FailNow()
		}
	}
	f.leave(t)
	w.checkUndisturbed(t)
}

func (f *fleet) podsAreRestricted(t *testing.T) {
	strict := fixture.NewScope(t, f.hub, f.spoke)
	namespace := strict.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS}}`)
	defer strict.Delete(namespace)
	strict.Patch(namespace, `{metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}}`)
	strict.AwaitField(strict.Object(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: $NS}}`), "metadata.name", "default")
	admit := func(spec corev1.PodSpec) error {
		spec.ServiceAccountName, spec.DeprecatedServiceAccount = "", ""
		_, err := f.spoke.Kube.CoreV1().Pods(strict.Namespace).Create(t.Context(),
			&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "copy"}, Spec: spec}, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	}
	sandbox.Eventually(t, func() error {
		return fixture.Same("whether a lax pod is refused", apierrors.IsForbidden(admit(corev1.PodSpec{Containers: []corev1.Container{{Name: "lax", Image: f.idleImage}}})), true)
	})
	for _, server := range f.servers() {
		pod := server.pods(t)[0]
		fixture.Check(t, admit(pod.Spec))
		container := pod.Spec.Containers[0]
		fixture.Equal(t, "whether "+pod.Name+" has probes and requests", container.LivenessProbe != nil && container.ReadinessProbe != nil && len(container.Resources.Requests) == 2, true)
	}
}

func (f *fleet) imageHasModprobe(t *testing.T) {
	run(t, f.spoke, "kubectl", "run", "modprobe", "--image", *imageFlag, "--restart=Never", "--command", "--", "modprobe", "--version")
	run(t, f.spoke, "kubectl", "wait", "pod/modprobe", "--for=jsonpath={.status.phase}=Succeeded", "--timeout=1m")
	fixture.Check(t, fixture.Mentions(run(t, f.spoke, "kubectl", "logs", "modprobe"), "kmod version"))
	run(t, f.spoke, "kubectl", "delete", "pod", "modprobe")
}

func (f *fleet) certificateIsRenewed(t *testing.T) {
	agents := func() []string { return containers(pods(t, f.spoke, protocol.DefaultAgentNamespace, "")) }
	before, old := agents(), fixture.Must(fixture.Credential(t.Context(), f.spoke))(t).Certificate
	sandbox.EventuallyWithin(t, time.Until(old.NotAfter), func() error {
		current, err := fixture.Credential(t.Context(), f.spoke)
		if err != nil {
			return err
		}
		return fixture.Same("whether there is a later certificate", current.Certificate.NotAfter.After(old.NotAfter), true)
	})
	fixture.AwaitCluster(t, f.hub, clusterName, "ClusterCertificateRotated", "True")
	fixture.Equal(t, "the agents' containers", agents(), before)
}

func (f *fleet) eachPodIsKilled(t *testing.T) {
	for _, server := range f.servers() {
		server.kill(t, server.pods(t)[0].Name)
	}
	f.awaitServers(t, 1, *imageFlag)
}

func (f *fleet) standbysTakeOver(t *testing.T) {
	run(t, f.hub, "operator", "init", "--replicas=2", "--wait")
	f.join(t, "--replicas=2")
	f.awaitServers(t, 2, *imageFlag)

	// With no new pod able to start, only the standby can take over.
	for _, cluster := range []*sandbox.Cluster{f.hub, f.spoke} {
		run(t, cluster, "kubectl", "cordon", "--selector=kubernetes.io/os")
		defer run(t, cluster, "kubectl", "uncordon", "--selector=kubernetes.io/os")
	}
	standbys := map[server]string{}
	for _, server := range f.servers() {
		leader := server.await(t, 2, *imageFlag)
		standbys[server] = slices.DeleteFunc(server.pods(t), func(pod corev1.Pod) bool { return pod.Name == leader })[0].Name
		server.kill(t, leader)
	}
	for server, standby := range standbys {
		sandbox.EventuallyWithin(t, podPatience, func() error {
			lease := fixture.Must(server.cluster.Kube.CoordinationV1().Leases(server.namespace).Get(t.Context(), server.name, metav1.GetOptions{}))(t)
			return fixture.Same("the leader of "+server.name, ptr.Deref(lease.Spec.HolderIdentity, ""), standby)
		})
	}
}

func (f *fleet) imageIsChanged(t *testing.T) {
	current := fixture.Must(remote.Image(fixture.Must(ociname.ParseReference(*imageFlag))(t), remote.WithContext(t.Context())))(t)
	config := fixture.Must(current.ConfigFile())(t).Config
	config.Env = append(config.Env, "E2E=next")
	next := *registryFlag + "/wheelwright-e2e/operator:next"
	fixture.Check(t, ociimage.Push(t.Context(), fixture.Must(mutate.Config(current, config))(t), next))

	run(t, f.hub, "operator", "init", "--image", next, "--replicas=1", "--wait")
	f.join(t, "--image", next, "--replicas=1")
	f.awaitServers(t, 1, next)
}

func TestInstalledByKustomize(t *testing.T) {
	f := connect(t)
	for side, cluster := range map[string]*sandbox.Cluster{"hub": f.hub, "spoke": f.spoke} {
		overlay := t.TempDir()
		fixture.Check(t, os.CopyFS(filepath.Join(overlay, "base"), os.DirFS("../../deploy/"+side)))
		tag := fixture.Must(ociname.NewTag(*imageFlag))(t)
		fixture.Check(t, os.WriteFile(filepath.Join(overlay, "kustomization.yaml"), fmt.Appendf(nil,
			"resources: [base]\nimages: [{name: localhost/wheelwright/operator, newName: %q, newTag: %q}]\n", tag.Repository.Name(), tag.TagStr()), 0o600))
		run(t, cluster, "kubectl", "apply", "-k", overlay)
		run(t, cluster, "kubectl", "wait", "crd/"+side+"cores.nucleus.open-cluster-management.io", "--for=condition=Established")
		run(t, cluster, "kubectl", "apply", "-k", filepath.Join(overlay, "base", "core"))
	}
	fixture.AwaitHubCore(t, f.hub, "hub", nucleusv1.ConditionAvailable, "True")
	run(t, f.spoke, "kubectl", "patch", "spokecore", "spoke", "--type=merge", "-p", `{"spec":{"clusterName":"`+clusterName+`"}}`)

	invitation, bootstrap := f.invite(t), filepath.Join(t.TempDir(), "kubeconfig")
	fixture.Check(t, fixture.WriteBootstrap(bootstrap, invitation.Server, invitation.CAData, invitation.Token))
	run(t, f.spoke, "kubectl", "-n", protocol.DefaultAgentNamespace, "create", "secret", "generic", protocol.BootstrapSecret, "--from-file", bootstrap)
	run(t, f.hub, "operator", "accept", clusterName, "--wait")
	f.awaitServers(t, 1, *imageFlag)

	w := f.deliver(t)
	w.checkDelivery(t)
	w.work.Withdraw()
	sandbox.Eventually(t, func() error {
		return fixture.Same("the number of workload pods", len(pods(t, f.spoke, w.work.Namespace, "")), 0)
	})
	f.leave(t)
}
