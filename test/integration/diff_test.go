package integration

import (
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/diff"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// The exit codes of a diff.
const (
	noChanges = iota
	hasChanges
	hasErrors
)

// diffs runs a diff of some objects, which must end with a code and print all the parts.
func (u shipper) diffs(objects []fixture.Object, flags string, code int, parts ...string) string {
	u.T.Helper()
	output, got := u.tryDiff(objects, flags)
	if got != code {
		u.T.Fatalf("the exit code is %d, and not %d:\n%s", got, code, output)
	}
	fixture.Check(u.T, fixture.Mentions(strings.Join(strings.Fields(output), " "), parts...))
	u.T.Log("\n" + output)
	return output
}

// tryDiff returns the standard output, and after it the standard error of a diff that has failed.
func (u shipper) tryDiff(objects []fixture.Object, flags string) (output string, code int) {
	u.T.Helper()
	u.Write("change.yaml", supply.YAML(u.T, objects...))
	command := u.Command(u.Operator(), "diff -f change.yaml --kubeconfig %s %s", u.user.Kubeconfig, strings.ReplaceAll(flags, "$NS", u.namespace))
	text, err := command.Output()
	ended, hasCode := errors.AsType[*exec.ExitError](err)
	switch {
	case !hasCode:
		fixture.Check(u.T, err)
		return string(text), noChanges
	case ended.ExitCode() == hasChanges:
		return string(text), hasChanges
	}
	return string(text) + string(ended.Stderr), ended.ExitCode()
}

func (u shipper) diffResult(objects []fixture.Object, flags string) (result diff.Result) {
	u.T.Helper()
	output, code := u.tryDiff(objects, flags+" -o json")
	if code > hasChanges {
		u.T.Fatalf("the diff has failed:\n%s", output)
	}
	fixture.Check(u.T, json.Unmarshal([]byte(output), &result))
	return result
}

func objectsOf(objects ...fixture.Object) []fixture.Object { return objects }

var storeChart = supply.Chart(supply.Files{
	"web.yaml": `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: {{ .Values.replicas }}, selector: {matchLabels: {a: b}},
  template: {metadata: {labels: {a: b}}, spec: {containers: [{name: web, image: "web:{{ .Values.tag }}", args: [{{ .Values.host | quote }}]}]}}}}`,
	"secret.yaml": `{apiVersion: v1, kind: Secret, metadata: {name: web}, stringData: {password: {{ .Values.password | quote }}, salt: {{ randAlphaNum 16 | quote }} }}`,
	"extra.yaml":  `{{ if .Values.extra }}{apiVersion: v1, kind: ConfigMap, metadata: {name: extra}}{{ end }}`,
	"needs.yaml":  `{{ if .Values.broken }}{{ fail "this store has no till" }}{{ end }}`,
}).With("values.yaml", "{replicas: 1, tag: one, extra: true, password: none}")

func storeApp(s fixture.Stage, values, overrides string) fixture.Object {
	return s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: $NS}, spec: {
  source: {upload: {digest: %q}}, clusterSelector: {matchExpressions: [{key: $NS, operator: Exists}]},
  helm: {values: {host: "${ .Cluster.Name }.example.com", %s}}, overrides: [%s]}}`, supply.Upload(s.T, s.Hub, s.Namespace, storeChart), values, strings.ReplaceAll(overrides, "$NS", s.Namespace))
}

// settle applies an Application as kubectl does, and answers for its clusters.
func settle(s fixture.Stage, object fixture.Object, text string, clusters []string) stagedApp {
	s.T.Helper()
	fixture.Must(kubectl(s.T.(*testing.T), s.Hub, supply.YAML(s.T, object), "apply", "-f", "-"))(s.T)
	app := stagedApp{Stage: s, object: object}
	for _, cluster := range clusters {
		app.succeed(cluster, text)
	}
	app.await("RolledOut", "True")
	return app
}

func TestADiffGroupsTheClustersOfAnApplication(t *testing.T) {
	s := hubStage(t)
	u := newShipper(t, s.Namespace)
	small, large := s.AddClusters("small", 3), s.AddClusters("large", 2)
	all := slices.Concat(small, large)
	const bigger = `{clusterSelector: {matchLabels: {$NS: large}}, helm: {values: {replicas: 5}}}`

	first := storeApp(s, "password: first-"+supply.Password, "")
	u.diffs(objectsOf(first), "", hasChanges, "Clusters: 5 gain, 0 change, 0 lose", "15 created")
	s.Absent(first)
	app := settle(s, first, "example.com", all)
	untouched := fixture.Untouched(app.on(small[0]), app.on(large[0]))

	t.Log("Neither a random value nor a cluster's name is a difference")
	u.diffs(objectsOf(first), "", noChanges, "No changes.")
	second := storeApp(s, "tag: two, extra: false, password: second-"+supply.Password, bigger)
	output := u.diffs(objectsOf(second), "", hasChanges, "Clusters: 0 gain, 5 change, 0 lose", "Objects: 0 created, 10 changed, 0 replaced, 5 deleted",
		"Restarts: 5 workloads", s.Namespace+"=small (3)", s.Namespace+"=large (2)", "+ replicas: 5", "password")
	fixture.Check(t, findSecret("the diff", output))
	fixture.Equal(t, "whether the deletion comes first", strings.Index(output, "delete ConfigMap") < strings.Index(output, "update Deployment"), true)
	fixture.Check(t, findAny("the diff", output, "+  salt"))
	fixture.Check(t, findSecret("the Markdown", u.diffs(objectsOf(second), "-o markdown", hasChanges, "```diff")))
	fixture.Equal(t, "the groups with --each", len(u.diffResult(objectsOf(second), "--each").Subjects[0].Groups), 2)

	t.Log("One cluster for which the chart fails")
	odd := storeApp(s, "password: x", fmt.Sprintf(`{clusterNames: [%s], helm: {values: {broken: true}}}`, small[1]))
	u.diffs(objectsOf(odd), "", hasErrors, "1 fail", "on "+small[1], "this store has no till")

	t.Log("A label, a selector's typo and a deletion")
	relabelled := s.ClusterRef(small[0])
	relabelled.SetLabels(map[string]string{s.Namespace: "large"})
	u.diffs(objectsOf(relabelled, storeApp(s, "password: first-"+supply.Password, bigger)), "", hasChanges, "0 gain, 3 change")
	typo := first.DeepCopy()
	typo.Object["spec"].(map[string]any)["clusterSelector"] = map[string]any{"matchLabels": map[string]any{"stagge": "prod"}}
	u.diffs(objectsOf(typo), "", hasChanges, "5 lose", "Guard:", "rollout confirm")
	u.diffs(objectsOf(first), "--delete", hasChanges, "5 lose", "15 deleted")

	t.Log("A hold is a guard")
	u.says("hold " + large[0] + " app/$NS/shop --reason audit")
	u.diffs(objectsOf(second), "", hasChanges, "Guard:", large[0])

	t.Log("A higher limit lets a held withdrawal go")
	fixture.Must(kubectl(t, s.Hub, supply.YAML(t, typo), "apply", "-f", "-"))(t)
	app.await(withdrawalHeld, "True")
	u.diffs(objectsOf(typo), "", noChanges)
	typo.SetAnnotations(map[string]string{wheelwright.WithdrawalLimitAnnotation: "100%"})
	u.diffs(objectsOf(typo), "", hasChanges, "5 lose")
	untouched()
}

