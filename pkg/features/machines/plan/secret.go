package plan

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// The keys that the hub, or a person, writes.
const (
	Key            = "plan"
	MaxFailuresKey = "max-failures"
	ProbePeriodKey = "probe-period-seconds"
	// StateKey is optional. Where it is present, a plan runs only when it is Pending.
	StateKey = "plan-state"
)

// The keys that the agent writes.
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
	// Only our agent writes these two: a FailedStep, and the fingerprint of its key.
	FailedStepKey = "failed-step"
	ReporterKey   = "agent-key"
	// SequenceKey counts the plans that our agent has taken up. Only a restore from a backup lowers it.
	SequenceKey = "plan-sequence"
	// HeldPlanKey has the checksum of a plan that our agent does not run, as it seems to come from a backup.
	HeldPlanKey = "held-plan"
)

// IsReporter reports whether results with a value of ReporterKey can be those of the host that has a key.
func IsReporter(reporter, fingerprint string) bool {
	return reporter == "" || fingerprint == "" || reporter == fingerprint
}

// The values of StateKey.
const (
	Pending    = "pending"
	InProgress = "in-progress"
	Succeeded  = "succeeded"
	Failed     = "failed"
)

// Data is a plan Secret's.
type Data map[string][]byte

// Text returns a value without the line break that a file or an echo leaves.
func (d Data) Text(key string) string { return strings.TrimSpace(usertext.Decode(d[key])) }

// IsEmpty reports whether there is no plan, or the empty one.
func (d Data) IsEmpty() bool { return cmp.Or(d.Text(Key), Empty) == Empty }

// Number returns 0 for what is absent or no number.
func (d Data) Number(key string) int {
	number, _ := strconv.ParseInt(d.Text(key), 10, 32)
	return int(number)
}

// CheckSettings refuses a setting that Number would pass over.
func (d Data) CheckSettings() error {
	for _, key := range []string{MaxFailuresKey, ProbePeriodKey} {
		if _, err := strconv.ParseInt(cmp.Or(d.Text(key), "0"), 10, 32); err != nil {
			return fmt.Errorf("the key %s must be a whole number", key)
		}
	}
	return nil
}

// State judges the plan that has a checksum. What an agent has said of another plan counts for nothing.
func (d Data) State(checksum string) elemental.PlanState {
	switch state := d.Text(StateKey); {
	case state == Pending || state == InProgress:
	case d.Text(FailedChecksumKey) == checksum, state == Failed && d.Text(AppliedChecksumKey) == checksum:
		return elemental.PlanFailed
	// After a failure the checksum of an earlier success stays, though that plan may have been undone since.
	case d.Text(AppliedChecksumKey) == checksum && d.Text(FailedChecksumKey) == "":
		return elemental.PlanApplied
	}
	return ""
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
	if json.Unmarshal(d[FailedStepKey], &step) == nil {
		return step, outputs[step.Output]
	}
	for _, instruction := range slices.Backward(p.Instructions) {
		if output, saved := outputs[instruction.Name]; saved {
			return FailedStep{Step: fmt.Sprintf("instruction %q or a later one", instruction.Name), Error: "its agent does not say which", Output: instruction.Name}, output
		}
	}
	return FailedStep{Step: "an instruction", Error: "set saveOutput to see which"}, nil
}

// SavesOutputOf reports whether the plan has an instruction of that name, and asks for the output of each that it has.
func (p *Plan) SavesOutputOf(name string) bool {
	isSaved := false
	for _, instruction := range p.Instructions {
		if instruction.Name == name && !instruction.SaveOutput {
			return false
		}
		isSaved = isSaved || instruction.Name == name
	}
	return isSaved
}

// ProbeStatus counts results in a row, up to the probe's thresholds.
type ProbeStatus struct {
	Healthy      bool  `json:"healthy,omitempty"`
	SuccessCount int32 `json:"successCount,omitempty"`
	FailureCount int32 `json:"failureCount,omitempty"`
}

// After returns the status with one more result.
func (s ProbeStatus) After(passed bool, probe wheelwright.Probe) ProbeStatus {
	if successes := cmp.Or(probe.SuccessThreshold, 1); passed {
		return ProbeStatus{Healthy: s.Healthy || s.SuccessCount+1 >= successes, SuccessCount: min(s.SuccessCount+1, successes)}
	}
	failures := cmp.Or(probe.FailureThreshold, 3)
	return ProbeStatus{Healthy: s.Healthy && s.FailureCount+1 < failures, FailureCount: min(s.FailureCount+1, failures)}
}

// Probes returns no status for what cannot be read.
func (d Data) Probes() (statuses map[string]ProbeStatus) {
	if json.Unmarshal(d[ProbeStatusesKey], &statuses) != nil {
		return nil
	}
	return statuses
}
