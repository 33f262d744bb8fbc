package integration

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/rest"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// plannedOwner drives the object engine as a work or a module would, and has it make a plan before each sync.
type plannedOwner struct {
	*testing.T
	scope     *fixture.Scope
	owner     apply.Owner
	planner   *objects.Cluster
	set       *objects.Set
	inventory []apply.Entry
}

type noQueue struct{}

func (noQueue) Add(string)                     {}
func (noQueue) AddAfter(string, time.Duration) {}

// writeDetector fails a test for each request that could change the cluster.
type writeDetector struct {
	t    *testing.T
	next http.RoundTripper
}

func (d writeDetector) RoundTrip(request *http.Request) (*http.Response, error) {
	isDryRun := request.Method != http.MethodDelete && request.URL.Query().Get("dryRun") == metav1.DryRunAll
	if request.Method != http.MethodGet && !isDryRun {
		d.t.Errorf("a plan has sent %s %s", request.Method, request.URL)
	}
	return d.next.RoundTrip(request)
}

// forEachOwner runs a test for a module and for a work.
func forEachOwner(t *testing.T, test func(*plannedOwner)) {
	for name, ownerIn := range map[string]func(*testing.T, *fixture.Scope) apply.Owner{"module": absentModule, "work": anotherAgentsWork} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scope := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
			config := rest.CopyConfig(scope.Spoke.Config)
			config.Wrap(func(next http.RoundTripper) http.RoundTripper { return writeDetector{t: t, next: next} })
			o := &plannedOwner{T: t, scope: scope, owner: ownerIn(t, scope), planner: fixture.Must(objects.NewCluster(config, objects.Agent{}))(t)}
			o.restart()
			test(o)
		})
	}
}

func absentModule(_ *testing.T, scope *fixture.Scope) apply.Owner {
	return apply.OwnerOfModule(&metav1.ObjectMeta{Name: scope.Namespace, UID: types.UID(scope.Namespace)})
}

// anotherAgentsWork exists so that the garbage collector spares its objects. With its finalizer, the cluster's agent leaves it alone.
func anotherAgentsWork(t *testing.T, scope *fixture.Scope) apply.Owner {
	client := fixture.Must(workclient.NewForConfig(scope.Spoke.Config))(t).WorkV1().AppliedManifestWorks()
	created := fixture.Must(client.Create(t.Context(), &workv1.AppliedManifestWork{
		ObjectMeta: metav1.ObjectMeta{Name: "planned-" + scope.Namespace, Finalizers: []string{workv1.AppliedManifestWorkFinalizer}},
		Spec:       workv1.AppliedManifestWorkSpec{HubHash: "planned", AgentID: "another", ManifestWorkName: "planned"},
	}, metav1.CreateOptions{}))(t)
	t.Cleanup(func() {
		ctx := context.Background()
		fixture.Check(t, client.Delete(ctx, created.Name, metav1.DeleteOptions{}))
		fixture.Must(client.Patch(ctx, created.Name, types.MergePatchType, []byte(`{"metadata": {"finalizers": null}}`), metav1.PatchOptions{}))(t)
	})
	return apply.OwnerOfWork(created)
}

// restart begins new watches, which show whatever the test has just done to the cluster.
func (o *plannedOwner) restart() {
	o.set = fixture.Must(objects.NewEngine(o.Context(), o.scope.Spoke.Config, noQueue{}, objects.Agent{}))(o).NewSet("planned")
}

func (o *plannedOwner) input(strategy workv1.UpdateStrategyType, manifests []fixture.Object) objects.Input {
	wanted := func() (all []objects.Wanted) {
		for _, manifest := range manifests {
			all = append(all, objects.Wanted{
				Manifest: objects.Identify(manifest.DeepCopy(), "", o.planner.MapKinds(o.Context())),
				Strategy: workv1.UpdateStrategy{Type: strategy},
			})
		}
		return all
	}
	return objects.Input{Owner: o.owner, Objects: wanted(), Inventory: o.inventory, Reidentify: wanted}
}

