package integration

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilrand "k8s.io/apimachinery/pkg/util/rand"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// gitApp is a staged Application whose chart is the folder chart of a repository. The values come from the folder values.
type gitApp struct {
	stagedApp
	git *supply.GitRepository
}

const gitValues = `valuesFiles: [{path: ../values/all.yaml}, {path: "../values/${ .Cluster.Name }.yaml", optional: true}]`

// stageGitApp takes the values of all clusters. The hub looks at the repository only when it is asked to.
func stageGitApp(s fixture.Stage, values, spec string) gitApp {
	s.T.Helper()
	git := supply.NewGitRepository(s.T)
	git.Commit(map[string]string{"chart/Chart.yaml": "{apiVersion: v2, name: shop, version: 1.0.0}", "values/all.yaml": values})
	object := s.Create(s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: $NS},
  spec: {source: {git: {url: %q, path: chart}, interval: 9999h}, clusterSelector: {matchExpressions: [{key: $NS, operator: Exists}]}, %s}}`, git.URL, spec))
	return gitApp{stagedApp: stagedApp{Stage: s, object: object}, git: git}
}

// check returns once the hub has checked the source, and has reported on the result.
func (a stagedApp) check() {
	a.T.Helper()
	token := "t" + utilrand.String(8)
	a.Patch(a.object, `{metadata: {annotations: {wheelwright.io/sync-requested: `+token+`}}}`)
	a.AwaitField(a.object, "status.source.lastHandledSync", token)
}

func (a stagedApp) revision() string { return fixture.Field(a.Live(a.object), "status.revision") }

func (a gitApp) push(file, text string) {
	a.T.Helper()
	commit := a.git.Commit(map[string]string{file: text})
	a.check()
	a.AwaitField(a.object, "status.source.version", "main@"+commit)
}

func (a gitApp) takeGitDown() {
	a.git.SetHook(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(http.StatusServiceUnavailable)
	})
}

// textSecret applies a Secret that has one key.
func textSecret(s fixture.Stage, name, text string) fixture.Object {
	return fixture.Must(s.Apply(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: %s, namespace: $NS}, data: {text: %q}}`,
		name, base64.StdEncoding.EncodeToString([]byte(text)))))(s.T)
}

// sopsFixture has a key, and files that the real SOPS has encrypted for it.
func sopsFixture(t *testing.T, name string) string {
	return string(fixture.Must(os.ReadFile("../../pkg/features/apps/resolve/testdata/" + name))(t))
}

func TestAnApplicationFollowsGit(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	app := stageGitApp(s, "colour: green", "helm: {"+gitValues+"}")
	app.succeed(cluster, "green")
	app.await("RolledOut", "True")

	t.Log("A commit to a file in use is rolled out, and sync checks at once")
	app.git.Commit(map[string]string{"values/all.yaml": "colour: blue"})
	mustOperator(t, s.Hub, "sync", "shop", "-n", s.Namespace)
	app.succeed(cluster, "blue")
	app.await("Ready", "True")
	revision, untouched := app.revision(), fixture.Untouched(app.on(cluster))

	t.Log("A commit elsewhere is no revision, nor is one to values that no cluster reads")
	app.push("README.md", "Elsewhere.")
	app.push("values/unknown.yaml", "colour: red")
	app.push("values/unknown.yaml", "colour: pink")
	fixture.Equal(t, "the revision", app.revision(), revision)

	t.Log("An outage changes nothing")
	app.takeGitDown()
	app.check()
	app.await("SourceReady", "False/SourceFailed", "503")
	app.await("RolledOut", "True")

	t.Log("A typo in the source can be taken back during the outage")
	app.edit(`source: {git: {ref: mian}}`)
	app.await("RolledOut", "False/Invalid")
	app.edit(`source: {git: {ref: null}}`)
	app.await("RolledOut", "True", revision)

	t.Log("The message names the Secret that is missing now")
	for _, name := range []string{"first", "second"} {
		app.edit(`source: {secretRef: {name: %s}}`, name)
		app.await("SourceReady", "False", "the Secret "+name)
	}
	app.git.SetHook(nil)
	app.edit(`source: {secretRef: null}`)
	app.await("Ready", "True", revision)
	untouched()

	t.Log("The previous version is still the one to return to")
	mustOperator(t, s.Hub, "rollout", "undo", app.ref())
	app.sent(cluster, "green")
}

