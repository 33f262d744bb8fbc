package integration

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// finishWorker stands in for the kubelet, and waits until the agent has taken the result.
func finishWorker(d supply.Driver, node, step string, parts ...string) corev1.Pod {
	d.T.Helper()
	pod := d.AwaitWorker(node, step, parts...)
	fixture.EndPod(d.T, d.Spoke, pod, nil)
	sandbox.Eventually(d.T, func() error {
		return fixture.Same("whether the worker is still there", slices.ContainsFunc(d.Workers(node), func(other corev1.Pod) bool { return other.UID == pod.UID }), false)
	})
	return pod
}

// awaitLabels waits until a node has just these of a Module's labels, by their ends.
func awaitLabels(d supply.Driver, node fixture.Object, module string, want ...string) {
	d.T.Helper()
	sandbox.Eventually(d.T, func() error {
		var got []string
		for key, value := range d.Live(node).GetLabels() {
			if end, found := strings.CutPrefix(key, "kmm.node.kubernetes.io/"+module+"."); found {
				got = append(got, strings.TrimSuffix(end+"="+value, "="))
			}
		}
		return fixture.Same("the labels", slices.Sorted(slices.Values(got)), want)
	})
}

// removeDeleted does a kubelet's part in the deletion of the next pod of a namespace.
func removeDeleted(d supply.Driver, namespace string) {
	d.T.Helper()
	pods := d.Spoke.Kube.CoreV1().Pods(namespace)
	sandbox.Eventually(d.T, func() error {
		for _, pod := range fixture.Must(pods.List(d.T.Context(), metav1.ListOptions{}))(d.T).Items {
			if pod.DeletionTimestamp != nil {
				return pods.Delete(d.T.Context(), pod.Name, metav1.DeleteOptions{GracePeriodSeconds: new(int64(0))})
			}
		}
		return errors.New("no pod is being deleted")
	})
}

func TestKernelModulesOnNodes(t *testing.T) {
	f := newFactory(ownSpoke(t))
	t.Run("from the hub", func(t *testing.T) { moduleComesFromTheHub(t, f) })
	scope := *f.Scope
	t.Run("in order, with a device plugin", func(t *testing.T) {
		scope.T = t
		moduleIsUpgradedInOrder(t, supply.Driver{Scope: &scope})
	})

	f.T = t
	t.Run("taken over", func(t *testing.T) { moduleIsTakenOver(t, supply.Driver{Scope: fixture.NewScope(t, f.Hub, f.Spoke)}) })

	t.Log("More kernels than one claim holds all reach the hub, and leave with the agents")
	for i := range 20 {
		f.AddNode(fmt.Sprint("many-", i), fmt.Sprintf("6.%d.0-%s", i, strings.Repeat("x", 55)), "arm64")
	}
	fixture.UntilCluster(t, f.Hub, f.Cluster, func(cluster *clusterv1.ManagedCluster) error {
		platforms, _ := kernelclaims.Decode(cluster.Status.ClusterClaims)
		return cmp.Or(fixture.Same("the number of kernels", len(platforms), 20), fixture.Same("the number of claims", len(cluster.Status.ClusterClaims), 3))
	})
	mustOperator(t, f.Spoke, "uninstall", "spoke")
	fixture.Equal(t, "what is left", fixture.Leftovers(t, f.Spoke), nil)
}

