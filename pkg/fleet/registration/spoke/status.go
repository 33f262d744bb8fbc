package spoke

import (
	"cmp"
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

// statusController writes the cluster's facts and addresses to its ManagedCluster.
type statusController struct {
	session *session
	queue   server.Queue
	servers []clusterv1.ClientConfig
	backoff backoff
}

func (c *statusController) sync(ctx context.Context, _ string) error {
	cluster := c.session.ownCluster()
	if cluster == nil {
		return nil
	}
	var addressErr error
	if len(c.servers) > 0 && !equality.Semantic.DeepEqual(cluster.Spec.ManagedClusterClientConfigs, c.servers) {
		addressErr = c.writeAddresses(ctx, cluster)
		if addressErr == nil {
			// The next sync writes the status onto the new revision.
			c.queue.Wake()
			return nil
		}
	}
	// Addresses that the hub refuses must not keep the cluster from being Available.
	statusErr := c.writeStatus(ctx, cluster)

	// After a conflict, the write that has won wakes this controller.
	if err := cmp.Or(addressErr, statusErr); !apierrors.IsConflict(err) {
		c.backoff.retryOnError(c.queue, "cluster status", err)
	}
	return nil
}

func (c *statusController) writeAddresses(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	changed := cluster.DeepCopy()
	changed.Spec.ManagedClusterClientConfigs = c.servers
	if _, err := c.session.clusters.Update(ctx, cluster, changed); err != nil {
		return err
	}
	klog.InfoS("Published the addresses of the cluster's API server", "cluster", cluster.Name, "addresses", len(c.servers))
	return nil
}

func (c *statusController) writeStatus(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	changed := cluster.DeepCopy()
	isKnown := c.session.facts.describe(&changed.Status)
	if !isKnown {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	_, err := c.session.clusters.UpdateStatus(ctx, cluster, changed)
	return err
}
