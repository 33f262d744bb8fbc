package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// syncPlan does the next thing that the Secret's plan needs: an attempt to apply it, or one periodic instruction.
func (a *agent) syncPlan(ctx context.Context) error {
	secret := a.planSecret()
	if secret == nil || ctx.Err() != nil {
		return nil
	}
	p := runnablePlan(secret.Data)
	if p == nil {
		return nil
	}

	s := a.copyState()
	if !s.isAbout(secret) {
		if a.currentHistory().holdsBack(secret, s, a.fingerprint) {
			// The reportQueue tells the hub.
			return nil
		}
		if err := a.acceptPlan(ctx, secret); err != nil {
			return err
		}
		s = s.forPlan(secret, a.fingerprint)
		if s.Applied {
			return a.adoptAppliedPlan(s)
		}
	}

	delay, isToRun := s.dueIn(secret.Data, a.RetryPause, time.Now())
	if isToRun && delay <= 0 {
		return a.runPlan(ctx, p, s)
	}
	if isToRun {
		a.planQueue.AddAfter(server.OnlyKey, delay)
	}
	if !a.copyState().isAbout(secret) {
		// A plan that has never started has neither probes nor periodic instructions.
		return nil
	}
	a.probeQueue.Wake()
	return a.runDuePeriodic(ctx, p, s)
}

// runnablePlan returns nil for a plan that is pending or malformed.
func runnablePlan(data plan.Data) *plan.Plan {
	if data.Text(plan.StateKey) == plan.Pending {
		// The reportQueue marks it as in progress, and then wakes the planQueue.
		return nil
	}
	p, _, parseErr := plan.Parse(data[plan.Key])
	if err := cmp.Or(parseErr, data.CheckSettings()); err != nil {
		// The hub reports this too.
		klog.ErrorS(err, "The plan is malformed, and does not run")
		return nil
	}
	return p
}

// acceptPlan comes before a plan's first attempt.
func (a *agent) acceptPlan(ctx context.Context, secret *corev1.Secret) error {
	if err := a.confirmIdentity(ctx, secret); err != nil {
		return fmt.Errorf("a new plan does not run, as it may not be this machine's: %w", a.noteRefusal(err))
	}
	return a.numberPlan(ctx, secret)
}

// confirmIdentity asks the hub whether the Secret is still this machine's. An open watch outlasts a revocation, and then
// shows the plans of whichever machine has this name.
func (a *agent) confirmIdentity(ctx context.Context, secret *corev1.Secret) error {
	machine, err := a.client.ElementalV1beta1().MachineInventories(a.machine.Namespace).Get(ctx, a.machine.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	if machine.Spec.AgentKey != a.fingerprint || !metav1.IsControlledBy(secret, machine) {
		return errors.New("the inventory has another key, or another Secret")
	}
	return nil
}

// numberPlan adds a new plan to the history. The Secret gets the number first, so that a crash leaves the machine behind
// its hub, and never ahead.
func (a *agent) numberPlan(ctx context.Context, secret *corev1.Secret) error {
	h := a.currentHistory()
	if h.leavesUnnumbered(secret) || h.isLatest(secret) {
		return nil
	}
	h = h.withPlan(secret)
	changed := secret.DeepCopy()
	if changed.Data == nil {
		changed.Data = plan.Data{}
	}
	h.writeSequence(changed.Data)
	if err := a.updateSecret(ctx, changed); err != nil {
		return err
	}
	a.saveHistory(h)
	return nil
}

// adoptAppliedPlan makes a plan the current one without running it, as it is in effect already.
func (a *agent) adoptAppliedPlan(s state) error {
	klog.InfoS("The plan is in effect already, and does not run again", "checksum", s.Checksum)
	err := a.saveState(s)
	a.restartProbes()
	a.reportQueue.Wake()
	a.planQueue.Wake()
	return err
}

// runPlan makes one attempt, during which no probe runs.
func (a *agent) runPlan(ctx context.Context, p *plan.Plan, s state) error {
	a.suspendProbes()
	err := a.attempt(ctx, p, s)
	a.restartProbes()
	a.reportQueue.Wake()
	if err == nil {
		a.planQueue.Wake()
	}
	return err
}
