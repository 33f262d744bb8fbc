package archive

import (
	"archive/tar"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const (
	layoutIndexName = "index.json"
	mainAnnotation  = "software.ocm/main"
	tagsAnnotation  = "software.ocm/tags"
)

var packedType = regexp.MustCompile(`^application/vnd\.(oci\.image\.(manifest|index)|docker\.distribution\.manifest|ocm\.software\.oci\.layout)\..*\+tar(\+gzip)?$`)

// IsPackedImage reports whether a blob of this media type is an image in a tar.
func IsPackedImage(mediaType string) bool { return packedType.MatchString(mediaType) }

// Unpack gives use the image in a packed blob, which write produces. The blob waits in a temporary file meanwhile.
func Unpack(ctx context.Context, write func(io.Writer) error, use func(*oci.Image) error) error {
	file, err := scratchFile()
	if err != nil {
		return err
	}
	if err := write(file); err != nil {
		return errors.Join(err, file.Close())
	}
	packed, err := openTar(ctx, file)
	if err != nil {
		return fmt.Errorf("cannot unpack the image: %w", err)
	}
	defer packed.file.Close()
	digest, err := mainImage(packed)
	if err != nil {
		return fmt.Errorf("cannot unpack the image: %w", err)
	}
	image, err := oci.LoadImage(ctx, files(packed.open), digest)
	if err != nil {
		return err
	}
	return use(image)
}

func mainImage(packed *tarFile) (v1.Hash, error) {
	content, err := packed.open(layoutIndexName)
	if older, missing := packed.open("artifact-descriptor.json"); missing == nil {
		if err == nil {
			return v1.Hash{}, errors.New("it has two indexes")
		}
		content, err = older, nil
	}
	if err != nil {
		return v1.Hash{}, errors.New("it has no " + layoutIndexName)
	}
	var index v1.IndexManifest
	text, err := readAll(content, oci.MaxManifestSize)
	if err == nil {
		err = json.Unmarshal(text, &index)
	}
	if err != nil {
		return v1.Hash{}, fmt.Errorf("its index: %w", err)
	}
	main := index.Annotations[mainAnnotation]
	candidates := slices.DeleteFunc(slices.Clone(index.Manifests), func(entry v1.Descriptor) bool {
		if main == "" {
			// A layout may list an index's children too, and then names only the index.
			return len(index.Manifests) > 1 && entry.Annotations["org.opencontainers.image.ref.name"] == ""
		}
		return entry.Digest.String() != main && !slices.Contains(strings.Split(entry.Annotations[tagsAnnotation], ","), main)
	})
	if len(candidates) == 0 || slices.ContainsFunc(candidates, func(entry v1.Descriptor) bool { return entry.Digest != candidates[0].Digest }) {
		return v1.Hash{}, fmt.Errorf("its index does not single out one image: set the annotation %s", mainAnnotation)
	}
	return candidates[0].Digest, nil
}

// Pack streams an image into one blob of the archive.
func (a *Archive) Pack(ctx context.Context, copier *oci.Copier, image *oci.Image, tag string) (v1.Descriptor, error) {
	packed := v1.Descriptor{MediaType: types.MediaType(strings.TrimSuffix(string(image.Root().MediaType), "+json") + "+tar")}
	err := a.store(func(out io.Writer) (v1.Hash, error) {
		sum := sha256.New()
		err := writeImage(ctx, tar.NewWriter(io.MultiWriter(out, sum, (*counter)(&packed.Size))), copier, image, tag)
		packed.Digest = v1.Hash{Algorithm: "sha256", Hex: hex.EncodeToString(sum.Sum(nil))}
		return packed.Digest, err
	})
	return packed, err
}

func writeImage(ctx context.Context, out *tar.Writer, copier *oci.Copier, image *oci.Image, tag string) error {
	index := v1.IndexManifest{SchemaVersion: 2, MediaType: types.OCIImageIndex, Annotations: map[string]string{mainAnnotation: image.Root().Digest.String()}}
	for _, manifest := range image.Manifests {
		index.Manifests = append(index.Manifests, manifest.Descriptor)
	}
	if tag != "" {
		index.Manifests[len(index.Manifests)-1].Annotations = map[string]string{tagsAnnotation: tag}
	}
	text, err := json.Marshal(index)
	if err != nil {
		return err
	}
	err = errors.Join(writeBytes(out, layoutIndexName, text), writeBytes(out, "oci-layout", []byte(`{"imageLayoutVersion":"1.0.0"}`)), writeBlobsFolder(out))
	for _, manifest := range image.Manifests {
		err = errors.Join(err, writeBytes(out, blobName(manifest.Digest), manifest.Raw))
	}
	if err != nil {
		return err
	}
	copier.Expect(image.Blobs...)
	for _, blob := range image.Blobs {
		err := copier.Stream(ctx, blob, func(blob oci.Blob) error {
			return writeEntry(out, blobName(blob.Digest), blob.Size, func(out io.Writer) error { return blob.CopyTo(ctx, out) })
		})
		if err != nil {
			return err
		}
	}
	return out.Close()
}

type counter int64

func (c *counter) Write(content []byte) (int, error) {
	*c += counter(len(content))
	return len(content), nil
}
