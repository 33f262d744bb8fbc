// Package agent is the work agent. It hands the manifests of one hub's ManifestWorks to the object engine, keeps each work's
// inventory in an AppliedManifestWork, and reports back in the work's status. It decides when a work's objects are to be
// removed, and leaves to the engine what becomes of each. It does not know how the credential for the hub is obtained or renewed.
package agent

import (
	"context"
	"sync/atomic"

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
}

// New registers the agent's metrics. A process calls it once.
func New(runtime *server.Runtime, options Options) *Agent {
	return &Agent{runtime: runtime, options: options, metrics: newMetrics(runtime.Metrics)}
}

// Serve applies one hub's works until the context ends.
func (a *Agent) Serve(ctx context.Context, hubConfig *rest.Config) error {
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
