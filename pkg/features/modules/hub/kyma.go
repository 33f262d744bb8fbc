package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulestatus"
)

// syncCluster reconciles the Kymas that are named after a cluster. One of them at most is in effect.
func (h *Hub) syncCluster(ctx context.Context, name string) (failures error) {
	var kymas []*api.Kyma
	for _, cached := range caches.Indexed[*api.Kyma](h.kymaInformer, byName, name) {
		if kyma := h.kymas.Get(cache.MetaObjectToName(cached).String()); kyma != nil {
			kymas = append(kymas, kyma)
		}
	}
	slices.SortFunc(kymas, byPrecedence)
	h.wakeWithdrawalsOn(name)
	var incumbent *api.Kyma
	for _, kyma := range kymas {
		switch {
		case !h.counts(kyma.Namespace):
			failures = cmp.Or(failures, h.refuse(ctx, kyma, fmt.Sprintf(
				"The HubCore does not list the namespace %s in spec.modules.namespaces, so this Kyma has no effect.", kyma.Namespace)))
		case incumbent != nil:
			failures = cmp.Or(failures, h.refuse(ctx, kyma, fmt.Sprintf("The Kyma in the namespace %s is in effect for this cluster. Delete one of the two.", incumbent.Namespace)))
		default:
			incumbent = kyma
			failures = cmp.Or(failures, h.reconcile(ctx, kyma, h.hasSuccessor(kyma, kymas)))
		}
	}
	return failures
}

// hasSuccessor reports whether another Kyma waits to take effect for the cluster. That one takes the modules over.
func (h *Hub) hasSuccessor(incumbent *api.Kyma, kymas []*api.Kyma) bool {
	return slices.ContainsFunc(kymas, func(other *api.Kyma) bool {
		return other != incumbent && other.DeletionTimestamp == nil && h.counts(other.Namespace)
	})
}

// byPrecedence puts the Kyma that has installed first, and then the oldest.
func byPrecedence(a, b *api.Kyma) int {
	rank := func(kyma *api.Kyma) int {
		if finalizer.Has(kyma, api.KymaFinalizer) {
			return 0
		}
		return 1
	}
	return cmp.Or(rank(a)-rank(b), a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Namespace, b.Namespace))
}

// refuse tells a Kyma why it has no effect. What it may have installed earlier stays.
func (h *Hub) refuse(ctx context.Context, kyma *api.Kyma, why string) error {
	if kyma.Status.State != "" && kyma.Status.ObservedGeneration == 0 {
		// Kyma's own lifecycle-manager wrote that status, and looks after this one.
		return nil
	}
	kyma, err := h.hold(ctx, kyma, false)
	if err != nil || kyma.DeletionTimestamp != nil {
		return err
	}
	status := kyma.Status.DeepCopy()
	status.ObservedGeneration = kyma.Generation
	modulestatus.Report{Summary: &status.Summary}.Conclude(api.StateError, why)
	return h.writeStatus(ctx, kyma, status)
}

func (h *Hub) reconcile(ctx context.Context, kyma *api.Kyma, hasSuccessor bool) (err error) {
	status, deleted := kyma.Status.DeepCopy(), kyma.DeletionTimestamp != nil
	summary := modulestatus.Report{Summary: &status.Summary}
	if deleted && !finalizer.Has(kyma, api.KymaFinalizer) {
		return nil
	}
	if summary.FlagPause(kyma) && !deleted {
		return h.writeStatus(ctx, kyma, status)
	}

	p := h.newPass(kyma)
	if deleted {
		swept, err := h.isSweptAway(ctx, kyma)
		if err != nil {
			return err
		}
		if swept || hasSuccessor || finalizer.IsOrphaning(kyma) {
			klog.InfoS("Leaving a deleted Kyma's modules installed", "kyma", klog.KObj(kyma), "goesWithNamespaceOrCRD", swept, "hasSuccessor", hasSuccessor)
			_, err = h.hold(ctx, kyma, false)
			return err
		}
	}
	// Without a cluster there is nothing to wait for, so a hub can be uninstalled with its Kymas in place.
	needed := len(h.works.All(kyma.Name)) > 0 || p.joined && !deleted
	if !needed && finalizer.Has(kyma, api.KymaFinalizer) {
		if needed, err = h.works.AnyLive(ctx, kyma.Name, nil); err != nil {
			return err
		}
	}
	if p.kyma, err = h.hold(ctx, kyma, needed); err != nil || deleted && !needed {
		return err
	}

	outcomes := p.settleAll(ctx)
	status.ObservedGeneration = kyma.Generation
	p.summarise(status, outcomes)
	err = h.writeStatus(ctx, p.kyma, status)
	for _, o := range outcomes {
		if o.retracting && err == nil {
			h.wakeCluster(kyma.Name)
		}
		if err = cmp.Or(err, o.err); !o.windowOpens.IsZero() {
			h.kymaQueue.AddAfter(kyma.Name, time.Until(o.windowOpens))
		}
	}
	return err
}

// hold adds or removes the finalizer.
func (h *Hub) hold(ctx context.Context, kyma *api.Kyma, held bool) (*api.Kyma, error) {
	if finalizer.Has(kyma, api.KymaFinalizer) == held {
		return kyma, nil
	}
	patch := finalizer.RemoveWithOrphan(kyma, api.KymaFinalizer)
	if held {
		patch = finalizer.Add(kyma, api.KymaFinalizer)
	}
	written, err := h.client.Kymas(kyma.Namespace).Patch(ctx, kyma.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if kyma.DeletionTimestamp != nil {
		// The informer's word on the deletion is to wake the cluster's next Kyma.
		return kyma, err
	}
	return written, h.note(kyma, written, err)
}

func (h *Hub) writeStatus(ctx context.Context, kyma *api.Kyma, status *api.KymaStatus) error {
	if equality.Semantic.DeepEqual(&kyma.Status, status) {
		return nil
	}
	changed := *kyma
	changed.Status = *status
	written, err := h.client.Kymas(kyma.Namespace).UpdateStatus(ctx, &changed, metav1.UpdateOptions{})
	if err == nil && status.State != kyma.Status.State && (status.State == api.StateError || status.State == api.StateWarning) {
		about := reference.To(kyma, api.SchemeGroupVersion.WithKind("Kyma"))
		// A message can quote an object, and Events have more readers than Kymas.
		h.runtime.Events.Eventf(about, corev1.EventTypeWarning, string(status.State), "The state is %s. The Kyma's status tells why.", status.State)
	}
	return h.note(kyma, written, err)
}

func (h *Hub) note(kyma, written *api.Kyma, err error) error {
	if err != nil {
		h.kymas.Invalidate(cache.MetaObjectToName(kyma).String())
		return err
	}
	written.ManagedFields = nil
	h.kymas.Record(written)
	return nil
}
