package worker

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Beside each firmware file of a module is another, whose name has one of these suffixes.
const (
	// savedSuffix is for the node's own file of that name.
	savedSuffix = ".wheelwright-saved"
	// addedSuffix is for an empty file, which says that the node had none.
	addedSuffix = ".wheelwright-added"
)

// firmwareFile is one of a module's firmware files.
type firmwareFile struct {
	// target is its path on the node.
	target  string
	content []byte
	// isInPlace means that the target has the content.
	isInPlace bool
}

// firmwareFolder returns where the module's files go. The kernel looks into /lib/firmware/updates first, so nothing there
// needs the search path.
func (n Node) firmwareFolder(c Config) string {
	if isKernelsOwn(c.FirmwareHostPath) {
		return n.path(Firmware, "updates")
	}
	return n.path(Firmware)
}

// forEachFirmware visits the module's firmware files, with their targets in a folder.
func (n Node) forEachFirmware(c Config, folder string, visit func(firmwareFile) error) error {
	files := os.DirFS(n.path(Files, c.Modprobe.FirmwarePath))
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return fmt.Errorf("cannot read the firmware: %w", err)
		}
		target := filepath.Join(folder, name)
		present, err := os.ReadFile(target)
		return visit(firmwareFile{target: target, content: content, isInPlace: err == nil && bytes.Equal(present, content)})
	})
}

func (n Node) installFirmware(c Config) error {
	if !c.hasFirmware() {
		return nil
	}
	if err := n.forEachFirmware(c, n.firmwareFolder(c), firmwareFile.install); err != nil {
		return fmt.Errorf("cannot put the firmware into %s; where that is read-only, set the SpokeCore's firmwareHostPath: %w",
			c.FirmwareHostPath, err)
	}
	return n.ensureSearched(c.FirmwareHostPath)
}

func (n Node) removeFirmware(c Config) error {
	if !c.hasFirmware() {
		return nil
	}
	folders := []string{n.firmwareFolder(c)}
	if isKernelsOwn(c.FirmwareHostPath) {
		// An earlier release has put the files here.
		folders = append(folders, n.path(Firmware))
	}
	for _, folder := range folders {
		if err := n.forEachFirmware(c, folder, firmwareFile.uninstall); err != nil {
			return err
		}
	}
	return n.releaseSearchPath(c.FirmwareHostPath)
}

// hasFirmwareOfAnyModule reports whether a Module has installed a file in the node's firmware folder.
func (n Node) hasFirmwareOfAnyModule() (found bool, err error) {
	err = filepath.WalkDir(n.path(Firmware), func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, savedSuffix) || strings.HasSuffix(name, addedSuffix) {
			found = true
		}
		return err
	})
	return found, err
}

func (f firmwareFile) install() error {
	if err := f.saveOriginal(); err != nil {
		return err
	}
	if f.isInPlace {
		return nil
	}
	return replaceFile(f.target, f.content)
}

// saveOriginal does nothing the second time, when the target is the module's file.
func (f firmwareFile) saveOriginal() error {
	if exists(f.target+savedSuffix) || exists(f.target+addedSuffix) {
		return nil
	}
	if err := os.Link(f.target, f.target+savedSuffix); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(f.target), 0o755), os.WriteFile(f.target+addedSuffix, nil, 0o644))
}

// uninstall spares a file that somebody has replaced since.
func (f firmwareFile) uninstall() error {
	if f.isInPlace {
		if err := f.restoreOriginal(); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return errors.Join(os.RemoveAll(f.target+savedSuffix), os.RemoveAll(f.target+addedSuffix))
}

func (f firmwareFile) restoreOriginal() error {
	if exists(f.target + addedSuffix) {
		return os.Remove(f.target)
	}
	return os.Rename(f.target+savedSuffix, f.target)
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}
