package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// shape is a component whose resources are equal in size.
type shape struct {
	name          string
	files, images int
}

// noise is a blob that does not compress, and takes no memory.
func noise(seed string, size int64) (blob oci.Blob, err error) {
	var key [32]byte
	copy(key[:], seed)
	content := func() io.ReadCloser { return io.NopCloser(io.LimitReader(rand.NewChaCha8(key), size)) }
	blob.MediaType, blob.Open = "application/octet-stream", func(context.Context) (io.ReadCloser, error) { return content(), nil }
	blob.Digest, blob.Size, err = v1.SHA256(content())
	return blob, err
}

func (b *bench) client() (*oci.Client, error) {
	authorities, err := usertext.Certificates(string(b.source.CA))
	if err != nil {
		return nil, err
	}
	access := oci.Access{Authorities: authorities}
	if err := access.AddSecret(map[string][]byte{"username": []byte(supply.User), "password": []byte(supply.Password)}, b.source.Host); err != nil {
		return nil, err
	}
	return oci.NewClient(access)
}

func (b *bench) publish(ctx context.Context, s shape, size int64) (components.ID, error) {
	id, vendor := components.ID{Name: "example.org/bench", Version: fmt.Sprintf("1.%d.%d", s.files, s.images)}, oci.Address{Host: b.source.Host, Path: "vendor"}
	client, err := b.client()
	if err != nil {
		return id, err
	}
	defer client.Close()
	draft, err := components.NewDraft(id, "", nil)
	if err != nil {
		return id, err
	}
	for at := range s.files + s.images {
		name := fmt.Sprint("part", at)
		blob, err := noise(id.Version+name, size/int64(s.files+s.images))
		if err != nil {
			return id, err
		}
		image := oci.Reference{Address: oci.Address{Host: vendor.Host, Path: "vendor/" + name}, Tag: id.Version}
		if at < s.files {
			err = draft.AddBlob(name, "blob", blob)
		} else if err = putImage(ctx, client, image, blob); err == nil {
			err = draft.AddImage(name, image)
		}
		if err != nil {
			return id, err
		}
	}
	_, err = draft.Push(ctx, components.InRegistry(client, vendor), components.TransferOptions{}, new(oci.Progress))
	return id, err
}

func putImage(ctx context.Context, client *oci.Client, name oci.Reference, layer oci.Blob) error {
	layer.MediaType = types.OCIUncompressedLayer
	config := oci.BlobOf(types.OCIConfigJSON, fmt.Appendf(nil, `{"os":"linux","architecture":"amd64","rootfs":{"type":"layers","diff_ids":[%q]}}`, layer.Digest))
	raw, err := json.Marshal(v1.Manifest{SchemaVersion: 2, MediaType: types.OCIManifestSchema1, Config: config.Descriptor, Layers: []v1.Descriptor{layer.Descriptor}})
	if err != nil {
		return err
	}
	to, err := client.Repository(name.Address)
	if err != nil {
		return err
	}
	image := &oci.Image{Manifests: []oci.Manifest{oci.NewManifest(types.OCIManifestSchema1, raw)}, Blobs: []oci.Blob{config, layer}}
	return oci.NewCopier(new(oci.Progress)).PutImage(ctx, to, image, name.Tag)
}
