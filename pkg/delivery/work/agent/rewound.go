package agent

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// workVersion is enough of a work to tell an older one, which only a hub that has lost data can have.
type workVersion struct {
	UID        types.UID `json:"uid"`
	Generation int64     `json:"generation"`
	// Manifests is the hash of the manifests.
	Manifests string `json:"manifests"`
	// Accepted is the highest value of AcceptRestoreAnnotation that is known to be in the past.
	Accepted int64 `json:"accepted,omitempty"`
	// Rewound means that the hub has shown an older work since. What it makes of that one is no surer.
	Rewound bool `json:"rewound,omitempty"`
	// Offered tells one rewound work from the next, so that the copy of the first is not taken for the latest.
	Offered string `json:"offered,omitempty"`
}

func versionOf(work *workv1.ManifestWork) workVersion {
	hash := sha256.New()
	for _, manifest := range work.Spec.Workload.Manifests {
		hash.Write(manifest.Raw)
	}
	accepted := max(acceptanceOf(work), work.CreationTimestamp.Unix()-1)
	return workVersion{UID: work.UID, Generation: work.Generation, Manifests: fmt.Sprintf("%.8x", hash.Sum(nil)), Accepted: accepted}
}

func acceptanceOf(work *workv1.ManifestWork) int64 {
	// Text that is no number accepts nothing, and the condition goes on saying what to write.
	accepted, _ := strconv.ParseInt(work.Annotations[wheelwright.AcceptRestoreAnnotation], 10, 64)
	return accepted
}

// latestVersion returns what an AppliedManifestWork is to remember: the work's version, unless the work is rewound.
func latestVersion(work *workv1.ManifestWork, appliedWork *workv1.AppliedManifestWork) workVersion {
	offered := versionOf(work)
	if appliedWork == nil {
		return offered
	}
	var latest workVersion
	if err := json.Unmarshal([]byte(appliedWork.Annotations[workstatus.LatestOrderAnnotation]), &latest); err != nil {
		// An earlier release, or Open Cluster Management's agent, has remembered nothing.
		return offered
	}

	// A work that is properly deleted takes its AppliedManifestWork along. One that replaces a lost work may be made of older parts.
	mayBeOlder := latest.Rewound || offered.UID != latest.UID || offered.Generation <= latest.Generation
	changesSomething := offered.Manifests != latest.Manifests || work.DeletionTimestamp != nil
	isAccepted := acceptanceOf(work) > latest.Accepted
	if mayBeOlder && changesSomething && !isAccepted {
		latest.Rewound = true
		latest.Offered = fmt.Sprintf("%s/%d/%s", shortUID(offered.UID), offered.Generation, offered.Manifests)
		return latest
	}
	offered.Accepted = max(offered.Accepted, latest.Accepted)
	return offered
}

// String returns the value of the annotation.
func (v workVersion) String() string {
	// Strings and numbers always encode.
	text, _ := json.Marshal(v)
	return string(text)
}

// isAllOrNothing is true of the work of a module or a driver, whose older manifest would itself downgrade or remove something.
func isAllOrNothing(work *workv1.ManifestWork) bool {
	return work.Labels[protocol.IssuerLabel] != ""
}

func rewoundCondition(work *workv1.ManifestWork) metav1.Condition {
	effect := "The work is applied, and objects that it does not list are kept."
	if isAllOrNothing(work) {
		effect = "The cluster keeps what it has."
	}
	accept := fmt.Sprintf("kubectl -n %s annotate --overwrite manifestwork %s %s=$(date +%%s)",
		work.Namespace, work.Name, wheelwright.AcceptRestoreAnnotation)
	return newCondition(workstatus.Rewound, metav1.ConditionTrue, workstatus.ReasonHubRestored,
		"This is not the work that the cluster last had, nor a later version of it, as happens when a hub is restored or a cluster joins anew. "+
			effect+" Apply your current YAML again, or accept the work as it is: "+accept)
}
