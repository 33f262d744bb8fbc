package health

import wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"

// byConvention returns the health of a custom resource. One whose status follows none of the conventions has no health.
func byConvention(o object) Result {
	generation := o.number("metadata.generation")
	isOutdated := func(part object, path string) bool { return part.numberOr(path, generation) < generation }
	ready := o.condition("Ready")
	stalled := o.condition("Stalled")
	reconciling := o.condition("Reconciling")
	unproven := o.condition(wheelwright.ConditionUnproven)

	switch {
	case isOutdated(o, "status.observedGeneration"), isOutdated(ready, "observedGeneration"):
		return unseen()
	case stalled.isTrue() && !isOutdated(stalled, "observedGeneration"):
		return failed("The condition Stalled is True. %s", stalled.explanation())
	case reconciling.isTrue():
		return progressing("The condition Reconciling is True. %s", reconciling.explanation())
	case stalled.isTrue():
		return unseen()
	case ready == nil, ready.isTrue() && unproven.text("reason") == wheelwright.ReasonNoHealth:
		return Result{}
	case !ready.isTrue():
		return progressing("The condition Ready is not True. %s", ready.explanation())
	case unproven.isTrue():
		return healthyBut("%s", unproven.explanation())
	}
	return healthy()
}
