package hub

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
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

// listen sets Connected. A silent machine stays so across a restart, and any other gets a full grace period.
func (h *Hub) listen(ctx context.Context, machine *elemental.MachineInventory, status *elemental.MachineInventoryStatus) error {
	key, conditions := keyOf(machine), condition.Writer{Conditions: &status.Conditions, Generation: machine.Generation}
	isOverdue := func(sign string, grace time.Duration) bool {
		left := h.silence.Left(key, pulse{machine.UID, sign}, grace, time.Now())
		if left > 0 {
			h.machineQueue.AddAfter(key, left)
		}
		return left <= 0
	}
	status.LastHeartbeat = nil
	if machine.Spec.AgentKey == "" {
		wasSilent := meta.IsStatusConditionFalse(status.Conditions, elemental.ConditionConnected) && machine.Status.Plan.Checksum == status.Plan.Checksum
		if status.Plan.SecretRef != nil && status.Plan.State == "" && (wasSilent || isOverdue(status.Plan.Checksum, answerDeadline)) {
			conditions.Set(elemental.ConditionConnected, false, elemental.ReasonSilent, fmt.Sprintf("No agent has answered the plan within %s. Check the agent's log on the machine.", answerDeadline))
		} else {
			conditions.Remove(elemental.ConditionConnected)
		}
		return nil
	}

	lease := h.leases.cache.Get(beside(machine, machineid.Lease(machine.Name)))
	if lease == nil || lease.Spec.RenewTime == nil {
		conditions.Set(elemental.ConditionConnected, false, elemental.ReasonNoHeartbeatYet, "The machine is enrolled, and its agent has not been heard from. Start it.")
		return nil
	}
	period := time.Duration(max(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0), 1)) * time.Second
	renewed, grace := lease.Spec.RenewTime, missedHeartbeats*min(period, machineid.LongestHeartbeat)
	isSilent := renewed.Equal(machine.Status.LastHeartbeat)
	if !isSilent && isOverdue(renewed.String(), grace) {
		// The silence may be the hub's own: a stalled watch, or an API server that agents cannot reach either.
		live, err := h.runtime.Kube.CoordinationV1().Leases(lease.Namespace).Get(ctx, lease.Name, metav1.GetOptions{})
		if isSilent = err == nil && renewed.Equal(live.Spec.RenewTime); !isSilent {
			h.silence.Forget(key)
			h.machineQueue.Add(key)
		}
		if err != nil {
			return fmt.Errorf("cannot confirm that %s is silent: %w", key, err)
		}
	}
	if isSilent {
		status.LastHeartbeat = renewed
		conditions.Set(elemental.ConditionConnected, false, elemental.ReasonSilent, fmt.Sprintf("The agent has sent no heartbeat for more than %s. Check the machine, and the agent's log there.", grace))
	} else {
		conditions.Set(elemental.ConditionConnected, true, elemental.ReasonHeartbeat, "The agent sends heartbeats.")
	}
	return nil
}
