package cli

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
)

// ReleaseOptions say which deleted works the hub should stop waiting for.
type ReleaseOptions struct {
	Cluster string
	// Works is empty for all of the cluster's that are being deleted.
	Works []string
	// Force allows it although the cluster is Available.
	Force bool
	// Wait goes on until a cluster that is being deleted is gone, as its works are deleted in stages.
	Wait bool
}

// Release takes the agent's finalizer off works that are being deleted. It deletes nothing itself:
// the hub has recorded each work's deletion, with its cause, when that began.
func (s *Session) Release(ctx context.Context, o ReleaseOptions) error {
	if err := s.requireHub(ctx); err != nil {
		return err
	}
	released := 0
	err := s.Wait(ctx, func(ctx context.Context) (*console.Pending, error) {
		cluster, err := s.clusters.ClusterV1().ManagedClusters().Get(ctx, o.Cluster, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			cluster = nil
		} else if err != nil {
			return nil, err
		}
		if membership.AgentCanAct(cluster) && !o.Force {
			return nil, console.Advise(fmt.Errorf("cluster %s is Available, so its agent can still remove the works' objects", o.Cluster),
				fmt.Sprintf("`operator status %s` tells what it waits for. To abandon the objects all the same, add --force.", o.Cluster))
		}
		count, err := s.releaseWorks(ctx, o)
		if released += count; apierrors.IsConflict(err) {
			return console.Pendingf("the works to hold still"), nil
		}
		if err == nil && o.Wait && len(o.Works) == 0 && cluster != nil && cluster.DeletionTimestamp != nil {
			deleting := condition.Find(cluster.Status.Conditions, clusterv1.ManagedClusterConditionDeleting)
			return console.Pendingf("cluster %s to go. %s", o.Cluster, deleting.Message), nil
		}
		return nil, err
	})
	if err == nil {
		s.Donef("Released %s of cluster %s. Their objects stay. Should its agent return, `operator evict %[2]s` removes them", messages.Count(released, "work"), o.Cluster)
		s.Notef("A new work that takes a released one's name, with other manifests, is rewound until you accept it; its condition says how")
	}
	return err
}

func (s *Session) releaseWorks(ctx context.Context, o ReleaseOptions) (released int, err error) {
	client := s.metadata.Resource(workResource).Namespace(o.Cluster)
	list, err := client.List(ctx, metav1.ListOptions{})
	if err != nil {
		return 0, err
	}
	works := slices.DeleteFunc(list.Items, func(work metav1.PartialObjectMetadata) bool {
		return len(o.Works) > 0 && !slices.Contains(o.Works, work.Name)
	})
	for _, work := range works {
		if len(o.Works) > 0 && work.DeletionTimestamp == nil {
			return 0, console.Advise(fmt.Errorf("work %s is not being deleted, and nothing was released", work.Name),
				"Delete it first: "+console.Command("kubectl", "-n", o.Cluster, "delete", "manifestwork", work.Name, "--wait=false"))
		}
	}
	for _, work := range works {
		if work.DeletionTimestamp == nil || !finalizer.Has(&work, workv1.ManifestWorkFinalizer) {
			continue
		}
		_, err := client.Patch(ctx, work.Name, types.MergePatchType, finalizer.Remove(&work, workv1.ManifestWorkFinalizer), metav1.PatchOptions{})
		if ignoreNotFound(err) != nil {
			return released, fmt.Errorf("cannot release work %s: %w", work.Name, err)
		}
		released++
	}
	return released, nil
}
