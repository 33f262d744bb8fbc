package diff

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// schedule says in which order a subject's change would go out, and what would keep it waiting.
func (r *run) schedule(s *subject) {
	if s.ref.Kind == view.Work || !slices.ContainsFunc(s.targets, func(t *target) bool { return t.effect() != "" }) {
		return
	}
	due := sets.New[string]()
	waiting := map[string][]string{}
	for _, t := range s.targets {
		if t.effect() == "" {
			continue
		}
		deferral := r.rules().Check(s.Name, t.site, r.now)
		switch {
		case deferral.Applies():
			waiting[deferral.Message] = append(waiting[deferral.Message], t.name)
		case t.site.IsOffline:
			waiting[offline] = append(waiting[offline], t.name)
		}
		if t.after != nil && deferral.Cause != steering.Held {
			due.Insert(t.name)
		}
	}
	for _, part := range s.intent.Parts {
		for _, wave := range part.Waves(due.Has) {
			s.Waves = append(s.Waves, Wave{
				Part: part.Name, Group: wave.Group.Name, Targets: wave.Targets, AtOnce: wave.AtOnce, RequiresApproval: wave.Group.RequiresApproval,
			})
		}
	}

	isPaused := r.checkRollouts(s)
	if held := r.foreseeWithdrawal(s, isPaused); held != "" {
		s.Guards = append(s.Guards, held)
	}
	for _, cause := range slices.Sorted(maps.Keys(waiting)) {
		s.Guards = append(s.Guards, fmt.Sprintf("%s would wait. %s", messages.List(waiting[cause]), cause))
	}
}

const offline = "A target that is offline gets a change when it returns."

// checkRollouts notes what people have done to the subject's rollouts, and reports whether one is paused.
func (r *run) checkRollouts(s *subject) (isPaused bool) {
	for _, stored := range r.stored.Rollouts.All() {
		row := view.RolloutRowOf(stored)
		if stored.Status.Subject != s.Name && row.Ref != s.ref {
			continue
		}
		isPaused = isPaused || stored.Spec.Paused
		switch {
		case stored.Spec.Paused:
			s.Guards = append(s.Guards, fmt.Sprintf("The rollout is paused, and starts no target before `%s`.", row.Command("resume")))
		case row.State == wheelwright.RolloutHalted || row.State == wheelwright.RolloutRolledBack:
			s.note("The rollout of revision %s is %s. That ends only with a new revision, or with `%s`.",
				row.Revision, row.State, row.Command("resume"))
		}
	}
	return isPaused
}

// foreseeWithdrawal asks the guard against mass withdrawals. It returns nothing if the guard would let the leavers go.
func (r *run) foreseeWithdrawal(s *subject, isPaused bool) string {
	if s.owner == nil || s.isForMachines() {
		return ""
	}
	input := withdrawal.Input{
		Fleet:    withdrawal.Fleet{Wanted: sets.New[string]()},
		Limit:    s.owner.GetAnnotations()[wheelwright.WithdrawalLimitAnnotation],
		IsEdited: len(changed[*clusterv1.ManagedCluster](r)) < len(r.result.Hub),
		Now:      r.now,
	}
	for _, t := range s.targets {
		if t.effect() == Lose && !r.isEmptied(t.name) {
			input.Leavers = append(input.Leavers, withdrawal.Leaver{Name: t.name, Paused: isPaused, Asked: t.isAsked})
		}
		if !s.intent.Wants(t.name) {
			continue
		}
		input.Wanted.Insert(t.name)
		if t.effect() != Gain {
			input.Staying++
		}
	}
	if len(input.Leavers) == 0 {
		return ""
	}
	last := r.withdrawalOf(s)
	for _, name := range last.Held {
		isListed := slices.ContainsFunc(input.Leavers, func(leaver withdrawal.Leaver) bool { return leaver.Name == name })
		if !isListed && !input.Wanted.Has(name) {
			input.Leavers = append(input.Leavers, withdrawal.Leaver{Name: name, Paused: isPaused})
		}
	}
	return withdrawal.Forecast(last, input, s.Name)
}

func (r *run) withdrawalOf(s *subject) wheelwright.WithdrawalStatus {
	for _, stored := range r.stored.Withdrawals.All() {
		if view.SubjectOfWithdrawal(stored) == s.ref {
			return stored.Status
		}
	}
	return wheelwright.WithdrawalStatus{}
}

// changesLimit reports whether a subject gets another limit on withdrawals, which can let a held one go.
func (r *run) changesLimit(s *subject) bool {
	return s.owner != nil && s.owner.GetAnnotations()[wheelwright.WithdrawalLimitAnnotation] != r.withdrawalOf(s).Limit
}
