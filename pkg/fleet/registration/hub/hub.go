// Package hub holds the hub's side of registration: approval, access, health, removal and cluster sets.
package hub

import (
	"context"

	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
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
	runtime  *server.Runtime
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
		runtime:   runtime,
	}
	return hub, runtime.Metrics.Register(clusterCollector{informers.Clusters})
}

// The busy controllers write once or more for each cluster, so their workers set the pace at which a fleet joins.
const workers, busyWorkers = 4, 16

// Run starts the informers, and runs the registration controllers until ctx ends.
func (h *Hub) Run(ctx context.Context) {
	controllers := []server.Controller{
		newDefaultsController(h),
		newAcceptanceController(h),
		newApprovalController(h),
		newHealthController(h),
		newClockController(h),
		newCleanupController(h),
		newSetController(h),
		newBindingController(h),
	}
	if h.options.DefaultClusterSet {
		controllers = append(controllers, newBuiltinSetController(h))
	}
	h.start(ctx)
	server.RunControllers(ctx, controllers...)
}
