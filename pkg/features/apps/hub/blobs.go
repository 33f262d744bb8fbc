package hub

import (
	"cmp"
	"context"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// The annotations of stored pieces.
const (
	// applicationAnnotation has the key of the Application whose blob it is. No two Applications share a blob.
	applicationAnnotation = wheelwright.GroupName + "/application"
	// These three are on a revision's blob. Of several blobs for one revision, that with the highest sequence counts.
	revisionAnnotation = wheelwright.GroupName + "/revision"
	sequenceAnnotation = wheelwright.GroupName + "/sequence"
	sourceAnnotation   = wheelwright.GroupName + "/source"
)

// echoTimeout is how long a blob that has been written counts as stored before the informer shows it.
const echoTimeout = time.Minute

// blobStore keeps all Applications' blobs in protocol.ContentNamespace, and caches their metadata.
type blobStore struct {
	store    content.Store
	informer caches.Informer[*metav1.PartialObjectMetadata]
	// written maps a digest to the time of its write, until the informer shows it.
	written sync.Map
	writes  singleflight.Group
}

func newBlobStore(kube kubernetes.Interface, client metadata.Interface, wake func(application string)) *blobStore {
	byOwner := cache.Indexers{byApplication: func(piece any) ([]string, error) { return []string{ownerOf(piece.(metav1.Object))}, nil }}
	secrets := corev1.SchemeGroupVersion.WithResource(secretsResource)
	onlyContent := func(options *metav1.ListOptions) { options.FieldSelector = "type=" + string(content.SecretType) }
	informer := metadatainformer.NewFilteredMetadataInformer(client, secrets, protocol.ContentNamespace, 0, byOwner, onlyContent).Informer()
	caches.DropManagedFields(informer)
	b := &blobStore{
		store:    content.Store{Secrets: kube.CoreV1().Secrets(protocol.ContentNamespace), IsForDownloads: true},
		informer: caches.Of[*metav1.PartialObjectMetadata](informer),
	}
	caches.OnTransition(informer, func(was, is *metav1.PartialObjectMetadata) {
		piece := cmp.Or(is, was)
		if digest := content.DigestOf(piece.Name); is == nil || b.isCached(digest) {
			b.written.Delete(digest)
		}
		if owner := ownerOf(piece); owner != "" {
			wake(owner)
		}
	})
	return b
}

func ownerOf(piece metav1.Object) string { return piece.GetAnnotations()[applicationAnnotation] }

func (b *blobStore) piecesOf(application string) []*metav1.PartialObjectMetadata {
	return b.informer.ByIndex(byApplication, application)
}

func (b *blobStore) isCached(digest string) bool {
	for index, count := 0, 1; index < count; index++ {
		piece := b.informer.Get(protocol.ContentNamespace + "/" + content.PieceName(digest, index))
		if piece == nil {
			return false
		}
		count = content.CountPieces(piece)
	}
	return true
}

// ensure stores a blob unless it is there, and so also repairs one that somebody has deleted. The annotations can be nil.
func (b *blobStore) ensure(ctx context.Context, application string, blob content.Blob, annotations map[string]string) error {
	return b.ensureLazily(ctx, application, blob.Digest, annotations, func() (content.Blob, error) { return blob, nil })
}

// ensureLazily makes the blob only if it has to be written.
func (b *blobStore) ensureLazily(
	ctx context.Context, application, digest string, annotations map[string]string, makeBlob func() (content.Blob, error),
) error {
	if b.isCached(digest) {
		b.written.Delete(digest)
		return nil
	}
	// Many clusters can be sent the same files at once.
	_, err, _ := b.writes.Do(digest, func() (any, error) {
		if when, isWritten := b.written.Load(digest); isWritten && time.Since(when.(time.Time)) < echoTimeout {
			return nil, nil
		}
		blob, err := makeBlob()
		if err != nil {
			return nil, err
		}
		like := metav1.ObjectMeta{Annotations: labels.Merge(annotations, labels.Set{applicationAnnotation: application})}
		if err := b.store.Put(ctx, blob, like); err != nil {
			return nil, err
		}
		b.written.Store(digest, time.Now())
		return nil, nil
	})
	return err
}

// storedRevision is what the metadata says of a revision's blob.
type storedRevision struct {
	digest, source string
	sequence       int
}

// revisionsOf returns an Application's stored revisions by name.
func (b *blobStore) revisionsOf(application string) map[string]storedRevision {
	revisions := map[string]storedRevision{}
	for _, piece := range b.piecesOf(application) {
		name := piece.Annotations[revisionAnnotation]
		// A piece without a sequence is no revision's.
		sequence, _ := strconv.Atoi(piece.Annotations[sequenceAnnotation])
		if sequence > revisions[name].sequence {
			revisions[name] = storedRevision{digest: content.DigestOf(piece.Name), source: piece.Annotations[sourceAnnotation], sequence: sequence}
		}
	}
	return revisions
}

// collect deletes an Application's blobs, other than the needed ones.
func (b *blobStore) collect(ctx context.Context, application string, needed sets.Set[string]) error {
	collected := sets.New[string]()
	for _, piece := range b.piecesOf(application) {
		digest := content.DigestOf(piece.Name)
		if needed.Has(digest) {
			continue
		}
		if err := b.store.Delete(ctx, piece); err != nil {
			return err
		}
		collected.Insert(digest)
	}
	if len(collected) > 0 {
		klog.V(1).InfoS("Collected content that no revision needs", "application", application, "blobs", len(collected))
	}
	return nil
}
