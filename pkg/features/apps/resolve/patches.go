package resolve

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	yaml "go.yaml.in/yaml/v3"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve/expression"
)

// patch is a patch whose strings can hold expressions. One that has none is passed on as it was written.
type patch struct {
	written   wheelwright.Patch
	documents []*yaml.Node
	slots     []slot
}

// slot is a string in the documents, which is overwritten for each cluster. So what is inserted is never parsed as YAML.
type slot struct {
	node *yaml.Node
	field
}

func (p *parser) patch(where string, written wheelwright.Patch) *patch {
	parsed := &patch{written: written}
	if !expression.Occurs(written.Patch) {
		return parsed
	}
	text := usertext.Decode([]byte(written.Patch))
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return parsed
		}
		if err != nil {
			err = usertext.PointAtOddSpace([]byte(text), err)
			p.fail(where, fmt.Errorf("it must be YAML before its expressions are filled in, so quote the strings that have one: %w", err))
			return parsed
		}
		if root := document.Content[0]; root.ShortTag() != "!!null" {
			parsed.documents = append(parsed.documents, root)
			p.findSlots(where, root, parsed)
		}
	}
}

func (p *parser) findSlots(where string, node *yaml.Node, parsed *patch) {
	// Kustomize reads a patch that begins with a bracket as JSON, which YAML's flow style is not.
	node.Style &^= yaml.FlowStyle
	switch node.Kind {
	case yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			place := placeBelow(where, "."+pair[0].Value)
			p.checkKey(place, pair[0].Value)
			p.findSlots(place, pair[1], parsed)
		}
	case yaml.SequenceNode:
		for i, item := range node.Content {
			p.findSlots(placeBelow(where, fmt.Sprintf("[%d]", i)), item, parsed)
		}
	case yaml.ScalarNode:
		if expression.Occurs(node.Value) {
			parsed.slots = append(parsed.slots, slot{node: node, field: p.field(where, node.Value)})
		}
	}
}

func (s *resolution) resolvePatches() error {
	for _, l := range s.matching {
		for _, parsed := range l.patches {
			filled, err := parsed.fill(s.scope)
			if err != nil {
				return err
			}
			s.result.Settings.Patches = append(s.result.Settings.Patches, filled)
		}
	}
	return nil
}

func (p *patch) fill(scope *expression.Scope) (wheelwright.Patch, error) {
	if len(p.slots) == 0 {
		return p.written, nil
	}
	for _, s := range p.slots {
		value, err := s.value(scope)
		if err != nil {
			return wheelwright.Patch{}, err
		}
		s.node.Value = fmt.Sprint(value)
		s.node.Tag = ""
		s.node.Style = 0
		if _, isString := value.(string); isString {
			s.node.Style = yaml.DoubleQuotedStyle
		}
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	for _, document := range p.documents {
		if err := encoder.Encode(document); err != nil {
			return wheelwright.Patch{}, fmt.Errorf("%s: %w", p.slots[0].where, err)
		}
	}
	err := encoder.Close()
	return wheelwright.Patch{Patch: text.String(), Target: p.written.Target}, err
}
