package hub

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/facts"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential/issuer"
)

const (
	// answeredFor is how long an enrolment is kept after its answer.
	answeredFor = time.Minute
	// unansweredFor is how long one is kept without an answer. An agent waits for less.
	unansweredFor = 5 * time.Minute
)

// refusal is an answer, and is not tried again.
type refusal struct {
	error
	reason string
}

func refuse(format string, args ...any) error {
	return refusal{error: fmt.Errorf(format, args...), reason: wheelwright.ReasonRefused}
}

// refuseRevoked makes an agent ask again with a new key.
func refuseRevoked(machine *elemental.MachineInventory) error {
	return refusal{
		error:  fmt.Errorf("MachineInventory %s has revoked this key: upgrade the agent, or delete its key", machine.Name),
		reason: wheelwright.ReasonRevoked,
	}
}

// syncEnrolment answers a MachineEnrolment once, and deletes it soon after.
func (h *Hub) syncEnrolment(ctx context.Context, key string) error {
	enrolment := h.enrolments.Get(key)
	if enrolment == nil {
		return nil
	}
	answer := meta.FindStatusCondition(enrolment.Status.Conditions, wheelwright.ConditionReady)
	end := enrolment.CreationTimestamp.Add(unansweredFor)
	if answer != nil {
		end = answer.LastTransitionTime.Add(answeredFor)
	}
	if time.Until(end) <= 0 {
		return h.deleteEnrolment(ctx, enrolment)
	}
	h.enrolmentQueue.AddAfter(key, time.Until(end))
	if answer != nil {
		return nil
	}
	return h.answer(ctx, enrolment)
}

func (h *Hub) deleteEnrolment(ctx context.Context, enrolment *wheelwright.MachineEnrolment) error {
	sameInstance := metav1.NewPreconditionDeleteOptions(string(enrolment.UID))
	err := h.client.WheelwrightV1alpha1().MachineEnrolments(enrolment.Namespace).Delete(ctx, enrolment.Name, *sameInstance)
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// answer writes nothing while the credential is yet to be issued.
func (h *Hub) answer(ctx context.Context, enrolment *wheelwright.MachineEnrolment) error {
	changed := enrolment.DeepCopy()
	status := &changed.Status
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: enrolment.Generation}
	err := h.issue(ctx, enrolment, status)
	var refused refusal
	switch {
	case errors.As(err, &refused):
		klog.InfoS("Refusing an enrolment", "machineEnrolment", klog.KObj(enrolment), "reason", err)
		conditions.Set(wheelwright.ConditionReady, false, refused.reason, err.Error())
	case status.Sealed == nil:
		return err
	case status.Certificate != "":
		conditions.Set(wheelwright.ConditionReady, true, wheelwright.ReasonIssued, "The certificate is issued.")
	default:
		// An agent that knows only certificates shows this message as a refusal.
		conditions.Set(wheelwright.ConditionReady, true, wheelwright.ReasonIssued,
			"A token is issued. An agent that asks for a certificate only must be upgraded.")
	}
	status.ObservedGeneration = enrolment.Generation
	h.enrolmentQueue.AddAfter(caches.KeyOf(enrolment), answeredFor)
	_, err = h.enrolments.UpdateStatus(ctx, enrolment, changed)
	return err
}

// issue puts the credential into the status, once the issuer has one.
func (h *Hub) issue(ctx context.Context, enrolment *wheelwright.MachineEnrolment, status *wheelwright.MachineEnrolmentStatus) error {
	applicant, err := machineid.CheckRequest(enrolment.Spec.Request)
	if err != nil {
		return refuse("the request is unfit: %w", err)
	}
	machine, err := h.admit(ctx, enrolment, applicant.Fingerprint)
	if err != nil {
		return err
	}
	h.noteHome(machine)
	issued, err := h.credentials.Issue(ctx, issuer.Order{
		ID:                 enrolment.UID,
		Account:            credential.MachineAccount(applicant.Fingerprint),
		CertificateRequest: enrolment.Spec.Request,
		TokenOnly:          enrolment.Spec.TokenOnly,
		Wake:               func() { h.enrolmentQueue.Add(caches.KeyOf(enrolment)) },
	})
	if issued == nil {
		return err
	}
	klog.InfoS("Issuing a machine's credential", "machineInventory", klog.KObj(machine), "isToken", issued.Token != "")
	status.Inventory = machine.Name
	status.Certificate = issued.Certificate
	status.Sealed, err = issued.Seal(applicant.Key)
	return err
}

// admit returns the inventory of the request's key.
func (h *Hub) admit(ctx context.Context, enrolment *wheelwright.MachineEnrolment, fingerprint string) (*elemental.MachineInventory, error) {
	switch {
	case enrolment.Spec.Replacement != "":
		return h.admitReplacement(ctx, enrolment, fingerprint)
	case enrolment.Spec.Registration != "":
		return h.admitByRegistration(ctx, enrolment, fingerprint)
	}
	known := h.firstMachine(byAgentKey, keyBeside(enrolment, fingerprint))
	if known == nil || enrolment.Name != fingerprint {
		return nil, refuse("no MachineInventory has this key; enrol again")
	}
	return known, nil
}

