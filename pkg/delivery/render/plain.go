package render

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/kustomization"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// readPlainYAML reads the manifests of a folder and of those below it, in the order of their paths.
func readPlainYAML(files filetree.Tree) ([]object, error) {
	var objects []object
	for _, name := range files.Paths() {
		if !kustomization.IsManifest(name, files[name]) {
			continue
		}
		found, err := readManifest(name, usertext.Decode(files[name]))
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", name, err)
		}
		objects = append(objects, found...)
	}
	return objects, nil
}

func readManifest(name, text string) ([]object, error) {
	// YAML takes a lone CR for a line's end, and the splitting into documents does not.
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if err := checkStream(text); err != nil {
		return nil, usertext.PointAtOddSpace([]byte(text), err)
	}
	documents, err := splitDocuments(text)
	if err != nil {
		return nil, err
	}
	var objects []object
	for _, document := range documents {
		found, err := readStrictly(name, document)
		if err != nil {
			return nil, fmt.Errorf("object %d: %w", len(objects)+1, usertext.PointAtOddSpace([]byte(text), err))
		}
		objects = append(objects, found...)
	}
	return objects, nil
}

// checkStream parses a file as a whole. Its errors therefore count lines from the top of the file, and it finds text after
// a document's end, which a parser of single documents would drop without a word.
func checkStream(text string) error {
	if json.Valid([]byte(text)) {
		return nil
	}
	documents := yaml.NewDecoder(strings.NewReader(text))
	for {
		err := documents.Decode(new(yaml.Node))
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func readStrictly(name string, document []byte) ([]object, error) {
	if err := usertext.CheckAliases(document); err != nil {
		return nil, err
	}
	if err := rawmanifest.CheckRepeatedFields(document); err != nil {
		return nil, err
	}
	return parseDocument(document, name)
}
