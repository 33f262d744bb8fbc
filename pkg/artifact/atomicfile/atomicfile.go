// Package atomicfile replaces a file so that a reader, and a crash, find either its old content or its new.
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
		attributes.UID, attributes.GID = int(stat.Uid), int(stat.Gid)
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
	_, err = io.Copy(file, content)
	// A change of owner clears the set-ID bits, so the mode comes after it.
	if err = errors.Join(err, file.Chown(attributes.UID, attributes.GID), file.Chmod(attributes.Mode), file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), name); err != nil {
		return err
	}
	// This makes the rename outlast a power cut. The file is in place even where its folder cannot be read or synced.
	if folder, err := os.Open(filepath.Dir(name)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}
