// Package issuer is the hub's only way to write or delete a ManifestWork. Each write gets a log line with its cause, and
// each deletion, even one that somebody else makes, an Event too. The package does not know which works ought to exist,
// or what they carry.
package issuer

import (
	"context"
	"fmt"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// Issuer reads and writes the hub's works. A process has one, which sees its own writes at once.
// The works that it returns are trimmed, and must not be modified.
type Issuer struct {
	runtime  *server.Runtime
	client   workclient.Interface
	metadata metadata.Interface
	informer caches.Informer[*workv1.ManifestWork]
	cache    *store.Cache[*workv1.ManifestWork]
	// onExpiry is told of a write that the informer has never reported.
	onExpiry []func(*workv1.ManifestWork)
	// deletions maps a workID to its *deletionRecord until the work is gone.
	deletions sync.Map
}

// Resource is that of ManifestWorks.
var Resource = schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks")

// New takes an informer from NewInformer, which is the caller's to run.
func New(runtime *server.Runtime, informer caches.Informer[*workv1.ManifestWork]) (*Issuer, error) {
	client, err := workclient.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	metadataClient, err := metadata.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	i := &Issuer{runtime: runtime, client: client, metadata: metadataClient, informer: informer}
	i.cache = store.NewOverlay(informer, func(work *workv1.ManifestWork) {
		for _, tell := range i.onExpiry {
			tell(work)
		}
	})
	return i, nil
}

// Watch calls changed with a work before and after each change, whoever has made it, and with nil where the work did not
// exist. The echo of this process's own write counts too, since the indexes show a new work only then.
// Call it before the informer runs.
func (i *Issuer) Watch(changed func(was, is *workv1.ManifestWork)) {
	caches.OnTransition(i.informer, changed)
	i.onExpiry = append(i.onExpiry, func(work *workv1.ManifestWork) { changed(work, nil) })
}

// Get returns a work, whoever has made it, or nil.
func (i *Issuer) Get(cluster, name string) *workv1.ManifestWork {
	return i.cache.Get(cluster + "/" + name)
}

// IsIssuedBy reports whether a feature has issued a work. Features are the values of protocol.IssuerLabel.
func IsIssuedBy(feature string, work metav1.Object) bool {
	return work.GetLabels()[protocol.IssuerLabel] == feature
}

// IssuedBy returns a feature's works for one cluster.
func (i *Issuer) IssuedBy(feature, cluster string) (works []*workv1.ManifestWork) {
	for _, key := range i.informer.KeysByIndex(cache.NamespaceIndex, cluster) {
		if work := i.cache.Get(key); work != nil && IsIssuedBy(feature, work) {
			works = append(works, work)
		}
	}
	return works
}

// GetLive asks the API server for a whole work, with its manifests.
func (i *Issuer) GetLive(ctx context.Context, cluster, name string) (*workv1.ManifestWork, error) {
	return i.client.WorkV1().ManifestWorks(cluster).Get(ctx, name, metav1.GetOptions{})
}

// ListLive asks the API server for the works that have some labels, of one cluster or with none named of all.
func (i *Issuer) ListLive(ctx context.Context, cluster string, with labels.Set) ([]metav1.PartialObjectMetadata, error) {
	list, err := i.metadata.Resource(Resource).Namespace(cluster).List(ctx, metav1.ListOptions{LabelSelector: with.String()})
	if err != nil {
		return nil, fmt.Errorf("cannot list ManifestWorks: %w", err)
	}
	return list.Items, nil
}

// ErrNameTaken is about a work that has the name which a feature needs, and is not that feature's.
func ErrNameTaken(cluster, name string) error {
	return fmt.Errorf("somebody else's ManifestWork has the name %s in the namespace %s: delete or rename it", name, cluster)
}
