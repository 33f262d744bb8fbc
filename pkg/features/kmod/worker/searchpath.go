package worker

import (
	"errors"
	"fmt"
	"os"
	"path"
	"strings"
)

const (
	// searchPathFile names the one folder that the kernel searches before its own, for the firmware of every driver.
	searchPathFile = "/sys/module/firmware_class/parameters/path"
	// searchPathMark is a file in a folder that a worker has made the search path. It has the ID of that boot.
	searchPathMark = ".wheelwright-search-path"
)

// isKernelsOwn reports whether the kernel searches a folder by itself.
func isKernelsOwn(folder string) bool { return isSameFolder(folder, "/lib/firmware") }

func isSameFolder(a, b string) bool { return path.Clean(a) == path.Clean(b) }

func (n Node) searchPath() (string, error) {
	text, err := os.ReadFile(n.path(searchPathFile))
	return strings.Trim(string(text), "\n\x00"), err
}

// clearSearchPath writes a byte, as the kernel would not notice a write of none.
func (n Node) clearSearchPath() error { return os.WriteFile(n.path(searchPathFile), []byte{0}, 0o644) }

// markSearchPath notes that the search path of this boot is a worker's doing, and not the node's own.
func (n Node) markSearchPath() error {
	bootID, err := n.bootID()
	if err != nil {
		return err
	}
	return os.WriteFile(n.path(Firmware, searchPathMark), []byte(bootID), 0o644)
}

// ensureSearched makes the kernel look for firmware in a folder. It takes no search path away from the drivers that rely on it.
func (n Node) ensureSearched(folder string) error {
	present, err := n.searchPath()
	switch {
	case err != nil:
		return err
	case isKernelsOwn(folder) && isKernelsOwn(present):
		// An earlier release has set the path, which puts that folder's older files before those in its folder "updates".
		return n.clearSearchPath()
	case isKernelsOwn(folder) || isSameFolder(present, folder):
		return nil
	case present != "" && !isKernelsOwn(present):
		return fmt.Errorf("the node's other drivers get their firmware from %s, and the kernel takes only one such folder: "+
			"make it the SpokeCore's firmwareHostPath", present)
	}
	if err := n.markSearchPath(); err != nil {
		return err
	}
	return os.WriteFile(n.path(searchPathFile), []byte(folder), 0o644)
}

// adoptSearchPath is for a module that an earlier release has loaded. That release set the path, and left no mark.
func (n Node) adoptSearchPath(c Config) error {
	if !c.hasFirmware() {
		return nil
	}
	present, err := n.searchPath()
	if err != nil || !isSameFolder(present, c.FirmwareHostPath) {
		return err
	}
	commandLine, err := n.readLine("/proc/cmdline")
	if err != nil {
		return err
	}
	if isSetAtBoot := strings.Contains(commandLine, "firmware_class.path="); isSetAtBoot {
		return nil
	}
	return n.markSearchPath()
}

// releaseSearchPath empties a path that a worker has set, once no Module has firmware there. A driver can ask for its
// firmware at any time, so the path stays while one is loaded.
func (n Node) releaseSearchPath(folder string) error {
	present, err := n.searchPath()
	if err != nil || !isSameFolder(present, folder) {
		return err
	}
	bootID, err := n.bootID()
	if err != nil {
		return err
	}
	mark := n.path(Firmware, searchPathMark)
	// A path without a mark from this boot is the node's own.
	if markedBoot, _ := os.ReadFile(mark); string(markedBoot) != bootID {
		return nil
	}
	isInUse, err := n.hasFirmwareOfAnyModule()
	if err != nil || isInUse {
		return err
	}
	return errors.Join(n.clearSearchPath(), os.RemoveAll(mark))
}
