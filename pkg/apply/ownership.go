package apply

import (
	"context"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"
)

type ownershipPatch struct {
	Metadata struct {
		UID             types.UID               `json:"uid"`
		ResourceVersion string                  `json:"resourceVersion"`
		Labels          map[string]*string      `json:"labels"`
		OwnerReferences []metav1.OwnerReference `json:"ownerReferences"`
	} `json:"metadata"`
}

// setOwnership adds or removes the owner and DeliveredLabel, and touches nothing else.
func (c *Client) setOwnership(ctx context.Context, ref Ref, live *unstructured.Unstructured, owner metav1.OwnerReference, owned, labelled bool) (*unstructured.Unstructured, error) {
	before := live.GetOwnerReferences()
	after := withOwner(before, owner, owned)
	if len(before) == len(after) && IsDelivered(live) == labelled {
		return live, nil
	}
	var patch ownershipPatch
	patch.Metadata.UID = live.GetUID()
	patch.Metadata.ResourceVersion = live.GetResourceVersion()
	patch.Metadata.OwnerReferences = after
	patch.Metadata.Labels = map[string]*string{DeliveredLabel: nil}
	if labelled {
		patch.Metadata.Labels[DeliveredLabel] = new(deliveredValue)
	}
	return send(ctx, c.patch(ref, types.MergePatchType, workv1.DefaultFieldManager), patch)
}

func withOwner(owners []metav1.OwnerReference, owner metav1.OwnerReference, owned bool) []metav1.OwnerReference {
	isOwner := func(other metav1.OwnerReference) bool { return other.UID == owner.UID }
	switch {
	case !owned:
		return slices.DeleteFunc(slices.Clone(owners), isOwner)
	case slices.ContainsFunc(owners, isOwner):
		return owners
	default:
		return append(slices.Clone(owners), owner)
	}
}

// isOurManager relies on ManifestWork's rule that every field manager begins with the default one.
func isOurManager(manager string) bool {
	return strings.HasPrefix(manager, workv1.DefaultFieldManager)
}