func TestADiffOfAWorkingCopyNeedsOnlyToRead(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	git := supply.NewGitRepository(t)
	git.Commit(map[string]string{"deploy/c.yaml": supply.YAML(t, s.ConfigMap("c", "pushed"))})
	object := s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: $NS},
  spec: {source: {git: {url: %q, path: deploy}, interval: 9999h}, clusterSelector: {matchLabels: {$NS: rest}}}}`, git.URL)
	settle(s, object, "", []string{cluster})

	u := shipperWithRole(s, newShipper(t, s.Namespace), "viewer", true)
	u.diffs(objectsOf(object), "", noChanges)
	u.Write("copy/deploy/c.yaml", supply.YAML(t, s.ConfigMap("c", "edited")))
	u.diffs(objectsOf(object), "--source copy", hasChanges, "- value: pushed", "+ value: edited")
	git.Commit(map[string]string{"deploy/c.yaml": supply.YAML(t, s.ConfigMap("c", "later"))})
	u.diffs(objectsOf(object), "", hasChanges, "- value: pushed", "+ value: later")

	t.Log("A Secret that they cannot read is not taken to be unchanged")
	values := s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: values, namespace: $NS}, stringData: {a: b}}`)
	u.diffs(objectsOf(values), "", hasErrors, "--stand-ins")
	u.diffs(objectsOf(values), "--stand-ins", noChanges)

	t.Log("Who cannot list the clusters gets no answer, and not an empty one")
	confineTo(s, s.Namespace)
	shipperWithRole(s, u, "team", false).diffs(objectsOf(object), "", hasErrors, "wheelwright:viewer")
}

