package integration

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const (
	ready, processing, warning  = kymav1beta2.StateReady, kymav1beta2.StateProcessing, kymav1beta2.StateWarning
	failed, deleting, unmanaged = kymav1beta2.StateError, kymav1beta2.StateDeleting, kymav1beta2.StateUnmanaged

	defaultWidget = `data: {apiVersion: $NS.example.org/v1, kind: Widget, metadata: {name: default, namespace: $NS}, spec: {size: small}}`
	held, letGo   = `{metadata: {finalizers: [example.org/held]}}`, `{metadata: {finalizers: null}}`
	paused        = `{metadata: {labels: {operator.kyma-project.io/skip-reconciliation: "true"}}}`
	resumed       = `{metadata: {labels: {operator.kyma-project.io/skip-reconciliation: null}}}`
)

func sharedModule(t *testing.T) supply.Module {
	return supply.NewModule(shared(t), supply.NewRegistry(t))
}

// roll stands in for the pods that a sandbox without nodes cannot run.
func roll(m supply.Module, deployment fixture.Object) {
	m.T.Helper()
	m.Patch(deployment, fmt.Sprintf(`{status: {observedGeneration: %d, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}}`, m.Live(deployment).GetGeneration()), "status")
}

func TestModuleFromInstallationToRemoval(t *testing.T) {
	m := sharedModule(t)
	operator, settings, old := m.Deployment("operator", "example.org/operator:1", 1), m.ConfigMap("settings", "1"), m.ConfigMap("old", "1")
	crd, resource, builtin, users := m.CRD("Widget", "Namespaced", "v1"), m.Widget("default"), m.Widget("builtin"), m.Widget("users")
	m.List("")
	m.Await(warning, "", "no template", "channel regular")
	m.Publish("1.0.0", defaultWidget, builtin, operator, settings, old, crd)
	m.Release("1.0.0")

	t.Log("Present is not ready")
	row := m.Await(processing, "1.0.0", "Deployment "+m.Namespace+"/operator")
	fixture.Equal(t, "the references", []any{row.FQDN, row.Channel, row.Template.Metadata.Name, row.Manifest.Metadata.Name, row.Resource.Kind, row.Resource.Metadata},
		[]any{"example.org/" + m.Name, "regular", m.Name + "-1.0.0", m.Name, "Widget", kymav1beta2.PartialMeta{Namespace: m.Namespace, Name: "default"}})
	m.Work().Await(workv1.WorkAvailable, "False", "Waiting for Deployment")
	m.Patch(operator, `{status: {observedGeneration: 1, conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}`, "status")
	m.Await(failed, "1.0.0", "deadline")
	roll(m, operator)
	m.Await(ready, "1.0.0")
	m.Work().Await(workv1.WorkAvailable, "True")
	intact := m.Guard(operator, settings, crd, resource)
	m.Tamper(settings)
	m.Patch(resource, `{spec: {size: large}}`)

	t.Log("An upgrade prunes, and leaves the default resource to its users")
	m.Publish("1.1.0", defaultWidget, builtin, operator, m.ConfigMap("settings", "2"), crd)
	m.Release("1.1.0")
	m.Await(ready, "1.1.0")
	m.Absent(old)
	awaitEvent(t, m.Spoke, m.Name, "ObjectsPruned")
	m.AwaitField(settings, "data.value", "2")
	m.AwaitField(resource, "spec.size", "large")

	t.Log("Neither a downgrade nor a failed lookup touches the installation")
	m.Release("1.0.0")
	fixture.Equal(t, "the template", m.Await(warning, "1.1.0", "downgrade to 1.0.0").Template.Metadata.Name, m.Name+"-1.1.0")
	m.Put("ModuleTemplate", m.Name+"-1.2.0", "", "moduleName: "+m.Name+", version: 1.2.0, descriptor: {meta: {schemaVersion: v7}}")
	m.Release("1.2.0")
	fixture.Equal(t, "the Manifest", m.Await(failed, "1.1.0", "correct spec.descriptor").Manifest.Metadata.Name, m.Name)
	m.Release("1.0.0")
	m.Await(warning, "1.1.0", "downgrade")
	m.Release("1.1.0")

	t.Log("A removal waits for the users' objects, and can be taken back")
	m.Create(users)
	fixture.Check(t, m.Unlist())
	m.Await(deleting, "1.1.0", "1 object: Widget "+m.Namespace+"/users")
	m.List("")
	m.Await(ready, "1.1.0")
	fixture.Check(t, m.Unlist())
	m.Await(deleting, "1.1.0", "/users")
	series := fmt.Sprintf(`wheelwright_module_state{kyma="spoke-1",module=%q,`, m.Name)
	awaitMetric(t, fleet.Process("hub-controller"), series+`namespace="kcp-system",state="Deleting"`, `wheelwright_kymas{state="Ready"}`)

	t.Log("Meanwhile the module is upgraded, its API's version included")
	settings = m.ConfigMap("settings", "3")
	builtinV2 := builtin.DeepCopy()
	builtinV2.SetAPIVersion(m.Namespace + ".example.org/v2")
	intactBuiltin := m.Guard(builtin)
	m.Publish("1.3.0", defaultWidget, builtinV2, operator, settings, m.CRD("Widget", "Namespaced", "v2", "v1"))
	m.Release("1.3.0")
	m.Await(deleting, "1.3.0", "/users")
	m.Tamper(settings)
	intact()
	intactBuiltin()

	t.Log("The operator goes last")
	m.Patch(resource, held)
	m.Patch(builtin, held)
	m.Patch(settings, held)
	intact = m.Guard(operator)
	m.Delete(users)
	for _, object := range []fixture.Object{resource, builtin, settings} {
		m.Await(deleting, "1.3.0", object.GetName()+" (finalizers: example.org/held)")
		intact()
		m.Live(crd)
		m.Patch(object, letGo)
	}
	m.AwaitGone()
	m.Absent(operator, settings, crd, m.Manifest())
	fixture.Check(t, fixture.Gone(m.Works().Get(t.Context(), m.Work().Name, metav1.GetOptions{})))
	sandbox.Eventually(t, func() error {
		metrics, err := scrape(t, fleet.Process("hub-controller"), "/metrics")
		return cmp.Or(err, fixture.Same("whether the module has a series", strings.Contains(metrics, series), false))
	})

	t.Log("Once it is gone, any version can follow")
	m.Release("1.0.0")
	m.List("")
	m.Await(processing, "1.0.0", "Deployment")
}

