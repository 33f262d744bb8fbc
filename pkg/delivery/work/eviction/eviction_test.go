package eviction

import (
	"fmt"
	"reflect"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func TestAReportIsReadFromItsMessage(t *testing.T) {
	for _, count := range []int{1, 2, shownWorks + 5} {
		report := Report{ID: "0f1e2d", Count: count}
		for at := range count {
			report.Works = append(report.Works, fmt.Sprint("shop.web-", at))
		}
		cluster := &clusterv1.ManagedCluster{}
		cluster.Status.Conditions = []metav1.Condition{{Type: wheelwright.ConditionUnknownWorks, Message: report.Message("edge-1")}}
		report.Works = report.Works[:min(count, shownWorks)]
		if got := ReportOf(cluster); !reflect.DeepEqual(got, report) {
			t.Errorf("got %+v, want %+v", got, report)
		}
	}
}

func TestARequestCoversOnlyItsOwnReport(t *testing.T) {
	report := Report{ID: "now"}
	for _, c := range []struct {
		request Request
		covers  bool
	}{
		{Request{Report: "now"}, true},
		{Request{Report: "now", Works: []string{"web"}}, true},
		{Request{Report: "now", Works: []string{"other"}}, false},
		{Request{Report: "earlier"}, false},
		{Request{}, false},
	} {
		if got := c.request.Covers(report, "web"); got != c.covers {
			t.Errorf("%s covers the work: %t", c.request, got)
		}
	}
}
