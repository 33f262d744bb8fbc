package spoke

import (
	"encoding/json"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
)

// loadRecord is what a Module has last loaded on a node. It is kept in an annotation of the node, so that it changes
// together with the labels and goes with the node. It outlasts a reboot, after which it says what to load again.
type loadRecord struct {
	worker.Config
	BootID string `json:"bootID"`
	// Successor is a replacement whose image the node has pulled and checked.
	Successor *worker.Config `json:"successor,omitempty"`
	// Partial means that an unload has run and was cancelled, so some of the modules may be missing.
	Partial bool `json:"partial,omitempty"`
	// Inherited means that Kernel Module Management had loaded the module.
	Inherited bool `json:"inherited,omitempty"`
	// FirstPin is the image, with its digest, by which the hub has first named an inherited module.
	FirstPin string `json:"firstPin,omitempty"`
}

// loadRecordsOf leaves out a record that cannot be read. Its module is then loaded again, which does no harm.
func loadRecordsOf(node *corev1.Node) map[moduleID]*loadRecord {
	records := map[moduleID]*loadRecord{}
	for key, text := range node.Annotations {
		dotted, isRecord := strings.CutSuffix(strings.TrimPrefix(key, nodePrefix), "."+recordAnnotation)
		if !isRecord {
			continue
		}
		record := &loadRecord{}
		if err := json.Unmarshal([]byte(text), record); err == nil {
			records[parseDotted(dotted)] = record
		}
	}
	return records
}

// isLoadedOn reports whether the record is of the node's present boot. It is false for a nil record.
func (r *loadRecord) isLoadedOn(node *corev1.Node) bool {
	return r != nil && r.BootID == node.Status.NodeInfo.BootID && r.Kernel == node.Status.NodeInfo.KernelVersion
}

// isOnlyPinnedBy reports whether all that changes is that the hub adds a digest to the tag that Kernel Module Management's
// Module had. That is a step of a takeover, and nobody's edit. Any digest after the first is an edit.
func (r *loadRecord) isOnlyPinnedBy(wanted *worker.Config) bool {
	if !r.Inherited || wanted == nil {
		return false
	}
	if r.FirstPin != "" && r.FirstPin != wanted.Image {
		return false
	}
	pinned := r.Config
	pinned.Image = wanted.Image
	return strings.HasPrefix(wanted.Image, r.Image+"@") && sameConfig(wanted, &pinned)
}

func sameConfig(a, b *worker.Config) bool { return equality.Semantic.DeepEqual(a, b) }
