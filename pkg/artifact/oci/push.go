package oci

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/partial"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

func (r *registryRepository) PutBlob(ctx context.Context, blob Blob) error {
	source := &upload{ctx: ctx, blob: blob}
	layer, err := partial.CompressedToLayer(source)
	if err != nil {
		return err
	}
	if origin, canMount := r.mountSource(blob); canMount {
		layer = &remote.MountableLayer{Layer: layer, Reference: origin.Digest(blob.Digest.String())}
	}
	if err := r.pusher.Upload(ctx, r.name, layer); err != nil {
		if readErr := source.readErr.Load(); readErr != nil {
			return *readErr
		}
		return r.explainWrite(err)
	}
	r.client.uploaded.Store(r.uploadKey(blob), r.name)
	return nil
}

// mountSource finds a repository of the same registry that has a blob: one that the client has put it into, or the blob's origin.
func (r *registryRepository) mountSource(blob Blob) (_ name.Repository, found bool) {
	if earlier, ok := r.client.uploaded.Load(r.uploadKey(blob)); ok {
		return earlier.(name.Repository), true
	}
	return blob.origin, blob.origin.RepositoryStr() != "" && blob.origin.RegistryStr() == r.name.RegistryStr()
}

func (r *registryRepository) uploadKey(blob Blob) string {
	return r.name.RegistryStr() + "@" + blob.Digest.String()
}

func (r *registryRepository) PutManifest(ctx context.Context, manifest Manifest, tag string) error {
	if tag == "" {
		tag = manifest.Digest.String()
	}
	if err := r.pusher.Put(ctx, r.reference(tag), rawManifest{manifest: manifest}); err != nil {
		return r.explainWrite(err)
	}
	r.client.access.Manifests.add(r.name, manifest)
	return nil
}

// rawManifest is a manifest as the library takes one.
type rawManifest struct{ manifest Manifest }

func (m rawManifest) RawManifest() ([]byte, error)        { return m.manifest.Raw, nil }
func (m rawManifest) MediaType() (types.MediaType, error) { return m.manifest.MediaType, nil }

// upload is a blob as the library takes one. It keeps the source's error, which the library would report as the target's.
type upload struct {
	ctx     context.Context
	blob    Blob
	readErr atomic.Pointer[error]
}

func (u *upload) Digest() (v1.Hash, error)            { return u.blob.Digest, nil }
func (u *upload) Size() (int64, error)                { return u.blob.Size, nil }
func (u *upload) MediaType() (types.MediaType, error) { return types.OCILayer, nil }

func (u *upload) Compressed() (io.ReadCloser, error) {
	u.readErr.Store(nil)
	content, err := u.blob.Open(u.ctx)
	if err != nil {
		u.readErr.Store(&err)
		return nil, err
	}
	return observedReader{ReadCloser: content, observe: func(_ int, err error) {
		if errors.Is(err, ErrCorrupt) || errors.Is(err, io.ErrUnexpectedEOF) {
			u.readErr.Store(new(fmt.Errorf("reading the source: %w", err)))
		}
	}}, nil
}
