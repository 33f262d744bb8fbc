package compat

import (
	"bufio"
	"bytes"
	"embed"
	"errors"
	"io"
	"io/fs"
	"reflect"
	"testing"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

//go:embed all:testdata/stored
var embedded embed.FS

// Check fails the test on an error. With it, a unit test need not link the fixture package and its clients.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Folder returns one of those that hold what releases have stored. No file in it ever changes: a new field gets a new file.
func Folder(t testing.TB, name string) fs.FS {
	t.Helper()
	folder, err := fs.Sub(embedded, "testdata/stored/"+name)
	Check(t, err)
	return folder
}

// Documents returns, as JSON, the YAML or JSON documents of the stored files that match a pattern. There must be some.
func Documents(t testing.TB, pattern string) (documents [][]byte) {
	t.Helper()
	names, err := fs.Glob(embedded, "testdata/stored/"+pattern)
	Check(t, err)
	for _, name := range names {
		text, err := embedded.ReadFile(name)
		Check(t, err)
		for reader := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text))); ; {
			document, err := reader.Read()
			if errors.Is(err, io.EOF) {
				break
			}
			Check(t, err)
			document, err = yaml.YAMLToJSONStrict(document)
			Check(t, err)
			documents = append(documents, document)
		}
	}
	if len(documents) == 0 {
		t.Fatalf("nothing stored matches %s", pattern)
	}
	return documents
}

// Objects reads the stored documents that match a pattern and have the kind after which T is named. There must be some.
func Objects[T any](t testing.TB, pattern string) (objects []*T) {
	t.Helper()
	kind := reflect.TypeFor[T]().Name()
	for _, document := range Documents(t, pattern) {
		if object := new(T); decode(t, document)["kind"] == kind {
			roundTrip(t, document, object)
			objects = append(objects, object)
		}
	}
	if len(objects) == 0 {
		t.Fatalf("%s has no %s", pattern, kind)
	}
	return objects
}

// Read reads a JSON document, and fails the test if T loses any of it.
func Read[T any](t testing.TB, document []byte) (value T) {
	t.Helper()
	roundTrip(t, document, &value)
	return value
}

// Whole is Read for several documents, which between them must set every field of T.
func Whole[T any](t testing.TB, documents ...[]byte) (values []T) {
	t.Helper()
	var trees []any
	for _, document := range documents {
		values, trees = append(values, Read[T](t, document)), append(trees, decode(t, document))
	}
	if unset := FieldsOf(reflect.TypeFor[T]()).Unset(trees...); len(unset) > 0 {
		t.Errorf("no sample of %s sets %v: add a file to test/compat/testdata/stored/formats", reflect.TypeFor[T](), unset)
	}
	return values
}

// Keeps fails the test unless a value that today's code has read has all of a JSON document.
func Keeps(t testing.TB, document []byte, value any) {
	t.Helper()
	written, err := utiljson.Marshal(value)
	Check(t, err)
	if lost := Lost(decode(t, document), decode(t, written)); len(lost) > 0 {
		t.Errorf("%T loses %v", value, lost)
	}
}

// Same fails the test unless today's code makes what is stored.
func Same[T any](t testing.TB, what string, today, stored T) {
	t.Helper()
	if !reflect.DeepEqual(today, stored) {
		t.Errorf("%s is now %+v, and was stored as %+v", what, today, stored)
	}
}

func roundTrip(t testing.TB, document []byte, into any) {
	t.Helper()
	Check(t, utiljson.Unmarshal(document, into))
	Keeps(t, document, into)
}

func decode(t testing.TB, document []byte) (tree map[string]any) {
	t.Helper()
	Check(t, utiljson.Unmarshal(document, &tree))
	return tree
}
