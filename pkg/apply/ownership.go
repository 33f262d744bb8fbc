package apply

import (
	"cmp"
	"context"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"
)

const (
	holderKind = "Holder"
	// holderPrefix starts the annotation that has a holder's UID as its name, and the holder's name as its value.
	holderPrefix = "holder.nucleus.open-cluster-management.io/"
)

// Holder returns an owner that is recorded in an annotation. The garbage collector knows nothing of it,
// so its objects outlive it unless it removes them itself.
func Holder(owner metav1.Object) metav1.OwnerReference {
	return metav1.OwnerReference{Kind: holderKind, Name: owner.GetName(), UID: owner.GetUID()}
}

// setOwner puts the owner on an object in memory, or takes it off.
func setOwner(object *unstructured.Unstructured, owner metav1.OwnerReference, owned bool) {
	if owner.Kind != holderKind {
		object.SetOwnerReferences(withOwner(object.GetOwnerReferences(), owner, owned))
		return
	}
	key := holderPrefix + string(owner.UID)
	if !owned {
		key += "-"
	}
	object.SetAnnotations(mergeMarks(object.GetAnnotations(), map[string]string{key: owner.Name}, nil))
}

func ownersOf(object *unstructured.Unstructured) (owners []owner) {
	for key := range object.GetAnnotations() {
		if uid, held := strings.CutPrefix(key, holderPrefix); held {
			owners = append(owners, owner{uid: types.UID(uid), kind: holderKind})
		}
	}
	slices.SortFunc(owners, func(a, b owner) int { return cmp.Compare(a.uid, b.uid) })
	for _, reference := range object.GetOwnerReferences() {
		owners = append(owners, owner{uid: reference.UID, kind: reference.Kind})
	}
	return owners
}

type ownershipPatch struct {
	Metadata struct {
		UID             types.UID               `json:"uid"`
		ResourceVersion string                  `json:"resourceVersion"`
		Labels          map[string]*string      `json:"labels"`
		Annotations     map[string]*string      `json:"annotations,omitempty"`
		OwnerReferences []metav1.OwnerReference `json:"ownerReferences"`
	} `json:"metadata"`
}

// setOwnership adds or removes the owner and DeliveredLabel, and touches nothing else.
func (c *Client) setOwnership(ctx context.Context, ref Ref, live *unstructured.Unstructured, owner metav1.OwnerReference, owned, labelled bool) (*unstructured.Unstructured, error) {
	if hasOwner(ownersOf(live), owner.UID) == owned && IsDelivered(live) == labelled {
		return live, nil
	}
	var patch ownershipPatch
	patch.Metadata.UID = live.GetUID()
	patch.Metadata.ResourceVersion = live.GetResourceVersion()
	patch.Metadata.OwnerReferences = withOwner(live.GetOwnerReferences(), owner, owned && owner.Kind != holderKind)
	if owner.Kind == holderKind {
		var name *string
		if owned {
			name = &owner.Name
		}
		patch.Metadata.Annotations = map[string]*string{holderPrefix + string(owner.UID): name}
	}
	patch.Metadata.Labels = map[string]*string{DeliveredLabel: nil}
	if labelled {
		patch.Metadata.Labels[DeliveredLabel] = new(deliveredValue)
	}
	return send(ctx, c.patch(ref, types.MergePatchType, workv1.DefaultFieldManager), patch)
}

func hasOwner(owners []owner, uid types.UID) bool {
	return slices.ContainsFunc(owners, func(o owner) bool { return o.uid == uid })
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
