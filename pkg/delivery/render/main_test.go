package render

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

func TestMain(m *testing.M) {
	roles := map[string]func() error{ChildCommand: Serve, confinedRole: tryWhileConfined}
	if len(os.Args) > 1 && roles[os.Args[1]] != nil {
		if err := roles[os.Args[1]](); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		os.Exit(0)
	}
	m.Run()
}

// files are a source's paths and texts.
type files map[string]string

func (f files) request() Request {
	tree := filetree.Tree{}
	for name, text := range f {
		tree[name] = []byte(text)
	}
	return Request{Files: tree, Release: Release{Name: "shop", Namespace: "retail", Revision: 1}}
}

// packed returns a chart's archive.
func (f files) packed(t *testing.T) string {
	var archive bytes.Buffer
	zipped, err := gzip.NewWriterLevel(&archive, gzip.BestSpeed)
	check(t, err)
	writer := tar.NewWriter(zipped)
	for name, text := range f {
		check(t, writer.WriteHeader(&tar.Header{Name: "chart/" + name, Size: int64(len(text)), Mode: 0o644}))
		_, err := writer.Write([]byte(text))
		check(t, err)
	}
	check(t, writer.Close())
	check(t, zipped.Close())
	return archive.String()
}

func chartYAML(name, more string) string {
	return "apiVersion: v2\nname: " + name + "\nversion: 1.0.0\n" + more
}

func chartOf(template string) files {
	return files{"Chart.yaml": chartYAML("shop", ""), "templates/main.yaml": template}
}

func configMap(name, value string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: " + name + "\ndata:\n  value: " + value + "\n"
}

func stream(documents ...string) string { return strings.Join(documents, "\n---\n") + "\n" }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func rendered(t *testing.T, request Request) *Result {
	t.Helper()
	result, err := Run(t.Context(), request, nil)
	check(t, err)
	return result
}

func wantFault(t *testing.T, err error, parts ...string) {
	t.Helper()
	if !IsFault(err) {
		t.Fatalf("got %v, want a fault", err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("the fault %q lacks %q", err, part)
		}
	}
}

func field(t *testing.T, text json.RawMessage, path ...string) any {
	t.Helper()
	var object map[string]any
	check(t, json.Unmarshal(text, &object))
	value, _, _ := unstructured.NestedFieldNoCopy(object, path...)
	return value
}

// wantObjects compares each object's name, and the value of a configMap after an equals sign.
func wantObjects(t *testing.T, objects []json.RawMessage, want ...string) {
	t.Helper()
	var got []string
	for _, object := range objects {
		summary := fmt.Sprint(field(t, object, "metadata", "name"))
		if value := field(t, object, "data", "value"); value != nil {
			summary += fmt.Sprint("=", value)
		}
		got = append(got, summary)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got the objects %q, want %q", got, want)
	}
}
