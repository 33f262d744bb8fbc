package view

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

// RolloutRow is one Rollout.
type RolloutRow struct {
	// Subject is KIND/NAME or KIND/NAMESPACE/NAME, as the commands take it.
	Subject  string                      `json:"subject"`
	Part     string                      `json:"part,omitempty"`
	Revision string                      `json:"revision"`
	State    wheelwright.RolloutState    `json:"state"`
	Message  string                      `json:"message,omitempty"`
	Caveats  []string                    `json:"caveats,omitempty"`
	Counts   wheelwright.RolloutCounts   `json:"counts"`
	Fallback string                      `json:"fallback,omitempty"`
	Targets  []wheelwright.RolloutTarget `json:"targets,omitempty"`
	// AwaitedGroup is the one that awaits approval.
	AwaitedGroup string `json:"awaitedGroup,omitempty"`

	// IsPaused can hold while the state is a more pressing one.
	IsPaused bool `json:"-"`
	// Ref is the Subject, parsed.
	Ref Ref `json:"-"`
	// IsStale means that the hub has yet to take up the latest change, so the row has nothing of the stored status.
	IsStale bool `json:"-"`
	// IsSourceUnknown means that the hub cannot use the source, which may have a later change than this complete one.
	IsSourceUnknown bool `json:"-"`
}

// RolloutRowOf returns the row of a Rollout as it is stored.
func RolloutRowOf(stored *wheelwright.Rollout) RolloutRow {
	subject := SubjectOf(stored)
	status := stored.Status
	return RolloutRow{
		Subject:  subject.String(),
		Part:     stored.Spec.Subject.Part,
		Revision: status.Revision,
		State:    cmp.Or(status.State, wheelwright.RolloutProgressing),
		Message:  status.Message,
		Caveats:  status.Caveats,
		Counts:   status.Counts,
		Fallback: status.Fallback,
		Targets:  status.Targets,
		Ref:      subject,

		AwaitedGroup: status.AwaitedGroup,
		IsPaused:     stored.Spec.Paused,
	}
}

// sortRollouts puts the most pressing states first.
func sortRollouts(rows []RolloutRow) {
	slices.SortFunc(rows, func(a, b RolloutRow) int {
		return cmp.Or(rollout.Compare(a.State, b.State), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Part, b.Part))
	})
}

// RolloutRows returns the rows of all Rollouts as they are stored, the most pressing first.
func (s *Snapshot) RolloutRows() (rows []RolloutRow) {
	for _, stored := range s.Rollouts.All() {
		rows = append(rows, RolloutRowOf(stored))
	}
	sortRollouts(rows)
	return rows
}

// RolloutChoice names the rollouts of one subject, or with no kind those of every subject.
type RolloutChoice struct {
	Ref
	// Part, if set, is one Placement or channel.
	Part string
	// Revision, if set, is the one that a person has seen. A command for another is refused.
	Revision string
}

// Scope returns what a Snapshot needs for these rollouts.
func (c RolloutChoice) Scope() Scope { return Scope{Namespace: c.Namespace, Subject: c.Ref} }

func (c RolloutChoice) includes(stored *wheelwright.Rollout) bool {
	if c.Kind == nil {
		return true
	}
	return c.matches(SubjectOf(stored)) && (c.Part == "" || c.Part == stored.Spec.Subject.Part)
}

// matches reports whether another Ref, which is complete, is one that r can mean.
func (r Ref) matches(other Ref) bool {
	return r.Kind == other.Kind && r.Name == other.Name && (r.Namespace == "" || r.Namespace == other.Namespace)
}

// ErrNoRollout means that the hub has not made a subject's rollout, or not yet.
var ErrNoRollout = errors.New("has no rollout")

// FindRollouts returns the chosen Rollouts. If the choice has a kind, there is at least one, and all are of one subject.
func (s *Snapshot) FindRollouts(choice RolloutChoice) ([]*wheelwright.Rollout, error) {
	if err := s.Rollouts.Err(); err != nil {
		return nil, orNotAHub(err)
	}
	var found []*wheelwright.Rollout
	namespaces := sets.New[string]()
	for _, stored := range s.Rollouts.All() {
		if choice.includes(stored) {
			found = append(found, stored)
			namespaces.Insert(stored.Namespace)
		}
	}
	switch {
	case choice.Kind == nil:
		return found, nil
	case len(found) == 0 && choice.Part != "":
		return nil, fmt.Errorf("%s %w for %s", choice.Ref, ErrNoRollout, choice.Part)
	case len(found) == 0:
		return nil, fmt.Errorf("%s %w", choice.Ref, ErrNoRollout)
	case len(namespaces) > 1:
		return nil, AmbiguousError(choice.Ref, sets.List(namespaces))
	case choice.Revision != "" && found[0].Status.Revision != choice.Revision:
		return nil, fmt.Errorf("%s is now at revision %s, and not at %s, so nothing was changed",
			choice.Ref, found[0].Status.Revision, choice.Revision)
	}
	return found, nil
}

// AwaitsRollout reports whether the chosen subject exists, and is about to get its first rollout.
func (s *Snapshot) AwaitsRollout(choice RolloutChoice) bool {
	if _, err := s.FindRollouts(RolloutChoice{Ref: choice.Ref}); err == nil {
		return false
	}
	switch choice.Kind {
	case Application:
		return len(s.Applications.Named(choice.Name)) > 0
	case ReplicaSet:
		return len(s.ReplicaSets.Named(choice.Name)) > 0
	case Module:
		hasStrategy := func(module *kymav1beta2.ModuleReleaseMeta) bool { return module.Spec.Rollout != nil }
		return slices.ContainsFunc(s.Modules.Named(choice.Name), hasStrategy)
	case Driver:
		driver := s.Drivers.Get("", choice.Name)
		return driver != nil && driver.Spec.Rollout != nil
	case MachinePlan:
		hasStrategy := func(plan *wheelwright.MachinePlan) bool { return plan.Spec.Rollout != nil }
		return slices.ContainsFunc(s.MachinePlans.Named(choice.Name), hasStrategy)
	}
	return false
}
