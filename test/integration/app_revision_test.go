package integration

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// refuse has the hub deny some requests in one namespace, and returns once the probe, a dry run, is denied.
func refuse(s fixture.Stage, namespace, rule string, probe func() error) (allow func()) {
	s.T.Helper()
	s.Create(s.Object(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: $NS}, spec: {
  matchConstraints: {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %s}}, resourceRules: [{apiVersions: ["*"], %s}]},
  validations: [{expression: "false", message: the test refuses that}]}}`, namespace, rule))
	binding := s.Create(s.Object(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: $NS},
  spec: {policyName: $NS, validationActions: [Deny]}}`))
	sandbox.Eventually(s.T, func() error { return fixture.Mentions(fmt.Sprint(probe()), "the test refuses that") })
	return func() { s.Delete(binding) }
}

func TestAnUndoneVersionDoesNotShipAgainByItself(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	valuesSecret(s, cluster, "own: first")
	textSecret(s, "certificate", "january")
	keys := textSecret(s, "age", sopsFixture(t, "key.txt"))
	app := stageGitApp(s, "colour: green", `secrets: [{name: certificate}], decryption: {secretRef: {name: age}},
  helm: {valuesFrom: [{secretRef: {name: "${ .Cluster.Name }"}}], `+gitValues+`}`)
	app.succeed(cluster, "green")
	app.await("RolledOut", "True")
	app.push("values/all.yaml", "colour: purple")
	app.sent(cluster, "purple")
	bad := app.revision()
	mustOperator(t, s.Hub, "rollout", "undo", app.ref())
	app.succeed(cluster, "green")
	untouched := fixture.Untouched(app.on(cluster))
	staysUndone := func() {
		t.Helper()
		app.check()
		app.await("RolledOut", "False/RolledBack", bad)
		untouched()
	}

	t.Log("A cluster joins, and gets its Secret afterwards")
	late := s.AddClusters("late", 1)[0]
	app.await("Ready", "False", "Secret "+late)
	valuesSecret(s, late, "own: second")
	app.sent(late, "green")
	staysUndone()

	t.Log("A commit adds values that no cluster reads, and an edit an override for none")
	app.push("values/unknown.yaml", "colour: red")
	app.edit(`overrides: [{clusterNames: [unknown], helm: {values: {colour: red}}}]`)
	staysUndone()

	t.Log("Faults come and go")
	s.Delete(keys)
	app.await("Ready", "False/Invalid", "the Secret age")
	textSecret(s, "age", sopsFixture(t, "key.txt"))
	app.await("Ready", "False/Failed", "Rolled back")
	s.Delete(valuesSecret(s, cluster, "own: first"))
	app.await("Ready", "False", "Secret "+cluster)
	valuesSecret(s, cluster, "own: first")
	app.await("Ready", "False/Failed", "Rolled back")
	app.edit(`source: {git: {path: nowhere}}`)
	app.await("SourceReady", "False/SourceFailed")
	app.edit(`source: {git: {path: chart}}`)
	staysUndone()

	t.Log("A copied Secret is rotated")
	textSecret(s, "certificate", "february")
	app.await("Ready", "False/Failed", "held back", "operator rollout resume "+app.ref())
	staysUndone()

	t.Log("A person can go on, with all that has changed")
	mustOperator(t, s.Hub, "rollout", "resume", app.ref())
	app.sent(cluster, "purple")
	app.sent(cluster, "february")

	t.Log("So does a commit that corrects the version")
	mustOperator(t, s.Hub, "rollout", "undo", app.ref())
	app.sent(cluster, "green")
	app.push("values/all.yaml", "colour: blue")
	app.sent(cluster, "blue")
}

