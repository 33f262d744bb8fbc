package kustomization

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

func filesOf(texts map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func TestFormats(t *testing.T) {
	files := filesOf(map[string]string{"both/Chart.yaml": "", "both/kustomization.yaml": "", "k/Kustomization": "", "plain/sub/Chart.yaml": ""})
	for folder, want := range map[string]Format{"both": Chart, "k": Kustomization, "plain": PlainYAML, "": PlainYAML} {
		if got := FormatOf(files, folder); got != want {
			t.Errorf("%q is %s, want %s", folder, got, want)
		}
	}
}

func TestWhichFilesAreManifests(t *testing.T) {
	const object = "\ufeffapiVersion: v1\nkind: ConfigMap\n"
	for _, c := range []struct {
		name, content string
		want          bool
	}{
		{"a.yaml", "", true}, {"sub/a.YML", "", true}, {"a.json", "", true}, {"values-configmap.yaml", object, true},
		{"README.md", object, false}, {".a.yaml", object, false}, {"sub/.github/a.yaml", object, false}, {"fleet.yaml", "", false},
		{"values.yaml", "kind: DaemonSet\n", false}, {"prod.values.yml", "a: b\n", false},
	} {
		if got := IsManifest(c.name, []byte(c.content)); got != c.want {
			t.Errorf("%s gives %t", c.name, got)
		}
	}
}

// everyField is a build that needs each of its files.
func everyField() map[string]string {
	configMap := func(name string) string {
		return "{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + "}, data: {a: b}}"
	}
	const operation = "[{\"op\": \"add\", \"path\": \"/data/x\", \"value\": \"y\"}]"
	const replacement = "{source: {name: own, fieldPath: data.a}, targets: [{select: {name: base}, fieldPaths: [data.a]}]}"
	return map[string]string{
		"app/kustomization.yaml": `
Resources: [own.yaml]
bases: [../base]
components: [../component]
crds: [crd.json]
configurations: [configuration.yaml]
openapi: {path: schema.json}
patches: [{path: patch.yaml}, {patch: "` + configMap("own") + `"}]
patchesJson6902: [{path: operation.json, target: {version: v1, kind: ConfigMap, name: own}}]
patchesStrategicMerge: [merge.yaml, "` + configMap("own") + `"]
replacements: [{path: replacement.yaml}]
configMapGenerator: [{name: c, files: [logo.png, key=renamed.txt], env: old.env}]
secretGenerator: [{name: s, envs: [secret.env]}]
generators: ["{apiVersion: builtin, kind: ConfigMapGenerator, metadata: {name: inline}, files: [inline.txt]}"]
transformers: [transformers.yaml, ../plugins]
`,
		"app/own.yaml": configMap("own"), "app/patch.yaml": configMap("own"), "app/merge.yaml": configMap("own"),
		"app/crd.json": "{}", "app/configuration.yaml": "{}", "app/schema.json": `{"definitions": {}}`,
		"app/operation.json": operation, "app/replacement.yaml": replacement,
		"app/logo.png": "", "app/renamed.txt": "", "app/old.env": "", "app/secret.env": "", "app/inline.txt": "",
		"app/transformers.yaml": `
{apiVersion: builtin, kind: PatchStrategicMergeTransformer, metadata: {name: a}, paths: [listed.yaml]}
---
{apiVersion: v1, kind: List, items: [{apiVersion: builtin, kind: ReplacementTransformer, metadata: {name: b}, replacements: [{path: item.yaml}]}]}
---
{apiVersion: builtin, kind: ValueAddTransformer, metadata: {name: c}, targetFilePath: targets.yaml}
`,
		"app/listed.yaml": configMap("own"), "app/item.yaml": replacement, "app/targets.yaml": "targets: [{fieldPath: data/z}]",
		"plugins/kustomization.yaml": "resources: [plugin.yaml]",
		// A plugin's paths are relative to the kustomization that uses it.
		"plugins/plugin.yaml": "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: d}, path: outer.yaml}",
		"app/outer.yaml":      configMap("own"),
		"base/Kustomization":  "resources: [base.yaml]", "base/base.yaml": configMap("base"),
		"component/kustomization.yml": "kind: Component\nresources: [part.yaml]", "component/part.yaml": configMap("part"),
	}
}

