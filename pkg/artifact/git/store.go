package git

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/go-git/go-git/v5/plumbing"
)

var errNoObject = fmt.Errorf("it is missing from the fetch, which leaves out whatever has more than %d MiB: "+
	"make it smaller, or move it out of the path", maxObjectBytes>>20)

// objectStore has objects one after the other in a file that has no name, so that not even a crash leaves it behind.
// Once it is filled, any number of goroutines can read it.
type objectStore struct {
	file    *os.File
	size    int64
	objects map[plumbing.Hash]storedObject
}

type storedObject struct {
	kind         plumbing.ObjectType
	offset, size int64
}

func newTemporaryFile() (*os.File, error) {
	file, err := os.CreateTemp("", "wheelwright-git-")
	if err != nil {
		return nil, fmt.Errorf("%w; set TMPDIR to a folder with room", err)
	}
	return file, nil
}

func newObjectStore() (*objectStore, error) {
	file, err := newTemporaryFile()
	if err != nil {
		return nil, err
	}
	if err := os.Remove(file.Name()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &objectStore{file: file, objects: map[plumbing.Hash]storedObject{}}, nil
}

// write stores content, and gives it no name.
func (s *objectStore) write(kind plumbing.ObjectType, content []byte) (storedObject, error) {
	stored := storedObject{kind: kind, offset: s.size, size: int64(len(content))}
	if _, err := s.file.Write(content); err != nil {
		return stored, fmt.Errorf("%w; set TMPDIR to a folder with room", err)
	}
	s.size += stored.size
	return stored, nil
}

func (s *objectStore) find(hash plumbing.Hash, kind plumbing.ObjectType) (storedObject, error) {
	stored, found := s.objects[hash]
	if !found || stored.kind != kind {
		return storedObject{}, errNoObject
	}
	return stored, nil
}

func (s *objectStore) open(stored storedObject) *io.SectionReader {
	return io.NewSectionReader(s.file, stored.offset, stored.size)
}

func (s *objectStore) read(stored storedObject) ([]byte, error) {
	content := make([]byte, stored.size)
	_, err := io.ReadFull(s.open(stored), content)
	return content, err
}

// load returns an object as go-git decodes it.
func (s *objectStore) load(hash plumbing.Hash, kind plumbing.ObjectType) (plumbing.EncodedObject, error) {
	stored, err := s.find(hash, kind)
	if err != nil {
		return nil, err
	}
	loaded := &plumbing.MemoryObject{}
	loaded.SetType(kind)
	_, err = io.Copy(loaded, s.open(stored))
	return loaded, err
}
