package hub

import (
	"context"
	"fmt"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
)

const (
	missedHeartbeats = 3
	// answerDeadline is for an agent that has no heartbeat, and reports no failure to write a file.
	answerDeadline = 30 * time.Minute
)

// pulse is what the hub sees of a machine. Any change starts the grace period anew.
type pulse struct {
	machine types.UID
	sign    string
}

// reportHeartbeat sets Connected. A silent machine stays so across a restart, and any other gets a full grace period.
func (h *Hub) reportHeartbeat(ctx context.Context, machine *elemental.MachineInventory, status *elemental.MachineInventoryStatus) error {
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: machine.Generation}
	status.LastHeartbeat = nil
	if selection.IsRevoked(machine) {
		// `operator revoke` takes this condition to mean that the key's rights are gone.
		if !h.hasAccess(machine) {
			conditions.Set(elemental.ConditionConnected, false, elemental.ReasonRevoked, describeRevocation(machine))
		}
		return nil
	}
	if machine.Spec.AgentKey == "" {
		h.reportUnansweredPlan(conditions, machine, status.Plan)
		return nil
	}

	lease := h.leases.Get(keyBeside(machine, machineid.Lease(machine.Name)))
	if lease == nil || lease.Spec.RenewTime == nil {
		conditions.Set(elemental.ConditionConnected, false, elemental.ReasonNoHeartbeatYet,
			"The machine is enrolled, and its agent has not been heard from. Start the agent.")
		return nil
	}
	period := time.Duration(max(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0), 1)) * time.Second
	grace := missedHeartbeats * min(period, machineid.LongestHeartbeat)
	isSilent, err := h.checkSilence(ctx, machine, lease, grace)
	if err != nil {
		return err
	}
	if !isSilent {
		conditions.Set(elemental.ConditionConnected, true, elemental.ReasonHeartbeat, "The agent sends heartbeats.")
		return nil
	}
	status.LastHeartbeat = lease.Spec.RenewTime
	conditions.Set(elemental.ConditionConnected, false, elemental.ReasonSilent,
		fmt.Sprintf("The agent has sent no heartbeat for more than %s. Check the machine, and the agent's log there.", grace))
	return nil
}

// reportUnansweredPlan is for a machine that is not enrolled, and so has no heartbeat. Only its answers show that it lives.
func (h *Hub) reportUnansweredPlan(conditions condition.Writer, machine *elemental.MachineInventory, plan elemental.PlanStatus) {
	isUnanswered := plan.SecretRef != nil && plan.State == ""
	wasSilent := meta.IsStatusConditionFalse(machine.Status.Conditions, elemental.ConditionConnected) &&
		machine.Status.Plan.Checksum == plan.Checksum
	if !isUnanswered || !wasSilent && !h.awaitSign(machine, plan.Checksum, answerDeadline) {
		conditions.Remove(elemental.ConditionConnected)
		return
	}
	conditions.Set(elemental.ConditionConnected, false, elemental.ReasonSilent,
		fmt.Sprintf("No agent has answered the plan within %s. Check the agent's log on the machine.", answerDeadline))
}

// checkSilence reports whether a machine's Lease has stood still for the grace period.
func (h *Hub) checkSilence(
	ctx context.Context, machine *elemental.MachineInventory, lease *coordinationv1.Lease, grace time.Duration,
) (bool, error) {
	renewed := lease.Spec.RenewTime
	if renewed.Equal(machine.Status.LastHeartbeat) {
		return true, nil
	}
	if isOverdue := h.awaitSign(machine, renewed.String(), grace); !isOverdue {
		return false, nil
	}
	// The silence may be the hub's own: a stalled watch, or an API server that agents cannot reach either.
	key := caches.KeyOf(machine)
	live, err := h.runtime.Kube.CoordinationV1().Leases(lease.Namespace).Get(ctx, lease.Name, metav1.GetOptions{})
	if err == nil && renewed.Equal(live.Spec.RenewTime) {
		klog.InfoS("A machine has fallen silent", "machineInventory", key)
		return true, nil
	}
	h.silence.Forget(key)
	h.machineQueue.Add(key)
	if err != nil {
		return false, fmt.Errorf("cannot confirm that %s is silent: %w", key, err)
	}
	return false, nil
}

// awaitSign reports whether a machine is overdue, which it is once its sign of life has not changed for the grace period.
// Until then, it asks for a sync at the end of that period.
func (h *Hub) awaitSign(machine *elemental.MachineInventory, sign string, grace time.Duration) (isOverdue bool) {
	key := caches.KeyOf(machine)
	left := h.silence.Left(key, pulse{machine: machine.UID, sign: sign}, grace, time.Now())
	if left > 0 {
		h.machineQueue.AddAfter(key, left)
	}
	return left <= 0
}
