package integration

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// stagedApp is the Application "shop" on a stage, for whose clusters the test answers.
type stagedApp struct {
	fixture.Stage
	object fixture.Object
}

// uploadTo stores a chart of one ConfigMap in a stage's namespace.
func uploadTo(s fixture.Stage, version string) (digest string) {
	chart := filetree.Tree{
		"Chart.yaml":       []byte("{apiVersion: v2, name: shop, version: " + version + "}"),
		"templates/c.yaml": []byte("{apiVersion: v1, kind: ConfigMap, metadata: {name: shop}}"),
	}
	blob := content.NewBlob(nil, fixture.Must(chart.Pack())(s.T))
	fixture.Check(s.T, content.Store{Secrets: s.Hub.Kube.CoreV1().Secrets(s.Namespace)}.Put(s.T.Context(), blob, metav1.ObjectMeta{}))
	return blob.Digest
}

func stageApp(s fixture.Stage, name, spec string) stagedApp {
	s.T.Helper()
	return stagedApp{Stage: s, object: s.Create(s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: %s, namespace: $NS},
  spec: {source: {upload: {digest: %q}}, clusterSelector: {matchExpressions: [{key: $NS, operator: Exists}]}, %s}}`, name, uploadTo(s, "1.0.0"), spec))}
}

func (a stagedApp) ref() string { return "app/" + a.Namespace + "/" + a.object.GetName() }

func (a stagedApp) edit(spec string, args ...any) {
	a.Patch(a.object, "{spec: {"+strings.ReplaceAll(fmt.Sprintf(spec, args...), "$NS", a.Namespace)+"}}")
}

func (a stagedApp) await(conditionType, want string, parts ...string) {
	a.T.Helper()
	a.Await(a.object, conditionType, want, parts...)
}

func (a stagedApp) on(cluster string) fixture.Work {
	return a.WorkOn(cluster, wheelwright.ApplicationWorkPrefix+wheelwright.InstallationName(a.Namespace, a.object.GetName()))
}

// sent waits until a cluster's settings, in its work or stored, hold a text.
func (a stagedApp) sent(cluster, text string) (spec wheelwright.InstallationSpec) {
	a.T.Helper()
	a.on(cluster).Until(func(work *workv1.ManifestWork) error {
		var installation wheelwright.Installation
		fixture.Check(a.T, json.Unmarshal(work.Spec.Workload.Manifests[0].Raw, &installation))
		spec = installation.Spec
		if spec.StoredSettings == "" {
			return fixture.Mentions(spec.Settings, text)
		}
		blob, err := hubContent().Get(a.T.Context(), spec.StoredSettings)
		return cmp.Or(err, fixture.Mentions(string(blob.Data), text))
	})
	return spec
}

func (a stagedApp) succeed(cluster, text string) {
	a.T.Helper()
	a.sent(cluster, text)
	a.on(cluster).Answer("Installation", "ready", "True")
}

func (a stagedApp) awaitBlobs(count int) {
	a.T.Helper()
	sandbox.Eventually(a.T, func() error {
		pieces, err := hubContent().Secrets.List(a.T.Context(), metav1.ListOptions{})
		if err != nil {
			return err
		}
		own := slices.DeleteFunc(pieces.Items, func(piece corev1.Secret) bool {
			return piece.Annotations["wheelwright.io/application"] != a.Namespace+"/"+a.object.GetName()
		})
		return fixture.Same("the number of blobs", len(own), count)
	})
}

func hubContent() content.Store {
	return content.Store{Secrets: fleet.Hub.Kube.CoreV1().Secrets(protocol.ContentNamespace)}
}

func valuesSecret(s fixture.Stage, name, values string) fixture.Object {
	return fixture.Must(s.Apply(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: %s, namespace: $NS}, data: {values.yaml: %q}}`,
		name, base64.StdEncoding.EncodeToString([]byte(values)))))(s.T)
}

