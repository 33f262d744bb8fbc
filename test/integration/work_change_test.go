package integration

import (
	"fmt"
	"strconv"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// writing are the strategies that keep an object as its manifest says.
var writing = map[string]string{"Update": `{type: Update}`, "ServerSideApply": `{type: ServerSideApply, serverSideApply: {force: true}}`}

func forAll(updateStrategy string) string { return strategy("*", "'*'", updateStrategy) }

func underEachStrategy(t *testing.T, test func(t *testing.T, s *fixture.Scope, spec string)) {
	t.Parallel()
	for name, updateStrategy := range writing {
		t.Run(name, func(t *testing.T) { test(t, shared(t), forAll(updateStrategy)) })
	}
}

func TestUnknownFieldFailsItsManifestAndWritesNothing(t *testing.T) {
	s := shared(t)
	for at, updateStrategy := range []string{writing["Update"], writing["ServerSideApply"], `{type: CreateOnly}`} {
		policy := func(field string) fixture.Object {
			return s.Object(`{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: db-%d, namespace: $NS},
  spec: {podSelector: {}, ingress: [{%s: [{podSelector: {}}]}]}}`, at, field)
		}
		spec := forAll(updateStrategy)
		work := s.Submit(strconv.Itoa(at), spec, policy("form"))
		work.Await(workv1.WorkApplied, "False", "form")
		fixture.Check(t, fixture.Gone(s.Spoke.Kube.NetworkingV1().NetworkPolicies(s.Namespace).Get(t.Context(), policy("from").GetName(), metav1.GetOptions{})))

		work.Change(spec, policy("from")).Await(workv1.WorkApplied, "True")
		before := s.Live(policy("from")).GetResourceVersion()
		work.Change(spec, policy("form")).Await(workv1.WorkApplied, "False", "form")
		fixture.Equal(t, "the revision under "+updateStrategy, s.Live(policy("from")).GetResourceVersion(), before)
	}
}

func TestWhatCannotChangeInPlaceIsReplacedOrNamed(t *testing.T) {
	underEachStrategy(t, func(t *testing.T, s *fixture.Scope, spec string) {
		binding := func(role string) fixture.Object {
			return s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: clerk, namespace: $NS},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %s}, subjects: [{kind: ServiceAccount, name: clerk, namespace: $NS}]}`, role)
		}
		work := s.Deliver("binding", spec, binding("edit"))
		work.Change(spec, binding("view")).Await(workv1.WorkApplied, "True")
		fixture.Equal(t, "the role", fixture.Field(s.Live(binding("")), "roleRef.name"), "view")
		awaitEvent(t, s.Hub, work.Name, "ObjectReplaced")

		s.AwaitField(s.Object(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: $NS}}`), "metadata.name", "default")
		pod := func(policy string) fixture.Object {
			return s.Object(`{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: $NS}, spec: {restartPolicy: %s, containers: [{name: c, image: app}]}}`, policy)
		}
		web, reselected := s.Deployment("web", "web:1", 1), s.Deployment("other", "web:1", 1)
		reselected.SetName("web")
		for at, c := range []struct {
			before, after fixture.Object
			field         string
		}{{web, reselected, "spec.selector"}, {pod("Always"), pod("Never"), "spec"}} {
			work := s.Deliver(strconv.Itoa(at), spec, c.before)
			intact := s.Guard(c.before)
			work.Change(spec, c.after).Await(workv1.WorkApplied, "False", c.field+" cannot be changed in place", wheelwright.ReplaceAnnotation)
			intact()
			c.after.SetAnnotations(map[string]string{wheelwright.ReplaceAnnotation: "true"})
			work.Change(spec, c.after).Await(workv1.WorkApplied, "True")
		}
		fixture.Equal(t, "the selector", fixture.Field(s.Live(web), "spec.selector.matchLabels.app"), "other")
		fixture.Equal(t, "the policy", fixture.Field(s.Live(pod("")), "spec.restartPolicy"), "Never")

		t.Log("No annotation has a claim replaced")
		claim := claimIn(s, s.Namespace)
		work = s.Deliver("claim", spec, claim)
		intact := s.Guard(claim)
		claim.SetAnnotations(map[string]string{wheelwright.ReplaceAnnotation: "true"})
		fixture.Check(t, unstructured.SetNestedStringSlice(claim.Object, []string{"ReadWriteMany"}, "spec", "accessModes"))
		work.Change(spec, claim).Await(workv1.WorkApplied, "False", "may hold data")
		intact()
	})
}

