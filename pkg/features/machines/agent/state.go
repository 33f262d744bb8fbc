package agent

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// state is what the machine has done. It is saved before the hub hears of it, so nothing that has finished runs again.
type state struct {
	// Checksum and Revision say which plan this is about.
	Checksum string `json:"checksum"`
	Revision int    `json:"revision,omitempty"`

	// Running means that an attempt has begun and not ended. Next is then the index of the instruction that it is at.
	Running bool `json:"running,omitempty"`
	Next    int  `json:"next,omitempty"`
	// Starts counts how often that instruction was started.
	Starts int `json:"starts,omitempty"`

	Applied bool `json:"applied,omitempty"`
	// Successes and Failures count attempts in a row.
	Successes int              `json:"successes,omitempty"`
	Failures  int              `json:"failures,omitempty"`
	Failure   *plan.FailedStep `json:"failure,omitempty"`
	// Ended is when the last attempt ended. It is zero for a plan that an earlier agent has applied.
	Ended   time.Time         `json:"ended,omitzero"`
	Outputs map[string][]byte `json:"outputs,omitempty"`
	// GivenUp means that another attempt would take the machine down again.
	GivenUp bool `json:"givenUp,omitempty"`

	Periodic map[string]periodicState `json:"periodic,omitempty"`

	// Beneath is, for the empty plan, the applied one before it. That is still in effect, and does not run again if it returns.
	Beneath *state `json:"beneath,omitempty"`
}

// readState returns the zero state for a machine that has run no plan.
func (f Folder) readState() (state, error) {
	var s state
	if err := f.readJSON(stateFile, &s); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return s, fmt.Errorf("cannot read %s; without that file, the Secret says which plan has run: %w", f.path(stateFile), err)
	}
	return s, nil
}

// copyState returns a state that the caller can change. Its maps are never nil.
func (a *agent) copyState() state {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	s := a.state
	s.Outputs = map[string][]byte{}
	maps.Copy(s.Outputs, a.state.Outputs)
	s.Periodic = map[string]periodicState{}
	maps.Copy(s.Periodic, a.state.Periodic)
	return s
}

// saveState keeps the state in memory even if the disk is full, so that this process repeats nothing.
func (a *agent) saveState(s state) error {
	s.Outputs = maps.Clone(s.Outputs)
	s.Periodic = maps.Clone(s.Periodic)
	err := a.Folder.writeJSON(stateFile, s)

	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.state = s
	return err
}

// isAbout reports whether the state is that of a Secret's plan. The revision counts only in a Secret that has a plan-state.
func (s state) isAbout(secret *corev1.Secret) bool {
	data := plan.Data(secret.Data)
	if s.Checksum != plan.Checksum(data[plan.Key]) {
		return false
	}
	return data.Text(plan.StateKey) == "" || s.Revision == data.Number(plan.RevisionKey)
}

// forPlan returns the state with which a Secret's plan goes on from this one.
func (s state) forPlan(secret *corev1.Secret, fingerprint string) state {
	if s.isAbout(secret) {
		return s
	}
	if s.Beneath != nil && s.Beneath.isAbout(secret) {
		return *s.Beneath
	}
	data := plan.Data(secret.Data)
	next := state{
		Checksum:  plan.Checksum(data[plan.Key]),
		Revision:  data.Number(plan.RevisionKey),
		Successes: data.Number(plan.SuccessCountKey),
		Outputs:   map[string][]byte{},
		Periodic:  map[string]periodicState{},
	}
	if s.Checksum == "" {
		// With no state of its own, the agent believes the report of the agent that ran on this host before.
		next.Applied = data.State(next.Checksum) == elemental.PlanApplied && plan.IsReporter(data.Text(plan.ReporterKey), fingerprint)
	}
	if data.IsEmpty() && (s.Applied || s.Beneath != nil) {
		next.Beneath = cmp.Or(s.Beneath, &s)
	}
	return next
}

// dueIn says whether the plan is to run, and how long from now.
func (s state) dueIn(data plan.Data, retryPause time.Duration, now time.Time) (delay time.Duration, isToRun bool) {
	planState := data.Text(plan.StateKey)
	maxFailures := data.Number(plan.MaxFailuresKey)
	switch {
	case s.Applied || s.GivenUp:
		return 0, false
	case planState != "":
		// With a plan-state, each request to run gives one attempt.
		return 0, planState == plan.InProgress && s.Failures == 0
	case s.Running || s.Failures == 0:
		return 0, true
	case maxFailures > 0 && s.Failures >= maxFailures:
		return 0, false
	case s.Ended.After(now):
		// The clock has been set back.
		return 0, true
	default:
		return max(0, retryPause-now.Sub(s.Ended)), true
	}
}

// attemptNumber counts from 1.
func (s state) attemptNumber() int { return s.Failures + 1 }

// endAttempt counts an attempt that has just ended, with its failure or nil.
func (s *state) endAttempt(failure *plan.FailedStep) {
	s.Running = false
	s.Next = 0
	s.Starts = 0
	s.Ended = time.Now()
	s.Failure = failure
	s.Applied = failure == nil
	if s.Applied {
		s.Successes++
		s.Failures = 0
	} else {
		s.Successes = 0
		s.Failures++
	}
}
