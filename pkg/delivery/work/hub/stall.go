package hub

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

func awaitsAgent(work *workv1.ManifestWork) bool {
	return work.DeletionTimestamp != nil && finalizer.Has(work, workv1.ManifestWorkFinalizer)
}

// newStallController says on a deleted work that its cluster's agent, which alone can finish the deletion, is away.
func newStallController(process *server.Runtime, client workclient.Interface,
	works workv1informers.ManifestWorkInformer, clusters clusterv1informers.ManagedClusterInformer,
) server.Controller {
	queue := process.NewQueue("WorkDeletionStall")
	worksOfCluster := func(cluster metav1.Object) (keys []string) {
		for _, work := range caches.Indexed[metav1.Object](works.Informer(), cache.NamespaceIndex, cluster.GetName()) {
			keys = append(keys, keyIf(awaitsAgent)(work)...)
		}
		return keys
	}
	sync := func(ctx context.Context, key string) error {
		work := caches.Item[*workv1.ManifestWork](works.Informer(), key)
		if work == nil || !awaitsAgent(work) {
			return nil
		}
		// A lister fails only for a missing object, which nil stands for.
		cluster, _ := clusters.Lister().Get(work.Namespace)
		conditions := slices.Clone(work.Status.Conditions)
		condition.Writer{Conditions: &conditions, Generation: work.Generation}.Flag(workstatus.DeletionStalled, !membership.AgentCanAct(cluster), workstatus.ReasonClusterUnavailable,
			fmt.Sprintf("Cluster %s is not available, so its agent cannot remove the work's objects. If it is gone for good, run: operator release %[1]s %s", work.Namespace, work.Name))
		if slices.Equal(conditions, work.Status.Conditions) {
			return nil
		}
		encoded, err := json.Marshal(conditions)
		if err != nil {
			return err
		}
		patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q},"status":{"conditions":%s}}`, work.ResourceVersion, encoded)
		_, err = client.WorkV1().ManifestWorks(work.Namespace).Patch(ctx, work.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
		return store.IgnoreOvertaken(err)
	}
	queue.Follow(keyIf(awaitsAgent), works.Informer())
	queue.Follow(worksOfCluster, clusters.Informer())
	return queue.Controller(workers, sync)
}
