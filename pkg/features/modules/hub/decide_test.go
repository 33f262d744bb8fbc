package hub

import (
	"crypto/sha256"
	"fmt"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/utils/ptr"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/maintenance"
)

func decodeAll[T any](t *testing.T, texts ...string) (all []*T) {
	t.Helper()
	for _, text := range texts {
		all = append(all, new(T))
		if err := yaml.UnmarshalStrict([]byte(text), all[len(all)-1]); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return all
}

// templateOf writes a version of the module m, with more of its metadata and spec.
func templateOf(version, metadata, spec string) string {
	return fmt.Sprintf(`{metadata: {name: m-%[1]s, %[2]s}, spec: {moduleName: m, descriptor: {meta: {schemaVersion: v2}, component: {name: example.org/m, version: %[1]s,
  repositoryContexts: [{baseUrl: vendor.example}], resources: [{name: raw-manifest, access: {type: localBlob, localReference: "sha256:%[4]x"}}]}}, %[3]s}}`,
		version, metadata, spec, sha256.Sum256([]byte(version)))
}

func releaseOf(spec string) string { return "{metadata: {name: m}, spec: {" + spec + "}}" }

func regular(version string) string {
	return "channels: [{channel: regular, version: " + version + "}]"
}

const (
	beta   = `labels: {operator.kyma-project.io/beta: "true"}`
	listed = `{spec: {modules: [{name: m}]}}`
)

func someTemplates(t *testing.T) []*api.ModuleTemplate {
	return decodeAll[api.ModuleTemplate](t,
		templateOf("1.0.0", "", ""), templateOf("1.1.0-rc1", "", ""), templateOf("1.1.0", "", ""), templateOf("1.2.0", beta, ""),
		templateOf("1.3.0", "", "requiresDowntime: true"), templateOf("1.4.0", "", "channel: old"), templateOf("1.5.0", "", "mandatory: true"),
		templateOf("1.6.0", "", "channel: twice"), templateOf("1.7.0", "", "channel: twice"), `{metadata: {name: m-1.8.0}, spec: {moduleName: m, version: 1.8.0}}`)
}

func situationOf(c *catalogue, kyma *api.Kyma, installed *api.Manifest) situation {
	s := situation{catalogue: c, kyma: kyma, module: "m", installed: installed, clusterCanAct: true}
	if len(kyma.Spec.Modules) > 0 {
		s.entry = &kyma.Spec.Modules[0]
		s.module = s.entry.Name
	}
	return s
}

func TestDecisions(t *testing.T) {
	const deleted, unmanaged = `{metadata: {deletionTimestamp: "2027-01-01T00:00:00Z"}, spec: {modules: [{name: m}]}}`, `{spec: {modules: [{name: m, managed: false}]}}`
	for _, test := range []struct {
		name, kyma, release string
		// installed and want are a version, and then any of its removal, "mandatory" and the state.
		installed, want string
	}{
		{"a first install", listed, regular("1.0.0"), "", "1.0.0"},
		{"an upgrade", listed, regular("1.1.0"), "1.0.0", "1.1.0"},
		{"a downgrade", listed, regular("1.0.0"), "1.1.0", "1.1.0 Warning"},
		{"back to a pre-release of the same version", listed, regular("1.1.0-rc1"), "1.1.0", "1.1.0-rc1"},
		{"the module's channel before the Kyma's", `{spec: {channel: old, modules: [{name: m, channel: regular}]}}`, regular("1.0.0"), "", "1.0.0"},
		{"a channel that only a template carries", `{spec: {channel: old, modules: [{name: m}]}}`, regular("1.0.0"), "", "1.4.0"},
		{"a module by its component's name", `{spec: {channel: old, modules: [{name: example.org/m}]}}`, "", "", "1.4.0"},
		{"two templates in a channel", `{spec: {channel: twice, modules: [{name: m}]}}`, "", "1.0.0", "1.0.0 Error"},
		{"a pin", `{spec: {modules: [{name: m, version: 1.0.0}]}}`, regular("1.1.0"), "", "1.0.0"},
		{"no channel", listed, "", "1.0.0", "1.0.0 Warning"},
		{"no template", listed, regular("9.0.0"), "1.0.0", "1.0.0 Warning"},
		{"a template that leads nowhere", listed, regular("1.8.0"), "1.0.0", "1.0.0 Error"},
		{"a template that is marked mandatory", listed, regular("1.5.0"), "", "Warning"},
		{"a hidden template", listed, regular("1.2.0"), "", "Warning"},
		{"a hidden template that is installed", listed, regular("1.2.0"), "1.2.0", "1.2.0 Uninstall Warning"},
		{"a channel that moves to a hidden template", listed, regular("1.2.0"), "1.1.0", "1.1.0 Warning"},
		{"a beta Kyma", `{metadata: {` + beta + `}, spec: {modules: [{name: m}]}}`, regular("1.2.0"), "1.1.0", "1.2.0"},
		{"an internal module", listed, regular("1.0.0") + ", internal: true", "1.0.0", "1.0.0 Uninstall Warning"},
		{"a selector that does not match", listed, regular("1.0.0") + ", kymaSelector: {matchLabels: {a: b}}", "1.0.0", "1.0.0 Uninstall Warning"},
		{"a broken selector", listed, regular("1.0.0") + ", kymaSelector: {matchExpressions: [{key: a, operator: Near}]}", "1.0.0", "1.0.0 Error"},
		{"downtime on a first install", listed, regular("1.3.0"), "", "1.3.0"},
		{"downtime with no window", listed, regular("1.3.0"), "1.0.0", "1.0.0 Warning"},
		{"downtime that skips windows", `{spec: {skipMaintenanceWindows: true, modules: [{name: m}]}}`, regular("1.3.0"), "1.0.0", "1.3.0"},
		{"a removal", `{}`, "", "1.0.0", "1.0.0 Uninstall"},
		{"an upgrade during a removal", `{}`, regular("1.1.0"), "1.0.0 Uninstall", "1.1.0 Uninstall"},
		{"a removal that is taken back", listed, regular("1.0.0"), "1.0.0 Uninstall", "1.0.0"},
		{"a deleted Kyma", deleted, regular("1.0.0"), "1.0.0", "1.0.0 Uninstall"},
		{"a deleted Kyma with nothing installed", deleted, regular("1.0.0"), "", ""},
		{"unmanaged", unmanaged, regular("1.1.0"), "1.0.0", "1.0.0 Release Unmanaged"},
		{"unmanaged during a removal", unmanaged, "", "1.0.0 Uninstall", "1.0.0 Release Unmanaged"},
		{"unmanaged and then removed", `{}`, "", "1.0.0 Release", "1.0.0 Release Unmanaged"},
		{"unmanaged in a deleted Kyma", strings.Replace(deleted, "name: m", "name: m, managed: false", 1), "", "1.0.0", "1.0.0 Release Unmanaged"},
		{"mandatory", `{}`, "mandatory: {version: 1.5.0}", "", "1.5.0 mandatory"},
		{"mandatory, lower", `{}`, "mandatory: {version: 1.0.0}", "1.5.0 mandatory", "1.0.0 mandatory"},
		{"mandatory, whatever the Kyma says", unmanaged, "mandatory: {version: 1.5.0}", "", "1.5.0 mandatory"},
		{"mandatory, with no template", `{}`, "mandatory: {version: 9.0.0}", "1.5.0 mandatory", "1.5.0 mandatory Warning"},
		{"mandatory, with a broken selector", `{}`, "mandatory: {version: 1.5.0}, kymaSelector: {matchExpressions: [{key: a, operator: Near}]}", "1.5.0 mandatory", "1.5.0 mandatory Error"},
		{"mandatory no more", `{}`, "", "1.5.0 mandatory", "1.5.0 Uninstall mandatory"},
	} {
		var releases []*api.ModuleReleaseMeta
		if test.release != "" {
			releases = decodeAll[api.ModuleReleaseMeta](t, releaseOf(test.release))
		}
		c := newCatalogue(someTemplates(t), releases, nil)
		var installed *api.Manifest
		if version, rest, _ := strings.Cut(test.installed, " "); version != "" {
			o, _ := c.atVersion("m", version)
			if installed = o.manifest("m", api.DefaultChannel, rest == "mandatory"); rest != "mandatory" {
				installed.Spec.Removal = api.Removal(rest)
			}
		}
		d := situationOf(c, decodeAll[api.Kyma](t, test.kyma)[0], installed).decide()
		var got string
		if d.manifest != nil {
			got = fmt.Sprint(d.manifest.Spec.Version, " ", d.manifest.Spec.Removal, map[bool]string{true: " mandatory"}[isMandatory(d.manifest)])
		}
		if got = strings.Join(strings.Fields(got+" "+string(d.state)), " "); got != test.want {
			t.Errorf("%s: got %q, want %q. %s", test.name, got, test.want, d.message)
		}
	}
}

func TestOnlyTheInstalledTemplateDecidesAnUninstall(t *testing.T) {
	hiddenTwin := strings.Replace(templateOf("1.0.0", beta, "channel: fast"), "m-1.0.0", "a", 1)
	visible := strings.Replace(templateOf("1.0.0", "", "channel: regular"), "m-1.0.0", "b", 1)
	installed := newCatalogue(decodeAll[api.ModuleTemplate](t, visible), nil, nil).offers[0].manifest("m", api.DefaultChannel, false)
	for _, templates := range [][]string{{hiddenTwin, visible}, {hiddenTwin}} {
		c := newCatalogue(decodeAll[api.ModuleTemplate](t, templates...), nil, nil)
		if d := situationOf(c, decodeAll[api.Kyma](t, `{spec: {channel: fast, modules: [{name: m}]}}`)[0], installed).decide(); d.manifest.Spec.Removal != "" {
			t.Errorf("with %d templates: got %+v", len(templates), d)
		}
	}
}

func TestAModuleThatIsManagedAgainKeepsItsGuards(t *testing.T) {
	for _, version := range []string{"1.0.0", "1.3.0"} {
		s := situationOf(newCatalogue(someTemplates(t), decodeAll[api.ModuleReleaseMeta](t, releaseOf(regular(version))), nil), decodeAll[api.Kyma](t, listed)[0], nil)
		if s.lastVersion = "1.1.0"; s.decide().manifest != nil {
			t.Errorf("%s replaces 1.1.0 at once", version)
		}
	}
}

func TestOlderMandatoryTemplatesGiveTheirHighestVersion(t *testing.T) {
	const fields = "channel: regular, mandatory: true"
	c := newCatalogue(decodeAll[api.ModuleTemplate](t, templateOf("1.10.0", "", fields), templateOf("1.9.0", "", fields)), nil, nil)
	if d := situationOf(c, &api.Kyma{}, nil).decide(); d.manifest == nil || d.manifest.Spec.Version != "1.10.0" {
		t.Errorf("got %+v", d)
	}
}

func TestDowntimeNeedsTheClusterInItsWindow(t *testing.T) {
	c := newCatalogue(someTemplates(t), decodeAll[api.ModuleReleaseMeta](t, releaseOf(regular("1.3.0"))), nil)
	c.setPolicy(&corev1.ConfigMap{Data: map[string]string{maintenance.Key: `{default: {days: [Mon, Tue, Wed, Thu, Fri, Sat, Sun], begin: "00:00:00Z", end: "00:00:00Z"}}`}})
	s := situationOf(c, decodeAll[api.Kyma](t, listed)[0], c.offers[0].manifest("m", api.DefaultChannel, false))
	s.now = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	for canAct, want := range map[bool]string{true: "1.3.0", false: "1.0.0"} {
		s.clusterCanAct = canAct
		if d := s.decide(); d.manifest.Spec.Version != want || d.maintenance == canAct {
			t.Errorf("with the cluster available %t: got %+v", canAct, d)
		}
	}
}

// A listed module that stays visible is never forgotten, removed or lowered, whatever becomes of the catalogue.
func TestNoCatalogueHarmsAListedModule(t *testing.T) {
	all, kyma := someTemplates(t), decodeAll[api.Kyma](t, listed)[0]
	all = slices.DeleteFunc(all, func(template *api.ModuleTemplate) bool { return api.IsOn(template, api.BetaLabel) })
	upgrades := 0
	for seed := range uint64(80) {
		random := mathrand.New(mathrand.NewPCG(seed, 6))
		var installed *api.Manifest
		for range 12 {
			templates := slices.DeleteFunc(slices.Clone(all), func(*api.ModuleTemplate) bool { return random.IntN(4) == 0 })
			var releases []string
			for range random.IntN(3) {
				releases = append(releases, releaseOf(regular(fmt.Sprintf("1.%d.0", random.IntN(10)))))
			}
			s := situationOf(newCatalogue(templates, decodeAll[api.ModuleReleaseMeta](t, releases...), nil), kyma, installed)
			next := s.decide().manifest
			if installed != nil && (next == nil || next.Spec.Removal != "" || compareVersions(next.Spec.Version, installed.Spec.Version) < 0) {
				t.Fatalf("seed %d: %s is followed by %+v", seed, installed.Spec.Version, next)
			}
			if installed != nil && next.Spec.Version != installed.Spec.Version {
				upgrades++
			}
			if s.installed, installed = next, next; !equality.Semantic.DeepEqual(s.decide().manifest, next) {
				t.Fatalf("seed %d: a second decision differs from %+v", seed, next)
			}
		}
	}
	if upgrades < 20 {
		t.Errorf("only %d upgrades were tried", upgrades)
	}
}

func TestWhereAComponentIsRead(t *testing.T) {
	private := &oci.Address{Host: "private.example"}
	for _, test := range []struct {
		metadata string
		registry *oci.Address
		repo     string
	}{
		{"", nil, "vendor.example/component-descriptors"},
		{"", private, ""},
		{"annotations: {" + api.SubscriptionAnnotation + ": s}", private, "vendor.example/component-descriptors"},
	} {
		o := newCatalogue(decodeAll[api.ModuleTemplate](t, templateOf("1.0.0", test.metadata, "")), nil, test.registry).offers[0]
		if got := ptr.Deref(o.pin, api.Pin{}).Source.Repo; got != test.repo || (got == "") != (o.remote == private) {
			t.Errorf("%+v: got %q and %v", test, got, o.remote)
		}
	}
}

func TestOnlyAReportOnThePresentSpecEndsARemoval(t *testing.T) {
	work := func(applied string, values ...string) string {
		return fmt.Sprintf(`{metadata: {generation: 2, finalizers: [%s]}, status: {conditions: [{type: Applied, %s}], resourceStatus: {manifests: [{statusFeedback: {values: [%s]}}]}}}`,
			workv1.ManifestWorkFinalizer, applied, strings.Join(values, ", "))
	}
	const (
		current, stale, refused = `status: "True", observedGeneration: 2`, `status: "True", observedGeneration: 1`, `status: "False", observedGeneration: 2`
		removed                 = `{name: removed, fieldValue: {string: "True"}}, {name: state, fieldValue: {string: Deleting}}, {name: generation, fieldValue: {integer: 5}}`
		seen, unseen            = `{name: observedGeneration, fieldValue: {integer: 5}}`, `{name: observedGeneration, fieldValue: {integer: 4}}`
	)
	for text, want := range map[string]progress{
		work(current, removed, seen):   {state: api.StateDeleting, removed: true},
		work(current, removed, unseen): {state: api.StateProcessing},
		work(stale, removed, seen):     {state: api.StateProcessing},
		work(refused, removed, seen):   {state: api.StateError},
		work(refused):                  {state: api.StateError, removed: true},
		work(current):                  {state: api.StateProcessing},
		`{metadata: {generation: 2}}`:  {state: api.StateProcessing, removed: true},
		work(current, seen, `{name: generation, fieldValue: {integer: 5}}, {name: state, fieldValue: {string: Nonsense}}`): {state: api.StateProcessing},
	} {
		got := progressOf(decodeAll[workv1.ManifestWork](t, text)[0], true)
		if got.state != want.state || got.removed != want.removed {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func TestTheWorstStateCounts(t *testing.T) {
	for states, want := range map[string]api.State{
		"": api.StateReady, "Ready Unmanaged": api.StateReady, "Ready Deleting": api.StateProcessing, "Processing Ready": api.StateProcessing,
		"Processing Warning Deleting": api.StateWarning, "Warning Error Ready": api.StateError,
	} {
		var rows []api.ModuleStatus
		for state := range strings.FieldsSeq(states) {
			rows = append(rows, api.ModuleStatus{State: api.State(state)})
		}
		if got, _ := aggregate(rows); got != want {
			t.Errorf("%s: got %s, want %s", states, got, want)
		}
	}
}
