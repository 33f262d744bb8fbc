package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulestatus"
)

// syncCluster reconciles the Kymas that are named after a cluster. One of them at most is in effect.
func (h *Hub) syncCluster(ctx context.Context, name string) (failures error) {
	var kymas []*api.Kyma
	for _, cached := range h.kymaInformer.ByIndex(byName, name) {
		if kyma := h.kymas.Get(caches.KeyOf(cached)); kyma != nil {
			kymas = append(kymas, kyma)
		}
	}
	slices.SortFunc(kymas, byPrecedence)
	h.wakeWithdrawalsOn(name)
	var incumbent *api.Kyma
	for _, kyma := range kymas {
		switch {
		case !h.isListed(kyma.Namespace):
			failures = cmp.Or(failures, h.refuse(ctx, kyma, fmt.Sprintf(
				"The HubCore does not list the namespace %s in spec.modules.namespaces, so this Kyma has no effect.", kyma.Namespace)))
		case incumbent != nil:
			failures = cmp.Or(failures, h.refuse(ctx, kyma, fmt.Sprintf(
				"The Kyma in the namespace %s is in effect for this cluster. Delete one of the two.", incumbent.Namespace)))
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
		return other != incumbent && other.DeletionTimestamp == nil && h.isListed(other.Namespace)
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
	kyma, err := h.removeFinalizer(ctx, kyma)
	if err != nil || kyma.DeletionTimestamp != nil {
		return err
	}
	status := kyma.Status.DeepCopy()
	status.ObservedGeneration = kyma.Generation
	modulestatus.Report{Summary: &status.Summary}.Conclude(api.StateError, why)
	return h.writeStatus(ctx, kyma, status)
}

// reconcile takes the Kyma that is in effect for its cluster.
func (h *Hub) reconcile(ctx context.Context, kyma *api.Kyma, hasSuccessor bool) error {
	isDeleted := kyma.DeletionTimestamp != nil
	if isDeleted && !finalizer.Has(kyma, api.KymaFinalizer) {
		return nil
	}
	status := kyma.Status.DeepCopy()
	isPaused := modulestatus.Report{Summary: &status.Summary}.FlagPause(kyma)
	if isPaused && !isDeleted {
		return h.writeStatus(ctx, kyma, status)
	}

	s := h.newKymaSync(kyma, h.catalogues.of(kyma.Namespace))
	if goesOn, err := s.ensureFinalizer(ctx, hasSuccessor); !goesOn {
		return err
	}
	modules := s.decideAll()
	s.sendAll(ctx, modules)

	status.ObservedGeneration = kyma.Generation
	s.summarise(status, modules)
	err := h.writeStatus(ctx, s.kyma, status)
	s.requeue(modules, err == nil)
	for _, module := range modules {
		err = cmp.Or(err, module.err)
	}
	return err
}

// ensureFinalizer keeps the finalizer while there is a work or a cluster, so that a hub can be uninstalled with its Kymas
// in place. It reports whether the sync is to go on.
func (s *kymaSync) ensureFinalizer(ctx context.Context, hasSuccessor bool) (goesOn bool, err error) {
	isDeleted := s.kyma.DeletionTimestamp != nil
	isNeeded, err := s.needsFinalizer(ctx, hasSuccessor)
	if err != nil {
		return false, err
	}
	if isNeeded {
		s.kyma, err = s.kymas.AddFinalizer(ctx, s.kyma, api.KymaFinalizer)
	} else {
		s.kyma, err = s.removeFinalizer(ctx, s.kyma)
	}
	return err == nil && (isNeeded || !isDeleted), err
}

func (s *kymaSync) needsFinalizer(ctx context.Context, hasSuccessor bool) (bool, error) {
	isDeleted := s.kyma.DeletionTimestamp != nil
	if isDeleted {
		isBulk, err := s.isBulkDeletion(ctx, s.kyma)
		if err != nil {
			return false, err
		}
		if isBulk || hasSuccessor || finalizer.IsOrphaning(s.kyma) {
			klog.InfoS("Leaving a deleted Kyma's modules installed", "kyma", klog.KObj(s.kyma),
				"goesWithNamespaceOrCRD", isBulk, "hasSuccessor", hasSuccessor)
			return false, nil
		}
	}
	mayInstall := s.isJoined && !isDeleted
	if mayInstall || len(s.issuer.IssuedBy(protocol.ModulesIssuer, s.kyma.Name)) > 0 {
		return true, nil
	}
	if !finalizer.Has(s.kyma, api.KymaFinalizer) {
		return false, nil
	}
	live, err := s.issuer.ListLive(ctx, s.kyma.Name, labels.Set{protocol.IssuerLabel: protocol.ModulesIssuer})
	return len(live) > 0, err
}

func (h *Hub) removeFinalizer(ctx context.Context, kyma *api.Kyma) (*api.Kyma, error) {
	if !finalizer.Has(kyma, api.KymaFinalizer) {
		return kyma, nil
	}
	written, err := h.kymas.MergePatch(ctx, kyma, finalizer.RemoveWithOrphan(kyma, api.KymaFinalizer))
	if err == nil && written.DeletionTimestamp != nil && len(written.Finalizers) > 0 {
		// Another Kyma may now take effect for the cluster, and no deletion is about to wake it.
		h.kymaQueue.Add(kyma.Name)
	}
	return written, err
}

func (h *Hub) writeStatus(ctx context.Context, kyma *api.Kyma, status *api.KymaStatus) error {
	changed := *kyma
	changed.Status = *status
	if _, err := h.kymas.UpdateStatus(ctx, kyma, &changed); err != nil {
		return err
	}
	needsAPerson := status.State == api.StateError || status.State == api.StateWarning
	if needsAPerson && status.State != kyma.Status.State {
		// A message can quote an object, and Events have more readers than Kymas.
		h.runtime.Events.Eventf(reference.To(kyma, api.SchemeGroupVersion.WithKind("Kyma")), corev1.EventTypeWarning, string(status.State),
			"The state is %s. The Kyma's status tells why.", status.State)
	}
	return nil
}
