package console

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// steered is the rollout that an action is about.
type steered struct {
	view.RolloutRow
	visit  visit
	stored *wheelwright.Rollout
	// choice is refused once another revision has begun.
	choice view.RolloutChoice
}

func (v visit) steered() (steered, error) {
	stored, err := v.chosenRollout()
	if err != nil {
		return steered{}, err
	}
	row := view.RolloutRowOf(stored)
	choice := view.RolloutChoice{Ref: row.Ref, Part: row.Part, Revision: row.Revision}
	return steered{RolloutRow: row, visit: v, stored: stored, choice: choice}, nil
}

// propose fills in what all actions on a rollout have in common.
func (s steered) propose(verb string, flags ...string) proposal {
	return proposal{
		Title: capital(verb) + " " + s.Title(), Verb: capital(verb), Noun: nounOf(s.Ref.Kind),
		Command: s.Command(verb, slices.Concat(flags, s.visit.HubFlags)...),
		premise: fmt.Sprintln(s.stored.UID, s.Revision, s.Fallback, s.AwaitedGroup, s.IsPaused, s.Counts.Total, s.stop()),
	}
}

// stop is the state of a rollout that has stopped, and otherwise nothing.
func (s steered) stop() wheelwright.RolloutState {
	if rollout.IsStopped(s.State) {
		return s.State
	}
	return ""
}

// targets returns no rows for a user who may not see them.
func (s steered) targets() (view.Subject, []view.DeliveryRow, error) {
	subject, isFound := s.visit.FindSubject(s.Ref)
	if !isFound {
		return subject, nil, nil
	}
	rows, err := s.visit.TargetsOf(subject)
	return subject, rows, err
}

func proposePause(v visit) (proposal, error) {
	s, err := v.steered()
	if err != nil {
		return proposal{}, err
	}
	p := s.propose("pause")
	p.Count = s.Unstarted()
	p.IsBound = s.Offline()+s.Deferred() > 0
	p.Effect = fmt.Sprintf("No further %s is started on revision %s. Those in flight go on.", p.Noun, s.Revision)
	if s.State == wheelwright.RolloutComplete {
		p.Count = s.Reachable()
		p.IsBound = false
		p.Effect = "They keep what they have. Later revisions wait until the rollout is resumed."
	}
	p.run = func(ctx context.Context, session *cli.Session) error { return session.PauseRollout(ctx, s.choice) }
	return p, nil
}

func proposeResume(v visit) (proposal, error) {
	s, err := v.steered()
	if err != nil {
		return proposal{}, err
	}
	if !s.CanResume() {
		return proposal{}, fmt.Errorf("%s is %s, so there is nothing to resume", s.Title(), s.State)
	}
	p := s.propose("resume")
	p.Count = s.Unfinished()
	p.IsBound = s.Offline()+s.Deferred() > 0
	p.Effect = fmt.Sprintf("They get revision %s, in the order of the waves.", s.Revision)
	switch s.State {
	case wheelwright.RolloutHalted:
		p.Effect += " Those that have failed get their time again, and the rollout halts if they fail once more."
	case wheelwright.RolloutRolledBack:
		p.Effect += " That is the revision that was rolled back."
		p.IsDestructive = true
	}
	if s.IsPaused {
		s.addPausedRemovals(&p)
	}
	p.run = func(ctx context.Context, session *cli.Session) error { return session.ResumeRollout(ctx, s.choice) }
	return p, nil
}

// addPausedRemovals tells of the clusters that only the pause keeps from losing the subject.
func (s steered) addPausedRemovals(p *proposal) {
	held, err := s.visit.HeldWithdrawal(s.Ref)
	if err != nil {
		p.Effect += " You may not list Withdrawals, so the console cannot tell whether the pause keeps any removal back."
		p.IsDestructive = true
	}
	if held == nil {
		return
	}
	leavers := sets.List(sets.New(held.Status.Paused...).Delete(held.Status.Held...))
	if len(leavers) == 0 {
		return
	}
	p.Count += len(leavers)
	// Another of the subject's rollouts may be paused too.
	p.IsBound = p.IsBound || s.Part != ""
	p.Effect += fmt.Sprintf(" The pause also keeps back the removal from %s: %s.",
		messages.Count(len(leavers), "cluster"), messages.List(leavers))
	p.IsDestructive = true
	p.premise += fmt.Sprint(leavers)
}

func proposeApproval(v visit) (proposal, error) {
	s, err := v.steered()
	if err != nil {
		return proposal{}, err
	}
	if s.AwaitedGroup == "" {
		return proposal{}, fmt.Errorf("%s is %s, and awaits no approval", s.Title(), s.State)
	}
	subject, rows, err := s.targets()
	p := s.propose("approve", "--revision", s.Revision)
	p.Names = v.Approvable(subject, s.stored, rows)
	p.Count = len(p.Names)
	p.premise += fmt.Sprint(p.Names)
	// The user may not see the targets, or what chooses them.
	if len(p.Names) == 0 {
		p.Count = s.Unstarted()
		p.IsBound = true
	}
	p.Effect = fmt.Sprintf("Revision %s goes on to group %s, and then to each later group that needs no approval.", s.Revision, s.AwaitedGroup)
	p.run = func(ctx context.Context, session *cli.Session) error {
		return session.ApproveRollout(ctx, s.choice, s.Revision)
	}
	return p, err
}

func proposeUndo(v visit) (proposal, error) {
	s, err := v.steered()
	if err != nil {
		return proposal{}, err
	}
	p := s.propose("undo")
	revision := s.Fallback
	isPossible := s.CanUndo()
	// What is no number counts as none, and so asks for the last good revision.
	number, _ := strconv.ParseInt(v.query.Get("to"), 10, 64)
	if number != 0 {
		entry := cmp.Or(rollout.EntryNumbered(s.stored.Status.History, number), &wheelwright.HistoryEntry{})
		p = s.propose("undo", "--to-revision", fmt.Sprint(number))
		revision = entry.Revision
		isPossible = s.CanReturnTo(*entry)
	}
	if !isPossible {
		return proposal{}, fmt.Errorf("%s has no such revision to return to: see its history", s.Title())
	}

	_, rows, err := s.targets()
	p.Count = s.Reachable()
	p.IsBound = true
	// The rows are of all of a subject's rollouts.
	if rows != nil && s.Part == "" {
		p.Names = v.Undoable(rows, revision)
		p.Count = len(p.Names)
	}
	p.IsDestructive = true
	p.Effect = fmt.Sprintf("They all return to revision %s at once, and stay there until a new revision or a resume.", revision)
	p.run = func(ctx context.Context, session *cli.Session) error {
		return session.UndoRollout(ctx, s.choice, number, false)
	}
	return p, err
}