func TestWhatTheClusterRightlyAddsIsNoDrift(t *testing.T) {
	underEachStrategy(t, func(t *testing.T, s *fixture.Scope, spec string) {
		objects := func(version, pullSecrets string) []fixture.Object {
			all := []fixture.Object{
				s.Deployment("web", "web:"+version, 1),
				s.Object(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: puller, namespace: $NS}, imagePullSecrets: [%s]}`, pullSecrets),
				s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: empty, namespace: $NS}}`),
				s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: blank, namespace: $NS}, data: {tls.crt: ""}}`),
				s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $NS}, rules: [],
  aggregationRule: {clusterRoleSelectors: [{matchLabels: {rbac.authorization.k8s.io/aggregate-to-view: "true"}}]}}`),
			}
			for _, object := range all {
				object.SetLabels(map[string]string{"version": version})
			}
			return all
		}
		first := objects("1", "{name: mine}")
		web, account, role := first[0], first[1], first[4]
		work := s.Deliver("w", spec, first...)
		sandbox.Eventually(t, func() error { return fixture.Mentions(fixture.Field(s.Live(role), "rules"), "pods") })
		fixture.Must(kubectl(t, s.Spoke, "", "-n", s.Namespace, "rollout", "restart", "deployment", "web"))(t)
		s.Patch(account, `{imagePullSecrets: [{name: mine}, {name: injected}]}`)
		s.Patch(first[2], `{data: {tls.crt: eA==}}`)
		s.Patch(first[3], `{data: {tls.crt: eA==}}`)

		for at, c := range [][2]string{{"{name: mine}", "[map[name:mine] map[name:injected]]"}, {"", "[map[name:injected]]"}, {"", "[map[name:injected]]"}} {
			work.Change(spec, objects(fmt.Sprint(at+2), c[0])...).Await(workv1.WorkApplied, "True")
			fixture.Equal(t, "the pull secrets", fixture.Field(s.Live(account), "imagePullSecrets"), c[1])
			fixture.Check(t, fixture.Mentions(fixture.Field(s.Live(web), "spec.template.metadata.annotations"), "restartedAt"))
			fixture.Equal(t, "what was filled in", fixture.Field(s.Live(first[2]), "data")+fixture.Field(s.Live(first[3]), "data"), "map[tls.crt:eA==]map[tls.crt:eA==]")
			fixture.Check(t, fixture.Mentions(fixture.Field(s.Live(role), "rules"), "pods"))
		}
		work.Withdraw()
	})
}

func TestHandEditOfAListItemsKeyIsRepaired(t *testing.T) {
	underEachStrategy(t, func(t *testing.T, s *fixture.Scope, spec string) {
		front := s.Object(`{apiVersion: v1, kind: Service, metadata: {name: front, namespace: $NS}, spec: {ports: [{name: web, port: 80}]}}`)
		web := s.Deployment("web", "web:1", 1)
		s.Deliver("w", spec, front, web)
		for _, c := range []struct {
			object      fixture.Object
			list, patch string
		}{
			{front, "spec.ports", `[{"op": "replace", "path": "/spec/ports/0/port", "value": 83}]`},
			{web, "spec.template.spec.containers", `[{"op": "replace", "path": "/spec/template/spec/containers/0/name", "value": "other"}]`},
		} {
			before := fixture.Field(s.Live(c.object), c.list)
			fixture.Must(fixture.Resource(s.Spoke, c.object).Patch(t.Context(), c.object.GetName(), types.JSONPatchType, []byte(c.patch), metav1.PatchOptions{}))(t)
			s.AwaitField(c.object, c.list, before)
		}
	})
}

func TestLoneRemovalIsNotSkipped(t *testing.T) {
	underEachStrategy(t, func(t *testing.T, s *fixture.Scope, spec string) {
		web, privileged := s.Deployment("web", "web:1", 1), s.Deployment("web", "web:1", 1)
		fixture.Check(t, unstructured.SetNestedField(privileged.Object, "admin", "spec", "template", "spec", "serviceAccountName"))
		service := func(fields string) fixture.Object {
			return s.Object(`{apiVersion: v1, kind: Service, metadata: {name: web, namespace: $NS}, spec: {ports: [{port: 80}], %s}}`, fields)
		}
		s.Deliver("w", spec, privileged, service("clusterIP: None")).Change(spec, web, service("")).Await(workv1.WorkApplied, "True")
		fixture.Equal(t, "the account", fixture.Field(s.Live(web), "spec.template.spec.serviceAccountName"), "<nil>")
		fixture.Check(t, fixture.Mentions(fixture.Field(s.Live(service("")), "spec.clusterIP"), "10.96."))
	})
}

