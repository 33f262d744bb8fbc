package agent

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// syncReport makes the Secret say what the state does. It loses to any other write, and then runs again.
func (a *agent) syncReport(ctx context.Context, _ string) error {
	secret := a.secrets.Get(a.machine.Name)
	if secret == nil || secret.Data == nil {
		return nil
	}
	changed, s := secret.DeepCopy(), a.snapshot()
	data := plan.Data(changed.Data)
	h := a.currentHistory()
	pending, isHeld := data.Text(plan.StateKey) == plan.Pending, h.holdsBack(secret, s, a.fingerprint)
	switch {
	case isHeld:
		data[plan.HeldPlanKey] = []byte(plan.Checksum(data[plan.Key]))
	case pending:
		data[plan.StateKey], data[plan.RevisionKey] = []byte(plan.InProgress), decimal(max(data.Number(plan.RevisionKey), s.Revision)+1)
	case s.isAbout(secret):
		s.report(data, a.fingerprint)
		a.reportProbes(data)
		// A restored or new Secret that has the machine's plan is up to date again.
		if !h.leavesUnnumbered(secret) {
			h.number(data)
		}
	}
	if maps.EqualFunc(secret.Data, changed.Data, bytes.Equal) {
		return nil
	}
	if err := a.updateSecret(ctx, changed); err != nil {
		return err
	}
	if isHeld {
		klog.InfoS("The hub seems restored from a backup, so its plan does not run until somebody accepts it", "checksum", data.Text(plan.HeldPlanKey))
	} else if pending {
		a.work.Wake()
	}
	return nil
}

func (a *agent) updateSecret(ctx context.Context, changed *corev1.Secret) error {
	changed.ManagedFields = nil
	written, err := a.kube.CoreV1().Secrets(changed.Namespace).Update(ctx, changed, metav1.UpdateOptions{})
	if err != nil {
		return a.explain(err)
	}
	a.secrets.Record(written)
	return nil
}

func decimal(number int) []byte { return strconv.AppendInt(nil, int64(number), 10) }

func (s state) report(data plan.Data, fingerprint string) {
	periodic := map[string]plan.PeriodicOutput{}
	for name, last := range s.Periodic {
		periodic[name] = last.PeriodicOutput
	}
	if s.Running || s.Ended.IsZero() && !s.Applied {
		return
	}
	data[plan.ReporterKey], data[plan.PeriodicOutputKey] = []byte(fingerprint), plan.Pack(periodic, plan.PeriodicOutput.Tail)
	outputKey, result := plan.AppliedOutputKey, plan.Succeeded
	if s.Applied {
		data[plan.AppliedChecksumKey], data[plan.FailedChecksumKey], data[plan.FailedOutputKey] = []byte(s.Checksum), []byte{}, []byte{}
		delete(data, plan.FailedStepKey)
	} else {
		outputKey, result, data[plan.FailedChecksumKey] = plan.FailedOutputKey, plan.Failed, []byte(s.Checksum)
		// It holds only strings.
		data[plan.FailedStepKey], _ = json.Marshal(s.Failure)
	}
	if data.Text(plan.StateKey) == plan.InProgress {
		data[plan.StateKey] = []byte(result)
	}
	// Without an end the success is an earlier agent's, and so are its output and counts.
	if !s.Ended.IsZero() {
		data[outputKey], data[plan.LastApplyTimeKey] = plan.Pack(s.Outputs, plan.Tail), []byte(s.Ended.UTC().Format(time.UnixDate))
		data[plan.SuccessCountKey], data[plan.FailureCountKey] = decimal(s.Successes), decimal(s.Failures)
	}
}

func (a *agent) reportProbes(data plan.Data) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.probes != nil {
		// They hold only numbers and truth values.
		data[plan.ProbeStatusesKey], _ = json.Marshal(a.probes)
	}
}
