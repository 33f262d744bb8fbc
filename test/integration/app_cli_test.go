package integration

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// shipper is a user at a desk, who has the example chart in the folder "shop" and ships the Application of that name.
type shipper struct {
	supply.Desk
	// user is nil for one who has no kubeconfig.
	user      *sandbox.Cluster
	namespace string
}

func newShipper(t *testing.T, namespace string) shipper {
	desk := supply.Desk{T: t, Folder: t.TempDir()}
	fixture.Check(t, os.CopyFS(filepath.Join(desk.Folder, "shop"), os.DirFS("../../examples/shop")))
	return shipper{Desk: desk, user: fleet.Hub, namespace: namespace}
}

func (u shipper) as(user *sandbox.Cluster) shipper {
	u.user = user
	return u
}

// try runs a command line, in which $NS is the namespace.
func (u shipper) try(format string, args ...any) (string, error) {
	line := strings.ReplaceAll(fmt.Sprintf(format, args...), "$NS", u.namespace)
	if u.user != nil {
		// The last word of a completion is the one to complete.
		last := len(line)
		if strings.HasPrefix(line, "__complete") {
			last = strings.LastIndex(line, " ")
		}
		line = line[:last] + " --kubeconfig " + u.user.Kubeconfig + line[last:]
	}
	return u.Run(u.Operator(), "%s", line)
}

// says runs a command line that must succeed and print all the parts, whatever the spaces between words.
func (u shipper) says(line string, parts ...string) string {
	u.T.Helper()
	output := fixture.Must(u.try("%s", line))(u.T)
	fixture.Check(u.T, fixture.Mentions(strings.Join(strings.Fields(output), " "), parts...))
	return output
}

func (u shipper) fails(line string, parts ...string) {
	u.T.Helper()
	fixture.Fails(u.T, second(u.try("%s", line)), append(parts, "exit status 1")...)
}

// begin runs a command line while the test answers for the clusters.
func (u shipper) begin(line string) (end func() (string, error)) {
	var output string
	ended := make(chan error, 1)
	go func() {
		var err error
		output, err = u.try("%s --timeout %s", line, sandbox.Patience)
		ended <- err
	}()
	return func() (string, error) {
		err := <-ended
		return output, err
	}
}

func (u shipper) application() *wheelwright.Application {
	u.T.Helper()
	return fixture.Must(fleet.Hub.Cores.WheelwrightV1alpha1().Applications(u.namespace).Get(u.T.Context(), "shop", metav1.GetOptions{}))(u.T)
}

func (u shipper) uploads() []corev1.Secret {
	u.T.Helper()
	options := metav1.ListOptions{FieldSelector: "type=" + string(content.SecretType)}
	return fixture.Must(fleet.Hub.Kube.CoreV1().Secrets(u.namespace).List(u.T.Context(), options))(u.T).Items
}

// hasOneUpload checks that the namespace has the Application's upload, which goes with the Application, and no other.
func (u shipper) hasOneUpload() {
	u.T.Helper()
	application, pieces := u.application(), u.uploads()
	fixture.Equal(u.T, "the number of pieces", len(pieces), 1)
	fixture.Equal(u.T, "the upload", content.DigestOf(pieces[0].Name), application.Spec.Source.Upload.Digest)
	fixture.Check(u.T, fixture.Mentions(fmt.Sprint(pieces[0].OwnerReferences), string(application.UID)))
}

