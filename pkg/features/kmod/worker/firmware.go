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

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/atomicfile"
)

// Beside each firmware file of a module is the node's own file of that name, or a mark that the node had none.
const savedSuffix, addedSuffix = ".wheelwright-saved", ".wheelwright-added"

// searchPathFile names one folder that the kernel searches before its own, for the firmware of every driver.
const searchPathFile = "/sys/module/firmware_class/parameters/path"

// searchPathMark is in a folder that we have made the search path. It has the ID of that boot.
const searchPathMark = ".wheelwright-search-path"

// isKernelsOwn reports whether the kernel searches a folder by itself.
func isKernelsOwn(folder string) bool {
	return path.Clean(folder) == "/lib/firmware"
}

// firmwareFolders returns where the module's files go, and then where an earlier release has put them.
// The kernel looks into /lib/firmware/updates first, so nothing there needs the search path.
func (n Node) firmwareFolders(c Config) []string {
	if isKernelsOwn(c.FirmwareHostPath) {
		return []string{n.path(Firmware, "updates"), n.path(Firmware)}
	}
	return []string{n.path(Firmware)}
}

// eachFirmware visits the module's files, with their places on the node and whether those have the same content.
func (n Node) eachFirmware(c Config, folder string, visit func(target string, content []byte, inPlace bool) error) error {
	files := os.DirFS(n.path(Files, c.Modprobe.FirmwarePath))
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return fmt.Errorf("cannot read the firmware: %w", err)
		}
		present, err := os.ReadFile(filepath.Join(folder, name))
		return visit(filepath.Join(folder, name), content, err == nil && bytes.Equal(present, content))
	})
}

func (n Node) installFirmware(c Config) error {
	if c.Modprobe.FirmwarePath == "" {
		return nil
	}
	err := n.eachFirmware(c, n.firmwareFolders(c)[0], func(target string, content []byte, inPlace bool) error {
		if err := saveOriginal(target); err != nil || inPlace {
			return err
		}
		return atomicfile.Write(target, bytes.NewReader(content), atomicfile.Attributes{Mode: 0o644, UID: -1, GID: -1})
	})
	if err != nil {
		return fmt.Errorf("cannot put the firmware into %s; where that is read-only, set the SpokeCore's firmwareHostPath: %w", c.FirmwareHostPath, err)
	}
	if !isKernelsOwn(c.FirmwareHostPath) {
		return n.setSearchPath(c.FirmwareHostPath)
	}
	// An earlier release has set it, which puts that folder's older files before ours.
	if present, err := n.searchPath(); err != nil || !isKernelsOwn(present) {
		return err
	}
	return n.clearSearchPath()
}

// clearSearchPath writes a byte, as the kernel would not notice a write of none.
func (n Node) clearSearchPath() error { return os.WriteFile(n.path(searchPathFile), []byte{0}, 0o644) }

func (n Node) markSearchPath() error {
	bootID, err := n.bootID()
	if err != nil {
		return err
	}
	return os.WriteFile(n.path(Firmware, searchPathMark), []byte(bootID), 0o644)
}

// claimSearchPath is for a module that an earlier release has loaded. That set the path, and left no mark.
func (n Node) claimSearchPath(c Config) error {
	if c.Modprobe.FirmwarePath == "" {
		return nil
	}
	present, err := n.searchPath()
	if err != nil || path.Clean(present) != path.Clean(c.FirmwareHostPath) {
		return err
	}
	if arguments, err := os.ReadFile(n.path("/proc/cmdline")); err != nil || bytes.Contains(arguments, []byte("firmware_class.path=")) {
		return err
	}
	return n.markSearchPath()
}

func (n Node) searchPath() (string, error) {
	text, err := os.ReadFile(n.path(searchPathFile))
	return strings.Trim(string(text), "\n\x00"), err
}

// setSearchPath takes no path away from the drivers that rely on it.
func (n Node) setSearchPath(folder string) error {
	present, err := n.searchPath()
	switch {
	case err != nil || path.Clean(present) == path.Clean(folder):
		return err
	case present != "" && !isKernelsOwn(present):
		return fmt.Errorf("the node's other drivers get their firmware from %s, and the kernel takes only one such folder: make it the SpokeCore's firmwareHostPath", present)
	}
	if err := n.markSearchPath(); err != nil {
		return err
	}
	return os.WriteFile(n.path(searchPathFile), []byte(folder), 0o644)
}

// releaseSearchPath empties a path that we have set, once no Module has firmware there. A driver can ask for its firmware
// at any time, so the path stays while one is loaded.
func (n Node) releaseSearchPath(folder string) error {
	present, err := n.searchPath()
	if err != nil || path.Clean(present) != path.Clean(folder) {
		return err
	}
	bootID, err := n.bootID()
	if err != nil {
		return err
	}
	// A path without a mark is the node's own.
	if mark, _ := os.ReadFile(n.path(Firmware, searchPathMark)); string(mark) != bootID {
		return nil
	}
	isInUse := false
	err = filepath.WalkDir(n.path(Firmware), func(name string, _ fs.DirEntry, err error) error {
		isInUse = isInUse || strings.HasSuffix(name, savedSuffix) || strings.HasSuffix(name, addedSuffix)
		return err
	})
	if err != nil || isInUse {
		return err
	}
	return errors.Join(n.clearSearchPath(), os.RemoveAll(n.path(Firmware, searchPathMark)))
}

// saveOriginal does nothing the second time, when the file is the module's.
func saveOriginal(target string) error {
	for _, suffix := range []string{savedSuffix, addedSuffix} {
		if _, err := os.Lstat(target + suffix); err == nil {
			return nil
		}
	}
	if err := os.Link(target, target+savedSuffix); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target+addedSuffix, nil, 0o644))
}

func (n Node) removeFirmware(c Config) error {
	if c.Modprobe.FirmwarePath == "" {
		return nil
	}
	for _, folder := range n.firmwareFolders(c) {
		if err := n.eachFirmware(c, folder, restoreOriginal); err != nil {
			return err
		}
	}
	return n.releaseSearchPath(c.FirmwareHostPath)
}

// restoreOriginal spares a file that somebody has replaced since.
func restoreOriginal(target string, _ []byte, inPlace bool) (err error) {
	if _, noMark := os.Lstat(target + addedSuffix); inPlace && noMark == nil {
		err = os.Remove(target)
	} else if inPlace {
		err = os.Rename(target+savedSuffix, target)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(os.RemoveAll(target+savedSuffix), os.RemoveAll(target+addedSuffix))
}
