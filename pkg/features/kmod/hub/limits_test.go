package hub

import (
	"fmt"
	"slices"
	"testing"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

func TestKernelsPastTheLimitAreTheLeastUsed(t *testing.T) {
	// With no mapping, nothing is asked of a registry.
	module := &api.ManagedClusterModule{}
	module.Spec.ModuleSpec.ModuleLoader = &kmmv1beta1.ModuleLoader{}
	platform := func(kernel ...any) kernelclaims.Platform {
		return kernelclaims.Platform{Kernel: fmt.Sprint(kernel...), Architecture: "amd64"}
	}
	var flood []kernelclaims.Platform
	for n := range maxKernels + 8 {
		flood = append(flood, platform("1.", n))
	}
	common := append([]kernelclaims.Platform{platform("9.0")}, flood[0])
	rows, leftOut := (&imageBuilder{demand: newDemand(flood, common, common, []kernelclaims.Platform{platform("9.1")})}).workOnKernels(t.Context(), module)
	isKept := func(kernel string) bool {
		return slices.ContainsFunc(rows, func(row api.KernelStatus) bool { return row.Kernel == kernel })
	}
	if len(rows) != maxKernels || leftOut != 10 || !isKept("9.0") || !isKept("9.1") {
		t.Errorf("%d kernels are kept, and %d left out; those of the other clusters: %t, %t", len(rows), leftOut, isKept("9.0"), isKept("9.1"))
	}
}
