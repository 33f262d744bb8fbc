package view

import (
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// This file says which commands a rollout can take, and how many targets each of them can change.

// CanPause is also true of a complete rollout, whose pause keeps later revisions back.
func (r RolloutRow) CanPause() bool { return !r.IsPaused && !r.hasStopped() }

// CanResume reports whether there is a pause, a halt or a rollback to end.
func (r RolloutRow) CanResume() bool { return r.IsPaused || r.hasStopped() }

func (r RolloutRow) hasStopped() bool {
	return r.State == wheelwright.RolloutHalted || r.State == wheelwright.RolloutRolledBack
}

// CanUndo reports whether there is a good revision to return to. What a plan has done to a host cannot be undone.
func (r RolloutRow) CanUndo() bool {
	return r.Fallback != "" && r.Ref.Kind != MachinePlan && r.State != wheelwright.RolloutRolledBack
}

// CanReturnTo reports whether an entry of the history has its content, and is not what the targets are to have already.
func (r RolloutRow) CanReturnTo(entry wheelwright.HistoryEntry) bool {
	isWanted := entry.Revision == r.Revision || r.State == wheelwright.RolloutRolledBack && entry.Revision == r.Fallback
	return entry.StoredDigest != "" && r.Ref.Kind != MachinePlan && !isWanted
}

// Reachable counts the targets that a revision of this rollout goes to, sooner or later.
func (r RolloutRow) Reachable() int {
	return int(r.Counts.Total - r.Counts.NotApplicable - r.Counts.Held)
}

// Unstarted counts the targets that a pause keeps waiting. One that is out of reach may have the revision already.
func (r RolloutRow) Unstarted() int {
	return r.Reachable() - int(r.Counts.Done+r.Counts.InFlight+r.Counts.Failed)
}

// Unfinished counts the targets that get the revision, or another try at it, when the rollout is resumed.
func (r RolloutRow) Unfinished() int {
	if r.State == wheelwright.RolloutRolledBack {
		return r.Reachable()
	}
	return r.Reachable() - int(r.Counts.Done)
}

// Approvable returns the targets that an approval of the awaited group lets the revision go to. The rows are the subject's TargetsOf.
func (s *Snapshot) Approvable(subject Subject, stored *wheelwright.Rollout, rows []DeliveryRow) (names []string) {
	status := stored.Status
	released := sets.New(s.intendedPart(subject, stored.Spec.Subject.Part).ReleasedBy(status.AwaitedGroup, status.Approved)...)
	for _, wave := range s.WavesOf(subject, stored, rows) {
		for _, target := range wave.Targets {
			if released.Has(target.Ref.Name) && (target.Turn == TurnWaiting || target.Turn == TurnOffline) {
				names = append(names, target.Ref.Name)
			}
		}
	}
	return names
}

// Undoable returns the clusters that a return to a revision can change: those that are not held, and have been sent another or none.
// It changes nothing on one to which both revisions give the same.
func (s *Snapshot) Undoable(rows []DeliveryRow, revision string) (names []string) {
	for _, row := range rows {
		hasIt := row.Work != nil && workstatus.SentRevision(row.Work) == revision
		if !hasIt && s.Deferral(row.Ref, row.Cluster).Cause != steering.Held {
			names = append(names, row.Cluster)
		}
	}
	return names
}