func TestModuleOutlivesItsRegistryAndItsOwnFaults(t *testing.T) {
	m := sharedModule(t)
	first, second, crd, users := m.ConfigMap("first", "1"), m.ConfigMap("second", "1"), m.CRD("Widget", "Namespaced", "v1"), m.Widget("users")
	m.Publish("1.0.0", "", first, crd)
	m.Release("1.0.0")
	m.List("")
	m.Await(ready, "1.0.0")
	intact := m.Guard(first, crd, m.Create(users))

	t.Log("A version that cannot be pulled, or is not the pinned one, removes nothing")
	m.Registry.SetHook(supply.Answer(supply.Status(http.StatusTeapot)))
	m.Publish("1.1.0", "", second)
	m.Release("1.1.0")
	m.Await(failed, "1.1.0", "418", "nothing is changed or removed")
	m.Tamper(first)
	m.Registry.SetHook(supply.Corrupt(supply.Digest(supply.YAML(t, second))))
	m.Await(failed, "1.1.0", "does not match its digest")
	m.Absent(second)

	t.Log("Nor does one of which an object is refused, though the others are applied")
	m.Publish("1.2.0", "", second, m.ConfigMap("NOT_A_NAME", "2"), m.Object(`{apiVersion: example.org/v1, kind: Unheard, metadata: {name: x}}`))
	m.Release("1.2.0")
	m.Await(failed, "1.2.0", "Cannot apply 2 objects", "NOT_A_NAME", `does not serve kind "Unheard"`)
	m.Live(second)
	intact()

	t.Log("A dropped CRD stays while it has objects, and holds up nothing else")
	m.Registry.SetHook(nil)
	m.Publish("1.3.0", "", second)
	m.Release("1.3.0")
	m.Await(warning, "1.3.0", "drops a CRD", "Widget "+m.Namespace+"/users")
	m.Absent(first)
	m.Delete(users)
	m.Await(ready, "1.3.0")
	m.Absent(crd)

	t.Log("A paused Manifest takes nothing, and a removal needs no registry")
	m.Patch(m.Manifest(), paused)
	m.Registry.SetHook(supply.Answer(supply.Hang))
	m.Publish("1.4.0", "", first)
	m.Release("1.4.0")
	m.Await(warning, "1.4.0", "skip-reconciliation")
	m.Patch(m.Manifest(), resumed)
	m.Await(processing, "1.4.0", "Pulling")
	fixture.Check(t, m.Unlist())
	m.AwaitGone()
	m.Absent(first, second)
}

