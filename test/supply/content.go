package supply

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/random"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"github.com/google/go-containerregistry/pkg/v1/validate"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// Nothing in this file goes through Wheelwright's own writer, so that the reader is not tested against that alone.

// Image is a multi-arch image in a registry.
type Image struct {
	// Name has a tag, and no digest.
	Name   string
	Digest v1.Hash
	// Layer is one of the second platform's.
	Layer v1.Hash
}

func (r *Registry) reference(text string) name.Reference {
	return fixture.Must(name.ParseReference(r.door + "/" + text))(r.T)
}

// PutImage writes a random image for two platforms as PATH:TAG.
func (r *Registry) PutImage(pathAndTag string) Image {
	t := r.T
	t.Helper()
	put, index := Image{Name: r.Host + "/" + pathAndTag}, v1.ImageIndex(empty.Index)
	for _, architecture := range []string{"amd64", "arm64"} {
		image := fixture.Must(random.Image(4096, 2))(t)
		put.Layer = fixture.Must(image.Manifest())(t).Layers[1].Digest
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: "linux", Architecture: architecture}}})
	}
	fixture.Check(t, remote.WriteIndex(r.reference(pathAndTag), index, r.doorOptions...))
	put.Digest = fixture.Must(index.Digest())(t)
	return put
}

