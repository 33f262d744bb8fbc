package integration

import (
	"fmt"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// These tests are what docs/guides/teams.md promises.

func hubNamespace(s fixture.Stage) fixture.Object {
	return s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS}}`)
}

// confineTo returns once the API server's policies know of the label and the targets.
func confineTo(s fixture.Stage, targets string) {
	s.T.Helper()
	s.Patch(hubNamespace(s), fmt.Sprintf(`{metadata: {labels: {wheelwright.io/confined: "true"}, annotations: {wheelwright.io/target-namespaces: %q}}}`, targets))
	sandbox.Eventually(s.T, func() error {
		return fixture.Mentions(fmt.Sprint(actor{s.Scope, s.Hub}.create(setRunAs(s, "probe", ""))), "is confined to")
	})
}

// bindingOf is cluster-wide if there is no namespace.
func bindingOf(s fixture.Stage, role, namespace string) fixture.Object {
	binding := s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: $NS-%s},
  roleRef: {kind: ClusterRole, name: "wheelwright:%[1]s"}, subjects: [{kind: User, name: $NS-%[1]s}]}`, role)
	if namespace != "" {
		binding.SetKind("RoleBinding")
		binding.SetNamespace(namespace)
	}
	return binding
}

// personIn returns a user once one of the shipped roles is in effect for them.
func personIn(s fixture.Stage, role, namespace string) actor {
	s.T.Helper()
	s.Create(bindingOf(s, role, namespace))
	a := actor{s.Scope, withCertificate(s.T.(*testing.T), s.Namespace+"-"+role)}
	sandbox.Eventually(s.T, func() error { return a.list(a.object("Rollout", s.Namespace, "")) })
	return a
}

// executorOf takes "NAMESPACE, name: NAME", or nothing for no executor.
func executorOf(account string) string {
	if account == "" {
		return "executor: null"
	}
	return "executor: {subject: {type: ServiceAccount, serviceAccount: {namespace: " + account + "}}}"
}

func setRunAs(s fixture.Stage, name, account string) fixture.Object {
	return s.Object(`{apiVersion: work.open-cluster-management.io/v1alpha1, kind: ManifestWorkReplicaSet, metadata: {name: %s, namespace: $NS},
  spec: {placementRefs: [{name: p}], manifestWorkTemplate: {%s, workload: {manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: shop}}]}}}}`,
		name, executorOf(account))
}

