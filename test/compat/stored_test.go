package compat

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"reflect"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
)

func TestSurfaceOfTheStoredFiles(t *testing.T) {
	surface := Surface{}
	Check(t, fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := embedded.ReadFile(name)
		surface.Add(strings.TrimPrefix(name, "testdata/"), fmt.Sprintf("sha256:%.8x", sha256.Sum256(content)))
		return err
	}))
	surface.Check(t, "testdata/surface/stored.txt")
}

func TestLost(t *testing.T) {
	stored := decode(t, []byte(`{"a": 1, "b": [{"c": false}], "d": {}}`))
	for read, want := range map[string][]string{
		`{"a": 1, "b": [{"c": false, "more": 1}], "d": {"more": 1}}`: nil,
		`{"a": "1", "b": [{}]}`:                        {".a", ".b.0.c", ".d"},
		`{"a": {}, "b": [{"c": false}, {}], "d": [1]}`: {".a", ".b", ".d"},
	} {
		Same(t, "the loss in "+read, Lost(stored, decode(t, []byte(read))), want)
	}
}

func TestUnset(t *testing.T) {
	type inner struct {
		A string `json:"a"`
	}
	type outer struct {
		inner
		Self   *outer           `json:"self"`
		List   []inner          `json:"list"`
		Map    map[string]inner `json:"map"`
		Volume corev1.Volume    `json:"volume"`
	}
	unset := FieldsOf(reflect.TypeFor[outer]()).Unset(decode(t, []byte(`{"a": "", "list": [{}, {"a": "x"}], "map": {"k": {}}}`)), decode(t, []byte(`{"volume": {}}`)))
	Same(t, "what is unset", unset, []string{".a", ".map.*.a", ".self"})
}
