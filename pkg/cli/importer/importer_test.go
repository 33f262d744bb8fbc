package importer

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/config"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

func TestMain(m *testing.M) {
	if slices.Equal(os.Args[1:], []string{render.ChildCommand}) {
		if render.Serve() != nil {
			os.Exit(1)
		}
		return
	}
	m.Run()
}

const (
	repositoryURL = "https://git.example.com/shop.git"
	chartFile     = "{apiVersion: v2, name: shop, version: 1.0.0}"
)

type files map[string]string

// outcome is what one run has printed.
type outcome struct {
	t            *testing.T
	root         string
	out, notes   string
	err          error
	applications []wheelwright.Application
	placements   map[string]clusterv1beta1.Placement
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// importFrom runs in a clone of repositoryURL that has the files.
func importFrom(t *testing.T, options Options, content files) *outcome {
	t.Helper()
	o := &outcome{t: t, root: t.TempDir(), placements: map[string]clusterv1beta1.Placement{}}
	repository, err := git.PlainInit(o.root, false)
	must(t, err)
	_, err = repository.CreateRemote(&config.RemoteConfig{Name: "origin", URLs: []string{"git@git.example.com:shop"}})
	must(t, err)
	for name, text := range content {
		must(t, os.MkdirAll(filepath.Join(o.root, path.Dir(name)), 0o700))
		must(t, os.WriteFile(filepath.Join(o.root, name), []byte(text), 0o600))
	}
	var out, notes strings.Builder
	options.Path = filepath.Join(o.root, options.Path)
	o.err = Run(t.Context(), terminal.Terminal{Out: &out, Progress: &notes}, options)
	o.out, o.notes = out.String(), notes.String()

	documents, err := parseStream("the output", []byte(o.out))
	must(t, err)
	for _, document := range documents {
		text, err := json.Marshal(document)
		must(t, err)
		if document.(map[string]any)["kind"] == "Placement" {
			var placement clusterv1beta1.Placement
			must(t, yaml.UnmarshalStrict(text, &placement))
			o.placements[placement.Name] = placement
			continue
		}
		var application wheelwright.Application
		must(t, yaml.UnmarshalStrict(text, &application))
		o.applications = append(o.applications, application)
	}
	return o
}

func (o *outcome) complete(names ...string) *outcome {
	o.t.Helper()
	var got []string
	for _, application := range o.applications {
		got = append(got, application.Name)
	}
	if o.err != nil || names != nil && !slices.Equal(got, names) {
		o.t.Fatalf("got %v and %v, want %v\n%s\n%s", got, o.err, names, o.notes, o.out)
	}
	return o
}

func (o *outcome) mentions(parts ...string) {
	o.t.Helper()
	for _, part := range parts {
		if !strings.Contains(o.notes+fmt.Sprint(o.err), part) {
			o.t.Errorf("%q is not in:\n%s%v", part, o.notes, o.err)
		}
	}
}

// same compares a value with its YAML.
func same(t *testing.T, what string, got any, want string) {
	t.Helper()
	text, err := yaml.Marshal(got)
	must(t, err)
	var gotValue, wantValue any
	must(t, yaml.Unmarshal(text, &gotValue))
	must(t, yaml.Unmarshal([]byte(want), &wantValue))
	if !reflect.DeepEqual(gotValue, wantValue) {
		t.Errorf("%s is\n%swant %s", what, text, want)
	}
}

func cluster(name, pairs string) resolve.Cluster {
	set, _ := labels.ConvertSelectorToLabelsMap(pairs)
	return resolve.Cluster{Name: name, Labels: set}
}

func (o *outcome) matches(selector *metav1.LabelSelector, c resolve.Cluster) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	must(o.t, err)
	return parsed.Matches(labels.Set(c.Labels))
}

// on returns the Applications that choose a cluster.
func (o *outcome) on(c resolve.Cluster) []wheelwright.Application {
	return slices.DeleteFunc(slices.Clone(o.applications), func(application wheelwright.Application) bool {
		if application.Spec.Placement == nil {
			return !o.matches(application.Spec.ClusterSelector, c)
		}
		return !slices.ContainsFunc(o.placements[application.Spec.Placement.Name].Spec.Predicates, func(p clusterv1beta1.ClusterPredicate) bool {
			for _, expression := range p.RequiredClusterSelector.CelSelector.CelExpressions {
				if strings.Contains(expression, `"`+c.Name+`"`) == strings.HasPrefix(expression, "!") {
					return false
				}
			}
			return o.matches(&p.RequiredClusterSelector.LabelSelector, c)
		})
	})
}