func TestUnmanagedModuleRunsOn(t *testing.T) {
	m := sharedModule(t)
	settings, resource := m.ConfigMap("settings", "1"), m.Object(`{apiVersion: $NS.example.org/v1, kind: Gadget, metadata: {name: default}}`)
	m.Publish("1.0.0", `data: {apiVersion: $NS.example.org/v1, kind: Gadget, metadata: {name: default}}`, settings, m.CRD("Gadget", "Cluster", "v1"))
	m.Release("1.0.0")
	m.List("customResourcePolicy: Ignore")
	fixture.Equal(t, "the resource under Ignore", m.Await(ready, "1.0.0").Resource, nil)
	m.Absent(resource)
	m.List("customResourcePolicy: CreateAndDelete")
	fixture.Equal(t, "the cluster-scoped resource", m.Await(ready, "1.0.0").Resource.Metadata, kymav1beta2.PartialMeta{Name: "default"})
	intact := m.Guard(settings, resource)

	m.List("managed: false")
	m.Await(unmanaged, "1.0.0", "is not looked after")
	m.AwaitAbsent(m.Manifest())
	intact()
	fixture.Equal(t, "the marks that are left", len(m.Live(settings).GetLabels())+len(m.Live(settings).GetAnnotations()), 0)
	fixture.Check(t, m.Unlist())
	m.AwaitGone()

	t.Log("It can be taken over again, and under Ignore its resource is the users' own")
	m.List("customResourcePolicy: Ignore")
	m.Await(ready, "1.0.0")
	m.Tamper(settings)
	fixture.Check(t, m.Unlist())
	m.Await(deleting, "1.0.0", "Gadget default")
	intact()

	t.Log("Without its finalizer a Manifest goes alone")
	uid := string(m.Live(m.Manifest()).GetUID())
	m.Patch(m.Manifest(), paused)
	m.List("customResourcePolicy: Ignore")
	m.Await(warning, "1.0.0")
	m.Delete(m.Manifest())
	m.Patch(m.Manifest(), letGo)
	m.Await(ready, "1.0.0")
	fixture.Equal(t, "whether the old Manifest is still named", strings.Contains(fixture.Field(m.Live(settings), "metadata.annotations"), uid), false)
	intact()
}

