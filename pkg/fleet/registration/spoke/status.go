package spoke

import (
	"cmp"
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

// statusController writes the cluster's facts and addresses to its ManagedCluster.
type statusController struct {
	session *session
	queue   server.Queue
	servers []clusterv1.ClientConfig
	retry   retrier
}

func (c *statusController) sync(ctx context.Context, _ string) error {
	cluster := c.session.accepted()
	if cluster == nil {
		return nil
	}
	client := c.session.clients.clusters.ClusterV1().ManagedClusters()
	var addressErr, statusErr error
	if len(c.servers) > 0 && !equality.Semantic.DeepEqual(cluster.Spec.ManagedClusterClientConfigs, c.servers) {
		desired := cluster.DeepCopy()
		desired.Spec.ManagedClusterClientConfigs = c.servers
		if addressErr = c.write(ctx, client.Update, desired); addressErr == nil {
			c.queue.Wake()
			return nil
		}
	}
	// Addresses that the hub refuses must not keep the cluster from being Available.
	if desired := cluster.DeepCopy(); c.session.facts.describe(&desired.Status) && !equality.Semantic.DeepEqual(cluster.Status, desired.Status) {
		statusErr = c.write(ctx, client.UpdateStatus, desired)
	}
	if err := cmp.Or(addressErr, statusErr); !apierrors.IsConflict(err) { // After one, the winning write wakes this controller.
		c.retry.after(c.queue, "cluster status", err)
	}
	return nil
}

type clusterUpdate func(context.Context, *clusterv1.ManagedCluster, metav1.UpdateOptions) (*clusterv1.ManagedCluster, error)

func (c *statusController) write(ctx context.Context, update clusterUpdate, desired *clusterv1.ManagedCluster) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	err := c.session.clusters.RecordResult(update(ctx, desired, metav1.UpdateOptions{}))
	if err != nil {
		c.session.clusters.Invalidate(desired.Name)
	}
	return err
}
