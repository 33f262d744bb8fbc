package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/heartbeat"
)

// restartController restarts the hub operator too. It gives a few clusters short leases, so that their
// grace ends both while the controller is down and while it is watched.
func (s *simulation) restartController(ctx context.Context) (err error) {
	const hasty, seconds, usual = 10, 2, 60
	setLeases := func(seconds int) error {
		return inOrder(func() error {
			return each(min(hasty, s.clusters), func(i int) error {
				return s.patchCluster(ctx, s.agents[i], `{"spec":{"leaseDurationSeconds":%d}}`, seconds)
			})
		}, func() error { return s.settle(ctx) })
	}
	if err := setLeases(seconds); err != nil {
		return err
	}
	first := s.agents[0]
	grace := heartbeat.Grace(first.cluster.Get(first.name)) + time.Second
	var startUp time.Duration
	s.restart, err = s.record(ctx, "restart", func() error {
		operator := s.fleet.Process("hub-operator")
		operator.Hold()
		s.controller.Hold()
		if err := sleep(ctx, grace); err != nil {
			return err
		}
		started := time.Now()
		operator.Resume()
		s.controller.Resume()
		if err := await(ctx, func() error { return s.checkCaughtUp(ctx) }); err != nil {
			return err
		}
		startUp = time.Since(started)
		return sleep(ctx, grace)
	})
	if s.restart.took = startUp; err != nil {
		return err
	}
	return setLeases(usual)
}

// checkCaughtUp passes when a new controller has looked at every cluster for every feature, and has little queued.
func (s *simulation) checkCaughtUp(ctx context.Context) error {
	// A scrape visits every work.
	if err := sleep(ctx, s.gathering()/4); err != nil {
		return err
	}
	metrics, err := s.controllerMetrics(ctx)
	if err != nil {
		return err
	}
	needed := map[string]int{"ClusterAcceptance": s.clusters, healthQueue: s.clusters, "Kyma": s.clusters, "KernelModuleDelivery": s.clusters}
	for _, queue := range fleetQueues {
		needed[queue] = 1
	}
	for queue, syncs := range needed {
		if int(sumSamples(metrics, syncsOf(queue))) < syncs {
			return fmt.Errorf("the queue %s has not made its %d syncs", queue, syncs)
		}
	}
	if sumSamples(metrics, "workqueue_depth{") > clients {
		return errors.New("the controller's queues are not empty")
	}
	return nil
}

// dropConnections is what the restart of a load balancer does. It times the dials, which no slowness of the server's can spread.
func (s *simulation) dropConnections(ctx context.Context) error {
	dropped := time.Now()
	for _, a := range s.agents {
		a.disconnect()
	}
	var dials []time.Time
	if err := s.awaitAgents(ctx, func(a *agent) bool {
		registration, work := *a.dialled[0].Load(), *a.dialled[1].Load()
		isBack := registration.After(dropped) && work.After(dropped)
		if isBack {
			dials = append(dials, registration, work)
		}
		return isBack
	}); err != nil {
		return err
	}
	slices.SortFunc(dials, time.Time.Compare)
	for from, dial := range dials {
		to, _ := slices.BinarySearchFunc(dials, dial.Add(time.Second), time.Time.Compare)
		s.busiestSecond = max(s.busiestSecond, float64(to-from)/float64(len(dials)))
	}
	log.Printf("  lost connections: all dialled after %s, and %.0f%% in the busiest second", brief(dials[len(dials)-1].Sub(dropped)), 100*s.busiestSecond)
	return s.awaitWatches(ctx)
}

// awaitWatches returns once the API server has every agent's two.
func (s *simulation) awaitWatches(ctx context.Context) error {
	return await(ctx, func() error {
		if err := sleep(ctx, s.gathering()); err != nil {
			return err
		}
		metrics, err := s.hub.Kube.Discovery().RESTClient().Get().AbsPath("/metrics").DoRaw(ctx)
		if err != nil {
			return err
		}
		const prefix = `apiserver_longrunning_requests{component="apiserver",group="%s.open-cluster-management.io",resource=%q,scope=%q,subresource="",verb="WATCH"`
		clusters, works := sumSamples(metrics, fmt.Sprintf(prefix, "cluster", "managedclusters", "resource")), sumSamples(metrics, fmt.Sprintf(prefix, "work", "manifestworks", "namespace"))
		if int(min(clusters, works)) < s.clusters {
			return fmt.Errorf("%g agents watch their cluster, and %g their works", clusters, works)
		}
		return nil
	})
}

// restartAPIServer kills it, and ends when every agent watches again and the controller is at work.
func (s *simulation) restartAPIServer(ctx context.Context) (err error) {
	s.outage, err = s.record(ctx, "API server's restart", func() error {
		s.fleet.Process("hub-apiserver").Kill()
		return inOrder(func() error { return s.awaitWatches(ctx) }, func() error { return await(ctx, func() error { return s.checkCaughtUp(ctx) }) })
	})
	return err
}
