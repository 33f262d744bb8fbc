package spoke

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

// pieceTimeout lets the largest piece of content pass a link of 64 kbit/s.
const pieceTimeout = 3 * time.Minute

// Hub reads Installations' files and settings from whichever hub the work agent has. It keeps the files on disk, so that
// a change of values does not fetch a chart again. The zero value has no hub yet.
type Hub struct {
	store atomic.Pointer[content.Store]
	// unfinished maps the digest of a blob that holds secrets to the *memoryShelf of its download.
	unfinished sync.Map
}

// Connect takes the work agent's connection, in place of any earlier one.
func (h *Hub) Connect(config *rest.Config) error {
	// JSON would carry each piece in base64.
	config = server.Protobuf(config)
	config.Timeout = pieceTimeout
	client, err := corev1client.NewForConfig(config)
	if err != nil {
		return err
	}
	h.store.Store(&content.Store{Secrets: client.Secrets(protocol.ContentNamespace)})
	return nil
}

func (h *Hub) download(ctx context.Context, digest string, shelf content.Shelf) ([]byte, error) {
	store := h.store.Load()
	if store == nil {
		return nil, errors.New("the agent has no credential for the hub yet")
	}
	blob, err := store.Download(ctx, digest, shelf)
	return blob.Data, err
}

// downloadSecret keeps the blob off the disk, and in memory only until it is whole.
func (h *Hub) downloadSecret(ctx context.Context, digest string) ([]byte, error) {
	shelf, _ := h.unfinished.LoadOrStore(digest, &memoryShelf{})
	data, err := h.download(ctx, digest, shelf.(*memoryShelf))
	if err == nil {
		h.unfinished.Delete(digest)
	}
	return data, err
}

// fetch returns the archive of the spec's files, and its settings as JSON.
func (h *Hub) fetch(ctx context.Context, spec *wheelwright.InstallationSpec) (archive, settings []byte, err error) {
	if spec.StoredSettings == "" {
		archive, err = h.download(ctx, spec.Content, &diskShelf{folder: folderOf(spec.Content)})
		return archive, []byte(cmp.Or(spec.Settings, "{}")), err
	}
	// The settings come first, so that their failure does not cost a long download.
	settings, err = h.downloadSecret(ctx, spec.StoredSettings)
	if err != nil {
		return nil, nil, err
	}
	// Decrypted files come with stored settings, and are as secret as those.
	archive, err = h.downloadSecret(ctx, spec.Content)
	return archive, settings, err
}

// sweep deletes the pieces that no Installation names. One that stays is only a waste of room.
func (h *Hub) sweep(installations []*wheelwright.Installation) {
	folders, _ := filepath.Glob(filepath.Join(cacheFolder(), "sha256*"))
	for _, folder := range folders {
		if !slices.ContainsFunc(installations, func(each *wheelwright.Installation) bool { return folderOf(each.Spec.Content) == folder }) {
			_ = os.RemoveAll(folder)
		}
	}
	for digest := range h.unfinished.Range {
		namesIt := func(each *wheelwright.Installation) bool {
			return each.Spec.Content == digest || each.Spec.StoredSettings == digest
		}
		if !slices.ContainsFunc(installations, namesIt) {
			h.unfinished.Delete(digest)
		}
	}
}
