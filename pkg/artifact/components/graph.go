package components

import (
	"context"
	"fmt"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// Limits of one version and all that it references.
const (
	maxVersions    = 1000
	maxDepth       = 32
	maxDescriptors = 32 << 20
)

// Graph is a version and all that it references, pinned by digest: what Verify passes is what Transfer copies.
// One goroutine uses it.
type Graph struct {
	// nodes has each version after those that it references, and so the root last.
	nodes  []*node
	copier *oci.Copier
}

type node struct {
	*Version
	// children and contents go with the descriptor's references and resources.
	children []*node
	contents []content
	// fresh remembers freshDigest's results, by their algorithms.
	fresh map[descriptor.Digest]*descriptor.Digest
}

// Root is the version that was asked for.
func (g *Graph) Root() *Version { return g.root().Version }

func (g *Graph) root() *node { return g.nodes[len(g.nodes)-1] }

// Versions lists the versions, the root last.
func (g *Graph) Versions() (ids []ID) {
	for _, n := range g.nodes {
		ids = append(ids, n.ID())
	}
	return ids
}

// References returns the descriptors of all versions but the root.
func (g *Graph) References() (descriptors []*descriptor.Descriptor) {
	for _, n := range g.nodes[:len(g.nodes)-1] {
		descriptors = append(descriptors, n.Descriptor)
	}
	return descriptors
}

// Fingerprint changes with any of the manifests.
func (g *Graph) Fingerprint() v1.Hash {
	var digests []byte
	for _, n := range g.nodes {
		digests = append(digests, n.Digest.Hex...)
	}
	return oci.BlobOf("", digests).Digest
}

// Resolve reads the descriptors that a version references, from the given repository, and finds all resources.
// It reads a resource only where its address does not show its digest.
func Resolve(ctx context.Context, root *Version, references *Repository, progress *oci.Progress) (*Graph, error) {
	r := &resolver{graph: &Graph{copier: oci.NewCopier(progress)}, from: references, seen: map[ID]*node{}}
	if _, err := r.visit(ctx, root, nil); err != nil {
		return nil, err
	}
	g := r.graph
	supplied := suppliedDigests(root.Descriptor)
	return g, oci.Each(ctx, resourcesOf(g.nodes), func(ctx context.Context, r resource) error {
		return r.blame(r.node.locate(ctx, g.copier, r.index, supplied[r.key()]))
	})
}

type resolver struct {
	graph *Graph
	from  *Repository
	seen  map[ID]*node
	size  int64
}

func (r *resolver) visit(ctx context.Context, v *Version, trail []string) (*node, error) {
	n := &node{Version: v, contents: make([]content, len(v.Resources)), fresh: map[descriptor.Digest]*descriptor.Digest{}}
	r.seen[v.ID()], r.size, trail = n, r.size+v.size, append(slices.Clip(trail), v.ID().String())
	if len(r.seen) > maxVersions || len(trail) > maxDepth || r.size > maxDescriptors {
		return nil, fmt.Errorf("%s references too much: the limits are %d versions, %d levels and %d MiB of descriptors and manifests", trail[0], maxVersions, maxDepth, maxDescriptors>>20)
	}
	for _, reference := range v.References {
		id := ID{reference.ComponentName, reference.Version}
		if slices.Contains(trail, id.String()) {
			return nil, fmt.Errorf("the references form a cycle, which their publisher must break: %s -> %s", strings.Join(trail, " -> "), id)
		}
		child := r.seen[id]
		if child == nil {
			version, err := r.from.Get(ctx, id)
			if err == nil && version.ID() != id {
				err = fmt.Errorf("it spells the version %s as %s", version.Version, id.Version)
			}
			if err != nil {
				return nil, fmt.Errorf("reference %q of %s: %w", reference.Name, v.ID(), err)
			}
			if child, err = r.visit(ctx, version, trail); err != nil {
				return nil, err
			}
		}
		n.children = append(n.children, child)
	}
	r.graph.nodes = append(r.graph.nodes, n)
	return n, nil
}

// resource is one resource of one of a graph's versions.
type resource struct {
	node  *node
	index int
}

func resourcesOf(nodes []*node) (all []resource) {
	for _, n := range nodes {
		for index := range n.Resources {
			all = append(all, resource{n, index})
		}
	}
	return all
}

func (r resource) content() *content { return &r.node.contents[r.index] }

func (r resource) String() string {
	return fmt.Sprintf("resource %q of %s", r.node.Resources[r.index].Name, r.node.ID())
}

func (r resource) blame(err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", r, err)
	}
	return nil
}

func (r resource) key() string { return resourceKey(r.node.ID(), r.node.Resources[r.index]) }

func resourceKey(id ID, r descriptor.Resource) string {
	return fmt.Sprintf("%q %q %q %q", id, r.Name, r.Version, r.ExtraIdentity)
}

// suppliedDigests indexes nestedDigests. They are unsigned, and only say how to hash: content must match them, and the signature the result.
func suppliedDigests(root *descriptor.Descriptor) map[string]*descriptor.Digest {
	supplied := map[string]*descriptor.Digest{}
	for _, nested := range root.NestedDigests {
		for _, r := range nested.Resources {
			supplied[resourceKey(ID{nested.Name, nested.Version}, r)] = r.Digest
		}
	}
	return supplied
}
