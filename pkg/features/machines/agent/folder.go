package agent

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/atomicfile"
)

// Folder is the path of the agent's own folder. Its files must stay readable by every later release.
type Folder string

// DefaultFolder is the Folder of an agent that runs as root.
const DefaultFolder = "/var/lib/wheelwright/machine"

const (
	keyFile           = "client.key"
	certificateFile   = "client.crt"
	tokenFile         = "token"
	recoveryTokenFile = "recovery-token"
	// tokenOnlyFile marks a machine whose certificates do not reach the hub.
	tokenOnlyFile = "token-only"
	// startOverFile marks the state and the history as those of a key that was revoked.
	startOverFile = "start-over"
	// kubeconfigFile has the machine's name as that of its context. It is written last, so it marks an enrolled machine.
	kubeconfigFile = "kubeconfig"
	stateFile      = "state.json"
	historyFile    = "history.json"
	// scratchFolder is emptied for each command, so it has a name that no user would give a folder.
	scratchFolder = "wheelwright-scratch"
)

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

func (f Folder) write(name string, content []byte) error {
	return atomicfile.Write(f.path(name), bytes.NewReader(content), atomicfile.Attributes{Mode: 0o600, UID: keepOwner, GID: keepOwner})
}

func (f Folder) has(name string) bool {
	_, err := os.Stat(f.path(name))
	return err == nil
}

// remove goes in order, and passes over files that are absent.
func (f Folder) remove(names ...string) error {
	for _, name := range names {
		if err := os.Remove(f.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (f Folder) readJSON(name string, into any) error {
	text, err := os.ReadFile(f.path(name))
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

func (f Folder) writeJSON(name string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return f.write(name, text)
}

// emptyScratchFolder makes the folder for the next command anew, and returns its absolute path.
func (f Folder) emptyScratchFolder() (string, error) {
	folder, err := filepath.Abs(f.path(scratchFolder))
	if err != nil {
		return "", err
	}
	return folder, errors.Join(os.RemoveAll(folder), os.Mkdir(folder, 0o700))
}

// lock keeps two agents from running one plan twice.
func (f Folder) lock() (io.Closer, error) {
	folder, err := os.Open(string(f))
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		return nil, errors.Join(fmt.Errorf("another agent uses %s: stop it first", f), folder.Close())
	}
	return folder, nil
}

// CopyTo gives another folder the machine's identity, and its state and history of plans.
func (f Folder) CopyTo(other Folder) error {
	if err := os.MkdirAll(string(other), 0o700); err != nil {
		return err
	}
	for _, name := range []string{
		keyFile, certificateFile, tokenFile, recoveryTokenFile, tokenOnlyFile, startOverFile, stateFile, historyFile, kubeconfigFile,
	} {
		if err := f.copyFile(name, other); err != nil {
			return fmt.Errorf("cannot copy %s to %s: %w", f, other, err)
		}
	}
	return nil
}

// copyFile removes from the other folder a file that this one lacks, as that would be stale.
func (f Folder) copyFile(name string, other Folder) error {
	content, err := os.ReadFile(f.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return os.RemoveAll(other.path(name))
	}
	if err != nil {
		return err
	}
	return other.write(name, content)
}
