package git

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/format/packfile"
)

// The limits of one fetch.
const (
	// maxFetchBytes holds for the download, and for what that unpacks to.
	maxFetchBytes = 2 << 30
	maxObjects    = 500_000
	// maxObjectBytes is the most that is ever in memory of one object. A larger one is left out, and harms only who reads it.
	maxObjectBytes = 32 << 20
)

// ErrTooLarge is about a commit that passes the limits of a fetch.
var ErrTooLarge = fmt.Errorf("the commit has more than %d GiB or %d files and folders, which are the limits: "+
	"ship from a smaller repository, or push the folder as an OCI artifact", maxFetchBytes>>30, maxObjects)

// unpacker stores a pack's objects as they arrive.
type unpacker struct {
	store *objectStore
	// spent counts the bytes of all objects, before they are made.
	spent uint64
	// byPosition finds an object by its place in the pack.
	byPosition map[int64]storedObject
	// waiting has the deltas whose base has not arrived, and ready those that can be applied.
	waiting map[deltaBase][]delta
	ready   []delta
}

// deltaBase has one of the two names by which a delta knows its base.
type deltaBase struct {
	position int64
	hash     plumbing.Hash
}

// delta makes an object out of another.
type delta struct {
	position           int64
	instructions, base storedObject
}

func unpack(ctx context.Context, pack io.Reader) (*objectStore, error) {
	store, err := newObjectStore()
	if err != nil {
		return nil, err
	}
	u := &unpacker{store: store, byPosition: map[int64]storedObject{}, waiting: map[deltaBase][]delta{}}
	if err := u.readPack(ctx, packfile.NewScanner(pack)); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot unpack the commit: %w", err), store.file.Close())
	}
	return store, nil
}

func (u *unpacker) readPack(ctx context.Context, pack *packfile.Scanner) error {
	_, count, err := pack.Header()
	if err != nil {
		return err
	}
	if count > maxObjects {
		return ErrTooLarge
	}
	var buffer bytes.Buffer
	for range count {
		if err := u.readObject(pack, &buffer); err != nil {
			return err
		}
		if err := u.applyReadyDeltas(ctx); err != nil {
			return err
		}
	}
	_, err = pack.Checksum()
	return err
}

func (u *unpacker) spend(size uint64) error {
	u.spent += min(size, maxFetchBytes+1)
	if u.spent > maxFetchBytes {
		return ErrTooLarge
	}
	return nil
}

// readObject relies on the scanner to refuse an object that is longer than its header says.
func (u *unpacker) readObject(pack *packfile.Scanner, buffer *bytes.Buffer) error {
	header, err := pack.NextObjectHeader()
	if err != nil {
		return err
	}
	if err := u.spend(uint64(header.Length)); err != nil {
		return err
	}
	if header.Length > maxObjectBytes {
		_, _, err := pack.NextObject(io.Discard)
		return err
	}
	buffer.Reset()
	if _, _, err := pack.NextObject(buffer); err != nil {
		return err
	}
	if header.Type.IsDelta() {
		return u.addDelta(header, buffer.Bytes())
	}
	return u.addObject(header.Offset, header.Type, buffer.Bytes())
}

func (u *unpacker) addObject(position int64, kind plumbing.ObjectType, content []byte) error {
	stored, err := u.store.write(kind, content)
	if err != nil {
		return err
	}
	hash := plumbing.ComputeHash(kind, content)
	u.store.objects[hash] = stored
	u.byPosition[position] = stored
	for _, name := range []deltaBase{{position: position}, {hash: hash}} {
		for _, waiter := range u.waiting[name] {
			waiter.base = stored
			u.ready = append(u.ready, waiter)
		}
		delete(u.waiting, name)
	}
	return nil
}

func (u *unpacker) addDelta(header *packfile.ObjectHeader, instructions []byte) error {
	sizes := bytes.NewReader(instructions)
	baseSize, baseErr := binary.ReadUvarint(sizes)
	resultSize, resultErr := binary.ReadUvarint(sizes)
	if baseErr != nil || resultErr != nil {
		return packfile.ErrInvalidDelta
	}
	// The base counts, or many tiny deltas could have one large object read without end.
	size := max(baseSize, resultSize)
	if err := u.spend(size); err != nil || size > maxObjectBytes {
		return err
	}
	stored, err := u.store.write(header.Type, instructions)
	if err != nil {
		return err
	}
	base, hasArrived := u.byPosition[header.OffsetReference]
	if header.Type == plumbing.REFDeltaObject {
		base, hasArrived = u.store.objects[header.Reference]
	}
	added := delta{position: header.Offset, instructions: stored, base: base}
	if hasArrived {
		u.ready = append(u.ready, added)
		return nil
	}
	name := deltaBase{position: header.OffsetReference, hash: header.Reference}
	u.waiting[name] = append(u.waiting[name], added)
	return nil
}

func (u *unpacker) applyReadyDeltas(ctx context.Context) error {
	for len(u.ready) > 0 && ctx.Err() == nil {
		next := u.ready[0]
		u.ready = u.ready[1:]
		base, baseErr := u.store.read(next.base)
		instructions, instructionsErr := u.store.read(next.instructions)
		if err := errors.Join(baseErr, instructionsErr); err != nil {
			return err
		}
		content, err := packfile.PatchDelta(base, instructions)
		if err != nil {
			return err
		}
		if err := u.addObject(next.position, next.base.kind, content); err != nil {
			return err
		}
	}
	return ctx.Err()
}
