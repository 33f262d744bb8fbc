package hub

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// Labels of the images that are made here.
const (
	inputsLabel = "io.wheelwright.kmod.inputs"
	makerLabel  = "io.wheelwright.kmod.module"
	kernelLabel = "io.wheelwright.kmod.kernel"
)

// imageProgress is how far the making of an image is.
type imageProgress struct {
	state   api.KernelState
	message string
	// image is set when the state is Ready, unless it was only tried.
	image *containerimage.Image
}

func failed(err error) imageProgress {
	return imageProgress{state: api.KernelFailed, message: err.Error()}
}

// pinned names an image of the spec's repository by its digest too.
func (spec *imageSpec) pinned(image *containerimage.Image) string {
	named, _, _ := strings.Cut(spec.Image, "@")
	return named + "@" + image.Digest.String()
}

// staged names a step's result beside the final tag. The name has the inputs, so a result is never made twice.
func (spec *imageSpec) staged(what, inputs string) string {
	const longestPrefix = 96
	repository, tag := oci.CutTag(spec.Image)
	return fmt.Sprintf("%s:%s-%s-%s", repository, tag[:min(len(tag), longestPrefix)], what, inputs)
}

func (spec *imageSpec) unsignedImage() string { return spec.staged("unsigned", spec.buildInputs) }
func (spec *imageSpec) signedImage() string   { return spec.staged("signed", spec.inputs) }

// ensure sees to it that the registry has the spec's image. Last is what clusters were given for the kernel, or nil.
func (b *imageBuilder) ensure(ctx context.Context, spec *imageSpec, last *api.Pin) imageProgress {
	present, err := b.registry.find(ctx, spec, spec.Image, spec.TLS, "")
	if err != nil {
		return failed(err)
	}
	unchanged := last != nil && last.Inputs == spec.inputs
	if unchanged && (present == nil || last.Image != spec.pinned(present)) {
		return b.keepPin(ctx, spec, last, present)
	}
	if present != nil {
		madeFrom := present.Config.Config.Labels[inputsLabel]
		// An image that others made is taken as it is, until something changes that it would be made from.
		isNew := last == nil || !isPinOf(last, spec.Image)
		isSupplied := !spec.isMade() && (!isNew || !spec.isMadeForAnother(present))
		if isSupplied || madeFrom == spec.inputs || madeFrom == "" && (isNew || unchanged) {
			return imageProgress{state: api.KernelReady, image: present}
		}
	}
	if !spec.isMade() {
		return failed(fmt.Errorf("the registry has no image %s for %s: push one, or add build", spec.Image, spec.Architecture))
	}

	made := b.make(ctx, spec)
	if made.image == nil {
		return made
	}
	b.registry.forget(spec, spec.unsignedImage(), spec.signedImage())
	return b.tag(ctx, spec, made.image, present)
}

// make runs the steps that are left. Only the last one's result gets the final tag, so that is never unsigned.
func (b *imageBuilder) make(ctx context.Context, spec *imageSpec) imageProgress {
	if spec.Sign == nil {
		return b.run(ctx, spec, buildStep(spec))
	}
	sign := signStep(spec)
	if spec.Build == nil {
		source, err := b.registry.find(ctx, spec, spec.Sign.UnsignedImage, spec.Sign.UnsignedImageRegistryTLS, "")
		if source == nil || spec.isMadeForAnother(source) {
			missing := fmt.Errorf("the registry has no image %s for %s to sign: push one", spec.Sign.UnsignedImage, spec.Architecture)
			return failed(cmp.Or(err, missing))
		}
		named, _, _ := strings.Cut(spec.Sign.UnsignedImage, "@")
		sign.source = named + "@" + source.Digest.String()
		sign.sourceTLS = spec.Sign.UnsignedImageRegistryTLS
		return b.run(ctx, spec, sign)
	}
	built := b.run(ctx, spec, buildStep(spec))
	if built.image == nil {
		return built
	}
	sign.source = spec.unsignedImage() + "@" + built.image.Digest.String()
	sign.sourceTLS = spec.TLS
	return b.run(ctx, spec, sign)
}
