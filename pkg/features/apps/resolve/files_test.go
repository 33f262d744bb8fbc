package resolve

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

func TestGatherTakesOnlyWhatIsNeeded(t *testing.T) {
	for what, c := range map[string]struct {
		settings       string
		needed, others texts
	}{
		"plain YAML": {
			needed: texts{
				"deploy/a.yaml": manifest, "deploy/sub/b.yml": manifest, "deploy/c.json": "{}", "deploy/values-map.yaml": manifest,
				".sourceignore": "\ufeff# Drafts.\r\n*.draft.yaml\r\n", "deploy/sub/.fleetignore": "/old/\n!kept.draft.yaml", "deploy/sub/kept.draft.yaml": manifest,
			},
			others: texts{
				"deploy/README.md": "", "deploy/.sops.yaml": "", "deploy/.github/ci.yaml": "", "deploy/fleet.yaml": "", "deploy/values.yaml": "a: b",
				"deploy/a.draft.yaml": manifest, "deploy/sub/old/Chart.yaml": "", "deployment/a.yaml": manifest,
			},
		},
		"a chart": {
			settings: `helm: {valuesFiles: [{path: ../common.yaml}, {path: "../env/${ .Cluster.Name }.yaml"}, {path: absent.yaml}]},
				overrides: [{clusterSelector: {}, helm: {valuesFiles: [{path: "ci/[small].yaml"}]}}]`,
			needed: texts{
				"deploy/Chart.yaml": "", "deploy/kustomization.yaml": "resources: [gone]", "deploy/.helmignore": "*.md\nci/", "deploy/templates/a.yaml": "",
				"deploy/charts/db/notes.md": "", "common.yaml": "", "env/east.yaml": "", "env/west.yaml": "", "deploy/ci/[small].yaml": "",
			},
			others: texts{"deploy/README.md": "", "deploy/ci/s.yaml": "", "deploy/templates/.swap": "", "deploy/.git/HEAD": "", "env/notes.txt": "", "env/old/east.yaml": ""},
		},
		"overlays": {
			settings: `kustomize: {dir: "overlays/${ .Cluster.Labels.region }"}, overrides: [{clusterSelector: {}, kustomize: {dir: ../lab}}]`,
			needed: texts{
				"deploy/overlays/eu/kustomization.yaml": "resources: [../../../base]", "deploy/overlays/us/a.yaml": manifest,
				"base/kustomization.yaml": "resources: [a.yaml]", "base/a.yaml": manifest, "lab/a.yaml": manifest,
			},
			others: texts{"deploy/a.yaml": manifest, "base/unused.yaml": manifest, "deploy/overlays/eu/README.md": "", "deploy/overlays/.old/a.yaml": manifest},
		},
	} {
		t.Run(what, func(t *testing.T) {
			maps.Copy(c.others, c.needed)
			gathered, err := Gather(c.others.tree().FS(), "./deploy/", settingsOf(t, c.settings))
			check(t, err)
			equal(t, pathsOf(gathered), pathsOf(c.needed.tree()))
		})
	}
}

func TestTheKeyChangesWithWhatIsGathered(t *testing.T) {
	keys := map[string]string{}
	for _, settings := range []string{
		``, `kustomize: {dir: a}`, `overrides: [{clusterSelector: {}, kustomize: {dir: a}}]`, `helm: {valuesFiles: [{path: a}]}`, `overrides: [{clusterSelector: {}, helm: {valuesFiles: [{path: b}]}}]`,
	} {
		key := GatherKey(settingsOf(t, settings))
		if earlier, isTaken := keys[key]; isTaken {
			t.Errorf("{%s} and {%s} have the same key", earlier, settings)
		}
		keys[key] = settings
	}
	equal(t, GatherKey(settingsOf(t, `namespace: a, helm: {values: {a: b}}, overrides: [{clusterNames: [a]}]`)), GatherKey(settingsOf(t, ``)))
}

func TestASourceWithNothingToRenderIsRefused(t *testing.T) {
	for want, a := range map[string]app{
		`no folder "deploy"`:                   {files: texts{"other/a.yaml": manifest}},
		"is a file":                            {files: texts{"deploy": ""}},
		"no YAML or JSON manifest":             {files: texts{"deploy/README.md": "", "deploy/values.yaml": "a: b"}},
		"which the source does not have":       {files: texts{"deploy/kustomization.yaml": "resources: [a.yaml]"}},
		"remote address":                       {files: texts{"deploy/kustomization.yaml": "resources: [http://127.0.0.1/a.yaml]"}},
		`holds the kustomization "deploy/sub"`: {files: texts{"deploy/a.yaml": manifest, "deploy/sub/kustomization.yaml": ""}},
		`holds the chart "deploy/sub"`:         {files: texts{"deploy/sub/Chart.yaml": ""}},
		"leaves out Chart.yaml":                {files: texts{"deploy/Chart.yaml": "", "deploy/.helmignore": "*.yaml"}},
		`no folder like "deploy/o/*"`:          {files: texts{"deploy/a.yaml": manifest}, settings: `kustomize: {dir: "o/${ .Cluster.Name }"}`},
		"which is a chart":                     {files: texts{"deploy/c/Chart.yaml": ""}, settings: `kustomize: {dir: c}`},
		"has no overlays":                      {settings: `kustomize: {dir: a}`},
		"leads out of the source":              {settings: `helm: {valuesFiles: [{path: "../../${ .Cluster.Name }"}]}`},
	} {
		_, err := Gather(a.source(), "deploy", settingsOf(t, a.settings))
		fails(t, err, want)
	}
}

