package sops

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	yaml "go.yaml.in/yaml/v3"
)

// decryptJSON also opens a binary file, which SOPS stores as JSON with the one key data.
func (k Keys) decryptJSON(text string, isNamedJSON bool) (File, error) {
	// This also bounds the depth.
	if !json.Valid([]byte(text)) {
		return File{}, errDamaged
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	root := readJSON(decoder)
	m, err := takeMetadata(root)
	if err != nil || m.MAC == "" {
		return File{}, errDamaged
	}
	secrets, err := k.open(m, root)
	if err != nil {
		return File{}, err
	}
	if !isNamedJSON && len(root.Content) == 2 && root.Content[0].Value == "data" && root.Content[1].Tag == "!!str" {
		return File{Content: []byte(root.Content[1].Value), Secrets: secrets}, nil
	}
	var indented bytes.Buffer
	if json.Indent(&indented, appendJSON(nil, root), "", "\t") != nil {
		return File{}, errDamaged
	}
	return File{Content: append(indented.Bytes(), '\n'), Secrets: secrets}, nil
}

// readJSON reads one value of valid JSON. It keeps the order of keys, on which the MAC depends.
func readJSON(decoder *json.Decoder) *yaml.Node {
	token, _ := decoder.Token()
	switch token := token.(type) {
	case json.Delim:
		node := &yaml.Node{Kind: yaml.SequenceNode}
		if token == '{' {
			node.Kind = yaml.MappingNode
		}
		for decoder.More() {
			node.Content = append(node.Content, readJSON(decoder))
		}
		_, _ = decoder.Token()
		return node
	case string:
		return stringNode(token)
	case json.Number:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: token.String()}
	case bool:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.FormatBool(token)}
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
}

func stringNode(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

func appendJSON(text []byte, node *yaml.Node) []byte {
	var items [][]byte
	switch {
	case node.Kind == yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			items = append(items, appendJSON(append(appendJSON(nil, pair[0]), ':'), pair[1]))
		}
		return slices.Concat(text, []byte("{"), bytes.Join(items, []byte(",")), []byte("}"))
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			items = append(items, appendJSON(nil, item))
		}
		return slices.Concat(text, []byte("["), bytes.Join(items, []byte(",")), []byte("]"))
	case node.Tag == "!!str" || node.Tag == "!!timestamp":
		// Any string can be encoded.
		quoted, _ := json.Marshal(node.Value)
		return append(text, quoted...)
	}
	return append(text, node.Value...)
}
