package spoke

import (
	"encoding/json"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/yaml"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestWhatIsPlannedForANode(t *testing.T) {
	var module *kmmv1beta1.Module
	compat.Check(t, yaml.UnmarshalStrict([]byte(`{metadata: {namespace: ns, name: m}, spec: {selector: {gpu: "1"}, devicePlugin: {},
  moduleLoader: {container: {containerImage: "r.example/gpu:1", modprobe: {moduleName: gpu}, kernelMappings: [{regexp: "."}]}}}}`), &module))
	ours, theirs := idOf(module), parseKey("ns/other")
	loaded := loadRecord{
		Config: worker.Config{Image: "r.example/gpu:1", Kernel: "6.1.0", Modprobe: module.Spec.ModuleLoader.Container.Modprobe},
		BootID: "boot",
	}
	encode := func(value any) string {
		text, err := json.Marshal(value)
		compat.Check(t, err)
		return string(text)
	}
	ended := func(s step, phase corev1.PodPhase) *corev1.Pod {
		return &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{taskAnnotation: encode(task{Step: s, loadRecord: loaded})}},
			Status: corev1.PodStatus{
				Phase:             phase,
				ContainerStatuses: []corev1.ContainerStatus{{State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{}}}},
			},
		}
	}
	type outcome struct {
		Next                                         step
		Inherits, IsLoaded, IsTakeover, PluginTarget bool
	}
	for name, c := range map[string]struct {
		loadedBy                 []moduleID
		deselected, hasKMMsLabel bool
		worker                   *corev1.Pod
		want                     outcome
	}{
		"a new node":                        {want: outcome{Next: load}},
		"a load that has just succeeded":    {worker: ended(load, corev1.PodSucceeded), want: outcome{IsLoaded: true, PluginTarget: true}},
		"a takeover":                        {hasKMMsLabel: true, want: outcome{Next: load, Inherits: true, IsTakeover: true}},
		"another Module's kernel module":    {loadedBy: []moduleID{theirs}, want: outcome{Next: load, Inherits: true}},
		"a deselected node":                 {loadedBy: []moduleID{ours}, deselected: true, want: outcome{Next: unload, IsLoaded: true}},
		"one that another Module needs too": {loadedBy: []moduleID{ours, theirs}, deselected: true},
		"an unload that has just succeeded": {loadedBy: []moduleID{ours}, deselected: true, worker: ended(unload, corev1.PodSucceeded)},
		"a cancelled unload": {
			loadedBy: []moduleID{ours}, worker: ended(unload, corev1.PodRunning), want: outcome{Next: load, Inherits: true, IsLoaded: true},
		},
	} {
		node := &corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: "node", Labels: map[string]string{}, Annotations: map[string]string{}},
			Status:     corev1.NodeStatus{NodeInfo: corev1.NodeSystemInfo{BootID: "boot", KernelVersion: "6.1.0", Architecture: "amd64"}},
		}
		if !c.deselected {
			node.Labels["gpu"] = "1"
		}
		if c.hasKMMsLabel {
			node.Labels[ours.nodeKey(readyLabel)] = ""
		}
		for _, id := range c.loadedBy {
			node.Annotations[id.nodeKey(recordAnnotation)] = encode(loaded)
		}
		noModules := caches.Of[*kmmv1beta1.Module](cache.NewSharedIndexInformer(nil, module, 0, nil))
		s := &moduleSync{controller: &controller{moduleInformer: noModules}, module: module, id: ours, workerPods: map[string]*corev1.Pod{node.Name: c.worker}}

		plan := s.planNode(node)
		got := outcome{IsLoaded: plan.isLoaded, IsTakeover: plan.metadata.isTakeover, PluginTarget: plan.metadata.pluginTarget}
		if plan.next != nil {
			got.Next, got.Inherits = plan.next.Step, plan.next.Inherits
		}
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