// sync makes a plan, syncs, and checks that the two agree. It returns the plan's steps by the objects' names.
func (o *plannedOwner) sync(strategy workv1.UpdateStrategyType, manifests ...fixture.Object) map[string]objects.Step {
	o.Helper()
	policy := objects.Policy{Owner: o.owner}
	planned := map[string]objects.Step{}
	for _, step := range o.planner.Plan(o.Context(), o.input(strategy, manifests), policy) {
		planned[step.Name] = step
	}

	done := map[string]objects.Step{}
	applied := o.set.Apply(o.Context(), o.input(strategy, manifests))
	for _, outcome := range applied.Outcomes {
		done[outcome.Name] = outcome.Step
	}
	o.inventory = applied.Inventory()
	if applied.MayPrune() {
		pruned := fixture.Must(o.set.Prune(o.Context(), applied.Dropped, policy))(o)
		for _, step := range slices.Concat(pruned.Retained, pruned.Released) {
			done[step.Name] = step
		}
		for _, deleted := range pruned.Deleted {
			done[deleted.Name] = objects.Step{Action: objects.Prune}
		}
	} else {
		o.inventory = append(o.inventory, applied.Dropped...)
		for _, entry := range applied.Dropped {
			done[entry.Name] = objects.Step{Action: objects.Wait}
		}
	}
	o.set.ForgetAllBut(func(id apply.ID) bool {
		return slices.ContainsFunc(o.inventory, func(entry apply.Entry) bool { return entry.ID == id })
	})

	for name := range sets.KeySet(planned).Union(sets.KeySet(done)) {
		plan, deed := planned[name], done[name]
		// A server's refusal can quote what it has generated.
		isReasonComparable := deed.Reason != "" && deed.Action != objects.Fail
		if plan.Action != deed.Action || plan.Reason == "" || isReasonComparable && plan.Reason != deed.Reason {
			o.Errorf("for %s under %s the plan says %q (%s), and the sync says %q (%s)", name, strategy, plan.Action, plan.Reason, deed.Action, deed.Reason)
		}
	}
	return planned
}

// expect checks steps, each given as "ACTION: a part of the reason".
func (o *plannedOwner) expect(steps map[string]objects.Step, want map[string]string) {
	o.Helper()
	for name, text := range want {
		action, reason, _ := strings.Cut(text, ": ")
		if step := steps[name]; string(step.Action) != action || !strings.Contains(step.Reason, reason) {
			o.Errorf("the step for %s is %s (%s), want %s", name, step.Action, step.Reason, text)
		}
	}
}

