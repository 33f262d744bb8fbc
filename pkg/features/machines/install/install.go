// Package install puts the machine agent on a host, in places that outlast a reboot.
package install

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/atomicfile"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/agent"
)

// Unit is the systemd service.
const Unit = "wheelwright-machine.service"

const (
	unitFolder     = "/etc/systemd/system"
	defaultProgram = "/usr/local/bin/operator"
	// lastingFolder is for a system that loses /var at boot, as Elemental's does.
	lastingFolder = "/usr/local/var/lib/wheelwright/machine"
)

// programs has a second place for a system whose /usr is read-only, as Flatcar's is.
var programs = []string{defaultProgram, "/opt/bin/operator"}

var (
	// plainPath needs no quoting in a unit.
	plainPath    = regexp.MustCompile(`^/[\w./-]+$`)
	folderInUnit = regexp.MustCompile(`(?m)^ExecStart=.* --state-dir=(\S+)`)
)

// Layout is where an installation has its parts. Its paths are as the installed system sees them.
type Layout struct {
	root            string
	program, folder string
	// earlierFolder is that of the present installation, if it is another.
	earlierFolder string
}

// Plan chooses the places, and changes nothing. The state folder may be empty, for a default.
func Plan(root, stateFolder string) (*Layout, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	table, err := readMounts()
	if err != nil {
		return nil, fmt.Errorf("cannot tell which folders outlast a reboot: %w", err)
	}
	l := &Layout{root: resolve(root)}
	firstLasting := func(paths ...string) (_ string, failures error) {
		for _, path := range paths {
			err := table.checkPersists(l.root, path)
			if err == nil {
				return path, nil
			}
			failures = cmp.Or(failures, err)
		}
		return "", failures
	}
	if _, err := firstLasting(unitFolder); err != nil {
		return nil, fmt.Errorf("the service would not start after a reboot, since %w: make that folder persistent, or install into the system's image with --root", err)
	}
	if l.program, err = firstLasting(programs...); err != nil {
		return nil, fmt.Errorf("the program has no place, since %w: make /usr/local or /opt persistent", err)
	}

	present := l.presentFolder()
	folders := []string{present, lastingFolder}
	switch {
	case stateFolder != "" && !plainPath.MatchString(stateFolder):
		return nil, fmt.Errorf("--state-dir %q must be an absolute path of letters, digits and . _ - /", stateFolder)
	case stateFolder != "":
		folders = []string{filepath.Clean(stateFolder)}
	case present == agent.DefaultFolder && l.isElemental():
		// Its mounts would tell only once it runs.
		folders = []string{lastingFolder}
	}
	if l.folder, err = firstLasting(folders...); err != nil {
		return nil, fmt.Errorf("the machine would lose its key, since %w: name a folder on a disk with --state-dir", err)
	}
	isInstalled := exists(filepath.Join(l.root, unitFolder, Unit))
	if l.folder != present && l.at(present).IsEnrolled() && (isInstalled || !l.Folder().IsEnrolled()) {
		l.earlierFolder = present
	}
	return l, nil
}

// CheckPersists fails for a folder of the running system that is lost at boot.
func CheckPersists(folder string) error {
	table, err := readMounts()
	if err != nil {
		return err
	}
	return table.checkPersists("/", folder)
}

func (l *Layout) at(folder string) agent.Folder { return agent.Folder(filepath.Join(l.root, folder)) }

// Folder is the agent's, as this process sees it.
func (l *Layout) Folder() agent.Folder { return l.at(l.folder) }

// StateDir is the agent's folder, as the installed system sees it.
func (l *Layout) StateDir() string { return l.folder }

func (l *Layout) presentFolder() string {
	// Without a unit there is no installation.
	unit, _ := os.ReadFile(filepath.Join(l.root, unitFolder, Unit))
	if found := folderInUnit.FindSubmatch(unit); found != nil {
		return string(found[1])
	}
	return agent.DefaultFolder
}

// KeepIdentity copies the present installation's key and state to the new folder, which may have stale ones.
func (l *Layout) KeepIdentity() error {
	if l.earlierFolder == "" {
		return nil
	}
	return l.at(l.earlierFolder).CopyTo(l.Folder())
}

// Install writes this program and the unit, and starts the service if the system is the running one.
func (l *Layout) Install(ctx context.Context, unit []byte) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	program, err := os.Open(self)
	if err != nil {
		return err
	}
	defer program.Close()
	command := l.program + " agent machine"
	if l.folder != agent.DefaultFolder {
		command += " --state-dir=" + l.folder
	}
	unit = bytes.Replace(unit, []byte(defaultProgram+" agent machine"), []byte(command), 1)
	if err := errors.Join(l.put(l.program, program, 0o755), l.put(unitFolder+"/"+Unit, bytes.NewReader(unit), 0o644)); err != nil {
		return err
	}
	replacesElemental, err := l.retireElementalAgent()
	if err != nil {
		return err
	}

	steps := [][]string{{"--root", l.root, "enable", Unit}}
	if l.root == "/" {
		// Enabling reloads the units.
		steps = [][]string{{"enable", Unit}, {"restart", Unit}}
		if replacesElemental {
			steps = slices.Insert(steps, 1, []string{"stop", elementalUnit})
		}
	}
	for _, args := range steps {
		if output, err := exec.CommandContext(ctx, "systemctl", args...).CombinedOutput(); err != nil {
			return fmt.Errorf("systemctl %s failed; without systemd, have your init system run `%s`: %w: %s", strings.Join(args, " "), command, err, output)
		}
	}
	return nil
}

func (l *Layout) put(name string, content io.Reader, mode fs.FileMode) error {
	if err := os.MkdirAll(filepath.Join(l.root, filepath.Dir(name)), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(l.root, name), content, atomicfile.Attributes{Mode: mode, UID: -1, GID: -1})
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
