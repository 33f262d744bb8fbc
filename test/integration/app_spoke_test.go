package integration

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// These are templates for the charts of the Installations' tests.
const (
	// releaseTemplate shows a value, and what the chart was told of its release.
	releaseTemplate = `{apiVersion: v1, kind: ConfigMap, metadata: {name: release}, data: {value: "{{ .Values.value }}",
  release: "{{ .Release.Revision }} {{ if .Release.IsInstall }}install{{ else }}upgrade{{ end }}"}}`
	passwordTemplate = `{apiVersion: v1, kind: Secret, metadata: {name: password}, stringData: {password: "{{ randAlphaNum 24 }}"}}`
	claimTemplate    = `{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`
)

func configMapTemplate(name, annotations string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, annotations: {%s}}, data: {value: "1"}}`, name, annotations)
}

func withValue(value string) string { return `helm: {values: {value: "` + value + `"}}` }

func coreObject(s *fixture.Scope, kind, name string) fixture.Object {
	return s.Object(`{apiVersion: v1, kind: %s, metadata: {name: %s, namespace: $NS}}`, kind, name)
}

func namespaceNamed(s *fixture.Scope, name string) fixture.Object {
	return s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: %s}}`, name)
}

func passwordOf(s *fixture.Scope) string {
	s.T.Helper()
	return fixture.Field(s.Live(coreObject(s, "Secret", "password")), "data.password")
}

// outputsOf returns the Secrets in which the agent keeps what it has rendered.
func outputsOf(a supply.Application) []corev1.Secret {
	list := fixture.Must(a.Spoke.Kube.CoreV1().Secrets(protocol.DefaultAgentNamespace).List(a.T.Context(), metav1.ListOptions{}))(a.T)
	return slices.DeleteFunc(list.Items, func(secret corev1.Secret) bool {
		return secret.Annotations["wheelwright.io/installation"] != a.Installation().GetName()
	})
}

