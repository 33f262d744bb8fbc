// Package hub holds the hub's side of ManifestWork: expiry, stalled deletions, the record of deletions, and metrics.
package hub

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

// Options are the choices of a hub's administrator.
type Options struct {
	// TTL deletes completed works that set ttlSecondsAfterFinished.
	TTL bool
}

const workers = 4

// New returns the controllers. The works' informer need hold neither manifests nor their status.
func New(runtime *server.Runtime, options Options, client workclient.Interface,
	works workv1informers.ManifestWorkInformer, clusters clusterv1informers.ManagedClusterInformer,
) ([]server.Controller, error) {
	controllers := []server.Controller{
		newStallController(runtime, client, works, clusters),
		issuer.NewObserver(runtime, works.Informer()),
	}
	if options.TTL {
		controllers = append(controllers, newExpiryController(runtime, issuer.New(runtime, client), works))
	}
	return controllers, runtime.Metrics.Register(workCollector{works})
}

// keyIf queues only the works that concern a controller, which few do.
func keyIf(concerns func(*workv1.ManifestWork) bool) func(metav1.Object) []string {
	return func(object metav1.Object) []string {
		if work := object.(*workv1.ManifestWork); concerns(work) {
			return []string{cache.MetaObjectToName(work).String()}
		}
		return nil
	}
}
