package agent

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/atomicfile"
	"github.com/wheelwright-fleet/wheelwright/pkg/machines/plan"
)

func applyFile(file plan.File) error {
	if file.Action == wheelwright.ActionDelete {
		if file.Directory {
			return os.RemoveAll(filepath.Clean(file.Path))
		}
		if err := os.Remove(file.Path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	mode, err := file.Mode()
	if err != nil {
		return err
	}
	attributes := atomicfile.Attributes{Mode: mode, UID: file.UID, GID: file.GID}
	// The format cannot tell root from no owner at all.
	if os.Geteuid() != 0 {
		attributes.UID, attributes.GID = cmp.Or(file.UID, -1), cmp.Or(file.GID, -1)
	}
	name := filepath.Clean(file.Path)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	if !file.Directory {
		return atomicfile.Write(name, bytes.NewReader(file.Content), attributes)
	}
	if err := os.MkdirAll(name, 0o700); err != nil {
		return err
	}
	return errors.Join(os.Chown(name, attributes.UID, attributes.GID), os.Chmod(name, mode))
}
