// Package issuer writes and reads the ManifestWorks that the hub's own controllers issue.
package issuer

import (
	"context"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// Issuer is one feature's view of its works. It sees its own writes at once.
type Issuer struct {
	name     string
	client   workclient.Interface
	deleter  *Deleter
	informer cache.SharedIndexInformer
	cache    *store.Cache[*workv1.ManifestWork]
}

// NewIssuer calls changed with each work that changes, whoever made it.
func NewIssuer(process *server.Runtime, name string, client workclient.Interface, informer cache.SharedIndexInformer,
	changed func(work metav1.Object),
) (*Issuer, error) {
	// Even the echo of a write counts, since All shows a new work only then.
	caches.OnChange(informer, changed)
	overlay := store.NewOverlay(informer, func(work *workv1.ManifestWork) { changed(work) })
	return &Issuer{name: name, client: client, deleter: New(process, client), informer: informer, cache: overlay}, nil
}

// Owns reports whether the feature issued the work.
func (i *Issuer) Owns(work metav1.Object) bool {
	return work.GetLabels()[protocol.IssuerLabel] == i.name
}

// Get returns a work, whoever made it, or nil.
func (i *Issuer) Get(cluster, name string) *workv1.ManifestWork {
	return i.cache.Get(cache.NewObjectName(cluster, name).String())
}

// All returns the feature's works for a cluster.
func (i *Issuer) All(cluster string) (works []*workv1.ManifestWork) {
	// The informer has this index, so this cannot fail.
	items, _ := i.informer.GetIndexer().ByIndex(cache.NamespaceIndex, cluster)
	for _, item := range items {
		if work := i.Get(cluster, item.(metav1.Object).GetName()); work != nil && i.Owns(work) {
			works = append(works, work)
		}
	}
	return works
}

// AnyLive asks the API server whether the feature has a work with these labels, for a cluster or with none named for any.
func (i *Issuer) AnyLive(ctx context.Context, cluster string, with labels.Set) (bool, error) {
	list, err := i.client.WorkV1().ManifestWorks(cluster).List(ctx, metav1.ListOptions{LabelSelector: i.labels(with).String()})
	return err == nil && len(list.Items) > 0, err
}

func (i *Issuer) labels(more labels.Set) labels.Set {
	return labels.Merge(more, labels.Set{protocol.IssuerLabel: i.name})
}

// Apply writes a work by server-side apply. With the UID of the work that it changes, it never makes one anew.
func (i *Issuer) Apply(ctx context.Context, cluster, name string, uid types.UID, with labels.Set, spec workv1.ManifestWorkSpec) (*workv1.ManifestWork, error) {
	body, err := json.Marshal(struct {
		metav1.TypeMeta
		Metadata metav1.ObjectMeta       `json:"metadata"`
		Spec     workv1.ManifestWorkSpec `json:"spec"`
	}{
		metav1.TypeMeta{APIVersion: workv1.GroupName + "/v1", Kind: "ManifestWork"},
		metav1.ObjectMeta{Name: name, UID: uid, Labels: i.labels(with)}, spec,
	})
	if err != nil {
		return nil, err
	}
	work, err := i.client.WorkV1().ManifestWorks(cluster).Patch(ctx, name, types.ApplyPatchType, body, metav1.PatchOptions{FieldManager: "wheelwright-" + i.name, Force: new(true)})
	if err != nil {
		return nil, fmt.Errorf("cannot write ManifestWork %s/%s: %w", cluster, name, err)
	}
	Trim(work)
	i.cache.Record(work)
	return work, nil
}

// Disown takes a work out of the garbage collector's reach.
func (i *Issuer) Disown(ctx context.Context, work *workv1.ManifestWork) error {
	patch := fmt.Appendf(nil, `{"metadata": {"uid": %q, "ownerReferences": null}}`, work.UID)
	_, err := i.client.WorkV1().ManifestWorks(work.Namespace).Patch(ctx, work.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}

// Delete deletes a work unless it has changed since it was read. The cause is a whole sentence.
func (i *Issuer) Delete(ctx context.Context, work *workv1.ManifestWork, cause string) error {
	return i.deleter.DeleteUnchanged(ctx, work, cause)
}

// IsSweptAway reports whether a namespace, if one is named, or one of the CRDs is being deleted. That deletes all of their
// objects, and one such command must not take from the whole fleet what those delivered.
func IsSweptAway(ctx context.Context, client metadata.Interface, namespace string, crds ...string) (bool, error) {
	holders := map[string]schema.GroupVersionResource{}
	if namespace != "" {
		holders[namespace] = corev1.SchemeGroupVersion.WithResource("namespaces")
	}
	for _, crd := range crds {
		holders[crd] = apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions")
	}
	for name, resource := range holders {
		live, err := client.Resource(resource).Get(ctx, name, metav1.GetOptions{})
		if err != nil || live.DeletionTimestamp != nil {
			return err == nil, err
		}
	}
	return false, nil
}
