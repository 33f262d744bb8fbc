package install

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/prometheus/procfs"
)

// mounts is this process's mount table, the latest mount last.
type mounts []*procfs.MountInfo

// readMounts returns none where there is no /proc, as in the chroot of an image's build.
func readMounts() (mounts, error) {
	table, err := procfs.GetMounts()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return table, err
}

func isWithin(path, folder string) bool {
	return strings.HasPrefix(path+"/", strings.TrimSuffix(folder, "/")+"/")
}

// resolve follows the links in that part of a path which exists.
func resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil || path == filepath.Dir(path) {
		return resolved
	}
	return filepath.Join(resolve(filepath.Dir(path)), filepath.Base(path))
}

// of returns the mount that a resolved path is on, or nil. Of two on one folder, the later counts.
func (m mounts) of(path string) *procfs.MountInfo {
	var found *procfs.MountInfo
	for _, mount := range m {
		if isWithin(path, mount.MountPoint) && (found == nil || isWithin(mount.MountPoint, found.MountPoint)) {
			found = mount
		}
	}
	return found
}

func isInMemory(mount *procfs.MountInfo) bool {
	return mount != nil && slices.Contains([]string{"tmpfs", "ramfs", "rootfs"}, mount.FSType)
}

// checkPersists fails for a path in the system below root that cannot be written, or is lost at boot.
// What a system that is not running lies on says nothing of how it boots, so only the mounts within it count.
func (m mounts) checkPersists(root, path string) error {
	mount := m.of(resolve(filepath.Join(root, path)))
	if mount == nil {
		return nil
	}
	isBelowRoot := mount.MountPoint != root && isWithin(mount.MountPoint, root)
	if root != "/" && !isBelowRoot {
		return nil
	}
	upper := mount.SuperOptions["upperdir"]
	switch _, isReadOnly := mount.Options["ro"]; {
	case isReadOnly:
		return fmt.Errorf("%s is on a read-only file system", path)
	case isInMemory(mount):
		return fmt.Errorf("%s is in memory (%s), and is lost at the next boot", path, mount.FSType)
	case mount.FSType == "overlay" && upper != "" && isInMemory(m.of(resolve(upper))):
		return fmt.Errorf("%s is on an overlay whose changes are in memory, and are lost at the next boot", path)
	}
	return nil
}

// firstPersistent returns the first path that checkPersists accepts, or else the fault of the first path.
func (m mounts) firstPersistent(root string, paths ...string) (string, error) {
	var firstErr error
	for _, path := range paths {
		err := m.checkPersists(root, path)
		if err == nil {
			return path, nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return "", firstErr
}

// CheckPersists fails for a folder of the running system that is lost at boot.
func CheckPersists(folder string) error {
	table, err := readMounts()
	if err != nil {
		return err
	}
	return table.checkPersists("/", folder)
}
