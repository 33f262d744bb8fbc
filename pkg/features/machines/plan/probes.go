package plan

import (
	"cmp"
	"encoding/json"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const (
	defaultSuccessThreshold = 1
	defaultFailureThreshold = 3
)

// ProbeStatus is one probe's health. It counts results in a row, up to the probe's thresholds.
type ProbeStatus struct {
	Healthy      bool  `json:"healthy,omitempty"`
	SuccessCount int32 `json:"successCount,omitempty"`
	FailureCount int32 `json:"failureCount,omitempty"`
}

// After returns the status with one more result.
func (s ProbeStatus) After(passed bool, probe wheelwright.Probe) ProbeStatus {
	if passed {
		threshold := cmp.Or(probe.SuccessThreshold, defaultSuccessThreshold)
		successes := min(s.SuccessCount+1, threshold)
		return ProbeStatus{Healthy: s.Healthy || successes == threshold, SuccessCount: successes}
	}
	threshold := cmp.Or(probe.FailureThreshold, defaultFailureThreshold)
	failures := min(s.FailureCount+1, threshold)
	return ProbeStatus{Healthy: s.Healthy && failures < threshold, FailureCount: failures}
}

// Probes returns the reported statuses by name, or nil if they cannot be read.
func (d Data) Probes() map[string]ProbeStatus {
	var statuses map[string]ProbeStatus
	if err := json.Unmarshal(d[ProbeStatusesKey], &statuses); err != nil {
		return nil
	}
	return statuses
}
