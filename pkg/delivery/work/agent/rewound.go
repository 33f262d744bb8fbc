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

// order is enough of a work to tell an older one, which only a hub that has lost data can have.
type order struct {
	UID        types.UID `json:"uid"`
	Generation int64     `json:"generation"`
	// Manifests is their hash.
	Manifests string `json:"manifests"`
	// Accepted is the highest value of AcceptRestoreAnnotation that is known to be in the past.
	Accepted int64 `json:"accepted,omitempty"`
	// Rewound means that the hub has shown an older work since. What it makes of that one is no surer.
	Rewound bool `json:"rewound,omitempty"`
}

func orderOf(work *workv1.ManifestWork) order {
	hash := sha256.New()
	for _, manifest := range work.Spec.Workload.Manifests {
		hash.Write(manifest.Raw)
	}
	accepted := max(acceptanceOf(work), work.CreationTimestamp.Unix()-1)
	return order{UID: work.UID, Generation: work.Generation, Manifests: fmt.Sprintf("%.8x", hash.Sum(nil)), Accepted: accepted}
}

func acceptanceOf(work *workv1.ManifestWork) int64 {
	// Text that is no number accepts nothing, and the condition goes on saying what to write.
	accepted, _ := strconv.ParseInt(work.Annotations[wheelwright.AcceptRestoreAnnotation], 10, 64)
	return accepted
}

// latestOrder returns what a record is to remember: the work, unless that is rewound.
func latestOrder(work *workv1.ManifestWork, record *workv1.AppliedManifestWork) order {
	var latest order
	now := orderOf(work)
	if record == nil || json.Unmarshal([]byte(record.Annotations[workstatus.LatestOrderAnnotation]), &latest) != nil {
		return now
	}
	// A work that is deleted in good order takes its record along. One that replaces a lost work may be made of older parts.
	older := latest.Rewound || now.UID != latest.UID || now.Generation <= latest.Generation
	differs := now.Manifests != latest.Manifests || work.DeletionTimestamp != nil
	if latest.Rewound = older && differs && acceptanceOf(work) <= latest.Accepted; latest.Rewound {
		return latest
	}
	return latest.followedBy(now)
}

func (o order) followedBy(next order) order {
	next.Accepted = max(next.Accepted, o.Accepted)
	return next
}

func (o order) String() string {
	// It holds only strings and numbers.
	text, _ := json.Marshal(o)
	return string(text)
}

// isAllOrNothing holds for the work of a module or a driver, whose older manifest is itself an order to downgrade or to remove.
func isAllOrNothing(work *workv1.ManifestWork) bool {
	return work.Labels[protocol.IssuerLabel] != ""
}

func rewoundCondition(work *workv1.ManifestWork) metav1.Condition {
	effect := "It is applied, and objects that it does not list are kept."
	if isAllOrNothing(work) {
		effect = "The cluster keeps what it has."
	}
	accept := fmt.Sprintf("kubectl -n %s annotate --overwrite manifestwork %s %s=$(date +%%s)", work.Namespace, work.Name, wheelwright.AcceptRestoreAnnotation)
	return condition(workstatus.Rewound, metav1.ConditionTrue, workstatus.ReasonHubRestored,
		"This is not the work that the cluster last had, nor a later version of it, as happens when a hub is restored or a cluster joins anew. "+
			effect+" Apply your current YAML again, or accept the work as it is: "+accept)
}
