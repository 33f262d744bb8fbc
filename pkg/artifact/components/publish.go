package components

import (
	"archive/tar"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const (
	configType     types.MediaType = "application/vnd.ocm.software.component.config.v1+json"
	descriptorType types.MediaType = "application/vnd.ocm.software.component-descriptor.v2+yaml+tar"
)

// publish makes a version visible, unless it is there just so. Its layers must be in the repository already.
// The same version always gives the same bytes, so nothing here may name a time or this program's version.
func (r *Repository) publish(ctx context.Context, v *Version) (digest v1.Hash, changed bool, err error) {
	place, err := r.at(descriptorsPrefix + v.Name)
	if err != nil {
		return digest, false, err
	}
	blobs, manifests, err := v.encode()
	if err != nil {
		return digest, false, err
	}
	for _, blob := range blobs {
		if err := place.PutBlob(ctx, blob); err != nil {
			return digest, false, err
		}
	}
	top := manifests[len(manifests)-1]
	// It is read, not looked up, so that a damaged one is written again.
	if present, err := place.Manifest(ctx, v.ID().tag()); err == nil && present.Digest == top.Digest {
		return top.Digest, false, nil
	}
	if len(manifests) > 1 {
		if err := place.PutManifest(ctx, manifests[0], ""); err != nil {
			return digest, false, err
		}
	}
	return top.Digest, true, place.PutManifest(ctx, top, v.ID().tag())
}

// encode returns the descriptor's layer and the configuration, and the manifest followed by its index, if any.
func (v *Version) encode() ([]oci.Blob, []oci.Manifest, error) {
	layer, err := descriptorLayer(v.Descriptor)
	if err != nil {
		return nil, nil, err
	}
	text, err := json.Marshal(config{Layer: &layer.Descriptor})
	if err != nil {
		return nil, nil, err
	}
	pointer := oci.BlobOf(configType, text)
	annotations := map[string]string{"software.ocm.componentversion": v.ID().String(), "software.ocm.creator": "Wheelwright"}
	maps.Copy(annotations, v.annotations)
	if text, err = json.Marshal(v1.Manifest{
		SchemaVersion: 2, MediaType: types.OCIManifestSchema1, Annotations: annotations,
		Config: pointer.Descriptor, Layers: append([]v1.Descriptor{layer.Descriptor}, v.layers...),
	}); err != nil {
		return nil, nil, err
	}
	if len(text) > oci.MaxManifestSize {
		return nil, nil, fmt.Errorf("its %d blobs need a manifest of more than %d MiB, which is the limit: split the component", len(v.layers), oci.MaxManifestSize>>20)
	}
	manifests := []oci.Manifest{oci.NewManifest(types.OCIManifestSchema1, text)}
	if v.index != nil {
		index := *v.index
		index.Manifests = slices.Clone(index.Manifests)
		child := &index.Manifests[v.indexed]
		child.Digest, child.Size, child.MediaType = manifests[0].Digest, manifests[0].Size, manifests[0].MediaType
		text, err = json.Marshal(index)
		manifests = append(manifests, oci.NewManifest(types.OCIImageIndex, text))
	}
	return []oci.Blob{layer, pointer}, manifests, err
}

func descriptorLayer(d *descriptor.Descriptor) (oci.Blob, error) {
	text, err := d.Encode()
	if err != nil {
		return oci.Blob{}, err
	}
	if len(text) > descriptor.MaxSize {
		return oci.Blob{}, descriptor.TooLarge(int64(len(text)))
	}
	var layer bytes.Buffer
	files := tar.NewWriter(&layer)
	if err := files.WriteHeader(&tar.Header{Typeflag: tar.TypeReg, Name: descriptorFile, Mode: 0o644, Size: int64(len(text))}); err != nil {
		return oci.Blob{}, err
	}
	if _, err := files.Write(text); err != nil {
		return oci.Blob{}, err
	}
	err = files.Close()
	return oci.BlobOf(descriptorType, layer.Bytes()), err
}

// newLayer lists a resource's blob in a manifest.
func newLayer(blob v1.Descriptor, resource descriptor.Resource) v1.Descriptor {
	type user struct {
		Kind     string            `json:"kind"`
		Identity map[string]string `json:"identity"`
	}
	identity := map[string]string{"name": resource.Name}
	maps.Copy(identity, resource.ExtraIdentity)
	// Strings always encode.
	users, _ := json.Marshal([]user{{Kind: "resource", Identity: identity}})
	return v1.Descriptor{MediaType: blob.MediaType, Digest: blob.Digest, Size: blob.Size, Annotations: map[string]string{"software.ocm.artifact": string(users)}}
}
