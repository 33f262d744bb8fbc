package hub

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
)

func describeRewind(machine *elemental.MachineInventory) string {
	return fmt.Sprintf("The hub seems restored from a backup, so the machine does not run this plan, "+
		"which may be older than its own. "+
		"Apply your current YAML again. If the machine still waits then, or to run the plan as it is, run: "+
		"kubectl -n %s annotate --overwrite secret %s %s=$(date +%%s)",
		machine.Namespace, machine.Name, wheelwright.AcceptRestoreAnnotation)
}

func describeRevocation(machine *elemental.MachineInventory) string {
	return fmt.Sprintf("The machine's key is revoked. To let another host take its place, run: operator revoke %s --replace",
		machineid.Ref(machine))
}

// describeReadiness returns the reason and the message of the condition Ready.
func describeReadiness(machine *elemental.MachineInventory, secret *planSecret, chosen choice, fault error) (reason, message string) {
	switch {
	case fault != nil:
		return elemental.ReasonPlanCreationFailure, "The machine cannot get its plan: " + fault.Error() + "."
	case selection.IsRevoked(machine):
		return elemental.ReasonRevoked, describeRevocation(machine)
	case secret.isHeld:
		return elemental.ReasonWaitingForPlan, describeRewind(machine)
	case chosen.obstacle != "":
		return elemental.ReasonWaitingForPlan, chosen.obstacle
	case secret.state == elemental.PlanApplied:
		return elemental.ReasonPlanApplied, "The plan is applied."
	case secret.state == elemental.PlanFailed || secret.malformed != "":
		return elemental.ReasonPlanFailure, cmp.Or(secret.malformed, secret.failure)
	}
	return elemental.ReasonWaitingForPlan, "Waiting for the machine's agent to apply the plan."
}

// reportPlan fills in all of a status but what is about heartbeats. The secret is nil only with a fault.
func reportPlan(
	machine *elemental.MachineInventory, status *elemental.MachineInventoryStatus, secret *planSecret, chosen choice, fault error,
) {
	status.ObservedGeneration = machine.Generation
	status.Plan = elemental.PlanStatus{}
	if secret == nil {
		secret = &planSecret{}
	} else {
		status.Plan = elemental.PlanStatus{
			SecretRef:   &corev1.ObjectReference{Namespace: secret.Namespace, Name: secret.Name},
			Checksum:    secret.checksum,
			State:       secret.state,
			MachinePlan: secret.writer(),
		}
	}
	reason, message := describeReadiness(machine, secret, chosen, fault)
	if reason == elemental.ReasonPlanFailure {
		status.Plan.State = elemental.PlanFailed
	}

	conditions := condition.Writer{Conditions: &status.Conditions, Generation: machine.Generation}
	conditions.Set(elemental.ConditionReady, reason == elemental.ReasonPlanApplied, reason, message)
	conditions.Flag(elemental.ConditionPlanMalformed, secret.malformed != "", elemental.ReasonMalformed, secret.malformed)
	conditions.Flag(elemental.ConditionRewound, secret.isHeld, elemental.ReasonHubRestored, describeRewind(machine))
	conditions.Flag(elemental.ConditionPlanConflict, chosen.conflict != "", elemental.ReasonTwoWriters, chosen.conflict)
	conditions.Flag(elemental.ConditionAdoptionReady, adopterOf(machine) != "", elemental.ReasonAdopted, heldMessage(adopterOf(machine)))
	conditions.Flag(elemental.ConditionResetting, selection.IsResetting(machine), elemental.ReasonWaitingForReset, fmt.Sprintf(
		"The reset plan must be applied first. To do without it, run: kubectl annotate machineinventory -n %s %s %s-\n%s",
		machine.Namespace, machine.Name, elemental.ResettableAnnotation, message))

	// Until the agent has answered this plan, the probes' results can be an earlier one's.
	if len(secret.unhealthy) > 0 && secret.state != "" {
		conditions.Set(elemental.ConditionProbesHealthy, false, elemental.ReasonProbesFail,
			"These probes do not pass: "+messages.List(secret.unhealthy)+".")
	} else {
		conditions.Flag(elemental.ConditionProbesHealthy, secret.hasProbes && secret.state != "", elemental.ReasonProbesPass, "All probes pass.")
	}

	spec := machine.Spec
	conditions.FlagUnsupported(append(setFields("spec.", map[string]bool{
		"tpmHash":         spec.TPMHash != "",
		"ipAddressClaims": len(spec.IPAddressClaims) > 0,
		"ipAddressPools":  len(spec.IPAddressPools) > 0,
		"network":         isSet(spec.Network),
	}), secret.unknownFields...))
}

func heldMessage(selector string) string {
	return "MachineInventorySelector " + selector + " holds this machine."
}

func isSet(raw *runtime.RawExtension) bool { return raw != nil && len(raw.Raw) > len("{}") }

func setFields(prefix string, fields map[string]bool) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if fields[name] {
			names = append(names, prefix+name)
		}
	}
	return names
}
