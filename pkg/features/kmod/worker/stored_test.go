package worker

import (
	"os"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestStoredFirmwareMarksRestoreTheNode(t *testing.T) {
	n, _ := newNode(t, map[string]string{"tmp/firmware/added.bin": "the module's\n", "tmp/firmware/replaced.bin": "the module's\n"})
	compat.Check(t, os.CopyFS(n.path(Firmware), compat.Folder(t, "formats/driver-firmware")))
	compat.Check(t, n.removeFirmware(configOf(t, "modprobe: {firmwarePath: /firmware}")))
	left, err := os.ReadDir(n.path(Firmware))
	compat.Check(t, err)
	compat.Same(t, "the number of files", len(left), 1)
	content, err := os.ReadFile(n.path(Firmware, "replaced.bin"))
	compat.Check(t, err)
	compat.Same(t, "the node's own file", string(content), "the node's\n")
}

func TestStoredClaimSaysWhatToUnload(t *testing.T) {
	n, _ := newNode(t, nil)
	compat.Check(t, os.CopyFS(n.path(Kept), compat.Folder(t, "formats/driver-kept")))
	stored, err := n.readClaim(Kept)
	compat.Check(t, err)
	compat.Same(t, "the claim", stored, &claim{BootID: "first", Modules: []string{"gpu_core", "gpu"}, Parameters: []string{"power_saving=1"}})
}
