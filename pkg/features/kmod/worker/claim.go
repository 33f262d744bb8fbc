package worker

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
)

// claimFile lies beside the node's copy of the module's files.
const claimFile = ".claim.json"

// claim says which of the kernel's modules a Module may unload. It is written before modprobe runs, so that a worker
// that is started again knows its own work. Nodes store it, so its JSON must stay readable.
type claim struct {
	BootID string `json:"bootID"`
	// Modules are those that the Module has loaded or inherited.
	Modules []string `json:"modules"`
	// Parameters are those with which the main module was loaded.
	Parameters []string `json:"parameters,omitempty"`
}

func (c claim) has(file moduleFile) bool { return slices.Contains(c.Modules, file.name) }

// readClaim returns nil if the folder has no claim from the node's present boot.
func (n Node) readClaim(folder string) (*claim, error) {
	stored, err := parseClaimFile(n.path(folder, claimFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s in the node's copy of the module: %w", claimFile, err)
	}
	bootID, err := n.bootID()
	if err != nil || stored.BootID != bootID {
		return nil, err
	}
	return stored, nil
}

func parseClaimFile(name string) (*claim, error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	stored := &claim{}
	return stored, json.Unmarshal(text, stored)
}

func (n Node) writeClaim(modules, parameters []string) error {
	bootID, err := n.bootID()
	if err != nil {
		return err
	}
	text, err := json.Marshal(claim{BootID: bootID, Modules: modules, Parameters: parameters})
	if err != nil {
		return err
	}
	return replaceFile(n.path(Kept, claimFile), text)
}
