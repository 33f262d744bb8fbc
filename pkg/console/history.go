package console

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"k8s.io/apimachinery/pkg/util/duration"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

type historyRow struct {
	wheelwright.HistoryEntry
	Health view.Health
	Took   string
	// URL shows what the revision has changed.
	URL     string
	Buttons []button
}

func (v visit) historyRows(stored *wheelwright.Rollout) (rows []historyRow) {
	present := view.RolloutRowOf(stored)
	for _, entry := range stored.Status.History {
		entry.Outcome = cmp.Or(entry.Outcome, wheelwright.RolloutProgressing)
		row := historyRow{HistoryEntry: entry, Health: view.RolloutRow{State: entry.Outcome}.Health()}
		if entry.Outcome == wheelwright.OutcomeSuperseded {
			row.Health = view.Offline
		}
		if !entry.Ended.IsZero() {
			row.Took = duration.HumanDuration(entry.Ended.Sub(entry.Started.Time))
		}
		number := fmt.Sprint(entry.Number)
		row.URL = withQuery("history", url.Values{}, "subject", present.Subject, "part", present.Part, "to", number)
		if present.CanReturnTo(entry) {
			row.Buttons = v.offer(newButton("undo", "Return to this", "subject", present.Subject, "part", present.Part, "to", number))
		}
		rows = append(rows, row)
	}
	return rows
}

// chosenRollout returns the Rollout that the URL's parameters name.
func (v visit) chosenRollout() (*wheelwright.Rollout, error) {
	ref, err := v.chosenRef("subject")
	if err != nil {
		return nil, err
	}
	found, err := v.FindRollouts(view.RolloutChoice{Ref: ref, Part: v.query.Get("part")})
	switch {
	case err != nil:
		return nil, err
	case len(found) > 1:
		return nil, fmt.Errorf("%s has %d rollouts: choose one on its page", ref, len(found))
	}
	return found[0], nil
}

func (v visit) chosenRef(parameter string) (view.Ref, error) {
	ref, isRef := parseRef(v.query.Get(parameter))
	if !isRef {
		return ref, fmt.Errorf("the URL's %s must read like app/NAMESPACE/NAME or cluster/NAME", parameter)
	}
	return ref, nil
}

type comparison struct {
	view.RolloutRow
	From, To int64
	History  []wheelwright.HistoryEntry
	Diff     string
	Fault    []string
}

// historyPage compares any two revisions. By default, those are the latest and the one before it.
func historyPage(v visit) (page, error) {
	stored, err := v.chosenRollout()
	if err != nil {
		return noticePage(http.StatusNotFound, "There is no such history", linesOf(err)...), v.Err()
	}
	content := comparison{RolloutRow: view.RolloutRowOf(stored), History: stored.Status.History}
	// What is no number counts as none.
	content.To, _ = strconv.ParseInt(v.query.Get("to"), 10, 64)
	content.From, _ = strconv.ParseInt(v.query.Get("from"), 10, 64)
	if content.To == 0 && len(content.History) > 0 {
		content.To = content.History[0].Number
	}
	if !v.query.Has("from") && rollout.EntryNumbered(content.History, content.To-1) != nil {
		content.From = content.To - 1
	}

	key := fmt.Sprintln(stored.UID, content.From, content.To, stored.Status.History)
	content.Diff, err = v.readOnce(key, func() (string, error) { return v.session.CompareRevisions(v.ctx, stored, content.From, content.To) })
	if err != nil {
		content.Fault = linesOf(v.session.Advise(v.ctx, err))
	}
	return page{Title: "History of " + content.Title(), section: listPath(content.Ref.Kind), template: "history", content: content}, nil
}
