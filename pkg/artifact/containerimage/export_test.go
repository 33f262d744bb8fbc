package containerimage

import "testing"

// LowerLimits lasts until the test ends.
func LowerLimits(t *testing.T, files, size int64) {
	oldFiles, oldSize := maxFiles, maxSize
	maxFiles, maxSize = files, size
	t.Cleanup(func() { maxFiles, maxSize = oldFiles, oldSize })
}
