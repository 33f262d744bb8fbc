package hub

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// newStallController says on a deleted work that its cluster's agent, which alone can finish the deletion, is away.
func (h *Hub) newStallController(runtime *server.Runtime) server.Controller {
	queue := runtime.NewQueue("WorkDeletionStall")
	queue.Follow(keyIf(issuer.AwaitsAgent), h.works)
	queue.Follow(h.deletedWorksOf, h.clusters)
	return queue.Controller(workers, h.syncStall)
}

func (h *Hub) deletedWorksOf(cluster metav1.Object) (keys []string) {
	for _, work := range h.works.InNamespace(cluster.GetName()) {
		if issuer.AwaitsAgent(work) {
			keys = append(keys, caches.KeyOf(work))
		}
	}
	return keys
}

func (h *Hub) syncStall(ctx context.Context, key string) error {
	work := h.works.Get(key)
	if work == nil || !issuer.AwaitsAgent(work) {
		return nil
	}
	isStalled := !membership.AgentCanAct(h.clusters.Get(work.Namespace))
	message := fmt.Sprintf("Cluster %s is not available, so its agent cannot remove the work's objects. "+
		"If it is gone for good, run: operator release %[1]s %s", work.Namespace, work.Name)

	conditions := slices.Clone(work.Status.Conditions)
	writer := condition.Writer{Conditions: &conditions, Generation: work.Generation}
	writer.Flag(workstatus.DeletionStalled, isStalled, workstatus.ReasonClusterUnavailable, message)
	return h.issuer.SetConditions(ctx, work, conditions)
}