func TestEncryptedValuesReachOnlyTheirCluster(t *testing.T) {
	const password = "hunter2-secret"
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	app := stageGitApp(s, sopsFixture(t, "values.yaml"), "decryption: {secretRef: {name: age}}, helm: {"+gitValues+"}")
	app.await("Ready", "False/Invalid", "the Secret age")
	textSecret(s, "age", sopsFixture(t, "key.txt"))
	app.succeed(cluster, password)
	app.await("Ready", "True")
	app.await("RolledOut", "True")

	spec := app.sent(cluster, password)
	files := fixture.Must(hubContent().Get(t.Context(), spec.Content))(t)
	settings := fixture.Must(hubContent().Get(t.Context(), spec.StoredSettings))(t)
	fixture.Check(t, findAny("what the cluster can read", string(files.Data)+string(settings.Data), "AGE-SECRET-KEY"))

	rollouts := fixture.Resource(s.Hub, s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Rollout, metadata: {namespace: $NS}}`))
	for where, object := range map[string]any{
		"the work":        string(app.on(cluster).Get().Spec.Workload.Manifests[0].Raw),
		"the Application": s.Live(app.object),
		"the Rollout":     fixture.Must(rollouts.List(t.Context(), metav1.ListOptions{}))(t).Items[0],
		"the Events":      fixture.Must(s.Hub.Kube.CoreV1().Events("").List(t.Context(), metav1.ListOptions{}))(t),
		"the log":         fleet.Process("hub-controller").Log(),
	} {
		fixture.Check(t, findAny(where, fmt.Sprint(object), password, base64.RawStdEncoding.EncodeToString([]byte(password[:12])), "AGE-SECRET-KEY"))
	}
}

// This test restarts the shared hub's controller, and so runs alone.
func TestARestartWhileTheSourceIsDownChangesNothing(t *testing.T) {
	s := fixture.NewStage(fixture.NewScope(t, fleet.Hub, fleet.Hub))
	cluster := s.AddClusters("rest", 1)[0]
	app := stageGitApp(s, "colour: green", "helm: {"+gitValues+"}")
	app.succeed(cluster, "green")
	app.await("RolledOut", "True")
	orphaned := stageApp(s, "till", "")
	orphaned.succeed(cluster, "")
	revision, untouched := app.revision(), fixture.Untouched(app.on(cluster), orphaned.on(cluster))

	app.takeGitDown()
	controller := fleet.Process("hub-controller")
	controller.Hold()
	defer controller.Resume()

	t.Log("The sign of --cascade=orphan stays until the controller has seen it")
	applications := fixture.Resource(s.Hub, orphaned.object)
	fixture.Check(t, applications.Delete(t.Context(), "till", metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationOrphan)}))
	_, err := fixture.Merge(t, applications.Patch, "till", `{metadata: {finalizers: [wheelwright.io/application]}}`)
	fixture.Fails(t, err, "the finalizer orphan")
	controller.Resume()
	s.AwaitAbsent(orphaned.object)
	app.check()
	app.await("SourceReady", "False/SourceFailed")
	app.await("RolledOut", "True", revision)
	untouched()

	t.Log("A new cluster, and new values, go with the stored files")
	app.sent(s.AddClusters("late", 1)[0], "green")
	app.edit(`helm: {values: {size: large}}`)
	app.sent(cluster, `{"colour":"green","size":"large"}`)
}
