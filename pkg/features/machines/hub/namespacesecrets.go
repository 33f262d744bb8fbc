package hub

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// namespaceSecrets are the Secrets of one namespace that has machines or plans. The controller may read no others.
type namespaceSecrets struct {
	// plans has each machine's own Secret.
	plans *store.Cache[*planSecret]
	// sources are those that plans can take files from.
	sources caches.Informer[*corev1.Secret]
}

// watchSecrets needs the informers of machines and plans.
func (h *Hub) watchSecrets() {
	h.secrets = grant.NewWatches(h.hasMachinesOrPlans, h.newNamespaceSecrets)
	for _, informer := range []cache.SharedIndexInformer{h.machineInformer, h.planInformer} {
		caches.OnTransition(informer, func(was, is metav1.Object) {
			if is == nil {
				h.secrets.StopIfUnused(was.GetNamespace())
			}
		})
	}
}

func (h *Hub) hasMachinesOrPlans(namespace string) bool {
	return len(h.planInformer.KeysByIndex(cache.NamespaceIndex, namespace)) > 0 ||
		len(h.machineInformer.KeysByIndex(cache.NamespaceIndex, namespace)) > 0
}

func (h *Hub) newNamespaceSecrets(namespace string) (*namespaceSecrets, []*grant.Informer) {
	client := h.runtime.Kube.CoreV1().Secrets
	plans := grant.NewInformer(&corev1.Secret{}, client, namespace, metav1.ListOptions{FieldSelector: "type=" + elemental.PlanSecretType})
	// This fails only for an informer that has started.
	_ = plans.SetTransform(func(item any) (any, error) {
		if secret, isWhole := item.(*corev1.Secret); isWhole {
			return newPlanSecret(secret), nil
		}
		return item, nil
	})

	sources := grant.NewInformer(&corev1.Secret{}, client, namespace, metav1.ListOptions{LabelSelector: wheelwright.PlanSourceLabel + "=true"})
	caches.OnChange(sources, func(source metav1.Object) {
		for _, key := range h.planInformer.KeysByIndex(bySource, caches.KeyOf(source)) {
			h.planQueue.Add(key)
		}
	})
	secrets := &namespaceSecrets{
		plans:   store.NewCache[*planSecret](plans, "", h.machineQueue.Add),
		sources: caches.Of[*corev1.Secret](sources),
	}
	return secrets, []*grant.Informer{plans, sources}
}
