package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// maxStarts ends the loop of an instruction that takes the agent, or the machine, down with it.
const maxStarts = 3

func (a *agent) syncWork(ctx context.Context) error {
	secret := a.secrets.Get(a.machine.Name)
	if secret == nil || ctx.Err() != nil {
		return nil
	}
	data := plan.Data(secret.Data)
	if data.Text(plan.StateKey) == plan.Pending {
		// The report's queue takes it up, and then wakes this one.
		return nil
	}
	p, _, err := plan.Parse(data[plan.Key])
	if err = cmp.Or(err, data.CheckSettings()); err != nil {
		// The hub reports this too.
		klog.ErrorS(err, "The plan is malformed, and does not run")
		return nil
	}
	s := a.snapshot()
	if !s.isAbout(secret) {
		if a.currentHistory().holdsBack(secret, s, a.fingerprint) {
			// The report's queue tells the hub.
			return nil
		}
		if err := a.confirmIdentity(ctx, secret); err != nil {
			return err
		}
		if err := a.takeUp(ctx, secret); err != nil {
			return err
		}
		if s = s.follow(secret, a.fingerprint); s.Applied {
			err := a.save(s)
			a.setQuiet(time.Now())
			a.reporting.Wake()
			a.work.Wake()
			return err
		}
	}
	if delay, runs := s.dueIn(data, a.RetryPause, time.Now()); runs && delay > 0 {
		a.work.AddAfter(server.OnlyKey, delay)
	} else if runs {
		a.setQuiet(time.Time{})
		err := a.attempt(ctx, p, s)
		a.setQuiet(time.Now())
		a.reporting.Wake()
		if err == nil {
			a.work.Wake()
		}
		return err
	}
	if !a.snapshot().isAbout(secret) {
		return nil
	}
	a.probing.Wake()
	return a.runPeriodic(ctx, p, s)
}

// confirmIdentity comes before each new plan. An open watch outlasts a revocation, and then shows the plans of whichever machine has this name.
func (a *agent) confirmIdentity(ctx context.Context, secret *corev1.Secret) error {
	machine, err := a.client.ElementalV1beta1().MachineInventories(a.machine.Namespace).Get(ctx, a.machine.Name, metav1.GetOptions{})
	if err == nil && (machine.Spec.AgentKey != a.fingerprint || !metav1.IsControlledBy(secret, machine)) {
		err = errors.New("the inventory has another key, or another Secret")
	}
	if err != nil {
		return fmt.Errorf("a new plan does not run, as it may not be this machine's: %w", a.explain(err))
	}
	return nil
}

// takeUp numbers a new plan. The Secret has the number first, so that a crash leaves the machine behind its hub, and never ahead.
func (a *agent) takeUp(ctx context.Context, secret *corev1.Secret) error {
	h := a.currentHistory()
	if h.leavesUnnumbered(secret) || h.isLatest(secret) {
		return nil
	}
	h = h.takeUp(secret)
	changed := secret.DeepCopy()
	if changed.Data == nil {
		changed.Data = plan.Data{}
	}
	h.number(changed.Data)
	if err := a.updateSecret(ctx, changed); err != nil {
		return err
	}
	a.saveHistory(h)
	return nil
}

// attempt goes on where an interrupted one was. When the plan is replaced, it ends after the present instruction.
func (a *agent) attempt(ctx context.Context, p *plan.Plan, s state) error {
	end := func(failure *plan.FailedStep) error {
		s.Running, s.Next, s.Starts, s.Ended, s.Failure, s.Applied = false, 0, 0, time.Now(), failure, failure == nil
		if s.Applied {
			s.Successes, s.Failures = s.Successes+1, 0
			klog.InfoS("Applied the plan", "checksum", s.Checksum)
		} else {
			s.Successes, s.Failures, failure.Error = 0, s.Failures+1, messages.Clip(failure.Error, 1024)
			klog.ErrorS(errors.New(failure.Error), "The plan has failed", "step", failure.Step, "failures", s.Failures)
		}
		return a.save(s)
	}
	if !s.Running {
		clear(s.Outputs)
		for _, file := range p.Files {
			if err := applyFile(file); err != nil {
				return end(&plan.FailedStep{Step: fmt.Sprintf("file %.256q", file.Path), Error: err.Error()})
			}
		}
	}
	for ; s.Next < len(p.Instructions); s.Next, s.Starts = s.Next+1, 0 {
		instruction, name := p.Instructions[s.Next], p.InstructionName(s.Next)
		failure := &plan.FailedStep{Step: fmt.Sprintf("instruction %q", name), Output: name}
		if s.Starts >= maxStarts {
			s.GivenUp = true
			failure.Error = fmt.Sprintf("the agent or the machine stopped %d times while it ran, so it is given up until the plan changes; let a reboot wait, as with `shutdown -r +1`", maxStarts)
			return end(failure)
		}
		s.Running = true
		if secret := a.secrets.Get(a.machine.Name); ctx.Err() != nil || secret != nil && !s.isAbout(secret) {
			return a.save(s)
		}
		s.Starts++
		if err := a.save(s); err != nil {
			failure.Error = "the agent cannot note its progress: " + err.Error()
			return end(failure)
		}
		var output tail
		err := a.run(ctx, instruction.Command, s.Failures+1, &output, &output)
		if err != nil && ctx.Err() != nil {
			return nil
		}
		if err != nil || instruction.SaveOutput {
			s.Outputs[name] = output
		}
		if err != nil {
			failure.Error = err.Error()
			return end(failure)
		}
	}
	return end(nil)
}

// runPeriodic runs the one that is most overdue, so that a new plan waits for no more than one.
func (a *agent) runPeriodic(ctx context.Context, p *plan.Plan, s state) error {
	const defaultPeriod, longestBackOff = 600, 6
	if len(p.PeriodicInstructions) == 0 {
		return nil
	}
	now := time.Now()
	due := func(periodic wheelwright.PeriodicInstruction) time.Time {
		last, period := s.Periodic[periodic.Name], time.Duration(cmp.Or(periodic.PeriodSeconds, defaultPeriod))*time.Second
		if last.Failures > 0 {
			period = a.RetryPause * time.Duration(min(last.Failures, longestBackOff))
		}
		if last.Ended.After(now) {
			return now
		}
		return last.Ended.Add(period)
	}
	next := slices.MinFunc(p.PeriodicInstructions, func(a, b wheelwright.PeriodicInstruction) int { return due(a).Compare(due(b)) })
	if due(next).After(now) {
		a.work.AddAfter(server.OnlyKey, due(next).Sub(now))
		return nil
	}
	var stdout, stderr tail
	last := s.Periodic[next.Name]
	err := a.run(ctx, next.Command, last.Failures+1, &stdout, &stderr)
	if ctx.Err() != nil {
		return nil
	}
	last.Name, last.Ended, last.Stdout, last.Stderr = next.Name, time.Now(), stdout, nil
	if next.SaveStderrOutput {
		last.Stderr = stderr
	}
	if at := last.Ended.UTC().Format(time.UnixDate); err == nil {
		last.ExitCode, last.Failures, last.LastSuccess, last.LastFailure = 0, 0, at, ""
	} else {
		last.ExitCode, last.Failures, last.LastFailure = exitCode(err), last.Failures+1, at
		klog.ErrorS(err, "A periodic instruction has failed", "name", next.Name)
	}
	s.Periodic[next.Name] = last
	err = a.save(s)
	a.reporting.Wake()
	a.work.Wake()
	return err
}