// hubObjects has the values.yaml of each Secret and ConfigMap.
type hubObjects map[string]string

func (h hubObjects) Secret(name string) (*corev1.Secret, error) {
	return &corev1.Secret{Data: map[string][]byte{"values.yaml": []byte(h[name])}}, nil
}

func (h hubObjects) ConfigMap(name string) (*corev1.ConfigMap, error) {
	return &corev1.ConfigMap{Data: map[string]string{"values.yaml": h[name]}}, nil
}

// resolved is what the hub would send to a cluster.
func (o *outcome) resolved(application wheelwright.Application, c resolve.Cluster, objects hubObjects) *resolve.Resolved {
	o.t.Helper()
	subject := resolve.Subject{Name: application.Name, Settings: &application.Spec.ApplicationSettings, Folder: application.Spec.Source.Path()}
	subject.Files = filetree.Tree{"Chart.yaml": []byte(chartFile)}
	if application.Spec.Source.Git != nil {
		var err error
		subject.Files, err = resolve.Gather(os.DirFS(o.root), subject.Folder, subject.Settings)
		must(o.t, err)
	}
	resolver, err := resolve.New(subject, objects)
	must(o.t, err)
	result, err := resolver.For(c, objects)
	must(o.t, err)
	return result
}

// rendered names the objects that a cluster would get.
func (o *outcome) rendered(application wheelwright.Application, c resolve.Cluster) (keys []string) {
	o.t.Helper()
	result := o.resolved(application, c, nil)
	objects, err := renderObjects(o.t.Context(), "", render.Request{Files: result.Files, Folder: result.Spec.Folder, Settings: result.Settings})
	must(o.t, err)
	for _, object := range objects {
		keys = append(keys, object.key())
	}
	return keys
}

func configMap(namespace, name string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {namespace: %q, name: %s}\n", namespace, name)
}

// samples has a complete input for each tool.
var samples = map[Tool]string{
	Fleet: `apiVersion: fleet.cattle.io/v1alpha1
kind: HelmOp
metadata: {name: shop, namespace: fleet-default}
spec:
  helm: {repo: "https://charts.example.com", chart: shop, version: 1.0.0}
  targets:
    - clusterSelector: {matchLabels: {env: prod}}
  rolloutStrategy: {maxUnavailable: 2}
`,
	Flux: `apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: charts, namespace: shop}
spec: {url: "https://charts.example.com", interval: 1h}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: shop, namespace: shop}
spec:
  chart: {spec: {chart: shop, sourceRef: {kind: HelmRepository, name: charts}}}
  valuesFrom: [{kind: Secret, name: passwords}]
  postRenderers: [{kustomize: {images: [{name: shop, newTag: v2}]}}]
`,
	ArgoCD: `apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  generators: [{clusters: {selector: {matchLabels: {env: prod}}}}]
  template:
    metadata: {name: "{{name}}-shop"}
    spec:
      source: {repoURL: "https://charts.example.com", chart: shop, helm: {parameters: [{name: a, value: b}]}}
      destination: {server: "{{server}}", namespace: shop}
      syncPolicy: {automated: {prune: true, selfHeal: true}}
`,
}

func mapsIn(value any) (all []map[string]any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			all = append(all, mapsIn(item)...)
		}
	case map[string]any:
		all = append(all, value)
		for key, item := range value {
			if key != "matchLabels" {
				all = append(all, mapsIn(item)...)
			}
		}
	}
	return all
}

func TestAnUnknownFieldIsNamedWhereverItIs(t *testing.T) {
	for tool, sample := range samples {
		importFrom(t, Options{Tool: tool}, files{"in.yaml": sample}).complete("shop")
		documents, err := parseStream("the sample", []byte(sample))
		must(t, err)
		for _, place := range mapsIn(documents) {
			place["novelty"] = false
			text, err := json.Marshal(map[string]any{"apiVersion": "v1", "kind": "List", "items": documents})
			must(t, err)
			o := importFrom(t, Options{Tool: tool, Path: "in.json"}, files{"in.json": string(text)})
			if o.err == nil || len(o.applications) > 0 || !strings.Contains(o.notes, "novelty") {
				t.Errorf("%s with %v gives %v:\n%s%s", tool, place, o.err, o.notes, o.out)
			}
			delete(place, "novelty")
		}
	}
}

