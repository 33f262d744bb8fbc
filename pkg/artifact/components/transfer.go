package components

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// ErrDiffers means that the target has another content under a version's name.
var ErrDiffers = errors.New("the target has a different version of that name")

// TransferOptions are the choices of a transfer.
type TransferOptions struct {
	// Overwrite replaces a version that differs, or cannot be read.
	Overwrite bool
	// Signing, if set, signs the root's copy.
	Signing *Signing
}

// Result describes a finished transfer.
type Result struct {
	// Digest is that of the root's manifest in the target.
	Digest v1.Hash
	// Changed is false if the target had exactly these descriptors already.
	Changed bool
	// Warnings name the images, of versions that the target had already, whose newer signatures could not be copied.
	Warnings []string
}

// Transfer copies the graph, and whatever the target has lost of an earlier copy. Descriptors come
// last, each after those that it references, so a version that can be seen is whole.
func (g *Graph) Transfer(ctx context.Context, to *Repository, options TransferOptions) (Result, error) {
	return g.transfer(ctx, g.nodes, to, options)
}

func (g *Graph) transfer(ctx context.Context, nodes []*node, to *Repository, options TransferOptions) (Result, error) {
	result, err := g.copyVersions(ctx, nodes, to, options)
	if errors.Is(err, oci.ErrNoRepository) {
		// Naming one at a time would take as many attempts as there are images.
		err = fmt.Errorf("%w; the copy needs these: %s", err, strings.Join(repositoriesOf(nodes, to), ", "))
	}
	return result, err
}

// repositoriesOf lists the paths in a registry that a copy of the versions writes to.
func repositoriesOf(nodes []*node, to *Repository) []string {
	paths := sets.New[string]()
	for _, n := range nodes {
		paths.Insert(path.Join(to.address.Path, descriptorsPrefix+n.Name))
		for _, c := range n.contents {
			if c.image != nil && c.image.path != "" {
				paths.Insert(path.Join(to.address.Path, c.image.path))
			}
		}
	}
	return sets.List(paths)
}

func (g *Graph) copyVersions(ctx context.Context, nodes []*node, to *Repository, options TransferOptions) (Result, error) {
	replicas := map[*node]*replica{}
	for _, n := range nodes {
		replicas[n] = newReplica(n)
		if err := replicas[n].compareWithTarget(ctx, to, options.Overwrite); err != nil {
			return Result{}, err
		}
	}
	if options.Signing != nil {
		if err := g.sign(replicas[g.root()].copy, *options.Signing); err != nil {
			return Result{}, err
		}
	}
	if err := g.copyContent(ctx, nodes, to, replicas); err != nil {
		return Result{}, err
	}
	return publishReplicas(ctx, nodes, to, replicas)
}

func publishReplicas(ctx context.Context, nodes []*node, to *Repository, replicas map[*node]*replica) (result Result, _ error) {
	for _, n := range nodes {
		digest, changed, err := to.publish(ctx, replicas[n].finish(to))
		if err != nil {
			return result, fmt.Errorf("cannot publish %s: %w", n.ID(), err)
		}
		// The root comes last, so its digest is the one that stays.
		result.Digest = digest
		result.Changed = result.Changed || changed
	}
	for _, r := range resourcesOf(nodes) {
		if err := replicas[r.node].images[r.index].attachmentErr; err != nil {
			result.Warnings = append(result.Warnings, r.wrap(err).Error())
		}
	}
	return result, nil
}

func (g *Graph) copyContent(ctx context.Context, nodes []*node, to *Repository, replicas map[*node]*replica) error {
	put := func(ctx context.Context, n *node, blobs []oci.Blob) error {
		place, err := to.target(descriptorsPrefix + n.Name)
		if err != nil {
			return err
		}
		return g.copier.Put(ctx, place, blobs...)
	}
	for _, r := range resourcesOf(nodes) {
		g.copier.Expect(r.content().blobs...)
	}
	for _, n := range nodes {
		blobs := n.sourceLayers()
		g.copier.Expect(blobs...)
		if err := put(ctx, n, blobs); err != nil {
			return fmt.Errorf("the sources of %s: %w", n.ID(), err)
		}
	}
	return oci.Each(ctx, resourcesOf(nodes), func(ctx context.Context, r resource) error {
		switch {
		case r.content().image == nil:
			return r.wrap(put(ctx, r.node, r.content().blobs))
		case to.archive != nil:
			return r.wrap(replicas[r.node].packImage(ctx, g.copier, to.archive, r.index))
		default:
			return r.wrap(replicas[r.node].pushImage(ctx, g.copier, to, r.index))
		}
	})
}