func TestAChartIsInstalledUpgradedAndUninstalled(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	release, dropped, kept := a.ConfigMap("release", "1"), a.ConfigMap("dropped", ""), a.ConfigMap("kept", "")
	keptByHand, before, claim := a.ConfigMap("kept-by-hand", ""), a.Create(a.ConfigMap("before", "0")), coreObject(a.Scope, "PersistentVolumeClaim", "data")
	first := supply.Chart(supply.Files{
		"release.yaml": releaseTemplate, "dropped.yaml": configMapTemplate("dropped", ""), "before.yaml": configMapTemplate("before", ""),
		"kept.yaml": configMapTemplate("kept", "helm.sh/resource-policy: keep"), "kept-by-hand.yaml": configMapTemplate("kept-by-hand", ""),
		"claim.yaml": claimTemplate,
	})
	a.Ship(first, withValue("1"))
	a.AwaitField(release, "data.release", "1 install")
	fixture.Equal(t, "the number of managers, which shows that one write has made the object", len(a.Live(release).GetManagedFields()), 1)
	a.AwaitField(claim, "status.phase", "Pending")
	a.Patch(claim, `{status: {phase: Bound}}`, "status")
	a.AwaitReady("True", "revision 1 of release "+a.Namespace+"/shop")
	a.Stage.Await(a.Ref(), wheelwright.ConditionReady, "True")
	live := a.Live(release)
	fixture.Equal(t, "Helm's label", live.GetLabels()["app.kubernetes.io/managed-by"], "Helm")
	fixture.Equal(t, "Helm's annotation", live.GetAnnotations()["meta.helm.sh/release-name"], "shop")
	a.Tamper(release)
	a.Patch(keptByHand, `{metadata: {annotations: {helm.sh/resource-policy: keep}}}`)
	survivors := a.Guard(kept, keptByHand, before, claim)

	t.Log("A revision that cannot be rendered, or applied, prunes nothing.")
	everything := a.Guard(release, dropped)
	a.Ship(supply.Chart(supply.Files{"bad.yaml": `{{ fail "no such flavour" }}`}), "")
	a.AwaitReady("False/RenderFailed", "no such flavour")
	a.Await(a.Installation(), wheelwright.ConditionStalled, "True")
	a.Tamper(release)
	a.Ship(supply.Chart(supply.Files{"bad.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: bad}, dta: {}}`}), "")
	a.AwaitReady("False/ApplyFailed", "ConfigMap "+a.Namespace+"/bad", "dta")
	a.Await(a.Installation(), wheelwright.ConditionStalled, "True")
	everything()

	a.Install(supply.Chart(supply.Files{"release.yaml": releaseTemplate}), withValue("2"))
	a.Await(a.Installation(), wheelwright.ConditionUnproven, "True/NoHealth")
	a.Await(a.Installation(), wheelwright.ConditionRetained, "True", "kept-by-hand", "PersistentVolumeClaim")
	fixture.Equal(t, "the release", fixture.Field(a.Live(release), "data.release"), "3 upgrade")
	a.Absent(dropped)
	sandbox.Eventually(t, func() error { return fixture.Same("the number of outputs", len(outputsOf(a)), 1) })

	t.Log("What was retained comes back as created, and what was there before as adopted.")
	a.Install(supply.Chart(supply.Files{"kept.yaml": configMapTemplate("kept", ""), "before.yaml": configMapTemplate("before", "")}), "")
	fixture.Equal(t, "the origin", a.Live(before).GetLabels()[wheelwright.OriginLabel], "adopted")
	survivors()
	survivors = a.Guard(keptByHand, before, claim)

	a.Remove()
	a.Absent(release, kept)
	survivors()
	fixture.Equal(t, "the number of outputs", len(outputsOf(a)), 0)
}

func TestTheLastInstallationDeletesTheNamespaceThatOneHasCreated(t *testing.T) {
	a := supply.NewApplication(shared(t), "a")
	b, namespace := a.Named("b"), namespaceNamed(a.Scope, "$NS-own")
	a.Install(supply.Files{"a.yaml": configMapTemplate("a", "")}, "namespace: $NS-own")
	b.Install(supply.Files{"b.yaml": configMapTemplate("b", "")}, "namespace: $NS-own")
	stays := a.Guard(namespace)
	a.Remove()
	stays()
	b.StartRemoval()
	a.AwaitField(namespace, "status.phase", "Terminating")
}

func TestAChartSeesItsClusterAndItsOwnCRDs(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	crd, widget := widgets(a.Scope)
	seen := a.ConfigMap("seen", "")
	chart := supply.Chart(supply.Files{"seen.yaml": fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: seen}, data: {
  version: "{{ .Capabilities.KubeVersion.Version }}",
  apis: "{{ .Capabilities.APIVersions.Has "%s/Widget" }} {{ .Capabilities.APIVersions.Has "wheelwright.io/v1alpha1/Installation" }} {{ .Capabilities.APIVersions.Has "none.example.org/v1" }}",
  value: "{{ required "the ConfigMap given is missing" (lookup "v1" "ConfigMap" .Release.Namespace "given").data | pluck "value" | first }}"}}`, widget.GetAPIVersion()),
	}).With("crds/widgets.yaml", supply.YAML(t, crd))
	a.Ship(chart, "")
	a.AwaitReady("False/RenderFailed", "the ConfigMap given is missing")
	a.Create(a.ConfigMap("given", "found"))
	a.AwaitReady("True")
	live := a.Live(seen)
	fixture.Equal(t, "what it has looked up", fixture.Field(live, "data.value"), "found")
	fixture.Equal(t, "the APIs", fixture.Field(live, "data.apis"), "true true false")
	fixture.Equal(t, "the version", fixture.Field(live, "data.version"), fixture.Must(a.Spoke.Kube.Discovery().ServerVersion())(t).GitVersion)

	crd.SetLabels(map[string]string{"edition": "2"})
	a.Install(chart.With("crds/widgets.yaml", supply.YAML(t, crd)), "")
	fixture.Equal(t, "the CRD's label", fixture.Field(a.Live(crd), "metadata.labels.edition"), "2")
	survivors := a.Guard(crd, a.Create(widget))
	a.Remove()
	survivors()
}

func TestARenamedApplicationGoesOnWithTheRelease(t *testing.T) {
	old := supply.NewApplication(shared(t), "old")
	renamed, release := old.Named("renamed"), old.ConfigMap("release", "1")
	chart := supply.Chart(supply.Files{
		"release.yaml": releaseTemplate, "password.yaml": passwordTemplate, "farewell.yaml": hookJob("farewell", "pre-delete", 0, ""),
		"account.yaml": `{{ if .Release.IsInstall }}{apiVersion: v1, kind: ServiceAccount, metadata: {name: shop, annotations: {helm.sh/hook: pre-install}}}{{ end }}`,
	})
	const settings = `helm: {releaseName: shop, values: {value: "%s"}}`
	old.Install(chart, fmt.Sprintf(settings, "1"))
	password, survivors := passwordOf(old.Scope), old.Guard(release, coreObject(old.Scope, "Secret", "password"))

	hooksAccount := old.Guard(coreObject(old.Scope, "ServiceAccount", "shop"))

	renamed.Install(chart, fmt.Sprintf(settings, "1"))
	old.Remove()
	fixture.Equal(t, "the release", fixture.Field(old.Live(release), "data.release"), "1 install")

	t.Log("Other values wait until only one Application has the release.")
	again := old.Named("again")
	again.Ship(chart, fmt.Sprintf(settings, "2"))
	again.AwaitReady("False/Waiting", renamed.Installation().GetName(), "Delete one of the two")
	renamed.Remove()
	again.AwaitReady("True", "revision 2")
	fixture.Equal(t, "the value", fixture.Field(old.Live(release), "data.value"), "2")
	hooksAccount()

	t.Log("Another release that has the same objects keeps the password too.")
	other := old.Named("other")
	other.Install(chart, withValue("2"))
	again.Remove()
	fixture.Equal(t, "the password", passwordOf(old.Scope), password)
	survivors()
	old.Absent(jobOf(old.Scope, "farewell", ""))

	old.Patch(other.Installation(), `{metadata: {annotations: {wheelwright.io/uninstall: skip-hooks}}}`)
	other.Remove()
	old.Absent(release)
}

func TestAnInstallationLeavesItsObjectsIfAsked(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	release := a.ConfigMap("release", "1")
	a.Install(supply.Chart(supply.Files{"release.yaml": releaseTemplate, "farewell.yaml": hookJob("farewell", "pre-delete", 0, "")}), withValue("1"))
	survivors := a.Guard(release)
	a.Patch(a.Installation(), `{metadata: {annotations: {wheelwright.io/uninstall: keep}}}`)
	a.StartRemoval()
	a.AwaitReady("False/Uninstalling", "Nothing is deleted", "keep-objects")
	a.Patch(a.Installation(), `{metadata: {annotations: {wheelwright.io/uninstall: keep-objects}}}`)
	a.AwaitAbsent(a.Installation())
	survivors()
	fixture.Equal(t, "the labels", fixture.Field(a.Live(release), "metadata.labels"), "map[app.kubernetes.io/managed-by:Helm]")
	a.Absent(jobOf(a.Scope, "farewell", ""))
}

func TestDependenciesComeFirstAndGoLast(t *testing.T) {
	m := supply.NewModule(shared(t), supply.NewRegistry(t))
	top := supply.NewApplication(m.Scope, "top")
	base, ofTop, ofBase, ofModule := top.Named("base"), top.ConfigMap("top", "1"), top.ConfigMap("base", "1"), top.ConfigMap("module", "1")
	module := m.Manifest().GetName()
	top.Ship(supply.Files{"top.yaml": configMapTemplate("top", "")}, "dependsOn: [{name: base}, {kind: Module, name: "+module+"}]")
	top.AwaitReady("False/Waiting", "Application "+top.Namespace+"/base (it is not on this cluster)", "module "+module)
	base.Install(supply.Files{"base.yaml": configMapTemplate("base", "")}, "")
	top.AwaitReady("False/Waiting", "depends on: module "+module)
	top.Absent(ofTop)
	m.Publish("1.0.0", "", ofModule)
	m.Release("1.0.0")
	m.List("")
	top.AwaitReady("True")

	survivors := top.Guard(ofBase, ofModule)
	base.StartRemoval()
	base.AwaitReady("False/Waiting", "Nothing is deleted", top.Installation().GetName())
	fixture.Check(t, m.Unlist())
	top.Await(m.Manifest(), "Removed", "False", top.Installation().GetName())
	top.Tamper(ofBase)
	survivors()
	top.Remove()
	top.AwaitAbsent(ofBase)
	top.AwaitAbsent(ofModule)
}

func TestAnInstallationQuotesNoSecret(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	valuesSecret(a.Stage, "values", "password: "+supply.Password)
	// The API server quotes the label that it refuses.
	a.Ship(supply.Chart(supply.Files{"bad.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: bad, labels: {a: "{{ .Values.password }}!"}}}`}),
		"helm: {valuesFrom: [{secretRef: {name: values}}]}")
	a.AwaitReady("False/ApplyFailed", "metadata.labels")
	fixture.Check(t, findSecret("the Installation", fmt.Sprint(a.Live(a.Installation()))))

	a.Create(a.Object(`{apiVersion: v1, kind: Secret, metadata: {name: local, namespace: $NS}, stringData: {password: %s}}`, supply.Password))
	a.Ship(supply.Chart(supply.Files{"bad.yaml": `{apiVersion: v1, kind: ConfigMap,
  metadata: {name: worse, labels: {a: "{{ (lookup "v1" "Secret" .Release.Namespace "local").data.password | b64dec }}!"}}}`}), "")
	a.AwaitReady("False/ApplyFailed", "worse", "metadata.labels")
	fixture.Check(t, findSecret("the Installation", fmt.Sprint(a.Live(a.Installation()))))
}

