package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const (
	namespace      = "default"
	objectsPerWork = 5
	valueSize      = 512
	clients        = 16
	// patience is far above the slowest contender's need.
	patience = time.Hour
)

func configMap(name string) *corev1.ConfigMap {
	return &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Data:       map[string]string{"value": strings.Repeat("x", valueSize)},
	}
}

func objectName(work string, index int) string {
	return fmt.Sprintf("%s-%d", work, index)
}

func workName(index int) string {
	return fmt.Sprintf("work-%d", index)
}

func newWork(name string) *workv1.ManifestWork {
	work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Name: name}}
	for i := range objectsPerWork {
		work.Spec.Workload.Manifests = append(work.Spec.Workload.Manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Object: configMap(objectName(name, i))}})
	}
	return work
}

// each spreads requests over the clients.
func each(count int, request func(index int) error) error {
	var group errgroup.Group
	group.SetLimit(clients)
	for i := range count {
		group.Go(func() error { return request(i) })
	}
	return group.Wait()
}

// floor is the time that the spoke's API server needs for the works' objects alone, sent as JSON by server-side apply.
func floor(ctx context.Context, fleet *sandbox.Sandbox, works int) (time.Duration, error) {
	apply := func(name string) error {
		body, err := json.Marshal(configMap(name))
		if err != nil {
			return err
		}
		_, err = fleet.Spokes[0].Dynamic.Resource(corev1.SchemeGroupVersion.WithResource("configmaps")).Namespace(namespace).
			Patch(ctx, name, types.ApplyPatchType, body, metav1.PatchOptions{FieldManager: "bench"})
		return err
	}
	if err := each(warmUpWorks*objectsPerWork, func(i int) error { return apply(objectName("warm-up", i)) }); err != nil {
		return 0, err
	}
	started := time.Now()
	err := each(works*objectsPerWork, func(i int) error { return apply(objectName("floor", i)) })
	return time.Since(started), err
}

// watchUntil returns the time at which each of count objects first passed the test. It begins to watch before start runs.
func watchUntil(ctx context.Context, open func(context.Context, metav1.ListOptions) (watch.Interface, error), from string,
	count int, passes func(watch.Event) bool, start func() error,
) (map[string]time.Time, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	watcher, err := watchtools.NewRetryWatcherWithContext(ctx, from, &cache.ListWatch{WatchFuncWithContext: open})
	if err != nil {
		return nil, err
	}
	defer watcher.Stop()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(start)
	passed := map[string]time.Time{}
	group.Go(func() error {
		for len(passed) < count {
			select {
			case <-ctx.Done():
				return fmt.Errorf("%d of %d got there: %w", len(passed), count, ctx.Err())
			case event := <-watcher.ResultChan():
				object, ok := event.Object.(metav1.Object)
				if !ok {
					return fmt.Errorf("the watch ended with %v", event.Object)
				}
				// Every cluster's Lease has the same name.
				key := object.GetName()
				if key == protocol.HeartbeatLease {
					key = object.GetNamespace()
				}
				if _, done := passed[key]; !done && passes(event) {
					passed[key] = time.Now()
				}
			}
		}
		return nil
	})
	return passed, group.Wait()
}

func residentMiB(processes []*sandbox.Process) (total, anonymous float64, err error) {
	for _, process := range processes {
		all, own, err := residentMiBOf(process.PID())
		if err != nil {
			return 0, 0, err
		}
		total += all
		anonymous += own
	}
	return total, anonymous, nil
}

func residentMiBOf(pid int) (total, anonymous float64, _ error) {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err != nil {
		return 0, 0, err
	}
	var size, resident, shared int
	_, err = fmt.Sscan(string(statm), &size, &resident, &shared)
	return float64(resident*os.Getpagesize()) / (1 << 20), float64((resident-shared)*os.Getpagesize()) / (1 << 20), err
}

// cpuSeconds is the time that a process has run, on all its threads.
func cpuSeconds(pid int) (float64, error) {
	const ticksPerSecond, userField, systemField = 100, 13, 14
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, err
	}
	var user, system float64
	fields := strings.Fields(string(stat))
	_, err = fmt.Sscan(fields[userField]+" "+fields[systemField], &user, &system)
	return (user + system) / ticksPerSecond, err
}

// addCluster makes one that has its rights, and no running agent.
// A day's lease keeps it from turning unreachable in mid-run.
func addCluster(ctx context.Context, hub *sandbox.Cluster, index int) error {
	if err := fixture.Enrol(ctx, hub, simulatedAgent(clusterName(index))); err != nil {
		return err
	}
	_, err := hub.Clusters.ClusterV1().ManagedClusters().Create(ctx, &clusterv1.ManagedCluster{
		ObjectMeta: metav1.ObjectMeta{Name: clusterName(index)}, Spec: clusterv1.ManagedClusterSpec{HubAcceptsClient: true, LeaseDurationSeconds: 86400},
	}, metav1.CreateOptions{})
	return err
}

func countRequests(ctx context.Context, hub *sandbox.Cluster, resources []string, during func() error) (sandbox.Requests, error) {
	before, err := hub.Requests(ctx)
	if err == nil {
		err = during()
	}
	if err != nil {
		return nil, err
	}
	after, err := hub.Requests(ctx)
	return after.Since(before).For(resources...), err
}
