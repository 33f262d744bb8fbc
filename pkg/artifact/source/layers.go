package source

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const (
	chartFile = "Chart.yaml"
	// namelessFile is the name of content that has none of its own.
	namelessFile = "manifests.yaml"

	chartConfigType = "application/vnd.cncf.helm.config.v1+json"
	// oras names each layer with titleAnnotation, and marks one that is a folder with unpackAnnotation.
	titleAnnotation  = "org.opencontainers.image.title"
	unpackAnnotation = "io.deis.oras.content.unpack"

	tarMagic       = "ustar"
	tarMagicOffset = 257
	gzipMagic      = "\x1f\x8b"
)

var chartLayerTypes = []types.MediaType{"application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"}

// unpackImage returns the files of a chart, or of all layers of any other artifact.
func unpackImage(ctx context.Context, image *oci.Image) (filetree.Tree, error) {
	if layer, isChart := chartLayer(image); isChart {
		archive, err := readBlobs(ctx, layer)
		if err != nil {
			return nil, err
		}
		return unpackChart(archive)
	}
	manifest, err := v1.ParseManifest(bytes.NewReader(image.Root().Raw))
	if err != nil || len(manifest.Layers) == 0 {
		return nil, errors.New("the artifact is an index, or has no layer: push a folder with `flux push artifact` or `oras push`")
	}
	if err := checkSize(image.Blobs); err != nil {
		return nil, err
	}
	merged := newTreeBuilder()
	for _, layer := range manifest.Layers {
		files, err := unpackLayer(ctx, image, layer, len(manifest.Layers) == 1)
		if err != nil {
			return nil, fmt.Errorf("layer %s: %w", layer.Digest, err)
		}
		if err := merged.add(".", files); err != nil {
			return nil, AsContentFault(err)
		}
	}
	return merged.tree, nil
}

// chartLayer returns the archive of an artifact that `helm push` has made.
func chartLayer(image *oci.Image) (_ oci.Blob, isChart bool) {
	manifest, err := v1.ParseManifest(bytes.NewReader(image.Root().Raw))
	if err != nil || manifest.Config.MediaType != chartConfigType {
		return oci.Blob{}, false
	}
	at := slices.IndexFunc(image.Blobs, func(blob oci.Blob) bool { return slices.Contains(chartLayerTypes, blob.MediaType) })
	if at < 0 {
		return oci.Blob{}, false
	}
	return image.Blobs[at], true
}

// unpackLayer goes by the content and the annotations, since oras gives any file the media type of a tar archive.
func unpackLayer(ctx context.Context, image *oci.Image, layer v1.Descriptor, isAlone bool) (filetree.Tree, error) {
	at := slices.IndexFunc(image.Blobs, func(blob oci.Blob) bool { return blob.Digest == layer.Digest })
	if at < 0 {
		return nil, errors.New("the layer is stored outside the registry: push it with the artifact")
	}
	content, err := readBlobs(ctx, image.Blobs[at])
	if err != nil {
		return nil, err
	}
	title := layer.Annotations[titleAnnotation]
	name := path.Clean(cmp.Or(title, namelessFile))
	// Among other files, an archive is a file like them, such as a subchart.
	if isAlone || title == "" || layer.Annotations[unpackAnnotation] == "true" {
		if tree, isArchive, err := unpackIfArchive(content); isArchive {
			return tree, err
		}
	}
	if !fs.ValidPath(name) || name == "." {
		return nil, AsContentFault(fmt.Errorf("the layer's name %q leads out of the artifact: push it again with a relative path", title))
	}
	return filetree.Tree{name: content}, nil
}

func unpackIfArchive(content []byte) (tree filetree.Tree, isArchive bool, err error) {
	switch {
	case bytes.HasPrefix(content, []byte(gzipMagic)):
		tree, err = filetree.UnpackGzip(bytes.NewReader(content))
	case len(content) > tarMagicOffset && bytes.HasPrefix(content[tarMagicOffset:], []byte(tarMagic)):
		tree, err = filetree.Unpack(bytes.NewReader(content))
	default:
		return nil, false, nil
	}
	return tree, true, AsContentFault(err)
}

func checkSize(blobs []oci.Blob) error {
	var total uint64
	for _, blob := range blobs {
		total += min(uint64(blob.Size), filetree.MaxBytes+1)
	}
	if total > filetree.MaxBytes {
		return fmt.Errorf("the artifact has more than %d MiB, which is the limit: leave out what is not to be rendered", filetree.MaxBytes>>20)
	}
	return nil
}

// readBlobs returns the content of one after the other.
func readBlobs(ctx context.Context, blobs ...oci.Blob) ([]byte, error) {
	if err := checkSize(blobs); err != nil {
		return nil, err
	}
	var content bytes.Buffer
	for _, blob := range blobs {
		if err := blob.CopyTo(ctx, &content); err != nil {
			return nil, err
		}
	}
	return content.Bytes(), nil
}

// unpackChart returns a packaged chart's files, with Chart.yaml at the root.
func unpackChart(archive []byte) (filetree.Tree, error) {
	tree, err := filetree.UnpackGzip(bytes.NewReader(archive))
	if err != nil {
		return nil, AsContentFault(err)
	}
	chart, isChart := soleChart(tree)
	if !isChart {
		return nil, AsContentFault(errors.New("the archive is not one folder with a Chart.yaml: pack it with `helm package`"))
	}
	return chart, nil
}

// soleChart returns the content of a tree's only folder, if that is a chart.
func soleChart(tree filetree.Tree) (_ filetree.Tree, isChart bool) {
	for name := range tree {
		folder, _, _ := strings.Cut(name, "/")
		chart := tree.Sub(folder)
		return chart, len(chart) == len(tree) && chart[chartFile] != nil
	}
	return nil, false
}

// withChartAtRoot finds a packaged chart that has come as any other archive. A source with a path is left as it is.
func (b originBase) withChartAtRoot(tree filetree.Tree) filetree.Tree {
	if chart, isChart := soleChart(tree); isChart && path.Clean("./"+b.request.Spec.Path()) == "." {
		return chart
	}
	return tree
}

// treeBuilder puts trees together, within the limits of one.
type treeBuilder struct {
	tree   filetree.Tree
	budget filetree.Budget
}

func newTreeBuilder() *treeBuilder { return &treeBuilder{tree: filetree.Tree{}} }

func (b *treeBuilder) add(folder string, files filetree.Tree) error {
	for _, relative := range files.Paths() {
		name := path.Join(folder, relative)
		if _, isTaken := b.tree[name]; isTaken {
			return fmt.Errorf("there are two files named %q: give each a name of its own", name)
		}
		if err := b.budget.Take(name, int64(len(files[relative]))); err != nil {
			return err
		}
		b.tree[name] = files[relative]
	}
	return nil
}
