package integration

import (
	"encoding/json"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const withdrawalHeld = wheelwright.ConditionWithdrawalHeld

// confirm waits until a subject's withdrawal is held, and lets it go.
func confirm(t *testing.T, subject string) {
	t.Helper()
	sandbox.Eventually(t, func() error { return second(operator(t, fleet.Hub, "rollout", "confirm", subject)) })
}

func deleteOrphaning(s fixture.Stage, subject fixture.Object) {
	s.T.Helper()
	options := metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationOrphan)}
	fixture.Check(s.T, fixture.Resource(s.Hub, subject).Delete(s.T.Context(), subject.GetName(), options))
	s.AwaitAbsent(subject)
}

// replicated rolls the set "web" out to new clusters.
func replicated(s fixture.Stage, clusters int) (set fixture.Object, works []fixture.Work) {
	s.T.Helper()
	names := s.AddClusters("rest", clusters)
	s.Place("p", "")
	set = s.Replicate("", s.ConfigMap("c", "one"))
	for at, cluster := range names {
		works = append(works, s.WorkOn(cluster, s.Namespace+".web"))
		works[at].Answer("one")
	}
	s.Await(set, rolledOut, "True")
	return set, works
}

func TestMassWithdrawalIsHeld(t *testing.T) {
	s := hubStage(t)
	set, works := replicated(s, 4)
	subject, untouched := "replicaset/"+s.Namespace+"/web", fixture.Untouched(works...)
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "confirm", subject)), "no withdrawal of")

	t.Log("A typo in the Placement is held and shown, and its correction writes nothing")
	p := s.Place("p", "")
	s.Patch(p, `{spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {stagge: prod}}}}]}}`)
	s.Await(set, withdrawalHeld, "True/OverLimit", "4 clusters", "operator rollout confirm "+subject)
	s.Await(set, rolledOut, "False/WithdrawalHeld")
	awaitEvent(t, s.Hub, "web", withdrawalHeld)
	awaitWhy(s.Scope, subject, "The withdrawal from 4 clusters is held")
	awaitWhy(s.Scope, "cluster/"+works[0].Cluster, subject, "is held")
	awaitStatus(t, s.Hub, works[0].Cluster, "HELD WITHDRAWAL", subject)
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "status", subject)), "WithdrawalHeld", "operator rollout confirm")
	s.Place("p", "")
	s.Await(set, withdrawalHeld, "")

	t.Log("So is a deleted binding, and an expression that fails everywhere changes no decision")
	s.Delete(s.Binding("global"))
	s.Await(set, withdrawalHeld, "True")
	s.Create(s.Binding("global"))
	s.Await(set, withdrawalHeld, "")
	s.Patch(p, `{spec: {predicates: [{requiredClusterSelector: {celSelector: {celExpressions: ['managedCluster.metdata.name != ""']}}}]}}`)
	s.Await(p, misconfigured, "True", "fails on every cluster", "metdata")
	s.Place("p", "")
	s.Await(set, rolledOut, "True")
	untouched()

	t.Log("A paused rollout withdraws not even one cluster")
	mustOperator(t, s.Hub, "rollout", "pause", subject)
	s.Cast(works[0].Cluster, "null")
	s.Await(set, withdrawalHeld, "True/RolloutPaused", works[0].Cluster)
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "confirm", subject)), "operator rollout resume")
	untouched()
	mustOperator(t, s.Hub, "rollout", "resume", subject)
	works[0].AwaitGone()
	awaitDeletionRecord(works[0], "no longer in a Placement")

	t.Log("The next one adds up with that, and a confirmation is for it alone")
	s.Cast(works[1].Cluster, "null")
	s.Await(set, withdrawalHeld, "True/OverLimit", "1 cluster", works[1].Cluster)
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "confirm", subject, "--id", "earlier")), "nothing was confirmed")
	fixture.Check(t, fixture.Mentions(mustOperator(t, s.Hub, "rollout", "confirm", subject), works[1].Cluster))
	works[1].AwaitGone()
	s.Cast(works[2].Cluster, "null")
	s.Await(set, withdrawalHeld, "True/OverLimit", works[2].Cluster)

	t.Log("The limit is the subject's, and does not let an edit leave none")
	s.Patch(set, `{metadata: {annotations: {wheelwright.io/withdrawal-limit: all}}}`)
	s.Await(set, withdrawalHeld, "True/InvalidLimit", "a percentage")
	s.Patch(set, `{metadata: {annotations: {wheelwright.io/withdrawal-limit: "100%"}}}`)
	works[2].AwaitGone()
	s.Delete(s.Binding("global"))
	s.Await(set, withdrawalHeld, "True/NoClusterLeft", works[3].Cluster)

	t.Log("A cluster's deletion is no withdrawal")
	s.Delete(s.ClusterRef(works[3].Cluster))
	awaitDeletionRecord(works[3], "keeps running")
	s.Await(set, withdrawalHeld, "")
}