func TestModulesSpareWhatOthersNeed(t *testing.T) {
	a := sharedModule(t)
	b := a.Sibling("b")
	namespace := func(suffix string) fixture.Object {
		return a.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS-%s}}`, suffix)
	}
	older, lodging, own := a.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: default}}`), namespace("lodging"), namespace("own")
	both, withWork, crd := a.ConfigMap("both", "1"), a.ConfigMap("with-work", "1"), a.CRD("Widget", "Namespaced", "v1")
	lodger, atHome := a.ConfigMap("lodger", "1"), a.ConfigMap(a.Name, "1")
	lodger.SetNamespace(lodging.GetName())
	atHome.SetNamespace(kymav1beta2.ModuleNamespace)
	a.Publish("1.0.0", "", older, lodging, own, both, withWork, crd)
	a.Release("1.0.0")
	a.List("")
	a.Await(ready, "1.0.0")
	b.Publish("1.0.0", "", both, withWork, crd, lodger, atHome)
	b.Release("1.0.0")
	b.List("")
	b.Await(ready, "1.0.0")
	work := a.Deliver("w", "", withWork)
	users := a.Create(a.Widget("users"))
	intact := a.Guard(older, lodger, both, withWork, users)

	fixture.Check(t, a.Unlist())
	a.AwaitGone()
	a.Absent(own)
	work.Withdraw()
	intact()

	t.Log("An object that another controls is not the users' own")
	a.Create(a.Object(`{apiVersion: $NS.example.org/v1, kind: Widget, metadata: {name: child, namespace: $NS,
  ownerReferences: [{apiVersion: $NS.example.org/v1, kind: Widget, name: users, uid: %s, controller: true}]}}`, users.GetUID()))
	fixture.Check(t, b.Unlist())
	b.Await(deleting, "1.0.0", "1 object: Widget "+a.Namespace+"/users")
	a.Delete(a.Widget("users"))
	// The garbage collector may not know the kind yet.
	if err := fixture.Resource(a.Spoke, users).Delete(t.Context(), "child", metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
		fixture.Check(t, err)
	}
	b.AwaitGone()
	a.Absent(both, withWork, crd, lodger, atHome)
	a.Guard(a.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: kyma-system}}`))()
}

func TestDefaultResourceSurvivesWhatIsNotItsRemoval(t *testing.T) {
	m := sharedModule(t)
	crd, resource := m.CRD("Widget", "Namespaced", "v1"), m.Widget("default")
	m.Publish("1.0.0", defaultWidget, crd)
	m.Release("1.0.0")
	m.List("")
	m.Await(ready, "1.0.0")

	t.Log("A removal that is taken back while it terminates")
	m.Patch(resource, held)
	fixture.Check(t, m.Unlist())
	m.Await(deleting, "1.0.0", "example.org/held")
	m.List("")
	m.Await(failed, "1.0.0", "created again once it is gone")
	m.Patch(resource, letGo)
	m.Await(ready, "1.0.0")
	intact := m.Guard(resource)

	t.Log("A version that renames it")
	m.Publish("1.1.0", strings.Replace(defaultWidget, "name: default", "name: renamed", 1), crd)
	m.Release("1.1.0")
	fixture.Equal(t, "its name", m.Await(ready, "1.1.0").Resource.Metadata.Name, "default")
	m.Absent(m.Widget("renamed"))

	t.Log("The removal of a module that could never be pulled")
	other := m.Sibling("other")
	other.Registry = supply.NewRegistry(t)
	other.Registry.SetHook(supply.Answer(supply.Status(http.StatusTeapot)))
	other.Publish("1.0.0", strings.Replace(defaultWidget, "name: default", "name: users", 1), m.ConfigMap("c", "1"))
	other.Release("1.0.0")
	spared := m.Guard(m.Create(m.Widget("users")))
	other.List("")
	other.Await(failed, "1.0.0", "418")
	fixture.Check(t, other.Unlist())
	other.AwaitGone()
	spared()
	intact()

	t.Log("Two modules of one CRD do not wait for each other's")
	other.Registry.SetHook(nil)
	other.Publish("1.0.0", strings.Replace(defaultWidget, "name: default", "name: second", 1), crd)
	other.List("")
	other.Await(ready, "1.0.0")
	m.Patch(other.Manifest(), paused)
	fixture.Check(t, errors.Join(other.Unlist(), m.Unlist()))
	other.Await(warning, "1.0.0", "A change waits")
	m.Delete(m.Widget("users"))
	m.AwaitAbsent(resource)
	m.Patch(other.Manifest(), resumed)
	m.AwaitGone()
	other.AwaitGone()
	m.Absent(crd)
}

func TestRemovalSparesAnUnmanagedNeighbour(t *testing.T) {
	a := sharedModule(t)
	b, both, workload := a.Sibling("b"), a.ConfigMap("both", "1"), a.Deployment("workload", "example.org/workload:1", 0)
	workload.SetNamespace(a.Namespace + "-lodging")
	a.Publish("1.0.0", "", a.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS-lodging}}`), both)
	b.Publish("1.0.0", "", workload, both)
	for _, m := range []supply.Module{a, b} {
		m.Release("1.0.0")
		m.List("")
	}
	a.Await(ready, "1.0.0")
	b.Await(processing, "1.0.0", "Waiting for Deployment")
	b.List("managed: false")
	b.Await(unmanaged, "1.0.0", "is not looked after")
	intact := a.Guard(both, workload)
	fixture.Check(t, a.Unlist())
	a.AwaitGone()
	intact()
}

func TestOvertakenModuleTakesTheSharedObjectWithIt(t *testing.T) {
	slow := sharedModule(t)
	fast, both := slow.Sibling("fast"), slow.ConfigMap("both", "1")
	for _, m := range []supply.Module{slow, fast} {
		m.Publish("1.0.0", "", both)
		m.Release("1.0.0")
		m.List("")
		m.Await(ready, "1.0.0")
	}
	slow.Overtake(both, func() { fixture.Check(t, slow.Unlist()) }, func() {
		fixture.Check(t, fast.Unlist())
		fast.AwaitGone()
	})
	slow.AwaitGone()
	slow.Absent(both)
}

func TestLargeModuleCostsTheHubLittle(t *testing.T) {
	m := sharedModule(t)
	objects := m.Bulk()
	fixture.Equal(t, "whether it has 5 MB", len(supply.YAML(t, objects...)) > 5_000_000, true)
	m.Publish("1.0.0", "", objects...)
	m.Release("1.0.0")
	m.List("")
	m.Await(ready, "1.0.0", "500 objects")
	m.Live(objects[0])
	m.Tamper(objects[len(objects)-1])
	if size := len(fixture.Must(json.Marshal(m.Work().Get()))(t)); size > 8000 {
		t.Errorf("the work has %d bytes", size)
	}
	fixture.Equal(t, "the number of pulls", len(m.Registry.Requests("GET", "/blobs/")), 1)
	fixture.Check(t, m.Unlist())
	m.AwaitGone()
	m.Absent(objects[1], objects[len(objects)-1])
}
