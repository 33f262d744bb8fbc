package importer

import (
	"fmt"
	"testing"
)

func argoApp(spec string) string {
	return fmt.Sprintf("apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: shop, namespace: argocd}\nspec: {%s}\n", spec)
}

func argoSet(spec, metadata, template string) string {
	return fmt.Sprintf("apiVersion: argoproj.io/v1alpha1\nkind: ApplicationSet\nmetadata: {name: shop}\nspec: {%s, template: {metadata: {%s}, spec: {%s}}}\n", spec, metadata, template)
}

func importArgo(t *testing.T, input string) *outcome {
	return importFrom(t, Options{Tool: ArgoCD, Path: "in.yaml"}, files{
		"in.yaml":                input,
		"chart/Chart.yaml":       chartFile,
		"values/prod.yaml":       "{a: file, b: file, c: file}",
		"envs/dev/all.yaml":      configMap("", "dev"),
		"envs/prod/all.yaml":     configMap("", "prod"),
		"hooked/job.yaml":        "{apiVersion: batch/v1, kind: Job, metadata: {name: wipe, annotations: {argocd.argoproj.io/hook: PostDelete}}}",
		"nested/all.yaml":        configMap("", "top"),
		"nested/unused/all.yaml": configMap("", "unused"),
	})
}

const (
	fromGit     = "repoURL: '" + repositoryURL + "', targetRevision: HEAD, "
	toEdge      = "destination: {name: edge, namespace: web}, "
	toGenerated = "destination: {server: '{{server}}', namespace: web}, "
)

func TestArgoValuesKeepTheirPrecedence(t *testing.T) {
	const helm = `values: "{b: ignored}", valuesObject: {b: inline, c: inline, script: "${HOME}"},
  parameters: [{name: c, value: "x,y"}, {name: d.i, value: "3"}, {name: d.s, value: "3", forceString: true}]`
	for _, sources := range []string{
		"source: {" + fromGit + "path: chart, helm: {valueFiles: [../values/prod.yaml], " + helm + "}}",
		"source: {" + fromGit + "path: chart, helm: {valueFiles: [/values/prod.yaml], " + helm + "}}",
		"sources: [{" + fromGit + "ref: v}, {" + fromGit + "path: chart, helm: {valueFiles: [$v/values/prod.yaml], " + helm + "}}]",
		"sources: [{" + fromGit + "ref: v}, {repoURL: r.example.com/charts, chart: shop, helm: {valueFiles: [$v/values/prod.yaml], " + helm + "}}]",
	} {
		o := importArgo(t, argoApp(toEdge+sources)).complete("shop")
		result := o.resolved(o.applications[0], cluster("edge", ""), nil)
		same(t, "the values", result.Settings.Values, `{a: file, b: inline, c: "x,y", d: {i: 3, s: "3"}, script: "${HOME}"}`)
		same(t, "the release", result.Spec.Namespace+"/"+result.Spec.Helm.ReleaseName, "web/shop")
		if len(o.on(cluster("edge", ""))) != 1 || len(o.on(cluster("other", ""))) != 0 {
			t.Errorf("it chooses other clusters:\n%s", o.out)
		}
	}
}