// HasImage reads every byte of PATH:TAG or PATH@DIGEST.
func (r *Registry) HasImage(reference string, want Image) error {
	index, err := remote.Index(r.reference(reference), r.doorOptions...)
	if err != nil {
		return err
	}
	if err := fixture.Same("the digest of "+reference, fixture.Must(index.Digest())(r.T), want.Digest); err != nil {
		return err
	}
	for _, child := range fixture.Must(index.IndexManifest())(r.T).Manifests {
		image, err := index.Image(child.Digest)
		if err == nil {
			err = validate.Image(image)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Delete removes the manifest PATH:TAG or PATH@DIGEST.
func (r *Registry) Delete(reference string) {
	r.T.Helper()
	fixture.Check(r.T, remote.Delete(r.reference(reference), r.doorOptions...))
}

// DeleteBlob removes a blob from a repository of Distribution.
func (r *Registry) DeleteBlob(path string, digest v1.Hash) {
	t := r.T
	t.Helper()
	request := fixture.Must(http.NewRequestWithContext(t.Context(), http.MethodDelete, fmt.Sprintf("https://%s/v2/%s/blobs/%s", r.door, path, digest), http.NoBody))(t)
	request.SetBasicAuth(User, Password)
	response, err := r.doorTransport.RoundTrip(request)
	fixture.Check(t, err)
	defer response.Body.Close()
	fixture.Equal(t, "the status", response.StatusCode, http.StatusAccepted)
}

// Tag returns the PATH:TAG of a version below a path.
func Tag(path string, id components.ID) string {
	return path + "/component-descriptors/" + id.Name + ":" + strings.ReplaceAll(id.Version, "+", ".build-")
}

// Digest returns "sha256:HEX".
func Digest(content string) string { return oci.BlobOf("", []byte(content)).Digest.String() }

// Descriptor writes schema v2 around fields of the component, in YAML's flow style.
func Descriptor(id components.ID, fields ...string) string {
	return fmt.Sprintf(`{meta: {schemaVersion: v2}, component: {name: %s, version: %q, provider: example.org, %s}}`, id.Name, id.Version, strings.Join(fields, ", "))
}

// Resource writes a resource with an access.
func Resource(name, access string, fields ...string) string {
	return fmt.Sprintf(`{name: %s, version: 1.0.0, type: blob, relation: external, access: %s, %s}`, name, access, strings.Join(fields, ", "))
}

// Local writes the access of a resource that is stored in these chunks.
func Local(chunks ...string) string {
	var digests []string
	for _, chunk := range chunks {
		digests = append(digests, Digest(chunk))
	}
	return fmt.Sprintf(`{type: localBlob, mediaType: text/plain, localReference: %q}`, strings.Join(digests, ","))
}

// Access writes the access of an image.
func (i Image) Access() string { return fmt.Sprintf(`{type: ociArtifact, imageReference: %q}`, i.Name) }

// Resources writes the component's field.
func Resources(resources ...string) string {
	return "resources: [" + strings.Join(resources, ", ") + "]"
}

// References writes the component's field.
func References(ids ...components.ID) string {
	var all []string
	for at, id := range ids {
		all = append(all, fmt.Sprintf(`{name: ref%d, componentName: %s, version: %q}`, at, id.Name, id.Version))
	}
	return "componentReferences: [" + strings.Join(all, ", ") + "]"
}

// PutVersion writes a descriptor, as plain YAML, with layers.
func (r *Registry) PutVersion(path string, id components.ID, descriptor string, layers ...string) v1.Descriptor {
	r.T.Helper()
	return r.PutTyped(Tag(path, id), "application/vnd.ocm.software.component.config.v1+json", "application/vnd.ocm.software.component-descriptor.v2+yaml", descriptor, layers...)
}

// PutTyped is PutVersion with the media types of the configuration and the descriptor's layer.
func (r *Registry) PutTyped(tag string, configType, layerType types.MediaType, descriptor string, layers ...string) v1.Descriptor {
	t := r.T
	t.Helper()
	put := func(mediaType types.MediaType, content string) v1.Descriptor {
		fixture.Check(t, remote.WriteLayer(r.reference(tag).Context(), static.NewLayer([]byte(content), mediaType), r.doorOptions...))
		return oci.BlobOf(mediaType, []byte(content)).Descriptor
	}
	manifest := v1.Manifest{SchemaVersion: 2, MediaType: types.OCIManifestSchema1, Layers: []v1.Descriptor{put(layerType, descriptor)}}
	manifest.Config = put(configType, fmt.Sprintf(`{"componentDescriptorLayer":%s}`, fixture.Must(json.Marshal(manifest.Layers[0]))(t)))
	for _, layer := range layers {
		manifest.Layers = append(manifest.Layers, put("text/plain", layer))
	}
	return r.putManifest(tag, manifest.MediaType, fixture.Must(json.Marshal(manifest))(t))
}

// PutIndex writes an index of manifests that the repository has.
func (r *Registry) PutIndex(tag string, children ...v1.Descriptor) {
	r.T.Helper()
	r.putManifest(tag, types.OCIImageIndex, fixture.Must(json.Marshal(v1.IndexManifest{SchemaVersion: 2, MediaType: types.OCIImageIndex, Manifests: children}))(r.T))
}

// Manifest describes PATH:TAG.
func (r *Registry) Manifest(tag string) v1.Descriptor {
	r.T.Helper()
	return fixture.Must(remote.Get(r.reference(tag), r.doorOptions...))(r.T).Descriptor
}

func (r *Registry) putManifest(tag string, mediaType types.MediaType, raw []byte) v1.Descriptor {
	r.T.Helper()
	manifest := oci.NewManifest(mediaType, raw)
	fixture.Check(r.T, remote.Put(r.reference(tag), rawManifest(manifest), r.doorOptions...))
	return manifest.Descriptor
}

type rawManifest oci.Manifest

func (m rawManifest) RawManifest() ([]byte, error)        { return m.Raw, nil }
func (m rawManifest) MediaType() (types.MediaType, error) { return m.Descriptor.MediaType, nil }

// AddTag gives PATH:TAG's manifest another tag.
func (r *Registry) AddTag(pathAndTag, tag string) {
	r.T.Helper()
	from := r.reference(pathAndTag)
	fixture.Check(r.T, remote.Tag(from.Context().Tag(tag), fixture.Must(remote.Get(from, r.doorOptions...))(r.T), r.doorOptions...))
}

// Attach writes a referrer of a manifest, with the content as its one layer, and returns its digest.
func (r *Registry) Attach(path string, subject v1.Hash, content string) v1.Hash {
	t := r.T
	t.Helper()
	image := fixture.Must(mutate.AppendLayers(mutate.MediaType(empty.Image, types.OCIManifestSchema1), static.NewLayer([]byte(content), "text/plain")))(t)
	image = mutate.Subject(mutate.ConfigMediaType(image, "application/vnd.example.signature"), r.Manifest(path+"@"+subject.String())).(v1.Image)
	digest := fixture.Must(image.Digest())(t)
	fixture.Check(t, remote.Write(r.reference(path+"@"+digest.String()), image, r.doorOptions...))
	return digest
}

// Referrers lists a manifest's as any client finds them, in order.
func (r *Registry) Referrers(path string, subject v1.Hash) (digests []string) {
	t := r.T
	t.Helper()
	index := fixture.Must(remote.Referrers(r.reference(path).Context().Digest(subject.String()), r.doorOptions...))(t)
	for _, referrer := range fixture.Must(index.IndexManifest())(t).Manifests {
		digests = append(digests, referrer.Digest.String())
	}
	slices.Sort(digests)
	return digests
}
