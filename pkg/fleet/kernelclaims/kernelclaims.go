// Package kernelclaims owns the format of the ClusterClaims in which a cluster tells its hub which kernels it runs.
// It makes no request, and knows nothing of Modules or their images.
package kernelclaims

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

const (
	// KernelsClaim is Kernel Module Management's claim: a kernel on each line, as many as fit.
	KernelsClaim = "kernel-versions.kmm.node.kubernetes.io"
	// The pages are the claims kernels-1, kernels-2 and so on, which have every kernel with its architecture.
	pagePrefix = "kernels-"
	pageSuffix = ".nucleus.open-cluster-management.io"
	// claimLimit is the longest value that a ClusterClaim can have.
	claimLimit = 1024
	// maxPlatforms keeps one cluster from taking all the places that a module has for the fleet's kernels, and from starting
	// as many builds.
	maxPlatforms = 100
)

// IsClaim reports whether a ClusterClaim's name is one of those that list kernels.
func IsClaim(name string) bool { return name == KernelsClaim || isPage(name) }

func isPage(name string) bool {
	return strings.HasPrefix(name, pagePrefix) && strings.HasSuffix(name, pageSuffix)
}

// Encode returns the claims for some platforms, in the order in which to write them.
func Encode(platforms []Platform) []clusterv1.ManagedClusterClaim {
	if len(platforms) == 0 {
		return nil
	}
	var lines, kernels []string
	for _, platform := range slices.SortedFunc(slices.Values(platforms), Compare) {
		lines = append(lines, platform.String())
		kernels = append(kernels, platform.Kernel)
	}
	var claims []clusterv1.ManagedClusterClaim
	// The last page comes first, so that a line which moves on to a later page is never missing.
	for i, page := range slices.Backward(paginate(slices.Compact(lines))) {
		claims = append(claims, clusterv1.ManagedClusterClaim{Name: pagePrefix + strconv.Itoa(i+1) + pageSuffix, Value: page})
	}
	return append(claims, clusterv1.ManagedClusterClaim{Name: KernelsClaim, Value: paginate(slices.Compact(kernels))[0]})
}

func paginate(lines []string) []string {
	var pages []string
	for _, line := range lines {
		last := len(pages) - 1
		if last >= 0 && len(pages[last])+len("\n")+len(line) <= claimLimit {
			pages[last] += "\n" + line
		} else {
			pages = append(pages, line)
		}
	}
	return pages
}

// Decode returns a cluster's platforms in order, and describes the lines that it leaves out.
func Decode(claims []clusterv1.ManagedClusterClaim) (platforms []Platform, invalid []string) {
	const quoteLimit = 80
	for _, line := range linesOf(claims) {
		if platform := parsePlatform(line); platform.IsValid() {
			platforms = append(platforms, platform)
		} else {
			invalid = append(invalid, strconv.Quote(messages.Clip(line, quoteLimit)))
		}
	}
	slices.SortFunc(platforms, Compare)
	platforms = slices.Compact(platforms)
	if excess := len(platforms) - maxPlatforms; excess > 0 {
		invalid = slices.Insert(invalid, 0, fmt.Sprintf("%d beyond the limit of %d for one cluster", excess, maxPlatforms))
		platforms = platforms[:maxPlatforms]
	}
	return platforms, invalid
}

// linesOf returns the lines of the pages, without the empty ones. A cluster that runs Kernel Module Management itself has no
// pages, and then KernelsClaim counts.
func linesOf(claims []clusterv1.ManagedClusterClaim) []string {
	hasPages := slices.ContainsFunc(claims, func(claim clusterv1.ManagedClusterClaim) bool { return isPage(claim.Name) })
	var lines []string
	for _, claim := range claims {
		counts := isPage(claim.Name) || !hasPages && claim.Name == KernelsClaim
		if !counts {
			continue
		}
		for line := range strings.Lines(claim.Value) {
			if trimmed := strings.TrimSpace(line); trimmed != "" {
				lines = append(lines, trimmed)
			}
		}
	}
	return lines
}
