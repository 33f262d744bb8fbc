package agent

import (
	"archive/tar"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/hostimage"
)

// unpackImage writes an image's folders, files and links, and nothing outside the folder.
func unpackImage(ctx context.Context, hostRoot, reference, folder string) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	u := &unpacker{root: root}
	if err := hostimage.Walk(ctx, hostRoot, reference, u.begin); err != nil {
		return err
	}
	for name, target := range u.hardLinks {
		if err := root.Link(target, name); err != nil {
			return err
		}
	}
	return nil
}

type unpacker struct {
	root *os.Root
	// hardLinks come last, as their targets can be in a layer that is read later.
	hardLinks map[string]string
}

// begin removes what an earlier attempt, at another mirror, has left in the folder.
func (u *unpacker) begin() (containerimage.Visitor, error) {
	u.hardLinks = map[string]string{}
	entries, err := fs.ReadDir(u.root.FS(), ".")
	for _, entry := range entries {
		err = errors.Join(err, u.root.RemoveAll(entry.Name()))
	}
	return u.write, err
}

func (u *unpacker) write(name string, header *tar.Header, content io.Reader) error {
	name = "." + name
	if err := u.root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	switch header.Typeflag {
	case tar.TypeDir:
		return u.root.MkdirAll(name, 0o755)
	case tar.TypeSymlink:
		return u.root.Symlink(header.Linkname, name)
	case tar.TypeLink:
		u.hardLinks[name] = "." + path.Clean("/"+header.Linkname)
	case tar.TypeReg:
		file, err := u.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, header.FileInfo().Mode().Perm())
		if err != nil {
			return err
		}
		_, err = io.Copy(file, content)
		return errors.Join(err, file.Close())
	}
	return nil
}