func TestEachClusterGetsItsOwnValues(t *testing.T) {
	s := hubStage(t)
	clusters := s.AddClusters("rest", 2)
	valuesSecret(s, clusters[0], "password: first-"+supply.Password)
	app := stageApp(s, "shop", `helm: {values: {host: "${ .Cluster.Name }.example.com"}, valuesFrom: [{secretRef: {name: "${ .Cluster.Name }"}}]}`)

	t.Log("A missing Secret fails its cluster alone")
	app.succeed(clusters[0], clusters[0]+".example.com")
	app.await("Ready", "False/Failed", "1 of 2 clusters", "Secret "+clusters[1])
	fixture.Check(t, fixture.Gone(app.on(clusters[1]).Works().Get(t.Context(), app.on(clusters[1]).Name, metav1.GetOptions{})))
	untouched := fixture.Untouched(app.on(clusters[0]))
	valuesSecret(s, clusters[1], "password: second-"+supply.Password)
	app.succeed(clusters[1], "second-")
	app.await("Ready", "True", "2 clusters")
	app.await("RolledOut", "True")
	untouched()

	t.Log("The files are stored once, and a work has no secret")
	first, second := app.sent(clusters[0], "first-"), app.sent(clusters[1], "second-")
	fixture.Equal(t, "the second cluster's files", second.Content, first.Content)
	fixture.Check(t, findSecret("the work", string(app.on(clusters[0]).Get().Spec.Workload.Manifests[0].Raw)))

	t.Log("An agent can get what it is told of, and find nothing else")
	pieces := agentOf(t, fleet.Spokes[0]).Kube.CoreV1().Secrets(protocol.ContentNamespace)
	fixture.Must(content.Store{Secrets: pieces}.Get(t.Context(), first.Content))(t)
	_, err := pieces.List(t.Context(), metav1.ListOptions{})
	fixture.Fails(t, err, "forbidden")
	fixture.Check(t, findAny("the Application", fmt.Sprint(s.Live(app.object)), first.StoredSettings[7:], first.Content[7:]))

	t.Log("Content that somebody deletes is stored again")
	fixture.Check(t, hubContent().Secrets.Delete(t.Context(), content.PieceName(first.StoredSettings, 0), metav1.DeleteOptions{}))
	app.sent(clusters[0], "first-")

	t.Log("All of it goes with the Application")
	s.Delete(app.object)
	app.on(clusters[0]).AwaitGone()
	s.AwaitAbsent(app.object)
	app.awaitBlobs(0)
}

func TestABadSecretStopsAtTheCanaryAndIsUndone(t *testing.T) {
	s := hubStage(t)
	canary, rest := s.AddClusters("canary", 1)[0], s.AddClusters("rest", 1)[0]
	valuesSecret(s, "values", "colour: green")
	app := stageApp(s, "shop", `helm: {valuesFrom: [{secretRef: {name: values}}]},
  rollout: {type: ProgressivePerGroup, groups: [{name: canary, selector: {matchLabels: {$NS: canary}}}]}`)
	app.succeed(canary, "green")
	app.succeed(rest, "green")
	app.await("RolledOut", "True")
	untouched := fixture.Untouched(app.on(rest))

	valuesSecret(s, "values", "colour: purple")
	app.sent(canary, "purple")
	app.on(canary).Answer("Installation", "ready", "False", "stalled", "True", "message", "Job migrate has failed.")
	app.await("RolledOut", "False/Halted", "Job migrate has failed")
	app.await("Ready", "False/Failed", canary)

	t.Log("A new cluster gets the last good values, which the Secret no longer has")
	app.sent(s.AddClusters("late", 1)[0], "green")
	mustOperator(t, s.Hub, "rollout", "undo", app.ref())
	app.sent(canary, "green")
	untouched()
}

func TestAFailingSourceChangesNoCluster(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	app := stageApp(s, "shop", `helm: {values: {colour: green}}`)
	app.succeed(cluster, "green")
	app.await("RolledOut", "True")
	untouched := fixture.Untouched(app.on(cluster))

	t.Log("New values are not combined with the earlier source")
	app.edit(`source: {upload: {digest: "sha256:%064d"}}, helm: {values: {colour: purple}}`, 0)
	app.await("SourceReady", "False/SourceFailed", "does not have the upload")
	app.await("RolledOut", "False/Invalid")
	app.edit(`source: {upload: {digest: %q, path: nowhere}}`, uploadTo(s, "2.0.0"))
	app.await("Ready", "False/SourceFailed", "nowhere")
	app.edit(`source: {upload: {path: null}}, dependsOn: [{name: shop}]`)
	app.await("Ready", "False/Invalid", "cycle")
	untouched()

	t.Log("Only the revisions of the history keep their content")
	for major := range rollout.HistoryLength + 2 {
		version := fmt.Sprint(major+2, ".0.0")
		app.edit(`source: {upload: {digest: %q}}, dependsOn: null, helm: {values: {colour: %q}}`, uploadTo(s, version), version)
		app.succeed(cluster, version)
		app.await("RolledOut", "True")
	}
	app.awaitBlobs(2 * rollout.HistoryLength)
}

func TestAnApplicationIsNotWithdrawnByMistake(t *testing.T) {
	s := hubStage(t)
	clusters := s.AddClusters("rest", 3)
	app := stageApp(s, "shop", `helm: {values: {colour: green}}`)
	var works []fixture.Work
	for _, cluster := range clusters {
		app.succeed(cluster, "green")
		works = append(works, app.on(cluster))
	}
	app.await("RolledOut", "True")
	untouched := fixture.Untouched(works...)

	t.Log("A typo, a deleted binding and a missing Placement")
	app.edit(`clusterSelector: {matchLabels: {stagge: prod}}`)
	app.await(withdrawalHeld, "True/OverLimit", "3 clusters", "operator rollout confirm "+app.ref())
	app.edit(`clusterSelector: {matchLabels: null}`)
	app.await(withdrawalHeld, "")
	s.Delete(s.Binding("global"))
	app.await(withdrawalHeld, "True")
	s.Create(s.Binding("global"))
	app.await(withdrawalHeld, "")
	app.edit(`clusterSelector: null, placement: {name: p}`)
	app.await("Ready", "False/NoClusters", "There is no Placement p")
	s.Place("p", "")
	app.await("Ready", "True")
	untouched()

	t.Log("One cluster can leave")
	s.Cast(clusters[2], "null")
	works[2].AwaitGone()

	t.Log("A deleted Application waits for its replacement, cluster by cluster")
	successor := stageApp(s, "store", `helm: {releaseName: shop, values: {colour: green}}`)
	successor.succeed(clusters[0], "green")
	s.Delete(app.object)
	works[0].AwaitGone()
	app.await(wheelwright.ConditionAwaitingSuccessor, "True", clusters[1], successor.ref())
	successor.succeed(clusters[1], "green")
	works[1].AwaitGone()
	s.AwaitAbsent(app.object)

	t.Log("With --cascade=orphan the works stay, and so does what they name")
	deleteOrphaning(s, successor.object)
	successor.awaitBlobs(1)
	fixture.Must(hubContent().Get(t.Context(), successor.sent(clusters[0], "green").Content))(t)
}

