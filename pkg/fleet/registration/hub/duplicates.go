package hub

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/heartbeat"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/instance"
)

// duplicateController reports a cluster for as long as a second instance of its agent says that it stands by.
type duplicateController struct {
	hub     *Hub
	queue   server.Queue
	silence heartbeat.SilenceTimer[string]
}

func newDuplicateController(hub *Hub) server.Controller {
	c := &duplicateController{hub: hub, queue: hub.runtime.NewQueue("DuplicateAgent")}
	hub.clusters.wakes(c.queue)
	c.queue.Await(hub.enrolmentInformer)
	return c.queue.Controller(1, c.sync)
}

func (c *duplicateController) sync(ctx context.Context, name string) error {
	cluster := c.hub.clusters.Get(name)
	if cluster == nil {
		c.silence.Forget(name)
		return nil
	}
	mark, isMarked := cluster.Annotations[instance.StandbyAnnotation]
	if !isMarked {
		c.silence.Forget(name)
		return c.report(ctx, cluster, false)
	}

	enrolment := c.hub.enrolmentOf(cluster)
	hasRights := enrolment.IsAnyAgent || instance.ID(mark).Agent() == enrolment.Agent.Name
	// The standby writes a new mark once in each grace period.
	if left := c.silence.Left(name, mark, 2*heartbeat.Grace(cluster), time.Now()); left > 0 && hasRights {
		c.queue.AddAfter(name, left)
		return c.report(ctx, cluster, true)
	}
	unmarked := cluster.DeepCopy()
	delete(unmarked.Annotations, instance.StandbyAnnotation)
	_, err := c.hub.clusters.update(ctx, cluster, unmarked)
	return err
}

func (c *duplicateController) report(ctx context.Context, cluster *clusterv1.ManagedCluster, isDuplicate bool) error {
	if isReported := findCondition(cluster, wheelwright.ConditionDuplicateAgent) != nil; isReported == isDuplicate {
		return nil
	}
	message := "Two live clusters have this cluster's credential, as after a disk is cloned. The one that was there first works on, " +
		"and the other stands by. Run `operator revoke " + cluster.Name + " --replace`, and its join command against the one to keep."
	isWritten, err := c.hub.clusters.changeConditions(ctx, cluster, func(conditions condition.Writer) bool {
		conditions.Flag(wheelwright.ConditionDuplicateAgent, isDuplicate, wheelwright.ReasonCopyStandsBy, message)
		return true
	})
	if isWritten && isDuplicate {
		c.hub.emitEvent(cluster, corev1.EventTypeWarning, wheelwright.ConditionDuplicateAgent, message)
	}
	return err
}
