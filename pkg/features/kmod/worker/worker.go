// Package worker is what a worker pod does on a node. One container puts this program into a shared folder, the
// next runs it inside the module's image to copy the module out, and the last, which is privileged, runs modprobe.
// So the kubelet pulls and caches the image, which needs no program of its own. The node keeps a copy of the
// files, so an unload needs no image.
package worker

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/atomicfile"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/modsign"
)

// Where a pod's containers find their volumes.
const (
	// Shared is the shared folder in the first two containers, and Files in the last.
	Shared = "/wheelwright"
	Files  = "/tmp"
	// Program is the copy of this program.
	Program = Shared + "/.operator"
	// Kept is the node's copy of the files. An unload finds it at Files.
	Kept = "/host/kept"
	// Firmware is the node's firmware folder.
	Firmware = "/host/firmware"
)

// Config is one module for one kernel. Nodes store it, so its JSON must stay readable.
type Config struct {
	Image    string                  `json:"image"`
	Kernel   string                  `json:"kernel"`
	Version  string                  `json:"version,omitempty"`
	Modprobe kmmv1beta1.Modprobe     `json:"modprobe"`
	InTree   []kmmv1beta1.ModuleName `json:"inTree,omitempty"`
	// FirmwareHostPath is set for a module that has firmware.
	FirmwareHostPath string `json:"firmwareHostPath,omitempty"`
}

// Stage copies this program for the next container.
func Stage() error {
	self, err := os.Open("/proc/self/exe")
	if err != nil {
		return err
	}
	defer self.Close()
	return atomicfile.Write(Program, self, atomicfile.Attributes{Mode: 0o755, UID: -1, GID: -1})
}

// folders are the image's that the module needs.
func (c Config) folders() []string {
	folders := []string{path.Join("/", c.Modprobe.DirName, "lib/modules", c.Kernel)}
	if c.Modprobe.RawArgs != nil {
		// Such arguments can name any kernel's folder.
		folders[0] = path.Dir(folders[0])
	}
	if c.Modprobe.FirmwarePath != "" {
		folders = append(folders, path.Join("/", c.Modprobe.FirmwarePath))
	}
	return folders
}

// Check reports whether an image's root has the kernel's modules and the firmware.
func (c Config) Check(root string) error {
	for _, folder := range c.folders() {
		if _, err := os.Stat(filepath.Join(root, folder)); err != nil {
			return fmt.Errorf("the image %s has no folder %s: check dirName, firmwarePath and the kernel that it was built for", c.Image, folder)
		}
	}
	return nil
}

// Extract copies them to the same paths in a folder, in a form that the worker's modprobe reads.
func (c Config) Extract(root, to string) error {
	if err := c.copyFolders(root, to); err != nil {
		return err
	}
	return filepath.WalkDir(filepath.Join(to, c.folders()[0]), func(name string, entry fs.DirEntry, err error) error {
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
	return atomicfile.Write(name, bytes.NewReader(module), atomicfile.Attributes{Mode: 0o644, UID: -1, GID: -1})
}

func (c Config) copyFolders(root, to string) error {
	if err := c.Check(root); err != nil {
		return err
	}
	for _, folder := range c.folders() {
		// A container that is run again finds its earlier files.
		if err := errors.Join(os.RemoveAll(filepath.Join(to, folder)), os.CopyFS(filepath.Join(to, folder), os.DirFS(filepath.Join(root, folder)))); err != nil {
			return err
		}
	}
	return nil
}
