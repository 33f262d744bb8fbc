package spoke

import (
	"context"
	"encoding/json"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// syncKernelClaims publishes the nodes' kernels and architectures, from which the hub learns which images the cluster needs.
func (c *controller) syncKernelClaims(ctx context.Context, _ string) error {
	wanted := sets.New[string]()
	for _, claim := range kernelclaims.Encode(c.platforms()) {
		wanted.Insert(claim.Name)
		if err := c.applyClaim(ctx, claim.Name, claim.Value); err != nil {
			return fmt.Errorf("cannot write ClusterClaim %s: %w", claim.Name, err)
		}
	}
	return c.deleteClaimsExcept(ctx, wanted)
}

func (c *controller) platforms() []kernelclaims.Platform {
	const kernelLimit, architectureLimit = 128, 32
	var platforms []kernelclaims.Platform
	for _, node := range c.nodeInformer.List() {
		if !runsLinux(node) {
			continue
		}
		// An invalid kernel is published too, so that the hub can name it. Clipped, it cannot keep the others from fitting.
		platform := platformOf(node)
		platform.Kernel = messages.Clip(platform.Kernel, kernelLimit)
		platform.Architecture = messages.Clip(platform.Architecture, architectureLimit)
		platforms = append(platforms, platform)
	}
	return platforms
}

func (c *controller) applyClaim(ctx context.Context, name, value string) error {
	if present := c.claims.Get(name); present != nil && present.Spec.Value == value {
		return nil
	}
	body, err := json.Marshal(clusterv1alpha1.ClusterClaim{
		TypeMeta:   metav1.TypeMeta{APIVersion: clusterv1alpha1.GroupName + "/v1alpha1", Kind: "ClusterClaim"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: protocol.OursLabels()},
		Spec:       clusterv1alpha1.ClusterClaimSpec{Value: value},
	})
	if err != nil {
		return err
	}
	if _, err := c.claimClient.Patch(ctx, name, types.ApplyPatchType, body, asAgent.ToPatchOptions()); err != nil {
		return err
	}
	klog.InfoS("Published the cluster's kernels", "clusterClaim", name)
	return nil
}

func (c *controller) deleteClaimsExcept(ctx context.Context, wanted sets.Set[string]) error {
	for _, claim := range c.claims.List() {
		if wanted.Has(claim.Name) || !kernelclaims.IsClaim(claim.Name) || !protocol.IsOurs(claim) {
			continue
		}
		err := c.claimClient.Delete(ctx, claim.Name, *metav1.NewPreconditionDeleteOptions(string(claim.UID)))
		if apierrors.IsNotFound(err) {
			continue
		}
		if err != nil {
			return fmt.Errorf("cannot delete ClusterClaim %s: %w", claim.Name, err)
		}
		klog.InfoS("Deleted a ClusterClaim that the cluster's kernels no longer need", "clusterClaim", claim.Name)
	}
	return nil
}
