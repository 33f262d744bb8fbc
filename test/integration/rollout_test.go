package integration

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/site"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const rolledOut, subjectRolledOut = workv1alpha1.ManifestWorkReplicaSetConditionPlacementRolledOut, wheelwright.ConditionRolledOut

// awaitCounts waits for the subject's only rollout, or that of its first part.
func awaitCounts(t *testing.T, subject string, state wheelwright.RolloutState, want wheelwright.RolloutCounts) {
	t.Helper()
	sandbox.Eventually(t, func() error {
		var reports []view.RolloutRow
		output, err := operator(t, fleet.Hub, "rollout", "status", subject, "--watch=false", "-o", "json")
		if err = cmp.Or(err, json.Unmarshal([]byte(output), &reports)); err != nil {
			return err
		}
		return cmp.Or(fixture.Same("the state", reports[0].State, state), fixture.Same("the counts", reports[0].Counts, want))
	})
}

func TestBrokenWorkloadStopsAtTheCanary(t *testing.T) {
	spoke := shared(t)
	s, subject := fixture.NewStage(spoke), "replicaset/"+spoke.Namespace+"/web"
	s.Cast(spoke.Cluster, "canary")
	var rest []fixture.Work
	for _, cluster := range s.AddClusters("rest", 3) {
		rest = append(rest, s.WorkOn(cluster, s.Namespace+".web"))
	}
	s.Place("p", "")
	web := spoke.Deployment("web", "example.org/web:1", 1)
	change := func(tag string) fixture.Object {
		set := s.Replicate(`type: Progressive, progressive: {maxConcurrency: 2}`, spoke.Deployment("web", "example.org/web:"+tag, 1))
		s.WorkOn(spoke.Cluster, rest[0].Name).AwaitSent("web:" + tag)
		return set
	}
	await := func(tag string) {
		sandbox.Eventually(t, func() error {
			live, err := fixture.Resource(spoke.Spoke, web).Get(t.Context(), "web", metav1.GetOptions{})
			if err != nil {
				return err
			}
			return fixture.Mentions(fixture.Field(live, "spec.template"), "web:"+tag)
		})
	}
	mend := func(tag string) { await(tag); roll(supply.Module{Scope: spoke}, web) }
	spoil := func(tag string) {
		await(tag)
		spoke.Patch(web, fmt.Sprintf(`{status: {observedGeneration: %d, replicas: 2, updatedReplicas: 1, conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}`, spoke.Live(web).GetGeneration()), "status")
	}

	t.Log("A Deployment that merely exists is not done")
	set := change("1")
	awaitWhy(s.Scope, subject, "Deployment "+s.Namespace+"/web: The controller has not seen", "Next: If this lasts, describe its pods")
	awaitCounts(t, subject, wheelwright.RolloutProgressing, wheelwright.RolloutCounts{Total: 4, InFlight: 1, Waiting: 3})
	mend("1")
	awaitCounts(t, subject, wheelwright.RolloutProgressing, wheelwright.RolloutCounts{Total: 4, Done: 1, InFlight: 2, Waiting: 1})
	rest[0].AwaitSent("web:1")
	rest[1].AwaitSent("web:1")
	fixture.Check(t, fixture.Mentions(mustOperator(t, s.Hub, "rollout", "pause", subject), "is Paused"))
	rest[0].Answer("web:1")
	rest[1].Answer("web:1")
	awaitCounts(t, subject, wheelwright.RolloutPaused, wheelwright.RolloutCounts{Total: 4, Done: 3, Waiting: 1})
	rest[2].AwaitGone()
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "undo", subject)), "no revision to return to")
	mustOperator(t, s.Hub, "rollout", "resume", subject)
	rest[2].Answer("web:1")
	fixture.Check(t, fixture.Mentions(mustOperator(t, s.Hub, "rollout", "status", subject), "Complete, 4 of 4 done"))

	t.Log("Each stage has logged its change")
	awaitLogLine(t, "A Placement has changed its clusters", s.Namespace+"/p", rest[2].Cluster)
	awaitLogLine(t, "A rollout has started targets", subject, rest[2].Cluster)
	awaitLogLine(t, "Wrote a work", rest[2].Cluster+"/"+s.Namespace+".web", "sends revision")
	awaitLogLine(t, "A rollout has changed its state", subject, "Complete")

	t.Log("A broken one halts there, and is undone")
	untouched := fixture.Untouched(rest...)
	change("2")
	spoil("2")
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "status", subject)), "the rollout is Halted", "operator rollout resume")
	s.Await(set, rolledOut, "False/Halted", "At "+spoke.Cluster+", in group canary", "Deployment")
	awaitWhy(s.Scope, "cluster/"+rest[0].Cluster, subject+": Halted. Revision")
	awaitEvent(t, s.Hub, "web", "RolloutHalted")
	haltedTargets := func() []wheelwright.RolloutTarget {
		return fixture.Must(s.Hub.Cores.WheelwrightV1alpha1().Rollouts(s.Namespace).List(t.Context(), metav1.ListOptions{}))(t).Items[0].Status.Targets
	}
	s.Patch(set, `{spec: {placementRefs: [{name: typo}]}}`)
	s.Await(set, "PlacementVerified", "False", "There is no Placement typo")
	fixture.Equal(t, "the targets that a halt remembers through a typo in placementRefs", len(haltedTargets()), 1)
	change("2")
	awaitWhy(s.Scope, subject, subject+": Halted.", ".web: Degraded.", "Next: Remove the cause that is named here. If none is, describe its pods")
	fixture.Check(t, fixture.Mentions(strings.Join(strings.Fields(mustOperator(t, s.Hub, "status", "-l", s.Namespace)), " "), subject+" p Halted 0/4", rest[0].Cluster+" available"))
	fixture.Check(t, fixture.Mentions(mustOperator(t, s.Hub, "rollout", "undo", subject), "is RolledBack"))
	await("1")

	t.Log("With the annotation it goes back by itself")
	s.Patch(set, `{metadata: {annotations: {wheelwright.io/rollback: "true"}}}`)
	change("3")
	spoil("3")
	s.Await(set, rolledOut, "False/RolledBack", spoke.Cluster)
	await("1")
	untouched()

	t.Log("An offline cluster holds up no other, and catches up")
	s.SetAvailable(rest[0].Cluster, metav1.ConditionUnknown)
	change("4")
	mend("4")
	rest[1].Answer("web:4")
	rest[2].Answer("web:4")
	awaitCounts(t, subject, wheelwright.RolloutComplete, wheelwright.RolloutCounts{Total: 4, Done: 3, Offline: 1})
	rest[0].AwaitSent("web:1")
	s.SetAvailable(rest[0].Cluster, metav1.ConditionTrue)
	rest[0].Answer("web:4")
	awaitCounts(t, subject, wheelwright.RolloutComplete, wheelwright.RolloutCounts{Total: 4, Done: 4})
	s.Delete(set)
	spoke.AwaitAbsent(web)
}

