package sops

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	yaml "go.yaml.in/yaml/v3"
)

// run is neighbouring documents that were encrypted together, or that are not encrypted and so have no MAC.
// A file has several if it was put together from others.
type run struct {
	metadata  metadata
	documents []*yaml.Node
}

func (k Keys) decryptYAML(text string) (File, error) {
	runs, err := readRuns(text)
	if err != nil {
		return File{}, err
	}
	var file File
	var documents []*yaml.Node
	for _, r := range runs {
		documents = append(documents, r.documents...)
		if r.metadata.MAC == "" {
			continue
		}
		secrets, err := k.open(r.metadata, r.documents...)
		if err != nil {
			return File{}, err
		}
		file.Secrets = append(file.Secrets, secrets...)
	}
	file.Content, err = writeYAML(documents)
	return file, err
}

func readRuns(text string) ([]run, error) {
	var runs []run
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return runs, nil
		}
		if err != nil {
			return nil, errDamaged
		}
		root := document.Content[0]
		if root.ShortTag() == "!!null" {
			continue
		}
		m, err := takeMetadata(root)
		if err != nil {
			return nil, err
		}
		if len(runs) == 0 || runs[len(runs)-1].metadata.MAC != m.MAC {
			runs = append(runs, run{metadata: m})
		}
		last := &runs[len(runs)-1]
		last.documents = append(last.documents, root)
	}
}

// takeMetadata removes the key sops from a document. It returns no MAC only for a document with nothing encrypted in it.
func takeMetadata(root *yaml.Node) (metadata, error) {
	var m metadata
	for i := 0; root.Kind == yaml.MappingNode && i < len(root.Content); i += 2 {
		if root.Content[i].Value == "sops" && root.Content[i+1].Decode(&m) == nil && m.MAC != "" {
			root.Content = slices.Delete(root.Content, i, i+2)
			return m, nil
		}
	}
	if hasEncryptedValue(root) {
		return metadata{}, errDamaged
	}
	return metadata{}, nil
}

func hasEncryptedValue(node *yaml.Node) bool {
	return strings.HasPrefix(node.Value, valuePrefix) || slices.ContainsFunc(node.Content, hasEncryptedValue)
}

func writeYAML(documents []*yaml.Node) ([]byte, error) {
	var text bytes.Buffer
	for _, document := range documents {
		if document.Kind == yaml.MappingNode && len(document.Content) == 0 {
			continue
		}
		chooseStyles(document)
		encoded, err := yaml.Marshal(document)
		if err != nil {
			return nil, errDamaged
		}
		if text.Len() > 0 {
			text.WriteString("---\n")
		}
		text.Write(encoded)
	}
	return text.Bytes(), nil
}

// chooseStyles has each decrypted value read back as what it was. Helm and Kubernetes would take a bare yes for a boolean.
func chooseStyles(node *yaml.Node) {
	for _, child := range node.Content {
		chooseStyles(child)
	}
	// The parser gives a line to each node that it makes.
	isDecrypted := node.Line == 0
	switch {
	case !isDecrypted:
	case node.Tag == "!!str" && utf8.ValidString(node.Value):
		node.Style = yaml.DoubleQuotedStyle
	default:
		node.Tag = ""
	}
}
