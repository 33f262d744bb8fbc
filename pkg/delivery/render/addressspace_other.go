//go:build !linux || race

package render

// limitAddressSpace leaves the limit to watchLimits. Only Linux enforces one on address space, and the race detector needs
// many times the program's own.
func limitAddressSpace(int64) error { return nil }
