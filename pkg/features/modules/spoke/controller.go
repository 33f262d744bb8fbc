// Package spoke installs the cluster's Manifests: it pulls each module's objects, keeps them, and removes them.
package spoke

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	kymaclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/kyma/v1beta2"
	kymainformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulestatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registryaccess"
)

const workers = 4

// Options are the agent's settings.
type Options struct {
	Enabled  bool
	Registry registryaccess.Settings
	// Agent is what no module may delete.
	Agent objectset.Agent
}

type controller struct {
	runtime   *server.Runtime
	client    kymaclient.ManifestInterface
	metadata  metadata.Interface
	informer  cache.SharedIndexInformer
	manifests *store.Cache[*api.Manifest]
	cluster   *objectset.Cluster
	store     *contentCache
	repairs   prometheus.Counter
	queue     server.Queue
	// modules maps a Manifest's name to its *module.
	modules sync.Map
	// removing has the names of the modules whose removal of objects may be waiting for another module.
	removing sync.Map
}

// module is what is remembered of one Manifest between syncs. Only the worker that holds its name touches it.
type module struct {
	*objectset.Set
	uid        types.UID
	generation int64
	// payload is the last one that could be pulled, and pull the one under way.
	payload *payload
	pull    *pull
	// starting means that a workload was not ready at the last sync.
	starting bool
	// hasHome means that the default namespace was found, and no write has failed since.
	hasHome bool
}

// Run reconciles Manifests until the context ends. It needs no hub.
func Run(ctx context.Context, process *server.Runtime, options Options) error {
	if !options.Enabled {
		return nil
	}
	client, err := versioned.NewForConfig(process.Config)
	if err != nil {
		return err
	}
	c := &controller{
		runtime: process, client: client.KymaV1beta2().Manifests(), informer: kymainformers.NewManifestInformer(client, 0, nil),
		queue: process.NewQueue("Manifest"),
		repairs: promauto.With(process.Metrics).NewCounter(prometheus.CounterOpts{
			Name: "wheelwright_module_drift_repairs_total", Help: "Modules' objects put back after an outside change.",
		}),
	}
	var errs [3]error
	c.metadata, errs[0] = metadata.NewForConfig(process.Config)
	c.cluster, errs[1] = objectset.NewCluster(ctx, process.Config, c.queue, options.Agent)
	c.manifests = store.NewCache[*api.Manifest](c.informer, "", c.queue.Add)
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	c.store = &contentCache{folder: filepath.Join(os.TempDir(), "wheelwright-modules"), registries: registryaccess.New(ctx, process, options.Registry, func() {
		for _, name := range c.informer.GetStore().ListKeys() {
			c.queue.Add(name)
		}
	})}
	caches.OnChange(c.informer, c.wakeRemovals)
	go c.informer.RunWithContext(ctx)
	c.queue.Await(c.informer)
	c.queue.Run(ctx, workers, c.sync)
	return nil
}

func (c *controller) sync(ctx context.Context, name string) error {
	c.removing.Delete(name)
	manifest := c.manifests.Get(name)
	if known, ok := c.modules.Load(name); ok && (manifest == nil || known.(*module).uid != manifest.UID) {
		known.(*module).rest()
		c.modules.Delete(name)
		c.store.sweep(c.all())
	}
	// A Manifest with a namespace is of another installer's CRD, and that installer's to reconcile.
	if manifest == nil || manifest.Namespace != "" {
		return nil
	}
	known, _ := c.modules.LoadOrStore(name, &module{Set: c.cluster.NewSet(name), uid: manifest.UID})
	m := known.(*module)
	if m.generation != manifest.Generation {
		m.generation = manifest.Generation
		m.StartOver()
	}
	p := &pass{controller: c, module: m, manifest: manifest, status: *manifest.Status.DeepCopy()}
	p.report = modulestatus.Report{Summary: &p.status.Summary}
	if delay, err := m.Sync(ctx, func() error { return p.run(ctx) }); err != nil && !apierrors.IsConflict(err) {
		klog.ErrorS(err, "Will try a module again", "manifest", name, "after", delay)
	}
	return nil
}

func (c *controller) wakeRemovals(changed metav1.Object) {
	for name := range c.removing.Range {
		if name != changed.GetName() {
			c.queue.AddAfter(name.(string), objectset.FirstRetry)
		}
	}
}

// all returns every Manifest, with this process's own writes.
func (c *controller) all() (manifests []*api.Manifest) {
	for _, name := range c.informer.GetStore().ListKeys() {
		if manifest := c.manifests.Get(name); manifest != nil {
			manifests = append(manifests, manifest)
		}
	}
	return manifests
}

// rest ends the module's watches and its pull.
func (m *module) rest() {
	m.Keep(nil)
	m.StopAwaiting()
	m.dropPayload()
}

func (m *module) dropPayload() {
	if m.pull != nil {
		m.pull.cancel()
	}
	m.payload, m.pull = nil, nil
}
