// Package atomicfile replaces a file so that a reader, and a crash, find either its old content or its new.
// It must not know what the file is for.
package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Attributes are a file's mode and owner. An ID of -1 is the process's own.
type Attributes struct {
	Mode     fs.FileMode
	UID, GID int
}

// Like returns an existing file's attributes.
func Like(info fs.FileInfo) Attributes {
	attributes := Attributes{Mode: info.Mode(), UID: -1, GID: -1}
	// Only root can give a file away.
	if stat, ok := info.Sys().(*syscall.Stat_t); ok && os.Geteuid() == 0 {
		attributes.UID = int(stat.Uid)
		attributes.GID = int(stat.Gid)
	}
	return attributes
}

// Write makes or replaces a file in an existing folder.
func Write(name string, content io.Reader, attributes Attributes) error {
	file, err := os.CreateTemp(filepath.Dir(name), ".wheelwright-*")
	if err != nil {
		return err
	}
	// After the rename there is nothing to remove.
	defer os.Remove(file.Name())
	err = fill(file, content, attributes)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), name); err != nil {
		return err
	}
	syncFolder(filepath.Dir(name))
	return nil
}

// fill gives a file its content and attributes, and returns once they are on the disk.
func fill(file *os.File, content io.Reader, attributes Attributes) error {
	if _, err := io.Copy(file, content); err != nil {
		return err
	}
	// A change of owner clears the set-ID bits, so the mode comes after it.
	if err := file.Chown(attributes.UID, attributes.GID); err != nil {
		return err
	}
	if err := file.Chmod(attributes.Mode); err != nil {
		return err
	}
	return file.Sync()
}

// syncFolder makes a rename outlast a power cut. It reports no error, since the file is in place even if this fails.
func syncFolder(name string) {
	folder, err := os.Open(name)
	if err != nil {
		return
	}
	defer folder.Close()
	_ = folder.Sync()
}
