package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/peer"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// scaleFigures are of one hub and a fleet of one size. The peer's has only the acceptance.
type scaleFigures struct {
	clusters                            int
	acceptance, joining, delivery, rest phase
	// storedMiB is the size of etcd's file, with the history that is not compacted yet.
	storedMiB float64
	changes   []changeCost
	restart   phase
	// busiestSecond is the largest share of the connections that was dialled in one second, after all were lost.
	busiestSecond float64
	outage        phase
}

// simulation is a hub under measurement.
type simulation struct {
	*scaleFigures
	fleet      *sandbox.Sandbox
	hub        *sandbox.Cluster
	controller *sandbox.Process
	agents     []*agent
}

func (f *scaleFigures) measurePeer(ctx context.Context, fleet *sandbox.Sandbox, upstream peer.Peer) error {
	s := &simulation{scaleFigures: f, fleet: fleet, hub: fleet.Hub, controller: fleet.Process("hub-peer-registration")}
	log.Printf("  the peer, with %d clusters", f.clusters)
	return inOrder(func() error { return upstream.StartHub(ctx, fleet) }, func() error { return s.accept(ctx) })
}

func (f *scaleFigures) measure(ctx context.Context, fleet *sandbox.Sandbox) error {
	s := &simulation{scaleFigures: f, fleet: fleet, hub: fleet.Hub, controller: fleet.Process("hub-controller"), agents: make([]*agent, f.clusters)}
	log.Printf("  %d clusters, with logs in %s", f.clusters, fleet.Dir)
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	return inOrder(
		func() error { return fleet.Init(ctx) },
		func() error { return s.enrol(ctx) },
		func() error { return s.accept(ctx) },
		func() error { return s.join(ctx, &running) },
		func() error { return s.deliver(ctx) },
		func() error { return s.stayAtRest(ctx) },
		func() error { return s.changeOneCluster(ctx) },
		func() error { return s.restartController(ctx) },
		func() error { return s.dropConnections(ctx) },
		func() error { return s.restartAPIServer(ctx) })
}

// enrol stands for the approval of each agent's request, which is timed for neither contender. Without it, the hub would
// give a cluster no rights to anybody, and so have less to do.
func (s *simulation) enrol(ctx context.Context) error {
	return each(s.clusters, func(i int) error { return fixture.Enrol(ctx, s.hub, simulatedAgent(clusterName(i))) })
}

// accept is the same for both contenders: from the first creation, until every cluster is accepted and has its Lease.
func (s *simulation) accept(ctx context.Context) (err error) {
	clusters, leases := s.hub.Clusters.ClusterV1().ManagedClusters(), s.hub.Kube.CoordinationV1().Leases("")
	untilAccepted := func(count int, create func(int) error) error {
		list, err := clusters.List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		group, ctx := errgroup.WithContext(ctx)
		group.Go(func() error {
			_, err := watchUntil(ctx, clusters.Watch, list.ResourceVersion, count, func(event watch.Event) bool {
				return meta.IsStatusConditionTrue(event.Object.(*clusterv1.ManagedCluster).Status.Conditions, clusterv1.ManagedClusterConditionHubAccepted)
			}, func() error { return each(count, create) })
			return err
		})
		group.Go(func() error {
			_, err := watchUntil(ctx, leases.Watch, list.ResourceVersion, count, func(event watch.Event) bool {
				return event.Type == watch.Added && event.Object.(metav1.Object).GetName() == protocol.HeartbeatLease
			}, func() error { return nil })
			return err
		})
		return group.Wait()
	}
	// It looks for new CRDs when it starts, and otherwise only twice a minute.
	s.fleet.Process("hub-controller-manager").Kill()
	// One cluster goes first, so that no start-up is measured. It gets no agent and no work.
	if err := inOrder(
		func() error { return awaitGarbageCollectors(ctx, s.fleet) },
		func() error { return untilAccepted(1, func(int) error { return addCluster(ctx, s.hub, s.clusters) }) },
		func() error { return s.settle(ctx) },
	); err != nil {
		return err
	}
	s.acceptance, err = s.record(ctx, "acceptance", func() error {
		return untilAccepted(s.clusters, func(i int) error {
			_, err := clusters.Create(ctx, &clusterv1.ManagedCluster{
				ObjectMeta: metav1.ObjectMeta{Name: clusterName(i), Labels: served}, Spec: clusterv1.ManagedClusterSpec{HubAcceptsClient: true},
			}, metav1.CreateOptions{})
			return err
		})
	})
	return err
}