func shopOn(s fixture.Stage) fixture.Object {
	return s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: $NS}}`)
}

func shopWork(s fixture.Stage, cluster string) fixture.Work {
	return s.WorkOn(cluster, wheelwright.ApplicationWorkPrefix+wheelwright.InstallationName(s.Namespace, "shop"))
}

func TestShippingAgainKeepsWhatIsLeftOut(t *testing.T) {
	s := hubStage(t)
	u := newShipper(t, s.Namespace)
	u.Write("values.yaml", "region: eu\nimage: null\n")
	u.Write("shop/.env", "PASSWORD=1")

	t.Log("A dry run and a refusal leave nothing")
	u.says("ship shop -n $NS --from shop -l $NS=a --dry-run", "kind: Application", "digest: sha256:")
	u.fails("ship "+strings.Repeat("a", 54)+" -n $NS --from shop", "at most 53")
	u.fails("ship shop -n $NS-none --from shop", "kubectl create namespace")
	u.fails("ship shop -n $NS", "--from is missing")
	u.fails("ship shop -n $NS --from shop --selector=", "the selector is empty")
	fixture.Equal(t, "the number of pieces", len(u.uploads()), 0)
	s.Absent(shopOn(s))

	u.says("ship shop -n $NS --from shop -l $NS=a --target-namespace front --values values.yaml --set port=81 --release-name r", "Uploaded", "Created", "left out: .env")
	u.hasOneUpload()
	s.Patch(shopOn(s), `{spec: {rollout: {rollback: true}, overrides: [{clusterNames: [a], helm: {values: {port: 82}}}]}}`)
	s.Await(shopOn(s), "Ready", "False/NoClusters")
	first := u.application()
	fixture.Equal(t, "the values", string(first.Spec.Helm.Values.Raw), `{"image":null,"port":81,"region":"eu"}`)

	t.Log("The same files, from anywhere, are no change")
	fixture.Check(t, os.Rename(filepath.Join(u.Folder, "shop"), filepath.Join(u.Folder, "moved")))
	u.fails("ship shop -n $NS --from moved --wait", "is unchanged", "matches no accepted cluster")
	fixture.Equal(t, "the generation", u.application().Generation, first.Generation)
	fixture.Equal(t, "the revision", u.application().Status.Revision, first.Status.Revision)

	t.Log("Other files change the upload alone")
	u.Write("moved/templates/more.yaml", "")
	u.says("ship shop -n $NS --from moved", "Updated")
	u.hasOneUpload()
	changed := u.application().Spec
	fixture.Equal(t, "whether the upload is the same", *changed.Source.Upload == *first.Spec.Source.Upload, false)
	changed.Source = first.Spec.Source
	fixture.Equal(t, "the rest of the spec", changed, first.Spec)
	u.says("ship shop -n $NS --values values.yaml", "no longer set: port")

	t.Log("An upload that the hub refuses half way is taken back")
	s.Create(s.Object(`{apiVersion: v1, kind: ResourceQuota, metadata: {name: q, namespace: $NS}, spec: {hard: {secrets: 2}}}`))
	quota := s.Object(`{apiVersion: v1, kind: ResourceQuota, metadata: {name: q, namespace: $NS}}`)
	s.Patch(quota, `{status: {hard: {secrets: 2}, used: {secrets: 1}}}`, "status")
	noise := make([]byte, 1<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	u.Write("moved/noise", string(noise))
	u.fails("ship shop -n $NS --from moved", "exceeded quota")
	u.hasOneUpload()

	t.Log("Another kind of source needs no upload")
	u.says("ship shop -n $NS --from "+supply.NewGitRepository(t).URL, "the Git repository")
	fixture.Equal(t, "the number of pieces", len(u.uploads()), 0)
}

func TestShipWaitsForItsOwnChange(t *testing.T) {
	s := hubStage(t)
	canary, other := s.AddClusters("canary", 1)[0], s.AddClusters("rest", 1)[0]
	u := newShipper(t, s.Namespace)

	end := u.begin("ship shop -n $NS --from shop -l $NS --canary $NS=canary --set region=first --wait")
	shopWork(s, canary).Answer("first", "ready", "True")
	shopWork(s, other).Answer("first", "ready", "True")
	fixture.Check(t, fixture.Mentions(fixture.Must(end())(t), "is ready on 2 clusters"))
	u.says("status "+other, "app/"+s.Namespace+"/shop ready")
	u.says("status -n $NS", "app/"+s.Namespace+"/shop Ready 2/2")
	u.says("why app/$NS/shop", "✓ app/"+s.Namespace+"/shop: Ready")
	u.says("__complete why app/$NS/", "app/"+s.Namespace+"/shop")
	u.says("__complete rollout status -n $NS app/", "app/shop")
	u.says("__complete sync -n $NS s", "shop")

	t.Log("A failure at the canary ends the wait, with its cause")
	untouched := fixture.Untouched(shopWork(s, other))
	end = u.begin("ship shop -n $NS --set region=second --wait")
	shopWork(s, canary).Answer("second", "ready", "False", "stalled", "True", "message", "The till is jammed.")
	sandbox.Eventually(t, func() error {
		return fixture.Mentions(u.says("why app/shop -n $NS"), "on "+canary, "The till is jammed.")
	})
	fixture.Fails(t, second(end()), "RolledBack", "The till is jammed.")
	untouched()
	shopWork(s, canary).Answer("first", "ready", "True")
	u.says("rollout undo app/$NS/shop --wait", "2 of 2 targets are back")
	u.says("status "+other, "app/"+s.Namespace+"/shop behind")
	u.fails("ship shop -n $NS --wait", "is unchanged", "RolledBack", "rollout resume app/")
	u.fails("rollout status app/$NS/shop", "RolledBack")

	t.Log("Lists and informers agree")
	clients, scope := viewClients(t, s.Hub), view.Scope{Namespace: s.Namespace, Cluster: other}
	informers := view.NewInformers(t.Context(), clients, scope)
	ref := view.Ref{Kind: view.Application, Namespace: s.Namespace, Name: "shop"}
	sandbox.Eventually(t, func() error {
		listed, cached := view.FromLists(t.Context(), clients, scope), informers.Snapshot(t.Context())
		return cmp.Or(
			fixture.Same("the reports", fixture.Must(cached.NamespaceReport())(t), fixture.Must(listed.NamespaceReport())(t)),
			fixture.Same("the trees", fixture.Must(why.Explain(t.Context(), cached, ref))(t), fixture.Must(why.Explain(t.Context(), listed, ref))(t)))
	})

	t.Log("A pause ends the wait, and a cluster that is offline does not hold it up")
	u.says("rollout pause app/$NS/shop")
	u.fails("ship shop -n $NS --set region=third --wait", "paused")
	s.SetAvailable(other, metav1.ConditionUnknown)
	u.says("rollout resume app/$NS/shop")
	end = u.begin("sync shop -n $NS --wait")
	shopWork(s, canary).Answer("third", "ready", "True")
	fixture.Check(t, fixture.Mentions(fixture.Must(end())(t), "ready on 1 of 2 clusters", "offline"))

	t.Log("A cluster that lacks a label is named")
	u.Write("values.yaml", `region: "${ .Cluster.Labels.absent }"`)
	u.fails("ship shop -n $NS --values values.yaml --wait", canary, "absent")
	u.says("why cluster/"+canary, "Not sent", "absent")
}

func TestSyncTellsWhatTheSourceHasNow(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	u := newShipper(t, s.Namespace)
	repository := supply.NewGitRepository(t)
	commit := func(value string) string {
		return repository.Commit(map[string]string{"deploy/c.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {v: " + value + "}}"})
	}
	first := commit("one")
	end := u.begin("ship shop -n $NS -l $NS --from " + repository.URL + " --path deploy --wait")
	shopWork(s, cluster).Answer("Installation", "ready", "True")
	fixture.Check(t, fixture.Mentions(fixture.Must(end())(t), first, "is ready on 1 cluster"))
	u.says("sync shop -n $NS", first, "nothing new")
	u.fails("sync till -n $NS", "the hub has no app/")
	u.Write("app.yaml", fixture.Must(kubectl(t, s.Hub, "", "-n", s.Namespace, "get", "application/shop", "-o", "yaml"))(t))
	u.as(nil).says("render -f app.yaml", "v: one")

	t.Log("A source that fails is no complete rollout")
	repository.Git("branch", "--move", "main", "elsewhere")
	repository.Git("symbolic-ref", "HEAD", "refs/heads/main")
	u.fails("sync app/$NS/shop", "The source cannot be used")
	u.fails("rollout status app/$NS/shop", "may not be the latest change")
	u.says("why app/$NS/shop", "SourceFailed", "operator sync app/")
	repository.Git("symbolic-ref", "HEAD", "refs/heads/elsewhere")

	t.Log("Shipping the same URL again waits for the new commit")
	later := commit("two")
	u.fails("ship shop -n $NS --from "+repository.URL+" --wait --timeout 2s", later, "timed out")
	u.says("sync shop -n $NS", later)
}

func TestARequestedSyncIsAChangeThatIsPending(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	u := newShipper(t, s.Namespace)
	repository := supply.NewGitRepository(t)
	repository.Commit(map[string]string{"c.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}"})
	var gate sync.RWMutex
	proxy := httputil.NewSingleHostReverseProxy(fixture.Must(url.Parse(repository.URL))(t))
	server := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, request *http.Request) {
		gate.RLock()
		defer gate.RUnlock()
		proxy.ServeHTTP(answer, request)
	}))
	t.Cleanup(server.Close)
	end := u.begin("ship shop -n $NS -l $NS --wait --from " + server.URL)
	shopWork(s, cluster).Answer("Installation", "ready", "True")
	fixture.Must(end())(t)

	gate.Lock()
	release := sync.OnceFunc(gate.Unlock)
	defer release()
	s.Patch(shopOn(s), `{metadata: {annotations: {`+wheelwright.SyncAnnotation+`: now}}}`)
	u.says("rollout status app/$NS/shop --watch=false", "Progressing", "has not taken up the latest change")
	u.says("why app/$NS/shop", "source: Pending")
	release()
	u.says("rollout status app/$NS/shop", "Complete")
}

func TestRenderNeedsNoHub(t *testing.T) {
	t.Parallel()
	u := newShipper(t, "").as(nil)
	u.Write("shop/crds/c.yaml", "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: c}}")
	u.Write("shop/templates/hook.yaml", `{apiVersion: v1, kind: Pod, metadata: {name: {{ .Release.Namespace }}, annotations: {helm.sh/hook: pre-install,
  kube: {{ .Capabilities.KubeVersion.Version }}, apis: "{{ .Capabilities.APIVersions.Has "a.test/v1" }} {{ .Capabilities.APIVersions.Has "v1" }}"}}}`)
	const application = `{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop}, spec: {
  source: {git: {url: "https://git.invalid/s.git", path: shop}, secretRef: {name: login}}, clusterSelector: {}, namespace: front,
  helm: {values: {region: "${ .Cluster.Name }-${ .Cluster.Labels.region }"}, valuesFrom: [{secretRef: {name: s}}], %s}}}
