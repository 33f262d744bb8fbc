package cli

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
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

// Evict orders a cluster's agent to let go of works that the hub does not have. The order holds only for the report that it answers.
func (s *Session) Evict(ctx context.Context, o EvictOptions) error {
	if err := s.requireHub(ctx); err != nil {
		return err
	}
	clusters := s.clusters.ClusterV1().ManagedClusters()
	cluster, err := clusters.Get(ctx, o.Cluster, metav1.GetOptions{})
	if err != nil {
		return console.Advise(err, "`operator status` lists the clusters.")
	}
	report := eviction.ReportOf(cluster)
	if err := checkEviction(o, report); err != nil {
		return err
	}

	order := eviction.Order{Report: report.ID, Works: o.Works, Keep: o.Keep}
	patch := fmt.Appendf(nil, `{"metadata": {"uid": %q, "annotations": {%q: %q}}}`, cluster.UID, eviction.Annotation, order.String())
	if _, err := clusters.Patch(ctx, o.Cluster, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return fmt.Errorf("cannot give cluster %s the order: %w", o.Cluster, err)
	}
	works := o.Works
	if len(works) == 0 {
		works = report.Works
	}
	if o.Keep {
		s.Donef("Ordered cluster %s to forget %s. The objects stay, and are their users' from now on", o.Cluster, messages.List(works))
	} else {
		s.Donef("Ordered cluster %s to remove the objects of %s. What holds data is retained", o.Cluster, messages.List(works))
	}
	if !o.Wait {
		return nil
	}
	return s.Wait(ctx, func(ctx context.Context) (*console.Pending, error) {
		cluster, err := clusters.Get(ctx, o.Cluster, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		left := sets.New(eviction.ReportOf(cluster).Works...).Intersection(sets.New(works...))
		if len(left) == 0 {
			return nil, nil
		}
		return console.Pendingf("cluster %s to evict %s", o.Cluster, messages.List(sets.List(left))), nil
	})
}

func checkEviction(o EvictOptions, report eviction.Report) error {
	if report.Count == 0 {
		return console.Advise(fmt.Errorf("cluster %s reports no work that the hub lacks, and nothing was evicted", o.Cluster),
			"To remove a work that the hub has, delete its ManifestWork.")
	}
	isWhole := len(report.Works) == report.Count
	for _, work := range o.Works {
		if isWhole && !slices.Contains(report.Works, work) {
			return console.Advise(fmt.Errorf("cluster %s does not report the work %s, and nothing was evicted", o.Cluster, work),
				"Choose from: "+messages.List(report.Works)+".")
		}
	}
	return nil
}
