package resolve

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

func jsonOf(t testing.TB, value any) string {
	text, err := json.Marshal(value)
	check(t, err)
	return string(text)
}

func TestLayersAreMergedInOrder(t *testing.T) {
	a := app{
		settings: `
			helm: {
				values: {c: values, d: values, e: values, map: {gone: null}, list: [{host: "${ .Cluster.Name }"}], big: 9007199254740993},
				valuesFrom: [{configMapRef: {name: common}}, {secretRef: {name: absent}, optional: true}, {configMapRef: {name: common, key: absent}, optional: true}],
				valuesFiles: [{path: file.yaml}]},
			overrides: [
				{clusterSelector: {matchLabels: {size: small}}, helm: {valuesFiles: [{path: small.yaml}], values: {count: "${ int .Cluster.Labels.count }"}}},
				{clusterNames: [east], clusterSelector: {matchLabels: {region: us}}, helm: {values: {e: neither}}},
				{clusterSelector: {}, helm: {values: {e: last}}}]`,
		files: texts{
			"deploy/Chart.yaml": "",
			"deploy/file.yaml":  "\ufeff# Values.\r\n---\r\n{a: first}\r\n---\r\n{a: file, b: file, c: file, list: [1, 2], map: {kept: yes, gone: 1}}\r\n---\r\n",
			"deploy/small.yaml": "{d: small, e: small}",
		},
		hub: texts{"configmap/common/values.yaml": "{b: from, c: from, text: '${ .Cluster.Name } ${HOME}', huge: 18446744073709551615}"},
	}
	const want = `{"a":"file","b":"from","big":9007199254740993,"c":"values",%s,"e":"last","huge":18446744073709551615,"list":[{"host":%q}],` +
		`"map":{"gone":null,"kept":true},"text":"${ .Cluster.Name } ${HOME}"}`
	resolver, err := a.resolver(t)
	check(t, err)
	// One resolver serves all, so nothing of one cluster may stay in it.
	for _, cluster := range []Cluster{east, west, east} {
		resolved, err := resolver.For(cluster, a.hub)
		check(t, err)
		own := map[string]string{"east": `"count":3,"d":"small"`, "west": `"d":"values"`}[cluster.Name]
		equal(t, string(resolved.Settings.Values), fmt.Sprintf(want, own, cluster.Name))
		if resolved.HasSecrets || resolved.Settings.Sensitive != nil {
			t.Errorf("%s has the secrets %q", cluster.Name, resolved.Settings.Sensitive)
		}
	}
}

func TestAChangedSecretIsReadAgain(t *testing.T) {
	a := app{settings: `helm: {valuesFrom: [{secretRef: {name: db}}]}`, hub: texts{}}
	resolver, err := a.resolver(t)
	check(t, err)
	for _, values := range []string{`{"password":"first"}`, `{"password":"again"}`, `{"only-a-key":true}`} {
		a.hub["secret/db/values.yaml"] = values
		resolved, err := resolver.For(east, a.hub)
		check(t, err)
		equal(t, fmt.Sprint(string(resolved.Settings.Values), resolved.HasSecrets), values+"true")
	}
}

func TestAReplacedSecretDoesNotReachTheCluster(t *testing.T) {
	a := app{
		settings: `helm: {valuesFrom: [{secretRef: {name: production}}]}, secrets: [{name: production, targetName: db}],
			overrides: [{clusterNames: [west], helm: {values: {password: test}}, secrets: [{name: "db-${ .Cluster.Name }", targetName: db}]}]`,
		hub: texts{"secret/production/values.yaml": "{password: hunter2, pin: 1234}", "secret/db-west/token": "west-token", "type/db-west": "example.com/token"},
	}
	equal(t, jsonOf(t, a.on(t, west).Settings), `{"values":{"password":"test","pin":1234},`+
		`"secrets":[{"name":"db","type":"example.com/token","data":{"token":"d2VzdC10b2tlbg=="}}],"sensitive":["1234","west-token"]}`)
	equal(t, jsonOf(t, a.on(t, east).Settings.Sensitive), `["1234","hunter2","{password: hunter2, pin: 1234}"]`)
}

