package agent

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// state is what the machine has done. It is saved before the hub hears of it, so nothing that has finished runs again.
type state struct {
	// Checksum and Revision say which plan this is about.
	Checksum string `json:"checksum"`
	Revision int    `json:"revision,omitempty"`

	// Running means that an attempt has begun and not ended. Next is then the instruction that it is at.
	Running bool `json:"running,omitempty"`
	Next    int  `json:"next,omitempty"`
	// Starts counts how often that instruction was started.
	Starts int `json:"starts,omitempty"`

	Applied   bool              `json:"applied,omitempty"`
	Successes int               `json:"successes,omitempty"`
	Failures  int               `json:"failures,omitempty"`
	Failure   *plan.FailedStep  `json:"failure,omitempty"`
	Ended     time.Time         `json:"ended,omitzero"`
	Outputs   map[string][]byte `json:"outputs,omitempty"`
	// GivenUp means that another attempt would take the machine down again.
	GivenUp bool `json:"givenUp,omitempty"`

	Periodic map[string]periodicState `json:"periodic,omitempty"`

	// Beneath is, for the empty plan, the applied one before it. That is still in effect, and does not run again if it returns.
	Beneath *state `json:"beneath,omitempty"`
}

type periodicState struct {
	plan.PeriodicOutput
	Ended time.Time `json:"ended"`
}

func (f Folder) readState() (s state, _ error) {
	text, err := os.ReadFile(f.path(stateFile))
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	} else if err == nil {
		err = json.Unmarshal(text, &s)
	}
	if err != nil {
		return s, fmt.Errorf("cannot read %s; without that file, the Secret says which plan has run: %w", f.path(stateFile), err)
	}
	return s, nil
}

// snapshot returns a copy that the caller can change.
func (a *agent) snapshot() state {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	s := a.state
	s.Outputs, s.Periodic = map[string][]byte{}, map[string]periodicState{}
	maps.Copy(s.Outputs, a.state.Outputs)
	maps.Copy(s.Periodic, a.state.Periodic)
	return s
}

func (a *agent) currentHistory() history {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return a.history
}

// saveHistory is for the work's queue alone. A full disk does not stop a plan, which may be the one that frees it.
func (a *agent) saveHistory(h history) {
	if err := a.Folder.writeHistory(h); err != nil {
		klog.ErrorS(err, "Cannot note the plan's number")
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.history = h
}

// save is for the work's queue alone. The state holds even if the disk is full, so that this process repeats nothing.
func (a *agent) save(s state) error {
	s.Outputs, s.Periodic = maps.Clone(s.Outputs), maps.Clone(s.Periodic)
	text, err := json.Marshal(s)
	if err == nil {
		err = a.Folder.write(stateFile, text)
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.state = s
	return err
}

// isAbout reports whether the state is that of a Secret's plan.
func (s state) isAbout(secret *corev1.Secret) bool {
	data := plan.Data(secret.Data)
	return s.Checksum == plan.Checksum(data[plan.Key]) && (data.Text(plan.StateKey) == "" || s.Revision == data.Number(plan.RevisionKey))
}

// follow returns the state for a Secret's plan. With none of its own, it takes the word of the agent that ran here before.
func (s state) follow(secret *corev1.Secret, fingerprint string) state {
	if s.isAbout(secret) {
		return s
	}
	if s.Beneath != nil && s.Beneath.isAbout(secret) {
		return *s.Beneath
	}
	data := plan.Data(secret.Data)
	next := state{
		Checksum: plan.Checksum(data[plan.Key]), Revision: data.Number(plan.RevisionKey), Successes: data.Number(plan.SuccessCountKey),
		Outputs: map[string][]byte{}, Periodic: map[string]periodicState{},
	}
	next.Applied = s.Checksum == "" && data.State(next.Checksum) == elemental.PlanApplied && plan.IsReporter(data.Text(plan.ReporterKey), fingerprint)
	if data.IsEmpty() && (s.Applied || s.Beneath != nil) {
		next.Beneath = cmp.Or(s.Beneath, &s)
	}
	return next
}

// dueIn says whether the plan is to run, and when.
func (s state) dueIn(data plan.Data, pause time.Duration, now time.Time) (_ time.Duration, runs bool) {
	switch mode, limit := data.Text(plan.StateKey), data.Number(plan.MaxFailuresKey); {
	case s.Applied || s.GivenUp:
	case mode != "":
		return 0, mode == plan.InProgress && s.Failures == 0
	case s.Running || s.Failures == 0:
		return 0, true
	case limit <= 0 || s.Failures < limit:
		return remaining(s.Ended, pause, now), true
	}
	return 0, false
}

// remaining is 0 for a start in the future, which a clock that was set back gives.
func remaining(start time.Time, period time.Duration, now time.Time) time.Duration {
	if start.After(now) {
		return 0
	}
	return max(0, period-now.Sub(start))
}
