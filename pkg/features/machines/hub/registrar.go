package hub

import (
	"cmp"
	"context"
	"crypto/x509"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential/issuer"
)

// registrar tells the issuer of credentials which keys are machines', and lets a machine return whose credential has expired.
type registrar struct {
	*Hub
}

func (h *Hub) registerWithIssuer() {
	caches.OnTransition(h.machineInformer, func(was, is *elemental.MachineInventory) {
		if was != nil && (is == nil || is.Spec.AgentKey != was.Spec.AgentKey) {
			h.noteHome(was)
		}
		for _, machine := range []*elemental.MachineInventory{was, is} {
			if machine != nil {
				h.credentials.Reconsider(credential.Holder{Kind: credential.Machine, Name: machine.Spec.AgentKey})
			}
		}
	})
	h.credentials.OnRequest(credential.Machine, func(fingerprint string) {
		for _, key := range h.machineInformer.KeysByIndex(byFingerprint, fingerprint) {
			h.machineQueue.Add(key)
		}
	})
	h.credentials.Register(credential.Machine, registrar{h}, h.machineInformer)
	h.enrolmentQueue.Await(h.credentials.Informers()...)
}

// reportReturn sets ConfirmationNeeded while a request of the machine's key waits for a person.
func (h *Hub) reportReturn(machine *elemental.MachineInventory, status *elemental.MachineInventoryStatus) {
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: machine.Generation}
	waiting := h.credentials.Unconfirmed(credential.Holder{Kind: credential.Machine, Name: machine.Spec.AgentKey})
	if waiting == nil {
		conditions.Remove(wheelwright.ConditionConfirmationNeeded)
		return
	}
	conditions.Put(*waiting)
}

// noteHome remembers for a while which inventory a key has just got or lost. IsEnrolled can then read that one, and need
// not list a whole fleet for each of its machines.
func (h *Hub) noteHome(machine *elemental.MachineInventory) {
	const keptFor = 10 * time.Minute
	fingerprint := machine.Spec.AgentKey
	home := new(cache.MetaObjectToName(machine))
	h.homes.Store(fingerprint, home)
	time.AfterFunc(keptFor, func() { h.homes.CompareAndDelete(fingerprint, home) })
}

func (registrar) HolderOf(parsed *x509.CertificateRequest) (string, bool) {
	fingerprint, err := machineid.FingerprintOf(parsed)
	return fingerprint, err == nil
}

func (r registrar) IsEnrolled(ctx context.Context, account credential.Account) (bool, error) {
	fingerprint := account.Holder().Name
	if len(r.machineInformer.KeysByIndex(byFingerprint, fingerprint)) > 0 {
		return true, nil
	}
	inventories := r.client.ElementalV1beta1().MachineInventories
	if noted, isKnown := r.homes.Load(fingerprint); isKnown {
		home := noted.(*cache.ObjectName)
		live, err := inventories(home.Namespace).Get(ctx, home.Name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return false, nil
		}
		return err == nil && live.Spec.AgentKey == fingerprint, err
	}
	all, err := inventories(metav1.NamespaceAll).List(ctx, metav1.ListOptions{})
	if err != nil {
		return false, err
	}
	return slices.ContainsFunc(all.Items, func(live elemental.MachineInventory) bool { return live.Spec.AgentKey == fingerprint }), nil
}

// returningMachine chooses among the inventories of all namespaces that have a key. Whoever copies the key into another
// one cannot keep the host from returning as its own.
func returningMachine(machines []*elemental.MachineInventory, request issuer.Request) *elemental.MachineInventory {
	if len(machines) == 0 {
		return nil
	}
	atHome := slices.DeleteFunc(slices.Clone(machines), func(machine *elemental.MachineInventory) bool { return hasMoved(machine, request) })
	if len(atHome) > 0 {
		machines = atHome
	}
	return slices.MinFunc(machines, func(a, b *elemental.MachineInventory) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(caches.KeyOf(a), caches.KeyOf(b)))
	})
}

func (r registrar) Admit(ctx context.Context, request issuer.Request) (issuer.Verdict, error) {
	fingerprint, err := machineid.FingerprintOf(request.Certificate)
	if err != nil {
		return issuer.Verdict{}, err
	}
	machine := returningMachine(r.machineInformer.ByIndex(byFingerprint, fingerprint), request)
	verdict := decideReturn(machine, request)
	if verdict.Account == "" || !hasMoved(machine, request) {
		return verdict, nil
	}

	moved := machine.DeepCopy()
	moved.Spec.MachineHash = request.Spec.Site
	if _, err := r.machines.Update(ctx, machine, moved); err != nil {
		return issuer.Verdict{}, fmt.Errorf("cannot record the new host of %s: %w", verdict.Holder, err)
	}
	klog.InfoS("A machine has moved to another host", "machineInventory", klog.KObj(machine))
	return verdict, nil
}

// decideReturn takes nil for a key that no inventory has. A machine with a working credential renews it with a
// MachineEnrolment, so each CredentialRequest is a return.
func decideReturn(machine *elemental.MachineInventory, request issuer.Request) issuer.Verdict {
	if machine == nil {
		return issuer.Verdict{}.Because(wheelwright.ReasonUnknownKey,
			"No MachineInventory has this key: it is revoked, or its inventory is deleted.")
	}
	verdict := issuer.Verdict{Holder: machineid.Ref(machine)}
	switch {
	case request.IsConfirmed():
	case hasMoved(machine, request):
		return verdict.Because(wheelwright.ReasonOtherSite, "The key of %s is used on another host than the one that enrolled with it. "+
			"If you have moved its disk or changed its hardware, run against the hub: operator accept %[1]s --request %s",
			verdict.Holder, request.Name)
	case request.ConfirmsReturns:
		return verdict.Because(wheelwright.ReasonReturnUnconfirmed, "The host of %s is back with its key, and its credential has expired. "+
			"To let it in, run against the hub: operator accept %[1]s", verdict.Holder)
	}
	verdict.Account = credential.MachineAccount(machine.Spec.AgentKey)
	return verdict
}

func hasMoved(machine *elemental.MachineInventory, request issuer.Request) bool {
	return machine.Spec.MachineHash != "" && machine.Spec.MachineHash != request.Spec.Site
}
