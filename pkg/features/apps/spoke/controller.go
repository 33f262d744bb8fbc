// Package spoke reconciles the cluster's Installations. It fetches each one's files from the hub, has them rendered, keeps the
// output, and hands that to the object engine in the order that Helm's hooks ask for. It decides when an Installation's objects
// are to be removed, and leaves to the engine what becomes of each. It knows no Application and no ManifestWork.
package spoke

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
)

const workers = 8

// Options are the agent's settings.
type Options struct {
	Enabled bool
	// Agent is what no Installation may delete, or be confined to.
	Agent objects.Agent
	// Announce records an Event about a work on the hub.
	Announce func(work string, event objects.Event)
	// Hub is where the files come from.
	Hub *Hub
	// Planner is connected to the controller. It may be nil.
	Planner *Planner
}

type controller struct {
	announceOnHub func(work string, event objects.Event)
	runtime       *server.Runtime
	agent         objects.Agent
	hub           *Hub
	metadata      metadata.Interface
	informer      caches.Informer[*wheelwright.Installation]
	installations *store.Store[*wheelwright.Installation]
	engine        *objects.Engine
	outputStore   outputStore
	queue         server.Queue
	// memories maps an Installation's name to its *memory.
	memories sync.Map
	// watchers has the names of the Installations whose last sync has looked at the others.
	watchers sync.Map
}

// Run reconciles Installations until the context ends.
func Run(ctx context.Context, runtime *server.Runtime, options Options) error {
	if !options.Enabled {
		return nil
	}
	c, err := newController(ctx, runtime, options)
	if err != nil {
		return err
	}
	if options.Planner != nil {
		options.Planner.controller.Store(c)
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
	queue := runtime.NewQueue("Installation")
	engine, err := objects.NewEngine(ctx, runtime.Config, queue, options.Agent)
	if err != nil {
		return nil, err
	}

	informer := wheelwrightinformers.NewInstallationInformer(clientset, 0, nil)
	caches.DropManagedFields(informer)
	cache := store.NewCache[*wheelwright.Installation](informer, "", queue.Add)
	c := &controller{
		runtime:       runtime,
		announceOnHub: options.Announce,
		agent:         options.Agent,
		hub:           options.Hub,
		metadata:      metadataClient,
		informer:      caches.Of[*wheelwright.Installation](informer),
		installations: store.NewWithClient(cache, clientset.WheelwrightV1alpha1().Installations()).InvalidatingOnError(),
		engine:        engine,
		outputStore:   newOutputStore(runtime, metadataClient),
		queue:         queue,
	}
	caches.OnChange(informer, c.wakeWatchers)
	return c, nil
}

// sync returns no error, because the Installation's set schedules its own retries.
func (c *controller) sync(ctx context.Context, name string) error {
	c.watchers.Delete(name)
	installation := c.installations.Get(name)
	c.forgetIfGone(name, installation)
	if installation == nil {
		return nil
	}

	s := newInstallationSync(c, c.memoryOf(installation), installation)
	s.set.NoteGenerations(installation.Generation, installation.Status.AppliedGeneration)
	delay, err := s.set.Sync(ctx, func() error { return s.reconcile(ctx) })
	if err != nil && !apierrors.IsConflict(err) {
		klog.ErrorS(errors.New(s.redact(err.Error())), "Will try an Installation again", "installation", name, "after", delay)
	}
	return nil
}

// memory is what is remembered of one Installation between syncs. Only the worker that has its name touches it.
type memory struct {
	set        *objects.Set
	uid        types.UID
	generation int64
	// outputs has those that the status names, by digest. One that the agent's namespace has lost is nil.
	outputs map[string]*output
	// preparation is the fetch and the rendering that are under way, or whose result has yet to reach the status.
	preparation *preparation
	// hasNoSavedStatus means that the agent's namespace has nothing from an earlier Installation of this name.
	hasNoSavedStatus bool
	// awaitsWebhookSince is when the post hooks began to wait for nothing but a webhook of the chart's own, or zero.
	awaitsWebhookSince time.Time
	// collectedAt is the state for which the stored outputs were last collected.
	collectedAt renderingState
}

// memoryOf returns what is remembered of an Installation, less the failures of an earlier spec.
func (c *controller) memoryOf(installation *wheelwright.Installation) *memory {
	stored, isKnown := c.memories.Load(installation.Name)
	if !isKnown {
		stored = &memory{set: c.engine.NewSet(installation.Name), uid: installation.UID, outputs: map[string]*output{}}
		c.memories.Store(installation.Name, stored)
	}
	known := stored.(*memory)
	if known.generation != installation.Generation {
		known.generation = installation.Generation
		known.set.StartOver()
	}
	return known
}

// forgetIfGone forgets an Installation that is gone, or has been replaced by another of its name.
func (c *controller) forgetIfGone(name string, installation *wheelwright.Installation) {
	stored, isKnown := c.memories.Load(name)
	if !isKnown {
		return
	}
	known := stored.(*memory)
	if installation != nil && installation.UID == known.uid {
		return
	}
	known.stopPreparing()
	known.set.ForgetAll()
	known.set.StopAwaiting()
	c.memories.Delete(name)
	c.hub.sweep(c.allInstallations())
}

func (c *controller) wakeWatchers(changed metav1.Object) {
	// This spares a burst of changes a sync for each.
	const burstDelay = 50 * time.Millisecond
	for name := range c.watchers.Range {
		if name != changed.GetName() {
			c.queue.AddAfter(name.(string), burstDelay)
		}
	}
}

// allInstallations is sorted by name, and includes this process's own writes.
func (c *controller) allInstallations() (all []*wheelwright.Installation) {
	for _, name := range slices.Sorted(slices.Values(c.informer.Keys())) {
		if installation := c.installations.Get(name); installation != nil {
			all = append(all, installation)
		}
	}
	return all
}
