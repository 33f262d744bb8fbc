package install

import (
	"encoding/json"
	"os"
	"strings"

	"k8s.io/apimachinery/pkg/types"
)

const (
	// elementalLayout is the file by which Elemental's OS keeps /var and /etc in memory.
	elementalLayout     = "/system/oem/01_elemental-rootfs.yaml"
	elementalUnit       = "elemental-system-agent.service"
	elementalConnection = "/var/lib/elemental/agent/elemental_connection.json"
)

func (l *Layout) isElemental() bool { return exists(l.path(elementalLayout)) }

// retireElementalAgent keeps Elemental's system-agent from starting if it has this machine's Secret, as each plan would run
// twice. To disable it is not enough, since the OS starts it at every boot. An agent with another Secret is left alone.
func (l *Layout) retireElementalAgent() (isRetired bool, _ error) {
	secret, hasAgent := l.elementalSecret()
	if !hasAgent {
		return false, nil
	}
	machine, err := l.Folder().Machine()
	if err != nil || machine != secret {
		return false, err
	}
	const dropIn = "# Wheelwright's agent applies this machine's plans.\n[Unit]\nConditionPathExists=!" + unitFile + "\n"
	return true, l.writeFile(unitFolder+"/"+elementalUnit+".d/wheelwright.conf", strings.NewReader(dropIn), 0o644)
}

// elementalSecret names the plan Secret of Elemental's agent. An agent whose file cannot be read cannot run either.
func (l *Layout) elementalSecret() (_ types.NamespacedName, hasAgent bool) {
	text, err := os.ReadFile(l.path(elementalConnection))
	if err != nil {
		return types.NamespacedName{}, false
	}
	var connection struct {
		Namespace  string `json:"namespace"`
		SecretName string `json:"secretName"`
	}
	if err := json.Unmarshal(text, &connection); err != nil {
		return types.NamespacedName{}, false
	}
	return types.NamespacedName{Namespace: connection.Namespace, Name: connection.SecretName}, true
}
