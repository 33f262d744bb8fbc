package kernelclaims

import (
	"fmt"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"testing"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

func TestKernelsReachTheHubInPages(t *testing.T) {
	for seed := range uint64(50) {
		random := mathrand.New(mathrand.NewPCG(seed, 7))
		var platforms []Platform
		for range random.IntN(maxPlatforms + 1) {
			platforms = append(platforms, Platform{fmt.Sprintf("6.%d.0-%s+", random.IntN(200), strings.Repeat("x", random.IntN(50))), []string{"amd64", "arm64"}[random.IntN(2)]})
		}
		claims := Encode(platforms)
		for _, claim := range claims {
			if len(claim.Value) > 1024 || claim.Value == "" || !IsClaim(claim.Name) {
				t.Fatalf("seed %d: the claim %s has %d bytes", seed, claim.Name, len(claim.Value))
			}
		}
		slices.SortFunc(platforms, Compare)
		if got, invalid := Decode(claims); !slices.Equal(got, slices.Compact(platforms)) || invalid != nil {
			t.Fatalf("seed %d: got %v and %v", seed, got, invalid)
		}
	}
}

func TestTheUpstreamClaimAlone(t *testing.T) {
	claims := Encode([]Platform{{"6.2.0", "arm64"}, {"6.1.0", "amd64"}, {"6.2.0", "amd64"}})
	if last := claims[len(claims)-1]; last.Name != KernelsClaim || last.Value != "6.1.0\n6.2.0" {
		t.Errorf("got %v", last)
	}
	got, invalid := Decode([]clusterv1.ManagedClusterClaim{{Name: "other", Value: "1.0.0"}, {Name: KernelsClaim, Value: " 6.1.0 \r\n\n5.14.0.aarch64\n6.1.0+\n../etc\n"}})
	if want := []Platform{{"5.14.0.aarch64", "arm64"}, {"6.1.0", "amd64"}, {"6.1.0+", "amd64"}}; !slices.Equal(got, want) || !slices.Equal(invalid, []string{`"../etc"`}) {
		t.Errorf("got %v and %v", got, invalid)
	}
}
