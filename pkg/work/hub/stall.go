package hub

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/registration/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/work/workstatus"
)

func awaitsAgent(work *workv1.ManifestWork) bool {
	return work.DeletionTimestamp != nil && finalizer.Has(work, workv1.ManifestWorkFinalizer)
}

// newStallController says on a deleted work that its cluster's agent, which alone can finish the deletion, is away.
func newStallController(process *server.Runtime, client workclient.Interface,
	works workv1informers.ManifestWorkInformer, clusters clusterv1informers.ManagedClusterInformer,
) factory.Controller {
	worksOfCluster := func(cluster runtime.Object) (keys []string) {
		// The informer has this index, so this cannot fail.
		items, _ := works.Informer().GetIndexer().ByIndex(cache.NamespaceIndex, cluster.(metav1.Object).GetName())
		for _, item := range items {
			keys = append(keys, keyIf(awaitsAgent)(item.(runtime.Object))...)
		}
		return keys
	}
	sync := func(ctx context.Context, syncContext factory.SyncContext) error {
		work := cachedWork(works, syncContext.QueueKey())
		if work == nil || !awaitsAgent(work) {
			return nil
		}
		// A lister fails only for a missing object, which nil stands for.
		cluster, _ := clusters.Lister().Get(work.Namespace)
		conditions := slices.Clone(work.Status.Conditions)
		var changed bool
		if membership.AgentCanAct(cluster) {
			changed = meta.RemoveStatusCondition(&conditions, workstatus.DeletionStalled)
		} else {
			changed = meta.SetStatusCondition(&conditions, metav1.Condition{
				Type: workstatus.DeletionStalled, Status: metav1.ConditionTrue, Reason: workstatus.ReasonClusterUnavailable, ObservedGeneration: work.Generation,
				Message: fmt.Sprintf("Cluster %s is not available, so its agent cannot remove the work's objects. If it is gone for good, run: operator release %[1]s %s", work.Namespace, work.Name),
			})
		}
		if !changed {
			return nil
		}
		encoded, err := json.Marshal(conditions)
		if err != nil {
			return err
		}
		patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q},"status":{"conditions":%s}}`, work.ResourceVersion, encoded)
		_, err = client.WorkV1().ManifestWorks(work.Namespace).Patch(ctx, work.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
		return ignoreOvertaken(err)
	}
	return factory.New().WithSync(sync).
		WithInformersQueueKeysFunc(keyIf(awaitsAgent), works.Informer()).
		WithInformersQueueKeysFunc(worksOfCluster, clusters.Informer()).
		ToController("WorkDeletionStall", process.Recorder)
}