// This is serial, as it kills the controller.
func TestRolloutOutlastsTheController(t *testing.T) {
	s := fixture.NewStage(fixture.NewScope(t, fleet.Hub, fleet.Hub))
	clusters, subject := s.AddClusters("rest", 3), "replicaset/"+s.Namespace+"/web"
	s.Place("p", "")
	set := s.Replicate(`type: Progressive, progressive: {maxConcurrency: 1}`, s.ConfigMap("c", "one"))
	first := s.WorkOn(clusters[0], s.Namespace+".web")
	first.AwaitSent("one")
	untouched := fixture.Untouched(first)
	fleet.Process("hub-controller").Hold()
	first.Answer("one")
	fleet.Process("hub-controller").Resume()
	awaitCounts(t, subject, wheelwright.RolloutProgressing, wheelwright.RolloutCounts{Total: 3, Done: 1, InFlight: 1, Waiting: 1})
	s.Replicate(`type: Progressive, progressive: {maxConcurrency: 1, progressDeadline: 1s}`, s.ConfigMap("c", "one"))
	s.Await(set, rolledOut, "False/Halted", clusters[1], "not healthy after 1s")
	fleet.Process("hub-controller").Hold()
	s.WorkOn(clusters[1], first.Name).Answer("one")
	fleet.Process("hub-controller").Resume()
	awaitCounts(t, subject, wheelwright.RolloutHalted, wheelwright.RolloutCounts{Total: 3, Done: 2, Waiting: 1})
	awaitMetric(t, fleet.Process("hub-controller"), `wheelwright_rollouts{state="Halted"} 1`)
	s.WorkOn(clusters[2], first.Name).AwaitGone()
	untouched()
	s.Delete(set)
	s.AwaitAbsent(set)
	first.AwaitGone()
}

