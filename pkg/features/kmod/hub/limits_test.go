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
	users := map[kernelclaims.Platform]int32{{Kernel: "9.0", Architecture: "amd64"}: 2}
	for n := range maxKernels + 9 {
		users[kernelclaims.Platform{Kernel: fmt.Sprint("1.", n), Architecture: "amd64"}] = 1
	}
	rows, leftOut := (&imageBuilder{}).workOnKernels(t.Context(), module, users)
	if len(rows) != maxKernels || leftOut != 10 || !slices.ContainsFunc(rows, func(row api.KernelStatus) bool { return row.Kernel == "9.0" }) {
		t.Errorf("%d kernels are kept, and %d left out", len(rows), leftOut)
	}
}
