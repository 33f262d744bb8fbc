package spoke

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
)

const (
	nodePrefix = "kmm.node.kubernetes.io/"
	// moduleLabel has NAMESPACE.NAME of the Module that a pod, DaemonSet or Secret is for.
	moduleLabel = "nucleus.open-cluster-management.io/kernel-module"
)

// The ends of a Module's labels, and of its annotations, on a node.
const (
	readyLabel        = "ready"
	versionLabel      = "version.ready"
	pluginTargetLabel = "device-plugin-target"
	pluginReadyLabel  = "device-plugin-ready"
	recordAnnotation  = "loaded"
	// takeoverAnnotation has the boot in which Kernel Module Management's label was found, until the module has a record.
	takeoverAnnotation = "takeover"
)

// moduleID names a Module. A namespace has no dot, so the dotted form is unambiguous.
type moduleID struct {
	types.NamespacedName
}

func parseDotted(text string) moduleID {
	namespace, name, _ := strings.Cut(text, ".")
	return moduleID{types.NamespacedName{Namespace: namespace, Name: name}}
}

func (m moduleID) dotted() string { return m.Namespace + "." + m.Name }

func (m moduleID) mark(end string) string { return nodePrefix + m.dotted() + "." + end }

// wantedVersionLabel is the one that people set, node by node.
func (m moduleID) wantedVersionLabel() string { return nodePrefix + "version-module." + m.dotted() }

func moduleKeyOf(object metav1.Object) string {
	return parseDotted(object.GetLabels()[moduleLabel]).String()
}

// record is what was last loaded on a node. It is kept in the node's annotation, so that it changes
// together with the labels and goes with the node. It outlasts a reboot, after which it says what to load again.
type record struct {
	worker.Config
	BootID string `json:"bootID"`
	// Successor is a replacement whose image the node has pulled and checked.
	Successor *worker.Config `json:"successor,omitempty"`
	// Partial means that an unload has run and was called off.
	Partial bool `json:"partial,omitempty"`
	// Inherited means that Kernel Module Management had loaded the module.
	Inherited bool `json:"inherited,omitempty"`
	// FirstPin is the image by which our hub has first named such a module.
	FirstPin string `json:"firstPin,omitempty"`
}

func (r *record) isLoadedOn(node *corev1.Node) bool {
	return r != nil && r.BootID == node.Status.NodeInfo.BootID && r.Kernel == node.Status.NodeInfo.KernelVersion
}

// recordsOf leaves out a record that cannot be read. Its module is then loaded again, which does no harm.
func recordsOf(node *corev1.Node) map[moduleID]*record {
	records := map[moduleID]*record{}
	for key, text := range node.Annotations {
		dotted, isRecord := strings.CutSuffix(strings.TrimPrefix(key, nodePrefix), "."+recordAnnotation)
		if r := new(record); isRecord && json.Unmarshal([]byte(text), r) == nil {
			records[parseDotted(dotted)] = r
		}
	}
	return records
}

// marks are a Module's on one node.
type marks struct {
	record                    *record
	pluginTarget, pluginReady bool
	// isTakeover keeps the labels that Kernel Module Management has left, by which workloads are on the node.
	isTakeover bool
}

// awaitsTakeover reports whether a node has the module from Kernel Module Management, which sets our labels and keeps no record here.
func awaitsTakeover(node *corev1.Node, id moduleID) bool {
	if bootID, isNoted := node.Annotations[id.mark(takeoverAnnotation)]; isNoted {
		return bootID == node.Status.NodeInfo.BootID
	}
	_, isLabelled := node.Labels[id.mark(readyLabel)]
	return isLabelled
}

// writeMarks patches the node if they differ.
func (c *controller) writeMarks(ctx context.Context, node *corev1.Node, id moduleID, m marks) error {
	var patch struct {
		Metadata struct {
			UID         types.UID          `json:"uid"`
			Labels      map[string]*string `json:"labels"`
			Annotations map[string]*string `json:"annotations"`
		} `json:"metadata"`
	}
	patch.Metadata.UID, patch.Metadata.Labels, patch.Metadata.Annotations = node.UID, map[string]*string{}, map[string]*string{}
	set := func(changes map[string]*string, present map[string]string, end string, wanted bool, value string) {
		switch old, has := present[id.mark(end)]; {
		case wanted && (!has || old != value):
			changes[id.mark(end)] = &value
		case !wanted && has:
			changes[id.mark(end)] = nil
		}
	}
	loaded, version := m.record.isLoadedOn(node), ptr.Deref(m.record, record{}).Version
	// A record holds only strings.
	text, _ := json.Marshal(m.record)
	set(patch.Metadata.Annotations, node.Annotations, recordAnnotation, m.record != nil, string(text))
	set(patch.Metadata.Annotations, node.Annotations, takeoverAnnotation, m.isTakeover, node.Status.NodeInfo.BootID)
	if !m.isTakeover {
		set(patch.Metadata.Labels, node.Labels, readyLabel, loaded, "")
		set(patch.Metadata.Labels, node.Labels, versionLabel, loaded && version != "", version)
	}
	set(patch.Metadata.Labels, node.Labels, pluginTargetLabel, m.pluginTarget, "")
	set(patch.Metadata.Labels, node.Labels, pluginReadyLabel, m.pluginReady, "")
	if len(patch.Metadata.Labels)+len(patch.Metadata.Annotations) == 0 {
		return nil
	}
	body, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	written, err := c.runtime.Kube.CoreV1().Nodes().Patch(ctx, node.Name, types.MergePatchType, body, metav1.PatchOptions{})
	if err != nil {
		return fmt.Errorf("cannot label the node: %w", err)
	}
	c.nodes.Record(trimNode(written))
	return nil
}