// admitByRegistration can add an inventory, and never changes one.
func (h *Hub) admitByRegistration(
	ctx context.Context, enrolment *wheelwright.MachineEnrolment, fingerprint string,
) (*elemental.MachineInventory, error) {
	known := h.firstMachine(byAgentKey, keyBeside(enrolment, fingerprint))
	revoker := h.firstMachine(byRevokedKey, keyBeside(enrolment, fingerprint))
	// A cache could still have a registration that was deleted to revoke its tokens.
	registrations := h.client.ElementalV1beta1().MachineRegistrations(enrolment.Namespace)
	registration, err := registrations.Get(ctx, enrolment.Spec.Registration, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err) || err == nil && registration.DeletionTimestamp != nil:
		return nil, refuse("MachineRegistration %s is deleted", enrolment.Spec.Registration)
	case err != nil:
		return nil, err
	case !meta.IsStatusConditionTrue(registration.Status.Conditions, elemental.ConditionReady):
		return nil, refuse("MachineRegistration %s is not Ready; see its conditions", registration.Name)
	case known != nil && known.DeletionTimestamp != nil:
		return nil, refuse("MachineInventory %s is being deleted; enrol again once it is gone", known.Name)
	case known != nil:
		return known, h.checkReturnByToken(known, facts.Facts(enrolment.Spec.Facts))
	case revoker != nil:
		return nil, refuseRevoked(revoker)
	}
	return h.add(ctx, newMachine(registration, enrolment.Spec.Facts, fingerprint))
}

// checkReturnByToken keeps a registration's token, which many hosts share, from being a way around the checks of a return.
func (h *Hub) checkReturnByToken(machine *elemental.MachineInventory, host facts.Facts) error {
	if hash := host.Hash(); machine.Spec.MachineHash != "" && machine.Spec.MachineHash != hash {
		return refuse("the key of MachineInventory %s is used on another host than the one that enrolled with it. "+
			"If you have moved its disk or changed its hardware, run this on the hub and enrol again: "+
			`kubectl patch machineinventory -n %s %[1]s --type merge -p '{"spec": {"machineHash": %[3]q}}'`,
			machine.Name, machine.Namespace, hash)
	}
	name := machineid.Lease(machine.Name)
	lease := h.leases.Get(keyBeside(machine, name))
	hasWorked := lease != nil && lease.Spec.RenewTime != nil
	if hasWorked && h.credentials.ConfirmsReturns() {
		return refuse("MachineInventory %s is enrolled already, and this hub has a person confirm each return. "+
			"To confirm this one, run this on the hub and enrol again: "+
			`kubectl patch lease -n %s %s --type merge -p '{"spec": {"renewTime": null}}'`,
			machine.Name, machine.Namespace, name)
	}
	return nil
}

func (h *Hub) firstMachine(index, value string) *elemental.MachineInventory {
	if found := h.machineInformer.ByIndex(index, value); len(found) > 0 {
		return found[0]
	}
	return nil
}

// add creates a machine under its name, or if another host has that, under its second one.
func (h *Hub) add(ctx context.Context, machine *elemental.MachineInventory) (*elemental.MachineInventory, error) {
	fingerprint := machine.Spec.AgentKey
	twin := h.firstMachine(byHost, keyBeside(machine, machine.Spec.MachineHash))
	if twin != nil && machine.Spec.MachineHash != "" && twin.Spec.AgentKey != fingerprint {
		return nil, refuseTakeover(twin, machine, "is of this host, and has another key or none")
	}
	nameText := machine.Name
	for _, isTaken := range []bool{false, true} {
		machine.Name = facts.Name(nameText, fingerprint, isTaken)
		stored, err := h.createOrGet(ctx, machine)
		switch {
		case grant.IsMissing(err, machine.Namespace):
			return nil, err
		case apierrors.IsInvalid(err) || apierrors.IsForbidden(err):
			return nil, refuse("cannot create MachineInventory %s: %w", machine.Name, err)
		case err != nil:
			return nil, err
		case stored.Spec.AgentKey == "":
			return nil, refuseTakeover(stored, machine, "has this host's name, and no key")
		case stored.Spec.AgentKey == fingerprint:
			return stored, nil
		}
	}
	return nil, refuse("the name %s is taken: delete that MachineInventory, or change the registration's machineName", machine.Name)
}

func (h *Hub) createOrGet(ctx context.Context, machine *elemental.MachineInventory) (*elemental.MachineInventory, error) {
	client := h.client.ElementalV1beta1().MachineInventories(machine.Namespace)
	created, err := client.Create(ctx, machine, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return client.Get(ctx, machine.Name, metav1.GetOptions{})
	}
	if err == nil {
		klog.InfoS("Enrolled a machine", "machineInventory", klog.KObj(created))
	}
	return created, err
}

func refuseTakeover(existing, machine *elemental.MachineInventory, why string) error {
	if selection.IsRevoked(existing) {
		return refuse("MachineInventory %s %s. It is revoked, so no registration's token can take it over. "+
			"Delete it, or get a command for this host with: operator revoke %s --replace", existing.Name, why, machineid.Ref(existing))
	}
	return refuse("MachineInventory %s %s. Delete it, or if it is meant for this host, run this on the hub and enrol again: "+
		`kubectl patch machineinventory -n %s %[1]s --type merge -p '{"spec": {"agentKey": %[4]q, "machineHash": %q}}'`,
		existing.Name, why, existing.Namespace, machine.Spec.AgentKey, machine.Spec.MachineHash)
}
