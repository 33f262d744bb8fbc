// Package worker is what a worker pod does on a node. One container puts this program into a shared folder, the next runs it
// inside the module's image to copy the module out, and the last, which is privileged, runs modprobe. So the kubelet pulls
// and caches the image, which needs no program of its own. The node keeps a copy of the files, so an unload needs no image.
//
// The package owns what a worker leaves on a node. It talks to no API server, and does not decide when to load or unload.
package worker

import (
	"bytes"
	"os"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/atomicfile"
)

// These are where a pod's containers find their volumes.
const (
	// Shared is the shared folder in the first two containers, and Files in the last.
	Shared = "/wheelwright"
	Files  = "/tmp"
	// Program is the copy of this program.
	Program = Shared + "/.operator"
	// Kept is the node's copy of the files. An unload finds it at Files.
	Kept = "/host/kept"
	// Firmware is the node's firmware folder.
	Firmware = "/host/firmware"
)

// Config is one module for one kernel. Nodes store it, so its JSON must stay readable.
type Config struct {
	Image    string                  `json:"image"`
	Kernel   string                  `json:"kernel"`
	Version  string                  `json:"version,omitempty"`
	Modprobe kmmv1beta1.Modprobe     `json:"modprobe"`
	InTree   []kmmv1beta1.ModuleName `json:"inTree,omitempty"`
	// FirmwareHostPath is set for a module that has firmware.
	FirmwareHostPath string `json:"firmwareHostPath,omitempty"`
}

func (c Config) hasFirmware() bool { return c.Modprobe.FirmwarePath != "" }

// Stage copies this program for the next container.
func Stage() error {
	self, err := os.Open("/proc/self/exe")
	if err != nil {
		return err
	}
	defer self.Close()
	return atomicfile.Write(Program, self, atomicfile.Attributes{Mode: 0o755, UID: -1, GID: -1})
}

// replaceFile writes a file whole, or not at all.
func replaceFile(name string, content []byte) error {
	return atomicfile.Write(name, bytes.NewReader(content), atomicfile.Attributes{Mode: 0o644, UID: -1, GID: -1})
}
