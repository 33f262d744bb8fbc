package hub

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// maxKernels keeps a module's status within what etcd stores. Clusters name their own kernels, and could name any number.
const maxKernels = 500

// workOnKernels returns a row for each platform of the demand. Beyond the limit it keeps those that have a pin, and then goes by priority.
func (b *imageBuilder) workOnKernels(ctx context.Context, module *api.ManagedClusterModule) (rows []api.KernelStatus, leftOut int) {
	pins := pinsOf(module)
	var platforms, unpinned []kernelclaims.Platform
	for _, platform := range b.demand.byPriority() {
		if pins[platform] != nil {
			platforms = append(platforms, platform)
		} else {
			unpinned = append(unpinned, platform)
		}
	}
	platforms = append(platforms, unpinned...)
	platforms = platforms[:min(len(platforms), maxKernels)]
	slices.SortFunc(platforms, kernelclaims.Compare)

	rows = make([]api.KernelStatus, len(platforms))
	supplied := suppliedImages(module, platforms)
	var group errgroup.Group
	group.SetLimit(2 * jobsAtOnce)
	for at, platform := range platforms {
		group.Go(func() error {
			rows[at] = b.workOnKernel(ctx, module, platform, supplied, pins[platform])
			rows[at].Clusters = b.demand.clusters[platform]
			return nil
		})
	}
	// Failures are in the rows, and none stops another kernel.
	_ = group.Wait()
	return rows, len(b.demand.clusters) - len(platforms)
}

func platformOf(row api.KernelStatus) kernelclaims.Platform {
	return kernelclaims.Platform{Kernel: row.Kernel, Architecture: row.Architecture}
}

func pinsOf(module *api.ManagedClusterModule) map[kernelclaims.Platform]*api.Pin {
	pins := map[kernelclaims.Platform]*api.Pin{}
	for _, row := range module.Status.Kernels {
		pins[platformOf(row)] = row.Pin
	}
	return pins
}

const kernelMessageLimit = 1024

func (b *imageBuilder) workOnKernel(
	ctx context.Context, module *api.ManagedClusterModule, platform kernelclaims.Platform,
	supplied map[slot]string, last *api.Pin,
) api.KernelStatus {
	row := api.KernelStatus{Kernel: platform.Kernel, Architecture: platform.Architecture, Pin: last}
	spec, err := b.newImageSpec(module, platform, supplied)
	if last == nil && !errors.Is(err, mapping.ErrUnmapped) {
		// The status keeps it through any failure, as the works may be rewritten without this kernel meanwhile.
		row.Pin = b.sent().commonest(platform)
	}
	if err == nil && row.Pin != nil && row.Pin.Inputs == "" {
		row.Pin, err = b.confirmPin(ctx, spec, row.Pin)
	}
	var result imageProgress
	switch {
	case errors.Is(err, mapping.ErrUnmapped):
		result = imageProgress{state: api.KernelUnmapped, message: "No kernel mapping matches."}
		row.Pin = nil
	case err != nil:
		result = failed(err)
	default:
		result = b.advance(ctx, spec, row.Pin)
	}
	if result.state == api.KernelReady {
		row.Pin = &api.Pin{
			Image:   spec.pinned(result.image),
			Version: module.Spec.ModuleSpec.ModuleLoader.Container.Version,
			Inputs:  spec.inputs,
			Loading: loadingHash(module, spec.Resolved),
		}
	}
	row.State = result.state
	row.Message = messages.Clip(result.message, kernelMessageLimit)
	return row
}
