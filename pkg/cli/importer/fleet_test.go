package importer

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
)

func fleetObject(kind, name, spec string) string {
	return fmt.Sprintf("---\napiVersion: fleet.cattle.io/v1alpha1\nkind: %s\nmetadata: {name: %s, namespace: fleet-default}\nspec: {%s}\n", kind, name, spec)
}

func helmOp(spec string) string { return fleetObject("HelmOp", "shop", spec) }

func gitRepo(spec string) string {
	return fleetObject("GitRepo", "shop", "repo: '"+repositoryURL+"', "+spec)
}

const allClusters = "targets: [{clusterSelector: {}}]"

func importBundle(t *testing.T, options string, more files) *outcome {
	content := files{"repo.yaml": gitRepo("paths: [web], " + allClusters), "web/Chart.yaml": chartFile, "web/fleet.yaml": options}
	for name, text := range more {
		content[name] = text
	}
	return importFrom(t, Options{Tool: Fleet, Path: "repo.yaml"}, content)
}

// The hashes are from md5sum.
func TestFleetReleaseNames(t *testing.T) {
	for id, want := range map[string]string{
		"shop/apps/web":           "shop-apps-web",
		"shop/My_App":             "shop-my-app-f46b046a",
		strings.Repeat("ab/", 20): "ab-ab-ab-ab-ab-ab-ab-ab-ab-ab-ab-ab-ab-ab-ab-ab-00312",
	} {
		if got := fleetReleaseName(id); got != want {
			t.Errorf("%s gives %s, want %s", id, got, want)
		}
	}
}

func TestEachFolderOfAGitRepoBecomesAnApplication(t *testing.T) {
	o := importFrom(t, Options{Tool: Fleet}, files{
		"repos/shop.yaml": gitRepo("paths: ['apps/*'], clientSecretName: git, pollingInterval: 90s, targets: [{clusterGroup: stores}]") +
			fleetObject("ClusterGroup", "stores", "selector: {matchLabels: {kind: store}}"),
		"apps/plain/settings.yaml":        configMap("", "settings"),
		"apps/nested/db/fleet.yaml":       "{name: database, defaultNamespace: data, helm: {repo: 'https://charts.example.com', chart: db, version: 1.2}}",
		"apps/nested/web/fleet.yaml":      "{namespace: web, dependsOn: [{name: database}]}",
		"apps/nested/web/deep/other.yaml": configMap("elsewhere", "web"),
	}).complete("database", "shop-apps-nested-web", "shop-apps-plain")
	same(t, "the database", o.applications[0].Spec, `
clusterSelector: {matchLabels: {kind: store}}
namespace: data
helm: {releaseName: database}
source: {helm: {repository: "https://charts.example.com", chart: db, version: "1.2"}, interval: 1m30s}`)
	same(t, "the dependencies", o.applications[1].Spec.DependsOn, "[{name: database}]")
	same(t, "the objects in a forced namespace", o.rendered(o.applications[1], cluster("a", "")), "[ConfigMap web/web]")
	same(t, "the plain folder", o.applications[2], `
apiVersion: wheelwright.io/v1alpha1
kind: Application
metadata: {name: shop-apps-plain, namespace: fleet-default}
spec:
  clusterSelector: {matchLabels: {kind: store}}
  namespace: default
  helm: {releaseName: shop-apps-plain}
  source: {git: {url: "`+repositoryURL+`", ref: master, path: apps/plain}, secretRef: {name: git}, interval: 1m30s}`)
}

func TestFleetsValuesKeepTheirPrecedence(t *testing.T) {
	o := importBundle(t, `
helm:
  values: {a: base, b: base, c: base, d: base, e: base, f: base}
  valuesFiles: [base.yaml]
  valuesFrom: [{secretKeyRef: {name: first, namespace: web}}]
targetCustomizations:
  - clusterSelector: {matchLabels: {env: prod}}
    helm:
      values: {c: own, d: own, e: own, f: own}
      valuesFiles: [own.yaml]
      valuesFrom: [{configMapKeyRef: {name: second}}]
`, files{
		"web/base.yaml": "{b: file, c: file, d: file, e: file, f: file}",
		"web/own.yaml":  "{d: 'file of ${ .ClusterName }', e: own file, f: own file}",
	}).complete("shop-web")
	objects := hubObjects{"web-first": "{e: first, f: first}", "second": "{f: second}"}
	same(t, "a customized cluster's values", o.resolved(o.applications[0], cluster("x", "env=prod"), objects).Settings.Values,
		"{a: base, b: file, c: own, d: file of x, e: first, f: second}")
	same(t, "another's", o.resolved(o.applications[0], cluster("y", ""), objects).Settings.Values, "{a: base, b: file, c: file, d: file, e: first, f: first}")
}

