package apply

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// updateAdopted is the strategy Update for an object that we did not create. Replacing the body would empty the
// object, so this sets the fields that the manifest names and leaves the rest. It never deletes the object to change it.
func (c *Client) updateAdopted(ctx context.Context, desired *Desired, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	object := desired.Manifest.DeepCopy()
	object.SetUID(live.GetUID())
	// The keys that end in "-" are no valid ones to send.
	object.SetLabels(mergeMarks(nil, object.GetLabels(), nil))
	object.SetAnnotations(mergeMarks(nil, object.GetAnnotations(), nil))

	config := workv1.ServerSideApplyConfig{FieldManager: adoptionManager(desired.Owner), Force: true}
	if _, err := c.disownEarlierFields(ctx, desired, live, config.FieldManager); err != nil {
		return nil, err
	}
	applied, _, err := c.applyFields(ctx, desired.Ref, object, config)
	if apierrors.IsInvalid(err) {
		return nil, fmt.Errorf("%w; the object is adopted, so it is not deleted and made again: correct the manifest, or delete the object yourself", err)
	} else if err != nil {
		return nil, err
	}
	return c.editMetadata(ctx, desired.Ref, applied, func(object *unstructured.Unstructured) {
		mergeManifestMarks(object, desired.Manifest)
		desired.claim(object, wheelwright.OriginAdopted)
	})
}

// adoptionManager is each work's own, or two works that label one object would remove each other's labels.
func adoptionManager(owner Owner) string {
	const longestName = 100
	name := owner.work
	if len(name) > longestName {
		name = fmt.Sprintf("%.16x", sha256.Sum256([]byte(name)))
	}
	return workv1.DefaultFieldManager + "-adopting-" + name
}

// disownEarlierFields comes before the apply that adopts an object. An earlier delivery may have let the object go with
// fields under this very field manager, and the apply would remove those that the new manifest does not name.
func (c *Client) disownEarlierFields(ctx context.Context, desired *Desired, live *unstructured.Unstructured, manager string) (*unstructured.Unstructured, error) {
	isDeliveredNow := IsDelivered(live) || len(InventoriesOf(live)) > 0 || IsRetained(live) || desired.Recorded.UID == live.GetUID()
	entries := live.GetManagedFields()
	at := slices.IndexFunc(entries, func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Manager == manager && entry.Operation == metav1.ManagedFieldsOperationApply && entry.Subresource == ""
	})
	if isDeliveredNow || at < 0 {
		return live, nil
	}
	// The entry itself stays. With none left, the API server would give every field to a manager that an apply conflicts with.
	entries[at].FieldsV1 = &metav1.FieldsV1{Raw: []byte(`{"f:metadata":{"f:labels":{"f:` + DeliveredLabel + `":{}}}}`)}
	metadata := map[string]any{"managedFields": entries, "resourceVersion": live.GetResourceVersion()}
	return send(ctx, c.patch(desired.Ref, types.MergePatchType, workv1.DefaultFieldManager), map[string]any{"metadata": metadata})
}
