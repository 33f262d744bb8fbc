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

// savedSuffix marks a node's own firmware file while a module's is in its place.
const savedSuffix = ".wheelwright-saved"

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
		if inPlace {
			return nil
		}
		if err := os.Link(target, target+savedSuffix); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrExist) {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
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

// removeFirmware spares a file that somebody has replaced since.
func (n Node) removeFirmware(c Config) error {
	return n.eachFirmware(c, func(target string, _ []byte, inPlace bool) error {
		if !inPlace {
			return nil
		}
		err := os.Rename(target+savedSuffix, target)
		if errors.Is(err, fs.ErrNotExist) {
			return os.Remove(target)
		}
		return err
	})
}
