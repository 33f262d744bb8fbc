package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/prometheus/procfs"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// changeCost is the mean of a change to one cluster and its undoing.
type changeCost struct {
	name string
	// requests include the change's own. syncs are of all queues but healthQueue, and passes those that visit many clusters.
	requests, syncs, passes float64
	cpu                     time.Duration
}

// fleetQueues are those whose syncs visit many clusters.
var fleetQueues = []string{"ClusterSet", "Placement", "ManifestWorkReplicaSet", "ModuleReleaseMeta", "ManagedClusterModule"}

// healthQueue looks at every cluster once in a grace period, whatever changes.
const healthQueue = "ClusterHealth"

// changeOneCluster mutes the heartbeats meanwhile, so that all work is the change's. The cluster is the first by name.
func (s *simulation) changeOneCluster(ctx context.Context) error {
	s.mute(true)
	defer s.mute(false)
	a := s.agents[0]
	label := func(key string, values ...string) func(int) error {
		return func(turn int) error {
			return s.patchCluster(ctx, a, `{"metadata":{"labels":{%q:%q}}}`, key, values[turn])
		}
	}
	report := func(set func(turn int)) func(int) error {
		return func(turn int) error { set(turn); a.wake(); return nil }
	}
	for _, change := range []struct {
		name string
		make func(turn int) error
	}{
		{"Its capacity", report(func(turn int) { a.extraCPUs.Store(int64(1 - turn)) })},
		{"A work's feedback", report(func(turn int) { a.reading.Store(int64(1 - turn)) })},
		{"A label that nothing selects", label("colour", "red", "green")},
		{"Its availability", report(func(turn int) { a.isDown.Store(turn == 0) })},
		{"It leaves or joins two features", label(servedLabel, "false", "true")},
	} {
		const turns = 2
		cost := changeCost{name: change.name}
		for turn := range turns {
			if err := s.addCost(ctx, &cost, func() error { return change.make(turn) }); err != nil {
				return fmt.Errorf("%s: %w", change.name, err)
			}
		}
		cost.requests, cost.syncs, cost.passes, cost.cpu = cost.requests/turns, cost.syncs/turns, cost.passes/turns, cost.cpu/turns
		s.changes = append(s.changes, cost)
		log.Printf("  %s: %g requests, %g syncs, %g passes, %s of CPU", cost.name, cost.requests, cost.syncs, cost.passes, brief(cost.cpu))
	}
	return await(ctx, func() error { return checkWorkload(ctx, s.hub, s.clusters) })
}

func (s *simulation) mute(muted bool) {
	for _, a := range s.agents {
		a.isMuted.Store(muted)
	}
}

func (s *simulation) patchCluster(ctx context.Context, a *agent, format string, args ...any) error {
	_, err := s.hub.Clusters.ClusterV1().ManagedClusters().Patch(ctx, a.name, types.MergePatchType, fmt.Appendf(nil, format, args...), metav1.PatchOptions{})
	return err
}

// addCost reads the CPU time between the two scrapes, since a scrape visits every cluster.
func (s *simulation) addCost(ctx context.Context, cost *changeCost, change func() error) error {
	before, err := s.controllerMetrics(ctx)
	if err != nil {
		return err
	}
	requests, err := s.hub.Requests(ctx)
	if err != nil {
		return err
	}
	started, err := runTime(s.controller.PID())
	if err = errors.Join(err, change()); err != nil {
		return err
	}
	ended, err := s.awaitIdleController(ctx)
	if err != nil {
		return err
	}
	after, err := s.controllerMetrics(ctx)
	if err != nil {
		return err
	}
	requestsAfter, err := s.hub.Requests(ctx)
	added := func(prefix string) float64 { return sumSamples(after, prefix) - sumSamples(before, prefix) }
	cost.cpu += ended - started
	cost.requests += float64(requestsAfter.Since(requests).Where(isCounted).Total())
	cost.syncs += added(syncsMetric) - added(syncsOf(healthQueue))
	for _, queue := range fleetQueues {
		cost.passes += added(syncsOf(queue))
	}
	return err
}

const syncsMetric = "workqueue_work_duration_seconds_count{"

func syncsOf(queue string) string { return fmt.Sprintf("%sname=%q", syncsMetric, queue) }

// awaitIdleController returns the controller's CPU time at the start of a whole period in which it did no more than keep its leader Lease.
func (s *simulation) awaitIdleController(ctx context.Context) (time.Duration, error) {
	const step, upkeep = 100 * time.Millisecond, 2 * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var last, busyUntil time.Duration
	for idle := time.Duration(0); idle < s.gathering(); idle += step {
		err := sleep(ctx, step)
		now, readErr := runTime(s.controller.PID())
		if err = errors.Join(err, readErr); err != nil {
			return 0, err
		}
		if now-last > upkeep {
			busyUntil, idle = now, 0
		}
		last = now
	}
	return busyUntil, nil
}

// runTime is cpuSeconds to the nanosecond, for a process none of whose threads has ended.
func runTime(pid int) (total time.Duration, _ error) {
	threads, err := procfs.AllThreads(pid)
	for _, thread := range threads {
		stat, err := thread.Schedstat()
		if err != nil {
			return 0, err
		}
		total += time.Duration(stat.RunningNanoseconds)
	}
	return total, err
}