func TestLinksAndLargeFilesMatterOnlyWhereTheyAreNeeded(t *testing.T) {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, texts{"deploy/a.yaml": manifest, "shared/b.yaml": manifest, "deploy/disk.img": "", "huge/c.yaml": "", "circle/a.yaml": manifest, "broken/a.yaml": manifest}.tree().FS()))
	for link, target := range map[string]string{"deploy/shared": "../shared", "deploy/latest": "gone", "gone.yaml": "gone", "circle/self": ".", "broken/b.yaml": "gone"} {
		check(t, os.Symlink(target, filepath.Join(folder, link)))
	}
	for _, name := range []string{"deploy/disk.img", "huge/c.yaml"} {
		check(t, os.Truncate(filepath.Join(folder, name), 100*filetree.MaxBytes))
	}
	gathered, err := Gather(os.DirFS(folder), "deploy", settingsOf(t, ""))
	check(t, err)
	equal(t, pathsOf(gathered), "deploy/a.yaml deploy/shared/b.yaml")
	for path, want := range map[string]string{"huge": "which is the limit", "circle": "link", "broken": `cannot read "broken/b.yaml"`} {
		_, err := Gather(os.DirFS(folder), path, settingsOf(t, ""))
		fails(t, err, want)
	}

	t.Log("A file system that follows any number of links is not searched without end")
	_, err = Gather(texts{strings.Repeat("self/", 100) + "a.yaml": manifest}.tree().FS(), "", settingsOf(t, ""))
	fails(t, err, "leads in a circle")
}

func TestAClusterGetsOnlyItsOwnOverlay(t *testing.T) {
	a := app{
		settings: `kustomize: {dir: "${ .Cluster.Name }"}, decryption: {secretRef: {name: key}}`,
		hub:      texts{"secret/key/age.agekey": testdata(t, "key.txt")},
		files: texts{
			"base/kustomization.yaml": "resources: [a.yaml]", "base/a.yaml": manifest, ".sourceignore": "north",
			"deploy/east/kustomization.yaml": "resources: [../../base, db.yaml]", "deploy/east/db.yaml": testdata(t, "east.yaml"),
			"deploy/west/db.yaml":              testdata(t, "west.yaml"),
			"deploy/broken/kustomization.yaml": "resources: [gone.yaml]",
			"deploy/mixed/a.yaml":              manifest, "deploy/mixed/sub/kustomization.yaml": "", "deploy/mixed/z.yaml": manifest,
		},
	}
	for _, c := range []struct {
		cluster Cluster
		want    string
	}{
		{east, "base/a.yaml base/kustomization.yaml deploy/east/db.yaml deploy/east/kustomization.yaml"},
		{west, "deploy/west/db.yaml"},
	} {
		resolved := a.on(t, c.cluster)
		equal(t, pathsOf(resolved.Files), c.want)
		equal(t, resolved.Spec.Folder, "deploy/"+c.cluster.Name)
		equal(t, strings.Join(resolved.Settings.Sensitive, " "), c.cluster.Name+"-secret")
		if secret := string(resolved.Files[resolved.Spec.Folder+"/db.yaml"]); !strings.Contains(secret, c.cluster.Name+"-secret") || !resolved.HasSecrets {
			t.Errorf("%s gets %q, and has secrets: %t", c.cluster.Name, secret, resolved.HasSecrets)
		}
	}

	t.Log("A fault fails only the clusters of its overlay")
	a.failsOn(t, Cluster{Name: "broken"}, "gone.yaml")
	a.failsOn(t, Cluster{Name: "mixed"}, "holds the kustomization")
	a.failsOn(t, Cluster{Name: "south"}, `spec.kustomize.dir names the folder "deploy/south"`)

	t.Log("An encrypted file is never sent as it is")
	a.settings = `kustomize: {dir: west}`
	a.failsOn(t, west, `"deploy/west/db.yaml" is encrypted`, "spec.decryption.secretRef")
	a.settings += `, decryption: {secretRef: {name: other}}`
	a.failsOn(t, west, "the Secret other, which does not exist")
}

