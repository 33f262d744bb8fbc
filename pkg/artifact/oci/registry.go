package oci

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

const maxTags = 100_000

// registryRepository is the Repository of a registry.
type registryRepository struct {
	client   *Client
	name     name.Repository
	guard    *guard
	keychain authn.Keychain
	pusher   *remote.Pusher
	// isTarget is set once Client.Target has returned the repository.
	isTarget atomic.Bool

	mutex   sync.Mutex
	session *session
	// readable is set once a denial has called for a look at the repository.
	readable atomic.Pointer[readability]
}

func (r *registryRepository) reference(reference string) name.Reference {
	if strings.Contains(reference, ":") {
		return r.name.Digest(reference)
	}
	return r.name.Tag(reference)
}

func (r *registryRepository) Tags(ctx context.Context) (tags []string, _ error) {
	type tagList struct {
		Tags []string `json:"tags"`
	}
	err := r.read(ctx, func(s *session) error {
		tags = nil
		count := 0
		first := s.url("tags/list")
		// ECR refuses a larger page.
		first.RawQuery = "n=1000"
		return eachPage(ctx, s, first, func(page tagList) error {
			// An empty page counts too, or a registry could send them for ever.
			count += max(len(page.Tags), 1)
			if count > maxTags {
				return fmt.Errorf("the repository lists more than %d tags, which is the limit: delete old ones", maxTags)
			}
			// Only a real tag has a bounded length.
			tags = append(tags, slices.DeleteFunc(page.Tags, func(tag string) bool { return !IsTag(tag) })...)
			return nil
		})
	})
	if err != nil {
		return nil, r.explain(err)
	}
	return tags, nil
}

// withoutReferrers are the ways in which registries answer a request that they do not know. The guard turns more into 404.
var withoutReferrers = []int{http.StatusBadRequest, http.StatusUnauthorized, http.StatusNotFound}

func (r *registryRepository) Referrers(ctx context.Context, subject v1.Hash) (referrers []v1.Descriptor, _ error) {
	s, err := r.currentSession(ctx)
	if err != nil {
		return nil, r.explain(err)
	}
	count := 0
	err = eachPage(ctx, s, s.url("referrers/"+subject.String()), func(page v1.IndexManifest) error {
		count += max(len(page.Manifests), 1)
		if count > maxAttachments {
			return errTooManyAttachments
		}
		referrers = append(referrers, page.Manifests...)
		return nil
	})
	if count == 0 && slices.Contains(withoutReferrers, statusOf(err)) {
		return nil, errors.ErrUnsupported
	}
	return referrers, r.explain(err)
}

// Manifest pulls only what the cache lacks. The registry is asked even so, since it may have lost the manifest, or deny it.
func (r *registryRepository) Manifest(ctx context.Context, reference string) (Manifest, error) {
	cache := r.client.access.Manifests
	if cache != nil && (IsTag(reference) || cache.has(r.name, reference)) {
		digest, err := r.head(ctx, reference)
		if errors.Is(err, ErrNotFound) || errors.As(err, new(*RateLimitError)) {
			return Manifest{}, err
		}
		// After any other failure the pull decides, as some registries answer nothing but a pull.
		if manifest, found := cache.get(r.name, digest.String()); found {
			return manifest, nil
		}
	}
	var found *remote.Descriptor
	err := r.read(ctx, func(s *session) (err error) {
		found, err = s.puller.Get(ctx, r.reference(reference))
		return err
	})
	if err != nil {
		return Manifest{}, r.explainLookUp(ctx, reference, err)
	}
	manifest := Manifest{Descriptor: v1.Descriptor{MediaType: found.MediaType, Size: found.Size, Digest: found.Digest}, Raw: found.Manifest}
	cache.add(r.name, manifest)
	return manifest, nil
}

func (r *registryRepository) Digest(ctx context.Context, reference string) (v1.Hash, error) {
	digest, err := r.head(ctx, reference)
	if errors.Is(err, ErrNotFound) {
		return v1.Hash{}, nil
	}
	return digest, err
}

func (r *registryRepository) head(ctx context.Context, reference string) (v1.Hash, error) {
	var found *v1.Descriptor
	err := r.read(ctx, func(s *session) (err error) {
		found, err = s.puller.Head(ctx, r.reference(reference))
		return err
	})
	if err != nil {
		return v1.Hash{}, r.explainLookUp(ctx, reference, err)
	}
	return found.Digest, nil
}

func (r *registryRepository) Blob(descriptor v1.Descriptor) Blob {
	blob := CheckedBlob(descriptor, func(ctx context.Context) (io.ReadCloser, error) {
		s, err := r.currentSession(ctx)
		if err != nil {
			return nil, r.explain(err)
		}
		layer, err := s.puller.Layer(context.WithValue(ctx, readsBlob{}, true), r.name.Digest(descriptor.Digest.String()))
		if err != nil {
			return nil, r.explain(err)
		}
		content, err := layer.Compressed()
		return content, r.explain(err)
	})
	blob.origin = r.name
	return blob
}
