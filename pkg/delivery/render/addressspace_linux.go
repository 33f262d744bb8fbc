//go:build !race

package render

import (
	"fmt"
	"os"
	"syscall"
)

// limitAddressSpace has the kernel refuse one huge allocation, which could be filled before watchLimits sees it.
func limitAddressSpace(memoryBytes int64) error {
	// Go reserves its heap in arenas of this size.
	const arenaBytes = 64 << 20
	statistics, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return err
	}
	var pages uint64
	if _, err := fmt.Sscan(string(statistics), &pages); err != nil {
		return err
	}
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_AS, &limit); err != nil {
		return err
	}
	limit.Cur = min(limit.Cur, pages*uint64(os.Getpagesize())+uint64(memoryBytes)+arenaBytes)
	return syscall.Setrlimit(syscall.RLIMIT_AS, &limit)
}
