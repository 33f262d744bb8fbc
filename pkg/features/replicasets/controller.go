// Package replicasets turns each ManifestWorkReplicaSet into one ManifestWork for each cluster of its Placements.
// It reads the Placements' decisions and makes the works. When a cluster gets or loses its work is up to package rollout.
package replicasets

import (
	"context"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/lru"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1alpha1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1alpha1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

const (
	workers = 8
	// writesAtOnce bounds one set's concurrent writes.
	writesAtOnce = 16

	setLabel = workv1alpha1.ManifestWorkReplicaSetControllerNameLabelKey
	// bySet is an index of works, whose values are those of setLabel.
	bySet = "replicaSet"
)

var setKind = schema.GroupVersion(workv1alpha1.GroupVersion).WithKind("ManifestWorkReplicaSet")

// Controller reconciles ManifestWorkReplicaSets.
type Controller struct {
	fleet    *hubcache.Caches
	issuer   *issuer.Issuer
	rollouts *rollout.Driver[template]
	client   workclient.Interface
	queue    server.Queue
	pace     func() time.Duration

	setInformer caches.Informer[*workv1alpha1.ManifestWorkReplicaSet]
	sets        *store.Store[*workv1alpha1.ManifestWorkReplicaSet]

	// contents maps a revision of a template or a work to its objects.
	contents *lru.Cache
	// awaiting has the keys of the sets that wait for a successor.
	awaiting sync.Map
}

// labelOf marks a set's works, and names them. A namespace has no dot, so no two sets share it.
func labelOf(set metav1.Object) string { return set.GetNamespace() + "." + set.GetName() }

// refOf is how the commands name a set.
func refOf(set metav1.Object) string { return "replicaset/" + caches.KeyOf(set) }

// New prepares the controller. The caches and the records are the caller's to run.
func New(runtime *server.Runtime, fleet *hubcache.Caches, works *issuer.Issuer, records *rollout.Records) (*Controller, error) {
	client, err := workclient.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	informer := workv1alpha1informers.NewManifestWorkReplicaSetInformer(client, "", 0, caches.ByNamespace())
	caches.DropManagedFields(informer)
	c := &Controller{
		fleet:       fleet,
		issuer:      works,
		client:      client,
		queue:       runtime.NewQueue(setKind.Kind),
		pace:        caches.Pace(fleet.Clusters, burstDelay),
		setInformer: caches.Of[*workv1alpha1.ManifestWorkReplicaSet](informer),
		contents:    lru.New(cachedContents),
	}
	cached := store.NewCache[*workv1alpha1.ManifestWorkReplicaSet](informer, "", c.queue.Add)
	c.sets = store.New(cached, client.WorkV1alpha1().ManifestWorkReplicaSets)
	c.rollouts = rollout.NewDriver[template](records, rollout.Kind{
		GVK:         setKind,
		Pace:        c.pace,
		WakeAll:     c.wakeAll,
		WakeSubject: func(set cache.ObjectName, delay time.Duration) { c.queue.AddAfter(set.String(), delay) },
	})
	return c, c.watch()
}

// Run returns when the context has ended.
func (c *Controller) Run(ctx context.Context) {
	fleet := c.fleet
	shared := append(c.rollouts.Informers(),
		fleet.Works, fleet.Placements, fleet.Decisions, fleet.Clusters, fleet.Sets, fleet.Bindings, fleet.Confined)
	if server.StartInformers(ctx, []cache.SharedIndexInformer{c.setInformer}, shared...) {
		c.queue.Run(ctx, workers, c.sync)
	}
}