// join starts the agents as fast as the hub takes them, and ends when every cluster is available and has no taint.
func (s *simulation) join(ctx context.Context, running *sync.WaitGroup) (err error) {
	// Unbounded, the agents would hold more requests open than the API server queues, and the run would time their back-off.
	const agentsAtOnce = 4 * clients
	turns := make(chan struct{}, agentsAtOnce)
	s.joining, err = s.record(ctx, "joining", func() error {
		var starting errgroup.Group
		starting.SetLimit(agentsAtOnce)
		for i := range s.agents {
			starting.Go(func() (err error) {
				if s.agents[i], err = newAgent(s.hub, clusterName(i)); err != nil {
					return err
				}
				running.Go(func() { s.agents[i].run(ctx, turns) })
				return await(ctx, func() error { return s.agents[i].check(isAvailable) })
			})
		}
		return starting.Wait()
	})
	return err
}

func isAvailable(a *agent) bool {
	cluster := a.cluster.Get(a.name)
	return membership.AgentCanAct(cluster) && len(cluster.Spec.Taints) == 0 && a.workInformer.HasSynced()
}

func (a *agent) check(isThere func(*agent) bool) error {
	if isThere(a) {
		return nil
	}
	behind := fmt.Errorf("%s is not there yet", a.name)
	if fault := a.fault.Load(); fault != nil {
		return fmt.Errorf("%w, and its last error was: %w", behind, *fault)
	}
	return behind
}

// awaitAgents waits until each has passed a test.
func (s *simulation) awaitAgents(ctx context.Context, isThere func(*agent) bool) error {
	left := s.agents
	return await(ctx, func() error {
		for ; len(left) > 0; left = left[1:] {
			if err := left[0].check(isThere); err != nil {
				return err
			}
		}
		return nil
	})
}

// deliver ends when every work is answered, and every feature says that it is ready.
func (s *simulation) deliver(ctx context.Context) (err error) {
	s.delivery, err = s.record(ctx, "delivery", func() error {
		return inOrder(
			func() error { return createWorkload(ctx, s.fleet, s.clusters) },
			func() error {
				return s.awaitAgents(ctx, func(a *agent) bool {
					works := a.workInformer.GetStore().List()
					return len(works) == worksPerCluster && !slices.ContainsFunc(works, func(work any) bool { return !a.isAnswered(work.(*workv1.ManifestWork)) })
				})
			},
			func() error { return await(ctx, func() error { return checkWorkload(ctx, s.hub, s.clusters) }) })
	})
	return err
}

func (s *simulation) stayAtRest(ctx context.Context) (err error) {
	// Agents that joined together renew together, so a shorter time could fall between their heartbeats.
	const meanHeartbeat = 67500 * time.Millisecond
	if s.rest, err = s.record(ctx, "rest", func() error { return sleep(ctx, meanHeartbeat) }); err != nil {
		return err
	}
	metrics, err := s.hub.Kube.Discovery().RESTClient().Get().AbsPath("/metrics").DoRaw(ctx)
	s.storedMiB = sumSamples(metrics, "apiserver_storage_size_bytes{") / (1 << 20)
	return err
}

func sleep(ctx context.Context, period time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(period):
	}
	return ctx.Err()
}

// await returns the check's last error if it never passes.
func await(ctx context.Context, check func() error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for pause, told := 10*time.Millisecond, time.Now(); ; pause = min(2*pause, 250*time.Millisecond) {
		err := check()
		if err == nil {
			return nil
		}
		if time.Since(told) > 2*time.Minute {
			told = time.Now()
			log.Printf("    still waiting: %v", err)
		}
		if ended := sleep(ctx, pause); ended != nil {
			return errors.Join(ended, err)
		}
	}
}
