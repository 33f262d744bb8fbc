// Package hub holds the controllers that look after every ManifestWork on the hub: expiry, stalled deletions, the record
// of deletions, and metrics. It does not know who has issued a work, or why.
package hub

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

// Options are the choices of a hub's administrator.
type Options struct {
	// TTL deletes completed works that set ttlSecondsAfterFinished.
	TTL bool
}

const workers = 4

// Hub is what the controllers share.
type Hub struct {
	issuer   *issuer.Issuer
	works    caches.Informer[*workv1.ManifestWork]
	clusters caches.Informer[*clusterv1.ManagedCluster]

	expiryQueue server.Queue
	controllers []server.Controller
}

// New prepares the controllers. The informers are the caller's to run.
func New(
	runtime *server.Runtime, options Options, workIssuer *issuer.Issuer,
	works caches.Informer[*workv1.ManifestWork], clusters caches.Informer[*clusterv1.ManagedCluster],
) (*Hub, error) {
	h := &Hub{issuer: workIssuer, works: works, clusters: clusters}
	h.controllers = []server.Controller{h.newStallController(runtime), workIssuer.DeletionObserver()}
	if options.TTL {
		h.controllers = append(h.controllers, h.newExpiryController(runtime))
	}
	return h, runtime.Metrics.Register(workCollector{works: works})
}

// Run returns when the context has ended.
func (h *Hub) Run(ctx context.Context) { server.RunControllers(ctx, h.controllers...) }

// keyIf queues only the works that concern a controller, which few do.
func keyIf(concerns func(metav1.Object) bool) func(metav1.Object) []string {
	return func(work metav1.Object) []string {
		if concerns(work) {
			return []string{caches.KeyOf(work)}
		}
		return nil
	}
}
