package spoke

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
)

// aim is what a node is to have.
type aim struct {
	selected bool
	// config is nil for nothing.
	config *worker.Config
	// frozen means that nothing is added or replaced now. What the node had, it gets again after a reboot.
	frozen bool
	// state and message say why that is not the spec's module.
	state   kmmv1beta1.NodeState
	message string
}

// aimFor unloads only on a clear order: the Module's deletion, its selector, or the version's label.
// On any other obstacle the node keeps what it has, and gets that again after a reboot.
func aimFor(module *kmmv1beta1.Module, node *corev1.Node, last *record, firmwareHostPath string) aim {
	id := idOf(module)
	a := aim{selected: selects(module, node)}
	if !a.selected {
		return a
	}
	if taint := untolerated(node, module.Spec.Tolerations); taint != "" {
		a.frozen, a.state, a.message = true, kmmv1beta1.NodeSkipped, "The Module does not tolerate the taint "+taint+"."
	}
	if module.Spec.ModuleLoader == nil {
		return a
	}
	container := &module.Spec.ModuleLoader.Container
	keep := func(state kmmv1beta1.NodeState, message string) aim {
		if last != nil && last.Kernel == node.Status.NodeInfo.KernelVersion {
			a.config = &last.Config
		}
		if !a.frozen {
			a.state, a.message = state, message
		}
		return a
	}
	switch wanted, labelled := node.Labels[id.wantedVersionLabel()]; {
	case container.Version == "":
	case !labelled:
		return aim{selected: true, state: kmmv1beta1.NodeSkipped, message: "It lacks the label " + id.wantedVersionLabel() + "."}
	case wanted != container.Version:
		return keep(kmmv1beta1.NodeOutdated, fmt.Sprintf("Its label %s is %s, not %s.", id.wantedVersionLabel(), wanted, container.Version))
	}
	if !platformOf(node).IsValid() {
		return keep(kmmv1beta1.NodeFailed, fmt.Sprintf("%q is no kernel and architecture that an image can be named after.", platformOf(node)))
	}
	resolved, err := mapping.Resolve(container, id.NamespacedName, platformOf(node))
	switch {
	case errors.Is(err, mapping.ErrUnmapped):
		return keep(kmmv1beta1.NodeUnmapped, fmt.Sprintf("The Module has no image for %s.", platformOf(node)))
	case err != nil:
		return keep(kmmv1beta1.NodeFailed, err.Error())
	}
	a.config = &worker.Config{Image: resolved.Image, Kernel: platformOf(node).Kernel, Version: container.Version, Modprobe: container.Modprobe, InTree: resolved.InTree}
	if container.Modprobe.FirmwarePath != "" {
		a.config.FirmwareHostPath = firmwareHostPath
	}
	if a.frozen && last.isLoadedOn(node) && sameConfig(a.config, &last.Config) {
		a.state, a.message = "", ""
	}
	return a
}

func selects(module *kmmv1beta1.Module, node *corev1.Node) bool {
	return module.DeletionTimestamp == nil && runsLinux(node) && labels.SelectorFromSet(module.Spec.Selector).Matches(labels.Set(node.Labels))
}

func idOf(module *kmmv1beta1.Module) moduleID {
	return moduleID{types.NamespacedName{Namespace: module.Namespace, Name: module.Name}}
}

func sameConfig(a, b *worker.Config) bool { return equality.Semantic.DeepEqual(a, b) }

// untolerated passes over Kubernetes' own taints. A node is upgraded and rebooted while it is
// cordoned, and may need its driver to become ready.
func untolerated(node *corev1.Node, tolerations []corev1.Toleration) string {
	for _, taint := range node.Spec.Taints {
		if taint.Effect != corev1.TaintEffectPreferNoSchedule && !strings.HasPrefix(taint.Key, "node.kubernetes.io/") &&
			!slices.ContainsFunc(tolerations, func(t corev1.Toleration) bool { return t.ToleratesTaint(klog.Background(), &taint, false) }) {
			return taint.ToString()
		}
	}
	return ""
}

// step is a worker's subcommand.
type step string

const check, load, unload step = "check", "load", "unload"

// task is one run of a worker. Unless it unloads, its record is the node's once it has succeeded.
type task struct {
	Step step `json:"step"`
	record
	// Inherits lets a load take the image's build for the Module's own, if that is loaded already.
	Inherits bool `json:"inherits,omitempty"`
}

func (t *task) is(s step) bool { return t != nil && t.Step == s }

// onlyLooks reports whether a module that is loaded stays so through the task.
func (t *task) onlyLooks() bool { return t.is(check) || t.is(load) && t.FirstPin != "" }

// next returns the task that brings a node nearer to the aim, or nil.
func (a aim) next(node *corev1.Node, last *record) *task {
	loaded := last.isLoadedOn(node)
	differs := loaded && !sameConfig(a.config, &last.Config)
	switch {
	case a.frozen && (last == nil || differs):
	case differs && last.isOnlyPinnedBy(a.config):
		// The worker confirms that the build is the same.
		return &task{Step: load, record: record{Config: *a.config, BootID: last.BootID, FirstPin: a.config.Image}, Inherits: true}
	case differs && a.config != nil && !sameConfig(a.config, last.Successor):
		// A working module is not given up for one that the node cannot get.
		checked := *last
		checked.Successor = a.config
		return &task{Step: check, record: checked}
	case differs:
		return &task{Step: unload, record: *last}
	case a.config != nil && (!loaded || last.Partial):
		// After an unload that was called off, what is still loaded is ours, though an earlier release may have left no claim.
		return &task{Step: load, record: record{Config: *a.config, BootID: node.Status.NodeInfo.BootID}, Inherits: loaded}
	}
	return nil
}

// isOnlyPinnedBy reports whether all that changes is that our hub adds a digest to the tag that Kernel Module Management's
// Module had. That is a step of a takeover, and nobody's edit. Any digest after the first is an edit.
func (r *record) isOnlyPinnedBy(wanted *worker.Config) bool {
	if !r.Inherited || wanted == nil || r.FirstPin != "" && r.FirstPin != wanted.Image {
		return false
	}
	pinned := r.Config
	pinned.Image = wanted.Image
	return strings.HasPrefix(wanted.Image, r.Image+"@") && sameConfig(wanted, &pinned)
}
