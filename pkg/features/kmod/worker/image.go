package worker

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/modsign"
)

// modulesFolder is the image's folder with the kernel modules that a load can need.
func (c Config) modulesFolder() string {
	folder := path.Join("/", c.Modprobe.DirName, "lib/modules", c.Kernel)
	if c.Modprobe.RawArgs != nil {
		// Such arguments can name any kernel's folder.
		return path.Dir(folder)
	}
	return folder
}

// folders returns all of the image's folders that the module needs.
func (c Config) folders() []string {
	folders := []string{c.modulesFolder()}
	if c.hasFirmware() {
		folders = append(folders, path.Join("/", c.Modprobe.FirmwarePath))
	}
	return folders
}

// Check fails unless an image's root has the kernel's modules and the firmware.
func (c Config) Check(root string) error {
	for _, folder := range c.folders() {
		if _, err := os.Stat(filepath.Join(root, folder)); err != nil {
			return fmt.Errorf("the image %s has no folder %s: check dirName, firmwarePath and the kernel that it was built for", c.Image, folder)
		}
	}
	return nil
}

// Extract copies the modules and the firmware from an image's root to the same paths in a folder, in a form that the
// worker's modprobe reads.
func (c Config) Extract(root, to string) error {
	if err := c.copyFolders(root, to); err != nil {
		return err
	}
	return filepath.WalkDir(filepath.Join(to, c.modulesFolder()), func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !strings.HasSuffix(name, ".ko.gz") {
			return err
		}
		return decompressInPlace(name)
	})
}

// decompressInPlace is for gzip, which Debian's modprobe does not read. The file keeps the name that depmod has recorded,
// as modprobe goes by the content.
func decompressInPlace(name string) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	module, err := modsign.ReadModule(name, file)
	if err != nil {
		return fmt.Errorf("%s: %w", path.Base(name), err)
	}
	return replaceFile(name, module)
}

func (c Config) copyFolders(root, to string) error {
	if err := c.Check(root); err != nil {
		return err
	}
	for _, folder := range c.folders() {
		target := filepath.Join(to, folder)
		// A container that is run again finds its earlier files.
		if err := os.RemoveAll(target); err != nil {
			return err
		}
		if err := os.CopyFS(target, os.DirFS(filepath.Join(root, folder))); err != nil {
			return err
		}
	}
	return nil
}
