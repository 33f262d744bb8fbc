package rollout

import (
	"cmp"
	"fmt"
	"slices"

	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// maxPassedOver keeps a status small.
const maxPassedOver = 20

// noteCaveats says where the canaries have not done what they are for.
func (p *pass) noteCaveats(targets []Target) {
	s := &p.status
	s.Caveats = nil
	if len(targets) == 0 {
		s.Caveats = []string{"It has no target."}
		return
	}
	targets = slices.SortedFunc(slices.Values(targets), byTurn)

	for _, group := range p.strategy.mandatory {
		if !slices.ContainsFunc(targets, func(t Target) bool { return isGroup(group, t.Group.Index, t.Group.Name) }) {
			s.Caveats = append(s.Caveats, fmt.Sprintf("The mandatory group %s is empty.", cmp.Or(group.GroupName, fmt.Sprint(group.GroupIndex))))
		}
	}
	if p.notePassedOver(targets); len(s.PassedOver) > 0 {
		s.Caveats = append(s.Caveats, "These canaries were passed over, as they were offline or could not take the change: "+messages.List(s.PassedOver)+".")
	}
	if caveat := p.whatIsUnproven(targets); caveat != "" {
		s.Caveats = append(s.Caveats, messages.Clip(caveat, failureLength))
	}
}

func byTurn(a, b Target) int { return cmp.Or(a.Group.compare(b.Group), cmp.Compare(a.Name, b.Name)) }

// isCanary holds for the targets of the mandatory groups, or with none of those, of the first of several groups.
func (p *pass) isCanary(t Target, sorted []Target) bool {
	if len(p.strategy.mandatory) > 0 {
		return t.Group.Mandatory
	}
	return !p.status.AllAtOnce && len(p.sizes) > 1 && t.Group == sorted[0].Group
}

// notePassedOver keeps a name for the rest of the revision: that the canary takes the change later has protected nobody.
func (p *pass) notePassedOver(sorted []Target) {
	s := &p.status
	isPastCanaries := slices.ContainsFunc(sorted, func(t Target) bool { return t.Current && !p.isCanary(t, sorted) })
	for _, t := range sorted {
		isMissing := p.isCanary(t, sorted) && t.Offline && !t.Current
		if isPastCanaries && isMissing && len(s.PassedOver) < maxPassedOver && !slices.Contains(s.PassedOver, t.Name) {
			s.PassedOver = append(slices.Clip(s.PassedOver), t.Name)
		}
	}
}

// whatIsUnproven speaks of the canaries, or where none of them is healthy yet, of all targets.
func (p *pass) whatIsUnproven(sorted []Target) string {
	healthy := slices.DeleteFunc(slices.Clone(sorted), func(t Target) bool { return !t.Current || t.Health != wheelwright.TargetHealthy })
	if len(healthy) > 0 && p.isCanary(healthy[0], sorted) {
		healthy = slices.DeleteFunc(healthy, func(t Target) bool { return !p.isCanary(t, sorted) })
	}
	if at := slices.IndexFunc(healthy, func(t Target) bool { return t.Caveat != "" }); at >= 0 {
		return fmt.Sprintf("The change is unproven on %s. %s", healthy[at].Name, healthy[at].Caveat)
	}
	hasHealth := slices.ContainsFunc(healthy, func(t Target) bool { return !t.HasNoHealth })
	if len(healthy) > 0 && !hasHealth && p.strategy.Type != clusterv1alpha1.All {
		return "Nothing in the change has a health, so a target shows only that it can be applied."
	}
	return ""
}
