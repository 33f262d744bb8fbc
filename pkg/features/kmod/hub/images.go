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
)

// progress is how far a target's image is.
type progress struct {
	state   api.KernelState
	message string
	// image is set when the state is Ready, unless it was only tried.
	image *containerimage.Image
}

func failed(err error) progress { return progress{state: api.KernelFailed, message: err.Error()} }

// pinned names an image of the target's repository by its digest too.
func (t *target) pinned(image *containerimage.Image) string {
	named, _, _ := strings.Cut(t.Image, "@")
	return named + "@" + image.Digest.String()
}

// staged names a step's result beside the final tag. The name has the inputs, so a result is never made twice.
func (t *target) staged(what, inputs string) string {
	const longestPrefix = 96
	repository, tag := oci.CutTag(t.Image)
	return fmt.Sprintf("%s:%s-%s-%s", repository, tag[:min(len(tag), longestPrefix)], what, inputs)
}

func (t *target) unsignedImage() string { return t.staged("unsigned", t.buildInputs) }
func (t *target) signedImage() string   { return t.staged("signed", t.inputs) }

// ensure sees to it that the registry has the target's image. Last is what clusters were given for the kernel, or nil.
func (w *workshop) ensure(ctx context.Context, t *target, last *api.Pin) progress {
	present, err := w.registry.find(ctx, t, t.Image, t.TLS, "")
	if err != nil {
		return failed(err)
	}
	unchanged := last != nil && last.Inputs == t.inputs
	if unchanged && (present == nil || last.Image != t.pinned(present)) {
		return w.keepPin(ctx, t, last, present)
	}
	if present != nil {
		madeFrom, maker := present.Config.Config.Labels[inputsLabel], present.Config.Config.Labels[makerLabel]
		// An image that others made is taken as it is, until something changes that it would be made from.
		isNew := last == nil || !isPinOf(last, t.Image)
		switch {
		case !t.isMade(), madeFrom == t.inputs, madeFrom == "" && (isNew || unchanged):
			return progress{state: api.KernelReady, image: present}
		case maker != t.module.Name && w.modules.Get(maker) != nil:
			return failed(fmt.Errorf("the ManagedClusterModule %s makes %s too: give one of the two another image", maker, t.Image))
		}
	}
	if !t.isMade() {
		return failed(fmt.Errorf("the registry has no image %s for %s: push one, or add build", t.Image, t.Architecture))
	}

	made := w.make(ctx, t)
	if made.image == nil {
		return made
	}
	if err := w.registry.publish(ctx, t, made.image); err != nil {
		return failed(fmt.Errorf("cannot tag %s: %w", t.Image, err))
	}
	w.registry.forget(t, t.unsignedImage(), t.signedImage())
	return made
}

// make runs the steps that are left. Only the last one's result gets the final tag, so that is never unsigned.
func (w *workshop) make(ctx context.Context, t *target) progress {
	if t.Sign == nil {
		return w.run(ctx, t, buildStep(t))
	}
	sign := signStep(t)
	if t.Build == nil {
		source, err := w.registry.find(ctx, t, t.Sign.UnsignedImage, t.Sign.UnsignedImageRegistryTLS, "")
		if source == nil {
			return failed(cmp.Or(err, fmt.Errorf("the registry has no image %s for %s to sign: push one", t.Sign.UnsignedImage, t.Architecture)))
		}
		named, _, _ := strings.Cut(t.Sign.UnsignedImage, "@")
		sign.source, sign.sourceTLS = named+"@"+source.Digest.String(), t.Sign.UnsignedImageRegistryTLS
		return w.run(ctx, t, sign)
	}
	built := w.run(ctx, t, buildStep(t))
	if built.image == nil {
		return built
	}
	sign.source, sign.sourceTLS = t.unsignedImage()+"@"+built.image.Digest.String(), t.TLS
	return w.run(ctx, t, sign)
}
