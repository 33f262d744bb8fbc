package steering

import (
	"fmt"
	"maps"
	"slices"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Removals are the clusters that are to lose a subject, and may not be changed now. The zero value has none.
type Removals map[string]Deferral

// Note takes the answer for one cluster, and reports whether its removal must wait.
func (r *Removals) Note(cluster string, deferral Deferral) (mustWait bool) {
	if !deferral.Applies() {
		return false
	}
	if *r == nil {
		*r = Removals{}
	}
	(*r)[cluster] = deferral
	return true
}

// Report sets or removes the subject's condition.
func (r Removals) Report(conditions condition.Writer) {
	if len(r) == 0 {
		conditions.Remove(wheelwright.ConditionRemovalDeferred)
		return
	}
	clusters := slices.Sorted(maps.Keys(r))
	conditions.Set(wheelwright.ConditionRemovalDeferred, true, wheelwright.ReasonDeferred,
		fmt.Sprintf("What was delivered stays on %s for now. %s: %s", messages.List(clusters), clusters[0], r[clusters[0]].Message))
}