func applicationFor(s fixture.Stage, namespace string) fixture.Object {
	return s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: $NS},
  spec: {source: {upload: {digest: "sha256:%064d"}}, clusterSelector: {}, namespace: %q, secrets: [{name: a}]}}`, 0, namespace)
}

func TestWhatATeamMayDo(t *testing.T) {
	s := hubStage(t)
	admin := actor{s.Scope, s.Hub}
	admin.expect([]attempt{
		{"grant a team's role in a namespace that is not confined", admin.create(bindingOf(s, "team", s.Namespace)), "wheelwright.io/confined=true"},
		{"grant it in the namespace of stored content", admin.create(bindingOf(s, "team", protocol.ContentNamespace)), "wheelwright.io/confined=true"},
		{"grant it everywhere", admin.create(bindingOf(s, "team", "")), "only by a RoleBinding"},
	})
	cluster := s.AddClusters("rest", 1)[0]
	confineTo(s, " shop, till,")
	a := personIn(s, "team", s.Namespace)
	const all, read = " create,delete,get,list,patch,update,watch", " get,list,watch"

	a.hasOnly(s.Namespace, "applications"+all, "manifestworkreplicasets"+all, "placements"+all, "secrets"+all, "configmaps"+all,
		"rollouts get,list,patch,update,watch", "withdrawals get,list,patch,update,watch", "manifestworks execute-as", "namespaces get",
		"placementdecisions"+read, "managedclustersetbindings"+read, "events"+read, "holds"+all, "notifiers"+all, "rolloutrevisions"+read)
	a.hasOnly(protocol.ContentNamespace)
	a.hasOnly(cluster)
	a.expect([]attempt{
		{"ship an Application to its namespace", a.create(applicationFor(s, "till")), allowed},
		{"leave the namespace to an expression, which the controller checks", a.create(applicationFor(s, "${ .Cluster.Name }")), allowed},
		{"ship a confined replica set", a.create(setRunAs(s, "web", "shop, name: wheelwright-confined")), allowed},

		{"ship to another namespace", a.create(applicationFor(s, "kube-system")), "confined to shop, till"},
		{"ship to the default namespace, which is not listed", a.create(applicationFor(s, "")), "spec.namespace is " + s.Namespace},
		{"ship a set with no executor", a.create(setRunAs(s, "web", "")), "{namespace: shop, name: wheelwright-confined}"},
		{"ship a set as another account", a.create(setRunAs(s, "web", "shop, name: deployer")), "confined to shop, till"},
		{"ship a set as another team", a.create(setRunAs(s, "web", "bank, name: wheelwright-confined")), "confined to shop, till"},
		{"lift its confinement", a.patch(hubNamespace(s), `{metadata: {labels: null}}`), lacksRight},
		{"bind a cluster set", a.create(s.Binding("default")), lacksRight},
		{"list clusters", a.list(s.ClusterRef("")), lacksRight},
		{"list works", a.list(a.object("ManifestWork", "", "")), lacksRight},
	})
	admin.expect([]attempt{
		{"put a Kyma into a confined namespace", admin.create(admin.object("Kyma", s.Namespace, cluster, `spec: {channel: regular}`)), "put it in another namespace"},
		{"put a machine there", admin.create(admin.object("MachineInventory", s.Namespace, "m", `spec: {}`)), "put it in another namespace"},
	})

	t.Log("Without the annotation, only the namespace of the same name is allowed")
	s.Patch(hubNamespace(s), `{metadata: {annotations: null}}`)
	sandbox.Eventually(t, func() error { return a.create(applicationFor(s, "")) })
	a.expect([]attempt{{"ship to a namespace that is no longer listed", a.create(applicationFor(s, "shop")), "confined to " + s.Namespace}})
}

func TestWhatAViewerAndAFleetOperatorMayDo(t *testing.T) {
	s := hubStage(t)
	cluster := s.ClusterRef(s.AddClusters("rest", 1)[0])
	viewer := personIn(s, "viewer", "")
	for kind := range groupVersions {
		verdict := allowed
		if slices.Contains([]string{"Secret", "Lease", "CertificateSigningRequest", "CredentialRequest", "MachineEnrolment", "Notifier", "Preview"}, kind) {
			verdict = lacksRight
		}
		viewer.expect([]attempt{{"list each " + kind, viewer.list(viewer.object(kind, "", "")), verdict}})
	}
	viewer.expect([]attempt{
		{"list Applications", viewer.list(applicationFor(s, "")), allowed},
		{"read stored content", viewer.get(viewer.object("Secret", protocol.ContentNamespace, "content-0")), lacksRight},
		{"ship", viewer.create(applicationFor(s, "")), lacksRight},
		{"label a cluster", viewer.patch(cluster, `{metadata: {labels: {a: b}}}`), lacksRight},
	})

	a := personIn(s, "fleet-operator", "")
	a.expect([]attempt{
		{"ship an Application anywhere", a.create(applicationFor(s, "kube-system")), allowed},
		{"ship a set as any account", a.create(setRunAs(s, "web", "shop, name: deployer")), allowed},
		{"bind a cluster set", a.create(s.Binding("default")), allowed},
		{"accept a cluster into a set", a.create(a.object("ManagedCluster", "", s.Namespace,
			`metadata: {labels: {cluster.open-cluster-management.io/clusterset: default}}, spec: {hubAcceptsClient: true}`)), allowed},
		{"confine a namespace", a.patch(hubNamespace(s), `{metadata: {labels: {wheelwright.io/confined: "true"}}}`), allowed},
		{"report in a cluster's place", a.patch(cluster, `{}`, "status"), lacksRight},
	})
	confineTo(s, "shop")
	a.expect([]attempt{{"give a team its role", a.create(bindingOf(s, "team", s.Namespace)), allowed}})
}

func TestAReplicaSetOlderThanItsConfinementSendsNothingUnconfined(t *testing.T) {
	s := hubStage(t)
	first := s.AddClusters("rest", 1)[0]
	s.Place("p", "")
	set := s.Replicate("", s.ConfigMap("c", "unconfined"))
	old := s.WorkOn(first, s.Namespace+".web")
	old.Answer("unconfined")
	s.Await(set, "PlacementRolledOut", "True")

	t.Log("What runs stays, and a new cluster does not get it")
	isUntouched := fixture.Untouched(old)
	confineTo(s, "shop")
	s.Await(set, "PlacementRolledOut", "False/Invalid", "{namespace: shop, name: wheelwright-confined}")
	late := s.WorkOn(s.AddClusters("late", 1)[0], old.Name)
	s.Await(set, "ManifestworkApplied", "False", "Nothing is sent")
	s.AwaitField(set, "status.summary.desiredTotal", "2")
	fixture.Check(t, fixture.Gone(late.Works().Get(t.Context(), late.Name, metav1.GetOptions{})))
	isUntouched()

	t.Log("The team mends the set")
	team := personIn(s, "team", s.Namespace)
	fixture.Must(fixture.Merge(t, team.client.Works.WorkV1alpha1().ManifestWorkReplicaSets(s.Namespace).Patch, "web",
		`{spec: {manifestWorkTemplate: {`+executorOf("shop, name: wheelwright-confined")+`}}}`))(t)
	for _, work := range []fixture.Work{old, late} {
		work.Until(func(sent *workv1.ManifestWork) error {
			return fixture.Same("whether it has an executor", sent.Spec.Executor != nil, true)
		})
	}

	t.Log("The team may steer its rollout, and an undo does not bring the unconfined revision back")
	isUntouched = fixture.Untouched(old, late)
	rollouts := fixture.Resource(team.client, team.object("Rollout", s.Namespace, ""))
	rollout := &fixture.Must(rollouts.List(t.Context(), metav1.ListOptions{}))(t).Items[0]
	fixture.Must(fixture.Merge(t, rollouts.Patch, rollout.GetName(), `{spec: {order: {action: Undo, id: 1}}}`))(t)
	s.Await(set, "ManifestworkApplied", "False", "is not sent, as this namespace is confined to shop")
	isUntouched()
}

func TestAnApplicationOlderThanItsConfinementIsConfined(t *testing.T) {
	s := hubStage(t)
	clusters := s.AddClusters("rest", 2)
	app := stageApp(s, "shop", `namespace: "${ .Cluster.Name }", helm: {values: {colour: green}}`)
	for _, cluster := range clusters {
		app.succeed(cluster, "green")
	}
	app.await("Ready", "True")

	isUntouched := fixture.Untouched(app.on(clusters[1]))
	confineTo(s, clusters[0])
	app.on(clusters[0]).AwaitSent(`"confined":true`)
	app.await("Ready", "False", "confined to "+clusters[0])
	isUntouched()
}
