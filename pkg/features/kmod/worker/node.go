package worker

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// Node is a node, as a worker's last container sees it.
type Node struct {
	// Root is / except in tests.
	Root string
	// Out gets the output of modprobe and rmmod.
	Out io.Writer
	// Inherits means that Kernel Module Management, or another Module, has loaded the module on this Module's behalf.
	Inherits bool
}

// path joins elements below the root. No element can climb out of the one before it.
func (n Node) path(elements ...string) string {
	joined := n.Root
	for _, element := range elements {
		joined = filepath.Join(joined, filepath.Clean("/"+element))
	}
	return joined
}

func (n Node) readLine(file string) (string, error) {
	text, err := os.ReadFile(n.path(file))
	return strings.TrimSpace(string(text)), err
}

func (n Node) bootID() (string, error) { return n.readLine("/proc/sys/kernel/random/boot_id") }

// checkKernel fails if the node has booted another kernel since the worker was made.
func (n Node) checkKernel(c Config) error {
	running, err := n.readLine("/proc/sys/kernel/osrelease")
	if err != nil {
		return err
	}
	if running != c.Kernel {
		return fmt.Errorf("the node runs kernel %s, and this worker is for %s", running, c.Kernel)
	}
	return nil
}