func TestPlanWritesNothingAndSaysWhatIsThenDone(t *testing.T) {
	t.Parallel()
	forEachOwner(t, func(o *plannedOwner) {
		const update = workv1.UpdateStrategyTypeUpdate
		s := o.scope
		emptied, occupied := s.Namespace+"-emptied", s.Namespace+"-occupied"
		namespace := func(name string) fixture.Object {
			return s.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: %s}}`, name)
		}
		configMapIn := func(namespace, name string) fixture.Object {
			configMap := s.ConfigMap(name, "1")
			configMap.SetNamespace(namespace)
			return configMap
		}
		frozen := func(value string) fixture.Object {
			configMap := s.ConfigMap("frozen", value)
			configMap.Object["immutable"] = true
			return configMap
		}
		claim := s.Object(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: %s},
  spec: {accessModes: [ReadWriteOnce], storageClassName: "", resources: {requests: {storage: 1Mi}}}}`, s.Namespace)
		group := s.Namespace + ".example.com"
		crd := s.Object(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: plans.%[1]s},
  spec: {group: %[1]s, scope: Namespaced, names: {kind: Plan, plural: plans},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}`, group)
		custom := s.Object(`{apiVersion: %s/v1, kind: Plan, metadata: {name: custom, namespace: %s}}`, group, s.Namespace)
		s.Create(s.ConfigMap("theirs", "0"))

		o.Log("An object of a new kind takes the name of one that is dropped")
		o.sync(update, s.ConfigMap("custom", "1"))
		var pruned []string
		for _, step := range o.planner.Plan(o.Context(), o.input(update, []fixture.Object{crd, custom}), objects.Policy{Owner: o.owner}) {
			if step.Action == objects.Prune {
				pruned = append(pruned, step.Identity.String())
			}
		}
		fixture.Equal(o.T, "what the plan prunes", pruned, []string{"ConfigMap " + s.Namespace + "/custom"})
		o.expect(o.sync(update), map[string]string{"custom": "prune"})

		o.Log("A first delivery, with a namespace and a kind that do not exist yet")
		o.expect(o.sync(update,
			s.ConfigMap("same", "1"), s.ConfigMap("edited", "1"), s.ConfigMap("theirs", "1"), frozen("1"), claim, custom, crd,
			configMapIn(emptied, "inside"), namespace(emptied), namespace(occupied),
		), map[string]string{"same": "create", "inside": "create", "custom": "create", "theirs": "update: adopted"})

		o.Log("A manifest that fails keeps what has left")
		misspelled := s.ConfigMap("misspelled", "1")
		misspelled.Object["dtaa"] = "x"
		o.expect(o.sync(update, misspelled), map[string]string{"misspelled": "fail: dtaa", "same": "wait: every manifest"})

		o.Log("A new revision")
		occupant := s.Create(configMapIn(occupied, "occupant"))
		o.expect(o.sync(update, s.ConfigMap("same", "1"), s.ConfigMap("edited", "2"), frozen("2")), map[string]string{
			"same": "unchanged", "edited": "update", "frozen": "replace: data",
			"theirs": "release: adopted", "data": "retain: may hold data", "inside": "prune", "custom": "prune",
			emptied: "prune", crd.GetName(): "prune", occupied: "retain: ConfigMap " + occupied + "/occupant",
		})
		s.AwaitAbsent(configMapIn(emptied, "inside"))
		s.Live(occupant)
		s.Delete(claim)
		s.Delete(namespace(occupied))

		o.Log("Drift")
		s.Patch(s.ConfigMap("same", "1"), `{data: {value: tampered}}`)
		s.Delete(s.ConfigMap("edited", "2"))
		o.restart()
		o.expect(o.sync(update, s.ConfigMap("same", "1"), s.ConfigMap("edited", "2"), frozen("2")),
			map[string]string{"same": "update", "edited": "create", "frozen": "unchanged"})
	})
}

// The edits include those that a server-side apply needs two writes for: a change of strategy, and a field that a default depends on.
func TestPlanAgreesWithTheSyncOnRandomEdits(t *testing.T) {
	t.Parallel()
	forEachOwner(t, func(o *plannedOwner) {
		s := o.scope
		random := rand.New(rand.NewPCG(19, 1))
		variants := []struct {
			header string
			bodies []string
		}{
			{`apiVersion: v1, kind: ConfigMap`, []string{`data: {a: "1"}`, `data: {a: "1", b: "2"}`, `data: {a: "1"}, immutable: true`, `data: {b: "3"}, immutable: true`}},
			{`apiVersion: v1, kind: Secret`, []string{`stringData: {a: x}`, `stringData: {b: x}`, `stringData: {a: x}, type: example.com/other`}},
			{`apiVersion: v1, kind: Service`, []string{
				`spec: {ports: [{name: a, port: 80}]}`, `spec: {ports: [{name: a, port: 81}]}`, `spec: {ports: [{name: a, port: 80}], sessionAffinity: ClientIP}`,
				`spec: {ports: [{name: a, port: 80}], clusterIP: None}`, `spec: {type: ExternalName, externalName: example.com}`,
			}},
			{`apiVersion: apps/v1, kind: Deployment`, []string{
				deploymentBody("a", "app:1", ""), deploymentBody("a", "app:latest", ""), deploymentBody("a", "app:1", "strategy: {type: Recreate},"),
				deploymentBody("b", "app:1", ""),
			}},
		}
		strategies := []workv1.UpdateStrategyType{workv1.UpdateStrategyTypeUpdate, workv1.UpdateStrategyTypeServerSideApply}

		seen := sets.New[objects.Action]()
		chosen := make([]int, len(variants))
		for round := range 40 {
			var manifests []fixture.Object
			for at, variant := range variants {
				if random.IntN(2) == 0 {
					chosen[at] = random.IntN(len(variant.bodies) + 1)
				}
				if isDropped := chosen[at] == len(variant.bodies); !isDropped {
					manifests = append(manifests, s.Object(`{%s, metadata: {name: object-%d, namespace: %s}, %s}`, variant.header, at, s.Namespace, variant.bodies[chosen[at]]))
				}
			}
			for _, step := range o.sync(strategies[random.IntN(len(strategies))], manifests...) {
				seen.Insert(step.Action)
			}
			if o.Failed() {
				o.Fatalf("in round %d, with the variants %v", round, chosen)
			}
		}
		if missing := sets.New(objects.Create, objects.Update, objects.Replace, objects.Unchanged, objects.Prune, objects.Fail).Difference(seen); len(missing) > 0 {
			o.Errorf("the edits have never led to %v", sets.List(missing))
		}
	})
}

func deploymentBody(label, image, more string) string {
	return fmt.Sprintf(`spec: {replicas: 0, %s selector: {matchLabels: {app: %[2]s}},
  template: {metadata: {labels: {app: %[2]s}}, spec: {containers: [{name: app, image: "%[3]s"}]}}}`, more, label, image)
}

func TestNamingObjectsOfAnUnservedKindTakesOneRequest(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	config := rest.CopyConfig(fleet.Spokes[0].Config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return requestCounter{count: &requests, next: next} })
	cluster := fixture.Must(objects.NewCluster(config, objects.Agent{}))(t)
	for _, name := range []string{"a", "b", "c"} {
		ref := apply.Ref{ID: apply.ID{Group: "gone.example.com", Resource: "things", Name: name}, Version: "v1"}
		fixture.Equal(t, "the name", cluster.IdentityOf(t.Context(), ref).String(), "things.gone.example.com "+name)
	}
	fixture.Equal(t, "the requests", requests.Load(), 1)
}

type requestCounter struct {
	count *atomic.Int32
	next  http.RoundTripper
}

func (c requestCounter) RoundTrip(request *http.Request) (*http.Response, error) {
	c.count.Add(1)
	return c.next.RoundTrip(request)
}
