package agent

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"strconv"
	"time"

	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// syncReport makes the Secret say what the state does. Its write loses to any other, and the sync then runs again.
func (a *agent) syncReport(ctx context.Context, _ string) error {
	secret := a.planSecret()
	if secret == nil || secret.Data == nil {
		return nil
	}
	s := a.copyState()
	h := a.currentHistory()
	changed := secret.DeepCopy()
	data := plan.Data(changed.Data)

	isHeldBack := h.holdsBack(secret, s, a.fingerprint)
	isPending := data.Text(plan.StateKey) == plan.Pending
	switch {
	case isHeldBack:
		data[plan.HeldPlanKey] = []byte(plan.Checksum(data[plan.Key]))
	case isPending:
		data[plan.StateKey] = []byte(plan.InProgress)
		data[plan.RevisionKey] = decimal(max(data.Number(plan.RevisionKey), s.Revision) + 1)
	case s.isAbout(secret):
		s.report(data, a.fingerprint)
		a.reportProbes(data)
		// A restored or new Secret that has the machine's plan is up to date again.
		if !h.leavesUnnumbered(secret) {
			h.writeSequence(data)
		}
	}
	if maps.EqualFunc(secret.Data, changed.Data, bytes.Equal) {
		return nil
	}

	if err := a.updateSecret(ctx, changed); err != nil {
		return err
	}
	switch {
	case isHeldBack:
		klog.InfoS("The hub seems restored from a backup, so its plan does not run until somebody accepts it",
			"checksum", data.Text(plan.HeldPlanKey))
	case isPending:
		a.planQueue.Wake()
	}
	return nil
}

// report writes the result of the last attempt into a Secret's data. It writes nothing until there is a result.
func (s state) report(data plan.Data, fingerprint string) {
	hasResult := s.Applied || !s.Ended.IsZero()
	if s.Running || !hasResult {
		return
	}
	data[plan.ReporterKey] = []byte(fingerprint)
	data[plan.PeriodicOutputKey] = s.packPeriodicOutputs()

	outputKey, result := plan.AppliedOutputKey, plan.Succeeded
	if s.Applied {
		data[plan.AppliedChecksumKey] = []byte(s.Checksum)
		data[plan.FailedChecksumKey] = []byte{}
		data[plan.FailedOutputKey] = []byte{}
		delete(data, plan.FailedStepKey)
	} else {
		outputKey, result = plan.FailedOutputKey, plan.Failed
		data[plan.FailedChecksumKey] = []byte(s.Checksum)
		// A FailedStep has only strings, which always encode.
		data[plan.FailedStepKey], _ = json.Marshal(s.Failure)
	}
	if data.Text(plan.StateKey) == plan.InProgress {
		data[plan.StateKey] = []byte(result)
	}

	if s.Ended.IsZero() {
		// The success is an earlier agent's, and so are the output and the counts in the Secret.
		return
	}
	data[outputKey] = plan.Pack(s.Outputs, plan.Tail)
	data[plan.LastApplyTimeKey] = []byte(formatTime(s.Ended))
	data[plan.SuccessCountKey] = decimal(s.Successes)
	data[plan.FailureCountKey] = decimal(s.Failures)
}

func (s state) packPeriodicOutputs() []byte {
	outputs := map[string]plan.PeriodicOutput{}
	for name, last := range s.Periodic {
		outputs[name] = last.PeriodicOutput
	}
	return plan.Pack(outputs, plan.PeriodicOutput.Tail)
}

func (a *agent) reportProbes(data plan.Data) {
	if statuses := a.currentProbing().statuses; statuses != nil {
		// A ProbeStatus has only numbers and a boolean, which always encode.
		data[plan.ProbeStatusesKey], _ = json.Marshal(statuses)
	}
}

func decimal(number int) []byte { return strconv.AppendInt(nil, int64(number), 10) }

// formatTime gives the form in which Rancher's system-agent reports a time.
func formatTime(t time.Time) string { return t.UTC().Format(time.UnixDate) }
