// Package spoke installs the cluster's Manifests. It pulls each module's objects and hands them to the object engine, and it
// decides in which order, and after which waits, a module's objects are removed. It knows no hub and no ManifestWork.
package spoke

import (
	"context"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	kymaclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/kyma/v1beta2"
	wheelwrightclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/wheelwright/v1alpha1"
	kymainformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registryaccess"
)

const workers = 4

// Options are the agent's settings.
type Options struct {
	Enabled  bool
	Registry registryaccess.Settings
	// Agent is what no module may delete.
	Agent objects.Agent
	// Announce records an Event about a work on the hub.
	Announce func(work string, event objects.Event)
}

type controller struct {
	announceOnHub func(work string, event objects.Event)
	runtime       *server.Runtime
	client        kymaclient.ManifestInterface
	metadata      metadata.Interface
	installations wheelwrightclient.InstallationInterface
	informer      caches.Informer[*api.Manifest]
	manifests     *store.Store[*api.Manifest]
	engine        *objects.Engine
	registries    *registryaccess.Opener
	payloads      payloadStore
	repairs       prometheus.Counter
	queue         server.Queue
	// modules maps a Manifest's name to its *module.
	modules sync.Map
	// removing has the names of the modules whose removal of objects may be waiting for another module.
	removing sync.Map
}

// Run reconciles Manifests until the context ends.
func Run(ctx context.Context, runtime *server.Runtime, options Options) error {
	if !options.Enabled {
		return nil
	}
	c, err := newController(ctx, runtime, options)
	if err != nil {
		return err
	}
	go c.informer.RunWithContext(ctx)
	c.queue.Await(c.informer)
	c.queue.Run(ctx, workers, c.sync)
	return nil
}

func newController(ctx context.Context, runtime *server.Runtime, options Options) (*controller, error) {
	clientset, err := versioned.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	metadataClient, err := metadata.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	queue := runtime.NewQueue("Manifest")
	engine, err := objects.NewEngine(ctx, runtime.Config, queue, options.Agent)
	if err != nil {
		return nil, err
	}

	c := &controller{
		runtime:       runtime,
		announceOnHub: options.Announce,
		client:        clientset.KymaV1beta2().Manifests(),
		metadata:      metadataClient,
		installations: clientset.WheelwrightV1alpha1().Installations(),
		informer:      caches.Of[*api.Manifest](kymainformers.NewManifestInformer(clientset, 0, nil)),
		payloads:      newPayloadStore(runtime, metadataClient),
		engine:        engine,
		queue:         queue,
		repairs: promauto.With(runtime.Metrics).NewCounter(prometheus.CounterOpts{
			Name: "wheelwright_module_drift_repairs_total",
			Help: "Modules' objects put back after an outside change.",
		}),
	}
	c.manifests = store.NewWithClient(store.NewCache[*api.Manifest](c.informer, "", queue.Add), c.client).InvalidatingOnError()
	c.registries = registryaccess.New(ctx, runtime, options.Registry, c.wakeAll)
	caches.OnChange(c.informer, c.wakeRemovals)
	return c, nil
}

// sync returns no error, because the module's set schedules its own retries.
func (c *controller) sync(ctx context.Context, name string) error {
	c.removing.Delete(name)
	manifest := c.manifests.Get(name)
	c.forgetIfGone(name, manifest)
	// A Manifest with a namespace is of another installer's CRD, and that installer's to reconcile.
	if manifest == nil || manifest.Namespace != "" {
		return nil
	}

	s := newModuleSync(c, c.moduleOf(manifest), manifest)
	delay, err := s.set.Sync(ctx, func() error { return s.reconcile(ctx) })
	if err != nil && !apierrors.IsConflict(err) {
		klog.ErrorS(err, "Will try a module again", "manifest", name, "after", delay)
	}
	return nil
}

// forgetIfGone forgets a module whose Manifest is gone, or has been replaced by another of its name.
func (c *controller) forgetIfGone(name string, manifest *api.Manifest) {
	stored, isKnown := c.modules.Load(name)
	if !isKnown {
		return
	}
	known := stored.(*module)
	if manifest != nil && manifest.UID == known.uid {
		return
	}
	known.stopRepairing()
	known.set.StopAwaiting()
	c.modules.Delete(name)
}

// moduleOf returns what is remembered of a Manifest, less the failures of an earlier spec.
func (c *controller) moduleOf(manifest *api.Manifest) *module {
	stored, isKnown := c.modules.Load(manifest.Name)
	if !isKnown {
		stored = &module{set: c.engine.NewSet(manifest.Name), uid: manifest.UID}
		c.modules.Store(manifest.Name, stored)
	}
	known := stored.(*module)
	if known.generation != manifest.Generation {
		known.generation = manifest.Generation
		known.set.StartOver()
	}
	return known
}

func (c *controller) wakeAll() {
	for _, name := range c.informer.Keys() {
		c.queue.Add(name)
	}
}

func (c *controller) wakeRemovals(changed metav1.Object) {
	for name := range c.removing.Range {
		if name != changed.GetName() {
			c.queue.AddAfter(name.(string), objects.FirstRetry)
		}
	}
}

// allManifests includes this process's own writes.
func (c *controller) allManifests() (manifests []*api.Manifest) {
	for _, name := range c.informer.Keys() {
		if manifest := c.manifests.Get(name); manifest != nil {
			manifests = append(manifests, manifest)
		}
	}
	return manifests
}

// module is what is remembered of one Manifest between syncs. Only the worker that has its name touches it.
type module struct {
	set        *objects.Set
	uid        types.UID
	generation int64
	// payload is the last one that could be pulled, and pull the one under way.
	payload *payload
	pull    *pull
	// hasReadStore means that the payload is as new as any in the agent's namespace.
	hasReadStore bool
	// unstored is what the payload is made of, while storing that fails.
	unstored     *storedPayload
	storeAgainAt time.Time
	// hasNamespace means that api.ModuleNamespace was found, and that no write has failed since.
	hasNamespace bool
}

// stopRepairing ends the watches on the module's objects, and drops its payload.
func (m *module) stopRepairing() {
	m.set.ForgetAll()
	m.cancelPull()
	m.payload = nil
	m.unstored = nil
	m.hasReadStore = false
}
