package kernelclaims

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

func TestOneClusterCountsForOnlySoManyKernels(t *testing.T) {
	var platforms []Platform
	for n := range 600 {
		platforms = append(platforms, Platform{fmt.Sprint("6.1.", n), "amd64"})
	}
	if got, invalid := Decode(Encode(platforms)); len(got) != maxPlatforms || !slices.Equal(invalid, []string{"500 beyond the limit of 100 for one cluster"}) {
		t.Errorf("got %d kernels and %q", len(got), invalid)
	}
}

func FuzzClaimedKernelsAreFitForPathsAndArguments(f *testing.F) {
	f.Add(KernelsClaim, " 6.1.0 \r\n\n5.14.0-1.el9.aarch64\n6.1.0+\n../etc\n--rm\n\x1b[2J")
	f.Add(pagePrefix+"1"+pageSuffix, "6.1.0 arm64\n6.1.0~rc1 amd64\n6 $(id)")
	f.Fuzz(func(t *testing.T, name, value string) {
		platforms, invalid := Decode([]clusterv1.ManagedClusterClaim{{Name: name, Value: value}})
		for _, p := range platforms {
			if !filepath.IsLocal(p.Kernel) || p.Kernel[0] == '-' || len(p.Kernel) > 64 || strings.ContainsAny(p.Kernel+p.Architecture, "/:@$`'\"\\ \t\n\x00\x1b") {
				t.Errorf("%q is accepted", p)
			}
		}
		if strings.ContainsAny(strings.Join(invalid, ""), "\x00\x1b\r\n") {
			t.Errorf("the refusals are %q", invalid)
		}
		if again, invalid := Decode(Encode(platforms)); len(platforms) > maxPlatforms || !slices.Equal(again, platforms) || invalid != nil {
			t.Errorf("%v is read as %v and %v", platforms, again, invalid)
		}
	})
}
