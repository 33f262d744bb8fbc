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

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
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
func (s *Session) Release(ctx context.Context, options ReleaseOptions) error {
	if err := s.requireHub(ctx); err != nil {
		return err
	}
	released := 0
	err := s.Wait(ctx, func(ctx context.Context) (*terminal.Pending, error) {
		cluster, err := s.releasableCluster(ctx, options)
		if err != nil {
			return nil, err
		}
		count, err := s.releaseWorks(ctx, options)
		released += count
		if apierrors.IsConflict(err) {
			return terminal.Pendingf("the works to stop changing"), nil
		}
		if err != nil {
			return nil, err
		}
		isBeingDeleted := cluster != nil && cluster.DeletionTimestamp != nil
		if options.Wait && len(options.Works) == 0 && isBeingDeleted {
			deleting := condition.Find(cluster.Status.Conditions, clusterv1.ManagedClusterConditionDeleting)
			return terminal.Pendingf("cluster %s to go. %s", options.Cluster, deleting.Message), nil
		}
		return nil, nil
	})
	if err != nil {
		return err
	}
	s.Donef("Released %s of cluster %s", messages.Count(released, "work"), options.Cluster)
	s.Notef("The objects stay on the cluster. Should its agent return, `operator evict %s` removes them.", options.Cluster)
	s.Notef("A new work with a released work's name and other manifests is rewound until you accept it. Its condition Rewound says how.")
	return nil
}

// releasableCluster refuses a cluster whose agent could still do the deleting. It returns nil for a cluster that is gone.
func (s *Session) releasableCluster(ctx context.Context, options ReleaseOptions) (*clusterv1.ManagedCluster, error) {
	cluster, err := s.clusters.ClusterV1().ManagedClusters().Get(ctx, options.Cluster, metav1.GetOptions{})
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	if membership.AgentCanAct(cluster) && !options.Force {
		return nil, terminal.Advise(fmt.Errorf("cluster %s is Available, so its agent can still remove the works' objects", cluster.Name),
			fmt.Sprintf("`operator status %s` tells what the agent waits for. To abandon the objects all the same, add --force.", cluster.Name))
	}
	return cluster, nil
}

func (s *Session) releaseWorks(ctx context.Context, options ReleaseOptions) (released int, err error) {
	client := s.metadata.Resource(view.Work.Resource).Namespace(options.Cluster)
	list, err := client.List(ctx, metav1.ListOptions{})
	if err != nil {
		return 0, err
	}
	works := slices.DeleteFunc(list.Items, func(work metav1.PartialObjectMetadata) bool {
		return len(options.Works) > 0 && !slices.Contains(options.Works, work.Name)
	})
	for _, work := range works {
		if len(options.Works) > 0 && work.DeletionTimestamp == nil {
			return 0, terminal.Advise(fmt.Errorf("work %s is not being deleted, and nothing was released", work.Name),
				"Delete it first: "+shell.Command("kubectl", "-n", options.Cluster, "delete", "manifestwork", work.Name, "--wait=false"))
		}
	}
	for _, work := range works {
		if work.DeletionTimestamp == nil || !finalizer.Has(&work, workv1.ManifestWorkFinalizer) {
			continue
		}
		patch := finalizer.Remove(&work, workv1.ManifestWorkFinalizer)
		_, err := client.Patch(ctx, work.Name, types.MergePatchType, patch, metav1.PatchOptions{})
		if ignoreNotFound(err) != nil {
			return released, fmt.Errorf("cannot release work %s: %w", work.Name, err)
		}
		released++
	}
	return released, nil
}
