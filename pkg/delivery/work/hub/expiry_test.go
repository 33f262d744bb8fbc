package hub

import (
	"math"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
)

func TestExpiry(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(*workv1.ManifestWork)
		// due is in Unix seconds, and 0 for never.
		due int64
	}{
		"complete":             {func(*workv1.ManifestWork) {}, 260},
		"no TTL":               {func(w *workv1.ManifestWork) { w.Spec.DeleteOption = nil }, 0},
		"not complete":         {func(w *workv1.ManifestWork) { w.Status.Conditions[0].Status = metav1.ConditionFalse }, 0},
		"edited since":         {func(w *workv1.ManifestWork) { w.Generation++ }, 0},
		"of a replica set":     {func(w *workv1.ManifestWork) { w.Labels = map[string]string{replicaSetLabel: "set"} }, 0},
		"cluster's clock slow": {func(w *workv1.ManifestWork) { w.Status.Conditions[0].LastTransitionTime = metav1.Unix(1, 0) }, 160},
		"huge TTL":             {func(w *workv1.ManifestWork) { *w.Spec.DeleteOption.TTLSecondsAfterFinished = math.MaxInt64 }, 200 + 100*365*24*3600},
	} {
		work := &workv1.ManifestWork{
			ObjectMeta: metav1.ObjectMeta{CreationTimestamp: metav1.Unix(100, 0)},
			Spec:       workv1.ManifestWorkSpec{DeleteOption: &workv1.DeleteOption{TTLSecondsAfterFinished: new(int64(60))}},
			Status:     workv1.ManifestWorkStatus{Conditions: []metav1.Condition{{Type: workv1.WorkComplete, Status: metav1.ConditionTrue, LastTransitionTime: metav1.Unix(200, 0)}}},
		}
		c.edit(work)
		if due, expires := expiry(work); expires != (c.due != 0) || expires && due.Unix() != c.due {
			t.Errorf("%s: due at %d (%t), want %d", name, due.Unix(), expires, c.due)
		}
	}
}