func TestFleetsExpressionsKeepTheirMeaning(t *testing.T) {
	for written, want := range map[string]string{
		`${ .ClusterName }.example.com`:                                   `edge.example.com`,
		`${ .ClusterLabels.size }`:                                        `3`,
		`${ .ClusterLabels.size | quote }`:                                `"3"`,
		`${ .ClusterLabels.tls }`:                                         `false`,
		`${ index .ClusterLabels "example.com/zone" | upper }`:            `EU`,
		`v${ .ClusterLabels.size }`:                                       `v3`,
		`${ get .ClusterLabels "none" }x`:                                 `x`,
		`${ if hasKey .ClusterLabels "tls" }true${ else }false${ end }`:   `true`,
		`${ if index .ClusterLabels "none" }a${ else }b${ end }`:          `b`,
		`${ ".ClusterName" }`:                                             `.ClusterName`,
		"echo ${`${HOME}`}":                                               `echo ${HOME}`,
		`$${ .ClusterName }`:                                              `$edge`,
		`global.fleet.clusterLabels.size`:                                 `"3"`,
		`global.fleet.clusterLabels.none`:                                 `""`,
		`${ $zone := index .ClusterLabels "example.com/zone" }${ $zone }`: `eu`,
	} {
		o := importBundle(t, fmt.Sprintf("helm: {values: {v: %q}}", written), nil).complete()
		same(t, written, o.resolved(o.applications[0], cluster("edge", "size=3,tls=false,example.com/zone=eu"), nil).Settings.Values, "v: "+want)
	}
	o := importBundle(t, `helm: {disablePreProcess: true, values: {v: "${HOME} $${USER}"}}`, nil).complete()
	same(t, "a text that is no template", o.resolved(o.applications[0], cluster("edge", ""), nil).Settings.Values, `v: "${HOME} $${USER}"`)
}

func TestWhatFleetAloneCanDoIsHeldBack(t *testing.T) {
	for options, cause := range map[string]string{
		`helm: {values: {v: "${ .ClusterValues.a }"}}`:                              "uses .ClusterValues",
		`helm: {values: {v: "${ .ClusterName | camelcase }"}}`:                      "camelcase",
		`helm: {templateValues: {v: a}}`:                                            "✗ helm.templateValues",
		`helm: {chart: "https://example.com/shop.tgz"}`:                             "✗ helm.chart",
		`helm: {valuesFiles: [none.yaml]}`:                                          "✗ helm.valuesFiles[0]",
		`kustomize: {dir: overlay}`:                                                 "✗ kustomize.dir",
		`targetCustomizations: [{clusterGroup: unknown}]`:                           "ClusterGroup unknown",
		`targetCustomizations: [{clusterSelector: {env: prod}, doNotDeploy: true}]`: "✗ targetCustomizations[0].clusterSelector",
		`overrideTargets: [{name: nothing}]`:                                        "is for no cluster",
		`yaml: {overlays: [a]}`:                                                     "✗ yaml.overlays has no equivalent",
		`paused: true`:                                                              "✗ paused",
	} {
		o := importBundle(t, options, files{"web/overlay/kustomization.yaml": "{}"})
		o.mentions(cause)
		if o.err == nil || len(o.applications) > 0 {
			t.Errorf("%s gives:\n%s", options, o.out)
		}
	}
	importFrom(t, Options{Tool: Fleet}, files{"in.yaml": fleetObject("GitRepo", "other", "repo: 'https://example.com/other'")}).mentions("--checkout")
	importFrom(t, Options{Tool: Fleet}, files{"web/fleet.yaml": "{}", "web/Chart.yaml": chartFile}).mentions("✗ has no helm.releaseName")
}

func TestPartitionsBecomeGroups(t *testing.T) {
	o := importBundle(t, "rolloutStrategy: {maxUnavailable: 2, partitions: [{name: Canary, clusterSelector: {matchLabels: {stage: canary}}}]}", nil).complete()
	same(t, "the rollout", o.applications[0].Spec.Rollout.Groups, "[{name: canary, selector: {matchLabels: {stage: canary}}}]")
	same(t, "the concurrency", o.applications[0].Spec.Rollout.Progressive.MaxConcurrency, "2")
}