func TestAnInstallationOutlastsItsAgentItsHubAndItsCRD(t *testing.T) {
	a := supply.NewApplication(ownSpoke(t), "shop")
	agent, release := fleet.Process(a.Cluster+"-work"), a.ConfigMap("release", "1")
	first, second := jobOf(a.Scope, "first", ""), jobOf(a.Scope, "second", "")
	a.Ship(supply.Chart(supply.Files{
		"release.yaml": releaseTemplate, "password.yaml": passwordTemplate,
		"first.yaml": hookJob("first", "pre-install", 1, "hook-succeeded"), "second.yaml": hookJob("second", "pre-install", 2, "hook-succeeded"),
	}), withValue("1"))
	finishHook(a, "pre-install", "first", corev1.PodSucceeded)
	a.AwaitReady("False/HookRunning", "Waiting for the pre-install hook Job "+a.Namespace+"/second")
	a.AwaitField(second, "kind", "Job")
	fixture.Check(t, a.Spoke.Kube.BatchV1().Jobs(a.Namespace).Delete(t.Context(), "first", metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}))
	agent.Kill()
	finishHook(a, "pre-install", "second", corev1.PodSucceeded)
	a.AwaitReady("True")
	password, survivors := passwordOf(a.Scope), a.Guard(release, coreObject(a.Scope, "Secret", "password"))
	isUndisturbed := func() {
		t.Helper()
		a.Tamper(release)
		a.AwaitReady("True", "revision 1")
		fixture.Equal(t, "the password", passwordOf(a.Scope), password)
		a.Absent(first, second)
		survivors()
	}

	t.Log("A restart needs no hub.")
	a.Spoke.HubLink.Cut()
	agent.Kill()
	a.Delete(coreObject(a.Scope, "Secret", "password"))
	a.AwaitField(coreObject(a.Scope, "Secret", "password"), "data.password", password)
	survivors = a.Guard(release, coreObject(a.Scope, "Secret", "password"))
	isUndisturbed()
	a.Spoke.HubLink.Restore()

	t.Log("A lost output is rendered again.")
	agent.Hold()
	for _, output := range outputsOf(a) {
		fixture.Check(t, a.Spoke.Kube.CoreV1().Secrets(output.Namespace).Delete(t.Context(), output.Name, metav1.DeleteOptions{}))
	}
	agent.Resume()
	isUndisturbed()

	t.Log("The deletion of the CRD uninstalls nothing.")
	before := a.Live(a.Installation()).GetUID()
	a.Delete(a.Object(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: installations.wheelwright.io}}`))
	a.Until(func(installation *wheelwright.Installation) error {
		return fixture.Same("whether the Installation is a new one", installation.UID != before, true)
	})
	a.AwaitReady("True")
	isUndisturbed()
	a.Remove()
	a.Absent(release)
}

func TestALargeInstallationWorksAndAHugeOneIsRefused(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	chart := supply.Chart(supply.Files{"many.yaml": `{{ range until (int .Values.count) }}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: "c{{ . }}"}, data: {value: "{{ repeat (int $.Values.size) "x" }}"}}
{{ end }}`})
	a.Install(chart, `helm: {values: {count: 24, size: 900000}}`)
	fixture.Equal(t, "the last value's length", len(fixture.Field(a.Live(a.ConfigMap("c23", "")), "data.value")), 900000)
	a.Ship(chart, `helm: {values: {count: 4001, size: 1}}`)
	a.AwaitReady("False/RenderFailed", "4001 objects", "limit is 4000")
	a.Remove()
}

func TestAnUpgradeKeepsTheDefaultsInAnEmptyMap(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	chart := supply.Chart(supply.Files{"db.yaml": `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db},
  spec: {updateStrategy: {type: RollingUpdate, rollingUpdate: {}}, selector: {matchLabels: {app: db}},
    template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: "db:{{ .Values.value }}"}]}}}}`})
	database := a.Object(`{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: $NS}}`)
	for _, version := range []string{"1", "2"} {
		a.Ship(chart, withValue(version))
		a.AwaitField(database, "metadata.generation", version)
		fixture.Equal(t, "the default partition", fixture.Field(a.Live(database), "spec.updateStrategy.rollingUpdate.partition"), "0")
	}
}
