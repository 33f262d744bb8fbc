package rollout

import (
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func TestAnApprovalReleasesUpToTheNextOne(t *testing.T) {
	var spec wheelwright.RolloutStrategy
	spec.Type = clusterv1alpha1.Progressive
	for _, name := range []string{"canary", "eu!", "us", "empty!", "apac"} {
		bare, requiresApproval := strings.CutSuffix(name, "!")
		selector := metav1.LabelSelector{MatchLabels: map[string]string{"group": bare}}
		spec.Groups = append(spec.Groups, wheelwright.RolloutGroup{Name: bare, Selector: selector, RequireApproval: requiresApproval})
	}
	part := IntendedPart{Strategy: ReadOwn(spec, time.Minute), Groups: map[string]Group{}}
	for _, name := range []string{"canary", "eu", "us", "apac", "other"} {
		part.Groups[name] = part.Strategy.GroupOf(labels.Set{"group": name})
	}
	for _, c := range []struct{ group, approved, want string }{
		{group: "eu", want: "eu us"},
		{group: "empty", approved: "eu", want: "apac other"},
		{group: "eu", approved: "empty", want: "eu us apac other"},
	} {
		if got := strings.Join(part.ReleasedBy(c.group, []string{c.approved}), " "); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
