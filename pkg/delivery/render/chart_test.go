package render

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"
)

const widgetCRD = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.com},
  spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1, served: true}, {name: v0, served: false}]}}`

func TestWhatTemplatesSee(t *testing.T) {
	for expression, want := range map[string]string{
		`list .Release.Name .Release.Namespace .Release.Revision .Release.IsInstall .Release.IsUpgrade`: "[shop retail 3 false true]",
		`list .Capabilities.KubeVersion.Version .Capabilities.KubeVersion.Minor`:                        "[v1.33.4-gke.1 33]",
		`list (.Capabilities.APIVersions.Has "x.io/v1/X") (.Capabilities.APIVersions.Has "batch/v1")`:   "[true false]",
		`semverCompare ">=4.0.0" .Capabilities.HelmVersion.Version`:                                     "true",
		`.Values | toJson`:                  `{"kept":1,"list":[3],"nested":{"a":1,"b":3}}`,
		`.Files.Get "note.txt"`:             "hello",
		`lookup "v1" "Secret" "retail" "x"`: "map[]",
		`getHostByName "localhost"`:         "",
		`dateInZone "15" 0 "Asia/Tokyo"`:    "09",
	} {
		t.Run(expression, func(t *testing.T) {
			source := chartOf(configMap("seen", "{{ "+expression+" | toString | quote }}"))
			source["Chart.yaml"] = "\ufeff" + chartYAML("shop", "kubeVersion: '>=1.30.0'\r\n")
			source["values.yaml"] = "{kept: 1, dropped: 1, list: [1, 2], nested: {a: 1, b: 2}}"
			source["note.txt"] = "\ufeffhello"
			request := source.request()
			request.Release.Revision, request.Release.IsUpgrade = 3, true
			request.KubeVersion, request.APIVersions = "v1.33.4-gke.1", []string{"x.io/v1", "x.io/v1/X"}
			request.Settings.Values = json.RawMessage(`{"dropped": null, "list": [3], "nested": {"b": 3}}`)
			wantObjects(t, rendered(t, request).Objects, "seen="+want)
		})
	}
}

func TestAChartSeesItsOwnCRDs(t *testing.T) {
	source := chartOf(configMap("served", `"{{ .Capabilities.APIVersions }}"`))
	source["crds/widget.yaml"] = widgetCRD
	request := source.request()
	request.APIVersions = []string{"v1"}
	wantObjects(t, rendered(t, request).Objects, "served=[v1]")
	request.InstallsCRDs = true
	wantObjects(t, rendered(t, request).Objects, "served=[example.com/v1 example.com/v1/Widget v1]")
}

func TestOnlyAHookCanHaveAGeneratedName(t *testing.T) {
	const pod = "apiVersion: v1\nkind: Pod\nmetadata:\n  generateName: migrate-\n"
	if hooks := rendered(t, chartOf(pod+"  annotations: {helm.sh/hook: pre-install}").request()).Hooks; len(hooks) != 1 {
		t.Errorf("got the hooks %v, want one", hooks)
	}
	_, err := Run(t.Context(), chartOf(pod).request(), nil)
	wantFault(t, err, "a Pod in shop/templates/main.yaml has a generateName")
}

func TestSubcharts(t *testing.T) {
	subchart := func(name, more string) files {
		return files{
			"Chart.yaml":          chartYAML(name, more),
			"values.yaml":         "size: small",
			"templates/main.yaml": configMap("{{ .Chart.Name }}", "{{ .Values.size }}-{{ .Values.global.site }}"),
			"crds/widget.yaml":    widgetCRD,
		}
	}
	cache := subchart("cache", "dependencies: [{name: inner, version: 1.x}]")
	cache["charts/inner-1.0.0.tgz"] = subchart("inner", "").packed(t)
	source := files{
		"app/Chart.yaml": chartYAML("shop", `dependencies:
