// Package kernelclaims is the ClusterClaims in which a cluster tells its hub which kernels it runs.
package kernelclaims

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

const (
	// KernelsClaim is Kernel Module Management's: a kernel on each line, as many as fit.
	KernelsClaim = "kernel-versions.kmm.node.kubernetes.io"
	// pageSuffix ends the claims kernels-1, kernels-2 and so on, which have every kernel with its architecture.
	pageSuffix = ".nucleus.open-cluster-management.io"
	pagePrefix = "kernels-"
	claimLimit = 1024
	// maxPlatforms keeps one cluster from taking all the places that a module has for the fleet's kernels, and from starting as many builds.
	maxPlatforms = 100
)

var (
	kernelPattern       = regexp.MustCompile(`^[0-9][-\w.+~]{0,63}$`)
	architecturePattern = regexp.MustCompile(`^[a-z0-9]{1,16}$`)
)

// Platform is all that a module's image depends on.
type Platform struct {
	Kernel, Architecture string
}

func (p Platform) String() string { return p.Kernel + " " + p.Architecture }

// Compare orders platforms.
func Compare(a, b Platform) int {
	return cmp.Or(cmp.Compare(a.Kernel, b.Kernel), cmp.Compare(a.Architecture, b.Architecture))
}

// IsValid reports whether the platform is fit for paths, tags and arguments.
func (p Platform) IsValid() bool {
	return kernelPattern.MatchString(p.Kernel) && architecturePattern.MatchString(p.Architecture)
}

// IsClaim reports whether a ClusterClaim's name is one of the inventory's.
func IsClaim(name string) bool { return name == KernelsClaim || isPage(name) }

func isPage(name string) bool {
	return strings.HasPrefix(name, pagePrefix) && strings.HasSuffix(name, pageSuffix)
}

// Encode returns the claims for some platforms, in the order in which to write them.
func Encode(platforms []Platform) (claims []clusterv1.ManagedClusterClaim) {
	var lines, kernels []string
	for _, p := range slices.SortedFunc(slices.Values(platforms), Compare) {
		lines, kernels = append(lines, p.String()), append(kernels, p.Kernel)
	}
	for at, page := range paginate(slices.Compact(lines)) {
		// The last page comes first, so that a line which moves on to it is never missing.
		claims = slices.Insert(claims, 0, clusterv1.ManagedClusterClaim{Name: fmt.Sprint(pagePrefix, at+1, pageSuffix), Value: page})
	}
	if len(kernels) > 0 {
		claims = append(claims, clusterv1.ManagedClusterClaim{Name: KernelsClaim, Value: paginate(slices.Compact(kernels))[0]})
	}
	return claims
}

func paginate(lines []string) (pages []string) {
	for _, line := range lines {
		if last := len(pages) - 1; last >= 0 && len(pages[last])+1+len(line) <= claimLimit {
			pages[last] += "\n" + line
		} else {
			pages = append(pages, line)
		}
	}
	return pages
}

// Decode returns a cluster's platforms in order, and describes the lines that it leaves out. A cluster that runs Kernel Module
// Management itself has only KernelsClaim.
func Decode(claims []clusterv1.ManagedClusterClaim) (platforms []Platform, invalid []string) {
	paged := slices.ContainsFunc(claims, func(claim clusterv1.ManagedClusterClaim) bool { return isPage(claim.Name) })
	for _, claim := range claims {
		if !IsClaim(claim.Name) || paged != isPage(claim.Name) {
			continue
		}
		for line := range strings.Lines(claim.Value) {
			line = strings.TrimSpace(line)
			kernel, architecture, _ := strings.Cut(line, " ")
			if p := (Platform{kernel, cmp.Or(architecture, ArchitectureIn(kernel), "amd64")}); p.IsValid() {
				platforms = append(platforms, p)
			} else if line != "" {
				invalid = append(invalid, strconv.Quote(messages.Clip(line, 80)))
			}
		}
	}
	slices.SortFunc(platforms, Compare)
	if platforms = slices.Compact(platforms); len(platforms) > maxPlatforms {
		invalid = slices.Insert(invalid, 0, fmt.Sprintf("%d beyond the limit of %d for one cluster", len(platforms)-maxPlatforms, maxPlatforms))
		platforms = platforms[:maxPlatforms]
	}
	return platforms, invalid
}

// ArchitectureIn returns the architecture that a kernel's name shows, as those of many distributions do.
func ArchitectureIn(kernel string) string {
	for _, known := range [][2]string{{"x86_64", "amd64"}, {"amd64", "amd64"}, {"aarch64", "arm64"}, {"arm64", "arm64"}, {"ppc64le", "ppc64le"}, {"s390x", "s390x"}} {
		if strings.Contains(kernel, known[0]) {
			return known[1]
		}
	}
	return ""
}
