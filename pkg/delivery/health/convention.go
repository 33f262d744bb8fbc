package health

import wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"

// byConvention judges a custom resource. One whose status follows none of the conventions has no health.
func byConvention(o object) Result {
	generation := o.number("metadata.generation")
	isOutdated := func(part object, path string) bool { return part.numberOr(path, generation) < generation }
	ready, stalled, reconciling := o.condition("Ready"), o.condition("Stalled"), o.condition("Reconciling")
	unproven := o.condition(wheelwright.ConditionUnproven)

	switch {
	case isOutdated(o, "status.observedGeneration"), isOutdated(ready, "observedGeneration"):
		return unseen()
	case stalled.isTrue() && !isOutdated(stalled, "observedGeneration"):
		return failed("It is Stalled. %s", stalled.words())
	case reconciling.isTrue():
		return progressing("It is Reconciling. %s", reconciling.words())
	case stalled.isTrue():
		return unseen()
	case ready == nil, ready.isTrue() && unproven.text("reason") == wheelwright.ReasonNoHealth:
		return Result{}
	case !ready.isTrue():
		return progressing("It is not Ready. %s", ready.words())
	case unproven.isTrue():
		return healthyBut("%s", unproven.words())
	}
	return healthy()
}
