package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/util/retry"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/diff"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const (
	// diffRun has a hub whose clusters have no agents.
	diffRun    = "diff"
	diffRounds = 7
)

var storeSizes = []string{"small", "medium", "large"}

// diffChange gives each size of store its own values, and each store its own region. A chart reads those that it knows.
const diffChange = `{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop}, spec: {
  helm: {values: {region: "${ .Cluster.Name }", port: 81, replicaCount: 2}},
  overrides: [
    {clusterSelector: {matchLabels: {size: medium}}, helm: {values: {port: 82, replicaCount: 3}}},
    {clusterSelector: {matchLabels: {size: large}}, helm: {values: {port: 83, replicaCount: 4}}}]}}`

// diffFigures has a time for each round.
type diffFigures struct {
	diffs, templates, lists []time.Duration
	// listCalls are those of one diff, with a tenth of the clusters and with all.
	listCallsOfFew, listCalls int
}

func (f *diffFigures) measure(ctx context.Context, fleet *sandbox.Sandbox, s settings) (err error) {
	change := filepath.Join(fleet.Dir, "change.yaml")
	if err := cmp.Or(fleet.Init(ctx), os.WriteFile(change, []byte(diffChange), 0o600)); err != nil {
		return err
	}
	_, err = createFromYAML(ctx, fleet.Hub, `{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSetBinding,
  metadata: {name: global, namespace: `+namespace+`}, spec: {clusterSet: global}}`)
	if err != nil {
		return err
	}
	_, _, err = fleet.Operator(ctx, "ship", "shop", "-n", namespace, "--from", s.diffChart, "-l", "size", "--kubeconfig", fleet.Hub.Kubeconfig)
	if err != nil {
		return err
	}
	few := max(s.clusters/10, len(storeSizes))
	return inOrder(
		func() error { return addStores(ctx, fleet.Hub, 0, few) },
		func() (err error) { f.listCallsOfFew, err = countListCalls(ctx, fleet, change, few); return err },
		func() error { return addStores(ctx, fleet.Hub, few, s.clusters) },
		func() (err error) { f.listCalls, err = countListCalls(ctx, fleet, change, s.clusters); return err },
		func() error { return f.takeTurns(ctx, fleet, s, change) },
	)
}

func (f *diffFigures) takeTurns(ctx context.Context, fleet *sandbox.Sandbox, s settings, change string) error {
	timed := func(times *[]time.Duration, do func() error) error {
		started := time.Now()
		err := do()
		*times = append(*times, time.Since(started))
		return err
	}
	for range diffRounds {
		if err := cmp.Or(
			timed(&f.templates, func() error { return s.apps.runHelm(ctx, fleet.Dir, "template", "shop", s.diffChart) }),
			timed(&f.lists, func() error {
				_, err := fleet.Hub.Clusters.ClusterV1().ManagedClusters().List(ctx, metav1.ListOptions{})
				return err
			}),
			timed(&f.diffs, func() error { return runDiff(ctx, fleet, change, s.clusters) }),
		); err != nil {
			return err
		}
	}
	return nil
}

// addStores returns once the new clusters have the Application, and the hub is at rest.
func addStores(ctx context.Context, hub *sandbox.Cluster, from, to int) error {
	const lastWrites = 10 * time.Second
	applications := hub.Cores.WheelwrightV1alpha1().Applications(namespace)
	list, err := applications.List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	isSent := func(event watch.Event) bool { return int(event.Object.(*wheelwright.Application).Status.Updated) == to }
	_, err = watchUntil(ctx, applications.Watch, list.ResourceVersion, 1, isSent, func() error {
		return each(to-from, func(i int) error { return addStore(ctx, hub, from+i) })
	})
	return cmp.Or(err, sleep(ctx, lastWrites))
}

// addStore reports in an agent's place that the cluster is online, as it would otherwise be sent nothing.
func addStore(ctx context.Context, hub *sandbox.Cluster, index int) error {
	if err := addCluster(ctx, hub, index); err != nil {
		return err
	}
	clusters := hub.Clusters.ClusterV1().ManagedClusters()
	return retry.RetryOnConflict(wait.Backoff{Steps: 20, Duration: 50 * time.Millisecond}, func() error {
		label := fmt.Appendf(nil, `{"metadata": {"labels": {"size": %q}}}`, storeSizes[index%len(storeSizes)])
		cluster, err := clusters.Patch(ctx, clusterName(index), types.MergePatchType, label, metav1.PatchOptions{})
		if err != nil {
			return err
		}
		available := metav1.Condition{Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionTrue, Reason: "Simulated"}
		meta.SetStatusCondition(&cluster.Status.Conditions, available)
		_, err = clusters.UpdateStatus(ctx, cluster, metav1.UpdateOptions{})
		return err
	})
}

func countListCalls(ctx context.Context, fleet *sandbox.Sandbox, change string, clusters int) (int, error) {
	before, beforeErr := fleet.Hub.Requests(ctx)
	err := runDiff(ctx, fleet, change, clusters)
	after, afterErr := fleet.Hub.Requests(ctx)
	lists := after.Since(before).Where(func(request sandbox.Request) bool { return request.Verb == "LIST" })
	return lists.Total(), cmp.Or(beforeErr, err, afterErr)
}

// runDiff fails unless the diff finds every cluster changed, in one group for each size.
func runDiff(ctx context.Context, fleet *sandbox.Sandbox, change string, clusters int) error {
	// A diff that finds changes ends with an error.
	output, _, err := fleet.Operator(ctx, "diff", "-f", change, "-n", namespace, "-o", "json", "--kubeconfig", fleet.Hub.Kubeconfig)
	var result diff.Result
	if json.Unmarshal([]byte(output), &result) != nil || len(result.Subjects) != 1 {
		return fmt.Errorf("the diff has printed %q: %w", output, err)
	}
	if groups := len(result.Subjects[0].Groups); groups != len(storeSizes) || result.Summary.Clusters.Change != clusters {
		return fmt.Errorf("the diff has %d groups and %+v: the chart must read port or replicaCount", groups, result.Summary.Clusters)
	}
	return nil
}

func (f *diffFigures) print(out io.Writer, s settings) {
	if len(f.diffs) < diffRounds {
		return
	}
	took, template, list := median(f.diffs), median(f.templates), median(f.lists)
	printHeading(out, "Measure", "Result")
	printRow(out, fmt.Sprintf("A diff of %s on %d clusters", filepath.Base(s.diffChart), s.clusters), brief(took))
	printRow(out, "One `helm template`", brief(template))
	printRow(out, "Listing the clusters", brief(list))
	printRow(out, "List calls, with a tenth of the clusters and with all", fmt.Sprint(f.listCallsOfFew, " and ", f.listCalls))
	printGoals(out, []goal{
		ratioGoal("The diff, to five templates and the list", took.Seconds(), (5*template + list).Seconds(), "≤", 1),
		ratioGoal("List calls with all clusters, to those with a tenth", float64(f.listCalls), float64(f.listCallsOfFew), "≤", 1),
	})
}
