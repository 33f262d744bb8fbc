package agent

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// historyLength is how many plans a machine recognises when they come back.
const historyLength = 200

// history is how a machine tells that its Secret has gone back in time. The agent numbers each plan that it accepts,
// both here and in the Secret. A person's or the hub's change of the plan leaves that number, and a restore lowers it.
type history struct {
	// Machine is the NAMESPACE/NAME of the Secret that has the numbers.
	Machine  string `json:"machine"`
	Sequence int    `json:"sequence"`
	// Latest is the runID of the plan that has that number.
	Latest string `json:"latest,omitempty"`
	// Checksums are those of the plans that were accepted, the latest last.
	Checksums []string `json:"checksums,omitempty"`
	// Accepted is the highest value of AcceptRestoreAnnotation that has been used.
	Accepted int64 `json:"accepted,omitempty"`
}

// readHistory derives a history from the state if the folder has none, as after a release that kept none.
func (f Folder) readHistory(machine string, s state) (history, error) {
	var h history
	err := f.readJSON(historyFile, &h)
	if errors.Is(err, fs.ErrNotExist) {
		return historyFrom(machine, s), nil
	}
	if err != nil {
		return h, fmt.Errorf("cannot read %s; without that file, the machine takes the Secret's plan for the latest: %w",
			f.path(historyFile), err)
	}
	if h.Machine != machine {
		// The host has enrolled as another machine, whose Secret has numbers of its own.
		return history{Machine: machine}, nil
	}
	return h, nil
}

func historyFrom(machine string, s state) history {
	h := history{Machine: machine}
	if s.Beneath != nil {
		h.Checksums = append(h.Checksums, s.Beneath.Checksum)
	}
	if s.Checksum != "" {
		h.Sequence = 1
		h.Checksums = append(h.Checksums, s.Checksum)
	}
	return h
}

func (a *agent) currentHistory() history {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return a.history
}

// saveHistory only logs a failure, since a full disk must not stop a plan, which may be the one that frees it.
func (a *agent) saveHistory(h history) {
	if err := a.Folder.writeJSON(historyFile, h); err != nil {
		klog.ErrorS(err, "Cannot note the plan's number")
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.history = h
}

// acceptanceOf returns the number by which a person has accepted a restored Secret, or 0.
func acceptanceOf(secret *corev1.Secret) int64 {
	// Text that is no number accepts nothing, and the machine's condition goes on saying what to write.
	accepted, _ := strconv.ParseInt(secret.Annotations[wheelwright.AcceptRestoreAnnotation], 10, 64)
	return accepted
}

// isAheadOf reports whether the Secret has lost some of this history, and nobody has accepted that.
func (h history) isAheadOf(secret *corev1.Secret) bool {
	return plan.Data(secret.Data).Number(plan.SequenceKey) < h.Sequence && acceptanceOf(secret) <= h.Accepted
}

// holdsBack reports whether the Secret's plan must wait for a person, as it may be older than the one that the machine has.
func (h history) holdsBack(secret *corev1.Secret, s state, fingerprint string) bool {
	if !h.isAheadOf(secret) {
		return false
	}
	data := plan.Data(secret.Data)
	checksum := plan.Checksum(data[plan.Key])
	isCurrent := checksum == s.Checksum
	isReported := data.State(checksum) != "" && plan.IsReporter(data.Text(plan.ReporterKey), fingerprint)
	hasRunBefore := isReported || slices.Contains(h.Checksums, checksum)

	// A Secret without a number may merely have been made anew, so only a plan that is known to be old is held back.
	if data.Number(plan.SequenceKey) == 0 {
		isInEffect := isCurrent || s.Beneath != nil && s.Beneath.Checksum == checksum
		return hasRunBefore && !isInEffect && !data.IsEmpty()
	}
	if isCurrent {
		// The plan is the machine's, but a request to run it again may come from the backup.
		planState := data.Text(plan.StateKey)
		return planState == plan.Pending || planState == plan.InProgress && !s.isAbout(secret)
	}
	// A plan that has replaced a held one was written after the restore.
	held := data.Text(plan.HeldPlanKey)
	followsHeldPlan := held != "" && held != checksum
	return hasRunBefore || !followsHeldPlan
}

// leavesUnnumbered is true for the empty plan with which the hub makes a lost Secret anew. To number that plan would
// vouch for whichever comes next.
func (h history) leavesUnnumbered(secret *corev1.Secret) bool {
	data := plan.Data(secret.Data)
	return h.isAheadOf(secret) && data.Number(plan.SequenceKey) == 0 && data.IsEmpty()
}

// isLatest reports whether the Secret's plan has its number already, and so needs no other.
func (h history) isLatest(secret *corev1.Secret) bool {
	data := plan.Data(secret.Data)
	return h.Latest == runID(data) && h.Sequence == data.Number(plan.SequenceKey)
}

// runID tells one run of a plan from another.
func runID(data plan.Data) string {
	return plan.Checksum(data[plan.Key]) + "/" + data.Text(plan.RevisionKey)
}

// withPlan returns the history with the Secret's plan as the latest.
func (h history) withPlan(secret *corev1.Secret) history {
	data := plan.Data(secret.Data)
	checksum := plan.Checksum(data[plan.Key])
	h.Sequence = min(max(h.Sequence, data.Number(plan.SequenceKey))+1, math.MaxInt32)
	h.Latest = runID(data)
	h.Accepted = max(h.Accepted, acceptanceOf(secret))
	if secret.Annotations[elemental.PlanTypeAnnotation] == elemental.PlanTypeReset {
		// A host that has been reset needs its earlier plans again.
		h.Checksums = nil
		return h
	}
	earlier := slices.DeleteFunc(slices.Clone(h.Checksums), func(other string) bool { return other == checksum })
	earlier = earlier[max(0, len(earlier)+1-historyLength):]
	h.Checksums = append(earlier, checksum)
	return h
}

// writeSequence marks a Secret's plan as the machine's latest.
func (h history) writeSequence(data plan.Data) {
	data[plan.SequenceKey] = decimal(max(h.Sequence, data.Number(plan.SequenceKey)))
	delete(data, plan.HeldPlanKey)
}