---
{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {values.yaml: "port: 81"}}
`
	u.Write("app.yaml", fmt.Sprintf(application, ""))
	const flags = " --cluster a --label region=eu --kube-version 1.31.2 --api-versions a.test/v1"
	stream := u.says("render -f app.yaml --source ."+flags, "Shop 1.0.0 in a-eu", "port: 81", "kube: v1.31.2", "apis: true true", "name: front")
	fixture.Equal(t, "the output for the folder itself", u.says("render -f app.yaml --source shop"+flags), stream)
	kindsIn := func(stream string) (kinds []string) {
		for _, document := range strings.Split(stream, "---\n")[1:] {
			var object metav1.TypeMeta
			fixture.Check(t, yaml.Unmarshal([]byte(document), &object))
			kinds = append(kinds, object.Kind)
		}
		return kinds
	}
	fixture.Equal(t, "the kinds", kindsIn(stream), []string{"CustomResourceDefinition", "ConfigMap", "Service", "Pod"})
	u.fails("render -f app.yaml --source shop", "region", "--label")

	u.Write("app.yaml", fmt.Sprintf(application, "skipCRDs: true, disableHooks: true"))
	fixture.Equal(t, "the kinds", kindsIn(u.says("render -f app.yaml --source ."+flags)), []string{"ConfigMap", "Service"})
	u.Write("app.yaml", fmt.Sprintf(application, "skipCrds: true"))
	u.fails("render -f app.yaml --source .", `unknown field "spec.helm.skipCrds"`)
}

// shipperWithRole has one of the hub's own roles: in the stage's namespace, or else everywhere.
func shipperWithRole(s fixture.Stage, u shipper, role string, everywhere bool) shipper {
	t := s.T.(*testing.T)
	name := s.Namespace + "-" + role
	kind := "kind: RoleBinding, metadata: {namespace: $NS, name: " + name + "}"
	if everywhere {
		kind = "kind: ClusterRoleBinding, metadata: {name: " + name + "}"
	}
	binding := s.Object(`{apiVersion: rbac.authorization.k8s.io/v1, `+kind+`, roleRef: {kind: ClusterRole, name: "wheelwright:%s"}, subjects: [{kind: User, name: %s}]}`, role, name)
	// Admission learns of a namespace's new label a little later.
	sandbox.Eventually(t, func() error { return actor{s.Scope, s.Hub}.create(binding) })
	s.Create(binding)
	user := withCertificate(t, name)
	sandbox.Eventually(t, func() error {
		return second(user.Cores.WheelwrightV1alpha1().Applications(s.Namespace).List(t.Context(), metav1.ListOptions{}))
	})
	return u.as(user)
}

func TestTheCommandsWorkWithinEachRole(t *testing.T) {
	s := hubStage(t)
	cluster := s.AddClusters("rest", 1)[0]
	s.Patch(s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS}}`), `{metadata: {labels: {`+wheelwright.ConfinedLabel+`: "true"}}}`)
	admin := newShipper(t, s.Namespace)
	team, viewer, operator := shipperWithRole(s, admin, "team", false), shipperWithRole(s, admin, "viewer", true), shipperWithRole(s, admin, "fleet-operator", true)
	ref := "app/" + s.Namespace + "/shop"

	end := team.begin("ship shop -n $NS --from shop -l $NS --set port=81 --wait")
	shopWork(s, cluster).Answer("81", "ready", "True")
	fixture.Must(end())(t)
	team.hasOneUpload()
	s.Create(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: $NS}, stringData: {values.yaml: "region: classified"}}`))
	s.Patch(shopOn(s), `{spec: {helm: {valuesFrom: [{secretRef: {name: s}}]}}}`)
	end = operator.begin("ship shop -n $NS --from shop --wait")
	shopWork(s, cluster).Answer("storedSettings", "ready", "True")
	fixture.Must(end())(t)

	for _, u := range []shipper{team, viewer, operator} {
		u.says("status -n $NS", ref+" Ready 1/1")
		u.says("why app/shop -n $NS", "✓ "+ref)
		u.says("rollout status -n $NS", ref, "Complete")
	}
	viewer.says("rollout status "+ref, "Complete", "You may not read secrets/s")
	viewer.says("status "+cluster, ref+" ready")
	viewer.fails("sync "+ref, "forbidden")
	viewer.fails("ship shop -n $NS --set port=82", "forbidden")
	for _, u := range []shipper{team, operator} {
		u.says("sync "+ref, "nothing new")
		u.says("rollout pause "+ref, "Paused")
		u.says("rollout resume " + ref)
	}

	t.Log("A team's status is that of its context's namespace")
	team.fails("status -o json", "--namespace")
	fixture.Must(kubectl(t, team.user, "", "config", "set-context", "--current", "--namespace", s.Namespace))(t)
	var report view.Report
	fixture.Check(t, json.Unmarshal([]byte(team.says("status -o json")), &report))
	fixture.Equal(t, "whether the report has the Application", slices.ContainsFunc(report.Applications, func(row view.ApplicationRow) bool { return row.Subject == ref }), true)

	t.Log("Rendering reads the hub with the user's rights, and prints no secret unasked")
	admin.Write("app.yaml", strings.Replace(team.says("ship shop --dry-run"), "port: 81", `port: "${ .Cluster.Labels.`+s.Namespace+` }"`, 1))
	output, err := operator.try("render -f app.yaml --cluster %s", cluster)
	fixture.Fails(t, err, "--show-secrets")
	fixture.Check(t, findAny("the refusal", output, "classified"))
	operator.says("render -f app.yaml --show-secrets --cluster "+cluster, "in classified", "port: rest")
	team.says("render -f app.yaml --show-secrets --label $NS=given --cluster "+cluster, "You may not read cluster", "port: given")
	viewer.fails("render -f app.yaml --cluster "+cluster, "forbidden", "--source")
	operator.fails("render -f app.yaml --cluster nobody", "no cluster nobody")

	t.Log("A team learns a cluster's failure without reading works")
	shopWork(s, cluster).Answer("storedSettings", "ready", "False", "stalled", "True", "message", "The till is jammed.")
	s.Await(shopOn(s), "Ready", "False/Failed")
	team.says("why app/shop", "The till is jammed.", "You may not list manifestworks")
}

// This test is serial, since it has the namespace "default" to itself.
func TestShipBindsOnlyAnUnusedDefaultNamespace(t *testing.T) {
	s := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	u := newShipper(t, metav1.NamespaceDefault)
	hub := &fixture.Scope{T: t, Hub: fleet.Hub, Spoke: fleet.Hub}
	binding := hub.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSetBinding, metadata: {name: global, namespace: default}}`)
	application := hub.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: default}}`)
	t.Cleanup(func() {
		for _, object := range []fixture.Object{application, binding} {
			_ = fixture.Resource(fleet.Hub, object).Delete(context.Background(), object.GetName(), metav1.DeleteOptions{})
		}
	})
	fixture.PatchCluster(t, s.Hub, s.Cluster, `{metadata: {labels: {`+s.Namespace+`: here}}}`)
	ship := "ship shop --from shop --wait --timeout 1m --target-namespace " + s.Namespace + " -l " + s.Namespace

	elsewhere := newShipper(t, fixture.NewScope(t, fleet.Hub, fleet.Hub).Namespace)
	elsewhere.says("ship shop -n $NS --from shop", "binds one only to namespace default")

	placement := hub.Create(hub.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, metadata: {name: p, namespace: default}, spec: {}}`))
	u.says("ship shop --from shop", "would also send out")
	hub.Delete(placement)
	u.says("ship shop --from shop", "would also send out")
	hub.Absent(binding)
	hub.Delete(application)
	hub.AwaitAbsent(application)

	u.Write("values.yaml", `region: "${ .Cluster.Name }"`)
	u.says(ship+" --values values.yaml", "Bound the cluster set global", "is ready on 1 cluster")
	fixture.Check(t, findAny("the output", u.says(ship+" --canary "+s.Namespace), "Nothing in the change has a health"))
	u.hasOneUpload()
	page := s.ConfigMap("shop", "")
	fixture.Check(t, fixture.Mentions(fmt.Sprint(s.Live(page).Object["data"]), "Shop 1.0.0 in "+s.Cluster))
	hub.Delete(application)
	hub.AwaitAbsent(application)
	s.AwaitAbsent(page)
}
