package spoke

import (
	"context"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

const inventoryKey = "inventory"

func (c *controller) syncInventory(ctx context.Context, _ string) error {
	var platforms []kernelclaims.Platform
	for _, node := range caches.Items[*corev1.Node](c.nodeInformer) {
		if runsLinux(node) {
			// The hub names a line that is no kernel. Clipped, it cannot keep the others from fitting.
			platforms = append(platforms, kernelclaims.Platform{Kernel: messages.Clip(platformOf(node).Kernel, 128), Architecture: messages.Clip(platformOf(node).Architecture, 32)})
		}
	}
	wanted := sets.New[string]()
	for _, claim := range kernelclaims.Encode(platforms) {
		wanted.Insert(claim.Name)
		present := caches.Item[*clusterv1alpha1.ClusterClaim](c.claimInformer, claim.Name)
		if present != nil && present.Spec.Value == claim.Value {
			continue
		}
		body, err := json.Marshal(clusterv1alpha1.ClusterClaim{
			TypeMeta:   metav1.TypeMeta{APIVersion: clusterv1alpha1.GroupName + "/v1alpha1", Kind: "ClusterClaim"},
			ObjectMeta: metav1.ObjectMeta{Name: claim.Name, Labels: protocol.OursLabels()},
			Spec:       clusterv1alpha1.ClusterClaimSpec{Value: claim.Value},
		})
		if err == nil {
			_, err = c.claims.Patch(ctx, claim.Name, types.ApplyPatchType, body, metav1.PatchOptions{FieldManager: workv1.DefaultFieldManager, Force: new(true)})
		}
		if err != nil {
			return fmt.Errorf("cannot write ClusterClaim %s: %w", claim.Name, err)
		}
	}
	for _, claim := range caches.Items[*clusterv1alpha1.ClusterClaim](c.claimInformer) {
		if kernelclaims.IsClaim(claim.Name) && protocol.IsOurs(claim) && !wanted.Has(claim.Name) {
			if err := c.claims.Delete(ctx, claim.Name, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
				return err
			}
		}
	}
	return nil
}
