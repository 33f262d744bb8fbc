package usertext

import (
	"bytes"
	"fmt"

	yaml "go.yaml.in/yaml/v3"
)

// A document may grow to freeSize, or by maxRatio.
const (
	freeSize = 256 << 10
	maxRatio = 10
)

// CheckAliases goes before a parser, and refuses YAML that its aliases would blow up. The YAML libraries count the nodes
// that aliases add and not their bytes, so a megabyte that repeats one long string takes many gigabytes to read.
// It passes on a syntax error that it meets.
func CheckAliases(document []byte) error {
	if !bytes.ContainsRune(document, '&') || !bytes.ContainsRune(document, '*') {
		return nil
	}
	var root yaml.Node
	if err := yaml.Unmarshal(document, &root); err != nil {
		return err
	}
	expanded := measure{limit: max(freeSize, maxRatio*len(document)), anchors: map[*yaml.Node]int{}}
	if expanded.size(&root) > expanded.limit {
		return fmt.Errorf("its aliases make it more than %d times as large, which is the limit: write their values out", maxRatio)
	}
	return nil
}

// measure finds the size that a document would have with its aliases written out.
type measure struct {
	limit int
	// anchors has the size of each anchored node that has been measured to its end.
	anchors map[*yaml.Node]int
}

// size stops counting once it is past the limit.
func (m measure) size(node *yaml.Node) int {
	if node.Kind == yaml.AliasNode {
		if size, complete := m.anchors[node.Alias]; complete {
			return size
		}
		// An anchor that holds its own alias has no end.
		return m.limit + 1
	}
	size := 1 + len(node.Value)
	for _, child := range node.Content {
		size += m.size(child)
		if size > m.limit {
			break
		}
	}
	if node.Anchor != "" {
		m.anchors[node] = size
	}
	return size
}
