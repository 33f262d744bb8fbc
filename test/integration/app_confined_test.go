package integration

import (
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const podSecurityLevel = "pod-security.kubernetes.io/enforce"

const privilegedPod = `{apiVersion: v1, kind: Pod, metadata: {name: root, namespace: %s}, spec: {containers: [{name: main, image: root, securityContext: {privileged: true}}]}}`

func TestAConfinedInstallationStaysInItsNamespace(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	const confined = "confined: true, namespace: $NS-team"
	team := *a.Scope
	team.Namespace += "-team"
	chart := supply.Chart(supply.Files{
		"own.yaml":  configMapTemplate("own", ""),
		"role.yaml": `{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: reader}, rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}`,
	})
	a.Install(chart, confined)
	namespace := namespaceNamed(a.Scope, team.Namespace)
	fixture.Equal(t, "the Pod Security level", a.Live(namespace).GetLabels()[podSecurityLevel], "baseline")
	a.Create(a.ConfigMap("elsewhere", "private"))

	for _, c := range []struct{ template, reason, cause string }{
		{`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: ` + a.Namespace + `}}`, "NotPermitted", "ClusterRole " + a.Namespace},
		{supply.YAML(t, a.ConfigMap("elsewhere", "mine")), "NotPermitted", "ConfigMap " + a.Namespace + "/elsewhere"},
		{`{apiVersion: v1, kind: ConfigMap, metadata: {name: hook, namespace: ` + a.Namespace + `, annotations: {helm.sh/hook: pre-delete}}}`, "NotPermitted", "/hook"},
		{`{{ $found := lookup "v1" "ConfigMap" "` + a.Namespace + `" "elsewhere" }}`, "RenderFailed", "forbidden"},
		{`{apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}}`, "ApplyFailed", "may not create resourcequotas"},
		{`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: root}, subjects: [{kind: ServiceAccount, name: default}],
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}}`, "ApplyFailed", "may not grant these rights"},
		{fmt.Sprintf(privilegedPod, team.Namespace), "ApplyFailed", "violates PodSecurity"},
	} {
		a.Ship(chart.With("templates/escape.yaml", c.template), confined)
		a.AwaitReady("False/"+c.reason, c.cause)
		a.Await(a.Installation(), wheelwright.ConditionStalled, "True")
	}
	for _, name := range []string{"one", "two", "three"} {
		a.Ship(chart.With("templates/escape.yaml", supply.YAML(t, a.ConfigMap(name, ""))), confined)
		a.AwaitReady("False/NotPermitted", name)
	}
	sandbox.Eventually(t, func() error { return fixture.Same("the number of outputs, with the refused one", len(outputsOf(a)), 2) })
	fixture.Equal(t, "the other namespace's value", fixture.Field(a.Live(a.ConfigMap("elsewhere", "")), "data.value"), "private")
	team.Tamper(team.ConfigMap("own", "1"))
	a.StartRemoval()
	a.AwaitField(namespace, "status.phase", "Terminating")
}

func TestWhichNamespacesNothingIsConfinedTo(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	files := supply.Files{"own.yaml": configMapTemplate(a.Namespace, "")}
	for _, namespace := range []string{"kube-system", protocol.DefaultAgentNamespace} {
		a.Ship(files, "confined: true, namespace: "+namespace)
		a.AwaitReady("False/NotPermitted", "its agents' own")
		fixture.Check(t, fixture.Gone(a.Spoke.Kube.RbacV1().RoleBindings(namespace).Get(t.Context(), wheelwright.ConfinedServiceAccount, metav1.GetOptions{})))
	}

	t.Log("A level is not forced on pods that would fail it.")
	a.AwaitField(coreObject(a.Scope, "ServiceAccount", "default"), "kind", "ServiceAccount")
	pod := a.Create(a.Object(privilegedPod, a.Namespace))
	a.Ship(files, "confined: true")
	a.AwaitReady("False/NotPermitted", "enforces no Pod Security level", "privileged")
	a.Delete(pod)
	a.AwaitReady("True")
	fixture.Equal(t, "the Pod Security level", a.Live(namespaceNamed(a.Scope, a.Namespace)).GetLabels()[podSecurityLevel], "baseline")
}

func TestAnInstallationThatBecomesConfinedDeletesNothingOutside(t *testing.T) {
	a := supply.NewApplication(shared(t), "shop")
	role := a.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $NS}}`)
	files := supply.Files{"own.yaml": configMapTemplate("own", "")}
	a.Install(files.With("role.yaml", supply.YAML(t, role)), "")
	survivors := a.Guard(role)
	a.Install(files, "confined: true")
	a.Await(a.Installation(), wheelwright.ConditionRetained, "True", "is confined")
	survivors()
}

func TestAWorksConfinedExecutorIsSetUp(t *testing.T) {
	s := shared(t)
	team := *s
	team.Namespace += "-team"
	executor := `{executor: {subject: {type: ServiceAccount, serviceAccount: {namespace: $NS-team, name: ` + wheelwright.ConfinedServiceAccount + `}}}}`
	work := s.Deliver("confined", executor, team.ConfigMap("own", "1"))
	fixture.Equal(t, "the Pod Security level", s.Live(namespaceNamed(s, team.Namespace)).GetLabels()[podSecurityLevel], "baseline")
	work.Change(executor, team.ConfigMap("own", "1"), s.ConfigMap("elsewhere", "1")).Await(workv1.WorkApplied, "False", "may not get")
}
