package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/duration"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/diff"
)

// HistoryOptions say which history to show, and how.
type HistoryOptions struct {
	Choice view.RolloutChoice
	// Revision, unless it is 0, is the number of the one entry to show, with what it has changed.
	Revision int64
	Format   terminal.Format
}

// historyRow is one entry of a history, for programs.
type historyRow struct {
	Part string `json:"part,omitempty"`
	wheelwright.HistoryEntry
	// Diff leads from the entry before to this one.
	Diff string `json:"diff,omitempty"`
}

// RolloutHistory prints the last revisions of a subject, with the latest first.
func (s *Session) RolloutHistory(ctx context.Context, options HistoryOptions) error {
	rollouts, err := s.findRollouts(ctx, options.Choice)
	if err != nil {
		return err
	}
	if options.Revision != 0 {
		if len(rollouts) > 1 {
			return choosePart(rollouts, "history")
		}
		return s.printRevision(ctx, rollouts[0], options)
	}
	// Programs get an empty list, and never null.
	rows := []historyRow{}
	p := &page{}
	for _, stored := range rollouts {
		for _, entry := range stored.Status.History {
			rows = append(rows, historyRow{Part: stored.Spec.Subject.Part, HistoryEntry: entry})
		}
		if row := view.RolloutRowOf(stored); row.State == wheelwright.RolloutRolledBack {
			p.addNote("%s is rolled back to revision %s, until there is a new revision.", row.Title(), row.Fallback)
		}
	}
	if options.Format != "" {
		return s.Encode(options.Format, rows)
	}
	p.addHistory(rows)
	return p.print(s.Terminal)
}

func (p *page) addHistory(entries []historyRow) {
	header := []string{"PART", "NUMBER", "REVISION", "VERSION", "STARTED", "TOOK", "OUTCOME", "STARTED BY"}
	firstColumn := 1
	if slices.ContainsFunc(entries, func(entry historyRow) bool { return entry.Part != "" }) {
		firstColumn = 0
	}
	var rows [][]string
	for _, entry := range entries {
		var took string
		if !entry.Ended.IsZero() {
			took = duration.HumanDuration(entry.Ended.Sub(entry.Started.Time))
		}
		rows = append(rows, []string{
			entry.Part, fmt.Sprint(entry.Number), entry.Revision, cell(messages.Cut(entry.Version, sourceVersionLimit)),
			entry.Started.Local().Format(time.DateTime), cell(took),
			string(cmp.Or(entry.Outcome, wheelwright.RolloutProgressing)), cell(entry.Cause),
		}[firstColumn:])
	}
	p.addTable(header[firstColumn:], rows)
}

func (s *Session) printRevision(ctx context.Context, stored *wheelwright.Rollout, options HistoryOptions) error {
	entry, err := entryOf(stored, options.Revision)
	if err != nil {
		return err
	}
	after, afterErr := s.descriptionOf(ctx, stored, entry)
	before, beforeErr := s.descriptionOf(ctx, stored, rollout.EntryNumbered(stored.Status.History, entry.Number-1))
	if err := cmp.Or(afterErr, beforeErr); err != nil {
		return err
	}
	row := historyRow{Part: stored.Spec.Subject.Part, HistoryEntry: *entry}
	if after != "" {
		row.Diff = diff.Unified(before, after, nil)
	}
	if options.Format != "" {
		return s.Encode(options.Format, row)
	}
	p := &page{}
	p.addHistory([]historyRow{row})
	switch {
	case after == "":
		p.addNote("The hub has no record of what this revision has.")
	case before == "":
		p.addNote("The hub has no record of the revision before, so this is all that the revision has:")
	default:
		p.addNote("What has changed since revision %d:", entry.Number-1)
	}
	return cmp.Or(p.print(s.Terminal), s.PrintDiff(row.Diff))
}

// CompareRevisions returns a unified diff from one revision of a history to another. From 0, it has all that the other has.
func (s *Session) CompareRevisions(ctx context.Context, stored *wheelwright.Rollout, from, to int64) (string, error) {
	var descriptions [2]string
	for at, number := range []int64{from, to} {
		if number == 0 {
			continue
		}
		entry, err := entryOf(stored, number)
		if err != nil {
			return "", err
		}
		descriptions[at], err = s.descriptionOf(ctx, stored, entry)
		if err != nil {
			return "", err
		}
		if descriptions[at] == "" {
			return "", fmt.Errorf("the hub has no record of what revision %d has: choose another", number)
		}
	}
	return diff.Unified(descriptions[0], descriptions[1], nil), nil
}

// descriptionOf returns nothing for nil, and for an entry whose RolloutRevision is gone.
func (s *Session) descriptionOf(ctx context.Context, stored *wheelwright.Rollout, entry *wheelwright.HistoryEntry) (string, error) {
	if entry == nil {
		return "", nil
	}
	client := s.wheelwright.WheelwrightV1alpha1().RolloutRevisions(stored.Namespace)
	revision, err := client.Get(ctx, rollout.RevisionName(stored, entry.Number), metav1.GetOptions{})
	if err != nil {
		return "", ignoreNotFound(err)
	}
	return revision.Spec.Description, nil
}

func entryOf(stored *wheelwright.Rollout, number int64) (*wheelwright.HistoryEntry, error) {
	row := view.RolloutRowOf(stored)
	entry := rollout.EntryNumbered(stored.Status.History, number)
	if entry == nil {
		return nil, terminal.Advise(fmt.Errorf("the history of %s has no revision %d", row.Title(), number),
			fmt.Sprintf("`%s` lists the numbers.", row.Command("history")))
	}
	return entry, nil
}

// returnTo is undo to a revision of the history.
func returnTo(number int64) rolloutEdit {
	return func(live *wheelwright.Rollout) error {
		row := view.RolloutRowOf(live)
		entry, err := entryOf(live, number)
		switch {
		case row.Ref.Kind == view.MachinePlan:
			return undo(live)
		case err != nil:
			return err
		case entry.Revision == live.Status.Revision:
			return terminal.Advise(fmt.Errorf("revision %d is what %s has now, and nothing was changed", number, row.Title()),
				fmt.Sprintf("To end a rollback, run `%s`.", row.Command("resume")))
		case entry.StoredDigest == "":
			return terminal.Advise(fmt.Errorf("revision %d of %s has never completed, or was too large to keep", number, row.Title()),
				"Choose one whose outcome is Complete, or apply that spec yourself.")
		}
		request(live, wheelwright.Undo)
		live.Spec.Order.ToRevision = number
		return nil
	}
}

// RevisionNumbers lists those of a subject's histories.
func (s *Session) RevisionNumbers(ctx context.Context, choice view.RolloutChoice) (numbers []string, _ error) {
	rollouts, err := s.findRollouts(ctx, choice)
	for _, stored := range rollouts {
		for _, entry := range stored.Status.History {
			numbers = append(numbers, fmt.Sprint(entry.Number))
		}
	}
	return numbers, err
}

// PartNames lists the Placements or the channels that have one of a subject's rollouts.
func (s *Session) PartNames(ctx context.Context, subject view.Ref) (parts []string, _ error) {
	rollouts, err := s.findRollouts(ctx, view.RolloutChoice{Ref: subject})
	for _, stored := range rollouts {
		if part := stored.Spec.Subject.Part; part != "" {
			parts = append(parts, part)
		}
	}
	return parts, err
}
