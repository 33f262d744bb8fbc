// Package rawmanifest finds a module's objects in its component, and reads them.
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
var ErrTooLarge = fmt.Errorf("it has more than %d MiB, which is the limit: split it", MaxSize>>20)

// Object is one of a module's objects.
type Object struct {
	Kind            schema.GroupVersionKind
	Namespace, Name string
	// Deletion is the value of the annotation wheelwright.io/deletion.
	Deletion string
	JSON     []byte
	// Fault is why the object must not be applied, although it can be read.
	Fault error
}

// Decode returns a copy to change.
func (o Object) Decode() *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	// Parse has read it as an object.
	_ = utiljson.Unmarshal(o.JSON, &object.Object)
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
		for content = files; ; {
			header, err := files.Next()
			if err != nil {
				return nil, fmt.Errorf("its media type says that it is a tar, and no file can be read from it: %w", err)
			}
			// The macOS tar puts a file's attributes before it, under such a name.
			if header.Typeflag == tar.TypeReg && !strings.HasPrefix(path.Base(header.Name), "._") {
				break
			}
		}
	}
	text, err := Text(content)
	if err != nil {
		return nil, err
	}
	return Parse(text)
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
func Parse(text []byte) (objects []Object, err error) {
	size := 0
	for documents := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text))); ; {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			err = usertext.CheckAliases(document)
		}
		var fault error
		if err == nil {
			fault = checkRepeatedFields(document)
			document, err = yaml.YAMLToJSON(document)
		}
		// Aliases add to what the file has. The margin is for the quotes and escapes of JSON.
		if size += len(document); size > 2*MaxSize {
			return nil, ErrTooLarge
		}
		before := len(objects)
		if err == nil {
			objects, err = appendObjects(objects, document, 0)
		}
		for at := before; at < len(objects); at++ {
			objects[at].Fault = fault
		}
		if err != nil {
			return nil, fmt.Errorf("object %d: %w", len(objects)+1, err)
		}
	}
	if len(objects) == 0 {
		return nil, errors.New("it holds no Kubernetes object")
	}
	return objects, nil
}

func appendObjects(objects []Object, document []byte, depth int) (_ []Object, err error) {
	var head *metav1.PartialObjectMetadata
	switch err := utiljson.Unmarshal(document, &head); {
	case err != nil || head == nil:
		return objects, err
	case head.APIVersion == "v1" && head.Kind == "List":
		if depth == maxListDepth {
			return objects, fmt.Errorf("it nests Lists more than %d deep, which is the limit: write their items out", maxListDepth)
		}
	case head.GroupVersionKind().Version == "" || head.Kind == "" || head.Name == "":
		return objects, errors.New("give it apiVersion, kind and metadata.name")
	case len(objects) == MaxObjects:
		return objects, fmt.Errorf("the limit is %d objects: split the module", MaxObjects)
	default:
		return append(objects, Object{
			Kind: head.GroupVersionKind(), Namespace: head.Namespace, Name: head.Name,
			Deletion: head.Annotations[wheelwright.DeletionAnnotation], JSON: document,
		}), nil
	}
	var list struct {
		Items []json.RawMessage `json:"items"`
	}
	for err = utiljson.Unmarshal(document, &list); err == nil && len(list.Items) > 0; list.Items = list.Items[1:] {
		objects, err = appendObjects(objects, list.Items[0], depth+1)
	}
	return objects, err
}
