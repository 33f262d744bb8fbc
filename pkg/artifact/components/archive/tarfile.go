package archive

import (
	"archive/tar"
	"bufio"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
)

// The limits are variables so that tests need not write gigabytes.
var (
	maxEntries = 1_000_000
	// maxNamesSize leaves each of maxEntries room for a blob's name.
	maxNamesSize = 160 << 20
	// A compressed archive may grow to freeSize, or by maxRatio. Layers are compressed already, so real ones hardly grow.
	freeSize int64 = 4 << 30
	maxRatio int64 = 100
)

// tarFile reads a tar's files where they lie. Nothing is extracted, so no name in it can reach the disk.
type tarFile struct {
	file       *os.File
	entries    map[string]*io.SectionReader
	compressed bool
}

// openTar takes over a file that holds a tar, gzipped or not. It closes the file if it fails.
func openTar(ctx context.Context, file *os.File) (_ *tarFile, err error) {
	t := &tarFile{file: file, entries: map[string]*io.SectionReader{}}
	defer func() {
		if err != nil {
			_ = t.file.Close()
		}
	}()
	if err := t.decompress(ctx); err != nil {
		return nil, err
	}
	if err := t.findEntries(); err != nil {
		return nil, err
	}
	return t, nil
}

// findEntries notes where each regular file's content lies.
func (t *tarFile) findEntries() error {
	if _, err := t.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	reader := tar.NewReader(t.file)
	namesSize := 0
	for range maxEntries + 1 {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("the file is not a tar, or was cut short: %w", err)
		}
		namesSize += len(header.Name)
		if namesSize > maxNamesSize {
			return fmt.Errorf("the tar's file names have more than %d MiB, which is the limit", maxNamesSize>>20)
		}
		if err := t.addEntry(header); err != nil {
			return err
		}
	}
	return fmt.Errorf("the tar has more than %d files, which is the limit", maxEntries)
}

// addEntry takes the header that has just been read, so that the file's position is the start of its content.
func (t *tarFile) addEntry(header *tar.Header) error {
	// The copy lets go of the extended header that the name may be a part of.
	name := strings.Clone(path.Clean(header.Name))
	if header.Typeflag != tar.TypeReg || !fs.ValidPath(name) {
		return nil
	}
	// Tools differ on which of the two counts.
	if t.has(name) {
		return fmt.Errorf("the tar has two files named %q: pack it again", name)
	}
	offset, err := t.file.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	t.entries[name] = io.NewSectionReader(t.file, offset, header.Size)
	return nil
}

// decompress replaces a gzipped file with a plain temporary one, in which entries can be read in any order.
func (t *tarFile) decompress(ctx context.Context) error {
	info, err := t.file.Stat()
	if err != nil {
		return err
	}
	content, err := gzip.NewReader(bufio.NewReaderSize(io.NewSectionReader(t.file, 0, info.Size()), bufferSize))
	if errors.Is(err, gzip.ErrHeader) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("the file is empty, or was cut short: %w", err)
	}
	plain, err := scratchFile()
	if err != nil {
		return err
	}
	gzipped := t.file
	defer gzipped.Close()
	t.file = plain
	t.compressed = true

	// Closing the file is what interrupts the copy.
	unregister := context.AfterFunc(ctx, func() { _ = plain.Close() })
	defer unregister()
	limit := max(freeSize, maxRatio*info.Size())
	_, err = io.CopyN(plain, content, limit)
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case err != nil:
		return fmt.Errorf("cannot decompress the file into %s: %w", os.TempDir(), errors.Join(context.Cause(ctx), err))
	}
	return fmt.Errorf("the file grows to more than %d bytes, which is the limit for its size: use a plain tar", limit)
}

// scratchFile has no name, so that not even a crash leaves it behind.
func scratchFile() (*os.File, error) {
	file, err := os.CreateTemp("", "wheelwright-")
	if err != nil {
		return nil, fmt.Errorf("%w; set TMPDIR to a folder with room", err)
	}
	return file, os.Remove(file.Name())
}

func (t *tarFile) has(name string) bool { return t.entries[name] != nil }

func (t *tarFile) open(name string) (io.ReadCloser, error) {
	entry := t.entries[name]
	if entry == nil {
		return nil, fs.ErrNotExist
	}
	return io.NopCloser(io.NewSectionReader(entry, 0, entry.Size())), nil
}

// writeEntry has no date or owner, so that equal content gives equal bytes.
func writeEntry(out *tar.Writer, name string, size int64, write func(io.Writer) error) error {
	if err := out.WriteHeader(&tar.Header{Typeflag: tar.TypeReg, Name: name, Mode: 0o644, Size: size}); err != nil {
		return err
	}
	return write(out)
}

func writeBytes(out *tar.Writer, name string, content []byte) error {
	return writeEntry(out, name, int64(len(content)), func(out io.Writer) error {
		_, err := out.Write(content)
		return err
	})
}

// writeBlobsFolder is for the ocm command, which makes no folder by itself.
func writeBlobsFolder(out *tar.Writer) error {
	return out.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: blobsFolder + "/", Mode: 0o755})
}
