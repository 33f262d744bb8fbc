package spoke

import (
	"context"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"
)

// These end the keys of a Module's labels and annotations on a node. See moduleID.nodeKey.
const (
	readyLabel        = "ready"
	versionLabel      = "version.ready"
	pluginTargetLabel = "device-plugin-target"
	pluginReadyLabel  = "device-plugin-ready"
	recordAnnotation  = "loaded"
	// takeoverAnnotation has the boot in which Kernel Module Management's label was found, until the module has a record.
	takeoverAnnotation = "takeover"
)

// nodeMetadata is what a Module's labels and annotations on one node say. The zero value removes them all.
type nodeMetadata struct {
	record *loadRecord
	// pluginTarget asks for the device plugin's pod on the node, and pluginReady says that this pod is ready.
	pluginTarget bool
	pluginReady  bool
	// isTakeover keeps the labels that Kernel Module Management has left, by which workloads are on the node.
	isTakeover bool
}

// awaitsTakeover reports whether a node has the module from Kernel Module Management, which sets the same labels but
// writes no loadRecord.
func awaitsTakeover(node *corev1.Node, id moduleID) bool {
	if bootID, isNoted := node.Annotations[id.nodeKey(takeoverAnnotation)]; isNoted {
		return bootID == node.Status.NodeInfo.BootID
	}
	return metav1.HasLabel(node.ObjectMeta, id.nodeKey(readyLabel))
}

// metadataPatch is the metadata of a JSON merge patch, in which null removes a key.
type metadataPatch struct {
	UID         types.UID          `json:"uid"`
	Labels      map[string]*string `json:"labels"`
	Annotations map[string]*string `json:"annotations"`
}

// patchFor returns what must change on a node for it to have this metadata.
func (m nodeMetadata) patchFor(node *corev1.Node, id moduleID) metadataPatch {
	patch := metadataPatch{UID: node.UID, Labels: map[string]*string{}, Annotations: map[string]*string{}}
	annotate := func(suffix string, isWanted bool, value string) {
		addChange(patch.Annotations, node.Annotations, id.nodeKey(suffix), isWanted, value)
	}
	label := func(suffix string, isWanted bool, value string) {
		addChange(patch.Labels, node.Labels, id.nodeKey(suffix), isWanted, value)
	}

	// A record has only strings and booleans, which always encode.
	record, _ := json.Marshal(m.record)
	annotate(recordAnnotation, m.record != nil, string(record))
	annotate(takeoverAnnotation, m.isTakeover, node.Status.NodeInfo.BootID)
	if !m.isTakeover {
		isLoaded := m.record.isLoadedOn(node)
		version := ptr.Deref(m.record, loadRecord{}).Version
		label(readyLabel, isLoaded, "")
		label(versionLabel, isLoaded && version != "", version)
	}
	label(pluginTargetLabel, m.pluginTarget, "")
	label(pluginReadyLabel, m.pluginReady, "")
	return patch
}

func addChange(changes map[string]*string, present map[string]string, key string, isWanted bool, value string) {
	old, isPresent := present[key]
	switch {
	case isWanted && (!isPresent || old != value):
		changes[key] = &value
	case !isWanted && isPresent:
		changes[key] = nil
	}
}

// writeNodeMetadata patches the node, unless it has the metadata already.
func (c *controller) writeNodeMetadata(ctx context.Context, node *corev1.Node, id moduleID, metadata nodeMetadata) error {
	patch := metadata.patchFor(node, id)
	if len(patch.Labels) == 0 && len(patch.Annotations) == 0 {
		return nil
	}
	body, err := json.Marshal(map[string]metadataPatch{"metadata": patch})
	if err != nil {
		return err
	}
	written, err := c.runtime.Kube.CoreV1().Nodes().Patch(ctx, node.Name, types.MergePatchType, body, metav1.PatchOptions{})
	if err != nil {
		return fmt.Errorf("cannot label the node %s: %w", node.Name, err)
	}
	klog.InfoS("Updated a Module's labels and annotations on a node", "module", id, "node", node.Name,
		"loaded", metadata.record.isLoadedOn(node), "devicePluginReady", metadata.pluginReady)
	c.nodes.Record(trimNode(written))
	return nil
}