func TestAClusterGeneratorBecomesOneApplication(t *testing.T) {
	const generator = "generators: [{clusters: {selector: {matchLabels: {argocd.argoproj.io/secret-type: cluster, kind: store}}, values: {host: '%s.example.com'}}}]"
	const template = `destination: {server: '%s', namespace: web}, source: {repoURL: 'https://charts.example.com', chart: shop,
  helm: {values: "size: %s\ntext: '%[2]s'\n", parameters: [{name: host, value: '%s'}]}}`
	for _, input := range []string{
		argoSet(fmt.Sprintf(generator, "{{name}}"), "name: '{{name}}-shop'", fmt.Sprintf(template, "{{server}}", "{{ metadata.labels.size }}", "{{values.host}}")),
		argoSet("goTemplate: true, "+fmt.Sprintf(generator, "{{.name}}"), "name: '{{ .nameNormalized }}-shop'",
			fmt.Sprintf(template, "{{.server}}", `{{ index .metadata.labels \"size\" }}`, "{{.values.host}}")),
	} {
		o := importArgo(t, input).complete("shop")
		same(t, "the selector", o.applications[0].Spec.ClusterSelector, "matchLabels: {kind: store}")
		result := o.resolved(o.applications[0], cluster("edge", "size=3"), nil)
		same(t, "the release", result.Spec.Helm.ReleaseName, "edge-shop")
		same(t, "the values", result.Settings.Values, `{size: 3, text: "3", host: edge.example.com}`)
	}
	o := importArgo(t, argoSet("generators: [{clusters: {}}]", "name: '{{name}}'", toGenerated+"source: {"+fromGit+"path: 'envs/{{metadata.labels.env}}'}")).complete("shop")
	same(t, "a cluster's own folder", o.rendered(o.applications[0], cluster("edge", "env=prod")), "[ConfigMap prod]")
}

func TestListsAndFoldersBecomeAnApplicationEach(t *testing.T) {
	o := importArgo(t, argoSet("goTemplate: true, generators: [{list: {elements: [{env: DEV, url: 'https://dev.example.com:6443'}, {env: PROD, url: 'https://prod.example.com'}]}}]",
		"name: 'shop-{{ .env | lower }}'", "destination: {server: '{{.url}}'}, source: {"+fromGit+"path: 'envs/{{ lower .env }}'}")).complete("shop-dev", "shop-prod")
	same(t, "the first's clusters", o.applications[0].Spec.ClusterSelector, `matchLabels: {argocd.wheelwright.io/dev-example-com-6443: "true"}`)
	same(t, "the second's folder", o.applications[1].Spec.Source.Path(), "envs/prod")

	o = importArgo(t, argoSet("generators: [{matrix: {generators: [{git: {repoURL: '"+repositoryURL+"', directories: [{path: 'envs/*'}, {path: envs/dev, exclude: true}]}}, {clusters: {}}]}}]",
		"name: '{{path.basename}}-{{name}}'", toGenerated+"source: {"+fromGit+"path: '{{path}}'}")).complete("prod")
	same(t, "the objects", o.rendered(o.applications[0], cluster("edge", "")), "[ConfigMap prod]")
}

func TestRollingSyncBecomesGroups(t *testing.T) {
	o := importArgo(t, argoSet(`generators: [{clusters: {}}], strategy: {type: RollingSync, rollingSync: {steps: [
  {matchExpressions: [{key: step, operator: In, values: [dev]}]}, {matchExpressions: [{key: step, operator: In, values: [eu, us]}], maxUpdate: 3}]}}`,
		"name: '{{name}}', labels: {step: '{{metadata.labels.env}}'}", toGenerated+"source: {"+fromGit+"path: chart}")).complete("shop")
	rollout := o.applications[0].Spec.Rollout
	same(t, "the groups", rollout.Groups, `[{name: step-1, selector: {matchLabels: {env: dev}}},
  {name: step-2, selector: {matchExpressions: [{key: env, operator: In, values: [eu, us]}]}}]`)
	same(t, "the pace", []any{rollout.Type, rollout.Progressive.MaxConcurrency}, "[Progressive, 3]")
}

func TestImagesAreReadAsKustomizeTakesThem(t *testing.T) {
	for text, want := range map[string]string{
		"r.example.com:5000/shop:v2":     "{name: 'r.example.com:5000/shop', newTag: v2}",
		"shop=r.example.com/shop@sha256": "{name: shop, newName: r.example.com/shop, digest: sha256}",
	} {
		same(t, text, parseImage(text, placeholders{}), want)
	}
}