func TestDeleteOptionHoldsAtOnce(t *testing.T) {
	s := hubStage(t)
	set, works := replicated(s, 2)
	s.SetAvailable(works[0].Cluster, metav1.ConditionUnknown)
	mustOperator(t, s.Hub, "rollout", "pause", "replicaset/"+s.Namespace+"/web")
	s.Replicate("", s.ConfigMap("c", "two"))
	awaitOption := func(want *workv1.DeleteOption) {
		t.Helper()
		for _, work := range works {
			work.Until(func(work *workv1.ManifestWork) error {
				return fixture.Same("the deleteOption", work.Spec.DeleteOption, want)
			})
			work.AwaitSent("one")
		}
	}
	const orphaning = `{spec: {manifestWorkTemplate: {deleteOption: {propagationPolicy: Orphan}}}}`
	orphan := &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan}
	s.Patch(set, orphaning)
	awaitOption(orphan)
	s.Patch(set, `{spec: {manifestWorkTemplate: {deleteOption: null}}}`)
	awaitOption(nil)

	t.Log("An orphaning deletion leaves the works, and a new set of the name takes them over")
	untouched := fixture.Untouched(works...)
	deleteOrphaning(s, set)
	sandbox.Eventually(t, func() error {
		left := fixture.Must(s.Hub.Cores.WheelwrightV1alpha1().Rollouts(s.Namespace).List(t.Context(), metav1.ListOptions{}))(t)
		return fixture.Same("the number of Rollouts", len(left.Items), 0)
	})
	untouched()
	set = s.Replicate("", s.ConfigMap("c", "one"))
	s.AwaitField(set, "status.summary.total", "2")
	untouched()

	t.Log("The option also holds with the deletion right behind it")
	for _, work := range works {
		fixture.Must(fixture.Merge(t, work.Works().Patch, work.Name, held))(t)
	}
	s.Patch(set, orphaning)
	s.Delete(set)
	s.AwaitAbsent(set)
	awaitOption(orphan)
	for _, work := range works {
		fixture.Must(fixture.Merge(t, work.Works().Patch, work.Name, letGo))(t)
	}
}

