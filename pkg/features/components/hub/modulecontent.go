package hub

import (
	"context"
	"fmt"
	"slices"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
)

// readModule checks a module's objects, and fills in the template's images and default resource.
// A fault that it finds would otherwise show on every cluster.
func (c *subscriptionCheck) readModule(ctx context.Context, copied *components.Version, spec *kymav1beta2.ModuleTemplateSpec) error {
	objects, err := readSignedObjects(ctx, copied, rawmanifest.ResourceName)
	if err != nil {
		return err
	}
	// The references are read by their tags, which may have moved since the copy. So they are verified again.
	graph, problem := c.resolveAndVerify(ctx, c.destination, copied)
	if problem != nil {
		return problem.err
	}
	spec.Images = nil
	for _, reference := range graph.References() {
		spec.Images = append(spec.Images, rawmanifest.Images(reference)...)
	}
	if err := rawmanifest.CheckImages(objects, slices.Concat(rawmanifest.Images(copied.Descriptor), spec.Images)); err != nil {
		return err
	}

	if rawmanifest.Find(copied.Descriptor, rawmanifest.DefaultResourceName) < 0 {
		return nil
	}
	defaults, err := readSignedObjects(ctx, copied, rawmanifest.DefaultResourceName)
	if err != nil {
		return err
	}
	spec.Data = defaults[0].Decode()
	return nil
}

// readSignedObjects reads the objects in a resource. The signature must cover it, whatever spec.allowUncheckedResources says.
func readSignedObjects(ctx context.Context, copied *components.Version, resource string) ([]rawmanifest.Object, error) {
	place, err := oci.ParseAddress(copied.Place())
	if err != nil {
		return nil, err
	}
	source, err := rawmanifest.Locate(copied.Descriptor, resource, place)
	if err != nil {
		return nil, err
	}
	if !hasBlobDigest(copied.Resources[rawmanifest.Find(copied.Descriptor, resource)]) {
		return nil, fmt.Errorf("the signature does not cover its resource %s: give the resource a digest, and sign the version again", resource)
	}
	objects, err := downloadObjects(ctx, copied.Source(), source)
	if err != nil {
		return nil, fmt.Errorf("resource %s: %w", resource, err)
	}
	return objects, nil
}

func hasBlobDigest(resource descriptor.Resource) bool {
	if resource.Digest == nil {
		return false
	}
	_, err := resource.Digest.Hash()
	return err == nil && resource.Digest.NormalisationAlgorithm == descriptor.BlobBytes
}

func downloadObjects(ctx context.Context, from oci.Source, source kymav1beta2.Source) ([]rawmanifest.Object, error) {
	blob, err := rawmanifest.Download(ctx, from, source)
	if err != nil {
		return nil, err
	}
	objects, err := rawmanifest.Unpack(blob, source.Type)
	if err != nil {
		return nil, err
	}
	return objects, rawmanifest.Check(objects)
}