func TestWhatArgoAloneCanDoIsHeldBack(t *testing.T) {
	const chart = "source: {" + fromGit + "path: chart"
	for input, cause := range map[string]string{
		argoApp(toEdge + "source: {" + fromGit + "path: hooked}"):                               "Argo CD's hooks",
		argoApp(toEdge + "source: {" + fromGit + "path: nested}"):                               "has subfolders",
		argoApp(toEdge + chart + ", plugin: {name: a}}"):                                        "✗ spec.source.plugin",
		argoApp(toEdge + chart + ", plugin: {}}"):                                               "✗ spec.source.plugin",
		argoApp(toEdge + chart + ", helm: {parameters: [{name: a, value: $ARGOCD_APP_NAME}]}}"): "build environment",
		argoApp(chart + "}"): "names no cluster",
		argoSet("generators: [{pullRequest: {}}]", "name: a", toGenerated+chart+"}"):                                   "✗ spec.generators[0]",
		argoSet("generators: [{clusters: {}}]", "name: '{{name}}'", toEdge+chart+"}"):                                  "is not the generator's cluster",
		argoSet("generators: [{clusters: {}}]", "name: '{{server}}'", toGenerated+chart+"}"):                           "spec.helm.releaseName",
		argoSet("generators: [{clusters: {}}]", "name: a", toGenerated+"source: {repoURL: r.io, chart: '{{name}}'}"):   "has one source",
		argoSet("goTemplate: true, generators: [{clusters: {}}]", "name: '{{ .name | trunc 3 }}'", toEdge+chart+"}"):   "computes with",
		argoSet("generators: [{clusters: {selector: {matchLabels: {a: '{{b}}'}}}}]", "name: a", toGenerated+chart+"}"): "not a valid selector",
	} {
		o := importArgo(t, input)
		o.mentions(cause)
		if o.err == nil || len(o.applications) > 0 {
			t.Errorf("%s gives:\n%s", input, o.out)
		}
	}
}

func TestAListWithRollingSyncBecomesOneApplication(t *testing.T) {
	const set = `generators: [{list: {elements: [{env: prod, at: b}, {env: dev, at: %s}]}}], strategy: {type: RollingSync, rollingSync: {steps: [
  {matchExpressions: [{key: env, operator: In, values: [dev]}]}, {matchExpressions: [{key: env, operator: NotIn, values: [dev]}]}]}}`
	const metadata, destination = "name: '{{env}}-shop', labels: {env: '{{env}}'}", "destination: {name: '{{at}}', namespace: 'web-{{env}}'}, "
	dev := cluster("a", "argocd.wheelwright.io/shop=dev-shop")

	o := importArgo(t, argoSet(fmt.Sprintf(set, "a"), metadata, destination+"source: {"+fromGit+"path: chart, helm: {valuesObject: {env: '{{env}}'}}}")).complete("shop")
	o.mentions("the cluster a,", "argocd.wheelwright.io/shop=dev-shop")
	same(t, "the groups", o.applications[0].Spec.Rollout.Groups, `[{name: step-1, selector: {matchLabels: {argocd.wheelwright.io/shop: dev-shop}}},
  {name: step-2, selector: {matchLabels: {argocd.wheelwright.io/shop: prod-shop}}}]`)
	result := o.resolved(o.on(dev)[0], dev, nil)
	same(t, "what one cluster gets", []any{result.Spec.Namespace, result.Spec.Helm.ReleaseName, result.Settings.Values}, "[web-dev, dev-shop, {env: dev}]")
	same(t, "the Applications of a cluster without the label", len(o.on(cluster("a", ""))), "0")

	const ownFolder = destination + "source: {" + fromGit + "path: 'envs/{{env}}'}"
	o = importArgo(t, argoSet(fmt.Sprintf(set, "a"), metadata, ownFolder)).complete("shop")
	same(t, "its own folder", o.rendered(o.applications[0], dev), "[ConfigMap dev]")
	importArgo(t, argoSet(fmt.Sprintf(set, "b"), metadata, ownFolder)).mentions("share a cluster")
}