func TestADiffRefusesBadInput(t *testing.T) {
	s := hubStage(t)
	u := newShipper(t, s.Namespace)
	u.diffs(objectsOf(s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: a, namespace: $NS}, spec: {sauce: {}}}`)), "", hasErrors, "sauce")
	for text, part := range map[string]string{"": "no object", "a: [": "bad.yaml", "a: b": "kind"} {
		u.Write("bad.yaml", text)
		fixture.Fails(t, second(u.try("diff -f bad.yaml")), "exit status 2", part)
	}
	fixture.Fails(t, second(u.try("diff -f missing.yaml")), "exit status 2", "missing.yaml")
	fixture.Fails(t, second(u.try("diff --no-such-flag")), "exit status 2")

	t.Log("The API server's refusal quotes no Secret")
	valuesSecret(s, "values", supply.Password)
	misspelt := s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: values, namespace: $NS}, stringdata: {a: %s}}`, supply.Password)
	refusal := u.diffs(objectsOf(misspelt), "", hasErrors, "stringdata")
	fixture.Check(t, findAny("the refusal", refusal, supply.Password, "values.yaml"))

	t.Log("A file as an editor on Windows saves it")
	s.AddClusters("rest", 1)
	s.Place("p", "")
	text := "\ufeff# The shop\n---\n" + supply.YAML(t, s.ReplicaSet("type: All", s.ConfigMap("c", "1"))) + "\n---\n"
	u.Write("saved.yaml", strings.ReplaceAll(text, "\n", "\r\n"))
	fixture.Fails(t, second(u.try("diff -f saved.yaml")), "exit status 1")
}

func TestALiveDiffTriesTheChangeOnTheCluster(t *testing.T) {
	s := shared(t)
	app, u := supply.NewApplication(s, "shop"), newShipper(t, s.Namespace)
	chart := supply.Chart(supply.Files{
		"c.yaml":     `{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: { {{ .Values.key | quote }}: x}}`,
		"found.yaml": `{{ if lookup "v1" "ConfigMap" .Release.Namespace "marker" }}{apiVersion: v1, kind: ConfigMap, metadata: {name: found}}{{ end }}`,
		"new.yaml":   `{{ if .Values.gadget }}{apiVersion: gadgets.example.com/v1, kind: Gadget, metadata: {name: g}}{{ end }}`,
	})
	app.Install(chart, "helm: {values: {key: a}}")
	app.Stage.Await(app.Ref(), "Ready", "True")
	with := func(values string) []fixture.Object {
		return objectsOf(s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: $NS},
  spec: {source: {upload: {digest: %q}}, clusterSelector: {matchLabels: {$NS: target}}, helm: {values: {%s}}}}`, supply.Upload(t, s.Hub, s.Namespace, chart), values))
	}
	s.Create(s.ConfigMap("marker", ""))

	u.diffs(with("key: b"), "", hasChanges, "lookup")
	u.diffs(with("key: b"), "--live", hasChanges, s.Cluster+" has tried it", "create ConfigMap "+s.Namespace+"/found")
	u.diffs(with(`key: "not a key"`), "--cluster "+s.Cluster, hasErrors, "a valid config key")
	u.diffs(with("key: a, gadget: true"), "", hasErrors, "gadgets.example.com/v1")
	fixture.Equal(t, "the data", fixture.Field(s.Live(s.ConfigMap("c", "")), "data.a"), "x")
	fixture.Equal(t, "the previews that are left", fixture.Must(kubectl(t, s.Hub, "", "get", "previews", "-n", s.Cluster, "-o", "name"))(t), "")

	t.Log("A work's immutable field")
	claim := func(class string) fixture.Object {
		return s.Object(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: $NS},
  spec: {storageClassName: %s, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`, class)
	}
	work := s.Deliver("w", "", claim("slow"))
	u.diffs(objectsOf(s.Object(`{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: %s, namespace: %s}, spec: {workload: {manifests: %s}}}`,
		work.Name, s.Cluster, fixture.Must(json.Marshal(objectsOf(claim("fast"))))(t))), "--live", hasErrors, "PersistentVolumeClaim "+s.Namespace+"/data")
}

