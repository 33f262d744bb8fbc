// Package objectset keeps sets of objects as their manifests say: it writes them, repairs their drift
// and removes them. It alone decides what is deleted and what is retained. A ManifestWork is one such set, and so is a module.
package objectset

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

const (
	// FirstRetry is the pause after a first failure.
	FirstRetry   = 250 * time.Millisecond
	longestRetry = time.Minute
	listTimeout  = 45 * time.Second
)

// Queue is woken with a set's key when the set needs another look.
type Queue interface {
	Add(key string)
	AddAfter(key string, delay time.Duration)
}

// Cluster is what the sets of one controller share.
type Cluster struct {
	*apply.Client
	mapper    *apply.Mapper
	watcher   *objectwatch.Watcher
	discovery discovery.DiscoveryInterface
	metadata  metadata.Interface
	queue     Queue
	agent     Agent
	// resolved maps each ResourceName that the cluster was found to serve to its ResourceMatcher.
	resolved sync.Map
}

// NewCluster returns a Cluster whose watches end with the context.
func NewCluster(ctx context.Context, config *rest.Config, queue Queue, agent Agent) (*Cluster, error) {
	objects, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	c := &Cluster{watcher: objectwatch.New(ctx, objects, queue.Add), queue: queue, agent: agent}
	if c.Client, err = apply.NewClient(config); err != nil {
		return nil, err
	}
	c.mapper = apply.NewMapper(c.Client)

	// These two list kinds that nobody has asked for, deprecated ones among them.
	surveying := rest.CopyConfig(config)
	surveying.WarningHandlerWithContext = rest.NoWarnings{}
	surveying.Timeout = listTimeout
	if c.discovery, err = discovery.NewDiscoveryClientForConfig(surveying); err != nil {
		return nil, err
	}
	c.metadata, err = metadata.NewForConfig(surveying)
	return c, err
}

// Set is what is remembered of one queue key's objects between syncs. Only the worker that holds the key touches it.
type Set struct {
	Key     string
	cluster *Cluster
	objects map[apply.ID]*Object
	// awaited watches the objects whose end the set waits for.
	awaited map[apply.ID]*objectwatch.Subscription
	// stillAwaited are those that the running sync has asked for.
	stillAwaited sets.Set[apply.ID]
	// failingSince has the namespaces and CRDs that could not be looked into.
	failingSince map[apply.ID]time.Time
	// protected are the objects that Protect is done with.
	protected sets.Set[types.UID]

	retryDelay time.Duration
	retryAt    time.Time
}

// NewSet returns an empty set.
func (c *Cluster) NewSet(key string) *Set {
	return &Set{
		Key: key, cluster: c, objects: map[apply.ID]*Object{},
		awaited: map[apply.ID]*objectwatch.Subscription{}, stillAwaited: sets.New[apply.ID](),
		failingSince: map[apply.ID]time.Time{}, protected: sets.New[types.UID](),
	}
}

// Object returns the set's memory of an object. Different objects can be used at once.
func (s *Set) Object(id apply.ID) *Object {
	if s.objects[id] == nil {
		s.objects[id] = &Object{set: s}
	}
	return s.objects[id]
}

// Keep stops watching the objects for which keep does not hold. Nil keeps none.
func (s *Set) Keep(keep func(apply.ID) bool) {
	for id, object := range s.objects {
		if keep == nil || !keep(id) {
			object.Unwatch()
			delete(s.objects, id)
		}
	}
}

// StartOver forgets the failures and contests that were true only of earlier manifests.
func (s *Set) StartOver() {
	s.retryDelay, s.retryAt = 0, time.Time{}
	for _, object := range s.objects {
		object.contest = contest{}
	}
}

// WakeAt asks for another sync.
func (s *Set) WakeAt(when time.Time) {
	s.cluster.queue.AddAfter(s.Key, time.Until(when))
}

// Sync runs one sync of the set, and after a failure asks for the next: the queue's own rate limit is shared
// by all keys, and its back-off grows to many minutes. It returns an error once for each retry, with its delay.
func (s *Set) Sync(ctx context.Context, step func() error) (time.Duration, error) {
	err := recovering(step)
	s.dropStaleWaits()
	if err == nil {
		s.retryDelay, s.retryAt = 0, time.Time{}
	}
	if err == nil || ctx.Err() != nil {
		return 0, nil
	}
	if time.Now().Before(s.retryAt) {
		err = nil
	} else {
		s.retryDelay = min(max(2*s.retryDelay, FirstRetry), longestRetry)
		s.retryAt = time.Now().Add(wait.Jitter(s.retryDelay, 0.1))
	}
	s.WakeAt(s.retryAt)
	return s.retryDelay, err
}

// recovering keeps one set's content from taking the others down with it.
func recovering(step func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error: %v\n%s", fault, debug.Stack())
		}
	}()
	return step()
}
