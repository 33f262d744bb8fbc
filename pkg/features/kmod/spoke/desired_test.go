package spoke

import (
	"errors"
	"path"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
)

func TestWhatANodeDoesNext(t *testing.T) {
	const version = "kmm.node.kubernetes.io/version-module.ns.m"
	type world struct {
		module *kmmv1beta1.Module
		node   *corev1.Node
	}
	container := func(w world) *kmmv1beta1.LoaderContainer { return &w.module.Spec.ModuleLoader.Container }
	taint := func(key string) func(world) {
		return func(w world) { w.node.Spec.Taints = []corev1.Taint{{Key: key, Effect: corev1.TaintEffectNoSchedule}} }
	}
	changes := map[string]func(world){
		"reboot":    func(w world) { w.node.Status.NodeInfo.BootID = "second" },
		"kernel":    func(w world) { w.node.Status.NodeInfo.KernelVersion = "6.2.0" },
		"cordon":    taint(corev1.TaintNodeUnschedulable),
		"taint":     taint("dedicated"),
		"tolerate":  func(w world) { w.module.Spec.Tolerations = []corev1.Toleration{{Key: "dedicated"}} },
		"deselect":  func(w world) { delete(w.node.Labels, "gpu") },
		"delete":    func(w world) { w.module.DeletionTimestamp = new(metav1.Now()) },
		"unmap":     func(w world) { container(w).KernelMappings[0].Regexp = "^4" },
		"break":     func(w world) { container(w).KernelMappings[0].Regexp = "(" },
		"parameter": func(w world) { container(w).Modprobe.Parameters = []string{"a=1"} },
		"upgrade":   func(w world) { container(w).Version, container(w).ContainerImage = "2", "r.example/new:$KERNEL_XYZ" },
		"relabel":   func(w world) { w.node.Labels[version] = "2" },
		"unlabel":   func(w world) { delete(w.node.Labels, version) },
	}
	for steps, want := range map[string]string{
		"":                       "",
		"reboot":                 "load old:6.1.0",
		"reboot kernel":          "load old:6.2.0",
		"cordon":                 "",
		"cordon reboot":          "load old:6.1.0",
		"taint":                  "",
		"taint parameter":        "Skipped",
		"taint reboot":           "Skipped load old:6.1.0",
		"taint reboot tolerate":  "load old:6.1.0",
		"taint delete":           "unload old:6.1.0",
		"deselect":               "unload old:6.1.0",
		"delete reboot":          "",
		"unmap":                  "Unmapped",
		"unmap reboot":           "Unmapped load old:6.1.0",
		"unmap reboot kernel":    "Unmapped",
		"break":                  "Failed",
		"parameter":              "check unload old:6.1.0",
		"upgrade":                "Outdated",
		"upgrade reboot":         "Outdated load old:6.1.0",
		"upgrade relabel":        "check unload old:6.1.0",
		"upgrade relabel reboot": "load new:6.1.0",
		"upgrade relabel unmap":  "Unmapped",
		"unlabel":                "Skipped unload old:6.1.0",
	} {
		var w world
		if err := errors.Join(
			yaml.UnmarshalStrict([]byte(`{metadata: {namespace: ns, name: m}, spec: {selector: {gpu: "1"}, moduleLoader: {container:
  {version: "1", containerImage: "r.example/old:$KERNEL_XYZ", modprobe: {moduleName: m}, kernelMappings: [{regexp: "^6"}]}}}}`), &w.module),
			yaml.UnmarshalStrict([]byte(`{metadata: {labels: {gpu: "1", `+version+`: "1"}}, status: {nodeInfo: {bootID: first, kernelVersion: 6.1.0, architecture: amd64}}}`), &w.node),
		); err != nil {
			t.Fatal(err)
		}
		loaded := &desiredStateOf(w.module, w.node, nil, "").nextTask(w.node, nil).loadRecord
		for step := range strings.FieldsSeq(steps) {
			changes[step](w)
		}
		a := desiredStateOf(w.module, w.node, loaded, "")
		got := string(a.obstacle.state)
		next := a.nextTask(w.node, loaded)
		if next.is(check) {
			got, next = got+" check", a.nextTask(w.node, &next.loadRecord)
		}
		if next != nil {
			got += " " + string(next.Step) + " " + path.Base(next.Image)
		}
		if got = strings.TrimSpace(got); got != want {
			t.Errorf("after %q: got %q, want %q", steps, got, want)
		}
	}
}

func TestOnlyTheFirstPinOfATakeoverIsNoEdit(t *testing.T) {
	for _, c := range []struct {
		last   loadRecord
		wanted string
		want   step
	}{
		{loadRecord{Inherited: true}, "gpu:1@first", load},
		{loadRecord{Inherited: true, FirstPin: "gpu:1@first"}, "gpu:1@first", load},
		{loadRecord{Inherited: true, FirstPin: "gpu:1@first"}, "gpu:1@second", check},
		{loadRecord{Inherited: true}, "gpu:2@first", check},
		{loadRecord{}, "gpu:1@first", check},
	} {
		c.last.Image = "gpu:1"
		if got := (desiredState{config: &worker.Config{Image: c.wanted}}).nextTask(&corev1.Node{}, &c.last); !got.is(c.want) {
			t.Errorf("from %+v to %s: got %+v", c.last, c.wanted, got)
		}
	}
}