func TestShipShowsTheDiffAndAsks(t *testing.T) {
	s := hubStage(t)
	u := newShipper(t, s.Namespace)
	s.AddClusters("rest", 2)
	const line = "ship shop -n $NS --from shop -l $NS=rest --diff"
	u.says(line+" --dry-run", "2 gain")
	u.fails(line, "nothing was shipped")
	s.Absent(shopOn(s))
	fixture.Equal(t, "the number of pieces", len(u.uploads()), 0)

	command := u.Command(u.Operator(), "%s --kubeconfig %s", strings.ReplaceAll(line, "$NS", s.Namespace), s.Hub.Kubeconfig)
	command.Stdin = strings.NewReader("y\r\n")
	fixture.Check(t, fixture.Mentions(string(fixture.Must(command.CombinedOutput())(t)), "2 gain", "Created"))
}

func TestADiffOfAModulesChannel(t *testing.T) {
	m := sharedModule(t)
	u := newShipper(t, m.Namespace)
	m.Publish("1.0.0", "", m.ConfigMap("c", "old"), m.ConfigMap("gone", "1"))
	m.Publish("1.1.0", "", m.ConfigMap("c", "new"))
	m.Release("1.0.0")
	m.List("")
	m.Await(ready, "1.0.0")

	release := fixture.Must(fixture.Resource(m.Hub, m.ReleaseRef()).Get(t.Context(), m.ReleaseRef().GetName(), metav1.GetOptions{}))(t)
	u.diffs(objectsOf(release), "", noChanges)
	changed := m.Object("%s", strings.ReplaceAll(string(fixture.Must(json.Marshal(release))(t)), `"version":"1.0.0"`, `"version":"1.1.0"`))
	u.diffs(objectsOf(changed), "", hasChanges, "1 change", "delete ConfigMap "+m.Namespace+"/gone", "- value: old", "+ value: new")
	fixture.Check(t, m.Unlist())
}

func TestADiffOfADriver(t *testing.T) {
	f := newFactory(shared(t))
	s, u := fixture.NewStage(f.Scope), newShipper(t, f.Namespace)
	clusters := s.AddClusters("rest", 2)
	stageDriver(f, s, clusters)("a")
	for _, cluster := range clusters {
		f.workOn(cluster).Answer("gpu:a", "ready", "True")
	}
	driver := s.Live(driverOf(s))
	u.diffs(objectsOf(driver), "", noChanges)
	changed := s.Object("%s", strings.ReplaceAll(string(fixture.Must(json.Marshal(driver))(t)), "gpu:a", "gpu:b"))
	u.diffs(objectsOf(changed), "", hasChanges, "2 change", "gpu:b")

	t.Log("A deletion also reaches the clusters that a typo has left behind")
	s.Patch(driverOf(s), `{spec: {selector: {test: typo}}}`)
	s.Await(driverOf(s), withdrawalHeld, "True")
	u.diffs(objectsOf(driverOf(s)), "--delete", hasChanges, "2 lose")
	s.Delete(driverOf(s))
}

func TestADiffOfAMachinePlan(t *testing.T) {
	s := newSite(t)
	u := newShipper(t, s.Namespace)
	s.Put(inventoryKind, "a", "plan: p", "")
	s.Put(inventoryKind, "b", "plan: other", "")
	plan := s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: MachinePlan, metadata: {name: p, namespace: $NS},
  spec: {selector: {matchLabels: {plan: p}}, plan: {instructions: [{name: greet, command: /bin/echo}]}}}`)
	u.diffs(objectsOf(plan), "", hasChanges, "Machines: 1 gain", "/bin/echo")

	s.Create(plan)
	machine := s.Ref(inventoryKind, "a")
	s.Patch(machine, `{metadata: {annotations: {elemental.cattle.io/resettable: "true"}}}`)
	u.diffs(objectsOf(machine), "--delete", hasChanges, "Machines: 0 gain, 0 change, 1 lose", "resets the host")
	s.Patch(machine, `{metadata: {annotations: null}}`)
}