func build(texts map[string]string, names []string) error {
	files := filesys.MakeFsInMemory()
	for _, name := range names {
		if err := files.WriteFile("/"+name, []byte(texts[name])); err != nil {
			return err
		}
	}
	_, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(files, "/app")
	return err
}

func TestTheClosureIsExactlyWhatKustomizeReads(t *testing.T) {
	texts := everyField()
	texts["app/README.md"] = ""
	texts["other/kustomization.yaml"] = "resources: [../base]"
	names, err := Closure(filesOf(texts), "app")
	if err != nil {
		t.Fatal(err)
	}
	if err := build(texts, names); err != nil {
		t.Fatalf("the closure does not build: %v", err)
	}
	for i, name := range names {
		if build(texts, slices.Delete(slices.Clone(names), i, i+1)) == nil {
			t.Errorf("the build does not need %s", name)
		}
	}
}

func TestAnAddressIsRefusedInEveryField(t *testing.T) {
	texts := everyField()
	places := 0
	for file, text := range texts {
		for named := range texts {
			entry := named[strings.Index(named, "/")+1:]
			if !strings.Contains(text, entry) {
				continue
			}
			places++
			changed := everyField()
			changed[file] = strings.Replace(text, entry, "HTTP://127.0.0.1/token", 1)
			if _, err := Closure(filesOf(changed), "app"); !errors.Is(err, ErrRemote) || strings.Contains(err.Error(), "token") {
				t.Errorf("an address for %s in %s gives %v", entry, file, err)
			}
		}
	}
	if places < 20 {
		t.Errorf("only %d places were tried", places)
	}
}

func TestWhatIsRemote(t *testing.T) {
	for _, entry := range []string{"https://a/b", "http:a", "ssh://a/b", "file:///a", "git::a", "git@a:b/c", "GitHub.com/a/b?ref=v1"} {
		if !IsRemote(entry) {
			t.Errorf("%s does not count as remote", entry)
		}
	}
	for _, entry := range []string{"../base", "logo@2x.png", "http/route.yaml", "github.com.yaml"} {
		if IsRemote(entry) {
			t.Errorf("%s counts as remote", entry)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"resources: [../../out]":  "leads out of the source",
		"resources: [/etc]":       "leads out of the source",
		"resources: [gone.yaml]":  `names "gone.yaml" in resources, which the source does not have`,
		"resources: [sub]":        `"app/sub" has no kustomization.yaml`,
		"crds: [sub]":             "is not a file",
		"resorces: []":            `unknown field "resorces"`,
		"helmCharts: [{name: a}]": "helmCharts is not supported",
		"resources:\n\t- a":       "has a tab",
	} {
		names, err := Closure(filesOf(map[string]string{"app/kustomization.yaml": text, "app/sub/a.yaml": ""}), "app")
		if err == nil || !strings.Contains(err.Error(), want) || !slices.Contains(names, "app/kustomization.yaml") {
			t.Errorf("%q gives %q and %v, want %q", text, names, err, want)
		}
	}
}

func FuzzClosure(f *testing.F) {
	f.Add(everyField()["app/kustomization.yaml"])
	f.Add("resources: [., ../app]")
	f.Fuzz(func(t *testing.T, text string) {
		texts := everyField()
		texts["app/kustomization.yaml"] = text
		names, _ := Closure(filesOf(texts), "app")
		for _, name := range names {
			if _, exists := texts[name]; !exists {
				t.Errorf("the closure has %q, which is no file", name)
			}
		}
	})
}