func moduleComesFromTheHub(t *testing.T, f *factory) {
	f.T = t
	d, module, workers := f.Driver, f.Namespace+"-drivers."+f.Name, "wheelwright-kmod-workers"
	fixture.PatchCluster(t, f.Hub, f.Cluster, "{metadata: {labels: {test: "+f.Name+"}}}")
	for _, kernel := range []string{"6.1.0", "6.2.0"} {
		f.registry.PutDriver("gpu:"+kernel, "amd64", nil, map[string]string{"opt/gpu.ko": kernel})
	}
	f.Put("test: $NS", `selector: {gpu: "1"}, moduleLoader: {container: {modprobe: {moduleName: gpu, parameters: ["mode=$(HOME)"]}, kernelMappings: [{regexp: ".", containerImage: "%s/gpu:$KERNEL_XYZ"}]}}`, f.registry.Host)
	f.Await("Ready", "False/Waiting", "published no kernel")
	a, b := d.AddNode("a", "6.1.0", "amd64"), d.AddNode("b", "6.1.0", "amd64")
	d.AwaitField(d.Object(`{apiVersion: cluster.open-cluster-management.io/v1alpha1, kind: ClusterClaim, metadata: {name: kernel-versions.kmm.node.kubernetes.io}}`), "spec.value", "6.1.0")

	t.Log("One node's failure reaches the hub, and holds up no other")
	pod := finishWorker(d, "a", "load", "gpu:6.1.0@sha256:", "mode=$$(HOME)")
	fixture.Equal(t, "whether the worker is privileged", *pod.Spec.Containers[0].SecurityContext.Privileged, true)
	awaitLabels(d, a, module, "ready")
	crashing := corev1.PodStatus{Phase: corev1.PodRunning, ContainerStatuses: []corev1.ContainerStatus{{
		Name: "load", State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}},
		LastTerminationState: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, Message: "Key was rejected by service"}},
	}}}
	fixture.SetPodStatus(t, d.Spoke, d.AwaitWorker("b", "load"), crashing)
	nodes := f.Await("Ready", "False/Degraded", "Loaded on 1 of 2 nodes", "Key was rejected").Clusters[0].Nodes
	fixture.Equal(t, "the nodes", []any{nodes[0].Name, nodes[0].State, nodes[1].Name, nodes[1].State}, []any{"b", kmmv1beta1.NodeFailed, "a", kmmv1beta1.NodeLoaded})
	finishWorker(d, "b", "load")
	status := f.Await("Ready", "True/Ready")
	fixture.Equal(t, "the counts", []int32{status.NumberDesired, status.NumberApplied, status.NumberReady, status.NumberDegraded}, []int32{1, 1, 1, 0})
	f.workOn(f.Cluster).Await(workv1.WorkAvailable, "True")

	t.Log("A reboot loads it again, also after a restart of the agent, and a new kernel needs no unload")
	fleet.Process(f.Cluster + "-work").Hold()
	d.Patch(a, `{status: {nodeInfo: {bootID: second}}}`, "status")
	fleet.Process(f.Cluster + "-work").Resume()
	awaitLabels(d, a, module)
	finishWorker(d, "a", "load", "gpu:6.1.0@")
	fixture.Equal(t, "the other node's workers", len(d.Workers("b")), 0)
	d.Patch(a, `{status: {nodeInfo: {bootID: third, kernelVersion: 6.2.0}}}`, "status")
	finishWorker(d, "a", "load", "gpu:6.2.0@")

	t.Log("An unload that is no longer wanted is called off, and what it may have done is undone")
	d.Patch(b, `{metadata: {labels: {gpu: null}}}`)
	crashing.ContainerStatuses[0].Name = "unload"
	fixture.SetPodStatus(t, d.Spoke, d.AwaitWorker("b", "unload"), crashing)
	f.Await("Ready", "False/Degraded")
	d.Patch(b, `{metadata: {labels: {gpu: "1"}}}`)
	removeDeleted(d, workers)
	finishWorker(d, "b", "load", "--inherit")
	f.Await("Ready", "True/Ready", "1 of 1 cluster")

	t.Log("A deselected cluster unloads, and a node that is gone holds nothing up")
	fixture.PatchCluster(t, f.Hub, f.Cluster, "{metadata: {labels: {test: null}}}")
	f.Await("Ready", "False/Removing")
	finishWorker(d, "a", "unload", "gpu:6.2.0@")
	awaitLabels(d, a, module)
	d.AwaitWorker("b", "unload")
	d.Delete(b)
	f.workOn(f.Cluster).AwaitGone()
	fixture.Equal(t, "the node's annotations", len(d.Live(a).GetAnnotations()), 0)
	d.Guard(d.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS-drivers}}`))()
	d.Delete(a)
	fixture.Check(t, f.Client().Delete(t.Context(), f.Name, metav1.DeleteOptions{}))
}

func moduleIsUpgradedInOrder(t *testing.T, d supply.Driver) {
	a, b, name := d.AddNode("a", "6.1.0", "amd64"), d.AddNode("b", "6.1.0", "amd64"), d.Namespace+".nic"
	d.Create(d.Object(`{apiVersion: v1, kind: Secret, type: kubernetes.io/dockerconfigjson, metadata: {name: login, namespace: $NS}, stringData: {.dockerconfigjson: "{}"}}`))
	module := d.Create(d.Object(`{apiVersion: kmm.sigs.x-k8s.io/v1beta1, kind: Module, metadata: {name: nic, namespace: $NS}, spec: {selector: {gpu: "1"}, imageRepoSecret: {name: login},
  devicePlugin: {container: {image: "example.org/plugin:1"}},
  moduleLoader: {container: {version: "1", containerImage: "example.org/nic:1", modprobe: {moduleName: nic}, build: {}, kernelMappings: [{literal: 6.1.0}]}}}}`))
	await := func(conditionType, want string, parts ...string) (status kmmv1beta1.ModuleStatus) {
		t.Helper()
		sandbox.Eventually(t, func() error {
			status = fixture.Must(d.Spoke.Cores.KmmV1beta1().Modules(d.Namespace).Get(t.Context(), "nic", metav1.GetOptions{}))(t).Status
			return fixture.HasCondition(status.Conditions, conditionType, want, parts...)
		})
		return status
	}
	setVersion := func(node fixture.Object, version string) {
		d.Patch(node, fmt.Sprintf(`{metadata: {labels: {kmm.node.kubernetes.io/version-module.%s: %s}}}`, name, version))
	}
	// startPlugin does the scheduler's part and the kubelet's for the pod that the DaemonSet controller makes.
	startPlugin := func(node, image string) {
		t.Helper()
		pods := d.Spoke.Kube.CoreV1().Pods(d.Namespace)
		sandbox.Eventually(t, func() error {
			for _, pod := range fixture.Must(pods.List(t.Context(), metav1.ListOptions{FieldSelector: "spec.nodeName="}))(t).Items {
				fixture.Equal(t, "the plugin's image", pod.Spec.Containers[0].Image, image)
				fixture.Check(t, pods.Bind(t.Context(), &corev1.Binding{ObjectMeta: metav1.ObjectMeta{Name: pod.Name}, Target: corev1.ObjectReference{Name: node}}, metav1.CreateOptions{}))
				fixture.SetPodStatus(t, d.Spoke, pod, corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}})
				return nil
			}
			return errors.New("there is no new plugin pod")
		})
	}
	await("UnsupportedFields", "True", "build")
	await("Ready", "True/Skipped", "lacks the label")
	for _, node := range []fixture.Object{a, b} {
		d.Patch(node, `{spec: {taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule}]}}`)
		setVersion(node, `"1"`)
		pod := finishWorker(d, node.GetName(), "load", "nic:1")
		d.Live(d.Object(`{apiVersion: v1, kind: Secret, metadata: {name: %s, namespace: %s}}`, pod.Spec.ImagePullSecrets[0].Name, pod.Namespace))
		startPlugin(node.GetName(), "example.org/plugin:1")
		awaitLabels(d, node, name, "device-plugin-ready", "device-plugin-target", "ready", "version.ready=1")
	}
	fixture.Equal(t, "the plugin's counts", await("Ready", "True/Loaded").DevicePlugin, kmmv1beta1.NodeCounts{NodesMatchingSelectorNumber: 2, DesiredNumber: 2, AvailableNumber: 2})

	t.Log("Only the node whose label changes is upgraded: check, plugin off, unload, load, plugin on")
	d.Patch(module, `{spec: {devicePlugin: {container: {image: "example.org/plugin:2"}}, moduleLoader: {container: {version: "2", containerImage: "example.org/nic:2"}}}}`)
	await("Ready", "False/Outdated")
	setVersion(a, `"2"`)
	fixture.SetPodStatus(t, d.Spoke, d.AwaitWorker("a", "check"), corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{
		Name: "check", State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ImagePullBackOff"}},
	}}})
	await("Ready", "False/Failed", "ImagePullBackOff")
	awaitLabels(d, a, name, "device-plugin-ready", "device-plugin-target", "ready", "version.ready=1")
	finishWorker(d, "a", "check", "nic:2")
	await("Ready", "False/Unloading", "Waiting for the device plugin to stop")
	fixture.Equal(t, "the workers meanwhile", len(d.Workers("a")), 0)
	removeDeleted(d, d.Namespace)
	fixture.Equal(t, "the containers that an unload runs before its own", len(finishWorker(d, "a", "unload", "nic:1").Spec.InitContainers), 0)
	finishWorker(d, "a", "load", "nic:2")
	startPlugin("a", "example.org/plugin:2")
	awaitLabels(d, a, name, "device-plugin-ready", "device-plugin-target", "ready", "version.ready=2")
	awaitLabels(d, b, name, "device-plugin-ready", "device-plugin-target", "ready", "version.ready=1")

	t.Log("Removing the label unloads, and the last version's plugin goes with its last node")
	setVersion(b, "null")
	removeDeleted(d, d.Namespace)
	finishWorker(d, "b", "unload", "nic:1")
	sandbox.Eventually(t, func() error {
		return fixture.Same("the number of DaemonSets", len(fixture.Must(d.Spoke.Kube.AppsV1().DaemonSets(d.Namespace).List(t.Context(), metav1.ListOptions{}))(t).Items), 1)
	})

	t.Log("A module that another Module has loaded too is not unloaded")
	twin := d.Create(d.Object(`{apiVersion: kmm.sigs.x-k8s.io/v1beta1, kind: Module, metadata: {name: twin, namespace: $NS}, spec: {selector: {kmm.node.kubernetes.io/%s.ready: ""},
  moduleLoader: {container: {containerImage: "example.org/nic:2", modprobe: {moduleName: nic}, kernelMappings: [{literal: 6.1.0}]}}}}`, name))
	finishWorker(d, "a", "load")
	d.Delete(twin)
	d.AwaitAbsent(twin)

	t.Log("A load waits for another Module's unload of the same name, and calls off one that fails")
	c := d.AddNode("c", "6.1.0", "amd64")
	rival := func(name string) fixture.Object {
		return d.Create(d.Object(`{apiVersion: kmm.sigs.x-k8s.io/v1beta1, kind: Module, metadata: {name: %s, namespace: $NS}, spec: {selector: {only: c},
  moduleLoader: {container: {containerImage: "example.org/disk:1", modprobe: {moduleName: disk}, kernelMappings: [{literal: 6.1.0}]}}}}`, name))
	}
	d.Patch(c, `{metadata: {labels: {only: c, gpu: null}}}`)
	leaving := rival("leaving")
	finishWorker(d, "c", "load")
	d.Delete(leaving)
	unloading, coming := d.AwaitWorker("c", "unload"), rival("coming")
	sandbox.Eventually(t, func() error { return fixture.Mentions(fmt.Sprint(d.Live(coming)), "Waiting for another Module") })
	fixture.SetPodStatus(t, d.Spoke, unloading, corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{
		Name: "unload", State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1}},
	}}})
	sandbox.Eventually(t, func() error { return fixture.Same("the number of workers", len(d.Workers("c")), 2) })
	fixture.EndPod(t, d.Spoke, d.Workers("c")[0], nil)
	removeDeleted(d, unloading.Namespace)
	d.AwaitAbsent(leaving)
	d.Delete(c)

	t.Log("A Module that is only a device plugin takes its label with it")
	plugin := d.Create(d.Object(`{apiVersion: kmm.sigs.x-k8s.io/v1beta1, kind: Module, metadata: {name: plugin, namespace: $NS},
  spec: {selector: {kmm.node.kubernetes.io/%s.ready: ""}, devicePlugin: {container: {image: "example.org/plugin:3"}}}}`, name))
	startPlugin("a", "example.org/plugin:3")
	awaitLabels(d, a, d.Namespace+".plugin", "device-plugin-ready")
	d.Delete(plugin)
	awaitLabels(d, a, d.Namespace+".plugin")
	removeDeleted(d, d.Namespace)

	t.Log("Deleting the Module's namespace unloads it")
	d.Delete(d.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS}}`))
	removeDeleted(d, d.Namespace)
	finishWorker(d, "a", "unload", "nic:2")
	d.AwaitAbsent(module)
	awaitLabels(d, a, name)
	d.Delete(a)
	d.Delete(b)
}

