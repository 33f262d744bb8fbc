package hub

import (
	"cmp"
	"errors"
	"maps"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	certificatesinformers "k8s.io/client-go/informers/certificates/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	elementalinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/elemental/v1beta1"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// Indexes, whose values are NAMESPACE/VALUE.
const byAgentKey, byHost, byAdopter, byMachine, bySource = "agentKey", "host", "adopter", "machine", "source"

// own has Run start an informer.
func (h *Hub) own(informer cache.SharedIndexInformer) cache.SharedIndexInformer {
	caches.DropManagedFields(informer)
	h.informers = append(h.informers, informer)
	return informer
}

func indexBy[T metav1.Object](value func(T) string) cache.IndexFunc {
	return func(item any) ([]string, error) { return []string{beside(item.(T), value(item.(T)))}, nil }
}

func indexBySource(item any) (sources []string, _ error) {
	p := item.(*wheelwright.MachinePlan)
	for _, file := range p.Spec.Plan.Files {
		if file.ContentFrom != nil {
			sources = append(sources, beside(p, file.ContentFrom.SecretKeyRef.Name))
		}
	}
	return sources, nil
}

func keysIn(informer cache.SharedIndexInformer, index, value string) []string {
	// This fails only for an index that the informer lacks.
	keys, _ := informer.GetIndexer().IndexKeys(index, value)
	return keys
}

func (h *Hub) watchMachines() error {
	h.machineInformer = h.own(elementalinformers.NewMachineInventoryInformer(h.client, "", 0, cache.Indexers{
		cache.NamespaceIndex: cache.MetaNamespaceIndexFunc,
		byAgentKey:           indexBy(func(m *elemental.MachineInventory) string { return m.Spec.AgentKey }),
		byHost:               indexBy(func(m *elemental.MachineInventory) string { return m.Spec.MachineHash }),
		byAdopter:            indexBy(adopterOf),
	}))
	caches.OnTransition(h.machineInformer, func(was, is *elemental.MachineInventory) {
		machine := cmp.Or(is, was)
		h.wakePlans(machine)
		if was != nil && !maps.Equal(was.Labels, machine.Labels) {
			h.wakePlans(was)
		}
		for _, key := range keysIn(h.selectorInformer, byMachine, keyOf(machine)) {
			h.selectorQueue.Add(key)
		}
		for _, key := range keysIn(h.selectorInformer, byMachine, beside(machine, "")) {
			h.selectorQueue.AddAfter(key, gather)
		}
	})
	secrets := h.own(corev1informers.NewFilteredSecretInformer(h.runtime.Kube, "", 0, nil, func(options *metav1.ListOptions) {
		options.FieldSelector = "type=" + elemental.PlanSecretType
	}))
	var errs [3]error
	errs[0] = secrets.SetTransform(func(item any) (any, error) {
		if secret, isWhole := item.(*corev1.Secret); isWhole {
			return digest(secret), nil
		}
		return item, nil
	})
	h.secrets = store.NewCache[*planSecret](secrets, "", h.machineQueue.Add)
	h.machines = store.NewCache[*elemental.MachineInventory](h.machineInformer, "", h.machineQueue.Add)
	return errors.Join(errs[:]...)
}

func (h *Hub) watchPlans() (err error) {
	h.planInformer = h.own(wheelwrightinformers.NewMachinePlanInformer(h.client, "", 0, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc, bySource: indexBySource}))
	h.sources = h.own(corev1informers.NewFilteredSecretInformer(h.runtime.Kube, "", 0, nil, func(options *metav1.ListOptions) {
		options.LabelSelector = wheelwright.PlanSourceLabel + "=true"
	}))
	caches.OnChange(h.sources, func(source metav1.Object) {
		for _, key := range keysIn(h.planInformer, bySource, keyOf(source)) {
			h.planQueue.Add(key)
		}
	})
	h.plans = store.NewCache[*wheelwright.MachinePlan](h.planInformer, "", h.planQueue.Add)
	h.options.Rollouts.Watch(planKind.Kind, h.rolloutChanged)
	return err
}

func (h *Hub) watchSelectors() (err error) {
	h.selectorInformer = h.own(elementalinformers.NewMachineInventorySelectorInformer(h.client, "", 0, cache.Indexers{byMachine: indexBy(machineOf)}))
	changed := func(selector metav1.Object) {
		h.selectorQueue.Add(keyOf(selector))
		for _, key := range keysIn(h.machineInformer, byAdopter, keyOf(selector)) {
			h.machineQueue.Add(key)
		}
	}
	// Even the echo of a write counts, since the index has it only then.
	caches.OnChange(h.selectorInformer, changed)
	h.selectors = store.NewOverlay(h.selectorInformer, func(selector *elemental.MachineInventorySelector) { changed(selector) })
	return err
}

func (h *Hub) watchEnrolments() error {
	requests := h.own(certificatesinformers.NewFilteredCertificateSigningRequestInformer(h.runtime.Kube, 0, nil, forMachines))
	changed := func(request metav1.Object) { h.enrolmentQueue.Add(request.GetAnnotations()[enrolmentAnnotation]) }
	caches.OnChange(requests, changed)
	var errs [3]error
	h.requests = store.NewOverlay(requests, func(request *certificatesv1.CertificateSigningRequest) { changed(request) })
	h.enrolments = store.NewCache[*wheelwright.MachineEnrolment](h.own(wheelwrightinformers.NewMachineEnrolmentInformer(h.client, "", 0, nil)), "", h.enrolmentQueue.Add)
	h.registrations = store.NewCache[*elemental.MachineRegistration](h.own(elementalinformers.NewMachineRegistrationInformer(h.client, "", 0, nil)), "", h.registrationQueue.Add)
	return errors.Join(errs[:]...)
}

// machinesIn returns a namespace's, in no order, with this process's own writes.
func (h *Hub) machinesIn(namespace string) (machines []*elemental.MachineInventory) {
	for _, key := range keysIn(h.machineInformer, cache.NamespaceIndex, namespace) {
		if machine := h.machines.Get(key); machine != nil {
			machines = append(machines, machine)
		}
	}
	return machines
}
