package agent

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

func healthy(ordinal int) manifestStatus {
	return manifestStatus{
		manifest:  &manifest{ordinal: ordinal, Manifest: objects.Manifest{Content: &unstructured.Unstructured{}, Ref: apply.Ref{ID: apply.ID{Name: strconv.Itoa(ordinal)}}}},
		applied:   newCondition(workv1.ManifestApplied, metav1.ConditionTrue, workv1.AppliedManifestComplete, ""),
		available: newCondition(workv1.ManifestAvailable, metav1.ConditionTrue, workstatus.ReasonAvailable, ""),
		others:    []metav1.Condition{newCondition(workstatus.FeedbackSynced, metav1.ConditionTrue, workstatus.ReasonNoFeedback, "")},
	}
}

func TestWorkTakesItsWorstManifestsStatus(t *testing.T) {
	for _, c := range []struct{ conditionType, manifests, want string }{
		{"Ready", "True True", "True"}, {"Ready", "True Unknown", "Unknown"}, {"Ready", "Unknown False True", "False"},
		{"Progressing", "False True", "True"}, {"Degraded", "False Unknown", "Unknown"}, {"Degraded", "False False", "False"},
	} {
		var outcomes []manifestStatus
		for i, status := range strings.Fields(c.manifests) {
			o := healthy(i)
			o.others = append(o.others, newCondition(c.conditionType, metav1.ConditionStatus(status), workv1.ConditionRuleEvaluated, ""))
			outcomes = append(outcomes, o)
		}
		status := statusOf(&workv1.ManifestWork{}, append(outcomes, healthy(9)))
		if got := meta.FindStatusCondition(status.Conditions, c.conditionType).Status; string(got) != c.want {
			t.Errorf("%s of %s is %s, want %s", c.conditionType, c.manifests, got, c.want)
		}
	}
}

func TestStatusIsStableAndKeepsOthersConditions(t *testing.T) {
	work := &workv1.ManifestWork{Status: workv1.ManifestWorkStatus{Conditions: []metav1.Condition{
		newCondition("Audited", metav1.ConditionTrue, "BySomeoneElse", ""), newCondition("Ready", metav1.ConditionTrue, workstatus.ReasonRulesAggregated, ""),
	}}}
	work.Status = statusOf(work, []manifestStatus{healthy(0), healthy(1)})
	if meta.FindStatusCondition(work.Status.Conditions, "Audited") == nil || meta.FindStatusCondition(work.Status.Conditions, "Ready") != nil {
		t.Errorf("the conditions are %v", work.Status.Conditions)
	}
	work.Status.Conditions[0].LastTransitionTime = metav1.Unix(1, 0)
	work.Status.ResourceStatus.Manifests[1].Conditions[0].LastTransitionTime = metav1.Unix(1, 0)
	if again := statusOf(work, []manifestStatus{healthy(1), healthy(0)}); !equality.Semantic.DeepEqual(again, work.Status) {
		t.Errorf("the same outcomes give %v, and before %v", again, work.Status)
	}
}

func TestOversizedStatusKeepsTheFailures(t *testing.T) {
	outcomes := make([]manifestStatus, 5000)
	for i := range outcomes {
		outcomes[i] = healthy(i)
	}
	outcomes[4999].fail(errors.New(strings.Repeat("é", 4000)), false)
	status := statusOf(&workv1.ManifestWork{}, outcomes)
	encoded, err := json.Marshal(status.ResourceStatus)
	last := status.ResourceStatus.Manifests[len(status.ResourceStatus.Manifests)-1]
	if err != nil || len(encoded) > statusBudget || last.ResourceMeta.Ordinal != 4999 || !utf8.ValidString(last.Conditions[0].Message) {
		t.Errorf("the status has %d bytes and ends with %v (%v)", len(encoded), last.ResourceMeta, err)
	}
}

func TestWorkNamesTheObjectAndItsReason(t *testing.T) {
	waiting := func(ordinal int, kind, name, message string) manifestStatus {
		status := healthy(ordinal)
		status.manifest.Content.SetKind(kind)
		status.manifest.Ref.Namespace, status.manifest.Ref.Name = "shop", name
		result := health.Result{Status: health.Progressing, Message: message}
		if message == "" {
			result.Status = health.Healthy
		}
		status.others = healthConditions(result, nil)
		return status
	}
	web, db := waiting(1, "Deployment", "web", "0 of 2 pods are available."), waiting(2, "StatefulSet", "db", "No quota.")
	ready := waiting(3, "Deployment", "cart", "")
	for want, statuses := range map[string][]manifestStatus{
		"Deployment shop/web is not ready: 0 of 2 pods are available.":                          {healthy(0), web, ready},
		"2 of 3 objects are not ready, such as Deployment shop/web: 0 of 2 pods are available.": {db, web, ready},
		"Manifest 4 is not ready: No quota.":                                                    {waiting(4, "Pod", "", "No quota.")},
		"Deployment shop/cart is ready.":                                                        {healthy(0), ready},
		"2 of 2 objects are ready.":                                                             {ready, waiting(4, "Pod", "one", "")},
	} {
		conditions := statusOf(&workv1.ManifestWork{}, statuses).Conditions
		if got := meta.FindStatusCondition(conditions, workv1.WorkProgressing).Message; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