func TestTargetPaths(t *testing.T) {
	at := func(path string) app {
		return app{
			settings: fmt.Sprintf(`helm: {valuesFrom: [{configMapRef: {name: base}}, {secretRef: {name: db, key: "${ .Cluster.Name }"}, targetPath: %q}]}`, path),
			hub:      texts{"configmap/base/values.yaml": "{users: [{name: a}]}", "secret/db/east": "{a: 1},b=2\n", "secret/db/west": "hunter2\xff"},
		}
	}
	for path, want := range map[string]string{
		`a.example\.com/b`:  `{"a":{"example.com/b":"{a: 1},b=2\n"},"users":[{"name":"a"}]}`,
		`users[0].password`: `{"users":[{"name":"a","password":"{a: 1},b=2\n"}]}`,
		`users[1]`:          `{"users":[{"name":"a"},"{a: 1},b=2\n"]}`,
	} {
		resolved := at(path).on(t, east)
		equal(t, string(resolved.Settings.Values), want)
		equal(t, jsonOf(t, resolved.Settings.Sensitive), `["{a: 1},b=2\n"]`)
	}
	for _, path := range []string{"a..b", ".a", "a.", "[0]", "a[x]", `a\`} {
		at(path).failsOn(t, east, "spec.helm.valuesFrom[1].targetPath: it is not a path")
	}
	at("users[5]").failsOn(t, east, "position 5")
	at("a").failsOn(t, west, "not UTF-8")
}

func TestNoErrorQuotesASecret(t *testing.T) {
	bomb := "a: &a " + strings.Repeat("hunter2", 1000) + "\nb: [" + strings.Repeat("*a,", 1000) + "]"
	for content, want := range map[string]string{
		"hunter2":                        "not a map",
		"a: *hunter2":                    "quote each value",
		"a: &b c\nd: *hunter2":           "quote each value",
		"a: !!int hunter2":               "not valid YAML",
		"{[hunter2]: b}":                 "not valid YAML",
		"a: b\n---\nc: d\ne: hunter2: f": "in document 2, it is not valid YAML near line 2",
		"a: b\n--- hunter2":              "text after a ---",
		"a:\n\tb: hunter2":               "has a tab",
		"a:\n\u00a0\u00a0b: hunter2":     "has a no-break space",
		bomb:                             "its aliases",
		testdata(t, "values.yaml"):       "encrypted with SOPS",
		strings.Repeat("#", 6<<20):       "limit for values",
	} {
		a := app{settings: `helm: {valuesFrom: [{secretRef: {name: db}, optional: true}]}`, hub: texts{"secret/db/values.yaml": content}}
		a.failsOn(t, east, "spec.helm.valuesFrom[0]: cannot use the key values.yaml of the Secret db", want)
	}
}

func TestFaultsOfAllClustersAreFoundAtOnce(t *testing.T) {
	for settings, want := range map[string]string{
		`overrides: [{clusterNames: [none], helm: {values: {a.b: [{run: "echo ${HOME}"}]}}}]`: `spec.overrides[0].helm.values.a\.b[0].run: ${HOME} is not an expression`,
		`helm: {values: {"${ .Cluster.Name }": a}}`:                                           "this is a key",
		`overrides: [{clusterSelector: {matchLabels: {"a b": c}}}]`:                           "spec.overrides[0].clusterSelector",
		`kustomize: {patches: [{patch: "{a: ${ .Cluster.Name }}"}]}`:                          "quote the strings",
		`overrides: [{clusterNames: [], clusterSelector: {}}]`:                                "spec.overrides[0].clusterNames: the list is empty",
		`overrides: [{helm: {values: {a: b}}}]`:                                               "spec.overrides[0]: set clusterSelector or clusterNames",
		`dependsOn: [{kind: Module, namespace: a, name: b}]`:                                  "has no namespace",
	} {
		_, err := app{settings: settings}.resolver(t)
		fails(t, err, want)
	}
	_, err := app{settings: `helm: {values: {a: b}}`, files: texts{"deploy/a.yaml": manifest}}.resolver(t)
	fails(t, err, "only a chart takes values")
}

func TestFaultsOfOneClusterNameTheirField(t *testing.T) {
	hub := texts{
		"secret/east/values.yaml": "{}", "secret/key/k": testdata(t, "key.txt"), "secret/small/east": "{}",
		"secret/eu/values.yaml": "{}", "secret/us/values.yaml": "{token: hunter2}", "type/us": "kubernetes.io/service-account-token",
	}
	const byRegion, keyForWest = `"${ .Cluster.Labels.region }"`, `"${ ternary \"key\" \"eu\" (eq .Cluster.Name \"west\") }"`
	for settings, want := range map[string]string{
		`helm: {values: {a: {b: "${ .Cluster.Labels.size }"}}}`:                                  `spec.helm.values.a.b: the cluster has no label "size"`,
		`namespace: "${ .Cluster.Labels.size | default \"a.b\" }"`:                               `spec.namespace is "a.b", which is not a valid name`,
		`helm: {releaseName: "${ .Cluster.Labels.size | default (sha256sum \"\") }"}`:            "no more than 53",
		`kustomize: {images: [{name: a, newTag: "${ .Cluster.Labels.size | default \"\" }"}]}`:   "spec.kustomize.images[0].newTag is empty",
		`kustomize: {patches: [{patch: "spec: {a: ['${ .Cluster.Labels.size }']}"}]}`:            "spec.kustomize.patches[0].patch.spec.a[0]: the cluster has no label",
		`helm: {valuesFiles: [{path: "${ .Cluster.Name }.yaml"}]}`:                               `spec.helm.valuesFiles[0].path names the file "deploy/west.yaml"`,
		`helm: {valuesFrom: [{secretRef: {name: "${ .Cluster.Name }"}}]}`:                        "the Secret west, which does not exist: create it in namespace retail",
		`helm: {valuesFrom: [{secretRef: {name: small, key: "${ .Cluster.Name }"}}]}`:            "the key west of the Secret small, which has no such key",
		`helm: {valuesFrom: [{secretRef: {name: "${ .Cluster.Labels.size }"}, optional: true}]}`: "spec.helm.valuesFrom[0].secretRef.name: the cluster has no label",
		`secrets: [{name: "${ .Cluster.Name }"}]`:                                                "spec.secrets[0].name names the Secret west",
		`secrets: [{name: ` + byRegion + `}]`:                                                    "a credential for the hub",
		`helm: {valuesFrom: [{secretRef: {name: ` + byRegion + `}}]}`:                            "a credential for the hub",
		`decryption: {secretRef: {name: key}}, secrets: [{name: ` + keyForWest + `}]`:            "stay on the hub",
	} {
		a := app{settings: settings, hub: hub, files: texts{"deploy/Chart.yaml": "", "deploy/east.yaml": ""}}
		a.on(t, east)
		a.failsOn(t, west, want)
	}
}

func TestDefaultsAreFilledIn(t *testing.T) {
	a := app{settings: `confined: true, helm: {test: true}, dependsOn: [{name: a}, {name: b, namespace: infra}, {name: c, kind: Module}]`}
	equal(t, jsonOf(t, a.on(t, east).Spec), `{"content":"","folder":"deploy","namespace":"retail","confined":true,"helm":{"releaseName":"shop","test":true},`+
		`"dependsOn":[{"kind":"Application","namespace":"retail","name":"a"},{"kind":"Application","namespace":"infra","name":"b"},{"kind":"Module","name":"c"}]}`)
}

func TestPatchesAndImagesFollowEachOther(t *testing.T) {
	a := app{settings: `kustomize: {patches: [{patch: "{a:   b} # As written."}], images: [{name: a, newTag: "${ int .Cluster.Labels.count }"}]},
		overrides: [{clusterSelector: {}, kustomize: {images: [{name: b, newName: "${ .Cluster.Labels.region }.example.com/b"}],
			patches: [{target: {kind: Job}, patch: '[{"op": "add", "value": "${ int .Cluster.Labels.count }", "run": "$${HOME}"}]'}]}}]`}
	settings := a.on(t, east).Settings
	equal(t, jsonOf(t, settings.Images), `[{"name":"a","newTag":"3"},{"name":"b","newName":"eu.example.com/b"}]`)
	equal(t, jsonOf(t, settings.Patches), `[{"patch":"{a:   b} # As written."},`+
		`{"patch":"- \"op\": \"add\"\n  \"value\": 3\n  \"run\": \"${HOME}\"\n","target":{"kind":"Job"}}]`)
}

func FuzzWhatIsInsertedStaysOneValue(f *testing.F) {
	for _, text := range []string{"yes", "007", "null", "", "a\nprivileged: true", `", "b": "`, "*a", "${ .Cluster.Name }", "\x00\u2028\u0085", "\n---\n"} {
		f.Add(text)
	}
	a := app{settings: `helm: {values: {a: "${ .Cluster.Claims.c }"}}, kustomize: {patches: [{patch: "a: ${ .Cluster.Claims.c }"}]}`}
	resolver, err := a.resolver(f)
	check(f, err)
	f.Fuzz(func(t *testing.T, text string) {
		// The API server stores only UTF-8.
		text = strings.ToValidUTF8(text, "")
		resolved, err := resolver.For(Cluster{Name: "a", Claims: map[string]string{"c": text}}, nil)
		check(t, err)
		patch, err := yaml.YAMLToJSON([]byte(resolved.Settings.Patches[0].Patch))
		check(t, err)
		want := jsonOf(t, map[string]string{"a": text})
		equal(t, string(resolved.Settings.Values), want)
		equal(t, string(patch), want)
	})
}

// BenchmarkFleet resolves an Application for 5,000 clusters.
func BenchmarkFleet(b *testing.B) {
	var values strings.Builder
	for i := range 200 {
		fmt.Fprintf(&values, "key%d: {enabled: true, name: value}\n", i)
	}
	chart := app{
		settings: `helm: {valuesFiles: [{path: common.yaml}], valuesFrom: [{secretRef: {name: db}}], values: {host: "${ .Cluster.Name }.example.com"}},
			kustomize: {patches: [{patch: "metadata: {labels: {region: '${ .Cluster.Labels.region }'}}"}]}`,
		files: texts{"deploy/Chart.yaml": "", "deploy/common.yaml": values.String()},
		hub:   texts{"secret/db/values.yaml": "password: hunter2"},
	}
	overlays := app{settings: `kustomize: {dir: "${ .Cluster.Name }"}`, files: texts{"base/kustomization.yaml": "resources: [a.yaml]", "base/a.yaml": manifest}}
	for i := range 5000 {
		overlays.files[fmt.Sprintf("deploy/c%d/kustomization.yaml", i)] = "resources: [../../base]"
	}
	for name, a := range map[string]app{"chart": chart, "overlays": overlays} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				resolver, err := a.resolver(b)
				check(b, err)
				for i := range 5000 {
					_, err := resolver.For(Cluster{Name: fmt.Sprint("c", i), Labels: east.Labels}, a.hub)
					check(b, err)
				}
			}
		})
	}
}

func TestAClusterCannotChooseItsOwnInputs(t *testing.T) {
	const own, applied = "agent.open-cluster-management.io/id", "kubectl.kubernetes.io/last-applied-configuration"
	cluster := Cluster{Name: "west", Claims: map[string]string{"id": "east"}, Annotations: map[string]string{own: "east", applied: "east", "id": "east"}}
	chart, overlays := texts{"deploy/Chart.yaml": "", "deploy/east.yaml": "a: b"}, texts{"deploy/east/a.yaml": manifest}
	for settings, files := range map[string]texts{
		`secrets: [{name: '${ ID }'}]`: chart,
		`helm: {valuesFrom: [{secretRef: {name: '${ ID }', key: east}, optional: true}]}`:   chart,
		`helm: {valuesFrom: [{secretRef: {name: east, key: '${ ID }'}}]}`:                   chart,
		`helm: {valuesFrom: [{configMapRef: {name: '${ ID }', key: east}}]}`:                chart,
		`overrides: [{clusterSelector: {}, helm: {valuesFiles: [{path: '${ ID }.yaml'}]}}]`: chart,
		`kustomize: {dir: '${ ID }'}`: overlays,
	} {
		with := func(id string) app {
			return app{settings: strings.Replace(settings, "ID", id, 1), files: files, hub: texts{"secret/east/east": "a: hunter2", "configmap/east/east": "a: b"}}
		}
		with(".Cluster.Annotations.id").on(t, cluster)
		for _, id := range []string{
			`.Cluster.Claims.id`, `.Cluster.Claims.other | default "east"`, `$all := .Cluster.Claims }${ index $all "id"`,
			`ternary "east" "west" (hasKey .Cluster.Claims "id")`, `index .Cluster.Annotations "` + own + `"`, `index .Cluster.Annotations "` + applied + `"`,
		} {
			with(id).failsOn(t, cluster, "the cluster writes its", "choose by .Cluster.Name or a label")
		}
	}
}
