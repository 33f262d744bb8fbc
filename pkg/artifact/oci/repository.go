// Package oci is the one way to reach a registry: addresses, credentials, and streaming copies by digest.
// It must not know what a blob holds, and talks to no cluster.
package oci

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// MaxManifestSize is what the OCI distribution specification asks registries to take.
const MaxManifestSize = 4 << 20

var (
	// ErrNotFound means that a repository lacks a tag, manifest or blob.
	ErrNotFound = errors.New("not found")
	// ErrDenied means that a registry refuses the credentials, or their absence.
	ErrDenied = errors.New("access denied")
	// ErrNoRepository means that a push needs a repository that somebody has created, as on ECR.
	ErrNoRepository = errors.New("the registry creates no repository on a push")
	// ErrCorrupt means that content differs from its digest or size.
	ErrCorrupt = errors.New("the content does not match its digest")
)

// Source holds manifests and blobs. A reference is a tag or a digest; what is fetched by digest is checked against it.
type Source interface {
	Manifest(ctx context.Context, reference string) (Manifest, error)
	Blob(descriptor v1.Descriptor) Blob
}

// Repository is one repository of a registry or an archive.
type Repository interface {
	Source
	Tags(ctx context.Context) ([]string, error)
	// Digest returns the zero hash if there is no such manifest.
	Digest(ctx context.Context, reference string) (v1.Hash, error)
	// Referrers lists the manifests that name another as their subject. It returns errors.ErrUnsupported where only a tag does that.
	Referrers(ctx context.Context, subject v1.Hash) ([]v1.Descriptor, error)
	// PutBlob opens the blob only if the repository cannot have it otherwise.
	PutBlob(ctx context.Context, blob Blob) error
	// PutManifest stores a manifest under a tag, or with an empty tag under its digest alone.
	PutManifest(ctx context.Context, manifest Manifest, tag string) error
}

// Manifest is an image manifest or an index, in the bytes that give its digest.
type Manifest struct {
	v1.Descriptor
	Raw []byte
}

// NewManifest describes a manifest's bytes.
func NewManifest(mediaType types.MediaType, raw []byte) Manifest {
	return Manifest{Descriptor: BlobOf(mediaType, raw).Descriptor, Raw: raw}
}

// Blob is content that can be read any number of times. Its reader fails rather than end on wrong content.
type Blob struct {
	v1.Descriptor
	Open func(context.Context) (io.ReadCloser, error)
	// origin is set for a blob in a registry, which can mount it elsewhere.
	origin name.Repository
}

// BlobOf returns a blob in memory.
func BlobOf(mediaType types.MediaType, content []byte) Blob {
	sum := sha256.Sum256(content)
	digest := v1.Hash{Algorithm: "sha256", Hex: hex.EncodeToString(sum[:])}
	return Blob{
		Descriptor: v1.Descriptor{MediaType: mediaType, Size: int64(len(content)), Digest: digest},
		Open:       func(context.Context) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil },
	}
}

// CopyTo streams the blob.
func (b Blob) CopyTo(ctx context.Context, out io.Writer) error {
	content, err := b.Open(ctx)
	if err != nil {
		return err
	}
	defer content.Close()
	_, err = io.Copy(out, content)
	return err
}

// Bytes reads a blob whose size the caller has checked against its limit.
func (b Blob) Bytes(ctx context.Context) ([]byte, error) {
	// A manifest can claim UnknownSize, which is below every limit and would be read without end.
	if b.Size < 0 {
		return nil, fmt.Errorf("blob %s: %w: its size is given as %d", b.Digest, ErrCorrupt, b.Size)
	}
	var content bytes.Buffer
	if err := b.CopyTo(ctx, &content); err != nil {
		return nil, fmt.Errorf("blob %s: %w", b.Digest, err)
	}
	return content.Bytes(), nil
}
