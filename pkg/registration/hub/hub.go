// Package hub holds the hub's side of registration: approval, access, health, removal and cluster sets.
package hub

import (
	"context"
	"sync"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/record"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"

	"github.com/wheelwright-fleet/wheelwright/pkg/server"
)

// Options are the choices of a hub's administrator.
type Options struct {
	// AutoApproveUsers join clusters without a person's approval.
	AutoApproveUsers []string
	// DefaultClusterSet keeps the sets "default" and "global", and puts clusters without a set in the first.
	DefaultClusterSet bool
}

// Hub is what the controllers share.
type Hub struct {
	*Informers
	options  Options
	kube     kubernetes.Interface
	client   clusterclient.Interface
	metadata metadata.Interface
	clusters *clusterStore
	recorder events.Recorder
	events   record.EventRecorder
}

// New prepares the clients and informers. Nothing is watched before Run.
func New(runtime *server.Runtime, options Options) (*Hub, error) {
	client, err := clusterclient.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	metadataClient, err := metadata.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	informers, err := newInformers(runtime, client, metadataClient)
	if err != nil {
		return nil, err
	}
	hub := &Hub{
		Informers: informers,
		options:   options,
		kube:      runtime.Kube,
		client:    client,
		metadata:  metadataClient,
		clusters:  newClusterStore(client.ClusterV1().ManagedClusters(), informers.Clusters),
		recorder:  runtime.Recorder,
		events:    runtime.Events,
	}
	return hub, runtime.Metrics.Register(clusterCollector{informers.Clusters})
}

// Run runs the registration controllers, and others that use the same informers, until ctx ends.
func (h *Hub) Run(ctx context.Context, others ...factory.Controller) {
	// These write once or more for each cluster, so their workers set the pace at which a fleet joins.
	busy := []factory.Controller{newDefaultsController(h), newAcceptanceController(h)}
	others = append(others,
		newApprovalController(h),
		newHealthController(h),
		newClockController(h),
		newCleanupController(h),
		newSetController(h),
		newBindingController(h),
	)
	if h.options.DefaultClusterSet {
		others = append(others, newBuiltinSetController(h))
	}
	h.start(ctx)

	var running sync.WaitGroup
	running.Go(func() { server.RunControllers(ctx, 16, busy...) })
	running.Go(func() { server.RunControllers(ctx, 4, others...) })
	running.Wait()
}
