package replicaset

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/hubwork"
)

// isSweptAway reports whether the set's namespace, or a CRD that its decisions rest on, is being deleted. That withdraws nothing.
func (h *Hub) isSweptAway(ctx context.Context, set metav1.Object) (bool, error) {
	const clusters = "." + clusterv1.GroupName
	return hubwork.IsSweptAway(ctx, h.metadata, set.GetNamespace(), "manifestworkreplicasets."+workv1.GroupName,
		"placements"+clusters, "placementdecisions"+clusters, "managedclustersets"+clusters, "managedclustersetbindings"+clusters)
}

// withdraw deletes the works of clusters that have left every Placement, once the API server confirms that.
func (h *Hub) withdraw(ctx context.Context, set *workv1alpha1.ManifestWorkReplicaSet, placements []placed, works map[string][]*workv1.ManifestWork, t *template) error {
	var unplaced, doubles []metav1.Object
	for cluster, own := range works {
		for at, work := range own {
			switch {
			case work.DeletionTimestamp != nil:
			case !mayWant(placements, cluster):
				unplaced = append(unplaced, work)
			case at > 0 && t.isIn(own[0]):
				if health, _ := healthOf(own[0]); health == wheelwright.TargetHealthy {
					doubles = append(doubles, work)
				}
			}
		}
	}
	if len(unplaced) > 0 {
		live, err := h.client.WorkV1alpha1().ManifestWorkReplicaSets(set.Namespace).Get(ctx, set.Name, metav1.GetOptions{})
		if err != nil || live.UID != set.UID {
			return err
		}
		if placements, err = h.livePlacements(ctx, live); err != nil {
			return err
		}
		if swept, err := h.isSweptAway(ctx, set); err != nil || swept {
			return err
		}
	}
	return h.deleteWorks(ctx, append(doubles, slices.DeleteFunc(unplaced, func(work metav1.Object) bool { return mayWant(placements, work.GetNamespace()) })...))
}

func (h *Hub) deleteWorks(ctx context.Context, works []metav1.Object) error {
	var group errgroup.Group
	group.SetLimit(writesAtOnce)
	for _, work := range works {
		group.Go(func() error {
			err := h.client.WorkV1().ManifestWorks(work.GetNamespace()).Delete(ctx, work.GetName(), *metav1.NewPreconditionDeleteOptions(string(work.GetUID())))
			if err != nil && !apierrors.IsNotFound(err) {
				return fmt.Errorf("cannot delete ManifestWork %s: %w", cache.MetaObjectToName(work), err)
			}
			return nil
		})
	}
	return group.Wait()
}

func (h *Hub) liveWorks(ctx context.Context, set metav1.Object) ([]metav1.PartialObjectMetadata, error) {
	list, err := h.metadata.Resource(schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks")).List(ctx, metav1.ListOptions{LabelSelector: setLabel + "=" + labelOf(set)})
	if err != nil {
		return nil, err
	}
	return list.Items, nil
}

// finalize lets a deleted set go once its works are deleted, or with the policy Foreground, gone.
func (h *Hub) finalize(ctx context.Context, set *workv1alpha1.ManifestWorkReplicaSet) error {
	swept, err := h.isSweptAway(ctx, set)
	if err != nil {
		return err
	}
	if !swept {
		works, err := h.liveWorks(ctx, set)
		var present []metav1.Object
		for at := range works {
			if works[at].DeletionTimestamp == nil {
				present = append(present, &works[at])
			}
		}
		if err = cmp.Or(err, h.deleteWorks(ctx, present)); err != nil || len(works) > 0 && set.Spec.CascadeDeletionPolicy == workv1alpha1.Foreground {
			return err
		}
	}
	_, err = h.patch(ctx, set, finalizer.Remove(set, workv1alpha1.ManifestWorkReplicaSetFinalizer))
	return err
}

// hold keeps the finalizer only while there are works, so that a hub can be uninstalled with its sets in place.
func (h *Hub) hold(ctx context.Context, set *workv1alpha1.ManifestWorkReplicaSet, needed bool) (*workv1alpha1.ManifestWorkReplicaSet, error) {
	const name = workv1alpha1.ManifestWorkReplicaSetFinalizer
	switch {
	case needed == finalizer.Has(set, name):
		return set, nil
	case needed:
		return h.patch(ctx, set, finalizer.Add(set, name))
	}
	if works, err := h.liveWorks(ctx, set); err != nil || len(works) > 0 {
		return set, err
	}
	return h.patch(ctx, set, finalizer.Remove(set, name))
}

func (h *Hub) patch(ctx context.Context, set *workv1alpha1.ManifestWorkReplicaSet, patch []byte) (*workv1alpha1.ManifestWorkReplicaSet, error) {
	written, err := h.client.WorkV1alpha1().ManifestWorkReplicaSets(set.Namespace).Patch(ctx, set.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err == nil && set.DeletionTimestamp == nil {
		h.sets.Wrote(written)
	}
	return written, err
}
