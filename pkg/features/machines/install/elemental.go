package install

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

const (
	// elementalLayout is the file by which Elemental's OS keeps /var and /etc in memory.
	elementalLayout     = "/system/oem/01_elemental-rootfs.yaml"
	elementalUnit       = "elemental-system-agent.service"
	elementalConnection = "/var/lib/elemental/agent/elemental_connection.json"
)

func (l *Layout) isElemental() bool { return exists(filepath.Join(l.root, elementalLayout)) }

// retireElementalAgent keeps Elemental's system-agent from starting, if it has this machine's Secret: each plan would
// run twice. The OS starts it at every boot, whether or not it is enabled. One with another Secret is left alone.
func (l *Layout) retireElementalAgent() (isRetired bool, _ error) {
	var connection struct {
		Namespace  string `json:"namespace"`
		SecretName string `json:"secretName"`
	}
	text, err := os.ReadFile(filepath.Join(l.root, elementalConnection))
	if err != nil || json.Unmarshal(text, &connection) != nil {
		// Such an agent cannot run either.
		return false, nil
	}
	machine, err := l.Folder().Machine()
	if err != nil || machine.Namespace != connection.Namespace || machine.Name != connection.SecretName {
		return false, err
	}
	dropIn := "# Wheelwright's agent applies this machine's plans.\n[Unit]\nConditionPathExists=!" + unitFolder + "/" + Unit + "\n"
	return true, l.put(unitFolder+"/"+elementalUnit+".d/wheelwright.conf", strings.NewReader(dropIn), 0o644)
}
