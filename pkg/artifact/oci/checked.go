package oci

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// UnknownSize is the size of a blob that is known only by its digest. Its reader must be bounded, and read to the end.
const UnknownSize = -1

// CheckedBlob returns a blob whose content, from a place that is not trusted, is checked as it is read.
func CheckedBlob(descriptor v1.Descriptor, open func(context.Context) (io.ReadCloser, error)) Blob {
	return Blob{Descriptor: descriptor, Open: func(ctx context.Context) (io.ReadCloser, error) {
		sum, err := v1.Hasher(descriptor.Digest.Algorithm)
		if err != nil {
			return nil, err
		}
		content, err := open(ctx)
		if err != nil {
			return nil, err
		}
		return &checkedReader{ReadCloser: content, ctx: ctx, want: descriptor, sum: sum}, nil
	}}
}

type checkedReader struct {
	io.ReadCloser
	ctx  context.Context
	want v1.Descriptor
	sum  hash.Hash
	size int64
}

// Read holds back the last bytes of wrong content, so that whoever stops at the expected size sees the error too.
func (r *checkedReader) Read(buffer []byte) (int, error) {
	if r.ctx.Err() != nil {
		return 0, context.Cause(r.ctx)
	}
	n, err := r.ReadCloser.Read(buffer)
	r.sum.Write(buffer[:n])
	r.size += int64(n)
	switch {
	case r.want.Size == UnknownSize:
		// The registry library has an error of its own for this, which has no type.
		ended := errors.Is(err, io.EOF) || err != nil && strings.Contains(err.Error(), "error verifying")
		if ended && hex.EncodeToString(r.sum.Sum(nil)) != r.want.Digest.Hex {
			return 0, ErrCorrupt
		}
	case r.size > r.want.Size, r.size < r.want.Size && errors.Is(err, io.EOF):
		return 0, fmt.Errorf("%w: it should have %d bytes", ErrCorrupt, r.want.Size)
	case r.size == r.want.Size && hex.EncodeToString(r.sum.Sum(nil)) != r.want.Digest.Hex:
		return 0, ErrCorrupt
	}
	return n, err
}
