package hub

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// A new pin reloads the driver on every node of its kernel. So only a person's edit gives one,
// and nothing that happens in a registry or to the hub.

// keepPin is for a tag that has moved or gone while nothing has changed that the image is made from.
func (b *imageBuilder) keepPin(ctx context.Context, spec *imageSpec, pin *api.Pin, tagged *containerimage.Image) imageProgress {
	kept, err := b.registry.find(ctx, spec, pin.Image, spec.TLS, "")
	switch {
	case err != nil:
		return failed(err)
	case kept == nil:
		return failed(fmt.Errorf("the registry has lost %s, so a node that has not pulled it cannot load it: "+
			"push it again, or change imageRebuildTriggerGeneration, which reloads the driver with a new image", pin.Image))
	case tagged != nil && spec.isMade() && b.tagHolder(spec, tagged) != "":
		return b.keepStaged(ctx, spec, kept, b.tagHolder(spec, tagged))
	case tagged != nil:
		const message = "The tag has moved since it was pinned. Change imageRebuildTriggerGeneration to pin it anew."
		return imageProgress{state: api.KernelReady, message: message, image: kept}
	case !spec.isMade() || b.tryOnly:
		const message = "The tag is gone. Tag the pinned image again, before the registry deletes it as untagged."
		return imageProgress{state: api.KernelReady, message: message, image: kept}
	}
	return b.tag(ctx, spec, kept, nil)
}

// sentImages counts, for each platform, the clusters whose works have each image.
type sentImages map[kernelclaims.Platform]map[string]int

func (h *Hub) imagesSentTo(clusters []*clusterv1.ManagedCluster, module *api.ManagedClusterModule) sentImages {
	sent := sentImages{}
	// A fleet's works have a few texts between them.
	known := map[string][]kmmv1beta1.KernelMapping{}
	for _, cluster := range clusters {
		work := h.ownWork(cluster.Name, module)
		if work == nil {
			continue
		}
		mappings, isKnown := known[string(issuer.FirstManifest(work))]
		if !isKnown {
			mappings = mappingsOf(work)
			known[string(issuer.FirstManifest(work))] = mappings
		}
		for _, m := range mappings {
			platform := kernelclaims.Platform{Kernel: m.Literal, Architecture: m.Architecture}
			if sent[platform] == nil {
				sent[platform] = map[string]int{}
			}
			sent[platform][m.ContainerImage]++
		}
	}
	return sent
}

func mappingsOf(work *workv1.ManifestWork) []kmmv1beta1.KernelMapping {
	carried := carriedModule(work)
	if carried == nil || carried.Spec.ModuleLoader == nil {
		return nil
	}
	return carried.Spec.ModuleLoader.Container.KernelMappings
}

// commonest returns a pin without inputs, for a kernel whose pin the status lacks: after a restore that leaves out the status,
// or once the kernel's only cluster is accepted again. It is nil if no cluster has an image.
func (s sentImages) commonest(platform kernelclaims.Platform) *api.Pin {
	counts := s[platform]
	images := slices.DeleteFunc(slices.Sorted(maps.Keys(counts)), func(image string) bool { return !strings.Contains(image, "@") })
	if len(images) == 0 {
		return nil
	}
	return &api.Pin{Image: slices.MaxFunc(images, func(a, b string) int { return cmp.Compare(counts[a], counts[b]) })}
}

// confirmPin gives such a pin its inputs, or returns nil if the tag is to decide. With an error it returns the pin as it is.
func (b *imageBuilder) confirmPin(ctx context.Context, spec *imageSpec, pin *api.Pin) (*api.Pin, error) {
	if !isPinOf(pin, spec.Image) || spec.name.Digest != (v1.Hash{}) {
		return nil, nil
	}
	tagged, err := b.registry.find(ctx, spec, spec.Image, spec.TLS, "")
	if err != nil {
		return pin, err
	}
	if tagged != nil && b.sent()[spec.Platform][spec.pinned(tagged)] > 0 {
		return nil, nil
	}
	image, err := b.registry.find(ctx, spec, pin.Image, spec.TLS, "")
	if err != nil {
		return pin, err
	}
	if image != nil && spec.isMade() && !slices.Contains([]string{"", spec.inputs}, image.Config.Config.Labels[inputsLabel]) {
		// Somebody has changed what it is made from.
		return nil, nil
	}
	return &api.Pin{Image: pin.Image, Inputs: spec.inputs}, nil
}
