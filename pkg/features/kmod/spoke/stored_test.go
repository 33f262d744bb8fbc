package spoke

import (
	"maps"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestStoredMarksSayWhatIsLoaded(t *testing.T) {
	const files = "formats/driver-nodes*"
	pod := compat.Objects[corev1.Pod](t, files)[0]
	id := parseDotted(pod.Labels[moduleLabel])
	compat.Same(t, "the worker's Module", id.String(), "drivers/gpu")
	compat.Same(t, "the worker's step", taskOf(pod).Step, load)
	compat.Keeps(t, []byte(pod.Annotations[taskAnnotation]), taskOf(pod))
	kept := pod.Spec.Volumes[slices.IndexFunc(pod.Spec.Volumes, func(volume corev1.Volume) bool { return volume.Name == "kept" })]
	compat.Same(t, "the folder in which an unload finds the files", keptFolder+id.dotted(), kept.HostPath.Path)

	var records [][]byte
	labels := map[string]string{}
	for _, node := range compat.Objects[corev1.Node](t, files) {
		compat.Same(t, "whether it is loaded on "+node.Name, loadRecordsOf(node)[id].isLoadedOn(node), true)
		records = append(records, []byte(node.Annotations[id.nodeKey(recordAnnotation)]))
		maps.Copy(labels, node.Labels)
	}
	compat.Whole[loadRecord](t, records...)
	compat.Same(t, "the set of labels", map[string]string{
		id.nodeKey(readyLabel): "", id.nodeKey(versionLabel): "v1", id.nodeKey(pluginTargetLabel): "", id.nodeKey(pluginReadyLabel): "", id.wantedVersionLabel(): "v1",
	}, labels)
}
