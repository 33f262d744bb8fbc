package agent

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/atomicfile"
)

// Unit is the systemd service.
const Unit = "wheelwright-machine.service"

// Install puts this program and a unit's text below a root folder, and starts the service if that is the running system's.
func Install(ctx context.Context, root string, unit []byte) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	program, err := os.Open(self)
	if err != nil {
		return err
	}
	defer program.Close()
	put := func(name string, content io.Reader, mode fs.FileMode) error {
		if err := os.MkdirAll(filepath.Join(root, filepath.Dir(name)), 0o755); err != nil {
			return err
		}
		return atomicfile.Write(filepath.Join(root, name), content, atomicfile.Attributes{Mode: mode, UID: -1, GID: -1})
	}
	if err := errors.Join(put("usr/local/bin/operator", program, 0o755), put("etc/systemd/system/"+Unit, bytes.NewReader(unit), 0o644)); err != nil {
		return err
	}
	steps := [][]string{{"--root", root, "enable", Unit}}
	if root == "/" {
		// Enabling reloads the units.
		steps = [][]string{{"enable", Unit}, {"restart", Unit}}
	}
	for _, args := range steps {
		if output, err := exec.CommandContext(ctx, "systemctl", args...).CombinedOutput(); err != nil {
			return fmt.Errorf("systemctl %s failed; without systemd, have your init system run `operator agent machine`: %w: %s", strings.Join(args, " "), err, output)
		}
	}
	return nil
}
