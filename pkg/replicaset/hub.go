// Package replicaset rolls each ManifestWorkReplicaSet's template out to its Placements' clusters.
package replicaset

import (
	"context"
	"errors"
	"maps"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1alpha1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1alpha1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/notify"
	"github.com/wheelwright-fleet/wheelwright/pkg/placement"
	"github.com/wheelwright-fleet/wheelwright/pkg/registration/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/revision"
	"github.com/wheelwright-fleet/wheelwright/pkg/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/server"
)

const (
	workers, writesAtOnce = 8, 16
	// gather lets a burst of works' changes make one pass.
	gather   = 200 * time.Millisecond
	bySet    = "replicaSet"
	setLabel = workv1alpha1.ManifestWorkReplicaSetControllerNameLabelKey
)

var kind = schema.GroupVersion(workv1alpha1.GroupVersion).WithKind("ManifestWorkReplicaSet")

// Hub is the controller.
type Hub struct {
	placements *placement.Hub
	rollouts   *rollout.Store
	client     workclient.Interface
	clusters   clusterclient.Interface
	metadata   metadata.Interface
	queue      server.Queue

	setInformer, workInformer cache.SharedIndexInformer
	sets                      *revision.Cache[*workv1alpha1.ManifestWorkReplicaSet]
	works                     *revision.Cache[*workv1.ManifestWork]
}

// labelOf marks a set's works, and names them. A namespace has no dot, so no two sets share it.
func labelOf(set metav1.Object) string { return set.GetNamespace() + "." + set.GetName() }

// New prepares the controller. The informers that it is given are the caller's to run.
func New(process *server.Runtime, placements *placement.Hub, rollouts *rollout.Store, client workclient.Interface, works cache.SharedIndexInformer) (*Hub, error) {
	h := &Hub{placements: placements, rollouts: rollouts, client: client, workInformer: works, queue: process.NewQueue(kind.Kind)}
	h.setInformer = workv1alpha1informers.NewManifestWorkReplicaSetInformer(client, "", 0, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc})
	notify.DropManagedFields(h.setInformer)
	notify.OnChange(works, func(work metav1.Object) {
		if label := work.GetLabels()[setLabel]; label != "" {
			h.queue.AddAfter(strings.Replace(label, ".", "/", 1), gather)
		}
	})
	for _, informer := range []cache.SharedIndexInformer{placements.Placements, placements.Decisions, placements.Bindings} {
		notify.OnChange(informer, func(object metav1.Object) {
			for _, set := range notify.Indexed[metav1.Object](h.setInformer, cache.NamespaceIndex, object.GetNamespace()) {
				h.queue.AddAfter(cache.MetaObjectToName(set).String(), gather)
			}
		})
	}
	wakeAll := func() {
		for _, key := range h.setInformer.GetStore().ListKeys() {
			h.queue.AddAfter(key, gather)
		}
	}
	notify.OnChange(placements.Sets, func(metav1.Object) { wakeAll() })
	var errs [7]error
	_, errs[0] = placements.Clusters.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(any) { wakeAll() }, UpdateFunc: func(old, item any) {
		if was, is := old.(*clusterv1.ManagedCluster), item.(*clusterv1.ManagedCluster); membership.Of(was) != membership.Of(is) || !maps.Equal(was.Labels, is.Labels) {
			wakeAll()
		}
	}})
	errs[1] = works.AddIndexers(cache.Indexers{bySet: func(work any) ([]string, error) {
		if label := work.(metav1.Object).GetLabels()[setLabel]; label != "" {
			return []string{label}, nil
		}
		return nil, nil
	}})
	errs[2] = rollouts.Watch(kind.Kind, func(news rollout.News) { h.queue.AddAfter(news.Namespace+"/"+news.Name, gather) })
	h.sets, errs[3] = revision.NewCache[*workv1alpha1.ManifestWorkReplicaSet](h.setInformer, "", h.queue.Add)
	h.works, errs[4] = revision.NewCache[*workv1.ManifestWork](works, "", func(string) {})
	h.metadata, errs[5] = metadata.NewForConfig(process.Config)
	h.clusters, errs[6] = clusterclient.NewForConfig(process.Config)
	return h, errors.Join(errs[:]...)
}

// Run returns when the context has ended.
func (h *Hub) Run(ctx context.Context) {
	p := h.placements
	if server.StartInformers(ctx, []cache.SharedIndexInformer{h.setInformer}, h.workInformer, h.rollouts.Informer, p.Placements, p.Decisions, p.Clusters, p.Sets, p.Bindings) {
		h.queue.Run(ctx, workers, h.sync)
	}
}
