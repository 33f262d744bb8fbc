package spoke

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/hubwork"
	"github.com/wheelwright-fleet/wheelwright/pkg/work/workstatus"
)

// latestAnnotation, on a record, has the latest order as JSON.
const latestAnnotation = nucleusv1.GroupName + "/latest-order"

// order is enough of a work to tell an older one, which only a hub that has lost data can have.
type order struct {
	UID        types.UID `json:"uid"`
	Generation int64     `json:"generation"`
	// Manifests is their hash.
	Manifests string `json:"manifests"`
	// Accepted is the value of the work's AcceptRestoreAnnotation.
	Accepted int64 `json:"accepted,omitempty"`
	// Rewound means that the hub has shown an older work since. What it makes of that one is no surer.
	Rewound bool `json:"rewound,omitempty"`
}

func orderOf(work *workv1.ManifestWork) order {
	hash := sha256.New()
	for _, manifest := range work.Spec.Workload.Manifests {
		hash.Write(manifest.Raw)
	}
	// Text that is no number accepts nothing, and the condition goes on saying what to write.
	accepted, _ := strconv.ParseInt(work.Annotations[workstatus.AcceptRestoreAnnotation], 10, 64)
	return order{UID: work.UID, Generation: work.Generation, Manifests: fmt.Sprintf("%.8x", hash.Sum(nil)), Accepted: accepted}
}

// latestOrder returns what a record is to remember: the work, unless that is rewound.
func latestOrder(work *workv1.ManifestWork, record *workv1.AppliedManifestWork) order {
	var latest order
	now := orderOf(work)
	if record == nil || json.Unmarshal([]byte(record.Annotations[latestAnnotation]), &latest) != nil {
		return now
	}
	// A work that is deleted in good order takes its record along. One that replaces a lost work may be made of older parts.
	older := latest.Rewound || now.UID != latest.UID || now.Generation <= latest.Generation
	differs := now.Manifests != latest.Manifests || work.DeletionTimestamp != nil
	if latest.Rewound = older && differs && now.Accepted <= latest.Accepted; latest.Rewound {
		return latest
	}
	return now
}

func (o order) String() string {
	// It holds only strings and numbers.
	text, _ := json.Marshal(o)
	return string(text)
}

// judge is latestOrder, with an end to the doubt after the grace period. Like an eviction's, that restarts with the agent.
func (c *controller) judge(d *delivery, work *workv1.ManifestWork, record *workv1.AppliedManifestWork) order {
	latest := latestOrder(work, record)
	if !latest.Rewound {
		d.rewoundSince = time.Time{}
		return latest
	}
	if d.rewoundSince.IsZero() {
		d.rewoundSince = time.Now()
		klog.InfoS("The hub seems restored from a backup", "work", work.Name, "now", orderOf(work), "latest", latest)
	}
	due := d.rewoundSince.Add(c.options.EvictionGracePeriod)
	if !time.Now().Before(due) {
		return orderOf(work)
	}
	d.WakeAt(due)
	return latest
}

// isAllOrNothing holds for the work of a module or a driver, whose older manifest is itself an order to downgrade or to remove.
func isAllOrNothing(work *workv1.ManifestWork) bool {
	return work.Labels[hubwork.IssuerLabel] != ""
}

func (c *controller) rewoundCondition(work *workv1.ManifestWork) metav1.Condition {
	effect := "It is applied, and objects that it does not list are kept"
	if isAllOrNothing(work) {
		effect = "The cluster keeps what it has"
	}
	return condition(workstatus.Rewound, metav1.ConditionTrue, workstatus.ReasonHubRestored, fmt.Sprintf(
		"This is not the work that the cluster last had, nor a later version of it, so the hub seems restored from a backup. %s, for up to %s. Apply your current YAML again, or accept the work as it is: kubectl -n %s annotate --overwrite manifestwork %s %s=$(date +%%s)",
		effect, c.options.EvictionGracePeriod, work.Namespace, work.Name, workstatus.AcceptRestoreAnnotation))
}
