// Package install puts the machine agent on a host as a systemd service, in places that outlast a reboot. It does not enrol
// the host, and talks to no hub.
package install

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/atomicfile"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/agent"
)

// Unit is the name of the agent's systemd service.
const Unit = "wheelwright-machine.service"

// KeepIdentity copies the present installation's key and state to the new folder, which may have stale ones.
func (l *Layout) KeepIdentity() error {
	if l.earlierFolder == "" {
		return nil
	}
	return l.agentFolder(l.earlierFolder).CopyTo(l.Folder())
}

// Install writes this program and the unit, and starts the service if the system is the running one.
func (l *Layout) Install(ctx context.Context, unit []byte) error {
	if err := l.writeProgram(); err != nil {
		return err
	}
	if err := l.writeUnit(unit); err != nil {
		return err
	}
	replacesElemental, err := l.retireElementalAgent()
	if err != nil {
		return err
	}
	for _, args := range l.systemctlCalls(replacesElemental) {
		if output, err := exec.CommandContext(ctx, "systemctl", args...).CombinedOutput(); err != nil {
			return fmt.Errorf("systemctl %s failed; without systemd, have your init system run `%s`: %w: %s",
				strings.Join(args, " "), l.agentCommand(), err, output)
		}
	}
	return nil
}

func (l *Layout) writeProgram() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	program, err := os.Open(self)
	if err != nil {
		return err
	}
	defer program.Close()
	return l.writeFile(l.program, program, 0o755)
}

// writeUnit takes a unit that starts the agent from its default places.
func (l *Layout) writeUnit(unit []byte) error {
	unit = bytes.Replace(unit, []byte(defaultProgram+agentSubcommand), []byte(l.agentCommand()), 1)
	return l.writeFile(unitFile, bytes.NewReader(unit), 0o644)
}

const agentSubcommand = " agent machine"

func (l *Layout) agentCommand() string {
	command := l.program + agentSubcommand
	if l.folder != agent.DefaultFolder {
		command += " --state-dir=" + l.folder
	}
	return command
}

// systemctlCalls has no daemon-reload, since enabling a unit reloads them all.
func (l *Layout) systemctlCalls(replacesElemental bool) [][]string {
	switch {
	case l.root != "/":
		return [][]string{{"--root", l.root, "enable", Unit}}
	case replacesElemental:
		return [][]string{{"enable", Unit}, {"stop", elementalUnit}, {"restart", Unit}}
	default:
		return [][]string{{"enable", Unit}, {"restart", Unit}}
	}
}

func (l *Layout) writeFile(name string, content io.Reader, mode fs.FileMode) error {
	if err := os.MkdirAll(l.path(filepath.Dir(name)), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(l.path(name), content, atomicfile.Attributes{Mode: mode, UID: -1, GID: -1})
}
