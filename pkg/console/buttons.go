package console

import (
	"net/url"
	"slices"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// button opens the dialog of an action.
type button struct {
	Title, URL string
	IsPrimary  bool
}

// newButton takes the action's parameters, as pairs of name and value.
func newButton(verb, title string, pairs ...string) button {
	return button{Title: title, URL: withQuery("action/"+verb, url.Values{}, pairs...)}
}

func (b button) primary() button {
	b.IsPrimary = true
	return b
}

// offer is the one way in which buttons reach a page.
func (v visit) offer(buttons ...button) []button {
	if v.ReadOnly {
		return nil
	}
	return buttons
}

func (v visit) rolloutButtons(row view.RolloutRow) []button {
	var buttons []button
	add := func(isPossible bool, verb string) {
		if isPossible {
			next := newButton(verb, view.Sentences(capital(verb), row.Part), "subject", row.Subject, "part", row.Part)
			next.IsPrimary = verb == "approve"
			buttons = append(buttons, next)
		}
	}
	add(row.AwaitedGroup != "", "approve")
	add(row.CanResume(), "resume")
	add(row.CanPause(), "pause")
	add(row.CanUndo(), "undo")
	return v.offer(buttons...)
}

func (v visit) subjectButtons(subject view.Ref) []button {
	buttons := v.withdrawalButtons(subject.String())
	if subject.Kind == view.Application {
		buttons = append(buttons, newButton("sync", "Sync now", "subject", subject.String()))
	}
	return v.offer(append(buttons, newButton("hold", "Hold a "+nounOf(subject.Kind), "subject", subject.String()))...)
}

func (v visit) withdrawalButtons(subject string) []button {
	isConfirmable := func(row view.WithdrawalRow) bool { return row.Subject == subject && row.ID != "" }
	if !slices.ContainsFunc(v.HeldWithdrawals(), isConfirmable) {
		return nil
	}
	return v.offer(newButton("confirm", "Confirm withdrawal", "subject", subject))
}

func (v visit) acceptButtons(cluster string) []button {
	return v.offer(newButton("accept", "Accept", "target", view.Ref{Kind: view.Cluster, Name: cluster}.String()).primary())
}
