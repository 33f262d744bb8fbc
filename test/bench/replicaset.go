package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// replicaSetFigures are of a hub whose clusters have no agents.
type replicaSetFigures struct {
	floors, deliveries []time.Duration
	requests, atRest   sandbox.Requests
	why                time.Duration
	whyLines           int
}

// measure takes turns between the controller and the floor.
func (f *replicaSetFigures) measure(ctx context.Context, fleet *sandbox.Sandbox, s settings) (err error) {
	hub, resources := fleet.Hub, []string{"manifestworks", "manifestworkreplicasets", "rollouts", "placements", "placementdecisions"}
	if err := fleet.Init(ctx); err != nil {
		return err
	}
	if err := placeClusters(ctx, hub, s.clusters); err != nil {
		return err
	}
	for round := range rounds {
		set := &workv1alpha1.ManifestWorkReplicaSet{ObjectMeta: metav1.ObjectMeta{Name: workName(round)}, Spec: workv1alpha1.ManifestWorkReplicaSetSpec{
			ManifestWorkTemplate: newWork(workName(round)).Spec, PlacementRefs: []workv1alpha1.LocalPlacementReference{{Name: "all"}},
		}}
		sets, started := hub.Works.WorkV1alpha1().ManifestWorkReplicaSets(namespace), time.Time{}
		list, err := sets.List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		if f.requests, err = countRequests(ctx, hub, resources, func() error {
			_, err := watchUntil(ctx, sets.Watch, list.ResourceVersion, 1, func(event watch.Event) bool {
				seen := event.Object.(*workv1alpha1.ManifestWorkReplicaSet)
				return seen.Name == set.Name && seen.Status.Summary.Total == s.clusters
			}, func() error {
				started = time.Now()
				_, err := sets.Create(ctx, set, metav1.CreateOptions{})
				return err
			})
			f.deliveries = append(f.deliveries, time.Since(started))
			return err
		}); err != nil {
			return err
		}

		// The controller's watch on works is part of what delivery costs.
		fleet.Process("hub-controller").Hold()
		started = time.Now()
		err = each(s.clusters, func(i int) error {
			_, err := hub.Works.WorkV1().ManifestWorks(clusterName(i)).Create(ctx, newWork("floor-"+workName(round)), metav1.CreateOptions{})
			return err
		})
		f.floors = append(f.floors, time.Since(started))
		if fleet.Process("hub-controller").Resume(); err != nil {
			return err
		}
		// It lists the whole hub when it starts.
		time.Sleep(15 * time.Second)
	}
	if f.atRest, err = countRequests(ctx, hub, resources, func() error { time.Sleep(s.rest); return nil }); err != nil {
		return err
	}
	started := time.Now()
	tree, _, err := fleet.Operator(ctx, "why", "replicaset/"+workName(0), "--kubeconfig", hub.Kubeconfig)
	f.why, f.whyLines = time.Since(started), strings.Count(tree, "\n")
	return err
}

// placeClusters returns once the Placement "all" has them.
func placeClusters(ctx context.Context, hub *sandbox.Cluster, count int) error {
	create, placements := metav1.CreateOptions{}, hub.Clusters.ClusterV1beta1().Placements(namespace)
	_, bindErr := hub.Clusters.ClusterV1beta2().ManagedClusterSetBindings(namespace).Create(ctx,
		&clusterv1beta2.ManagedClusterSetBinding{ObjectMeta: metav1.ObjectMeta{Name: "global"}, Spec: clusterv1beta2.ManagedClusterSetBindingSpec{ClusterSet: "global"}}, create)
	all, err := placements.Create(ctx, &clusterv1beta1.Placement{
		ObjectMeta: metav1.ObjectMeta{Name: "all"}, Spec: clusterv1beta1.PlacementSpec{Tolerations: []clusterv1beta1.Toleration{{Operator: clusterv1beta1.TolerationOpExists}}},
	}, create)
	if err = errors.Join(bindErr, err); err != nil {
		return err
	}
	_, err = watchUntil(ctx, placements.Watch, all.ResourceVersion, 1, func(event watch.Event) bool {
		return int(event.Object.(*clusterv1beta1.Placement).Status.NumberOfSelectedClusters) == count
	}, func() error { return each(count, func(i int) error { return addCluster(ctx, hub, i) }) })
	return err
}

func (f replicaSetFigures) print(out io.Writer, s settings) {
	if len(f.floors) == 0 {
		return
	}
	fmt.Fprintf(out, "\nA ManifestWorkReplicaSet for %d clusters takes %v, and its floor %v. `operator why` takes %s, and prints %d lines.\n", s.clusters, f.deliveries, f.floors, brief(f.why), f.whyLines)
	fmt.Fprintf(out, "Requests for the last:\n%s\n\nAt rest:\n%s\n", f.requests, cmp.Or(f.atRest.String(), "none"))
}
