package importer

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

const standardInput = "-"

func readText(file string) ([]byte, error) {
	opened, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return decodeText(file, opened)
}

func decodeText(name string, file io.Reader) ([]byte, error) {
	text, err := rawmanifest.Text(file)
	if errors.Is(err, rawmanifest.ErrTooLarge) {
		return nil, fmt.Errorf("%s has more than %d MiB, which is the limit: split it", name, rawmanifest.MaxSize>>20)
	}
	return text, err
}

// parseYAML reads one document. Numbers keep their digits.
func parseYAML(text []byte) (value any, _ error) {
	if err := usertext.CheckAliases(text); err != nil {
		return nil, err
	}
	converted, err := yaml.YAMLToJSON(text)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(converted))
	decoder.UseNumber()
	err = decoder.Decode(&value)
	return value, err
}

// parseStream returns the documents that are not empty.
func parseStream(file string, text []byte) ([]any, error) {
	// YAML takes a lone CR for a line's end, and the splitting into documents does not.
	text = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	var values []any
	documents := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text)))
	for {
		var value any
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return values, nil
		}
		if err == nil {
			value, err = parseYAML(document)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read document %d of %s: %w", len(values)+1, file, usertext.PointAtOddSpace(text, err))
		}
		if value != nil {
			values = append(values, value)
		}
	}
}

// parseMap reads a file of settings, such as a chart's values.
func parseMap(file string, text []byte) (map[string]any, error) {
	values, err := parseStream(file, text)
	if err != nil || len(values) == 0 {
		return nil, err
	}
	settings, isMap := values[0].(map[string]any)
	if !isMap || len(values) > 1 {
		return nil, fmt.Errorf("%s must hold one YAML document with keys and values", file)
	}
	return settings, nil
}

func readMap(file string) (map[string]any, error) {
	text, err := readText(file)
	if err != nil {
		return nil, err
	}
	return parseMap(file, text)
}

// parseObjects unpacks the Lists that kubectl prints, and leaves out what has no kind.
func (c *conversion) parseObjects(file string, text []byte) ([]*document, error) {
	values, err := parseStream(file, text)
	var objects []*document
	for len(values) > 0 {
		doc := newObject(file, values[0])
		values = values[1:]
		items, hasItems := doc.at("items").value.([]any)
		switch {
		case hasItems && strings.HasSuffix(doc.kind, "List"):
			values = slices.Concat(items, values)
		case doc.kind != "" && doc.at("apiVersion").exists():
			objects = append(objects, doc)
		case c.isOwn(doc) || doc.at("spec").exists() && bytes.Contains(text, []byte(c.group+"/")):
			err = fmt.Errorf("a document of %s lacks its apiVersion or its kind: check their spelling and their indentation", file)
			return nil, usertext.PointAtOddSpace(text, err)
		}
	}
	return objects, err
}

func (c *conversion) isOwn(doc *document) bool { return strings.HasSuffix("."+doc.group, "."+c.group) }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isYAML(file string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(file))
}

// firstFile returns the path of the first of the names that a folder has, or nothing.
func firstFile(folder string, names ...string) string {
	for _, name := range names {
		if _, err := os.Stat(filepath.Join(folder, name)); err == nil {
			return filepath.Join(folder, name)
		}
	}
	return ""
}

func hasChart(folder string) bool { return firstFile(folder, "Chart.yaml") != "" }

func hasKustomization(folder string) bool {
	return firstFile(folder, "kustomization.yaml", "kustomization.yml", "Kustomization") != ""
}

// walk visits a folder, which may be a link, and all below it that is not hidden. visit can return fs.SkipDir.
func walk(root string, visit func(path string, isFolder bool) error) error {
	return fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		isHidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return fmt.Errorf("cannot read %s: %w", root, err)
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case isHidden:
			return nil
		}
		return visit(filepath.Join(root, name), entry.IsDir())
	})
}

// readFile reads the objects of a file, or of the standard input.
func (c *conversion) readFile(file string) (_ []*document, err error) {
	var text []byte
	if file == standardInput {
		file = "the standard input"
		text, err = decodeText(file, c.Stdin)
	} else {
		text, err = readText(file)
	}
	if err != nil {
		return nil, err
	}
	return c.parseObjects(file, text)
}

// loadFiles finds the tool's objects in Path, and takes each file as it stands.
func (c *conversion) loadFiles() error {
	load := func(file string) error {
		objects, err := c.readFile(file)
		for _, doc := range objects {
			if c.isOwn(doc) && err == nil {
				_, err = c.keep(doc)
			}
		}
		return err
	}
	if !isFolder(c.Path) {
		return load(c.Path)
	}
	err := walk(c.Path, func(path string, isFolder bool) error {
		if isFolder || !isYAML(path) {
			return nil
		}
		// Other files are the workloads' own, and need not even be YAML.
		text, err := readText(path)
		if err != nil || !bytes.Contains(text, []byte(c.group+"/v1")) {
			return err
		}
		if filepath.Base(filepath.Dir(path)) == "templates" && hasChart(filepath.Dir(filepath.Dir(path))) {
			c.remark(path).notef("is a chart's template, and is not read: pipe `helm template` into `operator import %s -`", c.Tool)
			return nil
		}
		return load(path)
	})
	for _, doc := range c.documents {
		if doc.kind != "" && hasKustomization(filepath.Dir(doc.file)) {
			doc.add(note{text: "is read without its kustomization: if that changes it, pipe `kustomize build` into this command"})
		}
	}
	return err
}

// remark returns a place for notes on a whole file.
func (c *conversion) remark(file string) *document {
	doc := newDocument(file, nil)
	doc.isUsed = true
	c.documents = append(c.documents, doc)
	return doc
}

// keep adds an object, or returns the one that the input has already.
func (c *conversion) keep(doc *document) (*document, error) {
	known := c.find(doc.kind, doc.namespace, doc.name)
	if known == nil {
		c.documents = append(c.documents, doc)
		return doc, nil
	}
	// An object from a cluster has its defaults filled in, and is what really runs.
	isLive := known.at("metadata", "uid").exists()
	if !isLive && !reflect.DeepEqual(known.at("spec").value, doc.at("spec").value) {
		return nil, fmt.Errorf("%s differs from the one in %s: import one cluster's files at a time, or pipe `kustomize build` "+
			"into `operator import %s -`", doc, known.file, c.Tool)
	}
	return known, nil
}

func (c *conversion) find(kind, namespace, name string) *document {
	for _, doc := range c.documents {
		if doc.kind == kind && doc.namespace == namespace && doc.name == name {
			return doc
		}
	}
	return nil
}

func (c *conversion) all(kind string) []*document {
	return slices.DeleteFunc(slices.Clone(c.documents), func(doc *document) bool { return doc.kind != kind })
}
