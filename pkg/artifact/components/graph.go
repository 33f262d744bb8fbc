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
	maxVersions = 1000
	maxDepth    = 32
	// maxDescriptorsSize counts the bytes of descriptors and manifests, which all stay in memory.
	maxDescriptorsSize = 32 << 20
)

// Graph is a version and all that it references, pinned by digest: what Verify passes is what Transfer copies.
// One goroutine uses it.
type Graph struct {
	// nodes has each version after those that it references, and so the root last.
	nodes  []*node
	copier *oci.Copier
}

// node is one version of a graph.
type node struct {
	*Version
	// children has one item for each of the descriptor's references, and contents one for each of its resources.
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

// Fingerprint is a digest that changes with the manifest of any of the graph's versions.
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
	graph := &Graph{copier: oci.NewCopier(progress)}
	walk := &resolver{graph: graph, from: references, seen: map[ID]*node{}}
	if _, err := walk.visit(ctx, root, nil); err != nil {
		return nil, err
	}
	supplied := suppliedDigests(root.Descriptor)
	err := oci.Each(ctx, resourcesOf(graph.nodes), func(ctx context.Context, r resource) error {
		found, err := r.node.locate(ctx, graph.copier, r.index, supplied[r.key()])
		r.node.contents[r.index] = found
		return r.wrap(err)
	})
	return graph, err
}

// resolver walks a version's references, depth first.
type resolver struct {
	graph *Graph
	from  *Repository
	seen  map[ID]*node
	size  int64
}

// visit adds a version to the graph, after all that it references. trail names the versions that have led to it, the root first.
func (r *resolver) visit(ctx context.Context, version *Version, trail []string) (*node, error) {
	visited := &node{Version: version, contents: make([]content, len(version.Resources)), fresh: map[descriptor.Digest]*descriptor.Digest{}}
	r.seen[version.ID()] = visited
	r.size += version.size
	trail = append(slices.Clip(trail), version.ID().String())
	if len(r.seen) > maxVersions || len(trail) > maxDepth || r.size > maxDescriptorsSize {
		return nil, fmt.Errorf("%s references too much: the limits are %d versions, %d levels and %d MiB of descriptors and manifests",
			trail[0], maxVersions, maxDepth, maxDescriptorsSize>>20)
	}
	for _, reference := range version.References {
		child, err := r.follow(ctx, reference, trail)
		if err != nil {
			return nil, err
		}
		visited.children = append(visited.children, child)
	}
	r.graph.nodes = append(r.graph.nodes, visited)
	return visited, nil
}

// follow returns the version that a reference, of the last version of the trail, points at. It reads each version once.
func (r *resolver) follow(ctx context.Context, reference descriptor.Reference, trail []string) (*node, error) {
	id := idOf(reference)
	if slices.Contains(trail, id.String()) {
		return nil, fmt.Errorf("the references form a cycle, which their publisher must break: %s -> %s", strings.Join(trail, " -> "), id)
	}
	if seen := r.seen[id]; seen != nil {
		return seen, nil
	}
	parent := trail[len(trail)-1]
	version, err := r.from.Get(ctx, id)
	if err != nil {
		return nil, fmt.Errorf("reference %q of %s: %w", reference.Name, parent, err)
	}
	if version.ID() != id {
		return nil, fmt.Errorf("reference %q of %s spells the version %s as %s", reference.Name, parent, version.Version, id.Version)
	}
	return r.visit(ctx, version, trail)
}

// resource is one resource of one of a graph's versions.
type resource struct {
	node  *node
	index int
}

func resourcesOf(nodes []*node) (all []resource) {
	for _, n := range nodes {
		for index := range n.Resources {
			all = append(all, resource{node: n, index: index})
		}
	}
	return all
}

func (r resource) content() *content { return &r.node.contents[r.index] }

func (r resource) String() string {
	return fmt.Sprintf("resource %q of %s", r.node.Resources[r.index].Name, r.node.ID())
}

// wrap names the resource in an error. It returns nil for nil.
func (r resource) wrap(err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", r, err)
	}
	return nil
}

func (r resource) key() string { return resourceKey(r.node.ID(), r.node.Resources[r.index]) }

func resourceKey(id ID, r descriptor.Resource) string {
	return fmt.Sprintf("%q %q %q %q", id, r.Name, r.Version, r.ExtraIdentity)
}

// suppliedDigests indexes nestedDigests. They are unsigned, and only say how to hash:
// content must match them, and the signature the result.
func suppliedDigests(root *descriptor.Descriptor) map[string]*descriptor.Digest {
	supplied := map[string]*descriptor.Digest{}
	for _, nested := range root.NestedDigests {
		for _, r := range nested.Resources {
			supplied[resourceKey(ID{Name: nested.Name, Version: nested.Version}, r)] = r.Digest
		}
	}
	return supplied
}
