package hub

import (
	"cmp"
	"maps"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	elementalinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/elemental/v1beta1"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// burstDelay lets a burst of machines' changes make one sync over a namespace.
const burstDelay = 200 * time.Millisecond

// Indexes, whose values are NAMESPACE/VALUE.
const (
	byAgentKey = "agentKey"
	byHost     = "host"
	byAdopter  = "adopter"
	byMachine  = "machine"
	bySource   = "source"

	byReplacement = "replacement"
	byRevokedKey  = "revokedKey"
)

// byFingerprint is an index of machines by their key alone.
const byFingerprint = "fingerprint"

// own has Run start an informer.
func (h *Hub) own(informer cache.SharedIndexInformer) cache.SharedIndexInformer {
	caches.DropManagedFields(informer)
	h.informers = append(h.informers, informer)
	return informer
}

func indexBy[T metav1.Object](value func(T) string) cache.IndexFunc {
	return func(item any) ([]string, error) { return []string{keyBeside(item.(T), value(item.(T)))}, nil }
}

func indexByFingerprint(item any) ([]string, error) {
	return []string{item.(*elemental.MachineInventory).Spec.AgentKey}, nil
}

func indexByRevokedKey(item any) (keys []string, _ error) {
	machine := item.(*elemental.MachineInventory)
	for _, fingerprint := range machine.Spec.RevokedKeys {
		keys = append(keys, keyBeside(machine, fingerprint))
	}
	return keys, nil
}

func indexBySource(item any) (sources []string, _ error) {
	p := item.(*wheelwright.MachinePlan)
	for _, file := range p.Spec.Plan.Files {
		if file.ContentFrom != nil {
			sources = append(sources, keyBeside(p, file.ContentFrom.SecretKeyRef.Name))
		}
	}
	return sources, nil
}

func (h *Hub) watchMachines() {
	h.machineInformer.SharedIndexInformer = h.own(elementalinformers.NewMachineInventoryInformer(h.client, "", 0, cache.Indexers{
		cache.NamespaceIndex: cache.MetaNamespaceIndexFunc,
		byAgentKey:           indexBy(func(machine *elemental.MachineInventory) string { return machine.Spec.AgentKey }),
		byHost:               indexBy(func(machine *elemental.MachineInventory) string { return machine.Spec.MachineHash }),
		byAdopter:            indexBy(adopterOf),
		byReplacement:        indexBy(replacementOf),
		byRevokedKey:         indexByRevokedKey,
		byFingerprint:        indexByFingerprint,
	}))
	caches.OnTransition(h.machineInformer, h.machineChanged)
	cached := store.NewCache[*elemental.MachineInventory](h.machineInformer, "", h.machineQueue.Add)
	h.machines = store.New(cached, h.client.ElementalV1beta1().MachineInventories)
}

func (h *Hub) machineChanged(was, is *elemental.MachineInventory) {
	machine := cmp.Or(is, was)
	h.wakePlans(machine)
	if was != nil && !maps.Equal(was.Labels, machine.Labels) {
		h.wakePlans(was)
	}
	for _, holder := range h.selectorInformer.KeysByIndex(byMachine, caches.KeyOf(machine)) {
		h.selectorQueue.Add(holder)
	}
	for _, emptyHanded := range h.selectorInformer.KeysByIndex(byMachine, keyBeside(machine, "")) {
		h.selectorQueue.AddAfter(emptyHanded, burstDelay)
	}
}

func (h *Hub) watchPlans() {
	indexers := cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc, bySource: indexBySource}
	h.planInformer.SharedIndexInformer = h.own(wheelwrightinformers.NewMachinePlanInformer(h.client, "", 0, indexers))
	cached := store.NewCache[*wheelwright.MachinePlan](h.planInformer, "", h.planQueue.Add)
	h.plans = store.New(cached, h.client.WheelwrightV1alpha1().MachinePlans)
}

func (h *Hub) watchSelectors() {
	indexers := cache.Indexers{byMachine: indexBy(machineOf)}
	h.selectorInformer.SharedIndexInformer = h.own(elementalinformers.NewMachineInventorySelectorInformer(h.client, "", 0, indexers))
	changed := func(selector metav1.Object) {
		h.selectorQueue.Add(caches.KeyOf(selector))
		for _, key := range h.machineInformer.KeysByIndex(byAdopter, caches.KeyOf(selector)) {
			h.machineQueue.Add(key)
		}
	}
	// Even the echo of a write counts, since the index has it only then.
	caches.OnChange(h.selectorInformer, changed)
	cached := store.NewOverlay(h.selectorInformer, func(selector *elemental.MachineInventorySelector) { changed(selector) })
	h.selectors = store.New(cached, h.client.ElementalV1beta1().MachineInventorySelectors)
}

func (h *Hub) watchEnrolments() {
	enrolments := h.own(wheelwrightinformers.NewMachineEnrolmentInformer(h.client, "", 0, nil))
	h.enrolments = store.New(store.NewCache[*wheelwright.MachineEnrolment](enrolments, "", h.enrolmentQueue.Add),
		h.client.WheelwrightV1alpha1().MachineEnrolments)

	registrations := h.own(elementalinformers.NewMachineRegistrationInformer(h.client, "", 0, nil))
	h.registrations = store.New(store.NewCache[*elemental.MachineRegistration](registrations, "", h.registrationQueue.Add),
		h.client.ElementalV1beta1().MachineRegistrations)
}

// machinesIn returns a namespace's machines, in no order, with this process's own writes.
func (h *Hub) machinesIn(namespace string) (machines []*elemental.MachineInventory) {
	for _, key := range h.machineInformer.KeysByIndex(cache.NamespaceIndex, namespace) {
		if machine := h.machines.Get(key); machine != nil {
			machines = append(machines, machine)
		}
	}
	return machines
}