func TestBrokenModuleVersionStopsAtTheCanary(t *testing.T) {
	m := sharedModule(t)
	s, subject := fixture.NewStage(m.Scope), "module/"+m.Name
	s.Cast(m.Cluster, "canary")
	other, release := m.On(s.AddClusters("rest", 1)[0]), m.ReleaseRef()
	m.Publish("1.0.0", "", m.ConfigMap("c", "1"))
	m.Publish("1.1.0", "", m.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: $NS}, data: {"not a key": x}}`))
	m.Publish("1.2.0", "", m.ConfigMap("c", "3"))
	m.Release("1.0.0")
	m.List("")
	other.List("")
	other.Work().Answer("1.0.0", "state", "Ready")
	m.Await(ready, "1.0.0")
	s.Patch(release, s.CanaryFirst(""))
	awaitCounts(t, subject, wheelwright.RolloutComplete, wheelwright.RolloutCounts{Total: 2, Done: 2})

	untouched := fixture.Untouched(other.Work())
	m.Release("1.1.0")
	s.Await(release, subjectRolledOut, "False/Halted", "1.1.0", m.Cluster, "not a key")
	other.Await(ready, "1.0.0", "The catalogue has version 1.1.0", "Halted")
	awaitWhy(m.Scope, "module/"+supply.Catalogue+"/"+m.Name, "rollout regular", "kyma/"+supply.Catalogue+"/"+m.Cluster, "Manifest "+m.Name, "not a key", "publish a corrected version")
	awaitWhy(m.Scope, "cluster/"+other.Cluster, "module/"+supply.Catalogue+"/"+m.Name+": Halted.", "Setting the channel back does not")
	mustOperator(t, s.Hub, "rollout", "undo", subject)
	m.Await(ready, "1.0.0", "rolled back")
	newShipper(t, s.Namespace).eventuallySays("get modules "+m.Name+" -A -o json --cluster "+m.Cluster, `"wanted": "1.0.0"`, `"state": "ready"`)
	untouched()

	m.Release("1.2.0")
	other.Work().Answer("1.2.0", "state", "Ready")
	m.Await(ready, "1.2.0")
	s.Await(release, subjectRolledOut, "True/Complete", "1.2.0")
	s.Patch(release, `{spec: {rollout: null}}`)
	s.Await(release, subjectRolledOut, "")
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "pause", subject)), "has no rollout")
	fixture.Check(t, m.Unlist())
}

func TestBrokenDriverStopsAtTheCanary(t *testing.T) {
	f := newFactory(shared(t))
	s := fixture.NewStage(f.Scope)
	canary, other := f.workOn(s.AddClusters("canary", 1)[0]), f.workOn(s.AddClusters("rest", 1)[0])
	for _, work := range []fixture.Work{canary, other} {
		s.Patch(s.ClusterRef(work.Cluster), fmt.Sprintf(`{status: {clusterClaims: %s}}`, fixture.Must(json.Marshal(kernelclaims.Encode([]kernelclaims.Platform{amd64("6.1.0")})))(t)), "status")
		s.Patch(s.ClusterRef(work.Cluster), `{metadata: {labels: {test: `+s.Namespace+`}}}`)
	}
	driver := s.Object(`{apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1, kind: ManagedClusterModule, metadata: {name: $NS}}`)
	put := func(tag string) {
		f.Put("test: $NS", `selector: {}, moduleLoader: {container: {modprobe: {moduleName: gpu}, kernelMappings: [{regexp: ".", containerImage: "%s/gpu:%s"}]}}`, f.registry.Host, tag)
	}
	for _, tag := range []string{"good", "bad"} {
		f.registry.PutDriver("gpu:"+tag, "amd64", nil, map[string]string{"opt/gpu.ko": tag})
	}
	put("good")
	canary.Answer("gpu:good", "ready", "True")
	other.Answer("gpu:good", "ready", "True")
	s.Patch(driver, s.CanaryFirst("rollback: true"))
	s.Await(driver, subjectRolledOut, "True/Complete")

	untouched := fixture.Untouched(other)
	put("bad")
	canary.Answer("gpu:bad", "ready", "False", "reason", "Failed", "message", "Key was rejected")
	s.Await(driver, subjectRolledOut, "False/RolledBack", canary.Cluster, "Key was rejected")
	canary.AwaitSent("gpu:good")

	t.Log("An image that is missing stops there too")
	put("missing")
	s.Await(driver, subjectRolledOut, "False/RolledBack", "no image")
	awaitWhy(s.Scope, "driver/"+f.Name, "kernel 6.1.0 amd64: Failed", "no image", "Next: Create what is missing")
	awaitWhy(s.Scope, "cluster/"+other.Cluster, "driver/"+f.Name, "kernel 6.1.0 amd64: Failed")

	t.Log("A mapping that matches no cluster is no success")
	f.Put("test: $NS", `selector: {}, moduleLoader: {container: {modprobe: {moduleName: gpu}, kernelMappings: [{regexp: typo, containerImage: "%s/gpu:good"}]}}`, f.registry.Host)
	awaitCounts(t, "driver/"+f.Name, wheelwright.RolloutProgressing, wheelwright.RolloutCounts{Total: 2, Offline: 2, NotApplicable: 2})
	awaitWhy(s.Scope, "cluster/"+other.Cluster, "No kernel mapping matches 6.1.0")
	untouched()
	s.Delete(driver)
}

func TestFailingPlanStopsAtTheCanary(t *testing.T) {
	s := newSite(t)
	s.Put(registrationKind, "r", "", `machineInventoryLabels: {plan: p, host: "${Runtime/Hostname}"}`)
	for _, name := range []string{"a", "b", "z"} {
		s.NewHost(name, name, name).Start(s.Invite("r")...)
		s.Await(s.Ref(inventoryKind, name), elemental.ConditionConnected, "True")
	}
	put := func(word string) fixture.Object {
		return s.PutPlan("p", `rollout: {type: Progressive, groups: [{name: canary, selector: {matchLabels: {host: z}}}]}, maxFailures: 1, plan: {instructions: [%s]}`,
			site.Shell("log", `echo `+word+` $(echo $CATTLE_AGENT_EXECUTION_PWD | sed "s|$DIR/||; s|/.*||") >>log; test `+word+` != bad || { echo no disk; false; }`,
				"saveOutput: true"))
	}
	s.Await(put("good"), subjectRolledOut, "True/Complete")
	p := put("bad")
	s.Await(p, subjectRolledOut, "False/Halted", "At z, in group canary", "no disk")
	s.Await(s.Ref(inventoryKind, "a"), machineReady, "True")
	awaitWhy(s.Scope, "machineplan/p", "rollout: Halted.", "machine/"+s.Key("z"), "no disk", "operator machine output")
	fixture.Fails(t, second(operator(t, s.Hub, "rollout", "undo", "machineplan/"+s.Key("p"))), "cannot be undone")
	newcomer := s.Put(inventoryKind, "new", "plan: p", "")
	s.Await(newcomer, machineReady, "False/WaitingForPlan", "Halted")
	awaitWhy(s.Scope, "machine/new", "rollout: ", "operator rollout resume")
	s.Delete(newcomer)
	s.Await(put("mended"), subjectRolledOut, "True/Complete")
	s.AwaitFile("log", "good z\ngood a\ngood b\nbad z\nmended z\nmended a\nmended b\n")
	fixture.Fails(t, second(fixture.Merge(t, s.Hub.Cores.WheelwrightV1alpha1().MachinePlans(s.Namespace).Patch, "p", `{spec: {rollout: {rollback: true}}}`)), "cannot be rolled back")
}
