package filetree

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
)

// Pack returns a tar archive that depends on nothing but the paths and the content.
func (t Tree) Pack() ([]byte, error) {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, name := range t.Paths() {
		header := &tar.Header{Typeflag: tar.TypeReg, Name: name, Size: int64(len(t[name])), Mode: 0o644, Format: tar.FormatPAX}
		if err := writer.WriteHeader(header); err != nil {
			return nil, fmt.Errorf("cannot pack %q: %w", name, err)
		}
		if _, err := writer.Write(t[name]); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}

// UnpackGzip is Unpack for a compressed archive, such as a packaged chart.
func UnpackGzip(archive io.Reader) (Tree, error) {
	plain, err := gzip.NewReader(archive)
	if err != nil {
		return nil, fmt.Errorf("the archive is not a gzipped tar archive: %w", err)
	}
	return Unpack(plain)
}

// Unpack reads a tar archive. It refuses one that passes a limit, or has a link or a path that leads outside.
func Unpack(archive io.Reader) (Tree, error) {
	tree := Tree{}
	var budget Budget
	// The headers count too, or an archive of nothing else could be read without end.
	reader := tar.NewReader(io.LimitReader(archive, 2*MaxBytes))
	for {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return tree, nil
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read the tar archive: %w", err)
		}
		if err := budget.Take(header.Name, header.Size); err != nil {
			return nil, err
		}
		if err := tree.addEntry(header, reader); err != nil {
			return nil, err
		}
	}
}

func (t Tree) addEntry(header *tar.Header, content io.Reader) error {
	name := path.Clean(header.Name)
	switch {
	case header.Typeflag == tar.TypeXGlobalHeader, header.Typeflag == tar.TypeDir:
		return nil
	case !fs.ValidPath(name) || name == ".":
		return fmt.Errorf("the archive's path %q leads out of it: pack it again with relative paths", header.Name)
	case header.Typeflag != tar.TypeReg:
		return fmt.Errorf("the archive's %q is a link or a device: pack the file itself", header.Name)
	}
	t[name] = make([]byte, header.Size)
	if _, err := io.ReadFull(content, t[name]); err != nil {
		return fmt.Errorf("cannot read the archive's %q: %w", name, err)
	}
	return nil
}
