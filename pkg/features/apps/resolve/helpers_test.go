package resolve

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

var (
	east = Cluster{Name: "east", Labels: map[string]string{"region": "eu", "size": "small", "count": "3"}}
	west = Cluster{Name: "west", Labels: map[string]string{"region": "us"}}
)

const manifest = "apiVersion: v1\nkind: ConfigMap\n"

// texts are files by their paths, or the keys of a hub's objects by KIND/NAME/KEY.
type texts map[string]string

func (files texts) tree() filetree.Tree {
	tree := filetree.Tree{}
	for name, text := range files {
		tree[name] = []byte(text)
	}
	return tree
}

func (objects texts) dataOf(prefix string) map[string][]byte { return objects.tree().Sub(prefix) }

func (objects texts) Secret(name string) (*corev1.Secret, error) {
	secret := &corev1.Secret{Data: objects.dataOf("secret/" + name), Type: corev1.SecretType(objects["type/"+name])}
	if len(secret.Data) == 0 {
		return nil, nil
	}
	return secret, nil
}

func (objects texts) ConfigMap(name string) (*corev1.ConfigMap, error) {
	if data := objects.dataOf("configmap/" + name); len(data) > 0 {
		return &corev1.ConfigMap{BinaryData: data}, nil
	}
	return nil, nil
}

func settingsOf(t testing.TB, text string) *wheelwright.ApplicationSettings {
	t.Helper()
	settings := &wheelwright.ApplicationSettings{}
	check(t, yaml.UnmarshalStrict([]byte("{"+strings.ReplaceAll(text, "\t", " ")+"}"), settings))
	return settings
}

// app is the Application retail/shop, whose source has the path deploy.
type app struct {
	settings   string
	files, hub texts
}

// source is an empty chart unless there are files.
func (a app) source() fs.FS {
	if a.files == nil {
		return texts{"deploy/Chart.yaml": ""}.tree().FS()
	}
	return a.files.tree().FS()
}

func (a app) resolver(t testing.TB) (*Resolver, error) {
	t.Helper()
	settings := settingsOf(t, a.settings)
	gathered, err := Gather(a.source(), "deploy", settings)
	if err != nil {
		return nil, err
	}
	return New(Subject{Namespace: "retail", Name: "shop", Settings: settings, Files: gathered, Folder: "deploy"}, a.hub)
}

func (a app) try(t testing.TB, cluster Cluster) (*Resolved, error) {
	t.Helper()
	resolver, err := a.resolver(t)
	if err != nil {
		return nil, err
	}
	return resolver.For(cluster, a.hub)
}

func (a app) on(t testing.TB, cluster Cluster) *Resolved {
	t.Helper()
	resolved, err := a.try(t, cluster)
	check(t, err)
	return resolved
}

func (a app) failsOn(t testing.TB, cluster Cluster, parts ...string) {
	t.Helper()
	_, err := a.try(t, cluster)
	fails(t, err, parts...)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fails also holds every error to quoting no secret. Those of the tests all have the word hunter2.
func fails(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got the error %v, want one with %q and no secret", err, part)
		}
	}
}

func equal(t testing.TB, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func pathsOf(tree filetree.Tree) string { return strings.Join(tree.Paths(), " ") }

// testdata has a key, and files that the real SOPS has encrypted for it.
func testdata(t testing.TB, name string) string {
	content, err := os.ReadFile("testdata/" + name)
	check(t, err)
	return string(content)
}
