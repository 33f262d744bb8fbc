package view

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

// Title names the rollout: its subject, and its part if it has one.
func (r RolloutRow) Title() string { return Sentences(r.Subject, r.Part) }

// Command returns the command line that does something to this rollout alone.
func (r RolloutRow) Command(verb string, flags ...string) string {
	words := []string{"operator", "rollout", verb, r.Subject}
	if r.Part != "" {
		words = append(words, "--part", r.Part)
	}
	return shell.Command(append(words, flags...)...)
}

// Offline counts the targets that are out of reach. The stored count includes those that are deferred or not applicable.
func (r RolloutRow) Offline() int32 {
	return r.Counts.Offline - r.Counts.Deferred - r.Counts.NotApplicable
}

// Deferred counts the targets that wait for a window or the end of a freeze. The stored count includes the held ones.
func (r RolloutRow) Deferred() int32 { return r.Counts.Deferred - r.Counts.Held }

// Progress sums up the counts, as in "3 of 4 done, 1 in flight, 0 failed, 0 offline".
func (r RolloutRow) Progress() string {
	counts := r.Counts
	progress := fmt.Sprintf("%d of %d done, %d in flight, %d failed", counts.Done, counts.Total, counts.InFlight, counts.Failed)
	if r.State == wheelwright.RolloutRolledBack {
		progress = fmt.Sprintf("%d of %d restored", counts.Restored, counts.Total)
	}
	progress += fmt.Sprintf(", %d offline", r.Offline())
	if counts.Held > 0 {
		progress += fmt.Sprintf(", %d held", counts.Held)
	}
	if r.Deferred() > 0 {
		progress += fmt.Sprintf(", %d deferred", r.Deferred())
	}
	if counts.NotApplicable > 0 {
		progress += fmt.Sprintf(", %d not applicable", counts.NotApplicable)
	}
	return progress
}

// Explanation is the hub's message, how far a rollback has come, and the caveats.
func (r RolloutRow) Explanation() string {
	more := Sentences(r.RollbackProgress(), Sentences(r.Caveats...))
	// The hub's message can end in a target's error, which is no sentence.
	if more != "" && r.Message != "" && !strings.HasSuffix(r.Message, ".") {
		return r.Message + ". " + more
	}
	return Sentences(r.Message, more)
}

// Unrestored counts the targets that a rollback still waits for. The rollback is through when there is none.
func (r RolloutRow) Unrestored() int32 {
	return max(r.Counts.Total-r.Counts.Restored-r.Counts.Offline, 0)
}

// RollbackProgress says to which revision the targets return, and whether they are back. It is empty in any other state.
func (r RolloutRow) RollbackProgress() string {
	if r.State != wheelwright.RolloutRolledBack || r.Fallback == "" {
		return ""
	}
	counts := r.Counts
	targets := messages.Count(int(counts.Total), "target")
	progress := fmt.Sprintf("%d of %s %s back at revision %s and healthy", counts.Restored, targets, toBe(counts.Restored), r.Fallback)
	if r.Offline() > 0 {
		progress += "; " + countIs(r.Offline()) + " offline"
	}
	if counts.Deferred > 0 {
		progress += "; " + countIs(counts.Deferred) + " deferred"
	}
	if counts.NotApplicable > 0 {
		progress += "; " + countIs(counts.NotApplicable) + " not affected"
	}
	return progress + "."
}

// awaitedSteps has what a rollout waits for a started target to do, in the order in which a target goes through them.
var awaitedSteps = []struct {
	health wheelwright.TargetHealth
	step   string
}{
	{health: wheelwright.TargetUnanswered, step: "to report on the change"},
	{health: wheelwright.TargetLost, step: "to come back online"},
	{health: wheelwright.TargetProgressing, step: "to become healthy"},
	{health: wheelwright.TargetUnhealthy, step: "to recover"},
	{health: wheelwright.TargetHealthy, step: "to stay healthy for the strategy's minSuccessTime"},
}

// DescribeTarget says why a started target has failed, or what the rollout waits for it to do.
func DescribeTarget(target wheelwright.RolloutTarget) string {
	if target.Failure != "" {
		return target.Failure
	}
	for _, awaited := range awaitedSteps {
		if awaited.health == target.Health {
			return "Waiting for " + target.Name + " " + awaited.step + "."
		}
	}
	return ""
}

// Awaited says which targets a rollout in progress waits for, and for what, in words that follow "waiting for".
func (r RolloutRow) Awaited() string {
	var clauses []string
	for _, awaited := range awaitedSteps {
		var names []string
		for _, target := range r.Targets {
			if target.Health == awaited.health && target.Failure == "" {
				names = append(names, target.Name)
			}
		}
		if len(names) > 0 {
			clauses = append(clauses, messages.List(names)+" "+awaited.step)
		}
	}
	// The hub's message begins with the first target that it waits for, which need not have been started.
	first, cause := "", r.Message
	if match := waitingMessage.FindStringSubmatch(r.Message); match != nil {
		first, cause = match[1], match[2]
	}
	awaited := cmp.Or(strings.Join(clauses, ", and for "), first, "a target that can take the change")
	switch {
	case cause == "":
		return awaited
	case first == "":
		return awaited + ". " + cause
	}
	return awaited + ". On " + first + ": " + cause
}

var waitingMessage = regexp.MustCompile(`(?s)^Waiting for (\S+)\.(?: (.*))?$`)

// NextSteps tells what a person can do about a rollout that is not complete. Each command in it can be pasted.
func (r RolloutRow) NextSteps() []string {
	switch r.State {
	case wheelwright.RolloutHalted, wheelwright.RolloutFailing:
		return r.stepsAfterFailure()
	case wheelwright.RolloutRolledBack:
		steps := []string{fmt.Sprintf("Correct the change, or send it again with `%s`.", r.Command("resume"))}
		if r.Unrestored() > 0 {
			steps = append(steps, fmt.Sprintf("To wait until the targets are back, run `%s`.", r.Command("undo", "--wait")))
		}
		return steps
	case wheelwright.RolloutPaused:
		return []string{fmt.Sprintf("To go on, run `%s`.", r.Command("resume"))}
	case wheelwright.RolloutAwaitingApproval:
		return []string{fmt.Sprintf("To go on, run `%s`.", r.Command("approve", "--revision", r.Revision))}
	case wheelwright.RolloutWithdrawalHeld:
		confirm := shell.Command("operator", "rollout", "confirm", r.Subject)
		return []string{fmt.Sprintf("Correct the mistake, or let the clusters go with `%s`.", confirm)}
	case wheelwright.RolloutInvalid:
		return []string{fmt.Sprintf("Correct the spec of %s.", r.Subject)}
	}
	return []string{fmt.Sprintf("To follow the rollout, run `%s`.", r.Command("status"))}
}

func (r RolloutRow) stepsAfterFailure() []string {
	steps := []string{fmt.Sprintf("Correct the change, or repair the failed targets and run `%s`.", r.Command("resume"))}
	if r.Fallback == "" || r.Ref.Kind == MachinePlan {
		return steps
	}
	steps = append(steps, fmt.Sprintf("To return to revision %s, run `%s`.", r.Fallback, r.Command("undo", "--wait")))
	if r.Ref.Kind == Module {
		steps = append(steps, "Setting the channel back does not do that, as a downgrade is refused.")
	}
	return steps
}
