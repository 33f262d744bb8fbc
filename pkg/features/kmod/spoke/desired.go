package spoke

import (
	"errors"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/klog/v2"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
)

// desiredState is what one Module wants of one node.
type desiredState struct {
	selected bool
	// config is nil if nothing is to be loaded.
	config *worker.Config
	// frozen means that nothing is added or replaced now. What the node had, it gets again after a reboot.
	frozen bool
	// obstacle says why the node does not get the module that the spec describes. It is zero if the node does.
	obstacle nodeReport
}

// desiredStateOf wants a module unloaded only where somebody has clearly asked for that: by deleting the Module, through
// its selector, or by removing the version's label. On any other obstacle the node keeps what it has, and gets that again
// after a reboot.
func desiredStateOf(module *kmmv1beta1.Module, node *corev1.Node, last *loadRecord, firmwareHostPath string) desiredState {
	if !selects(module, node) {
		return desiredState{}
	}
	desired := desiredState{selected: true}
	if taint := untoleratedTaint(node, module.Spec.Tolerations); taint != "" {
		desired.frozen = true
		desired.obstacle = reportf(kmmv1beta1.NodeSkipped, "The Module does not tolerate the taint %s.", taint)
	}
	if module.Spec.ModuleLoader == nil {
		return desired
	}
	if label := idOf(module).wantedVersionLabel(); isVersioned(module) && !metav1.HasLabel(node.ObjectMeta, label) {
		return desiredState{selected: true, obstacle: reportf(kmmv1beta1.NodeSkipped, "The node lacks the label %s.", label)}
	}

	config, obstacle := resolveConfig(module, node, firmwareHostPath)
	if config == nil {
		return desired.keeping(node, last, obstacle)
	}
	desired.config = config
	if desired.frozen && last.isLoadedOn(node) && sameConfig(config, &last.Config) {
		// The taint is in the way of nothing.
		desired.obstacle = nodeReport{}
	}
	return desired
}

// keeping returns the state in which a node keeps its last module, if that is for the kernel that it runs.
func (d desiredState) keeping(node *corev1.Node, last *loadRecord, obstacle nodeReport) desiredState {
	if last != nil && last.Kernel == node.Status.NodeInfo.KernelVersion {
		d.config = &last.Config
	}
	if !d.frozen {
		d.obstacle = obstacle
	}
	return d
}

// resolveConfig returns the spec's module for a node, or nil and the reason why the node cannot have it.
func resolveConfig(module *kmmv1beta1.Module, node *corev1.Node, firmwareHostPath string) (*worker.Config, nodeReport) {
	id, container := idOf(module), &module.Spec.ModuleLoader.Container
	if label := id.wantedVersionLabel(); isVersioned(module) && node.Labels[label] != container.Version {
		return nil, reportf(kmmv1beta1.NodeOutdated, "The node's label %s is %s, not %s.", label, node.Labels[label], container.Version)
	}
	platform := platformOf(node)
	if !platform.IsValid() {
		return nil, reportf(kmmv1beta1.NodeFailed, "%q is no kernel and architecture that an image can be named after.", platform)
	}
	resolved, err := mapping.Resolve(container, id.NamespacedName, platform)
	if errors.Is(err, mapping.ErrUnmapped) {
		return nil, reportf(kmmv1beta1.NodeUnmapped, "The Module has no image for %s.", platform)
	}
	if err != nil {
		return nil, nodeReport{state: kmmv1beta1.NodeFailed, message: err.Error()}
	}
	config := &worker.Config{
		Image:    resolved.Image,
		Kernel:   platform.Kernel,
		Version:  container.Version,
		Modprobe: container.Modprobe,
		InTree:   resolved.InTree,
	}
	if container.Modprobe.FirmwarePath != "" {
		config.FirmwareHostPath = firmwareHostPath
	}
	return config, nodeReport{}
}

// isVersioned reports whether a Module that has a loader goes only to the nodes whose label names its version.
func isVersioned(module *kmmv1beta1.Module) bool {
	return module.Spec.ModuleLoader.Container.Version != ""
}

func selects(module *kmmv1beta1.Module, node *corev1.Node) bool {
	if module.DeletionTimestamp != nil || !runsLinux(node) {
		return false
	}
	return labels.SelectorFromSet(module.Spec.Selector).Matches(labels.Set(node.Labels))
}

// untoleratedTaint ignores Kubernetes' own taints. A node is upgraded and rebooted while it is cordoned, and may need
// its driver to become ready.
func untoleratedTaint(node *corev1.Node, tolerations []corev1.Toleration) string {
	for _, taint := range node.Spec.Taints {
		if taint.Effect == corev1.TaintEffectPreferNoSchedule || strings.HasPrefix(taint.Key, "node.kubernetes.io/") {
			continue
		}
		tolerates := func(toleration corev1.Toleration) bool {
			return toleration.ToleratesTaint(klog.Background(), &taint, false)
		}
		if !slices.ContainsFunc(tolerations, tolerates) {
			return taint.ToString()
		}
	}
	return ""
}