func TestWantedObjectIsNotDeletedBetweenTwoSets(t *testing.T) {
	spoke := shared(t)
	s := fixture.NewStage(spoke)
	object, extra := spoke.ConfigMap("c", "1"), spoke.ConfigMap("extra", "1")
	put := func(name string, objects ...fixture.Object) fixture.Object {
		fixture.Must(s.Apply(s.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, metadata: {name: %s, namespace: $NS},
  spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchExpressions: [{key: $NS, operator: In, values: [%[1]s, both]}]}}}]}}`, name)))(t)
		return fixture.Must(s.Apply(s.Object(`{apiVersion: work.open-cluster-management.io/v1alpha1, kind: ManifestWorkReplicaSet, metadata: {name: %s, namespace: $NS},
  spec: {placementRefs: [{name: %[1]s}], manifestWorkTemplate: {workload: {manifests: %s}}}}`, name, fixture.Must(json.Marshal(objects))(t))))(t)
	}
	steer := func(order, name string) { mustOperator(t, s.Hub, "rollout", order, "replicaset/"+s.Namespace+"/"+name) }
	workOf := func(name string) fixture.Work { return fixture.Work{Scope: spoke, Name: s.Namespace + "." + name} }
	s.Cast(spoke.Cluster, "old")
	old, next := put("old", object, extra), put("next", object)
	workOf("old").Await(workv1.WorkApplied, "True")
	s.Await(next, rolledOut, "True")
	intact := spoke.Guard(object)

	t.Log("The cluster moves to a set whose rollout is paused")
	steer("pause", "next")
	s.Cast(spoke.Cluster, "next")
	s.Await(old, wheelwright.ConditionAwaitingSuccessor, "True/StillWanted", "replicaset/"+s.Namespace+"/next", spoke.Cluster)
	spoke.Tamper(object)
	steer("resume", "next")
	workOf("old").AwaitGone()
	spoke.Absent(extra)
	intact()

	t.Log("The object moves to another template, whose rollout is paused")
	put("old", extra)
	s.Cast(spoke.Cluster, "both")
	workOf("old").Await(workv1.WorkApplied, "True")
	steer("pause", "old")
	put("old", extra, object)
	put("next", spoke.ConfigMap("other", "1"))
	workOf("next").Await(workstatus.Retained, "True", "on its way")
	steer("resume", "old")
	workOf("old").Until(func(work *workv1.ManifestWork) error {
		return fixture.Same("the number of reported manifests", len(work.Status.ResourceStatus.Manifests), 2)
	})
	intact()

	t.Log("The set is deleted, and its successor is paused")
	steer("pause", "next")
	put("next", object)
	s.Delete(old)
	s.Await(old, wheelwright.ConditionAwaitingSuccessor, "True")
	steer("resume", "next")
	s.AwaitAbsent(old)
	workOf("old").AwaitGone()
	intact()

	t.Log("The set is deleted, and its replacement's Placement has a typo")
	s.Cast(spoke.Cluster, "next")
	last := put("last", object)
	s.Await(last, rolledOut, "True")
	s.Delete(next)
	s.Await(next, wheelwright.ConditionAwaitingSuccessor, "True", "replicaset/"+s.Namespace+"/last")
	intact()
	s.Delete(last)
	spoke.AwaitAbsent(object)
}

func TestOfflineClusterKeepsItsWorkBetweenTwoSets(t *testing.T) {
	s := hubStage(t)
	set, works := replicated(s, 1)
	cluster, untouched := works[0].Cluster, fixture.Untouched(works...)
	s.Create(s.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, metadata: {name: next, namespace: $NS},
  spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {$NS: next}}}}]}}`))
	s.Create(s.Object(`{apiVersion: work.open-cluster-management.io/v1alpha1, kind: ManifestWorkReplicaSet, metadata: {name: next, namespace: $NS},
  spec: {placementRefs: [{name: next}], manifestWorkTemplate: {workload: {manifests: [%s]}}}}`, fixture.Must(json.Marshal(s.ConfigMap("c", "one")))(t)))
	s.Patch(s.Place("p", ""), `{spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {`+s.Namespace+`: rest}}}}]}}`)
	s.AwaitField(s.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, metadata: {name: next, namespace: $NS}}`),
		"status.numberOfSelectedClusters", "0")
	s.SetAvailable(cluster, metav1.ConditionUnknown)
	sandbox.Eventually(t, func() error {
		return fixture.Mentions(fixture.Field(s.Live(s.ClusterRef(cluster)), "spec.taints"), "unreachable")
	})

	s.Cast(cluster, "next")
	s.Await(set, wheelwright.ConditionAwaitingSuccessor, "True", "/next")
	untouched()
	s.SetAvailable(cluster, metav1.ConditionTrue)
	works[0].AwaitGone()
}

func TestModuleWithdrawalIsHeld(t *testing.T) {
	base := sharedModule(t)
	s := fixture.NewStage(base.Scope)
	base.Publish("1.0.0", "", base.ConfigMap("c", "1"))
	base.Release("1.0.0")
	var modules []supply.Module
	for at, cluster := range s.AddClusters("rest", 3) {
		modules = append(modules, base.On(cluster))
		modules[at].List("")
		modules[at].Work().Answer("1.0.0", "state", "Ready")
	}
	release, subject := base.ReleaseRef(), "module/"+base.Name
	untouched := fixture.Untouched(modules[0].Work(), modules[1].Work(), modules[2].Work())

	s.Patch(release, `{spec: {kymaSelector: {matchLabels: {stagge: prod}}}}`)
	s.Await(release, withdrawalHeld, "True/OverLimit", "3 clusters")
	awaitEvent(t, s.Hub, base.Name, withdrawalHeld)
	modules[0].Await(warning, "1.0.0", "operator rollout confirm module/"+supply.Catalogue+"/"+base.Name)
	awaitWhy(s.Scope, "module/"+supply.Catalogue+"/"+base.Name, "The withdrawal from 3 clusters is held")
	s.Patch(release, `{spec: {kymaSelector: null}}`)
	s.Await(release, withdrawalHeld, "")
	modules[0].Await(ready, "1.0.0")
	untouched()

	t.Log("A typo in one Kyma's entry is within the limit, and uninstalls nothing")
	fixture.Must(fixture.Merge(t, modules[0].Work().Works().Patch, modules[0].Work().Name, `{metadata: {finalizers: [`+workv1.ManifestWorkFinalizer+`]}}`))(t)
	untouched = fixture.Untouched(modules[0].Work())
	kyma := s.Object(`{apiVersion: operator.kyma-project.io/v1beta2, kind: Kyma, metadata: {name: %s, namespace: %s}}`, modules[0].Cluster, supply.Catalogue)
	s.Patch(kyma, `{spec: {modules: [{name: `+base.Name+`q}]}}`)
	modules[0].Await(processing, "1.0.0", "may take its objects over", base.Name+"q")
	s.Await(kyma, wheelwright.ConditionAwaitingSuccessor, "True", base.Name+"q")
	modules[0].List("")
	fixture.Must(fixture.Resource(s.Hub, kyma).Patch(t.Context(), kyma.GetName(), types.JSONPatchType,
		[]byte(`[{"op": "test", "path": "/spec/modules/0/name", "value": "`+base.Name+`q"}, {"op": "remove", "path": "/spec/modules/0"}]`), metav1.PatchOptions{}))(t)
	modules[0].Await(ready, "1.0.0")
	untouched()
	fixture.Must(fixture.Merge(t, modules[0].Work().Works().Patch, modules[0].Work().Name, letGo))(t)

	t.Log("Entries that leave their Kymas add up")
	untouched = fixture.Untouched(modules[1].Work())
	fixture.Check(t, modules[0].Unlist())
	modules[0].Work().AwaitSent("Uninstall")
	fixture.Check(t, modules[1].Unlist())
	s.Await(release, withdrawalHeld, "True/OverLimit", modules[1].Cluster)
	untouched()
	confirm(t, subject)
	modules[1].Work().AwaitSent("Uninstall")

	untouched = fixture.Untouched(modules[2].Work())
	deleteOrphaning(s, s.Object(`{apiVersion: operator.kyma-project.io/v1beta2, kind: Kyma, metadata: {name: %s, namespace: %s}}`, modules[2].Cluster, supply.Catalogue))
	untouched()
}

func TestDriverWithdrawalIsHeld(t *testing.T) {
	f := newFactory(shared(t))
	s := fixture.NewStage(f.Scope)
	f.registry.PutDriver("gpu:1", "amd64", nil, map[string]string{"opt/gpu.ko": "1"})
	put := func(name, label string) fixture.Object {
		supply.Driver{Scope: f.Scope, Name: name}.Put("test: "+label,
			`selector: {}, moduleLoader: {container: {modprobe: {moduleName: $NS}, kernelMappings: [{regexp: ".", containerImage: "%s/gpu:1"}]}}`, f.registry.Host)
		return s.Object(`{apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1, kind: ManagedClusterModule, metadata: {name: %s}}`, name)
	}
	driver := put(f.Name, f.Name)
	var works []fixture.Work
	for at := range 3 {
		works = append(works, f.workOn(f.addCluster(at, amd64("6.1.0"))))
		works[at].Answer("gpu:1", "ready", "True")
	}
	untouched := fixture.Untouched(works...)

	put(f.Name, "typo")
	s.Await(driver, withdrawalHeld, "True/OverLimit", "3 clusters", "operator rollout confirm driver/"+f.Name)
	awaitWhy(s.Scope, "driver/"+f.Name, "is held")
	put(f.Name, f.Name)
	s.Await(driver, withdrawalHeld, "")
	s.Await(driver, kmmv1beta1.ConditionReady, "True")
	untouched()

	for _, work := range works[1:] {
		fixture.PatchCluster(t, s.Hub, work.Cluster, `{metadata: {labels: {test: null}}}`)
	}
	s.Await(driver, withdrawalHeld, "True")
	confirm(t, "driver/"+f.Name)
	works[1].AwaitGone()
	works[2].AwaitGone()
	awaitDeletionRecord(works[2], "no longer matches")

	t.Log("A driver of another name must be loaded before this one goes")
	next, nextWork := put(f.Name+"-next", "typo"), s.WorkOn(works[0].Cluster, f.Name+"-next")
	untouched = fixture.Untouched(works[0])
	s.Delete(driver)
	s.Await(driver, wheelwright.ConditionAwaitingSuccessor, "True", "driver/"+next.GetName())
	put(next.GetName(), f.Name)
	nextWork.AwaitSent("gpu:1")
	untouched()
	nextWork.Answer("gpu:1", "ready", "True")
	s.AwaitAbsent(driver)

	t.Log("One of another build cannot load before, so it is enough that it has its image")
	last, lastWork := put(f.Name+"-last", f.Name), s.WorkOn(works[0].Cluster, f.Name+"-last")
	s.Delete(next)
	lastWork.Answer("gpu:1", "ready", "False", "reason", string(kmmv1beta1.NodeLoading))
	s.Await(next, wheelwright.ConditionAwaitingSuccessor, "True")
	lastWork.Answer("gpu:1", "ready", "False", "reason", string(kmmv1beta1.NodeBlocked))
	s.AwaitAbsent(next)

	untouched = fixture.Untouched(lastWork)
	deleteOrphaning(s, last)
	untouched()
}
