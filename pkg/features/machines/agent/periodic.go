package agent

import (
	"cmp"
	"context"
	"slices"
	"time"

	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

const (
	defaultPeriodSeconds = 600
	// maxBackOff is the most retry pauses that a failing periodic instruction waits for.
	maxBackOff = 6
)

// periodicState is the last run of a periodic instruction.
type periodicState struct {
	plan.PeriodicOutput
	Ended time.Time `json:"ended"`
}

// dueAt returns when the instruction is to run again.
func (last periodicState) dueAt(instruction wheelwright.PeriodicInstruction, retryPause time.Duration, now time.Time) time.Time {
	switch {
	case last.Ended.After(now):
		// The clock has been set back.
		return now
	case last.Failures > 0:
		return last.Ended.Add(retryPause * time.Duration(min(last.Failures, maxBackOff)))
	default:
		return last.Ended.Add(seconds(cmp.Or(instruction.PeriodSeconds, defaultPeriodSeconds)))
	}
}

// endRun counts a run that has just ended, with its error or nil.
func (last *periodicState) endRun(err error) {
	last.Ended = time.Now()
	if err != nil {
		last.ExitCode = exitCode(err)
		last.Failures++
		last.LastFailure = formatTime(last.Ended)
		return
	}
	last.ExitCode = 0
	last.Failures = 0
	last.LastSuccess = formatTime(last.Ended)
	last.LastFailure = ""
}

// runDuePeriodic runs only the periodic instruction that is most overdue, so that a new plan waits for no more than one.
func (a *agent) runDuePeriodic(ctx context.Context, p *plan.Plan, s state) error {
	if len(p.PeriodicInstructions) == 0 {
		return nil
	}
	now := time.Now()
	dueAt := func(instruction wheelwright.PeriodicInstruction) time.Time {
		return s.Periodic[instruction.Name].dueAt(instruction, a.RetryPause, now)
	}
	next := slices.MinFunc(p.PeriodicInstructions, func(x, y wheelwright.PeriodicInstruction) int { return dueAt(x).Compare(dueAt(y)) })
	if due := dueAt(next); due.After(now) {
		a.planQueue.AddAfter(server.OnlyKey, due.Sub(now))
		return nil
	}
	return a.runPeriodic(ctx, next, s)
}

func (a *agent) runPeriodic(ctx context.Context, instruction wheelwright.PeriodicInstruction, s state) error {
	klog.V(1).InfoS("Running a periodic instruction", "name", instruction.Name)
	last := s.Periodic[instruction.Name]
	var stdout, stderr tailBuffer
	runErr := a.runCommand(ctx, instruction.Command, last.Failures+1, &stdout, &stderr)
	if ctx.Err() != nil {
		return nil
	}
	if runErr != nil {
		klog.ErrorS(runErr, "A periodic instruction has failed", "name", instruction.Name)
	}

	last.Name = instruction.Name
	last.Stdout = stdout
	last.Stderr = nil
	if instruction.SaveStderrOutput {
		last.Stderr = stderr
	}
	last.endRun(runErr)
	s.Periodic[instruction.Name] = last

	err := a.saveState(s)
	a.reportQueue.Wake()
	a.planQueue.Wake()
	return err
}
