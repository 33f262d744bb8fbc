package importer

import (
	"fmt"
	"strings"
	"testing"
)

func fluxObject(kind, namespace, name, spec string) string {
	group := map[string]string{"HelmRelease": "helm", "Kustomization": "kustomize"}[kind]
	if group == "" {
		group = "source"
	}
	return fmt.Sprintf("---\napiVersion: %s.toolkit.fluxcd.io/v1\nkind: %s\nmetadata: {namespace: %s, name: %s}\nspec: {%s}\n", group, kind, namespace, name, spec)
}

const shopChart = "chart: {spec: {chart: shop, sourceRef: {kind: HelmRepository, name: charts, namespace: flux-system}}}"

func chartRepository() string {
	return fluxObject("HelmRepository", "flux-system", "charts", "url: 'https://charts.example.com'")
}

func importRelease(t *testing.T, spec, more string) *outcome {
	return importFrom(t, Options{Tool: Flux}, files{"in.yaml": chartRepository() + fluxObject("HelmRelease", "web", "shop", spec) + more})
}

func TestFluxReleasesKeepTheirNamesAndNamespaces(t *testing.T) {
	for spec, want := range map[string]string{
		"":                     "web/shop",
		"releaseName: store":   "web/store",
		"targetNamespace: web": "web/web-shop",
		"targetNamespace: data, storageNamespace: data": "data/data-shop",
		// The hash is from sha256sum.
		"releaseName: " + strings.Repeat("a", 54): "web/" + strings.Repeat("a", 40) + "-a3f01b693925",
	} {
		got := importRelease(t, shopChart+", "+spec, "").complete("shop").applications[0].Spec
		same(t, "the release of "+spec, got.Namespace+"/"+got.Helm.ReleaseName, want)
	}
	importRelease(t, shopChart+", targetNamespace: data", "").mentions("✗ spec.storageNamespace is web")
}

func TestFluxSources(t *testing.T) {
	const fromGit = "chart: {spec: {chart: ./charts/shop, sourceRef: {kind: GitRepository, name: from}}}"
	for _, c := range []struct{ release, kind, source, want string }{
		{fromGit, "GitRepository", "url: 'ssh://git@example.com/a'", "git: {url: 'ssh://git@example.com/a', ref: master, path: charts/shop}"},
		{fromGit, "GitRepository", "url: 'https://example.com/a', ref: {branch: main, tag: v1, semver: 1.x}, verify: {secretRef: {name: keys}}, interval: 1s",
			"{git: {url: 'https://example.com/a', ref: 1.x, path: charts/shop}, verify: {secretRef: {name: keys}}, interval: 5s}"},
		{"chart: {spec: {chart: shop, sourceRef: {kind: HelmRepository, name: from}}}", "HelmRepository", "url: 'oci://example.com/charts', type: oci, insecure: true",
			"helm: {repository: 'oci+http://example.com/charts', chart: shop}"},
		{"chartRef: {kind: OCIRepository, name: from}", "OCIRepository", "url: 'oci://example.com/charts/shop', ref: {tag: 1.0.0}, insecure: true",
			"helm: {repository: 'oci+http://example.com/charts', chart: shop, version: 1.0.0}"},
		{"chartRef: {kind: OCIRepository, name: from}", "OCIRepository", "url: 'oci://example.com/charts/shop', ref: {tag: 1.0.0_a}, secretRef: {name: pull}",
			"{helm: {repository: 'oci://example.com/charts', chart: shop, version: 1.0.0+a}, secretRef: {name: pull}}"},
	} {
		o := importRelease(t, c.release, fluxObject(c.kind, "web", "from", c.source)).complete("shop")
		same(t, "the source", o.applications[0].Spec.Source, c.want)
	}
	importRelease(t, fromGit, "").mentions("✗ spec.chart.spec.sourceRef names GitRepository web/from")
	importRelease(t, fromGit, fluxObject("GitRepository", "web", "from", "url: 'https://example.com/a', verify: {mode: Tag, secretRef: {name: keys}}")).mentions("✗ spec.verify")
}

func TestFluxValuesKeepTheirPrecedence(t *testing.T) {
	o := importRelease(t, shopChart+`, values: {c: inline, d: inline, script: "echo ${HOME}"},
  valuesFrom: [{kind: Secret, name: path, targetPath: d}, {kind: ConfigMap, name: known}, {kind: Secret, name: secret}]`,
		"---\n"+configMap("web", "known")+"data: {values.yaml: '{a: known, b: known, c: known}'}\n").complete("shop")
	objects := hubObjects{"web-path": "path", "web-secret": "{b: secret, c: secret}"}
	same(t, "the values", o.resolved(o.applications[0], cluster("a", ""), objects).Settings.Values, `{a: known, b: secret, c: inline, d: path, script: "echo ${HOME}"}`)
}

