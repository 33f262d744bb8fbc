package server

import (
	"runtime/debug"
	"slices"
	"syscall"

	"github.com/prometheus/procfs"
)

// unmapProgram drops the binary's read-only pages from the resident set, so that they are the first
// that the kernel reclaims. Those still in use fault back in from the page cache.
func unmapProgram() error {
	// A position-independent binary's read-only pages hold relocations, which this would undo.
	if info, ok := debug.ReadBuildInfo(); !ok || !slices.Contains(info.Settings, debug.BuildSetting{Key: "-buildmode", Value: "exe"}) {
		return nil
	}
	self, err := procfs.Self()
	if err != nil {
		return err
	}
	binary, err := self.Executable()
	if err != nil {
		return err
	}
	mappings, err := self.ProcMaps()
	for _, mapping := range mappings {
		if mapping.Pathname == binary && !mapping.Perms.Write {
			if _, _, errno := syscall.Syscall(syscall.SYS_MADVISE, mapping.StartAddr, mapping.EndAddr-mapping.StartAddr, syscall.MADV_DONTNEED); errno != 0 {
				return errno
			}
		}
	}
	return err
}
