// Command operator runs a fleet of Kubernetes clusters from a hub.
package main

import (
	"os"

	"github.com/wheelwright-fleet/wheelwright/pkg/cmd"
)

func main() {
	os.Exit(cmd.Execute())
}
