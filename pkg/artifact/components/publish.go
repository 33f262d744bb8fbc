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

// publish makes a version visible, unless the repository has exactly that already. Its layers must be in the repository already.
// The same version always gives the same bytes, so nothing here may name a time or this program's version.
func (r *Repository) publish(ctx context.Context, v *Version) (digest v1.Hash, changed bool, err error) {
	place, err := r.at(descriptorsPrefix + v.Name)
	if err != nil {
		return digest, false, err
	}
	blobs, manifest, err := v.encode()
	if err != nil {
		return digest, false, err
	}
	for _, blob := range blobs {
		if err := place.PutBlob(ctx, blob); err != nil {
			return digest, false, err
		}
	}
	tagged := manifest
	if v.index != nil {
		tagged, err = v.indexWith(manifest)
		if err != nil {
			return digest, false, err
		}
	}
	// The manifest is read, and not just looked up, so that a damaged one is written again.
	if present, err := place.Manifest(ctx, v.ID().tag()); err == nil && present.Digest == tagged.Digest {
		return tagged.Digest, false, nil
	}
	if v.index != nil {
		if err := place.PutManifest(ctx, manifest, ""); err != nil {
			return digest, false, err
		}
	}
	return tagged.Digest, true, place.PutManifest(ctx, tagged, v.ID().tag())
}

// encode returns the version's manifest, and the two blobs that are new with it: the descriptor's layer and the configuration.
func (v *Version) encode() ([]oci.Blob, oci.Manifest, error) {
	layer, err := descriptorLayer(v.Descriptor)
	if err != nil {
		return nil, oci.Manifest{}, err
	}
	configText, err := json.Marshal(config{Layer: &layer.Descriptor})
	if err != nil {
		return nil, oci.Manifest{}, err
	}
	configBlob := oci.BlobOf(configType, configText)

	annotations := map[string]string{"software.ocm.componentversion": v.ID().String(), "software.ocm.creator": "Wheelwright"}
	maps.Copy(annotations, v.annotations)
	text, err := json.Marshal(v1.Manifest{
		SchemaVersion: 2,
		MediaType:     types.OCIManifestSchema1,
		Annotations:   annotations,
		Config:        configBlob.Descriptor,
		Layers:        append([]v1.Descriptor{layer.Descriptor}, v.layers...),
	})
	if err != nil {
		return nil, oci.Manifest{}, err
	}
	if len(text) > oci.MaxManifestSize {
		return nil, oci.Manifest{}, fmt.Errorf("the version's %d blobs need a manifest of more than %d MiB, which is the limit: "+
			"split the component", len(v.layers), oci.MaxManifestSize>>20)
	}
	return []oci.Blob{layer, configBlob}, oci.NewManifest(types.OCIManifestSchema1, text), nil
}

// indexWith returns the version's index, with a new manifest in the place of the one that held the descriptor.
func (v *Version) indexWith(manifest oci.Manifest) (oci.Manifest, error) {
	index := *v.index
	index.Manifests = slices.Clone(index.Manifests)
	child := &index.Manifests[v.descriptorAt]
	child.Digest = manifest.Digest
	child.Size = manifest.Size
	child.MediaType = manifest.MediaType
	text, err := json.Marshal(index)
	if err != nil {
		return oci.Manifest{}, err
	}
	return oci.NewManifest(types.OCIImageIndex, text), nil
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
	return v1.Descriptor{
		MediaType:   blob.MediaType,
		Digest:      blob.Digest,
		Size:        blob.Size,
		Annotations: map[string]string{"software.ocm.artifact": string(users)},
	}
}
