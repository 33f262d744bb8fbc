package hub

import (
	"context"
	"fmt"
	"regexp"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// Clusters name their own kernels, so one of them can name a kernel whose final tag is another's. No kernel depends on that tag:
// its image is made under a tag that has the hash of its inputs, and is sent by digest. The final tag stays with whoever has it.

// slot is what a tag holds for one architecture.
type slot struct{ image, architecture string }

func (spec *imageSpec) slot() slot { return slot{image: spec.Image, architecture: spec.Architecture} }

// stagedTag matches every name that imageSpec.staged can give.
var stagedTag = regexp.MustCompile(`-(un)?signed-[0-9a-f]{16}$`)

// suppliedImages has the slots from which a module takes an image that others have pushed, each with a kernel that needs it.
func suppliedImages(module *api.ManagedClusterModule, platforms []kernelclaims.Platform) map[slot]string {
	supplied := map[slot]string{}
	for _, platform := range platforms {
		resolved, err := resolve(module, platform)
		if err != nil || resolved.Build != nil {
			continue
		}
		image := resolved.Image
		if resolved.Sign != nil {
			image = resolved.Sign.UnsignedImage
		}
		supplied[slot{image: image, architecture: platform.Architecture}] = platform.Kernel
	}
	return supplied
}

// isMadeForAnother reports whether the module has made an image for another kernel. That one may have found the tag free.
func (spec *imageSpec) isMadeForAnother(image *containerimage.Image) bool {
	labels := image.Config.Config.Labels
	return labels[makerLabel] == spec.module.Name && labels[kernelLabel] != "" && labels[kernelLabel] != spec.Kernel
}

// tagHolder names what else needs the spec's final tag as it is, or returns nothing. Tagged is what the tag holds, or nil.
func (b *imageBuilder) tagHolder(spec *imageSpec, tagged *containerimage.Image) string {
	switch {
	case stagedTag.MatchString(spec.Image):
		return "the result of a build"
	case spec.suppliedFor != "":
		return "the kernel " + spec.suppliedFor
	case tagged == nil:
		return ""
	}
	if maker := tagged.Config.Config.Labels[makerLabel]; maker != spec.module.Name && b.modules.Get(maker) != nil {
		return "the ManagedClusterModule " + maker
	}
	for _, row := range spec.module.Status.Kernels {
		if row.Kernel != spec.Kernel && row.Pin != nil && row.Pin.Image == spec.pinned(tagged) {
			return "the kernel " + row.Kernel
		}
	}
	return ""
}

// takeTag is tagHolder for a kernel that is about to write the tag. Of several in one sync, it lets the first do so.
func (b *imageBuilder) takeTag(spec *imageSpec, tagged *containerimage.Image) (holder string) {
	if holder := b.tagHolder(spec, tagged); holder != "" {
		return holder
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if kernel, isTaken := b.takenTags[spec.slot()]; isTaken && kernel != spec.Kernel {
		return "the kernel " + kernel
	}
	b.takenTags[spec.slot()] = spec.Kernel
	return ""
}

// tag gives an image the spec's final tag, unless something else has that.
func (b *imageBuilder) tag(ctx context.Context, spec *imageSpec, image, tagged *containerimage.Image) imageProgress {
	if holder := b.takeTag(spec, tagged); holder != "" {
		return b.keepStaged(ctx, spec, image, holder)
	}
	if err := b.registry.publish(ctx, spec, spec.Image, image); err != nil {
		return failed(fmt.Errorf("cannot tag %s: %w", spec.Image, err))
	}
	return imageProgress{state: api.KernelReady, image: image}
}

// keepStaged is for an image that goes without the final tag. It needs its staged one, or a registry may delete it as untagged.
func (b *imageBuilder) keepStaged(ctx context.Context, spec *imageSpec, image *containerimage.Image, holder string) imageProgress {
	name := spec.unsignedImage()
	if spec.Sign != nil {
		name = spec.signedImage()
	}
	staged, err := b.registry.find(ctx, spec, name, spec.TLS, "")
	if err == nil && staged == nil && !b.tryOnly {
		err = b.registry.publish(ctx, spec, name, image)
	}
	if err != nil {
		return failed(fmt.Errorf("cannot tag %s: %w", name, err))
	}
	message := fmt.Sprintf("The tag of %s is left to %s. Clusters get this kernel's own image, which is %s.", spec.Image, holder, name)
	return imageProgress{state: api.KernelReady, message: message, image: image}
}
