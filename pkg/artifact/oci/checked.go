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

// Read withholds the last bytes of wrong content, so that whoever stops at the expected size sees the error too.
func (r *checkedReader) Read(buffer []byte) (int, error) {
	if r.ctx.Err() != nil {
		return 0, context.Cause(r.ctx)
	}
	n, err := r.ReadCloser.Read(buffer)
	r.sum.Write(buffer[:n])
	r.size += int64(n)
	if corrupt := r.check(err); corrupt != nil {
		return 0, corrupt
	}
	return n, err
}

// check takes the error of the latest read, and returns one if what has been read so far cannot be the wanted content.
func (r *checkedReader) check(readErr error) error {
	isAtEnd := errors.Is(readErr, io.EOF)
	if r.want.Size == UnknownSize {
		// The registry library reports a wrong digest in the place of the end, with an error that has no type.
		isRefused := readErr != nil && strings.Contains(readErr.Error(), "error verifying")
		if isAtEnd || isRefused {
			return r.checkDigest()
		}
		return nil
	}
	switch {
	case r.size == r.want.Size:
		return r.checkDigest()
	case r.size > r.want.Size, isAtEnd:
		return fmt.Errorf("%w: the blob should have %d bytes", ErrCorrupt, r.want.Size)
	}
	return nil
}

func (r *checkedReader) checkDigest() error {
	if hex.EncodeToString(r.sum.Sum(nil)) != r.want.Digest.Hex {
		return ErrCorrupt
	}
	return nil
}
