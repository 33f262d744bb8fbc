package install

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/agent"
)

const (
	unitFolder     = "/etc/systemd/system"
	unitFile       = unitFolder + "/" + Unit
	defaultProgram = "/usr/local/bin/operator"
	// otherProgram is for a system whose /usr is read-only, as Flatcar's is.
	otherProgram = "/opt/bin/operator"
	// persistentFolder is for a system that loses /var at boot, as Elemental's does.
	persistentFolder = "/usr/local/var/lib/wheelwright/machine"
)

var (
	// plainPath needs no quoting in a unit.
	plainPath    = regexp.MustCompile(`^/[\w./-]+$`)
	folderInUnit = regexp.MustCompile(`(?m)^ExecStart=.* --state-dir=(\S+)`)
)

// Layout is where an installation has its parts.
type Layout struct {
	// root is where this process sees the system. The other paths are as the installed system sees them.
	root    string
	program string
	folder  string
	// earlierFolder is that of the present installation, if the machine's identity has to move from there.
	earlierFolder string
}

// Plan chooses the places below a root, and changes nothing. The state folder may be empty, for a default.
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
	if err := table.checkPersists(l.root, unitFolder); err != nil {
		return nil, fmt.Errorf("the service would not start after a reboot, since %w: "+
			"make that folder persistent, or install into the system's image with --root", err)
	}
	l.program, err = table.firstPersistent(l.root, defaultProgram, otherProgram)
	if err != nil {
		return nil, fmt.Errorf("the program has no place, since %w: make /usr/local or /opt persistent", err)
	}

	if stateFolder != "" && !plainPath.MatchString(stateFolder) {
		return nil, fmt.Errorf("--state-dir %q must be an absolute path of letters, digits and . _ - /", stateFolder)
	}
	present := l.presentFolder()
	l.folder, err = table.firstPersistent(l.root, l.candidateFolders(stateFolder, present)...)
	if err != nil {
		return nil, fmt.Errorf("the machine would lose its key, since %w: name a folder on a disk with --state-dir", err)
	}
	if l.mustMoveIdentityFrom(present) {
		l.earlierFolder = present
	}
	return l, nil
}

// presentFolder returns the state folder of the installed unit, or the default.
func (l *Layout) presentFolder() string {
	// Without a unit there is no installation.
	unit, _ := os.ReadFile(l.path(unitFile))
	if found := folderInUnit.FindSubmatch(unit); found != nil {
		return string(found[1])
	}
	return agent.DefaultFolder
}

// candidateFolders returns the places for the agent's state, the best first.
func (l *Layout) candidateFolders(requested, present string) []string {
	switch {
	case requested != "":
		return []string{filepath.Clean(requested)}
	case present == agent.DefaultFolder && l.isElemental():
		// The mounts of Elemental's OS would show that /var is in memory only once that OS runs.
		return []string{persistentFolder}
	default:
		return []string{present, persistentFolder}
	}
}

// mustMoveIdentityFrom prefers the identity of an installed agent to one in the new folder, which may be stale.
func (l *Layout) mustMoveIdentityFrom(present string) bool {
	if l.folder == present || !l.agentFolder(present).IsEnrolled() {
		return false
	}
	isInstalled := exists(l.path(unitFile))
	return isInstalled || !l.Folder().IsEnrolled()
}

// path returns where this process sees a path of the installed system.
func (l *Layout) path(name string) string { return filepath.Join(l.root, name) }

func (l *Layout) agentFolder(folder string) agent.Folder { return agent.Folder(l.path(folder)) }

// Folder returns the agent's folder, as this process sees it.
func (l *Layout) Folder() agent.Folder { return l.agentFolder(l.folder) }

// StateDir returns the agent's folder, as the installed system sees it.
func (l *Layout) StateDir() string { return l.folder }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
