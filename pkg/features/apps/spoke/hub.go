package spoke

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// pieceTimeout lets one piece of content pass a link of 10 kB a second.
const pieceTimeout = 2 * time.Minute

// Hub reads Installations' files and settings from whichever hub the work agent has. It keeps the files on disk, so that
// a change of values does not fetch a chart again. The zero value has no hub yet.
type Hub struct {
	store atomic.Pointer[content.Store]
}

// Connect takes the work agent's connection, in place of any earlier one.
func (h *Hub) Connect(config *rest.Config) error {
	config = rest.CopyConfig(config)
	config.Timeout = pieceTimeout
	client, err := corev1client.NewForConfig(config)
	if err != nil {
		return err
	}
	h.store.Store(&content.Store{Secrets: client.Secrets(protocol.ContentNamespace)})
	return nil
}

func (h *Hub) fetch(ctx context.Context, digest string) (content.Blob, error) {
	store := h.store.Load()
	if store == nil {
		return content.Blob{}, errors.New("the agent has no credential for the hub yet")
	}
	return store.Get(ctx, digest)
}

func cacheFolder() string { return filepath.Join(os.TempDir(), "wheelwright-content") }

func cacheFile(digest string) string { return filepath.Join(cacheFolder(), url.PathEscape(digest)) }

// files trusts the disk only by the digest, so a torn or failed write costs no more than another fetch.
func (h *Hub) files(ctx context.Context, spec *wheelwright.InstallationSpec) ([]byte, error) {
	digest := spec.Content
	if spec.StoredSettings != "" {
		// Decrypted files come with stored settings, and stay off the disk as those do.
		blob, err := h.fetch(ctx, digest)
		return blob.Data, err
	}
	if cached, err := os.ReadFile(cacheFile(digest)); err == nil {
		if blob, err := content.Decode(cached, digest); err == nil {
			return blob.Data, nil
		}
	}
	blob, err := h.fetch(ctx, digest)
	if err != nil {
		return nil, err
	}
	if errors.Join(os.MkdirAll(cacheFolder(), 0o700), os.WriteFile(cacheFile(digest), blob.Encode(), 0o600)) != nil {
		// The error would give the digest away.
		klog.InfoS("Cannot cache an Application's files, so they will be fetched again", "folder", cacheFolder())
	}
	return blob.Data, nil
}

// settings returns the spec's as JSON. Stored ones hold secrets, and so stay off the disk.
func (h *Hub) settings(ctx context.Context, spec *wheelwright.InstallationSpec) ([]byte, error) {
	if spec.StoredSettings == "" {
		return []byte(cmp.Or(spec.Settings, "{}")), nil
	}
	blob, err := h.fetch(ctx, spec.StoredSettings)
	return blob.Data, err
}

// sweep deletes the files that no Installation names. One that stays is only a waste of room.
func (h *Hub) sweep(installations []*wheelwright.Installation) {
	files, _ := filepath.Glob(filepath.Join(cacheFolder(), "sha256*"))
	for _, file := range files {
		if !slices.ContainsFunc(installations, func(each *wheelwright.Installation) bool { return cacheFile(each.Spec.Content) == file }) {
			_ = os.Remove(file)
		}
	}
}
