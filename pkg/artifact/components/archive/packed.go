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
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const (
	layoutIndexName = "index.json"
	// legacyIndexName is what older releases of the ocm command call the index.
	legacyIndexName = "artifact-descriptor.json"
	mainAnnotation  = "software.ocm/main"
	tagsAnnotation  = "software.ocm/tags"
	nameAnnotation  = "org.opencontainers.image.ref.name"
)

var packedType = regexp.MustCompile(`^application/vnd\.` +
	`(oci\.image\.(manifest|index)|docker\.distribution\.manifest|ocm\.software\.oci\.layout)\..*\+tar(\+gzip)?$`)

// IsPackedImage reports whether a blob of this media type is an image in a tar.
func IsPackedImage(mediaType string) bool { return packedType.MatchString(mediaType) }

// Unpack has write produce a packed blob, and calls use with the image in it. The blob waits in a temporary file meanwhile.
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

// mainImage returns the digest of the one image that a packed blob stands for.
func mainImage(packed *tarFile) (v1.Hash, error) {
	index, err := readLayoutIndex(packed)
	if err != nil {
		return v1.Hash{}, err
	}
	candidates := sets.New[v1.Hash]()
	for _, entry := range index.Manifests {
		if isMainEntry(index, entry) {
			candidates.Insert(entry.Digest)
		}
	}
	if len(candidates) != 1 {
		return v1.Hash{}, fmt.Errorf("the index does not single out one image: set the annotation %s", mainAnnotation)
	}
	return candidates.UnsortedList()[0], nil
}

func isMainEntry(index *v1.IndexManifest, entry v1.Descriptor) bool {
	main := index.Annotations[mainAnnotation]
	if main == "" {
		// A layout may list an index's children too, and then names only the index.
		return len(index.Manifests) == 1 || entry.Annotations[nameAnnotation] != ""
	}
	tags := strings.Split(entry.Annotations[tagsAnnotation], ",")
	return entry.Digest.String() == main || slices.Contains(tags, main)
}

func readLayoutIndex(packed *tarFile) (*v1.IndexManifest, error) {
	name := layoutIndexName
	if packed.has(legacyIndexName) {
		if packed.has(layoutIndexName) {
			return nil, fmt.Errorf("the tar has two indexes, %s and %s: pack the image again", layoutIndexName, legacyIndexName)
		}
		name = legacyIndexName
	}
	content, err := packed.open(name)
	if err != nil {
		return nil, errors.New("the tar has no " + layoutIndexName)
	}
	text, err := readAll(content, oci.MaxManifestSize)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var index v1.IndexManifest
	if err := json.Unmarshal(text, &index); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &index, nil
}

// Pack streams an image into one blob of the archive.
func (a *Archive) Pack(ctx context.Context, copier *oci.Copier, image *oci.Image, tag string) (v1.Descriptor, error) {
	packed := v1.Descriptor{MediaType: types.MediaType(strings.TrimSuffix(string(image.Root().MediaType), "+json") + "+tar")}
	err := a.store(func(out io.Writer) (v1.Hash, error) {
		sum := sha256.New()
		var counter byteCounter
		err := writeImage(ctx, tar.NewWriter(io.MultiWriter(out, sum, &counter)), copier, image, tag)
		packed.Size = counter.size
		packed.Digest = v1.Hash{Algorithm: "sha256", Hex: hex.EncodeToString(sum.Sum(nil))}
		return packed.Digest, err
	})
	return packed, err
}

func writeImage(ctx context.Context, out *tar.Writer, copier *oci.Copier, image *oci.Image, tag string) error {
	if err := writeLayout(out, image, tag); err != nil {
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

// writeLayout writes all of an OCI image layout but the image's layers and configurations.
func writeLayout(out *tar.Writer, image *oci.Image, tag string) error {
	index, err := json.Marshal(layoutIndexOf(image, tag))
	if err != nil {
		return err
	}
	if err := writeBytes(out, layoutIndexName, index); err != nil {
		return err
	}
	if err := writeBytes(out, "oci-layout", []byte(`{"imageLayoutVersion":"1.0.0"}`)); err != nil {
		return err
	}
	if err := writeBlobsFolder(out); err != nil {
		return err
	}
	for _, manifest := range image.Manifests {
		if err := writeBytes(out, blobName(manifest.Digest), manifest.Raw); err != nil {
			return err
		}
	}
	return nil
}

func layoutIndexOf(image *oci.Image, tag string) v1.IndexManifest {
	index := v1.IndexManifest{
		SchemaVersion: 2,
		MediaType:     types.OCIImageIndex,
		Annotations:   map[string]string{mainAnnotation: image.Root().Digest.String()},
	}
	for _, manifest := range image.Manifests {
		index.Manifests = append(index.Manifests, manifest.Descriptor)
	}
	if tag != "" {
		root := &index.Manifests[len(index.Manifests)-1]
		root.Annotations = map[string]string{tagsAnnotation: tag}
	}
	return index
}

type byteCounter struct{ size int64 }

func (c *byteCounter) Write(content []byte) (int, error) {
	c.size += int64(len(content))
	return len(content), nil
}
