package agent

import (
	"archive/tar"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	goruntime "runtime"

	"github.com/google/go-containerregistry/pkg/authn"

	"github.com/wheelwright-fleet/wheelwright/pkg/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/oci"
)

// unpack writes an image's folders, files and links, and nothing outside the folder.
func unpack(ctx context.Context, reference, folder string) error {
	name, err := oci.ParseReference(reference)
	if err != nil {
		return err
	}
	client, err := oci.NewClient(oci.Access{Keychain: authn.DefaultKeychain})
	if err != nil {
		return err
	}
	defer client.Close()
	repository, err := client.Repository(name.Address)
	if err != nil {
		return err
	}
	image, err := containerimage.FindNamed(ctx, repository, name, goruntime.GOARCH)
	if image == nil {
		return cmp.Or(err, fmt.Errorf("the registry has no such image for %s", goruntime.GOARCH))
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	u := &unpacker{root: root, hardLinks: map[string]string{}}
	if err := image.Walk(ctx, repository, u.write); err != nil {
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
