package console

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

// actionTimeout bounds the wait for the hub to take an action up.
const actionTimeout = time.Minute

// proposal is an action as a person sees it, before they agree to it.
type proposal struct {
	Title string
	// Count is how many targets the action touches, and Noun what those are. With IsBound, it can touch fewer.
	Count   int
	Noun    string
	IsBound bool
	// Names are those targets, where they are known.
	Names []string
	// Effect says in sentences what becomes of them.
	Effect string
	// Command does the same in a terminal.
	Command string
	// Verb is on the button. IsDestructive is for an action that takes something from the targets.
	Verb          string
	IsDestructive bool
	// Hold has the fields of that action's form.
	Hold *holdForm

	// premise is what must not change between the dialog and the action.
	premise string
	run     func(context.Context, *cli.Session) error
}

var proposers = map[string]func(visit) (proposal, error){
	"pause": proposePause, "resume": proposeResume, "approve": proposeApproval, "undo": proposeUndo,
	"confirm": proposeConfirmation, "sync": proposeSync, "accept": proposeAcceptance, "hold": proposeHold, "unhold": proposeUnhold,
}

var actionParameters = []string{"subject", "part", "to", "target", "hold"}

// dialog is a proposal, with the form that carries it out.
type dialog struct {
	proposal
	URL, Premise string
	// Warning says why the proposal is shown again.
	Warning []string
}

func (v visit) newDialog() (dialog, error) {
	verb := v.request.PathValue("verb")
	propose := proposers[verb]
	if propose == nil {
		return dialog{}, fmt.Errorf("there is no action %q", verb)
	}
	proposed, err := propose(v)
	// The URL says what the action is about, and the form has what a person types.
	about := v.request.URL.Query()
	maps.DeleteFunc(about, func(name string, _ []string) bool { return !slices.Contains(actionParameters, name) })
	address := withQuery("action/"+verb, about)
	return dialog{proposal: proposed, URL: address, Premise: rollout.Hash([]byte(proposed.premise))}, err
}

func proposeAction(v visit) (fragment, error) {
	shown, err := v.newDialog()
	return fragment{template: "dialog", content: shown}, err
}

// carryOutAction runs the command, unless what the person has agreed to no longer holds.
func carryOutAction(v visit) (fragment, error) {
	shown, err := v.newDialog()
	if err != nil {
		return fragment{}, err
	}
	if v.request.PostFormValue("premise") != shown.Premise {
		shown.Warning = []string{"This has changed since you opened it, so nothing was done.", "Read it again."}
		return fragment{template: "dialog", content: shown}, nil
	}

	// Closing the page must not stop a command half way.
	ctx, cancel := context.WithTimeoutCause(context.WithoutCancel(v.ctx), actionTimeout, fmt.Errorf("timed out after %s", actionTimeout))
	defer cancel()
	v.session.Notef("Running: %s", shown.Command)
	var progress strings.Builder
	session := v.session.With(terminal.Terminal{Out: io.Discard, Progress: &progress})
	if err := session.Advise(ctx, shown.run(ctx, session)); err != nil {
		v.session.Warnf("%v", err)
		shown.Warning = linesOf(err)
		return fragment{template: "dialog", content: shown}, nil
	}
	return fragment{template: "outcome", content: outcomeIn(progress.String())}, nil
}

// outcomeIn returns a command's progress without its waits, which are over.
func outcomeIn(progress string) (lines []string) {
	for line := range strings.Lines(progress) {
		if !strings.HasPrefix(line, "…") {
			lines = append(lines, strings.TrimSpace(strings.TrimPrefix(line, "✓")))
		}
	}
	return lines
}

// command returns a command line that reaches the console's hub.
func (v visit) command(words ...string) string {
	return shell.Command(slices.Concat([]string{"operator"}, words, v.HubFlags)...)
}