func TestOnlyItsCorrectionEndsTheUndoOfAValue(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	valuesSecret(s, "values", "colour: green")
	textSecret(s, "certificate", "january")
	app := stageGitApp(s, "size: small", `secrets: [{name: certificate}], helm: {valuesFrom: [{secretRef: {name: values}}], `+gitValues+`}`)
	app.succeed(cluster, "green")
	app.await("RolledOut", "True")
	valuesSecret(s, "values", "colour: purple")
	app.sent(cluster, "purple")
	mustOperator(t, s.Hub, "rollout", "undo", app.ref())
	app.sent(cluster, "green")

	untouched := fixture.Untouched(app.on(cluster))
	app.push("values/unknown.yaml", "colour: red")
	textSecret(s, "certificate", "february")
	app.await("Ready", "False", "held back")
	untouched()
	valuesSecret(s, "values", "colour: blue")
	app.sent(cluster, "blue")
	app.sent(cluster, "february")
}

func TestAHaltForAMissingSecretEndsWithTheSecret(t *testing.T) {
	s := hubStage(t)
	canary, rest := s.AddClusters("canary", 1)[0], s.AddClusters("rest", 1)[0]
	valuesSecret(s, rest, "colour: green")
	app := stageApp(s, "shop", `helm: {valuesFrom: [{secretRef: {name: "${ .Cluster.Name }"}}]},
  rollout: {type: ProgressivePerGroup, groups: [{name: canary, selector: {matchLabels: {$NS: canary}}}]}`)
	app.await("RolledOut", "False/Halted", "Secret "+canary)
	valuesSecret(s, canary, "colour: yellow")
	app.succeed(canary, "yellow")
	app.sent(rest, "green")
}

func TestDeletingTheNamespaceShipsNothingWithoutItsOptionalValues(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	values := valuesSecret(s, "values", "replicas: 50")
	app := stageApp(s, "shop", `helm: {valuesFrom: [{secretRef: {name: values}, optional: true}]}`)
	app.succeed(cluster, "50")
	app.await("RolledOut", "True")
	untouched := fixture.Untouched(app.on(cluster))

	// Kubernetes empties a namespace in any order, and this makes the Secret go first.
	allow := refuse(s, s.Namespace, `operations: [DELETE], apiGroups: [wheelwright.io, cluster.open-cluster-management.io], resources: ["*"]`, func() error {
		return fixture.Resource(s.Hub, app.object).Delete(t.Context(), "shop", metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}})
	})
	defer allow()
	s.Delete(hubNamespace(s))
	s.Delete(values)
	app.await("Ready", "False/Invalid", "is being deleted")
	untouched()
}

func TestAFallbackThatCannotBeSentKeepsItsContent(t *testing.T) {
	s := hubStage(t)
	first, late := s.AddClusters("rest", 1)[0], s.AddClusters("late", 1)[0]
	s.Cast(late, "null")
	valuesSecret(s, "values", "colour: green")
	app := stageApp(s, "shop", `helm: {values: {host: "${ .Cluster.Name }"}, valuesFrom: [{secretRef: {name: values}}]}`)
	app.succeed(first, "green")
	app.await("RolledOut", "True")
	app.edit(`dependsOn: [{name: shop}]`)
	app.await("RolledOut", "False/Invalid")

	work := app.on(late)
	allow := refuse(s, late, `operations: [CREATE], apiGroups: [work.open-cluster-management.io], resources: [manifestworks]`, func() error {
		return second(work.Works().Create(t.Context(), work.NewWork("probe", "", s.ConfigMap("c", "")), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}))
	})
	s.Cast(late, "late")
	sandbox.Eventually(t, func() error { return fixture.Mentions(fmt.Sprint(s.Live(app.object)), "the test refuses that") })
	instances := func() (uids []string) {
		for _, piece := range fixture.Must(hubContent().Secrets.List(t.Context(), metav1.ListOptions{}))(t).Items {
			if strings.HasPrefix(piece.Annotations["wheelwright.io/application"], s.Namespace+"/") {
				uids = append(uids, string(piece.UID))
			}
		}
		slices.Sort(uids)
		return uids
	}
	before := instances()
	app.check()
	app.check()
	allow()
	app.sent(late, "green")
	fixture.Equal(t, "the stored pieces", instances(), before)
}
