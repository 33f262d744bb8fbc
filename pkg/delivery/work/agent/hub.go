package agent

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1client "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

var errHubAway = errors.New("the hub does not answer")

// hub is the agent's view of its ManifestWorks. Once a request has gone unanswered, the rest fail at
// once until a probe gets through, so that no worker is kept from repairing drift.
type hub struct {
	// lifetime ends when the agent stops working with this hub.
	lifetime context.Context
	// hash tells this hub's AppliedManifestWorks from another's.
	hash     string
	client   workv1client.ManifestWorkInterface
	api      rest.Interface
	metadata metadata.ResourceInterface
	source   *workSource
	statuses *statusWriter
	informer caches.Informer[*workv1.ManifestWork]
	works    *store.Cache[*workv1.ManifestWork]
	events   record.EventRecorder
	wake     func(key string)
	// isAway is set from an unanswered request until a probe gets through.
	isAway atomic.Bool
	// deletedPastFinalizer has, by key, the last revision of a work that was deleted past its finalizer.
	deletedPastFinalizer sync.Map
}

func newHub(ctx context.Context, config *rest.Config, cluster string, reachable prometheus.Gauge, wake func(key string)) (*hub, error) {
	config.Transport = gaugedTransport{next: config.Transport, answered: reachable}
	client, err := workclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	core, err := corev1client.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	metadataClient, err := metadata.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	broadcaster := record.NewBroadcaster(record.WithContext(ctx))
	broadcaster.StartRecordingToSink(&corev1client.EventSinkImpl{Interface: core.Events(cluster)})
	source := &workSource{
		client:   client.WorkV1().ManifestWorks(cluster),
		metadata: metadataClient.Resource(schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks")).Namespace(cluster),
		known:    map[string]*workv1.ManifestWork{},
	}
	h := &hub{
		lifetime: ctx,
		hash:     fmt.Sprintf("%x", sha256.Sum256([]byte(config.Host))),
		wake:     wake,
		client:   source.client,
		api:      client.WorkV1().RESTClient(),
		metadata: source.metadata,
		source:   source,
		statuses: newStatusWriter(wake),
		informer: caches.Of[*workv1.ManifestWork](source.newInformer(cache.Indexers{byObject: indexByObject})),
		events:   broadcaster.NewRecorder(scheme.Scheme, corev1.EventSource{Component: "wheelwright-work-agent"}),
	}
	if _, err := h.informer.AddEventHandler(cache.ResourceEventHandlerFuncs{DeleteFunc: h.noteDeletion}); err != nil {
		return nil, err
	}
	h.works = store.NewCache[*workv1.ManifestWork](h.informer, cluster, func(name string) { wake(h.keyOf(name)) })
	return h, nil
}

// noteDeletion catches a deletion that the API server began just before the finalizer was added, and so carried out at once.
// Only the watch's own event counts. A work that is missing from a list arrives as another type, and proves nothing.
func (h *hub) noteDeletion(item any) {
	work, isWatchEvent := item.(*workv1.ManifestWork)
	if !isWatchEvent || work.DeletionTimestamp != nil || !finalizer.Has(work, workv1.ManifestWorkFinalizer) {
		return
	}
	// This is what the API server would have made of the work.
	deleted := *work
	deleted.DeletionTimestamp = new(metav1.Now())
	deleted.Generation++
	deleted.Finalizers = finalizer.Without(work, workv1.ManifestWorkFinalizer)
	h.deletedPastFinalizer.Store(h.keyOf(work.Name), &deleted)
	h.wake(h.keyOf(work.Name))
}

// forgetDeletedPredecessor forgets an earlier work of the same name that was deleted past its finalizer.
func (h *hub) forgetDeletedPredecessor(work *workv1.ManifestWork) {
	key := h.keyOf(work.Name)
	if deleted := h.workDeletedPastFinalizer(key); deleted != nil && deleted.UID != work.UID {
		h.deletedPastFinalizer.CompareAndDelete(key, deleted)
	}
}

// workDeletedPastFinalizer returns nil unless the key's work was deleted past its finalizer.
func (h *hub) workDeletedPastFinalizer(key string) *workv1.ManifestWork {
	stored, _ := h.deletedPastFinalizer.Load(key)
	work, _ := stored.(*workv1.ManifestWork)
	return work
}

// trimmed drops what would double a cached object's size.
func trimmed[T metav1.Object](object T) T {
	object.SetManagedFields(nil)
	delete(object.GetAnnotations(), corev1.LastAppliedConfigAnnotation)
	return object
}

func trim(item any) (any, error) {
	if object, ok := item.(metav1.Object); ok {
		return trimmed(object), nil
	}
	return item, nil
}

func (h *hub) wakeAll() {
	for _, work := range h.informer.List() {
		h.wake(h.keyOf(work.Name))
	}
}

// keyOf returns the name of a work's AppliedManifestWork, which is its key in the queue.
func (h *hub) keyOf(work string) string {
	return h.hash + "-" + work
}

// workOf returns nil for a key of another hub, too.
func (h *hub) workOf(key string) *workv1.ManifestWork {
	if name, ours := strings.CutPrefix(key, h.keyOf("")); ours {
		return h.works.Get(name)
	}
	return nil
}

// confirm asks the hub itself whether the work is still as cached. Nothing is deleted on a cache's word.
func (h *hub) confirm(ctx context.Context, work *workv1.ManifestWork) error {
	return h.call(ctx, 0, func(ctx context.Context) error {
		live, err := h.metadata.Get(ctx, work.Name, metav1.GetOptions{})
		if err == nil && (live.UID != work.UID || live.Generation != work.Generation) {
			return store.ErrStale(workv1.Resource("manifestworks"), work.Name)
		}
		return err
	})
}

// confirmMissing asks the hub itself whether an AppliedManifestWork's work is gone.
// It lists, since a hub that has lost the whole API would answer a get with NotFound too.
func (h *hub) confirmMissing(ctx context.Context, appliedWork *workv1.AppliedManifestWork) error {
	return h.call(ctx, 0, func(ctx context.Context) error {
		named := fields.OneTermEqualSelector("metadata.name", appliedWork.Spec.ManifestWorkName)
		live, err := h.client.List(ctx, metav1.ListOptions{FieldSelector: named.String()})
		if err != nil {
			return err
		}
		if live.ResourceVersion == "" {
			return errors.New("the answer is not an API server's list")
		}
		// Another hub's work of that name counts only once it is cached, and so can claim the objects.
		if len(live.Items) > 0 && (appliedWork.Spec.HubHash == h.hash || h.works.Get(appliedWork.Spec.ManifestWorkName) == nil) {
			return store.ErrStale(workv1.Resource("manifestworks"), appliedWork.Spec.ManifestWorkName)
		}
		return nil
	})
}
