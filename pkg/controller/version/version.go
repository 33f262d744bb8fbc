// Package version says which build of Wheelwright is running, and which image has that build. It imports nothing of ours.
package version

import (
	"runtime/debug"
	"strings"
)

// release is set by the linker in release builds.
var release string

// String returns the release, else the module version that Go recorded, else "dev".
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "dev"
}

// DefaultImage names the image of this build. Its registry is localhost because no image is
// published: a bare name would make a node pull whatever a public registry holds under it.
func DefaultImage() string {
	return "localhost/wheelwright/operator:" + strings.ReplaceAll(String(), "+", "_")
}
