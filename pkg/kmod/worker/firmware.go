package worker

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/wheelwright-fleet/wheelwright/pkg/atomicfile"
)

// Beside each firmware file of a module is the node's own file of that name, or a mark that the node had none.
const savedSuffix, addedSuffix = ".wheelwright-saved", ".wheelwright-added"

// eachFirmware visits the module's files, with their places on the node and whether those have the same content.
func (n Node) eachFirmware(c Config, visit func(target string, content []byte, inPlace bool) error) error {
	if c.Modprobe.FirmwarePath == "" {
		return nil
	}
	files := os.DirFS(n.path(Files, c.Modprobe.FirmwarePath))
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return fmt.Errorf("cannot read the firmware: %w", err)
		}
		present, err := os.ReadFile(n.path(Firmware, name))
		return visit(n.path(Firmware, name), content, err == nil && bytes.Equal(present, content))
	})
}

func (n Node) installFirmware(c Config) error {
	err := n.eachFirmware(c, func(target string, content []byte, inPlace bool) error {
		if err := saveOriginal(target); err != nil || inPlace {
			return err
		}
		return atomicfile.Write(target, bytes.NewReader(content), atomicfile.Attributes{Mode: 0o644, UID: -1, GID: -1})
	})
	if err != nil {
		return fmt.Errorf("cannot put the firmware into %s; where that is read-only, set the SpokeCore's firmwareHostPath: %w", c.FirmwareHostPath, err)
	}
	if c.Modprobe.FirmwarePath == "" {
		return nil
	}
	return os.WriteFile(n.path("/sys/module/firmware_class/parameters/path"), []byte(c.FirmwareHostPath), 0o644)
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

// removeFirmware spares a file that somebody has replaced since.
func (n Node) removeFirmware(c Config) error {
	return n.eachFirmware(c, func(target string, _ []byte, inPlace bool) (err error) {
		if _, noMark := os.Lstat(target + addedSuffix); inPlace && noMark == nil {
			err = os.Remove(target)
		} else if inPlace {
			err = os.Rename(target+savedSuffix, target)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return errors.Join(os.RemoveAll(target+savedSuffix), os.RemoveAll(target+addedSuffix))
	})
}
