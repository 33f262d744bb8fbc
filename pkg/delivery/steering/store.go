package steering

import (
	"cmp"
	"context"
	"maps"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// burstDelay lets the objects of one command, or the labels of many clusters, wake the features once.
const burstDelay = 100 * time.Millisecond

// Store keeps the hub's Rules current, and tells the features whenever a deferral may have begun or ended.
type Store struct {
	clusters   caches.Informer[*clusterv1.ManagedCluster]
	holds      caches.Informer[*wheelwright.Hold]
	windows    caches.Informer[*wheelwright.MaintenanceWindow]
	freezes    caches.Informer[*wheelwright.Freeze]
	exemptions caches.Informer[*wheelwright.Exemption]

	holdStore *store.Store[*wheelwright.Hold]
	holdQueue server.Queue
	// wakeQueue calls the watchers.
	wakeQueue server.Queue
	watchers  []func()

	mutex sync.Mutex
	// rules is nil while they have to be made anew.
	rules *Rules
	// nextEnd is the earliest end of a deferral that a feature has been told of, or zero.
	nextEnd time.Time
}

// NewStore prepares a Store. The cache of clusters is the caller's to run.
func NewStore(runtime *server.Runtime, client versioned.Interface, clusters caches.Informer[*clusterv1.ManagedCluster]) *Store {
	s := &Store{
		clusters:   clusters,
		holds:      caches.Of[*wheelwright.Hold](wheelwrightinformers.NewHoldInformer(client, "", 0, nil)),
		windows:    caches.Of[*wheelwright.MaintenanceWindow](wheelwrightinformers.NewMaintenanceWindowInformer(client, 0, nil)),
		freezes:    caches.Of[*wheelwright.Freeze](wheelwrightinformers.NewFreezeInformer(client, 0, nil)),
		exemptions: caches.Of[*wheelwright.Exemption](wheelwrightinformers.NewExemptionInformer(client, 0, nil)),
		holdQueue:  runtime.NewQueue("Hold"),
		wakeQueue:  runtime.NewQueue("Steering"),
	}
	caches.DropManagedFields(s.ownInformers()...)
	for _, informer := range s.ownInformers() {
		caches.OnSpecChange(informer, func(metav1.Object) { s.rulesChanged() })
	}
	caches.OnTransition(clusters, s.clusterChanged)
	s.holdStore = store.New(store.NewCache[*wheelwright.Hold](s.holds, "", s.holdQueue.Add), client.WheelwrightV1alpha1().Holds)
	return s
}

func (s *Store) ownInformers() []cache.SharedIndexInformer {
	return []cache.SharedIndexInformer{s.holds, s.windows, s.freezes, s.exemptions}
}

// Informers returns the caches that must have synced before the Store is asked anything.
func (s *Store) Informers() []cache.SharedIndexInformer { return append(s.ownInformers(), s.clusters) }

// Watch has wake called whenever an answer of Check may have changed. Call it before Run.
func (s *Store) Watch(wake func()) { s.watchers = append(s.watchers, wake) }

// Run returns when the context has ended.
func (s *Store) Run(ctx context.Context) {
	if server.StartInformers(ctx, s.ownInformers(), s.clusters) {
		server.RunControllers(ctx, s.holdQueue.Controller(1, s.syncHold), s.wakeQueue.Controller(1, s.wakeWatchers))
	}
}

// Rules returns the present ones.
func (s *Store) Rules() *Rules {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.rules == nil {
		s.rules = NewRules(Objects{Holds: s.holds.List(), Windows: s.windows.List(), Freezes: s.freezes.List(), Exemptions: s.exemptions.List()})
	}
	return s.rules
}

// ClusterSite reads a cluster from the cache.
func (s *Store) ClusterSite(name string) Site { return ClusterSite(name, s.clusters.Get(name)) }

// Check is Rules.Check for the present moment. It has the watchers woken when the deferral ends.
func (s *Store) Check(subject string, site Site) Deferral {
	deferral := s.Rules().Check(subject, site, time.Now())
	if !deferral.Until.IsZero() {
		s.wakeAt(deferral.Until)
	}
	return deferral
}

func (s *Store) wakeAt(end time.Time) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.nextEnd.IsZero() || end.Before(s.nextEnd) {
		s.nextEnd = end
		s.wakeQueue.AddAfter(server.OnlyKey, time.Until(end))
	}
}

func (s *Store) forgetRules() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.rules = nil
}

func (s *Store) rulesChanged() {
	s.forgetRules()
	s.wakeQueue.AddAfter(server.OnlyKey, burstDelay)
}

func (s *Store) clusterChanged(was, is *clusterv1.ManagedCluster) {
	if was == nil || is == nil {
		for _, hold := range s.Rules().holds[cmp.Or(is, was).Name] {
			s.holdQueue.Add(caches.KeyOf(hold))
		}
		return
	}
	before, after := ClusterSite(was.Name, was), ClusterSite(is.Name, is)
	isSame := before.TimeZone == after.TimeZone && maps.Equal(before.Labels, after.Labels)
	// A window that is open waits for its target to be online.
	hasReturned := before.IsOffline && !after.IsOffline && len(s.Rules().windows) > 0
	if hasReturned || !isSame && s.Rules().readsLabels() {
		s.wakeQueue.AddAfter(server.OnlyKey, burstDelay)
	}
}

// wakeWatchers forgets the next end, as each deferral that goes on is about to be asked for again.
func (s *Store) wakeWatchers(context.Context, string) error {
	s.mutex.Lock()
	s.nextEnd = time.Time{}
	s.mutex.Unlock()
	for _, wake := range s.watchers {
		wake()
	}
	return nil
}
