package hub

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// demand is which clusters need which platforms. It lets a module share its limits out, so that no cluster's claims use them up.
type demand struct {
	// clusters counts those that need each platform.
	clusters map[kernelclaims.Platform]int32
	// lists has, for each platform, the different lists of platforms that those clusters claim.
	lists map[kernelclaims.Platform][][]kernelclaims.Platform
}

// newDemand takes each cluster's platforms.
func newDemand(claims ...[]kernelclaims.Platform) demand {
	d := demand{clusters: map[kernelclaims.Platform]int32{}, lists: map[kernelclaims.Platform][][]kernelclaims.Platform{}}
	seen := map[string]bool{}
	for _, list := range claims {
		key := fmt.Sprint(list)
		for _, platform := range list {
			d.clusters[platform]++
			if !seen[key] {
				d.lists[platform] = append(d.lists[platform], list)
			}
		}
		seen[key] = true
	}
	return d
}

// byPriority returns the platforms of the most clusters first, and among equals those of the cluster that claims the fewest.
func (d demand) byPriority() []kernelclaims.Platform {
	shortestList := map[kernelclaims.Platform]int{}
	for platform, lists := range d.lists {
		shortestList[platform] = len(slices.MinFunc(lists, func(a, b []kernelclaims.Platform) int { return len(a) - len(b) }))
	}
	return slices.SortedFunc(maps.Keys(d.clusters), func(a, b kernelclaims.Platform) int {
		return cmp.Or(cmp.Compare(d.clusters[b], d.clusters[a]), cmp.Compare(shortestList[a], shortestList[b]), kernelclaims.Compare(a, b))
	})
}

// hasShareLeft reports whether one of a platform's clusters has fewer than jobsForOneCluster among the running Jobs, which are
// given by their platforms' text. A platform that no cluster claims is a PreflightValidation's, and has no such limit.
func (d demand) hasShareLeft(platform kernelclaims.Platform, running []string) bool {
	return len(d.lists[platform]) == 0 || slices.ContainsFunc(d.lists[platform], func(list []kernelclaims.Platform) bool {
		own := 0
		for _, claimed := range list {
			if slices.Contains(running, claimed.String()) {
				own++
			}
		}
		return own < jobsForOneCluster
	})
}
