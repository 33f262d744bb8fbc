package cli

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/eviction"
)

// EvictOptions say which of a cluster's unknown works are to go.
type EvictOptions struct {
	Cluster string
	// Works is empty for all that the cluster reports.
	Works []string
	// Keep leaves their objects in place, as their users'.
	Keep bool
	Wait bool
}

// Evict asks a cluster's agent to let go of works that the hub does not have.
// The request is valid only for the agent's report that it answers.
func (s *Session) Evict(ctx context.Context, options EvictOptions) error {
	if err := s.requireHub(ctx); err != nil {
		return err
	}
	clusters := s.clusters.ClusterV1().ManagedClusters()
	cluster, err := clusters.Get(ctx, options.Cluster, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return noSuchCluster(options.Cluster)
	}
	if err != nil {
		return err
	}
	report := eviction.ReportOf(cluster)
	if err := checkEviction(options, report); err != nil {
		return err
	}

	request := eviction.Request{Report: report.ID, Works: options.Works, Keep: options.Keep}
	patch := fmt.Appendf(nil, `{"metadata": {"uid": %q, "annotations": {%q: %q}}}`, cluster.UID, eviction.Annotation, request.String())
	if _, err := clusters.Patch(ctx, cluster.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return fmt.Errorf("cannot ask cluster %s to evict: %w", cluster.Name, err)
	}
	works := options.Works
	if len(works) == 0 {
		works = report.Works
	}
	if options.Keep {
		s.Donef("Asked cluster %s to forget %s. The objects stay, and no work owns them any more", cluster.Name, messages.List(works))
	} else {
		s.Donef("Asked cluster %s to remove the objects of %s. Objects that hold data are retained", cluster.Name, messages.List(works))
	}
	if !options.Wait {
		return nil
	}
	return s.Wait(ctx, s.evicted(cluster.Name, works))
}

// evicted holds once the cluster reports none of the works any more.
func (s *Session) evicted(name string, works []string) terminal.Check {
	return func(ctx context.Context) (*terminal.Pending, error) {
		cluster, err := s.clusters.ClusterV1().ManagedClusters().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		left := sets.New(eviction.ReportOf(cluster).Works...).Intersection(sets.New(works...))
		if len(left) == 0 {
			return nil, nil
		}
		return terminal.Pendingf("cluster %s to evict %s", name, messages.List(sets.List(left))), nil
	}
}

func checkEviction(options EvictOptions, report eviction.Report) error {
	if report.Count == 0 {
		return terminal.Advise(fmt.Errorf("cluster %s reports no work that the hub lacks, and nothing was evicted", options.Cluster),
			"To remove a work that the hub has, delete its ManifestWork.")
	}
	// A long report names only some of its works.
	namesAll := len(report.Works) == report.Count
	for _, work := range options.Works {
		if namesAll && !slices.Contains(report.Works, work) {
			return terminal.Advise(fmt.Errorf("cluster %s does not report the work %s, and nothing was evicted", options.Cluster, work),
				"Choose from: "+messages.List(report.Works)+".")
		}
	}
	return nil
}
