package oci

import (
	"context"
	"fmt"
	"io"
	"sync"
	"sync/atomic"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

// Parallelism is how many blobs one operation streams at once.
const Parallelism = 8

// Progress counts an operation's bytes. Total grows as images are opened.
type Progress struct {
	Total, Done atomic.Int64
	// Moved is the part of Done that was read, as opposed to skipped or mounted.
	Moved atomic.Int64
}

// Copier streams blobs for one operation, a few at a time.
type Copier struct {
	progress *Progress
	slots    *semaphore.Weighted
	// locks has a *sync.Mutex for each blob's digest, and for each tag of referrers.
	locks sync.Map
}

// NewCopier returns a Copier that counts its bytes in progress.
func NewCopier(progress *Progress) *Copier {
	return &Copier{progress: progress, slots: semaphore.NewWeighted(Parallelism)}
}

// lock keeps other goroutines from working on the same key.
func (c *Copier) lock(key any) (unlock func()) {
	stored, _ := c.locks.LoadOrStore(key, new(sync.Mutex))
	mutex := stored.(*sync.Mutex)
	mutex.Lock()
	return mutex.Unlock
}

// Expect adds blobs to the progress's total. The caller then sends each through Stream, Put or Check.
func (c *Copier) Expect(blobs ...Blob) {
	for _, blob := range blobs {
		c.progress.Total.Add(blob.Size)
	}
}

// Stream waits for a slot, and calls use with a blob whose reading is counted. What use does not read counts as done too.
func (c *Copier) Stream(ctx context.Context, blob Blob, use func(Blob) error) error {
	var done atomic.Int64
	defer func() { c.progress.Done.Add(blob.Size - done.Load()) }()
	// This way a layer that images share is uploaded once, and then found or mounted.
	unlock := c.lock(blob.Digest)
	defer unlock()
	if err := c.slots.Acquire(ctx, 1); err != nil {
		return context.Cause(ctx)
	}
	defer c.slots.Release(1)

	counted := blob
	counted.Open = func(ctx context.Context) (io.ReadCloser, error) {
		// A retry starts over.
		c.progress.Done.Add(-done.Swap(0))
		content, err := blob.Open(ctx)
		if err != nil {
			return nil, err
		}
		return observedReader{ReadCloser: content, observe: func(n int, _ error) {
			done.Add(int64(n))
			c.progress.Done.Add(int64(n))
			c.progress.Moved.Add(int64(n))
		}}, nil
	}
	if err := use(counted); err != nil {
		return fmt.Errorf("blob %s: %w", blob.Digest, err)
	}
	return nil
}

// Put copies expected blobs.
func (c *Copier) Put(ctx context.Context, to Repository, blobs ...Blob) error {
	return Each(ctx, blobs, func(ctx context.Context, blob Blob) error {
		return c.Stream(ctx, blob, func(blob Blob) error { return to.PutBlob(ctx, blob) })
	})
}

// Check reads expected blobs to their end.
func (c *Copier) Check(ctx context.Context, blobs ...Blob) error {
	return Each(ctx, blobs, func(ctx context.Context, blob Blob) error {
		return c.Stream(ctx, blob, func(blob Blob) error { return blob.CopyTo(ctx, io.Discard) })
	})
}

// PutImage copies an image, its own manifest last. The tag may be empty.
func (c *Copier) PutImage(ctx context.Context, to Repository, image *Image, tag string) error {
	c.Expect(image.Blobs...)
	if err := c.Put(ctx, to, image.Blobs...); err != nil {
		return err
	}
	for at, manifest := range image.Manifests {
		itsTag := ""
		if at == len(image.Manifests)-1 {
			itsTag = tag
		}
		if err := putManifestIfAbsent(ctx, to, manifest, itsTag); err != nil {
			return fmt.Errorf("manifest %s: %w", manifest.Digest, err)
		}
	}
	return nil
}

// putManifestIfAbsent moves a tag only with a manifest that is new to the repository.
// Otherwise two versions whose images both say "latest" would take the tag from each other at every check.
func putManifestIfAbsent(ctx context.Context, to Repository, manifest Manifest, tag string) error {
	references := []string{manifest.Digest.String()}
	if tag != "" {
		references = append(references, tag)
	}
	for _, reference := range references {
		present, err := to.Digest(ctx, reference)
		if err != nil {
			return err
		}
		if present == (v1.Hash{}) {
			return to.PutManifest(ctx, manifest, tag)
		}
	}
	return nil
}

// Each handles a few items at a time, and stops at the first error.
func Each[T any](ctx context.Context, items []T, handle func(context.Context, T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(Parallelism)
	for _, item := range items {
		group.Go(func() error {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			return handle(ctx, item)
		})
	}
	return group.Wait()
}

type observedReader struct {
	io.ReadCloser
	observe func(n int, err error)
}

func (r observedReader) Read(buffer []byte) (int, error) {
	n, err := r.ReadCloser.Read(buffer)
	r.observe(n, err)
	return n, err
}
