package agent

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

const (
	// maxStarts ends the loop of an instruction that takes the agent, or the machine, down with it.
	maxStarts = 3
	// failureLimit bounds the error of a failed step, which goes into the Secret.
	failureLimit = 1024
)

// attempt applies a plan's files and runs its instructions, or goes on where an interrupted attempt was. If the plan is
// replaced meanwhile, the attempt stops after the present instruction. A failure of the plan goes into the state, and an
// error means that the state could not be saved.
func (a *agent) attempt(ctx context.Context, p *plan.Plan, s state) error {
	if !s.Running {
		klog.InfoS("Starting the plan", "checksum", s.Checksum, "attempt", s.attemptNumber())
		clear(s.Outputs)
		if failure := applyFiles(p.Files); failure != nil {
			return a.failAttempt(s, failure)
		}
	}
	for s.Next < len(p.Instructions) {
		name := p.InstructionName(s.Next)
		if s.Starts >= maxStarts {
			s.GivenUp = true
			return a.failAttempt(s, failedInstruction(name, errTooManyStarts))
		}
		s.Running = true
		if ctx.Err() != nil || a.isPlanReplaced(s) {
			return a.saveState(s)
		}
		// The start is saved first, so that it counts even if the instruction reboots the machine.
		s.Starts++
		if err := a.saveState(s); err != nil {
			return a.failAttempt(s, failedInstruction(name, fmt.Errorf("the agent cannot note its progress: %w", err)))
		}

		err := a.runInstruction(ctx, p, s)
		if err != nil && ctx.Err() != nil {
			// The agent is stopping. The next one starts this instruction again.
			return nil
		}
		if err != nil {
			return a.failAttempt(s, failedInstruction(name, err))
		}
		s.Next++
		s.Starts = 0
	}
	return a.completeAttempt(s)
}

var errTooManyStarts = fmt.Errorf("the agent or the machine stopped %d times while the instruction ran, "+
	"so it is given up until the plan changes; let a reboot wait, as with `shutdown -r +1`", maxStarts)

func (a *agent) isPlanReplaced(s state) bool {
	secret := a.planSecret()
	return secret != nil && !s.isAbout(secret)
}

// runInstruction runs the state's next instruction. It adds the output to the state's Outputs if the instruction asks for
// that, or fails.
func (a *agent) runInstruction(ctx context.Context, p *plan.Plan, s state) error {
	instruction, name := p.Instructions[s.Next], p.InstructionName(s.Next)
	klog.InfoS("Running an instruction", "name", name, "checksum", s.Checksum)
	var output tailBuffer
	err := a.runCommand(ctx, instruction.Command, s.attemptNumber(), &output, &output)
	if err != nil || instruction.SaveOutput {
		s.Outputs[name] = output
	}
	return err
}

func failedInstruction(name string, cause error) *plan.FailedStep {
	return &plan.FailedStep{Step: fmt.Sprintf("instruction %q", name), Error: cause.Error(), Output: name}
}

func (a *agent) completeAttempt(s state) error {
	s.endAttempt(nil)
	klog.InfoS("Applied the plan", "checksum", s.Checksum)
	return a.saveState(s)
}

func (a *agent) failAttempt(s state, failure *plan.FailedStep) error {
	failure.Error = messages.Clip(failure.Error, failureLimit)
	s.endAttempt(failure)
	klog.ErrorS(errors.New(failure.Error), "The plan has failed", "step", failure.Step, "failures", s.Failures)
	return a.saveState(s)
}
