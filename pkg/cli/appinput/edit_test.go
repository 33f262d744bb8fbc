package appinput

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func parsed[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := yaml.UnmarshalStrict([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestOriginsAreToldApart(t *testing.T) {
	const git = `{git: {url: "https://a.test/s.git", ref: v1, path: deploy}, secretRef: {name: login}, verify: {secretRef: {name: keys}}}`
	const helm = `{helm: {repository: "https://a.test/charts", chart: shop, version: 1.x}}`
	for name, c := range map[string]struct {
		origin             Origin
		old, want, refusal string
	}{
		"a folder":             {origin: Origin{From: "./chart"}, want: `{upload: {digest: d}}`},
		"Git over HTTPS":       {origin: Origin{From: "https://a.test/s", Ref: new("main"), Path: new("x")}, want: `{git: {url: "https://a.test/s", ref: main, path: x}}`},
		"Git's short form":     {origin: Origin{From: "git@a.test:s.git"}, want: `{git: {url: "git@a.test:s.git"}}`},
		"Git over SSH":         {origin: Origin{From: "ssh://git@a.test/s"}, want: `{git: {url: "ssh://git@a.test/s"}}`},
		"a Helm repository":    {origin: Origin{From: "https://a.test/charts", Chart: "shop", Version: new("1.x")}, want: helm},
		"a registry's chart":   {origin: Origin{From: "oci://a.test:5000/c/shop:1.0.0_b"}, want: `{helm: {repository: "oci://a.test:5000/c", chart: shop, version: 1.0.0+b}}`},
		"a registry and chart": {origin: Origin{From: "oci://a.test/c", Chart: "shop"}, want: `{helm: {repository: "oci://a.test/c", chart: shop}}`},
		"a chart over HTTP":    {origin: Origin{From: "oci+http://a.test/c/shop:1.0.0"}, want: `{helm: {repository: "oci+http://a.test/c", chart: shop, version: 1.0.0}}`},
		"files over HTTP":      {origin: Origin{From: "oci+http://a.test/shop:latest"}, want: `{oci: {url: "oci+http://a.test/shop", ref: latest}}`},
		"an artifact's tag":    {origin: Origin{From: "oci://a.test/shop:latest"}, want: `{oci: {url: "oci://a.test/shop", ref: latest}}`},
		"an artifact's digest": {origin: Origin{From: "oci://a.test/shop@sha256:ab"}, want: `{oci: {url: "oci://a.test/shop", ref: "sha256:ab"}}`},
		"an artifact's range":  {origin: Origin{From: "oci://a.test/shop", Ref: new("1.x")}, want: `{oci: {url: "oci://a.test/shop", ref: 1.x}}`},

		"nothing again":        {old: git, want: git},
		"Git again":            {origin: Origin{From: "https://a.test/s.git"}, old: git, want: git},
		"Helm again":           {origin: Origin{From: "https://a.test/charts/"}, old: helm, want: helm},
		"an artifact again":    {origin: Origin{From: "oci://a.test/s:2.0.0"}, old: `{oci: {url: "oci://a.test/s", path: x}}`, want: `{oci: {url: "oci://a.test/s", ref: 2.0.0, path: x}}`},
		"only a version":       {origin: Origin{Version: new("2.x")}, old: helm, want: strings.Replace(helm, "1.x", "2.x", 1)},
		"another chart":        {origin: Origin{From: "https://a.test/charts", Chart: "till"}, old: helm, want: `{helm: {repository: "https://a.test/charts", chart: till}}`},
		"another server":       {origin: Origin{From: "https://b.test/s.git"}, old: git, want: `{git: {url: "https://b.test/s.git", ref: v1, path: deploy}, verify: {secretRef: {name: keys}}}`},
		"no more TLS":          {origin: Origin{From: "http://a.test/s.git"}, old: git, want: `{git: {url: "http://a.test/s.git", ref: v1, path: deploy}, verify: {secretRef: {name: keys}}}`},
		"fields that are gone": {origin: Origin{Ref: new(""), Path: new(""), Secret: new("")}, old: git, want: `{git: {url: "https://a.test/s.git"}, verify: {secretRef: {name: keys}}}`},

		"nothing":           {refusal: "--from is missing"},
		"a password":        {origin: Origin{From: "https://me:hunter2@a.test/s.git"}, refusal: "--secret"},
		"a token":           {origin: Origin{From: "https://hunter2@a.test/s.git"}, refusal: "--secret"},
		"a broken URL":      {origin: Origin{From: "https://me:hunter2%@a.test"}, refusal: "not a valid URL"},
		"another scheme":    {origin: Origin{From: "git://a.test/s"}, refusal: "begins with"},
		"an archive's URL":  {origin: Origin{From: "https://a.test/s-1.0.0.tgz"}, refusal: "download it"},
		"a web page":        {origin: Origin{From: "https://a.test/org/s/tree/main/deploy"}, refusal: "web page"},
		"a version for Git": {origin: Origin{From: "https://a.test/charts", Version: new("1")}, refusal: "--chart names"},
		"a ref for a chart": {origin: Origin{Ref: new("main")}, old: helm, refusal: "--ref does not apply"},
		"a local chart":     {origin: Origin{From: ".", Chart: "shop"}, refusal: "--chart does not apply to an upload"},
	} {
		old := parsed[wheelwright.ApplicationSource](t, c.old)
		got, err := c.origin.Source(old, &wheelwright.UploadSource{Digest: "d"})
		isRight := err == nil && reflect.DeepEqual(got, parsed[wheelwright.ApplicationSource](t, c.want))
		if c.refusal != "" {
			isRight = strings.Contains(fmt.Sprint(err), c.refusal) && !strings.Contains(fmt.Sprint(err), "hunter2")
		}
		if !isRight || !reflect.DeepEqual(old, parsed[wheelwright.ApplicationSource](t, c.old)) {
			t.Errorf("%s gives %s with the Secret %v, %v", name, Describe(got), got.SecretRef, err)
		}
	}
}

func TestEditsKeepWhatTheyDoNotName(t *testing.T) {
	const (
		source  = `source: {git: {url: "https://a.test/s"}}`
		stores  = `clusterSelector: {matchLabels: {kind: store}}`
		values  = `helm: {releaseName: r, values: {a: {b: 1, gone: null}, big: 9007199254740993}}`
		groups  = `groups: [{name: canary, selector: {matchLabels: {kind: store}}}`
		ordered = `mandatoryDecisionGroups: [{groupName: canary}]`
	)
	selector := &metav1.LabelSelector{MatchLabels: map[string]string{"kind": "store"}}
	file := func(text string) map[string]any {
		values, err := ParseValues(text)
		if err != nil {
			t.Fatal(err)
		}
		return values
	}
	for name, c := range map[string]struct {
		edit            Edit
		old, want, loss string
	}{
		"no selector at first": {want: `clusterSelector: {}`},
		"no flag":              {old: stores + `, namespace: shop, overrides: [{clusterNames: [a]}], rollout: {rollback: true}, ` + values},
		"a Placement":          {old: `placement: {name: p}`},
		"a selector for it":    {edit: Edit{Selector: selector}, old: `placement: {name: p}`, want: stores, loss: "Placement p"},
		"assignments": {
			edit: Edit{Values: Values{Set: []string{"a.c=null,host=${ .Cluster.Name }"}, SetString: []string{"tag=1"}}}, old: stores + ", " + values,
			want: stores + `, helm: {releaseName: r, values: {a: {b: 1, c: null, gone: null}, big: 9007199254740993, host: "${ .Cluster.Name }", tag: "1"}}`,
		},
		"files": {
			edit: Edit{Values: Values{Files: []map[string]any{file("a: {b: 2, c: 3}"), file("a: {c: null}\n---\n# nothing")}, Set: []string{"a.b=4"}}}, old: stores + ", " + values,
			want: stores + `, helm: {releaseName: r, values: {a: {b: 4, c: null}}}`, loss: "a.gone, big",
		},
		"a first canary": {
			edit: Edit{Canary: selector}, old: stores,
			want: stores + `, rollout: {type: Progressive, rollback: true, progressive: {maxConcurrency: 25%, ` + ordered + `}, ` + groups + `]}`,
		},
		"a canary before other stages": {
			edit: Edit{Canary: selector}, old: stores + `, rollout: {type: ProgressivePerGroup, groups: [{name: eu, selector: {}}, {name: canary, selector: {}}]}`,
			want: stores + `, rollout: {type: ProgressivePerGroup, progressivePerGroup: {` + ordered + `}, ` + groups + `, {name: eu, selector: {}}]}`,
		},
	} {
		spec := parsed[wheelwright.ApplicationSpec](t, "{"+source+", "+c.old+"}")
		if c.want == "" {
			c.want = c.old
		}
		want := parsed[wheelwright.ApplicationSpec](t, "{"+source+", "+c.want+"}")
		losses, err := c.edit.Apply(&spec, nil)
		if err != nil || !reflect.DeepEqual(spec, want) || !strings.Contains(fmt.Sprint(losses), c.loss) || (c.loss == "") != (len(losses) == 0) {
			text, _ := json.Marshal(spec)
			t.Errorf("%s gives %s, %q, %v", name, text, losses, err)
		}
		if losses, err := c.edit.Apply(&spec, nil); err != nil || len(losses) > 0 || !reflect.DeepEqual(spec, want) {
			t.Errorf("%s changes more the second time: %q, %v", name, losses, err)
		}
	}
}

func TestSelectorsNeverChooseMoreThanTheySay(t *testing.T) {
	for text, want := range map[string]string{
		"a=1,b!=2,!c,d,e in (1,2)": "a=1,b notin (2),!c,d,e in (1,2)",
		"a=1,a=2":                  "a=1,a in (2)",
		"a=1;b=2":                  "a=1,b=2",
		"":                         "the selector is empty",
		" ":                        "the selector is empty",
		"a>1":                      "cannot compare numbers",
	} {
		var selector *metav1.LabelSelector
		var err error
		for part := range strings.SplitSeq(text, ";") {
			selector, err = Narrow(selector, part)
		}
		if got := fmt.Sprint(metav1.FormatLabelSelector(selector), " ", err); !strings.Contains(got, want) {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestFilesOfApplications(t *testing.T) {
	const shop = "apiVersion: wheelwright.io/v1alpha1\nkind: Application\nmetadata: {name: shop}\n"
	for text, refusal := range map[string]string{
		"---\n# empty\n---\n" + strings.ReplaceAll(shop, "\n", "\r\n"):                                                            "",
		"{apiVersion: v1, kind: List, items: [{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop}}]}": "",
		shop + "spec: {helm: {valuez: {}}}":                                                                                       `unknown field "spec.helm.valuez"`,
		shop + "spec: {Namespace: a}":                                                                                             `unknown field "spec.Namespace"`,
		shop + "spec: {}\nspec: {}":                                                                                               `"spec" already set`,
		shop + "spec:\n\tnamespace: a":                                                                                            "line 5 of the file has a tab",
		shop + "---\n{apiVersion: v1, kind: Secret, stringdata: {}}":                                                              `document 2: unknown field "stringdata"`,
		strings.ReplaceAll(shop+"---\nb: c", "\n", "\r"):                                                                          "document 2",
		shop + "---\na: b": "no Kubernetes object",
		shop + "---\n" + strings.Replace(shop, "shop", "till", 1): "name one of them",
		strings.Replace(shop, "v1alpha1", "v1", 1):                "no object of the kind Application",
	} {
		file, err := ParseFile(text)
		if err == nil {
			_, err = file.Application("")
		}
		if (err == nil) != (refusal == "") || !strings.Contains(fmt.Sprint(err), refusal) {
			t.Errorf("%q gives %v", text, err)
		}
	}

	file, err := ParseFile("{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: one}, data: {a: MQ==, b: MQ==}, stringData: {b: '2'}}")
	if err != nil || fmt.Sprintf("%s", file.Secret("one", "s").Data) != "map[a:1 b:2]" || file.Secret("two", "s") != nil {
		t.Errorf("the Secret is %v, %v", file.Secret("one", "s"), err)
	}
}

func TestAnEmptyFileResetsNoValues(t *testing.T) {
	old := &runtime.RawExtension{Raw: []byte(`{"a":1}`)}
	for text, isRefused := range map[string]bool{"": true, "\n": true, "{}": false} {
		file, parseErr := ParseValues(text)
		values := Values{Files: []map[string]any{file}}
		_, _, firstErr := values.Over(nil)
		if _, _, err := values.Over(old); parseErr != nil || firstErr != nil || (err != nil) != isRefused {
			t.Errorf("%q gives %v, %v, %v", text, parseErr, firstErr, err)
		}
	}
}
