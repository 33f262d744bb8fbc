package agent

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/atomicfile"
)

// Folder is the agent's own. Its files must stay readable by every later release.
type Folder string

// DefaultFolder is that of an agent that runs as root.
const DefaultFolder = "/var/lib/wheelwright/machine"

const (
	keyFile, certificateFile = "client.key", "client.crt"
	// kubeconfigFile has the machine's name as that of its context. It is written last.
	kubeconfigFile = "kubeconfig"
	stateFile      = "state.json"
	historyFile    = "history.json"
	// workFolder is emptied for each command, so it has a name that none of a user's has.
	workFolder = "wheelwright-scratch"
)

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

func (f Folder) write(name string, content []byte) error {
	return atomicfile.Write(f.path(name), bytes.NewReader(content), atomicfile.Attributes{Mode: 0o600, UID: -1, GID: -1})
}

// lock keeps two agents from running one plan twice.
func (f Folder) lock() (io.Closer, error) {
	folder, err := os.Open(string(f))
	if err == nil && syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil {
		return nil, errors.Join(fmt.Errorf("another agent uses %s: stop it first", f), folder.Close())
	}
	return folder, err
}

// CopyTo gives another folder the machine's identity, and its record of what has run.
func (f Folder) CopyTo(other Folder) error {
	if err := os.MkdirAll(string(other), 0o700); err != nil {
		return err
	}
	for _, name := range []string{keyFile, certificateFile, stateFile, historyFile, kubeconfigFile} {
		content, err := os.ReadFile(f.path(name))
		if errors.Is(err, fs.ErrNotExist) {
			err = os.RemoveAll(other.path(name))
		} else if err == nil {
			err = other.write(name, content)
		}
		if err != nil {
			return fmt.Errorf("cannot copy %s to %s: %w", f, other, err)
		}
	}
	return nil
}
