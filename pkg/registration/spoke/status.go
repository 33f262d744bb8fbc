package spoke

import (
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/server"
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
	desired, write := cluster.DeepCopy(), client.UpdateStatus
	if len(c.servers) > 0 && !equality.Semantic.DeepEqual(cluster.Spec.ManagedClusterClientConfigs, c.servers) {
		desired.Spec.ManagedClusterClientConfigs, write = c.servers, client.Update
	} else if !c.session.facts.describe(&desired.Status) || equality.Semantic.DeepEqual(cluster.Status, desired.Status) {
		return nil
	}

	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	written, err := write(ctx, desired, metav1.UpdateOptions{})
	if err != nil {
		c.session.clusters.Doubt(cluster.Name)
	} else if c.session.clusters.Wrote(written); written.Generation != cluster.Generation {
		c.queue.Wake()
	}
	if !apierrors.IsConflict(err) { // After one, the winning write wakes this controller.
		c.retry.after(c.queue, "cluster status", err)
	}
	return nil
}