func TestNullEmptiesAFieldAfterAChangeOfStrategy(t *testing.T) {
	s := shared(t)
	emptied := s.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: $NS}, data: null}`)
	s.Deliver("w", "", s.ConfigMap("c", "1")).Change(forAll(`{type: ServerSideApply}`), emptied).Await(workv1.WorkApplied, "True")
	fixture.Equal(t, "the data", fixture.Field(s.Live(emptied), "data"), "<nil>")
}

func TestNewListItemLeavesOthersItemsAlone(t *testing.T) {
	s := shared(t)
	spec, web := forAll(writing["ServerSideApply"]), s.Deployment("web", "web:1", 1)
	work := s.Deliver("w", spec, web)
	s.Patch(web, `{spec: {template: {spec: {imagePullSecrets: [{name: theirs}]}}}}`)
	fixture.Check(t, unstructured.SetNestedSlice(web.Object, []any{map[string]any{"name": "ours"}}, "spec", "template", "spec", "imagePullSecrets"))
	work.Change(spec, web).Await(workv1.WorkApplied, "True")
	fixture.Check(t, fixture.Mentions(fixture.Field(s.Live(web), "spec.template.spec.imagePullSecrets"), "theirs", "ours"))
}

func TestReplacingGoesAroundNoPolicyAndNoOtherWork(t *testing.T) {
	s := shared(t)
	job := jobOf(s, "shared", "migrate:1")
	s.Deliver("a", "", job)
	intact := s.Guard(job)
	s.Submit("b", "", jobOf(s, "shared", "migrate:2")).Await(workv1.WorkApplied, "False", "another work or module delivers the object too")
	intact()

	s.Create(s.Object(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: $NS},
  spec: {policyName: $NS, validationActions: [Deny]}}`))
	s.Deliver("policy", "", s.Object(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: $NS}, spec: {
  matchConstraints: {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}},
    resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [UPDATE], resourceNames: [fixed]}]},
  validations: [{expression: "false", message: it stays as it is}]}}`))
	fixed := s.ConfigMap("fixed", "1")
	work := s.Deliver("w", "", fixed)
	sandbox.Eventually(t, func() error {
		_, err := fixture.Resource(s.Spoke, fixed).Update(t.Context(), fixed, metav1.UpdateOptions{DryRun: []string{metav1.DryRunAll}})
		return fixture.Mentions(fmt.Sprint(err), "it stays as it is")
	})
	intact = s.Guard(fixed)
	work.Change("", s.ConfigMap("fixed", "2")).Await(workv1.WorkApplied, "False", "it stays as it is")
	intact()
}

func TestWorksThatShareAnObjectTakeOnlyTheirOwnLabelsOff(t *testing.T) {
	s := shared(t)
	labelled := func(labels string) fixture.Object {
		return s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS-shared, labels: {%s}}}`, labels)
	}
	a, b := s.Deliver("a", "", labelled("a: x, old: x")), s.Deliver("b", "", labelled("b: x"))
	a.Change("", labelled("a: x")).Await(workv1.WorkApplied, "True")
	labels := s.Live(labelled("")).GetLabels()
	fixture.Equal(t, "the labels", labels["a"]+labels["b"]+labels["old"], "xx")

	a.Withdraw()
	s.AwaitField(labelled(""), "metadata.labels.a", "<nil>")
	b.Withdraw()
}

func TestWhatLeavesAManifestLeavesTheObjectAfterAChangeOfEngine(t *testing.T) {
	m := sharedModule(t)
	work := m.Deliver("w", "", m.Object(`{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: $NS, labels: {old: x}}, stringData: {a: x, b: x, c: x}}`))
	login := func(keys string) fixture.Object {
		return m.Object(`{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: $NS}, stringData: {%s}}`, keys)
	}
	m.Publish("1.0.0", "", login("a: x, b: x"))
	m.Release("1.0.0")
	m.List("")
	m.Await(ready, "1.0.0")
	intact := m.Guard(login(""))
	work.Withdraw()
	m.AwaitField(login(""), "data", "map[a:eA== b:eA==]")
	m.AwaitField(login(""), "metadata.labels.old", "<nil>")

	m.Publish("1.1.0", "", login("a: x"))
	m.Release("1.1.0")
	m.Await(ready, "1.1.0")
	fixture.Equal(t, "the data", fixture.Field(m.Live(login("")), "data"), "map[a:eA==]")
	intact()

	m.Publish("1.2.0", "", m.Object(`{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: $NS}, stringDate: {a: y}}`))
	m.Release("1.2.0")
	m.Await(kymav1beta2.StateError, "1.2.0", "stringDate")
}
