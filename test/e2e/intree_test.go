package e2e

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// emulatedNode is a Node whose kernel QEMU runs, and whose kubelet the test plays.
type emulatedNode struct {
	supply.Driver
	vm     *machine
	object fixture.Object
	// image has our build of dummy, signed and gzipped, which needs axle.
	image string
}

func (n emulatedNode) loaded() []string {
	return strings.Fields(n.vm.run("cut -d ' ' -f 1 /proc/modules"))
}

func (n emulatedNode) work(step string) {
	n.T.Helper()
	pod := n.AwaitWorker(n.object.GetName(), step)
	fixture.Check(n.T, n.vm.runPod(pod))
	fixture.EndPod(n.T, n.Spoke, pod, nil)
}

// failToLoad returns what ends the worker's deletion, as a kubelet would.
func (n emulatedNode) failToLoad(parts ...string) (finishDeletion func()) {
	n.T.Helper()
	pod := n.AwaitWorker(n.object.GetName(), "load")
	failure := n.vm.runPod(pod)
	fixture.Fails(n.T, failure, parts...)
	ended := corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, Message: failure.Error()}}
	fixture.SetPodStatus(n.T, n.Spoke, pod, corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{Name: "load", LastTerminationState: ended}}})
	return func() {
		pods := n.Spoke.Kube.CoreV1().Pods(pod.Namespace)
		sandbox.Eventually(n.T, func() error {
			live := fixture.Must(pods.Get(n.T.Context(), pod.Name, metav1.GetOptions{}))(n.T)
			return fixture.Same("whether the worker is being deleted", live.DeletionTimestamp != nil, true)
		})
		fixture.Check(n.T, pods.Delete(n.T.Context(), pod.Name, metav1.DeleteOptions{GracePeriodSeconds: new(int64(0))}))
	}
}

func (n emulatedNode) createModule(inTree, parameter string) fixture.Object {
	return n.Create(n.Object(`{apiVersion: kmm.sigs.x-k8s.io/v1beta1, kind: Module, metadata: {name: dummy, namespace: $NS}, spec: {selector: {gpu: "1"},
  moduleLoader: {container: {inTreeModulesToRemove: [%s], modprobe: {moduleName: dummy, parameters: [%s]}, kernelMappings: [{regexp: ".", containerImage: %q}]}}}}`,
		inTree, parameter, n.image))
}

func (n emulatedNode) remove(module fixture.Object, left ...string) {
	n.T.Helper()
	n.Delete(module)
	n.work("unload")
	n.AwaitAbsent(module)
	fixture.Equal(n.T, "the modules that are left", fmt.Sprint(n.loaded()), fmt.Sprint(left))
}

func (n emulatedNode) loadByHand(file, parameter string) {
	n.vm.run("insmod %s/opt/lib/modules/*/%s %s", n.vm.roots[n.image], file, parameter)
}

func (n emulatedNode) checkInTreeModule(t *testing.T) {
	t.Log("The in-tree module of the same name is not taken for ours, and outlasts the Module")
	n.vm.run("insmod /lib/modules/*/dummy.ko*")
	module := n.createModule("", "level=3")
	finishDeletion := n.failToLoad("the in-tree dummy")
	n.Scope.Await(module, "Ready", "False/Failed", "inTreeModulesToRemove")
	n.Delete(module)
	finishDeletion()
	n.AwaitAbsent(module)
	fixture.Equal(t, "the modules", n.loaded(), []string{"dummy"})

	t.Log("Once it is listed it makes room, and a dependency that was there before stays")
	n.loadByHand("axle.ko", "")
	module = n.createModule("dummy", "level=3")
	n.work("load")
	n.Scope.Await(module, "Ready", "True/Loaded")
	fixture.Equal(t, "the parameter of our build", n.vm.run("cat /sys/module/dummy/parameters/level"), "3")
	n.remove(module, "axle")
}

func (n emulatedNode) checkTakeover(t *testing.T) {
	n.loadByHand("dummy.ko.gz", "level=3")
	const countLoads = "dmesg | grep -c 'our dummy is loaded'"
	loads := n.vm.run(countLoads)

	t.Log("Our build with other parameters is not Loaded")
	module := n.createModule("dummy", "level=4")
	finishDeletion := n.failToLoad("with level=3")
	n.Delete(module)
	finishDeletion()
	n.AwaitAbsent(module)

	t.Log("Our build that somebody else has loaded is Loaded, and is never unloaded")
	module = n.createModule("dummy", "level=3")
	n.work("load")
	n.Scope.Await(module, "Ready", "True/Loaded")
	n.remove(module, "dummy", "axle")

	t.Log("What Kernel Module Management has loaded is taken over with no reload")
	n.Patch(n.object, fmt.Sprintf(`{metadata: {labels: {kmm.node.kubernetes.io/%s.dummy.ready: ""}}}`, n.Namespace))
	module = n.createModule("dummy", "level=3")
	n.work("load")
	n.Scope.Await(module, "Ready", "True/Loaded")
	fixture.Equal(t, "the number of loads", n.vm.run(countLoads), loads)
	n.remove(module)
}
