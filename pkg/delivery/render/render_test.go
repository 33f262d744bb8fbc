package render

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const deployment = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {tier: front}}
spec:
  progressDeadlineSeconds: 1000000
  template:
    spec:
      containers: [{name: web, image: "web:1"}, {name: proxy, image: "proxy:1"}]
      volumes: [{name: data, image: {reference: "web:1"}}]
`

func TestFilesAsUsersSaveThem(t *testing.T) {
	clean := "---\n" + stream(configMap("a", "|\n    é"), "# Only a comment", "", configMap("b", "x")) + "---\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	check(t, err)
	for name, text := range map[string]string{"clean": clean, "BOM": "\ufeff" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "UTF-16": utf16} {
		t.Run(name, func(t *testing.T) {
			wantObjects(t, rendered(t, files{"all.yaml": text}.request()).Objects, "a=é\n", "b=x")
			wantObjects(t, rendered(t, files{"all.yaml": text, "kustomization.yaml": "\ufeffresources:\r\n- all.yaml\r\n"}.request()).Objects, "a=é\n", "b=x")
		})
	}
}

func TestPlainYAML(t *testing.T) {
	request := files{
		"outside.yaml":          configMap("outside", "a"),
		"app/a.yml":             strings.ReplaceAll(stream(configMap("a", "&v x\n  other: *v"), configMap("a2", "x")), "\n", "\r"),
		"app/deep/b.json":       "{\n\t" + `"apiVersion": "v1", "kind": "ConfigMapList", "items": [{"metadata": {"name": "b"}, "data": {"value": "\ud83d\ude00"}}]}`,
		"app/deep/again.yaml":   configMap("a2", "x"),
		"app/empty.yaml":        "",
		"app/hook.yaml":         "{apiVersion: v1, kind: Pod, metadata: {name: no-hook, annotations: {helm.sh/hook: test}}}",
		"app/README.md":         "Read me: now: please",
		"app/.hidden/flow.yaml": "on: push",
	}.request()
	request.Folder = "app"
	request.Settings.Values = json.RawMessage("{}")
	result := rendered(t, request)
	wantObjects(t, result.Objects, "a=x", "a2=x", "b=😀", "no-hook")
	if result.Format != PlainYAML {
		t.Errorf("the format is %s", result.Format)
	}
}

func TestPlainYAMLFaults(t *testing.T) {
	good := configMap("good", "a")
	for text, want := range map[string]string{
		good + "---\na: b: c":                    "line 8",
		good + "---\na:\n\tb: c":                 "a tab",
		good + "  value: b":                      `".data.value" is given twice`,
		good + "---\n- a":                        "object 2: it is no Kubernetes object",
		good + "...\n" + configMap("lost", "a"):  "document start",
		`{"kind": "List"}` + "\n" + `{"a": "b"}`: "document start",
		good + "a: &a " + strings.Repeat("x", 9000) + "\nb: [" + strings.Repeat("*a,", 99) + "]": "aliases",
	} {
		_, err := Run(t.Context(), files{"good.yaml": configMap("other", "a"), "bad.yaml": text}.request(), nil)
		wantFault(t, err, "bad.yaml", want)
	}
}

func TestRequestFaults(t *testing.T) {
	for want, change := range map[string]func(*Request){
		`no folder "typo"`:        func(r *Request) { r.Folder = "typo" },
		"leads out of the source": func(r *Request) { r.Folder = "../.." },
		"has no Chart.yaml":       func(r *Request) { r.Settings.Values = json.RawMessage(`{"a": 1}`) },
		"renders no object":       func(r *Request) { r.Folder, r.Settings.Secrets = "docs", []Secret{{Name: "copy"}} },
		"the copy of Secret login would replace the one in login.yaml": func(r *Request) { r.Settings.Secrets = []Secret{{Name: "login"}} },
	} {
		request := files{"login.yaml": "{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: retail}}", "docs/README.md": ""}.request()
		change(&request)
		_, err := Run(t.Context(), request, nil)
		wantFault(t, err, want)
	}
}

func TestSecretCopies(t *testing.T) {
	request := files{"other.yaml": "{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: other}}"}.request()
	request.Settings.Secrets = []Secret{{Name: "login", Data: map[string][]byte{"binary": {0xff}, "empty": {}}}}
	objects := rendered(t, request).Objects
	const want = `{"apiVersion":"v1","data":{"binary":"/w==","empty":""},"kind":"Secret","metadata":{"name":"login"},"type":"Opaque"}`
	if len(objects) != 2 || string(objects[1]) != want {
		t.Errorf("got %s, want the rendered Secret and %s", objects, want)
	}
}

func TestKustomization(t *testing.T) {
	request := files{
		"base/kustomization.yaml":          "resources: [my map.yaml]\ncommonLabels: {deprecated: yes-it-warns}",
		"base/my map.yaml":                 configMap("map", "base"),
		"overlays/1.30+/kustomization.yml": "{resources: [../../base], namePrefix: new-, patches: [{path: patch.yaml}], configMapGenerator: [{name: env, envs: [a.env], options: {disableNameSuffixHash: true}}]}",
		"overlays/1.30+/patch.yaml":        configMap("map", "patched"),
		"overlays/1.30+/a.env":             "value=generated\r\n",
	}.request()
	request.Folder = "overlays/1.30+"
	result := rendered(t, request)
	wantObjects(t, result.Objects, "new-env=generated", "new-map=patched")
	if result.Format != Kustomization {
		t.Errorf("the format is %s", result.Format)
	}
}

func TestKustomizationReachesNothingElse(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the server was asked") }))
	defer server.Close()
	for text, want := range map[string]string{
		"resources: [" + server.URL + "/a.yaml]":         "remote address in resources",
		"components: [" + server.URL + "/a/b.git//c]":    "remote address in components",
		"patches: [{path: '" + server.URL + "/a.yaml'}]": "remote address in patches",
		"resources: [../a.yaml]":                         "leads out of the source",
		"helmCharts: [{name: shop}]":                     "helmCharts is not supported",
		"generators: [program.yaml]":                     `the plugin "Decrypter" is not supported`,
		"generators: [chart.yaml]":                       `the plugin "HelmChartInflationGenerator" is not supported`,
		// No file shows this address as a path, so only the confinement stops it.
		"transformers: [patched]": "nothing is fetched while rendering",
	} {
		t.Run(want, func(t *testing.T) {
			_, err := Run(t.Context(), files{
				"kustomization.yaml":         text,
				"program.yaml":               "{apiVersion: example.com/v1, kind: Decrypter, metadata: {name: a, annotations: {config.kubernetes.io/function: 'exec: {path: ./run}'}}}",
				"chart.yaml":                 "{apiVersion: builtin, kind: HelmChartInflationGenerator, metadata: {name: a}, name: shop}",
				"patched/plugin.yaml":        "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: a}}",
				"patched/kustomization.yaml": `{resources: [plugin.yaml], patches: [{target: {name: a}, patch: '[{"op": "add", "path": "/path", "value": "` + server.URL + `"}]'}]}`,
			}.request(), nil)
			wantFault(t, err, want)
		})
	}
}

func TestPatches(t *testing.T) {
	type target = wheelwright.PatchTarget
	const setValue = "- {op: replace, path: /data/value, value: new}"
	source := files{"all.yaml": stream(
		configMap("a", "old"),
		configMap("b\n  namespace: retail\n  labels: {tier: front}", "old"),
		configMap("c\n  namespace: other\n  annotations: {config.kubernetes.io/local-config: 'true'}", "old"))}
	for name, c := range map[string]struct {
		patch wheelwright.Patch
		want  string
	}{
		"by name":                 {wheelwright.Patch{Patch: stream(configMap("a", "new"), configMap("b", "new"))}, "a=new b=new c=old"},
		"by name and namespace":   {wheelwright.Patch{Patch: stream(configMap("a\n  namespace: retail", "new"), configMap("c\n  namespace: other", "new"))}, "a=new b=old c=new"},
		"a merge with a target":   {wheelwright.Patch{Patch: configMap("any", "new"), Target: &target{Name: "a|c"}}, "a=new b=old c=new"},
		"an empty target":         {wheelwright.Patch{Patch: setValue, Target: &target{}}, "a=new b=new c=new"},
		"a namespace":             {wheelwright.Patch{Patch: setValue, Target: &target{Namespace: "retail"}}, "a=new b=new c=old"},
		"a label":                 {wheelwright.Patch{Patch: setValue, Target: &target{LabelSelector: "tier in (front)"}}, "a=old b=new c=old"},
		"an annotation":           {wheelwright.Patch{Patch: setValue, Target: &target{AnnotationSelector: "config.kubernetes.io/local-config"}}, "a=old b=old c=new"},
		"a target that is absent": {wheelwright.Patch{Patch: setValue, Target: &target{Kind: "Config"}}, "a=old b=old c=old"},
		"a deletion":              {wheelwright.Patch{Patch: "{$patch: delete, apiVersion: v1, kind: ConfigMap, metadata: {name: b}}"}, "a=old c=old"},
	} {
		t.Run(name, func(t *testing.T) {
			request := source.request()
			request.Settings.Patches = []wheelwright.Patch{c.patch}
			wantObjects(t, rendered(t, request).Objects, strings.Fields(c.want)...)
		})
	}
	for want, patch := range map[string]wheelwright.Patch{
		`no object is the v1 ConfigMap "c" of the namespace "retail"`: {Patch: configMap("c", "new")},
		"needs a target":      {Patch: setValue},
		"neither":             {Patch: "spec: {replicas: 1}"},
		"it is empty":         {Patch: "# Nothing"},
		"target is not valid": {Patch: setValue, Target: &target{Name: "("}},
		"ConfigMap a":         {Patch: "[{op: remove, path: /absent}]", Target: &target{}},
	} {
		request := source.request()
		request.Settings.Patches = []wheelwright.Patch{patch}
		_, err := Run(t.Context(), request, nil)
		wantFault(t, err, "patch 1", want)
	}
}

func TestPatchesAndImagesReachAllOfAChart(t *testing.T) {
	source := chartOf(stream(deployment, strings.Replace(deployment, "labels: {tier: front}", "annotations: {helm.sh/hook: pre-install}", 1)))
	source["crds/widget.yaml"] = widgetCRD
	request := source.request()
	request.Settings.Patches = []wheelwright.Patch{
		{Patch: "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {spec: {containers: [{name: web, tty: true}]}}}}"},
		{Patch: "- {op: add, path: /metadata/annotations/helm.sh~1hook-weight, value: '7'}", Target: &wheelwright.PatchTarget{}},
	}
	request.Settings.Images = []wheelwright.Image{{Name: "web", NewName: "mirror.example.com/web", NewTag: "1.10"}}
	result := rendered(t, request)
	if len(result.Objects) != 1 || len(result.Hooks) != 1 || len(result.CRDs) != 1 || result.Hooks[0].Weight != 7 {
		t.Fatalf("got %+v, want an object, a CRD, and a hook of weight 7", result)
	}
	const want = `"spec":{"progressDeadlineSeconds":1000000,"template":{"spec":{"containers":[{"image":"mirror.example.com/web:1.10","name":"web","tty":true},` +
		`{"image":"proxy:1","name":"proxy"}],"volumes":[{"image":{"reference":"mirror.example.com/web:1.10"},"name":"data"}]}}}`
	for _, object := range []json.RawMessage{result.Objects[0], result.Hooks[0].Object} {
		if !strings.Contains(string(object), want) {
			t.Errorf("%s lacks %s", object, want)
		}
	}
	if got := fmt.Sprint(field(t, result.CRDs[0], "metadata", "annotations")); got != "map[helm.sh/hook-weight:7]" {
		t.Errorf("the CRD has the annotations %s", got)
	}
}

func TestPatchingKeepsOtherTexts(t *testing.T) {
	data := map[string]string{}
	for at, text := range []string{"", "on", "no", "1e3", "0o17", "1_000", "12:30", "2024-01-01", "null", "~", "=", "<<", " a", "a \n", "\n", "\n\na", "\ta\nb",
		" a\nb", "a\n b\n\n", "a\r\nb", "a\u0085b", "a\u2028b", "\x7f", "😀", "# a", "a\n---\nb", strings.Repeat("long words  ", 40)} {
		data[fmt.Sprint("key", at)] = text
	}
	text, err := json.Marshal(map[string]any{"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"name": "a"}, "data": data})
	check(t, err)
	for _, patch := range []string{"[{op: add, path: /immutable, value: true}]", "{kind: ConfigMap, metadata: {name: a}, immutable: true}"} {
		request := files{"a.json": string(text)}.request()
		request.Settings.Patches = []wheelwright.Patch{{Patch: patch, Target: &wheelwright.PatchTarget{}}}
		object := rendered(t, request).Objects[0]
		for key, want := range data {
			if got := field(t, object, "data", key); got != want || field(t, object, "immutable") != true {
				t.Errorf("with the patch %s, %q has become %q", patch, want, got)
			}
		}
	}
}

func TestPatchesCanChangeAFieldsType(t *testing.T) {
	request := files{"a.yaml": "{apiVersion: example.com/v1, kind: Widget, metadata: {name: '123'}, spec: {a: text, b: 1, c: text, d: text, e: text}}"}.request()
	request.Settings.Patches = []wheelwright.Patch{{Patch: "{kind: Widget, metadata: {name: any}, spec: {a: 80, b: '80', c: true, d: null, e: 'true'}}", Target: &wheelwright.PatchTarget{}}}
	const want = `{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"123"},"spec":{"a":80,"b":"80","c":true,"e":"true"}}`
	if got := rendered(t, request).Objects[0]; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