func moduleIsTakenOver(t *testing.T, d supply.Driver) {
	node, name := d.AddNode("a", "6.1.0", "amd64"), d.Namespace+".nic"
	create := func(name, image string) fixture.Object {
		return d.Create(d.Object(`{apiVersion: kmm.sigs.x-k8s.io/v1beta1, kind: Module, metadata: {name: %s, namespace: $NS}, spec: {selector: {gpu: "1"},
  moduleLoader: {container: {containerImage: %q, modprobe: {moduleName: nic}, kernelMappings: [{literal: 6.1.0}]}}}}`, name, image))
	}

	t.Log("Kernel Module Management's label stays throughout, and our hub's pin reloads nothing")
	d.Patch(node, fmt.Sprintf(`{metadata: {labels: {kmm.node.kubernetes.io/%s.ready: ""}}}`, name))
	module := create("nic", "example.org/nic:1")
	d.AwaitWorker("a", "load", "--inherit")
	fixture.Check(t, fixture.Mentions(fmt.Sprint(d.Live(node).GetLabels()), name+".ready"))
	finishWorker(d, "a", "load")
	d.Patch(module, fmt.Sprintf(`{spec: {moduleLoader: {container: {containerImage: "example.org/nic:1@%s"}}}}`, supply.Digest("1")))
	finishWorker(d, "a", "load", "nic:1@", "--inherit")
	d.Scope.Await(module, "Ready", "True/Loaded")

	t.Log("A successor of another build says what it waits for, and then loads at once")
	successor := create("next", "example.org/nic:2")
	occupied := corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, Message: worker.ErrOccupied.Error()}}
	blocked := d.AwaitWorker("a", "load", "nic:2")
	fixture.SetPodStatus(t, d.Spoke, blocked, corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{Name: "load", LastTerminationState: occupied}}})
	d.Scope.Await(successor, "Ready", "False/Blocked", d.Namespace+"/nic")
	d.Delete(module)
	sandbox.Eventually(t, func() error { return fixture.Same("the number of workers", len(d.Workers("a")), 2) })
	for _, pod := range d.Workers("a") {
		if pod.Spec.Containers[0].Name == "unload" {
			fixture.EndPod(t, d.Spoke, pod, nil)
		}
	}
	d.AwaitAbsent(module)
	removeDeleted(d, blocked.Namespace)
	finishWorker(d, "a", "load", "nic:2")
	d.Delete(successor)
	finishWorker(d, "a", "unload")
	d.AwaitAbsent(successor)
	d.Delete(node)
}