func TestAnApplicationsAuthorMustBeAbleToReadItsSecrets(t *testing.T) {
	s := hubStage(t)
	author := userWith(t, `[{apiGroups: [wheelwright.io], resources: [applications], verbs: [create]}]`)
	for spec, refusal := range map[string]string{
		`clusterSelector: {}`:                                                                                      "",
		`clusterSelector: {}, secrets: [{name: a}]`:                                                                "get on the namespace's Secrets",
		`clusterSelector: {}, decryption: {secretRef: {name: a}}`:                                                  "get on the namespace's Secrets",
		`clusterSelector: {}, helm: {valuesFrom: [{configMapRef: {name: a}}]}`:                                     "get on the namespace's ConfigMaps",
		`clusterSelector: {}, overrides: [{clusterNames: [a], helm: {valuesFrom: [{secretRef: {name: a}}]}}]`:      "get on the namespace's Secrets",
		`clusterSelector: {}, source: {git: {url: "http://127.0.0.1:1/shop.git"}, verify: {secretRef: {name: a}}}`: "get on the namespace's Secrets",
		`clusterSelector: {}, overrides: [{clusterNames: []}]`:                                                     "at least 1 items",
		`clusterSelector: {}, overrides: [{helm: {values: {a: b}}}]`:                                               "set clusterSelector or clusterNames",
		`namespace: shop`: "either clusterSelector or placement",
	} {
		if !strings.Contains(spec, "source:") {
			spec += `, source: {git: {url: "http://127.0.0.1:1/shop.git"}}`
		}
		object := s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: $NS}, spec: {%s}}`, spec)
		_, err := fixture.Resource(author, object).Create(t.Context(), object, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if refusal == "" {
			fixture.Check(t, err)
		} else {
			fixture.Fails(t, err, refusal)
		}
	}
}

func TestATeamHoldsUpARemovalOnlyToTakeTheReleaseOver(t *testing.T) {
	s := hubStage(t)
	team := fixture.NewStage(fixture.NewScope(t, fleet.Hub, fleet.Hub))
	confineTo(team, s.Namespace)
	cluster := s.AddClusters("rest", 1)[0]
	team.Cast(cluster, "rest")
	// Nobody answers for the team's work, so it never arrives.
	theirs := stageApp(team, "shop", "namespace: "+s.Namespace)
	theirs.sent(cluster, "")
	remove := func(name string) stagedApp {
		app := stageApp(s, name, "")
		app.succeed(cluster, "")
		s.Delete(app.object)
		return app
	}

	s.AwaitAbsent(remove("till").object)
	same := remove("shop")
	same.await(wheelwright.ConditionAwaitingSuccessor, "True", theirs.ref())
	theirs.edit(`source: {upload: {path: nowhere}}`)
	s.AwaitAbsent(same.object)

	theirs.edit(`source: {upload: {path: null}}`)
	theirs.await("SourceReady", "True")
	same = remove("shop")
	same.await(wheelwright.ConditionAwaitingSuccessor, "True", theirs.ref())
	mustOperator(t, s.Hub, "rollout", "pause", theirs.ref())
	s.AwaitAbsent(same.object)
}

func TestATeamCannotUninstallWhatIsOlderThanItsConfinement(t *testing.T) {
	s := hubStage(t)
	clusters := s.AddClusters("rest", 3)
	app := stageApp(s, "shop", `namespace: "${ .Cluster.Name }"`)
	for _, cluster := range clusters {
		app.succeed(cluster, "")
	}
	app.await("Ready", "True")
	untouched := fixture.Untouched(app.on(clusters[1]), app.on(clusters[2]))
	confineTo(s, clusters[0])
	app.on(clusters[0]).AwaitSent(`"confined":true`)

	s.Cast(clusters[2], "null")
	app.await("Ready", "False", "stays on "+clusters[2], "deleting the ManifestWork")
	s.Delete(app.object)
	s.AwaitAbsent(app.object)
	app.on(clusters[0]).AwaitGone()
	untouched()
}
