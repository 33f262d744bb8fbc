package replicasets

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
)

const setFinalizer = workv1alpha1.ManifestWorkReplicaSetFinalizer

// ensureFinalizer keeps the finalizer only while there are works, so that a hub can be uninstalled with its sets in place.
func (s *setSync) ensureFinalizer(ctx context.Context) (err error) {
	hasClusters := slices.ContainsFunc(s.shares, func(share share) bool { return len(share.clusters) > 0 })
	if hasClusters || len(s.works) > 0 {
		s.set, err = s.sets.AddFinalizer(ctx, s.set, setFinalizer)
		return err
	}
	if !finalizer.Has(s.set, setFinalizer) {
		return nil
	}
	if works, err := s.liveWorks(ctx); err != nil || len(works) > 0 {
		return err
	}
	s.set, err = s.sets.RemoveFinalizer(ctx, s.set, setFinalizer)
	return err
}

func (s *setSync) liveWorks(ctx context.Context) ([]metav1.PartialObjectMetadata, error) {
	return s.issuer.ListLive(ctx, "", labels.Set{setLabel: labelOf(s.set)})
}

// finalize lets a deleted set go once its works are deleted, or with the policy Foreground, gone.
func (s *setSync) finalize(ctx context.Context) error {
	isBulk, err := s.isBulkDeletion(ctx)
	if err != nil {
		return err
	}
	if err := s.spreadDeleteOption(ctx); err != nil {
		return err
	}
	if isBulk || finalizer.IsOrphaning(s.set) {
		klog.InfoS("Leaving a deleted set's works in place", "manifestWorkReplicaSet", klog.KObj(s.set))
		return s.removeFinalizer(ctx)
	}
	isDone, err := s.deleteAllWorks(ctx)
	if !isDone {
		return err
	}
	return s.removeFinalizer(ctx)
}

func (s *setSync) removeFinalizer(ctx context.Context) error {
	_, err := s.sets.MergePatch(ctx, s.set, finalizer.RemoveWithOrphan(s.set, setFinalizer))
	return err
}

func (s *setSync) deleteAllWorks(ctx context.Context) (isDone bool, _ error) {
	var present []*workv1.ManifestWork
	for _, own := range s.worksOf(s.set, nil) {
		present = append(present, slices.DeleteFunc(own, func(work *workv1.ManifestWork) bool { return work.DeletionTimestamp != nil })...)
	}
	free, err := s.successors.withoutAwaited(ctx, s.withoutDeferred(present))
	if err != nil {
		return false, err
	}
	if err := s.deleteWorks(ctx, free, fmt.Sprintf("ManifestWorkReplicaSet %s was deleted.", caches.KeyOf(s.set))); err != nil {
		return false, err
	}
	if len(s.successors.clusters)+len(s.deferred) > 0 {
		status := s.set.Status.DeepCopy()
		conditions := condition.Writer{Conditions: &status.Conditions, Generation: s.set.Generation}
		s.successors.report(conditions)
		s.deferred.Report(conditions)
		return false, s.writeStatus(ctx, *status)
	}

	// A work that the cache lacks wakes the set when it arrives.
	works, err := s.liveWorks(ctx)
	isAwaited := func(work metav1.PartialObjectMetadata) bool {
		return work.DeletionTimestamp == nil || s.set.Spec.CascadeDeletionPolicy == workv1alpha1.Foreground
	}
	return err == nil && !slices.ContainsFunc(works, isAwaited), err
}
