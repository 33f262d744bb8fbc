package spoke

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"sync"

	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
)

func cacheFolder() string { return filepath.Join(os.TempDir(), "wheelwright-content") }

func folderOf(digest string) string { return filepath.Join(cacheFolder(), url.PathEscape(digest)) }

// memoryShelf keeps the pieces of a blob that must stay off the disk.
type memoryShelf struct {
	pieces sync.Map
}

func (s *memoryShelf) Get(index int) (content.Piece, bool) {
	stored, _ := s.pieces.Load(index)
	piece, isThere := stored.(content.Piece)
	return piece, isThere
}

func (s *memoryShelf) Put(index int, piece content.Piece) { s.pieces.Store(index, piece) }

func (s *memoryShelf) Clear() { s.pieces.Clear() }

// diskShelf keeps each piece in a file, so that a download outlasts a restart. The files are in gzip's format for its
// checksum: one that a power loss has torn counts as missing.
type diskShelf struct {
	folder string
	// loaded has what this download has seen, so that it needs no working disk.
	loaded    memoryShelf
	complaint sync.Once
}

func (s *diskShelf) file(index int) string { return filepath.Join(s.folder, strconv.Itoa(index)) }

func (s *diskShelf) Get(index int) (content.Piece, bool) {
	if piece, isThere := s.loaded.Get(index); isThere {
		return piece, true
	}
	piece, err := readPiece(s.file(index))
	if err != nil {
		return content.Piece{}, false
	}
	s.loaded.Put(index, piece)
	return piece, true
}

func readPiece(file string) (content.Piece, error) {
	packed, err := os.ReadFile(file)
	if err != nil {
		return content.Piece{}, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return content.Piece{}, err
	}
	count, countErr := strconv.Atoi(reader.Comment)
	data, dataErr := io.ReadAll(reader)
	return content.Piece{Count: count, Data: data}, errors.Join(countErr, dataErr)
}

func (s *diskShelf) Put(index int, piece content.Piece) {
	s.loaded.Put(index, piece)
	var packed bytes.Buffer
	// The level is valid, and a buffer cannot fail.
	writer, _ := gzip.NewWriterLevel(&packed, gzip.NoCompression)
	writer.Comment = strconv.Itoa(piece.Count)
	_, _ = writer.Write(piece.Data)
	_ = writer.Close()
	if errors.Join(os.MkdirAll(s.folder, 0o700), os.WriteFile(s.file(index), packed.Bytes(), 0o600)) != nil {
		s.complaint.Do(func() {
			// The error would give the digest away.
			klog.InfoS("Cannot cache an Application's files, so they will be fetched again", "folder", cacheFolder())
		})
	}
}

func (s *diskShelf) Clear() {
	s.loaded.Clear()
	// A piece that stays is found out by the blob's digest again.
	_ = os.RemoveAll(s.folder)
}
