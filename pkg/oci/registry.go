package oci

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/partial"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

const maxTags = 100_000

type registryRepository struct {
	client *Client
	name   name.Repository
	puller *remote.Puller
	pusher *remote.Pusher
}

func (r *registryRepository) reference(reference string) name.Reference {
	if strings.Contains(reference, ":") {
		return r.name.Digest(reference)
	}
	return r.name.Tag(reference)
}

func (r *registryRepository) Tags(ctx context.Context) (tags []string, err error) {
	pages, err := r.puller.Lister(ctx, r.name)
	if err != nil {
		return nil, r.explain(err)
	}
	// An empty page counts too, or a registry could send them for ever.
	for count := 0; pages.HasNext(); {
		page, err := pages.Next(ctx)
		if err != nil {
			return nil, r.explain(err)
		}
		if count += max(len(page.Tags), 1); count > maxTags {
			return nil, fmt.Errorf("%s lists more than %d tags, which is the limit: delete old ones", r.name, maxTags)
		}
		// Only a real tag has a bounded length.
		tags = append(tags, slices.DeleteFunc(page.Tags, func(tag string) bool { return !IsTag(tag) })...)
	}
	return tags, nil
}

func (r *registryRepository) Manifest(ctx context.Context, reference string) (Manifest, error) {
	found, err := r.puller.Get(ctx, r.reference(reference))
	if err != nil {
		return Manifest{}, r.explain(err)
	}
	return Manifest{Descriptor: v1.Descriptor{MediaType: found.MediaType, Size: found.Size, Digest: found.Digest}, Raw: found.Manifest}, nil
}

func (r *registryRepository) Digest(ctx context.Context, reference string) (v1.Hash, error) {
	found, err := r.puller.Head(ctx, r.reference(reference))
	if err = r.explain(err); errors.Is(err, ErrNotFound) {
		return v1.Hash{}, nil
	} else if err != nil {
		return v1.Hash{}, err
	}
	return found.Digest, nil
}

func (r *registryRepository) Blob(descriptor v1.Descriptor) Blob {
	blob := CheckedBlob(descriptor, func(ctx context.Context) (io.ReadCloser, error) {
		layer, err := r.puller.Layer(context.WithValue(ctx, readsBlob{}, true), r.name.Digest(descriptor.Digest.String()))
		if err != nil {
			return nil, r.explain(err)
		}
		content, err := layer.Compressed()
		return content, r.explain(err)
	})
	blob.origin = r.name
	return blob
}

func (r *registryRepository) PutBlob(ctx context.Context, blob Blob) error {
	source := &upload{ctx: ctx, blob: blob}
	layer, err := partial.CompressedToLayer(source)
	if err != nil {
		return err
	}
	key, origin := r.name.RegistryStr()+"@"+blob.Digest.String(), blob.origin
	if earlier, ok := r.client.uploaded.Load(key); ok {
		origin = earlier.(name.Repository)
	}
	if origin.RepositoryStr() != "" && origin.RegistryStr() == r.name.RegistryStr() {
		layer = &remote.MountableLayer{Layer: layer, Reference: origin.Digest(blob.Digest.String())}
	}
	if err := r.pusher.Upload(ctx, r.name, layer); err != nil {
		if fault := source.fault.Load(); fault != nil {
			return *fault
		}
		return r.explain(err)
	}
	r.client.uploaded.Store(key, r.name)
	return nil
}

func (r *registryRepository) PutManifest(ctx context.Context, manifest Manifest, tag string) error {
	if tag == "" {
		tag = manifest.Digest.String()
	}
	return r.explain(r.pusher.Put(ctx, r.reference(tag), rawManifest{manifest}))
}

// explain names the cause and the next step. It leaves out a reply that is not a registry's, which could be any server's page.
func (r *registryRepository) explain(err error) error {
	var reply *transport.Error
	switch {
	case err == nil:
		return nil
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return fmt.Errorf("%s has a certificate that is not trusted; give its CA: %w", r.name.Registry, err)
	case errors.As(err, new(*http.MaxBytesError)):
		return fmt.Errorf("%s sends a manifest or a list of more than %d MiB, which is the limit", r.name, MaxManifestSize>>20)
	case strings.Contains(err.Error(), "does not match requested digest"):
		// The library's error for a manifest has no type.
		return fmt.Errorf("%w in %s", ErrCorrupt, r.name)
	case !errors.As(err, &reply):
		return fmt.Errorf("%s: %w", r.name, err)
	case reply.StatusCode == http.StatusNotFound:
		return fmt.Errorf("%w in %s", ErrNotFound, r.name)
	case reply.StatusCode == http.StatusUnauthorized, reply.StatusCode == http.StatusForbidden:
		return fmt.Errorf("%w to %s: check the credentials, and that the repository exists", ErrDenied, r.name)
	}
	message := fmt.Sprintf("%s answers %d %s", r.name, reply.StatusCode, http.StatusText(reply.StatusCode))
	for _, diagnostic := range reply.Errors {
		message += fmt.Sprintf("; %s: %s", diagnostic.Code, diagnostic.Message)
	}
	return errors.New(message)
}

type rawManifest struct{ manifest Manifest }

func (m rawManifest) RawManifest() ([]byte, error)        { return m.manifest.Raw, nil }
func (m rawManifest) MediaType() (types.MediaType, error) { return m.manifest.MediaType, nil }

// upload is a blob as the library takes one. It keeps a fault of the source apart from those of the target.
type upload struct {
	ctx   context.Context
	blob  Blob
	fault atomic.Pointer[error]
}

func (u *upload) Digest() (v1.Hash, error)            { return u.blob.Digest, nil }
func (u *upload) Size() (int64, error)                { return u.blob.Size, nil }
func (u *upload) MediaType() (types.MediaType, error) { return types.OCILayer, nil }

func (u *upload) Compressed() (io.ReadCloser, error) {
	u.fault.Store(nil)
	content, err := u.blob.Open(u.ctx)
	if err != nil {
		u.fault.Store(&err)
		return nil, err
	}
	return observedReader{content, func(_ int, err error) {
		if errors.Is(err, ErrCorrupt) || errors.Is(err, io.ErrUnexpectedEOF) {
			u.fault.Store(new(fmt.Errorf("reading the source: %w", err)))
		}
	}}, nil
}