func TestKustomizationsAreFollowedIntoTheRepository(t *testing.T) {
	const fromRepository = "sourceRef: {kind: GitRepository, name: flux-system}, prune: true, "
	content := files{
		"clusters/prod/flux-system/sync.yaml": fluxObject("GitRepository", "flux-system", "flux-system", "url: '"+repositoryURL+"'") +
			fluxObject("Kustomization", "flux-system", "flux-system", fromRepository+"path: ./clusters/prod") +
			"---\n{apiVersion: v1, kind: Namespace, metadata: {name: flux-system, labels: {app.kubernetes.io/part-of: flux}}}",
		"clusters/prod/flux-system/kustomization.yaml": "resources: [sync.yaml]",
		"clusters/prod/all.yaml": fluxObject("Kustomization", "flux-system", "base", fromRepository+"path: ./infrastructure") +
			fluxObject("Kustomization", "flux-system", "apps", fromRepository+`path: ./apps/prod, dependsOn: [{name: base}], postBuild: {substitute: {size: "3"}},
  patches: [{target: {kind: HelmRelease}, patch: "- {op: add, path: /spec/releaseName, value: store}"}]`),
		"infrastructure/all.yaml":      configMap("web", "settings") + chartRepository() + fluxObject("HelmRelease", "web", "ingress", shopChart),
		"apps/base/kustomization.yaml": "resources: [release.yaml]",
		"apps/base/release.yaml":       fluxObject("HelmRelease", "none", "shop", shopChart+`, values: {replicas: "${size}", zone: "${zone:=eu}", script: "$${HOME}"}`),
		"apps/prod/kustomization.yaml": "{namespace: web, resources: [../base]}",
	}
	o := importFrom(t, Options{Tool: Flux, Path: "clusters/prod"}, content).complete("base", "ingress", "shop")
	same(t, "what is not Flux's own", o.rendered(o.applications[0], cluster("a", "")), "[ConfigMap web/settings]")
	shop := o.resolved(o.applications[2], cluster("a", ""), nil)
	same(t, "the release", shop.Spec.Namespace+"/"+shop.Spec.Helm.ReleaseName, "web/store")
	same(t, "its values", shop.Settings.Values, `{replicas: 3, zone: eu, script: "${HOME}"}`)
	same(t, "its dependencies", o.applications[2].Spec.DependsOn, "[{name: base}, {name: ingress}]")

	content["clusters/prod/all.yaml"] = strings.Replace(content["clusters/prod/all.yaml"], "postBuild: {", "postBuild: {substituteFrom: [{kind: Secret, name: s}], ", 1)
	importFrom(t, Options{Tool: Flux, Path: "clusters/prod"}, content).mentions("✗ has ${zone:=eu}")
	content["apps/test/kustomization.yaml"] = "{namespace: web, resources: [../base], patches: [{target: {kind: HelmRelease}, patch: '- {op: add, path: /spec/suspend, value: true}'}]}"
	importFrom(t, Options{Tool: Flux, Path: "apps"}, content).mentions("one cluster's files at a time")
}

func TestAnArtifactThatIsOnlyAFolderIsSeenThrough(t *testing.T) {
	content := files{
		"prod/flux-system/kustomization.yaml": "resources: [sync.yaml]",
		"prod/flux-system/sync.yaml":          "# Not bootstrapped yet.",
		"prod/all.yaml": fluxObject("Kustomization", "flux-system", "web", "sourceRef: {kind: ExternalArtifact, name: apps}, path: ./web, prune: true") +
			fluxObject("ArtifactGenerator", "flux-system", "cut", `sources: [{alias: all, kind: GitRepository, name: flux-system}],
  artifacts: [{name: apps, copy: [{from: "@all/apps/web/**", to: "@artifact/web/"}]}]`),
		"apps/web/all.yaml": configMap("web", "settings"),
	}
	o := importFrom(t, Options{Tool: Flux, Path: "prod"}, content).complete("web")
	same(t, "the source", o.applications[0].Spec.Source, "git: {url: 'git@git.example.com:shop', ref: master, path: apps/web}")

	content["prod/all.yaml"] = strings.Replace(content["prod/all.yaml"], "@artifact/web/", "@artifact/other/", 1)
	importFrom(t, Options{Tool: Flux, Path: "prod"}, content).mentions("✗ spec.sourceRef names an artifact")
}

func TestWhatAKustomizationAloneCanDoIsHeldBack(t *testing.T) {
	for spec, cause := range map[string]string{
		"postBuild: {substitute: {a: b}}": "✗ spec.postBuild fills in ${a} in RoleBinding web/readers",
		"targetNamespace: other":          "also changes RoleBinding web/readers",
		"namePrefix: a-":                  "✗ spec.namePrefix",
		"decryption: {provider: sops}":    "✗ spec.decryption",
	} {
		importFrom(t, Options{Tool: Flux, Path: "in.yaml"}, files{
			"in.yaml": fluxObject("GitRepository", "flux-system", "git", "url: '"+repositoryURL+"'") +
				fluxObject("Kustomization", "flux-system", "web", "sourceRef: {kind: GitRepository, name: git}, path: web, "+spec),
			"web/all.yaml": "{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: readers, namespace: web}, subjects: [{kind: ServiceAccount, name: '${a}', namespace: web}]}",
		}).mentions(cause, "printed as comments")
	}
}
