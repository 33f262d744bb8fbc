package rawmanifest

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// The resources of a module's component.
const (
	// ResourceName holds the module's objects.
	ResourceName = "raw-manifest"
	// DefaultResourceName holds the module's default resource.
	DefaultResourceName = "default-cr"
)

// Find returns the position of the named resource, or -1.
func Find(d *descriptor.Descriptor, name string) int {
	return slices.IndexFunc(d.Resources, func(r descriptor.Resource) bool { return r.Name == name })
}

// Locate says where a resource of a component at the given place is.
func Locate(d *descriptor.Descriptor, name string, place oci.Address) (source kymav1beta2.Source, err error) {
	at := Find(d, name)
	if at < 0 {
		return source, fmt.Errorf("%s:%s has no resource %s: publish it with `operator component push --module`", d.Name, d.Version, name)
	}
	access := d.Resources[at].Access
	blob, err := v1.NewHash(cmp.Or(access.LocalReference, access.LegacyDigest))
	if err != nil || access.Kind() != descriptor.Local {
		return source, fmt.Errorf("the resource %s of %s:%s must be one localBlob with a SHA-256 digest: publish it so", name, d.Name, d.Version)
	}
	if contradicts(d.Resources[at].Digest, blob) {
		return source, fmt.Errorf("the resource %s of %s:%s names a blob that differs from its digest: publish it again", name, d.Name, d.Version)
	}
	source = kymav1beta2.Source{Repo: Repo(place), Name: d.Name, Ref: blob.String(), Type: kymav1beta2.SourcePlain}
	if strings.HasPrefix(access.MediaType, "application/x-tar") || access.MediaType == "application/x-tgz" {
		source.Type = kymav1beta2.SourceTar
	}
	_, err = Address(source)
	return source, err
}

// contradicts reports whether a resource's digest is of the same kind as its blob's name, and differs from that.
func contradicts(digest *descriptor.Digest, blob v1.Hash) bool {
	isSameKind := digest != nil && digest.NormalisationAlgorithm == descriptor.BlobBytes && len(digest.Value) == len(blob.Hex)
	return isSameKind && digest.Value != blob.Hex
}

// Repo returns the field repo that the source of every component at a place has.
func Repo(place oci.Address) string {
	return place.String() + "/component-descriptors"
}

// Address is the repository that holds a source.
func Address(source kymav1beta2.Source) (oci.Address, error) {
	repo, err := oci.ParseAddress(source.Repo)
	if err != nil {
		return repo, err
	}
	return repo.Join(source.Name)
}

// Images lists a component's own images, as a pod would name them.
func Images(d *descriptor.Descriptor) (images []string) {
	for _, resource := range d.Resources {
		reference, err := oci.ParseReference(resource.Access.ImageReference)
		if err != nil || resource.Access.Kind() != descriptor.Image {
			continue
		}
		// A pod's image has no scheme.
		reference.PlainHTTP = false
		hasImageDigest := resource.Digest != nil && resource.Digest.IsOfImage()
		if reference.Digest == (v1.Hash{}) && hasImageDigest {
			if digest, err := v1.NewHash("sha256:" + resource.Digest.Value); err == nil {
				reference.Digest = digest
			}
		}
		images = append(images, reference.String())
	}
	return images
}

// Download returns a source's blob, checked against its digest.
func Download(ctx context.Context, from oci.Source, source kymav1beta2.Source) ([]byte, error) {
	digest, err := v1.NewHash(source.Ref)
	if err != nil {
		return nil, err
	}
	content, err := from.Blob(v1.Descriptor{Digest: digest, Size: oci.UnknownSize}).Open(ctx)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	blob, err := io.ReadAll(io.LimitReader(content, MaxSize+1))
	if len(blob) > MaxSize {
		return nil, ErrTooLarge
	}
	return blob, err
}
