package agent

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/atomicfile"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// keepOwner, as a user or a group, leaves that of a file as it is.
const keepOwner = -1

// applyFiles writes and deletes a plan's files in their order, up to the first that fails.
func applyFiles(files []plan.File) *plan.FailedStep {
	for _, file := range files {
		if err := applyFile(file); err != nil {
			return &plan.FailedStep{Step: fmt.Sprintf("file %.256q", file.Path), Error: err.Error()}
		}
		klog.InfoS("Applied a file", "path", file.Path, "action", cmp.Or(file.Action, "write"))
	}
	return nil
}

func applyFile(file plan.File) error {
	if file.Action == wheelwright.ActionDelete {
		return deleteFile(file)
	}
	attributes, err := attributesOf(file)
	if err != nil {
		return err
	}
	name := filepath.Clean(file.Path)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	if !file.Directory {
		return writeFile(name, file.Content, attributes)
	}
	if err := os.MkdirAll(name, 0o700); err != nil {
		return err
	}
	return changeAttributes(name, attributes)
}

func deleteFile(file plan.File) error {
	if file.Directory {
		return os.RemoveAll(filepath.Clean(file.Path))
	}
	if err := os.Remove(file.Path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func attributesOf(file plan.File) (atomicfile.Attributes, error) {
	mode, err := file.Mode()
	attributes := atomicfile.Attributes{Mode: mode, UID: file.UID, GID: file.GID}
	if os.Geteuid() != 0 {
		// The format cannot tell root from no owner at all, and only root can give a file to root.
		attributes.UID = cmp.Or(file.UID, keepOwner)
		attributes.GID = cmp.Or(file.GID, keepOwner)
	}
	return attributes, err
}

// writeFile leaves a file that exists where it is, as Rancher's system-agent does. Renaming another onto it would
// destroy a symbolic link, part it from its hard links, bind mounts and labels, and fail in /proc and /sys.
func writeFile(name string, content []byte, attributes atomicfile.Attributes) error {
	if _, err := os.Lstat(name); errors.Is(err, fs.ErrNotExist) {
		return atomicfile.Write(name, bytes.NewReader(content), attributes)
	}
	target, err := filepath.EvalSymlinks(name)
	if errors.Is(err, fs.ErrNotExist) {
		// The write makes the target of a link that leads nowhere.
		return overwrite(name, content, attributes)
	}
	if err != nil {
		return err
	}
	info, err := os.Stat(target)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("the path is, or leads to, %s, which is no regular file: delete the path first, with action: delete", target)
	case strings.HasPrefix(target, "/proc/") || strings.HasPrefix(target, "/sys/"):
		// This is a setting of the kernel, whose owner and mode are the kernel's.
		return os.WriteFile(target, content, 0)
	case info.Size() == int64(len(content)) && hasContent(target, content):
		return setAttributes(target, attributes)
	}
	err = overwrite(target, content, attributes)
	if errors.Is(err, syscall.ETXTBSY) || errors.Is(err, syscall.EACCES) {
		// A program that runs cannot be written to, nor can a read-only file by an agent that is not root.
		return atomicfile.Write(target, bytes.NewReader(content), attributes)
	}
	return err
}

func hasContent(name string, content []byte) bool {
	present, err := os.ReadFile(name)
	return err == nil && bytes.Equal(present, content)
}

// overwrite sets the attributes before the content, which may be a secret, and again after it, as a write clears setuid.
func overwrite(name string, content []byte, attributes atomicfile.Attributes) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := setAttributes(name, attributes); err != nil {
		return err
	}
	// The old content goes last, so that a full disk does not leave the file empty.
	if _, err := file.Write(content); err != nil {
		return err
	}
	return errors.Join(file.Truncate(int64(len(content))), file.Sync(), setAttributes(name, attributes))
}

// setAttributes writes nothing to a file that has them, which may be on a read-only file system.
func setAttributes(name string, want atomicfile.Attributes) error {
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	has := atomicfile.Like(info)
	hasUser := want.UID < 0 || has.UID == want.UID
	hasGroup := want.GID < 0 || has.GID == want.GID
	if has.Mode == want.Mode && hasUser && hasGroup {
		return nil
	}
	return changeAttributes(name, want)
}

// changeAttributes sets the mode last, as a change of the owner clears setuid.
func changeAttributes(name string, want atomicfile.Attributes) error {
	return errors.Join(os.Chown(name, want.UID, want.GID), os.Chmod(name, want.Mode))
}