func TestAnIncompleteApplicationIsPrintedOnlyOnRequest(t *testing.T) {
	input := files{"in.yaml": samples[Flux] + "  suspend: true\n"}
	held := importFrom(t, Options{Tool: Flux}, input)
	held.mentions("✗ spec.suspend", "printed as comments")
	if len(held.applications) > 0 || !strings.Contains(held.out, "# kind: Application") {
		t.Errorf("it prints:\n%s", held.out)
	}
	importFrom(t, Options{Tool: Flux, AllowIncomplete: true}, input).complete("shop").mentions("✗ spec.suspend")
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	for tool, sample := range samples {
		clean := importFrom(t, Options{Tool: tool, Path: "in.yaml"}, files{"in.yaml": sample}).complete()
		saved := "\ufeff# A comment.\r\n---\r\n---\r\n" + strings.ReplaceAll(sample, "\n", "\r\n") + "---\r\n"
		for _, text := range []string{saved, strings.ReplaceAll(saved, "\n", "")} {
			if o := importFrom(t, Options{Tool: tool, Path: "in.yaml"}, files{"in.yaml": text}); o.out != clean.out {
				t.Errorf("%s gives %v:\n%s", tool, o.err, o.out)
			}
		}
		broken := strings.Replace(sample, "\nspec:\n  ", "\nspec:\n\t", 1)
		importFrom(t, Options{Tool: tool}, files{"in.yaml": broken}).mentions("in.yaml", "has a tab")
		importFrom(t, Options{Tool: tool}, files{"in.yaml": configMap("a", "b")}).mentions("that can be converted")
	}
}

func TestNoSecretIsPrinted(t *testing.T) {
	const secret = "---\n{apiVersion: v1, kind: Secret, metadata: {name: passwords, namespace: shop}, stringData: {values.yaml: 'a: hunter2'}}\n"
	for tool, sample := range samples {
		input := strings.ReplaceAll(sample, "https://", "https://robot:hunter2@") + secret
		o := importFrom(t, Options{Tool: tool}, files{"in.yaml": input}).complete("shop")
		o.mentions("has credentials")
		if strings.Contains(o.out+o.notes, "hunter2") {
			t.Errorf("%s prints:\n%s%s", tool, o.notes, o.out)
		}
	}
	for url, want := range map[string]string{
		"https://token@git.example.com/a":      "https://git.example.com/a",
		"https://u:p@ss/w@git.example.com/a":   "https://git.example.com/a",
		"ssh://git:hunter2@git.example.com/a":  "ssh://git@git.example.com/a",
		"git@git.example.com:a":                "git@git.example.com:a",
		"oci://registry.example.com/a@sha256:": "oci://registry.example.com/a@sha256:",
	} {
		if got, _ := withoutCredentials(url); got != want {
			t.Errorf("%s becomes %s", url, got)
		}
	}
}

func TestAnInputThatNamesNoClusterChoosesOnlyLabelledOnes(t *testing.T) {
	for _, c := range []struct {
		tool         Tool
		input, label string
	}{
		{Flux, samples[Flux], "flux.wheelwright.io/production=true"},
		{Fleet, helmOp("helm: {repo: 'oci://r.example.com/shop'}"), "fleet.wheelwright.io/default=true"},
		{Fleet, strings.Replace(helmOp("helm: {repo: 'oci://r.example.com/shop'}, targets: [{clusterSelector: {}}]"), "fleet-default", "fleet-local", 1), "fleet.wheelwright.io/local=true"},
		{ArgoCD, argoApp("source: {repoURL: r.example.com, chart: shop}, destination: {server: 'https://kubernetes.default.svc'}"), "argocd.wheelwright.io/in-cluster=true"},
	} {
		options, input := Options{Tool: c.tool, Path: "production"}, files{"production/in.yaml": c.input}
		o := importFrom(t, options, input).complete("shop")
		o.mentions(c.label)
		if len(o.on(cluster("a", "env=prod"))) != 0 || len(o.on(cluster("a", c.label))) != 1 {
			t.Errorf("%s chooses %v", c.tool, o.applications[0].Spec.ClusterSelector)
		}
		options.Selector = &metav1.LabelSelector{MatchLabels: map[string]string{"env": "prod"}}
		same(t, "the selector", importFrom(t, options, input).complete("shop").applications[0].Spec.ClusterSelector, "matchLabels: {env: prod}")
	}
}
