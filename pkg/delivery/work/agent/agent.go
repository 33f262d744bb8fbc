// Package agent is the work agent. It hands the manifests of one hub's ManifestWorks to the object engine, keeps each work's
// inventory in an AppliedManifestWork, and reports back in the work's status. It keeps a copy of each work on the cluster, by which
// it repairs while the hub is away. It decides when a work's objects are to be removed, and leaves to the engine what becomes of each.
// It does not know how the credential for the hub is obtained or renewed.
package agent

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
)

// Options are the agent's settings.
type Options struct {
	ClusterName string
	// AgentID marks the AppliedManifestWorks that this agent may evict.
	AgentID string
	// RawFeedback lets status feedback carry lists and objects.
	RawFeedback bool
	// Agent is what no work may delete.
	Agent objects.Agent
	// PlanApplication answers a Preview of an Application's work, which has the spec nil for its removal. It may be nil.
	PlanApplication func(ctx context.Context, installation string, spec *wheelwright.InstallationSpec) ([]objects.Step, error)
}

// Agent is what outlasts a move to another hub.
type Agent struct {
	runtime *server.Runtime
	options Options
	metrics *metrics
	// servedHub is nil until the agent serves one.
	servedHub atomic.Pointer[hub]
	// withoutHub ends when the agent first serves one.
	withoutHub    context.Context
	endWithoutHub context.CancelFunc
	// acting is held by the one controller that runs.
	acting sync.Mutex
}

// New registers the agent's metrics. A process calls it once.
func New(runtime *server.Runtime, options Options) *Agent {
	agent := &Agent{runtime: runtime, options: options, metrics: newMetrics(runtime.Metrics)}
	agent.withoutHub, agent.endWithoutHub = context.WithCancel(context.Background())
	return agent
}

// RepairUntilServed goes by the cluster's copies of the works while the agent has no usable credential for any hub.
// It returns when Serve is first called, or the context ends.
func (a *Agent) RepairUntilServed(ctx context.Context) error {
	a.acting.Lock()
	defer a.acting.Unlock()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(a.withoutHub, cancel)()
	select {
	case <-ctx.Done():
		return nil
	case <-time.After(hubGrace):
	}
	works, err := newController(ctx, a, &rest.Config{Transport: noHub{}})
	if err != nil {
		return err
	}
	klog.InfoS("There is no credential for a hub, so the works' objects are repaired from the cluster's copies")
	works.runWithoutHub(ctx)
	return nil
}

type noHub struct{}

func (noHub) RoundTrip(*http.Request) (*http.Response, error) { return nil, errHubAway }

// Serve applies one hub's works until the context ends.
func (a *Agent) Serve(ctx context.Context, hubConfig *rest.Config) error {
	a.endWithoutHub()
	a.acting.Lock()
	defer a.acting.Unlock()
	works, err := newController(ctx, a, hubConfig)
	if err != nil {
		return err
	}
	reporter, err := newClusterReporter(works, hubConfig)
	if err != nil {
		return err
	}
	previews, err := newPreviewer(works, hubConfig)
	if err != nil {
		return err
	}
	a.servedHub.Store(works.hub)
	defer a.metrics.pendingEvictions.Set(0)
	klog.InfoS("Waiting for the hub to list its works", "server", hubConfig.Host)
	server.RunControllers(ctx, works.run, reporter.run, previews.run)
	return nil
}
