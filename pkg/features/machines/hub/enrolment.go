package hub

import (
	"context"
	"errors"
	"fmt"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/facts"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
)

const (
	// enrolmentAnnotation is on a CertificateSigningRequest.
	enrolmentAnnotation = wheelwright.GroupName + "/enrolment"
	// answeredFor is how long an enrolment is kept after its answer.
	answeredFor = time.Minute
	// unansweredFor is how long one is kept without an answer. An agent waits for less.
	unansweredFor = 5 * time.Minute
)

// refusal is an answer, and is not tried again.
type refusal struct{ error }

func refuse(format string, args ...any) error { return refusal{fmt.Errorf(format, args...)} }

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

// answer writes nothing while the certificate is yet to be signed.
func (h *Hub) answer(ctx context.Context, enrolment *wheelwright.MachineEnrolment) error {
	changed := enrolment.DeepCopy()
	status := &changed.Status
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: enrolment.Generation}
	machine, err := h.admit(ctx, enrolment)
	if err == nil {
		status.Certificate, err = h.certify(ctx, enrolment)
	}
	switch {
	case errors.As(err, new(refusal)):
		klog.InfoS("Refusing an enrolment", "machineEnrolment", klog.KObj(enrolment), "reason", err)
		conditions.Set(wheelwright.ConditionReady, false, wheelwright.ReasonRefused, err.Error())
	case status.Certificate == "":
		return err
	default:
		klog.InfoS("Issuing a machine's certificate", "machineInventory", klog.KObj(machine))
		status.Inventory = machine.Name
		conditions.Set(wheelwright.ConditionReady, true, wheelwright.ReasonIssued, "The certificate is issued.")
	}
	status.ObservedGeneration = enrolment.Generation
	h.enrolmentQueue.AddAfter(caches.KeyOf(enrolment), answeredFor)
	_, err = h.enrolments.UpdateStatus(ctx, enrolment, changed)
	return err
}

// admit returns the inventory of the request's key. A token can add one, and never changes one.
func (h *Hub) admit(ctx context.Context, enrolment *wheelwright.MachineEnrolment) (*elemental.MachineInventory, error) {
	fingerprint, err := machineid.CheckRequest([]byte(enrolment.Spec.Request))
	if err != nil {
		return nil, refuse("the request is unfit: %w", err)
	}
	known := h.firstMachine(byAgentKey, keyBeside(enrolment, fingerprint))
	if enrolment.Spec.Registration == "" {
		if known == nil || enrolment.Name != fingerprint {
			return nil, refuse("no MachineInventory has this key; enrol again")
		}
		return known, nil
	}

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
		return known, nil
	}
	return h.add(ctx, newMachine(registration, enrolment.Spec.Facts, fingerprint))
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
	return refuse("MachineInventory %s %s. Delete it, or if it is meant for this host, run this on the hub and enrol again: "+
		`kubectl patch machineinventory -n %s %[1]s --type merge -p '{"spec": {"agentKey": %[4]q, "machineHash": %q}}'`,
		existing.Name, why, existing.Namespace, machine.Spec.AgentKey, machine.Spec.MachineHash)
}

// certify has the cluster sign the request, and returns no certificate until it has.
func (h *Hub) certify(ctx context.Context, enrolment *wheelwright.MachineEnrolment) (string, error) {
	client := h.runtime.Kube.CertificatesV1().CertificateSigningRequests()
	name := "wheelwright-machine-" + string(enrolment.UID)
	request := h.requests.Get(name)
	if request == nil {
		var err error
		request, err = client.Create(ctx, &certificatesv1.CertificateSigningRequest{
			ObjectMeta: metav1.ObjectMeta{
				Name:        name,
				Labels:      map[string]string{accessLabel: "true"},
				Annotations: map[string]string{enrolmentAnnotation: caches.KeyOf(enrolment)},
			},
			Spec: certificatesv1.CertificateSigningRequestSpec{
				Request: []byte(enrolment.Spec.Request), SignerName: certificatesv1.KubeAPIServerClientSignerName,
				Usages: []certificatesv1.KeyUsage{certificatesv1.UsageDigitalSignature, certificatesv1.UsageClientAuth},
			},
		}, metav1.CreateOptions{})
		if err := h.requests.RecordResult(request, err); err != nil {
			return "", fmt.Errorf("cannot ask for a certificate: %w", err)
		}
	}
	if string(request.Spec.Request) != enrolment.Spec.Request {
		return "", refusal{store.ForeignError{Kind: "CertificateSigningRequest", Name: name}}
	}
	for _, c := range request.Status.Conditions {
		if c.Type != certificatesv1.CertificateApproved {
			return "", refuse("CertificateSigningRequest %s is %s: %s", name, c.Type, c.Message)
		}
	}
	if len(request.Status.Conditions) > 0 {
		return string(request.Status.Certificate), nil
	}
	request = request.DeepCopy()
	request.Status.Conditions = []certificatesv1.CertificateSigningRequestCondition{{
		Type: certificatesv1.CertificateApproved, Status: corev1.ConditionTrue,
		Reason: "MachineEnrolled", Message: "The request names only its own key.",
	}}
	return "", h.requests.RecordResult(client.UpdateApproval(ctx, name, request, metav1.UpdateOptions{}))
}
