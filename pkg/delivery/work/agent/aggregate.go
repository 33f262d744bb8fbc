package agent

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// aggregate returns a condition of the work for each type that its manifests have, Applied and Available first.
func aggregate(manifests []workv1.ManifestCondition) []metav1.Condition {
	var conditions []metav1.Condition
	for _, manifest := range manifests {
		for _, c := range manifest.Conditions {
			isManifestsAlone := c.Type == workstatus.FeedbackSynced || c.Type == workstatus.Adopted
			if !isManifestsAlone && meta.FindStatusCondition(conditions, c.Type) == nil {
				worst := findWorst(manifests, c.Type)
				conditions = append(conditions, newCondition(c.Type, worst.Status, workReason(c.Type, worst.Status), worst.describe()))
			}
		}
	}
	return conditions
}

// worstCondition is the condition of one type of the first manifest that is worst off.
type worstCondition struct {
	metav1.Condition
	about workv1.ManifestResourceMeta
	// alike is how many manifests have that status, of the total that have the condition.
	alike, total int
}

func findWorst(manifests []workv1.ManifestCondition, conditionType string) worstCondition {
	var worst worstCondition
	for _, manifest := range manifests {
		c := meta.FindStatusCondition(manifest.Conditions, conditionType)
		if c == nil {
			continue
		}
		if worst.total == 0 || severityOf(*c) > severityOf(worst.Condition) {
			worst = worstCondition{Condition: *c, about: manifest.ResourceMeta, total: worst.total}
		}
		worst.total++
		if c.Status == worst.Status {
			worst.alike++
		}
	}
	return worst
}

type severity int

const (
	allIsWell severity = iota
	undetermined
	trouble
)

var troubleWhenTrue = []string{workv1.WorkProgressing, workv1.WorkDegraded, workstatus.Contested, wheelwright.ConditionUnproven}

func severityOf(c metav1.Condition) severity {
	isTrue := c.Status == metav1.ConditionTrue
	switch {
	case c.Status == metav1.ConditionUnknown:
		return undetermined
	case isTrue == slices.Contains(troubleWhenTrue, c.Type):
		return trouble
	}
	return allIsWell
}

// describe names the object and quotes its reason: "Deployment shop/web is not ready: 0 of 2 pods are available."
// The reason comes last, where a message that is too long keeps it.
func (w worstCondition) describe() string {
	object, state := describeManifest(w.about), describeState(w.Condition)
	isWell := severityOf(w.Condition) == allIsWell
	switch {
	case w.Type == wheelwright.ConditionUnproven:
		return object + ": " + w.Message
	case isWell && w.total > 1:
		return fmt.Sprintf("%d of %d objects are %s.", w.alike, w.total, state)
	case isWell:
		return fmt.Sprintf("%s is %s.", object, state)
	case w.alike > 1:
		return fmt.Sprintf("%d of %d objects are %s, such as %s: %s", w.alike, w.total, state, object, w.Message)
	}
	return fmt.Sprintf("%s is %s: %s", object, state, w.Message)
}

// describeManifest falls back to the index in the work for a manifest that lacks its kind or its name.
func describeManifest(about workv1.ManifestResourceMeta) string {
	if about.Kind == "" || about.Name == "" {
		return fmt.Sprintf("Manifest %d", about.Ordinal)
	}
	return identityOf(about).String()
}

// states has the words for an object that is well and for one in trouble, by the condition's type.
var states = map[string]struct{ well, inTrouble string }{
	workv1.WorkApplied:     {well: "applied", inTrouble: "not applied"},
	workv1.WorkAvailable:   {well: "available", inTrouble: "not available"},
	workv1.WorkComplete:    {well: "complete", inTrouble: "not complete"},
	workv1.WorkProgressing: {well: "ready", inTrouble: "not ready"},
	workv1.WorkDegraded:    {well: "free of failures", inTrouble: "degraded"},
	workstatus.Contested:   {well: "uncontested", inTrouble: "contested"},
	workstatus.RulesValid:  {well: "under valid condition rules", inTrouble: "under a faulty condition rule"},
}

// describeState reads on from "is" or "are". A type that a rule has made up stands for itself.
func describeState(c metav1.Condition) string {
	words, isKnown := states[c.Type]
	if !isKnown {
		words.well, words.inTrouble = c.Type, "not "+c.Type
	}
	switch severityOf(c) {
	case allIsWell:
		return words.well
	case undetermined:
		return "not known to be " + words.well
	}
	return words.inTrouble
}

func workReason(conditionType string, status metav1.ConditionStatus) string {
	switch {
	case conditionType == workv1.WorkApplied && status == metav1.ConditionTrue:
		return workstatus.ReasonWorkApplied
	case conditionType == workv1.WorkApplied:
		return workstatus.ReasonWorkFailed
	case conditionType == workv1.WorkAvailable && status == metav1.ConditionTrue:
		return workstatus.ReasonAllAvailable
	case conditionType == workv1.WorkAvailable && status == metav1.ConditionFalse:
		return workstatus.ReasonSomeUnavailable
	case conditionType == workv1.WorkAvailable:
		return workstatus.ReasonSomeUnknown
	case conditionType == workstatus.Contested:
		return workstatus.ReasonRewritten
	case conditionType == wheelwright.ConditionUnproven:
		return wheelwright.ReasonNotExercised
	default:
		return workstatus.ReasonRulesAggregated
	}
}