func TestPlainYAMLDoesNotTakeInOtherClustersOverlays(t *testing.T) {
	a := app{
		settings: `overrides: [{clusterNames: [east], kustomize: {dir: east}}]`,
		files:    texts{"deploy/a.yaml": manifest, "deploy/east/deep/b.yaml": manifest, "deploy/z.yaml": manifest},
	}
	equal(t, pathsOf(a.on(t, east).Files), "deploy/east/deep/b.yaml")
	a.failsOn(t, west, `holds "deploy/east", which kustomize.dir can name`)
}

func TestAnAnnotationCannotLeadToAnotherFolder(t *testing.T) {
	a := app{
		settings: `kustomize: {dir: "sites/${ .Cluster.Annotations.site }"}, overrides: [{clusterNames: [east], kustomize: {dir: bank}}]`,
		files:    texts{"deploy/sites/a/sub/a.yaml": manifest, "deploy/bank/a.yaml": manifest},
	}
	for _, site := range []string{"../bank", "..", ".", "", "a/sub", "../../.."} {
		a.failsOn(t, Cluster{Name: "west", Annotations: map[string]string{"site": site}}, "only give a part of one")
	}
}

func TestAChartComesWithoutAnyClustersOwnValues(t *testing.T) {
	a := app{
		settings: `decryption: {secretRef: {name: key}},
			helm: {valuesFiles: [{path: env/common.yaml}, {path: env/secret.yaml}, {path: "${ .Cluster.Name }.yaml", optional: true}]},
			overrides: [{clusterNames: [east], helm: {valuesFiles: [{path: env/small.yaml}]}}]`,
		hub: texts{"secret/key/k": testdata(t, "key.txt")},
		files: texts{
			"deploy/Chart.yaml": "", "deploy/values.yaml": "", "deploy/README.md": "Like this:\n" + testdata(t, "values.yaml"),
			"deploy/env/common.yaml": "a: common", "deploy/env/secret.yaml": testdata(t, "values.yaml"),
			"deploy/env/small.yaml": "size: small", "deploy/east.yaml": "a: east",
		},
	}
	for cluster, want := range map[*Cluster]string{
		&east: `{"a":"east","password":"hunter2-secret","size":"small","user_unencrypted":"admin"}`,
		&west: `{"a":"common","password":"hunter2-secret","user_unencrypted":"admin"}`,
	} {
		resolved := a.on(t, *cluster)
		equal(t, pathsOf(resolved.Files), "deploy/Chart.yaml deploy/README.md deploy/env/common.yaml deploy/values.yaml")
		equal(t, string(resolved.Settings.Values), want)
		equal(t, strings.Join(resolved.Settings.Sensitive, " "), "hunter2-secret")
	}

	t.Log("Another environment's encrypted values are neither opened nor sent")
	a.files["deploy/charts/db/production.yaml"] = testdata(t, "values.yaml")
	a.failsOn(t, west, `encrypted file "deploy/charts/db/production.yaml"`)
}

// withLFS has a file that can be listed and not read, as Git has for a pointer of LFS.
type withLFS struct{ fs.StatFS }

func (f withLFS) Open(name string) (fs.File, error) {
	if path.Base(name) == "large.yaml" {
		return nil, &fs.PathError{Op: "read", Path: name, Err: errors.New("the file is in Git LFS")}
	}
	return f.StatFS.Open(name)
}

func TestAnOverlayThatCannotBeReadFailsOnlyItsClusters(t *testing.T) {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, texts{
		"east/a.yaml": manifest, "link/a.yaml": manifest, "plain/a.yaml": manifest, "plain/large.yaml": manifest,
		"built/kustomization.yaml": "resources: [large.yaml]", "built/large.yaml": manifest,
	}.tree().FS()))
	check(t, os.Symlink("../../outside", filepath.Join(folder, "link/more")))
	root, err := os.OpenRoot(folder)
	check(t, err)
	defer root.Close()
	settings := settingsOf(t, `kustomize: {dir: "${ .Cluster.Name }"}`)
	gathered, err := Gather(withLFS{root.FS().(fs.StatFS)}, "", settings)
	check(t, err)
	fails(t, FindUnreadable(gathered), "built/large.yaml")

	resolver, err := New(Subject{Namespace: "retail", Name: "shop", Settings: settings, Files: gathered}, nil)
	check(t, err)
	resolved, err := resolver.For(east, nil)
	check(t, err)
	equal(t, pathsOf(resolved.Files), "east/a.yaml")
	for cluster, cause := range map[string]string{"link": `cannot follow the link "link/more"`, "plain": "Git LFS", "built": "Git LFS"} {
		_, err := resolver.For(Cluster{Name: cluster}, nil)
		fails(t, err, cause)
	}
}
