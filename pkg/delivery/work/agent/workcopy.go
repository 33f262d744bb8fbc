package agent

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// maxCopySize bounds an unpacked copy. It is above what an API server takes of a work.
const maxCopySize = 8 << 20

var errCopyTooLarge = errors.New("the work's spec has more than 1 MiB when compressed, which no Secret holds: split the work")

// workCopy is what the cluster keeps of a work, in order to repair its objects while the hub is away.
// Later releases must be able to read it.
type workCopy struct {
	copyIdentity
	// Previous is the version that the AppliedManifestWork had when the copy was written, which is before it gets Version.
	Previous string                  `json:"previous,omitempty"`
	Spec     workv1.ManifestWorkSpec `json:"spec"`
	// Completed are the manifests that were reported as Complete. An earlier agent's inventory does not know of them.
	Completed []workv1.ManifestCondition `json:"completed,omitempty"`
}

// copyIdentity changes whenever a copy has to be written anew.
type copyIdentity struct {
	Cluster    string      `json:"cluster"`
	UID        types.UID   `json:"uid"`
	Generation int64       `json:"generation"`
	Version    workVersion `json:"version"`
}

func recordedVersion(appliedWork *workv1.AppliedManifestWork) string {
	return appliedWork.Annotations[workstatus.LatestOrderAnnotation]
}

func completedManifests(work *workv1.ManifestWork) (completed []workv1.ManifestCondition) {
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		complete := meta.FindStatusCondition(manifest.Conditions, workv1.ManifestComplete)
		if complete != nil && complete.Status == metav1.ConditionTrue {
			completed = append(completed, workv1.ManifestCondition{ResourceMeta: manifest.ResourceMeta, Conditions: []metav1.Condition{*complete}})
		}
	}
	return completed
}

// isLatest reports whether nothing newer than the copy can have been applied. An AppliedManifestWork gets each version
// before any of that version's objects is written, whether or not a copy of it could be stored.
func (c *workCopy) isLatest(appliedWork *workv1.AppliedManifestWork) bool {
	recorded := recordedVersion(appliedWork)
	return recorded == c.Version.String() || recorded != "" && recorded == c.Previous
}

// work returns as much of the work as a repair needs.
func (c *workCopy) work(appliedWork *workv1.AppliedManifestWork) *workv1.ManifestWork {
	work := &workv1.ManifestWork{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: c.Cluster, Name: appliedWork.Spec.ManifestWorkName, UID: c.UID, Generation: c.Generation, Labels: appliedWork.Labels,
		},
		Spec:   c.Spec,
		Status: workv1.ManifestWorkStatus{ResourceStatus: workv1.ManifestResourceStatus{Manifests: c.Completed}},
	}
	if recordedVersion(appliedWork) == c.Version.String() {
		// This tells a Suspension that any difference is drift, and not a new revision.
		work.Status.Conditions = []metav1.Condition{{Type: workv1.WorkApplied, ObservedGeneration: c.Generation}}
	}
	return work
}

func (c *workCopy) encode() ([]byte, error) {
	var packed bytes.Buffer
	zipper := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zipper)
	zipper.Reset(&packed)
	if err := errors.Join(json.NewEncoder(zipper).Encode(c), zipper.Close()); err != nil {
		return nil, err
	}
	if packed.Len() > corev1.MaxSecretSize {
		return nil, errCopyTooLarge
	}
	return packed.Bytes(), nil
}

// zippers saves the megabyte that each new writer takes.
var zippers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

// decodeCopy returns nil for a copy that is damaged, which gzip's checksum shows.
func decodeCopy(packed []byte) *workCopy {
	unzipper, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	text, err := io.ReadAll(io.LimitReader(unzipper, maxCopySize))
	decoded := &workCopy{}
	if err != nil || json.Unmarshal(text, decoded) != nil {
		return nil
	}
	return decoded
}
