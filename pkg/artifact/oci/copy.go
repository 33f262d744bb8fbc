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
	// turns maps a digest to a *sync.Mutex, so that a shared layer is uploaded once and then found or mounted.
	// It has one for each subject of attachments too.
	turns sync.Map
}

// NewCopier counts into progress.
func NewCopier(progress *Progress) *Copier {
	return &Copier{progress: progress, slots: semaphore.NewWeighted(Parallelism)}
}

// Expect adds blobs to the total. Each then goes through Stream.
func (c *Copier) Expect(blobs ...Blob) {
	for _, blob := range blobs {
		c.progress.Total.Add(blob.Size)
	}
}

// Stream waits for a slot, and has use handle a blob whose reading is counted.
func (c *Copier) Stream(ctx context.Context, blob Blob, use func(Blob) error) error {
	var done atomic.Int64
	defer func() { c.progress.Done.Add(blob.Size - done.Load()) }()
	turn, _ := c.turns.LoadOrStore(blob.Digest, new(sync.Mutex))
	turn.(*sync.Mutex).Lock()
	defer turn.(*sync.Mutex).Unlock()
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
		return observedReader{content, func(n int, _ error) {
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

// PutImage copies an image, its own manifest last. The tag moves only with an image that is new to the
// repository, so that two versions which both say "latest" do not take it from each other at every check.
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
		present, err := to.Digest(ctx, manifest.Digest.String())
		if err == nil && present != (v1.Hash{}) && itsTag != "" {
			present, err = to.Digest(ctx, itsTag)
		}
		if err == nil && present == (v1.Hash{}) {
			err = to.PutManifest(ctx, manifest, itsTag)
		}
		if err != nil {
			return fmt.Errorf("manifest %s: %w", manifest.Digest, err)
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
