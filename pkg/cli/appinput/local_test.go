package appinput

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

const (
	manifest = "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}"
	chart    = "{apiVersion: v2, name: c, version: 1.0.0}"
)

// onMachine writes files into a hidden folder. A content that begins with "-> " makes a link.
func onMachine(t *testing.T, files map[string]string) string {
	t.Helper()
	root := filepath.Join(t.TempDir(), ".work")
	for name, content := range files {
		location := filepath.Join(root, name)
		err := os.MkdirAll(filepath.Dir(location), 0o700)
		if target, isLink := strings.CutPrefix(content, "-> "); err == nil && isLink {
			err = os.Symlink(target, location)
		} else if err == nil {
			err = os.WriteFile(location, []byte(content), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func archiveOf(t *testing.T, tree filetree.Tree) string {
	t.Helper()
	plain, err := tree.Pack()
	if err != nil {
		t.Fatal(err)
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	if _, err := zipper.Write(plain); err != nil || zipper.Close() != nil {
		t.Fatal("cannot compress the archive", err)
	}
	return packed.String()
}

func TestWhatIsTakenFromTheDisk(t *testing.T) {
	root := onMachine(t, map[string]string{
		"private.yaml":  manifest,
		".sourceignore": "*.yaml",

		"repo/base/kustomization.yaml":          "resources: [c.yaml]",
		"repo/base/c.yaml":                      manifest,
		"repo/base/unused.yaml":                 manifest,
		"repo/overlays/prod/kustomization.yaml": "resources: [../../base]",
		"repo/overlays/far/kustomization.yaml":  "resources: [../../../repo/base]",
		"repo/overlays/env/kustomization.yaml":  "secretGenerator: [{name: s, envs: [.env]}]",
		"repo/overlays/env/.env":                "A=b",
		"repo/values/prod.yaml":                 "a: b",

		"repo/web/Chart.yaml":        "{apiVersion: v2, name: web, version: 1.0.0, dependencies: [{name: lib, repository: 'file://../lib'}]}",
		"repo/lib/Chart.yaml":        "{apiVersion: v2, name: lib, version: 1.0.0, dependencies: [{name: web, repository: 'file://../web'}]}",
		"repo/lib/templates/_a.tpl":  "",
		"repo/solo/Chart.yaml":       chart,
		"repo/solo/.helmignore":      "local/",
		"repo/solo/.env":             "A=b",
		"repo/solo/.git/config":      "",
		"repo/solo/local/link":       "-> ../../../private.yaml",
		"repo/solo/files/c.yaml":     manifest,
		"repo/solo/templates/c.yaml": "-> ../files/c.yaml",

		"repo/plain/c.yaml":       manifest,
		"repo/plain/plain/d.yaml": manifest,
		"repo/out/c.yaml":         "-> ../base/c.yaml",
		"repo/sly/c.yaml":         "-> .c.yaml",
		"repo/sly/.c.yaml":        manifest,
		"repo/loop/c.yaml":        manifest,
		"repo/loop/again":         "-> .",

		"c-1.0.0.tgz": archiveOf(t, filetree.Tree{"c/Chart.yaml": []byte(chart), "c/templates/c.yaml": []byte(manifest)}),
		"broken.tgz":  "text",
		"notes.txt":   "text",
	})
	outerValues := wheelwright.ApplicationSettings{}
	outerValues.Helm.ValuesFiles = []wheelwright.ValuesFile{{Path: "../values/prod.yaml"}}

	const overlay = "overlays/prod: base/c.yaml base/kustomization.yaml overlays/prod/kustomization.yaml"
	const solo = ": .helmignore Chart.yaml files/c.yaml templates/c.yaml"
	for name, c := range map[string]struct {
		local         Local
		settings      wheelwright.ApplicationSettings
		want, refusal string
	}{
		"an overlay and its base":        {local: Local{Path: "repo/overlays/prod", IsUpload: true}, want: overlay},
		"its kustomization file":         {local: Local{Path: "repo/overlays/prod/kustomization.yaml", IsUpload: true}, want: overlay},
		"the root of a source":           {local: Local{Path: "repo", Folder: "overlays/prod"}, want: overlay},
		"the folder of a source":         {local: Local{Path: "repo/overlays/prod", Folder: "overlays/prod"}, want: overlay},
		"a reference by way of the root": {local: Local{Path: "repo/overlays/far"}, want: "repo/overlays/far: repo/base/c.yaml repo/base/kustomization.yaml repo/overlays/far/kustomization.yaml"},
		"file dependencies":              {local: Local{Path: "repo/web", IsUpload: true}, want: "web: lib/Chart.yaml lib/templates/_a.tpl web/Chart.yaml"},
		"a chart without hidden files":   {local: Local{Path: "repo/solo", IsUpload: true}, want: solo},
		"a path that stays in the spec":  {local: Local{Path: "repo", Folder: "base", IsFolderRequired: true}, want: "base: base/c.yaml base/kustomization.yaml"},
		"plain YAML":                     {local: Local{Path: "repo/plain", IsUpload: true}, want: ": c.yaml plain/d.yaml"},
		"one file":                       {local: Local{Path: "repo/plain/c.yaml", IsUpload: true}, want: ": c.yaml"},
		"an archive":                     {local: Local{Path: "c-1.0.0.tgz", IsUpload: true}, want: ": Chart.yaml templates/c.yaml"},
		"a hidden file of a stand-in":    {local: Local{Path: "repo/overlays/env"}, want: ": .env kustomization.yaml"},
		"a link within the named folder": {local: Local{Path: "repo", Folder: "out", IsUpload: true}, want: "out: out/c.yaml"},
		"values beside a stand-in": {
			local: Local{Path: "repo/web", Folder: "web"}, settings: outerValues, want: "web: lib/Chart.yaml lib/templates/_a.tpl values/prod.yaml web/Chart.yaml",
		},

		"values outside an upload": {local: Local{Path: "repo/web", Folder: "web", IsUpload: true}, settings: outerValues, refusal: "values/prod.yaml, which is outside"},
		"a hidden file by name":    {local: Local{Path: "repo/overlays/env", IsUpload: true}, refusal: ".env is hidden"},
		"a link to a hidden file":  {local: Local{Path: "repo/sly", IsUpload: true}, refusal: ".c.yaml is hidden"},
		"a link that leads out":    {local: Local{Path: "repo/out", IsUpload: true}, refusal: "c.yaml leads out of"},
		"a link in a circle":       {local: Local{Path: "repo/loop", IsUpload: true}, refusal: "leads back"},
		"a missing folder":         {local: Local{Path: "repo", Folder: "prod", IsFolderRequired: true}, refusal: "has no folder prod"},
		"a folder above":           {local: Local{Path: "repo", Folder: "..", IsFolderRequired: true}, refusal: "leads out"},
		"a missing path":           {local: Local{Path: "example.com/shop.git"}, refusal: "begin a URL with"},
		"a broken archive":         {local: Local{Path: "broken.tgz"}, refusal: "not a gzipped tar"},
		"another file":             {local: Local{Path: "notes.txt"}, refusal: "ends in none of"},
	} {
		c.local.Path = filepath.Join(root, c.local.Path)
		files, err := c.local.Read(&c.settings)
		got := files.Folder + ": " + strings.Join(files.Tree.Paths(), " ")
		if c.refusal == "" && (err != nil || got != c.want) || c.refusal != "" && !strings.Contains(fmt.Sprint(err), c.refusal) {
			t.Errorf("%s gives %q, %v", name, got, err)
		}
		if c.want == solo && !slices.Equal(files.Omitted, []string{".env"}) {
			t.Errorf("%s omits %q", name, files.Omitted)
		}
	}
}
