package worker

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/atomicfile"
)

// claimFile lies beside the node's copy of the module's files.
const claimFile = ".claim.json"

// claim says which of the kernel's modules a Module may unload. It is written before modprobe runs, so that a worker
// that is started again knows its own work. Nodes store it, so its JSON must stay readable.
type claim struct {
	BootID string `json:"bootID"`
	// Modules are those that we have loaded or inherited.
	Modules    []string `json:"modules"`
	Parameters []string `json:"parameters,omitempty"`
}

// readClaim returns nil if there is none since the node's boot.
func (n Node) readClaim(folder string) (*claim, error) {
	text, err := os.ReadFile(n.path(folder, claimFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	stored := &claim{}
	if err == nil {
		err = json.Unmarshal(text, stored)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s in the node's copy of the module: %w", claimFile, err)
	}
	if bootID, err := n.bootID(); err != nil || stored.BootID != bootID {
		return nil, err
	}
	return stored, nil
}

func (n Node) writeClaim(c claim) (err error) {
	if c.BootID, err = n.bootID(); err != nil {
		return err
	}
	text, err := json.Marshal(c)
	if err != nil {
		return err
	}
	return atomicfile.Write(n.path(Kept, claimFile), bytes.NewReader(text), atomicfile.Attributes{Mode: 0o644, UID: -1, GID: -1})
}
