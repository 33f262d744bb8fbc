package hub

import (
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// removeUpstreamBindings removes the RoleBindings that Open Cluster Management's hub has made for a cluster before this one
// took over. They name the cluster's group, which a revoked certificate still has.
func (c *acceptanceController) removeUpstreamBindings(ctx context.Context, cluster string) error {
	prefix := cluster + "/" + rolePrefix + cluster
	return errors.Join(c.removeUpstreamBinding(ctx, prefix+":registration"), c.removeUpstreamBinding(ctx, prefix+":work"))
}

func (c *acceptanceController) removeUpstreamBinding(ctx context.Context, key string) error {
	binding := c.roleBindings.Get(key)
	if binding == nil {
		return nil
	}
	// A binding that a finalizer holds goes on granting its rights.
	if len(binding.Finalizers) > 0 {
		emptied := binding.DeepCopy()
		emptied.Finalizers = nil
		emptied.Subjects = nil
		_, err := c.hub.kube.RbacV1().RoleBindings(binding.Namespace).Update(ctx, emptied, metav1.UpdateOptions{})
		if store.IgnoreOvertaken(err) != nil {
			return fmt.Errorf("cannot empty RoleBinding %s: %w", key, err)
		}
	}
	return c.roleBindings.Remove(ctx, key)
}
