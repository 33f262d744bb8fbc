// Package replicasets rolls each ManifestWorkReplicaSet's template out to its Placements' clusters.
package replicasets

import (
	"context"
	"errors"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/lru"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1alpha1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1alpha1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

const (
	workers, writesAtOnce = 8, 16
	bySet                 = "replicaSet"
	setLabel              = workv1alpha1.ManifestWorkReplicaSetControllerNameLabelKey
)

var kind = schema.GroupVersion(workv1alpha1.GroupVersion).WithKind("ManifestWorkReplicaSet")

// Hub is the controller.
type Hub struct {
	placements  *placement.Hub
	rollouts    *rollout.Store
	withdrawals *withdrawal.Store
	deleter     *issuer.Deleter
	client      workclient.Interface
	clusters    clusterclient.Interface
	metadata    metadata.Interface
	queue       server.Queue
	pace        func() time.Duration

	setInformer, workInformer cache.SharedIndexInformer
	sets                      *store.Cache[*workv1alpha1.ManifestWorkReplicaSet]
	works                     *store.Cache[*workv1.ManifestWork]

	// contents maps a revision of a template or a work to its objects.
	contents *lru.Cache
	// awaiting has the keys of the sets that wait for a successor.
	awaiting sync.Map
}

// labelOf marks a set's works, and names them. A namespace has no dot, so no two sets share it.
func labelOf(set metav1.Object) string { return set.GetNamespace() + "." + set.GetName() }

// New prepares the controller. The informers that it is given are the caller's to run.
func New(process *server.Runtime, placements *placement.Hub, rollouts *rollout.Store, withdrawals *withdrawal.Store,
	client workclient.Interface, works cache.SharedIndexInformer,
) (*Hub, error) {
	h := &Hub{
		placements: placements, rollouts: rollouts, withdrawals: withdrawals, deleter: issuer.New(process, client),
		client: client, workInformer: works, queue: process.NewQueue(kind.Kind), contents: lru.New(cachedContents),
	}
	h.setInformer = workv1alpha1informers.NewManifestWorkReplicaSetInformer(client, "", 0, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc})
	caches.DropManagedFields(h.setInformer)
	var errs [6]error
	errs[0] = h.watch()
	errs[1] = works.AddIndexers(cache.Indexers{bySet: func(work any) ([]string, error) {
		if label := work.(metav1.Object).GetLabels()[setLabel]; label != "" {
			return []string{label}, nil
		}
		return nil, nil
	}})
	rollouts.Watch(kind.Kind, h.rolloutChanged)
	withdrawals.Watch(kind.Kind, func(news withdrawal.News) { h.queue.AddAfter(news.Namespace+"/"+news.Name, gather) })
	h.sets = store.NewCache[*workv1alpha1.ManifestWorkReplicaSet](h.setInformer, "", h.queue.Add)
	h.works = store.NewOverlay(works, func(work *workv1.ManifestWork) { h.workChanged(work, nil) })
	h.metadata, errs[5] = metadata.NewForConfig(process.Config)
	h.clusters, errs[2] = clusterclient.NewForConfig(process.Config)
	return h, errors.Join(errs[:]...)
}

// Run returns when the context has ended.
func (h *Hub) Run(ctx context.Context) {
	p := h.placements
	others := []cache.SharedIndexInformer{h.workInformer, h.rollouts.Informer, h.withdrawals.Informer, p.Placements, p.Decisions, p.Clusters, p.Sets, p.Bindings}
	if server.StartInformers(ctx, []cache.SharedIndexInformer{h.setInformer}, others...) {
		h.queue.Run(ctx, workers, h.sync)
	}
}