// randomTarget is a target of Fleet's, which the test matches by itself.
type randomTarget struct {
	ClusterName     string                `json:"clusterName,omitempty"`
	ClusterSelector *metav1.LabelSelector `json:"clusterSelector,omitempty"`
	DoNotDeploy     bool                  `json:"doNotDeploy,omitempty"`
	Namespace       string                `json:"defaultNamespace,omitempty"`
	Helm            map[string]any        `json:"helm,omitempty"`
}

func newRandomTarget(random *rand.Rand) (target randomTarget) {
	if random.IntN(3) == 0 {
		target.ClusterName = fmt.Sprint("c", random.IntN(2))
	}
	if target.ClusterName != "" && random.IntN(2) == 0 {
		return target
	}
	target.ClusterSelector = &metav1.LabelSelector{}
	for range random.IntN(3) {
		requirement := metav1.LabelSelectorRequirement{Key: fmt.Sprint("k", random.IntN(2))}
		requirement.Operator = []metav1.LabelSelectorOperator{"In", "NotIn", "Exists", "DoesNotExist"}[random.IntN(4)]
		if strings.HasSuffix(string(requirement.Operator), "In") {
			requirement.Values = [][]string{{"a"}, {"b"}, {"a", "b"}}[random.IntN(3)]
		}
		target.ClusterSelector.MatchExpressions = append(target.ClusterSelector.MatchExpressions, requirement)
	}
	return target
}

func TestEachClusterGetsWhatFleetWouldGiveIt(t *testing.T) {
	var clusters []resolve.Cluster
	for number := range 3 * 4 * 4 {
		c := resolve.Cluster{Name: fmt.Sprint("c", number%3), Labels: map[string]string{}}
		for key, value := range []int{number / 3 % 4, number / 12} {
			if value > 0 {
				c.Labels[fmt.Sprint("k", key)] = string(rune('a' + value - 1))
			}
		}
		clusters = append(clusters, c)
	}
	for seed := range uint64(80) {
		random := rand.New(rand.NewPCG(seed, 0))
		mode := []string{"FirstMatch", "FirstMatch", "AllMatches"}[random.IntN(3)]
		targets := []randomTarget{newRandomTarget(random), newRandomTarget(random)}
		var entries []randomTarget
		for index := range 4 {
			entry := newRandomTarget(random)
			entry.Helm = map[string]any{"values": map[string]any{fmt.Sprint("v", index): true}}
			entry.DoNotDeploy = random.IntN(8) == 0
			if mode == "FirstMatch" && random.IntN(5) == 0 {
				entry.Namespace = "other"
			}
			entries = append(entries, entry)
		}
		options, err := yaml.Marshal(map[string]any{"targetCustomizationMode": mode, "overrideTargets": targets, "targetCustomizations": entries,
			"helm": map[string]any{"repo": "oci://r.example.com/shop"}})
		must(t, err)
		o := importBundle(t, string(options), nil)

		for _, c := range clusters {
			matches := func(target randomTarget) bool {
				return (target.ClusterName == "" || target.ClusterName == c.Name) && (target.ClusterSelector == nil || o.matches(target.ClusterSelector, c))
			}
			isDeployed, namespace, values := slices.ContainsFunc(targets, matches), "default", []string{}
			for index, entry := range entries {
				if matches(entry) && (mode == "AllMatches" || len(values) == 0) {
					isDeployed = isDeployed && !entry.DoNotDeploy
					values = append(values, fmt.Sprintf(`"v%d":true`, index))
					if entry.Namespace != "" {
						namespace = entry.Namespace
					}
				}
			}
			var got, want []string
			if isDeployed {
				want = []string{namespace + " shop-web " + strings.Join(values, ",")}
			}
			for _, application := range o.on(c) {
				result := o.resolved(application, c, nil)
				got = append(got, result.Spec.Namespace+" "+result.Spec.Helm.ReleaseName+" "+strings.Trim(string(result.Settings.Values), "{}"))
			}
			if !slices.Equal(got, want) {
				t.Fatalf("seed %d: %v gets %q, want %q\n%s\n%s%s", seed, c, got, want, options, o.notes, o.out)
			}
		}
	}
}
