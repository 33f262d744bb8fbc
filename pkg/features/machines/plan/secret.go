package plan

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// These are the keys that the hub, or a person, writes.
const (
	Key            = "plan"
	MaxFailuresKey = "max-failures"
	ProbePeriodKey = "probe-period-seconds"
	// StateKey is optional. Where it is present, a plan runs only when it is Pending.
	StateKey = "plan-state"
)

// These are the keys that the agent writes.
const (
	AppliedChecksumKey = "applied-checksum"
	FailedChecksumKey  = "failed-checksum"
	AppliedOutputKey   = "applied-output"
	FailedOutputKey    = "failed-output"
	PeriodicOutputKey  = "applied-periodic-output"
	FailureCountKey    = "failure-count"
	SuccessCountKey    = "success-count"
	RevisionKey        = "plan-revision"
	LastApplyTimeKey   = "last-apply-time"
	ProbeStatusesKey   = "probe-statuses"
)

// These are the keys that Wheelwright's agent writes, and Rancher's does not.
const (
	// FailedStepKey has a FailedStep, in JSON.
	FailedStepKey = "failed-step"
	// ReporterKey has the fingerprint of the key of the agent that has written the results.
	ReporterKey = "agent-key"
	// SequenceKey counts the plans that the agent has accepted. Only a restore from a backup lowers it.
	SequenceKey = "plan-sequence"
	// HeldPlanKey has the checksum of a plan that the agent does not run, as it seems to come from a backup.
	HeldPlanKey = "held-plan"
)

// AgentKeys are all the keys that only an agent writes.
var AgentKeys = []string{
	AppliedChecksumKey, FailedChecksumKey, AppliedOutputKey, FailedOutputKey, PeriodicOutputKey, FailureCountKey, SuccessCountKey,
	RevisionKey, LastApplyTimeKey, ProbeStatusesKey, FailedStepKey, ReporterKey, SequenceKey, HeldPlanKey,
}

// IsReporter reports whether results with a value of ReporterKey can be those of the host that has a key.
func IsReporter(reporter, fingerprint string) bool {
	return reporter == "" || fingerprint == "" || reporter == fingerprint
}

// These are the values of StateKey.
const (
	Pending    = "pending"
	InProgress = "in-progress"
	Succeeded  = "succeeded"
	Failed     = "failed"
)

// Data is the data of a plan Secret.
type Data map[string][]byte

// Text returns a value without the line break that a file or an echo leaves.
func (d Data) Text(key string) string { return strings.TrimSpace(usertext.Decode(d[key])) }

// IsEmpty reports whether there is no plan, or the empty one.
func (d Data) IsEmpty() bool { return cmp.Or(d.Text(Key), Empty) == Empty }

// Number returns a value as a number, and 0 for one that is absent or no number.
func (d Data) Number(key string) int {
	number, _ := strconv.ParseInt(d.Text(key), 10, 32)
	return int(number)
}

// CheckSettings refuses a setting that Number would silently read as 0.
func (d Data) CheckSettings() error {
	for _, key := range []string{MaxFailuresKey, ProbePeriodKey} {
		if _, err := strconv.ParseInt(cmp.Or(d.Text(key), "0"), 10, 32); err != nil {
			return fmt.Errorf("the key %s must be a whole number", key)
		}
	}
	return nil
}

// State returns the reported result of the plan that has a checksum, or nothing while it has none. What an agent has said
// of another plan does not count.
func (d Data) State(checksum string) elemental.PlanState {
	state := d.Text(StateKey)
	if state == Pending || state == InProgress {
		return ""
	}
	applied, failed := d.Text(AppliedChecksumKey), d.Text(FailedChecksumKey)
	switch {
	case failed == checksum, state == Failed && applied == checksum:
		return elemental.PlanFailed
	case applied == checksum && failed == "":
		// After a failure the checksum of an earlier success stays, though that plan may have been undone since.
		return elemental.PlanApplied
	default:
		return ""
	}
}

// FailedStep says where a plan has stopped.
type FailedStep struct {
	Step  string `json:"step"`
	Error string `json:"error"`
	// Output is the step's name in the failed output.
	Output string `json:"output,omitempty"`
}

// Failure returns the failed step as far as the agent has named it, and that step's output.
func (d Data) Failure(p *Plan) (step FailedStep, output []byte) {
	// What cannot be read is as good as absent.
	outputs, _ := Unpack[[]byte](d[FailedOutputKey])
	if err := json.Unmarshal(d[FailedStepKey], &step); err == nil {
		return step, outputs[step.Output]
	}
	// Rancher's agent names no step, but the last instruction whose output it has saved did run.
	for _, instruction := range slices.Backward(p.Instructions) {
		if output, saved := outputs[instruction.Name]; saved {
			return FailedStep{
				Step:   fmt.Sprintf("instruction %q or a later one", instruction.Name),
				Error:  "the machine's agent does not say which",
				Output: instruction.Name,
			}, output
		}
	}
	return FailedStep{Step: "an instruction", Error: "set saveOutput to see which"}, nil
}
