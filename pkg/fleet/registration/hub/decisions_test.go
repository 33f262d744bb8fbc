package hub

import (
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/heartbeat"
)

func TestSilenceIsTimedFromWhenTheHubSawAChange(t *testing.T) {
	var timer heartbeat.SilenceTimer[pulse]
	for _, step := range []struct{ renewed, now, left int64 }{
		{renewed: -1e9, now: 0, left: 300}, {renewed: -1e9, now: 100, left: 200}, {renewed: 1e15, now: 200, left: 300}, {renewed: 1e15, now: 500, left: 0},
	} {
		if left := timer.Left("edge", pulse{renewed: step.renewed}, 5*time.Minute, time.Unix(step.now, 0)); left != time.Duration(step.left)*time.Second {
			t.Errorf("%+v: %s are left", step, left)
		}
	}
}

func TestWorksGoInOrderOfPriority(t *testing.T) {
	work := func(name, priority string, deleted bool) metav1.Object {
		object := &metav1.ObjectMeta{Name: name, Annotations: map[string]string{clusterv1.CleanupPriorityAnnotationKey: priority}}
		if deleted {
			object.DeletionTimestamp = new(metav1.Now())
		}
		return object
	}
	late := work("late", "100", false)
	if next := nextToDelete([]metav1.Object{late, work("b", "junk", false), work("a", "0", false)}); len(next) != 2 || next[0].GetName() != "a" {
		t.Errorf("first go %v", next)
	}
	if next := nextToDelete([]metav1.Object{late, work("a", "0", true)}); len(next) != 0 {
		t.Errorf("while an earlier one is still going, %v goes", next)
	}
}

func TestOnlyTheExactAnnotationRemovesWorkloads(t *testing.T) {
	for value, says := range map[string]string{"": "keeps running.", "keep": "keeps running.", "Delete": `is "Delete", and not "delete"`, "delete": "asks the agent to remove"} {
		cluster := &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{"wheelwright.io/deletion": value}}}
		if removes, message := RemovesWorkloads(cluster), describeWorkloads(cluster); removes != (value == "delete") || !strings.Contains(message, says) {
			t.Errorf("%q removes: %t, and says: %s", value, removes, message)
		}
	}
}

func TestWhichWorksAreDetached(t *testing.T) {
	cluster := &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{DeletionTimestamp: new(metav1.Unix(100, 0))}}
	detached := map[string]string{"wheelwright.io/detached": "true"}
	for name, c := range map[string]struct {
		work metav1.ObjectMeta
		want bool
	}{
		"a live work":                     {metav1.ObjectMeta{}, true},
		"one that is marked, and is live": {metav1.ObjectMeta{Annotations: detached}, true},
		"one deleted before its cluster":  {metav1.ObjectMeta{DeletionTimestamp: new(metav1.Unix(99, 0))}, false},
		"one deleted with its cluster":    {metav1.ObjectMeta{DeletionTimestamp: new(metav1.Unix(100, 0))}, true},
		"one that is marked and deleted":  {metav1.ObjectMeta{DeletionTimestamp: new(metav1.Unix(101, 0)), Annotations: detached}, false},
	} {
		if got := needsDetaching(&c.work, cluster); got != c.want {
			t.Errorf("%s: %t", name, got)
		}
	}
}
