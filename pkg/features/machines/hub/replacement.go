package hub

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/facts"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// This file hands an inventory to the one host that has the token of its spec.replacement.

// clearedAnnotation is on a plan's Secret. It has the ID of the last replacement for which the hub has removed the results.
const clearedAnnotation = wheelwright.GroupName + "/cleared-for"

func replacementOf(machine *elemental.MachineInventory) string {
	if machine.Spec.Replacement == nil {
		return ""
	}
	return machine.Spec.Replacement.ID
}

// syncReplacementAccess lets the tokens of the present replacement, and of no earlier one, ask to enrol.
func (h *Hub) syncReplacementAccess(ctx context.Context, machine *elemental.MachineInventory) error {
	role := ownedBy(machine, machineKind, "wheelwright:machine-replacement:"+machine.Name)
	id := replacementOf(machine)
	if id == "" {
		return h.bindings.Remove(ctx, keyBeside(machine, role.Name))
	}
	return h.letEnrol(ctx, role, ownedBy(machine, machineKind, machineid.ReplacementAccount(id)))
}

// admitReplacement gives the inventory to a key. The write names a resource version, so that only one key can win.
func (h *Hub) admitReplacement(
	ctx context.Context, enrolment *wheelwright.MachineEnrolment, fingerprint string,
) (*elemental.MachineInventory, error) {
	errWithdrawn := refuse("this command is withdrawn: get another with `operator revoke --replace`")
	cached := h.firstMachine(byReplacement, keyBeside(enrolment, enrolment.Spec.Replacement))
	if cached == nil {
		return nil, errWithdrawn
	}
	// A cache could still have a replacement that was used or withdrawn.
	machine, err := h.client.ElementalV1beta1().MachineInventories(cached.Namespace).Get(ctx, cached.Name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	known := h.firstMachine(byAgentKey, keyBeside(enrolment, fingerprint))
	switch {
	case replacementOf(machine) != enrolment.Spec.Replacement || machine.DeletionTimestamp != nil:
		return nil, errWithdrawn
	case machine.Spec.AgentKey == fingerprint:
		return machine, nil
	case machine.Spec.AgentKey != "" || machine.Spec.Replacement.UsedBy != "":
		return nil, refuse("a host has taken over MachineInventory %s already. "+
			"To replace that host, run on the hub: operator revoke %s --replace", machine.Name, machineid.Ref(machine))
	case slices.Contains(machine.Spec.RevokedKeys, fingerprint):
		return nil, refuseRevoked(machine)
	case known != nil && known.UID != machine.UID:
		return nil, refuse("this host is enrolled as MachineInventory %s: delete that first", known.Name)
	}

	changed := machine.DeepCopy()
	changed.Spec.AgentKey = fingerprint
	changed.Spec.MachineHash = facts.Facts(enrolment.Spec.Facts).Hash()
	changed.Spec.Replacement.UsedBy = fingerprint
	machine, err = h.client.ElementalV1beta1().MachineInventories(machine.Namespace).Update(ctx, changed, metav1.UpdateOptions{})
	if err != nil {
		return nil, err
	}
	klog.InfoS("Gave a machine to another host", "machineInventory", klog.KObj(machine))
	h.runtime.Events.Eventf(reference.To(machine, machineKind), corev1.EventTypeNormal, "MachineReplaced",
		"The host with the key %s has taken the machine over.", fingerprint)
	return machine, nil
}

// clearForReplacement removes all that the earlier host has written, which may be a thief's word. It comes before the new
// host's access, and returns the Secret as it now is.
func (h *Hub) clearForReplacement(
	ctx context.Context, secrets *namespaceSecrets, machine *elemental.MachineInventory, secret *planSecret,
) (*planSecret, error) {
	replacement := machine.Spec.Replacement
	if secret == nil || replacement == nil || replacement.UsedBy == "" || secret.Annotations[clearedAnnotation] == replacement.ID {
		return secret, nil
	}
	if err := h.forgetHeartbeat(ctx, machine); err != nil {
		return nil, err
	}

	// The cache keeps only the keys that it knows, and the earlier host may have filled the Secret with others.
	client := h.runtime.Kube.CoreV1().Secrets(secret.Namespace)
	live, err := client.Get(ctx, secret.Name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	data := plan.Data{}
	for key := range live.Data {
		isTheHubs := key == plan.Key || key == plan.MaxFailuresKey || key == plan.ProbePeriodKey
		if secret.isOurs() && !isTheHubs || slices.Contains(plan.AgentKeys, key) {
			data[key] = nil
		}
	}
	data[plan.StateKey] = nil
	if secret.hasPlanState && !secret.isOurs() {
		// Another writer runs its plans on request, and the new host has yet to run this one.
		data[plan.StateKey] = []byte(plan.Pending)
	}
	annotations := map[string]string{clearedAnnotation: replacement.ID}
	metadata := metav1.ObjectMeta{UID: secret.UID, ResourceVersion: secret.ResourceVersion, Annotations: annotations}
	patch, err := json.Marshal(corev1.Secret{ObjectMeta: metadata, Data: data})
	if err != nil {
		return nil, err
	}
	written, err := client.Patch(ctx, secret.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil {
		return nil, fmt.Errorf("cannot remove the earlier host's results from Secret %s: %w", secret.Name, err)
	}
	klog.InfoS("Removed an earlier host's results", "machineInventory", klog.KObj(machine))
	cleared := newPlanSecret(written)
	secrets.plans.Record(cleared)
	return cleared, nil
}

func (h *Hub) forgetHeartbeat(ctx context.Context, machine *elemental.MachineInventory) error {
	lease := h.leases.Get(keyBeside(machine, machineid.Lease(machine.Name)))
	if lease == nil || lease.Spec.RenewTime == nil {
		return nil
	}
	leases := h.runtime.Kube.CoordinationV1().Leases(lease.Namespace)
	patch := []byte(`{"spec": {"renewTime": null}}`)
	return h.leases.RecordResult(leases.Patch(ctx, lease.Name, types.MergePatchType, patch, metav1.PatchOptions{}))
}
