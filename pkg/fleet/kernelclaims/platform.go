package kernelclaims

import (
	"cmp"
	"regexp"
	"strings"
)

var (
	kernelPattern       = regexp.MustCompile(`^[0-9][-\w.+~]{0,63}$`)
	architecturePattern = regexp.MustCompile(`^[a-z0-9]{1,16}$`)
)

// Platform is all that a module's image depends on.
type Platform struct {
	Kernel       string
	Architecture string
}

// String returns the platform's line in a claim.
func (p Platform) String() string { return p.Kernel + " " + p.Architecture }

// Compare sorts platforms by kernel, and then by architecture.
func Compare(a, b Platform) int {
	return cmp.Or(cmp.Compare(a.Kernel, b.Kernel), cmp.Compare(a.Architecture, b.Architecture))
}

// IsValid reports whether the platform is fit for paths, tags and arguments.
func (p Platform) IsValid() bool {
	return kernelPattern.MatchString(p.Kernel) && architecturePattern.MatchString(p.Architecture)
}

// parsePlatform reads a claim's line. Kernel Module Management's lines have no architecture, so that is then guessed.
func parsePlatform(line string) Platform {
	kernel, architecture, _ := strings.Cut(line, " ")
	return Platform{Kernel: kernel, Architecture: cmp.Or(architecture, ArchitectureIn(kernel), "amd64")}
}

var architectureHints = []struct{ inKernel, architecture string }{
	{inKernel: "x86_64", architecture: "amd64"},
	{inKernel: "amd64", architecture: "amd64"},
	{inKernel: "aarch64", architecture: "arm64"},
	{inKernel: "arm64", architecture: "arm64"},
	{inKernel: "ppc64le", architecture: "ppc64le"},
	{inKernel: "s390x", architecture: "s390x"},
}

// ArchitectureIn returns the architecture that a kernel's name shows, as those of many distributions do, or nothing.
func ArchitectureIn(kernel string) string {
	for _, hint := range architectureHints {
		if strings.Contains(kernel, hint.inKernel) {
			return hint.architecture
		}
	}
	return ""
}