- {name: db, version: 1.x, alias: orders}
- {name: db, version: 1.x, alias: stock, condition: stock.enabled}
- {name: db, version: 1.x, alias: audit, tags: [extras]}
- {name: cache, version: 1.x}
- {name: absent, version: 1.x, tags: [extras]}`),
		"app/values.yaml":            "{global: {site: north}, stock: {enabled: true}, tags: {extras: false}, orders: {size: large}}",
		"app/charts/cache-1.0.0.tgz": cache.packed(t),
	}
	for name, text := range subchart("db", "") {
		source["app/charts/db/"+name] = text
	}
	request := source.request()
	request.Folder = "app"
	result := rendered(t, request)
	wantObjects(t, result.Objects, "inner=small-north", "cache=small-north", "orders=large-north", "stock=small-north")
	wantObjects(t, result.CRDs, "widgets.example.com")

	request.Settings.Values = json.RawMessage(`{"stock": {"enabled": false}}`)
	wantObjects(t, rendered(t, request).Objects, "inner=small-north", "cache=small-north", "orders=large-north")
}

func TestChartOutputIsSorted(t *testing.T) {
	hook := func(kind, name, annotations string) string {
		return fmt.Sprintf("apiVersion: v1\nkind: %s\nmetadata: {name: %s, annotations: {%s}}", kind, name, annotations)
	}
	source := chartOf(stream(
		"# Only a comment", "",
		"apiVersion: v1\nkind: Service\nmetadata: {name: service}",
		configMap("twice", "first\n  value: last"),
		configMap("block", "|\n    text"),
		"apiVersion: v1\nkind: List\nitems: [{apiVersion: v1, kind: Namespace, metadata: {name: listed}}]",
		"apiVersion: v1\nkind: List\nitems:",
		hook("Pod", "b", `helm.sh/hook: "pre-install, Post-Upgrade", helm.sh/hook-delete-policy: "hook-succeeded,hook-failed"`),
		hook("Pod", "late", `helm.sh/hook: test-success, helm.sh/hook-weight: "10"`),
		hook("Service", "service", `helm.sh/hook: pre-install, helm.sh/hook-weight: "-5"`),
		hook("Pod", "a", `helm.sh/hook: pre-delete`),
		hook("Pod", "unknown", `helm.sh/hook: crd-install`),
	))
	source["templates/NOTES.txt"] = "Thank you: for: installing"
	source["templates/_helpers.tpl"] = "no YAML: at: all"
	source["crds/widget.yaml"] = "---\n" + widgetCRD
	source["crds/README.md"] = "These are the CRDs."
	result := rendered(t, source.request())
	wantObjects(t, result.Objects, "listed", "twice=last", "block=text\n", "service")
	wantObjects(t, result.CRDs, "widgets.example.com")
	var hooks []string
	for _, hook := range result.Hooks {
		hooks = append(hooks, fmt.Sprintf("%s %s %d %s", field(t, hook.Object, "metadata", "name"), hook.Events, hook.Weight, hook.DeletePolicies))
	}
	want := []string{"service [pre-install] -5 []", "a [pre-delete] 0 []", "b [pre-install post-upgrade] 0 [hook-succeeded hook-failed]", "late [test] 10 []"}
	if !slices.Equal(hooks, want) || result.Format != Chart {
		t.Errorf("got the format %s and the hooks %q, want %q", result.Format, hooks, want)
	}
	if metadata := field(t, result.Objects[3], "metadata"); fmt.Sprint(metadata) != "map[name:service]" {
		t.Errorf("the Service's metadata has become %v", metadata)
	}
}

func TestOutputIsSplitAsInHelm(t *testing.T) {
	for _, output := range []string{"", "a: 1", "---a: 1", " \n ---\n a: 1\n\n--- # b\nb: |+\n  x\n\n---\r\nc: 1\r\n", "a: |\n  ---\n  b\n---b: 1\n---"} {
		var got, want []string
		for _, document := range splitOutput(output) {
			got = append(got, string(document))
		}
		documents := releaseutil.SplitManifests(output)
		for at := range len(documents) {
			want = append(want, documents[fmt.Sprint("manifest-", at)]+"\n")
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is split into %q, want %q", output, got, want)
		}
	}
}

func TestChartFaults(t *testing.T) {
	good := configMap("good", "a")
	with := func(name, text string) files {
		source := chartOf(good)
		source[name] = text
		return source
	}
	large := files{"Chart.yaml": chartYAML("large", "")}
	for at := range 4 {
		large[fmt.Sprint("file", at)] = strings.Repeat("0", 4<<20)
	}
	bomb, packed := files{"Chart.yaml": chartYAML("bomb", "")}, large.packed(t)
	for at := range 50 {
		bomb[fmt.Sprintf("charts/large-%d.tgz", at)] = packed
	}
	for name, c := range map[string]struct {
		source files
		want   []string
	}{
		"a syntax error":    {chartOf("\n\n{{ if }}"), []string{"shop/templates/main.yaml:3"}},
		"a nil value":       {chartOf("\n{{ .Values.a.b }}"), []string{"shop/templates/main.yaml:2:", ".Values.a.b", "nil pointer"}},
		"required":          {chartOf(`{{ required "set a host" .Values.host }}`), []string{"main.yaml:1:", "set a host"}},
		"the environment":   {chartOf(`{{ env "HOME" }}`), []string{`"env" not defined`}},
		"bad YAML":          {chartOf(stream(good, "a: b\nc: d: e")), []string{"document 2", "shop/templates/main.yaml", "line 2"}},
		"no kind":           {chartOf("a: b"), []string{"main.yaml", "no kind"}},
		"no name":           {chartOf("apiVersion: v1\nkind: Pod"), []string{"Pod has no metadata.name"}},
		"an object twice":   {with("templates/other.yaml", configMap("good", "b")), []string{"ConfigMap good is given twice", "main.yaml", "other.yaml"}},
		"nothing":           {chartOf("{{ if .Values.on }}" + good + "{{ end }}"), []string{"renders no object"}},
		"only a test":       {chartOf("apiVersion: v1\nkind: Pod\nmetadata: {name: a, annotations: {helm.sh/hook: test}}"), []string{"renders no object"}},
		"a library":         {with("Chart.yaml", chartYAML("shop", "type: library")), []string{"library chart"}},
		"a future chart":    {with("Chart.yaml", "{apiVersion: v9, name: shop, version: 1.0.0}"), []string{`apiVersion "v9"`}},
		"kubeVersion":       {with("Chart.yaml", chartYAML("shop", "kubeVersion: '>=2.0.0'")), []string{`requires kubeVersion ">=2.0.0"`}},
		"no subchart":       {with("Chart.yaml", chartYAML("shop", "dependencies: [{name: db, version: 1.x}]")), []string{"depends on db 1.x"}},
		"no inner subchart": {with("charts/db/Chart.yaml", chartYAML("db", "dependencies: [{name: disk, version: 1.x}]")), []string{"shop/charts/db depends on disk"}},
		"a damaged archive": {with("charts/db.tgz", "not an archive at all"), []string{"charts/db.tgz"}},
		"an escaping path":  {with("charts/db.tgz", files{"../../x": ""}.packed(t)), []string{"charts/db.tgz", "parent directory"}},
		"an archive bomb":   {with("charts/bomb.tgz", bomb.packed(t)), []string{"100 MiB"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Run(t.Context(), c.source.request(), nil)
			wantFault(t, err, c.want...)
		})
	}
}

func TestSchemasApplyAndFetchNothing(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a schema was fetched") }))
	defer server.Close()
	refusesAll := filepath.Join(t.TempDir(), "schema.json")
	check(t, os.WriteFile(refusesAll, []byte("false"), 0o600))
	source := chartOf(configMap("good", "a"))
	source["values.schema.json"] = strings.NewReplacer("WEB", server.URL, "FILE", refusesAll).Replace(`{
		"$schema": "http://json-schema.org/draft-07/schema#",
		"definitions": {"count": {"type": "integer"}, "named": {"$id": "WEB/named.json", "type": "string"}},
		"properties": {
			"replicas": {"$ref": "#/definitions/count"},
			"name": {"$ref": "WEB/named.json"},
			"pod": {"$ref": "WEB/definitions.json#/definitions/Pod"},
			"file": {"$ref": "file://FILE"},
			"either": {"oneOf": [{"type": "string"}, {"$ref": "WEB/map.json"}]},
			"other": {"not": {"$ref": "WEB/map.json"}}
		}}`)
	source["charts/db/Chart.yaml"] = chartYAML("db", "")
	source["charts/db/values.schema.json"] = `{"$schema": "` + server.URL + `/dialect", "properties": {"port": {"maximum": 65535}}}`
	request := source.request()
	request.Settings.Values = json.RawMessage(`{"replicas": 2, "name": "a", "pod": {}, "file": 1, "either": "a", "other": "a"}`)
	wantObjects(t, rendered(t, request).Objects, "good=a")
	for values, want := range map[string][]string{
		`{"replicas": "two"}`:     {"chart shop", "/replicas", "want integer"},
		`{"name": 1}`:             {"/name", "want string"},
		`{"db": {"port": 70000}}`: {"shop/charts/db", "/port"},
	} {
		request.Settings.Values = json.RawMessage(values)
		_, err := Run(t.Context(), request, nil)
		wantFault(t, err, want...)
	}
}

func TestLookup(t *testing.T) {
	var asked []string
	errDown := errors.New("the API server is down")
	lookup := func(_ context.Context, apiVersion, kind, namespace, name string) (json.RawMessage, error) {
		asked = append(asked, strings.Join([]string{apiVersion, kind, namespace, name}, " "))
		switch name {
		case "login":
			return json.RawMessage(`{"metadata": {"generation": 1000000}, "data": {"password": "aHVudGVyMg=="}}`), nil
		case "":
			return json.RawMessage(`{"items": [{}, {}]}`), nil
		case "down":
			return nil, errDown
		}
		return nil, nil
	}
	const login = `(lookup "v1" "Secret" "retail" "login")`
	result, err := Run(t.Context(), chartOf(stream(
		configMap("found", `{{ `+login+`.data.password | b64dec }}-{{ `+login+`.metadata.generation }}`),
		configMap("list", `{{ len (lookup "v1" "Node" "" "").items }}`),
		configMap("absent", `{{ empty (lookup "v1" "Secret" "retail" "absent") }}`),
	)).request(), lookup)
	check(t, err)
	wantObjects(t, result.Objects, "found=hunter2-1000000", "list=2", "absent=true")
	if want := []string{"v1 Secret retail login", "v1 Node  ", "v1 Secret retail absent"}; !slices.Equal(asked, want) {
		t.Errorf("the lookups were %q, want %q", asked, want)
	}

	_, err = Run(t.Context(), chartOf(`{{ lookup "v1" "Secret" "retail" "down" }}`).request(), lookup)
	if IsFault(err) || !errors.Is(err, errDown) || !strings.Contains(err.Error(), `Secret "retail/down"`) {
		t.Errorf("a failed lookup gives %v, want its error and no fault", err)
	}
	_, err = Run(t.Context(), chartOf(`{{ fail (printf "%v is bad" `+login+`.data) }}`).request(), lookup)
	wantFault(t, err, "map[password:[redacted]] is bad")
	_, err = Run(t.Context(), chartOf(`{{ range until 2000 }}{{ lookup "v1" "Pod" "" (toString .) }}{{ end }}`).request(), lookup)
	wantFault(t, err, "more than 1000 different lookups")
}
