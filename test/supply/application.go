package supply

import (
	"maps"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// Files are an Application's content, by path.
type Files map[string]string

// Chart returns the files of a chart whose templates are the given ones, by their names in the folder templates.
func Chart(templates Files) Files {
	files := Files{"Chart.yaml": "{apiVersion: v2, name: chart, version: 1.0.0}\n"}
	for name, text := range templates {
		files["templates/"+name] = text
	}
	return files
}

// With returns a copy that has one more file.
func (f Files) With(path, text string) Files {
	files := maps.Clone(f)
	files[path] = text
	return files
}

// Upload stores files in a namespace of the hub, as `operator ship` does, and returns their digest.
func Upload(t testing.TB, hub *sandbox.Cluster, namespace string, files Files) string {
	t.Helper()
	tree := filetree.Tree{}
	for name, text := range files {
		tree[name] = []byte(text)
	}
	blob := content.NewBlob([]byte(namespace), fixture.Must(tree.Pack())(t))
	fixture.Check(t, content.Store{Secrets: hub.Kube.CoreV1().Secrets(namespace)}.Put(t.Context(), blob, metav1.ObjectMeta{}))
	return blob.Digest
}

// Application is one with an uploaded source, for the spoke of a scope. It has the scope's namespace on the hub and on the spoke.
type Application struct {
	*fixture.Scope
	// Stage is the hub's side.
	Stage fixture.Stage
	Name  string
}

// NewApplication sets up the hub's namespace, and casts the scope's cluster in it. It creates no Application yet.
func NewApplication(s *fixture.Scope, name string) Application {
	s.T.Helper()
	stage := fixture.NewStage(s)
	stage.Cast(s.Cluster, "target")
	return Application{Scope: s, Stage: stage, Name: name}
}

// Named returns another Application of the same namespace.
func (a Application) Named(name string) Application {
	a.Name = name
	return a
}

// Ref names the Application on the hub.
func (a Application) Ref() fixture.Object {
	return a.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: %s, namespace: $NS}}`, a.Name)
}

// Installation names the Application's Installation on the spoke.
func (a Application) Installation() fixture.Object {
	return a.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Installation, metadata: {name: $NS.%s}}`, a.Name)
}

// Submit creates or changes the Application, and does not wait. The fields are further ones of its spec, in YAML's flow style.
func (a Application) Submit(files Files, fields string) {
	a.T.Helper()
	fixture.Must(a.Stage.Apply(a.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: %s, namespace: $NS},
  spec: {source: {upload: {digest: %q}}, clusterSelector: {matchLabels: {$NS: target}}, %s}}`,
		a.Name, Upload(a.T, a.Hub, a.Namespace, files), fields)))(a.T)
}

// Ship is Submit for what changes the Installation's spec. It waits until the spoke has that spec.
func (a Application) Ship(files Files, fields string) {
	a.T.Helper()
	var before int64
	if earlier, err := a.get(); err == nil {
		before = earlier.Generation
	}
	a.Submit(files, fields)
	a.Until(func(installation *wheelwright.Installation) error {
		return fixture.Same("whether the Installation has a new spec", installation.Generation > before, true)
	})
}

func (a Application) get() (*wheelwright.Installation, error) {
	live, err := fixture.Resource(a.Spoke, a.Installation()).Get(a.T.Context(), a.Installation().GetName(), metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	installation := &wheelwright.Installation{}
	return installation, runtime.DefaultUnstructuredConverter.FromUnstructured(live.Object, installation)
}

// Until waits for a check of the Installation to pass, and returns the Installation that passed it.
func (a Application) Until(check func(*wheelwright.Installation) error) (installation *wheelwright.Installation) {
	a.T.Helper()
	sandbox.Eventually(a.T, func() (err error) {
		installation, err = a.get()
		if err != nil {
			return err
		}
		return check(installation)
	})
	return installation
}

// AwaitReady waits for the Installation's condition Ready to be "Status" or "Status/Reason", with the parts in its message.
func (a Application) AwaitReady(want string, parts ...string) {
	a.T.Helper()
	a.Await(a.Installation(), wheelwright.ConditionReady, want, parts...)
}

// Install is Ship, and waits until the Installation is ready.
func (a Application) Install(files Files, fields string) {
	a.T.Helper()
	a.Ship(files, fields)
	a.AwaitReady("True")
}

// StartRemoval deletes the Application, and does not wait.
func (a Application) StartRemoval() {
	a.T.Helper()
	a.Stage.Delete(a.Ref())
}

// Remove deletes the Application, and waits until its Installation is gone.
func (a Application) Remove() {
	a.T.Helper()
	a.StartRemoval()
	a.AwaitAbsent(a.Installation())
}
