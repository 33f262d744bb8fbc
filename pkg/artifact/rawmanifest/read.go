// Package rawmanifest finds a module's objects in its component, reads them, and points them at the component's images.
// It must not know how they are delivered or applied.
package rawmanifest

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// Limits of one module. The inventory of the most objects still fits into etcd.
const (
	MaxSize    = 64 << 20
	MaxObjects = 4000
	// maxListDepth bounds the work, as each List is read once more than the one around it.
	maxListDepth = 4
)

// ErrTooLarge refuses a module above MaxSize, packed or not.
var ErrTooLarge = fmt.Errorf("the manifest has more than %d MiB, which is the limit: split the module", MaxSize>>20)

// Object is one of a module's objects.
type Object struct {
	Kind            schema.GroupVersionKind
	Namespace, Name string
	// Deletion is the value of the annotation wheelwright.io/deletion.
	Deletion string
	// JSON is nil after Compact, where packed stands in for it.
	JSON   []byte
	packed []byte
	// Fault is why the object must not be applied, although it can be read.
	Fault error
}

// Decode returns a copy to change.
func (o Object) Decode() *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	// Parse has read it as an object.
	_ = utiljson.Unmarshal(o.text(), &object.Object)
	return object
}

// Unpack returns the objects in a blob.
func Unpack(blob []byte, form kymav1beta2.SourceType) ([]Object, error) {
	var content io.Reader = bytes.NewReader(blob)
	if bytes.HasPrefix(blob, []byte("\x1f\x8b")) {
		unzipped, err := gzip.NewReader(content)
		if err != nil {
			return nil, err
		}
		// The margin is for a tar's headers.
		content = io.LimitReader(unzipped, 2*MaxSize)
	}
	if form == kymav1beta2.SourceTar {
		files := tar.NewReader(content)
		if err := skipToFirstFile(files); err != nil {
			return nil, fmt.Errorf("the media type says that the blob is a tar, and no file can be read from it: %w", err)
		}
		content = files
	}
	text, err := Text(content)
	if err != nil {
		return nil, err
	}
	return Parse(text)
}

func skipToFirstFile(files *tar.Reader) error {
	for {
		header, err := files.Next()
		if err != nil {
			return err
		}
		// The macOS tar puts a file's attributes before it, under such a name.
		isAttributes := strings.HasPrefix(path.Base(header.Name), "._")
		if header.Typeflag == tar.TypeReg && !isAttributes {
			return nil
		}
	}
}

// Text reads a file as UTF-8.
func Text(file io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(usertext.Reader(file), MaxSize+1))
	if len(text) > MaxSize {
		return nil, ErrTooLarge
	}
	return text, err
}

// Parse reads YAML documents, of which each is empty, an object or a List.
func Parse(text []byte) ([]Object, error) {
	var parsed parser
	err := parsed.addDocuments(text)
	switch {
	case errors.Is(err, ErrTooLarge):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("object %d: %w", len(parsed.objects)+1, usertext.PointAtOddSpace(text, err))
	case len(parsed.objects) == 0:
		return nil, errors.New("the manifest holds no Kubernetes object")
	}
	return parsed.objects, nil
}

// parser gathers a file's objects. After an error, it has those before the one at fault.
type parser struct {
	objects []Object
	// size counts the documents as JSON, to which aliases add more than the file has.
	size int
}

func (p *parser) addDocuments(text []byte) error {
	documents := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text)))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := p.addYAML(document); err != nil {
			return err
		}
	}
}

func (p *parser) addYAML(document []byte) error {
	if err := usertext.CheckAliases(document); err != nil {
		return err
	}
	converted, err := yaml.YAMLToJSON(document)
	if err != nil {
		return err
	}
	p.size += len(converted)
	// The margin is for the quotes and escapes of JSON.
	if p.size > 2*MaxSize {
		return ErrTooLarge
	}
	return p.addJSON(converted, CheckRepeatedFields(document), 0)
}

// addJSON adds an object, or the items of a List, with the Fault of their document. depth counts the Lists around it.
func (p *parser) addJSON(text []byte, fault error, depth int) error {
	var head *metav1.PartialObjectMetadata
	if err := utiljson.Unmarshal(text, &head); err != nil {
		return err
	}
	switch {
	case head == nil:
		// The document is empty.
		return nil
	case head.APIVersion == "v1" && head.Kind == "List":
		return p.addList(text, fault, depth)
	case head.GroupVersionKind().Version == "" || head.Kind == "" || head.Name == "":
		return errors.New("give it apiVersion, kind and metadata.name")
	case len(p.objects) == MaxObjects:
		return fmt.Errorf("the limit is %d objects: split the module", MaxObjects)
	}
	p.objects = append(p.objects, Object{
		Kind:      head.GroupVersionKind(),
		Namespace: head.Namespace,
		Name:      head.Name,
		Deletion:  head.Annotations[wheelwright.DeletionAnnotation],
		JSON:      text,
		Fault:     fault,
	})
	return nil
}

func (p *parser) addList(text []byte, fault error, depth int) error {
	if depth == maxListDepth {
		return fmt.Errorf("the document nests Lists more than %d deep, which is the limit: write their items out", maxListDepth)
	}
	var list struct {
		Items []json.RawMessage `json:"items"`
	}
	if err := utiljson.Unmarshal(text, &list); err != nil {
		return err
	}
	for _, item := range list.Items {
		if err := p.addJSON(item, fault, depth+1); err != nil {
			return err
		}
	}
	return nil
}
