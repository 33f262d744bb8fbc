// Package hub turns each Application into one small ManifestWork for each of its clusters. It fetches the source, stores
// the content, and works out each cluster's settings. When a cluster gets or loses its work is up to package rollout, and
// the package renders nothing.
package hub

import (
	"context"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

const (
	workers = 8
	// sourceWorkers bounds the sources that are checked or fetched at once.
	sourceWorkers = 16
	// burstDelay lets a burst of changes make one sync.
	burstDelay = 200 * time.Millisecond
)

var applicationKind = wheelwright.SchemeGroupVersion.WithKind("Application")

// Controller reconciles Applications.
type Controller struct {
	runtime  *server.Runtime
	client   versioned.Interface
	fleet    *hubcache.Caches
	issuer   *issuer.Issuer
	records  *rollout.Records
	rollouts *rollout.Driver[revisionName]
	pace     func() time.Duration

	queue server.Queue
	// sourceQueue checks sources apart from the rollouts, so that no slow server holds one up.
	sourceQueue server.Queue
	sources     *source.Pool

	informer     caches.Informer[*wheelwright.Application]
	applications *store.Store[*wheelwright.Application]
	watches      *grant.Watches[*namespaceInputs]
	blobs        *blobStore

	// memories maps an Application's key to its *memory.
	memories sync.Map
	// awaiting has the keys of the Applications that wait for a successor.
	awaiting sync.Map
}

// memory is what is remembered of one Application between syncs. A restart works all of it out again.
type memory struct {
	uid    types.UID
	source sourceState

	// The remaining fields belong to the worker that has the Application's key.

	// blobKey salts the digests of the Application's blobs.
	blobKey []byte
	// revision is the latest that could be made, or nil.
	revision *revision
	// fallback is the good revision that was last read back, or nil.
	fallback *revision
	// current resolves the spec as it is, and earlier the revision that was last sent as a fallback. latest resolves
	// the latest revision, while the spec and the inputs differ from that. Each can be nil.
	current, earlier, latest *resolution
}

// New prepares the controller. The caches and the records are the caller's to run.
func New(runtime *server.Runtime, fleet *hubcache.Caches, works *issuer.Issuer, records *rollout.Records) (*Controller, error) {
	client, err := versioned.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	informer := wheelwrightinformers.NewApplicationInformer(client, "", 0, caches.ByNamespace())
	caches.DropManagedFields(informer)
	c := &Controller{
		runtime:     runtime,
		client:      client,
		fleet:       fleet,
		issuer:      works,
		records:     records,
		pace:        caches.Pace(fleet.Clusters, burstDelay),
		queue:       runtime.NewQueue(applicationKind.Kind),
		sourceQueue: runtime.NewQueue("ApplicationSource"),
		sources:     source.NewPool(),
		informer:    caches.Of[*wheelwright.Application](informer),
	}
	c.applications = store.New(store.NewCache[*wheelwright.Application](informer, "", c.queue.Add), client.WheelwrightV1alpha1().Applications)
	c.watches = grant.NewWatches(c.hasApplications, c.newNamespaceInputs)
	c.blobs = newBlobStore(runtime.Kube, fleet.Metadata, c.wakeSoon)
	c.rollouts = rollout.NewDriver[revisionName](records, rollout.Kind{
		GVK:         applicationKind,
		Pace:        c.pace,
		WakeAll:     func() { c.wakeWhere(isAny) },
		WakeSubject: func(application cache.ObjectName, delay time.Duration) { c.queue.AddAfter(application.String(), delay) },
	})
	return c, c.watch()
}

// Run returns when the context has ended.
func (c *Controller) Run(ctx context.Context) {
	defer c.watches.StopAll()
	fleet := c.fleet
	shared := append(c.rollouts.Informers(), fleet.Works, fleet.Clusters, fleet.Sets, fleet.Bindings, fleet.Confined)
	if fleet.HasPlacements() {
		shared = append(shared, fleet.Placements, fleet.Decisions)
	}
	if server.StartInformers(ctx, []cache.SharedIndexInformer{c.informer, c.blobs.informer}, shared...) {
		server.RunControllers(ctx,
			grant.Controller(c.queue, workers, c.sync, c.reportWaiting),
			c.sourceQueue.Controller(sourceWorkers, c.syncSource),
		)
	}
}

// memoryOf starts afresh for an Application that has replaced another of its name.
func (c *Controller) memoryOf(application *wheelwright.Application) *memory {
	if known := c.recall(caches.KeyOf(application)); known != nil && known.uid == application.UID {
		return known
	}
	fresh := &memory{uid: application.UID}
	c.memories.Store(caches.KeyOf(application), fresh)
	return fresh
}

// recall returns nil for an Application that has had no sync.
func (c *Controller) recall(key string) *memory {
	stored, _ := c.memories.Load(key)
	known, _ := stored.(*memory)
	return known
}

// refOf is how the commands name an Application.
func refOf(application metav1.Object) string { return "app/" + caches.KeyOf(application) }
