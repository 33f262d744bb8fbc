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
	// maxNamesSize leaves each of maxEntries room for a blob's name.
	maxEntries, maxNamesSize = 1_000_000, 160 << 20
	// A compressed archive may grow to freeSize, or by maxRatio. Layers are compressed already, so real ones hardly grow.
	freeSize, maxRatio int64 = 4 << 30, 100
)

// tarFile reads a tar's files where they lie. Nothing is extracted, so no name in it can reach the disk.
type tarFile struct {
	file       *os.File
	entries    map[string]*io.SectionReader
	compressed bool
}

// openTar takes over a file that holds a tar, gzipped or not.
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
	if _, err := t.file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	reader, namesSize := tar.NewReader(t.file), 0
	for range maxEntries + 1 {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return t, nil
		} else if err != nil {
			return nil, fmt.Errorf("it is no tar file, or it was cut short: %w", err)
		}
		offset, err := t.file.Seek(0, io.SeekCurrent)
		if err != nil {
			return nil, err
		}
		if namesSize += len(header.Name); namesSize > maxNamesSize {
			return nil, fmt.Errorf("its files' names have more than %d MiB, which is the limit", maxNamesSize>>20)
		}
		// The name alone, without the extended header that it may be a part of.
		name := strings.Clone(path.Clean(header.Name))
		if header.Typeflag != tar.TypeReg || !fs.ValidPath(name) {
			continue
		}
		// Tools differ on which of the two counts.
		if t.entries[name] != nil {
			return nil, fmt.Errorf("it has two files named %q: pack it again", name)
		}
		t.entries[name] = io.NewSectionReader(t.file, offset, header.Size)
	}
	return nil, fmt.Errorf("it has more than %d files, which is the limit", maxEntries)
}

func (t *tarFile) decompress(ctx context.Context) error {
	info, err := t.file.Stat()
	if err != nil {
		return err
	}
	content, err := gzip.NewReader(bufio.NewReaderSize(io.NewSectionReader(t.file, 0, info.Size()), bufferSize))
	if errors.Is(err, gzip.ErrHeader) {
		return nil
	} else if err != nil {
		return fmt.Errorf("it is empty, or it was cut short: %w", err)
	}
	plain, err := scratchFile()
	if err != nil {
		return err
	}
	defer t.file.Close()
	t.file, t.compressed = plain, true
	defer context.AfterFunc(ctx, func() { _ = plain.Close() })()
	limit := max(freeSize, maxRatio*info.Size())
	switch _, err := io.CopyN(plain, content, limit); {
	case errors.Is(err, io.EOF):
		return nil
	case err != nil:
		return fmt.Errorf("cannot decompress it into %s: %w", os.TempDir(), errors.Join(context.Cause(ctx), err))
	}
	return fmt.Errorf("it grows to more than %d bytes, which is the limit for its size: use a plain tar", limit)
}

// scratchFile has no name, so that not even a crash leaves it behind.
func scratchFile() (*os.File, error) {
	file, err := os.CreateTemp("", "wheelwright-")
	if err != nil {
		return nil, fmt.Errorf("%w; set TMPDIR to a folder with room", err)
	}
	return file, os.Remove(file.Name())
}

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
