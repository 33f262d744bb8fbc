package integration

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/site"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// eventuallySays is says for a command whose answer follows the controllers.
func (u shipper) eventuallySays(line string, parts ...string) {
	u.T.Helper()
	sandbox.Eventually(u.T, func() error {
		output, err := u.try("%s", line)
		if err != nil {
			return err
		}
		return fixture.Mentions(strings.Join(strings.Fields(output), " "), parts...)
	})
}

func TestAHeldClusterKeepsWhatItHasAndBlocksNobody(t *testing.T) {
	s := hubStage(t)
	u := newShipper(t, s.Namespace)
	canary, rest := s.AddClusters("canary", 1)[0], s.AddClusters("rest", 1)[0]
	app := stageApp(s, "shop", `helm: {values: {colour: green}},
  rollout: {type: ProgressivePerGroup, groups: [{name: canary, selector: {matchLabels: {$NS: canary}}}]}`)
	app.succeed(canary, "green")
	app.succeed(rest, "green")
	app.await("RolledOut", "True")

	u.fails("hold "+canary, "reason")
	u.fails("hold nowhere --reason x", "nowhere")
	u.fails("hold "+canary+" app/$NS/typo --reason x", "typo")
	u.says("hold "+canary+" app/$NS/shop --reason stocktaking", canary)
	untouched := fixture.Untouched(app.on(canary))
	app.edit(`helm: {values: {colour: blue}}`)
	app.succeed(rest, "blue")
	awaitCounts(t, app.ref(), wheelwright.RolloutComplete, wheelwright.RolloutCounts{Total: 2, Done: 1, Offline: 1, Deferred: 1, Held: 1})
	u.says("status "+canary, "stocktaking")
	u.eventuallySays("get apps shop -n $NS --cluster "+canary+" -o wide", "held", "stocktaking")
	u.says("get clusters "+canary, "held")
	u.says("__complete unhold "+canary[:4], canary)

	t.Log("Nor does it lose the Application")
	s.Cast(canary, "null")
	app.await(wheelwright.ConditionRemovalDeferred, "True", canary, "stocktaking")
	untouched()
	s.Cast(canary, "canary")
	app.await(wheelwright.ConditionRemovalDeferred, "")

	u.says("unhold " + canary + " app/$NS/shop")
	app.succeed(canary, "blue")

	t.Log("A hold as YAML ends by itself, and until then outlasts the Application's deletion")
	hold := s.Create(s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Hold, metadata: {name: h, namespace: $NS}, spec: {cluster: %s, reason: audit}}`, rest))
	s.Await(hold, wheelwright.ConditionActive, "True")
	untouched = fixture.Untouched(app.on(rest))
	s.Delete(app.object)
	app.on(canary).AwaitGone()
	app.await(wheelwright.ConditionRemovalDeferred, "True", rest)
	untouched()
	s.Patch(hold, fmt.Sprintf(`{spec: {until: %q}}`, time.Now().Add(2*time.Second).UTC().Format(time.RFC3339)))
	s.Await(hold, wheelwright.ConditionActive, "False/Expired")
	app.on(rest).AwaitGone()
	s.AwaitAbsent(app.object)
}

func TestAHoldReachesNoOtherNamespacesSubject(t *testing.T) {
	s := hubStage(t)
	other := fixture.NewStage(fixture.NewScope(t, fleet.Hub, fleet.Hub))
	cluster := s.AddClusters("rest", 1)[0]
	hold := other.Create(other.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Hold, metadata: {name: h, namespace: $NS},
  spec: {cluster: %s, subject: app/%s/shop, reason: mine}}`, cluster, s.Namespace))
	other.Await(hold, wheelwright.ConditionActive, "False/OutOfReach")
	stageApp(s, "shop", `helm: {values: {colour: green}}`).sent(cluster, "green")

	t.Log("Nor does a short name end the holds of two namespaces")
	u := newShipper(t, s.Namespace)
	u.says("hold " + cluster + " app/$NS/shop --reason audit")
	other.Patch(hold, `{spec: {subject: app/shop}}`)
	u.fails("unhold "+cluster+" app/shop", s.Namespace, other.Namespace, "nothing was changed")
	u.says("unhold " + cluster + " app/shop -n $NS")
	other.Await(hold, wheelwright.ConditionActive, "True")
}

func TestAHeldClusterStillRepairsDrift(t *testing.T) {
	s := shared(t)
	stage, u := fixture.NewStage(s), newShipper(t, s.Namespace)
	stage.Cast(s.Cluster, "rest")
	other := stage.AddClusters("rest", 1)[0]
	stage.Place("p", "")
	stage.Replicate("type: All", s.ConfigMap("c", "1"))
	s.AwaitField(s.ConfigMap("c", "1"), "data.value", "1")

	u.says("hold " + s.Cluster + " replicaset/$NS/web --reason audit")
	stage.Replicate("type: All", s.ConfigMap("c", "2"))
	stage.WorkOn(other, s.Namespace+".web").AwaitSent(`"2"`)
	s.Tamper(s.ConfigMap("c", "1"))
	u.says("unhold " + s.Cluster + " replicaset/$NS/web")
	s.AwaitField(s.ConfigMap("c", "2"), "data.value", "2")
}

func TestAModuleIsHeldAndFrozen(t *testing.T) {
	m := sharedModule(t)
	s, u := fixture.NewStage(m.Scope), newShipper(t, m.Namespace)
	clusters := s.AddClusters("rest", 2)
	held, free := m.On(clusters[0]), m.On(clusters[1])
	for _, version := range []string{"1.0.0", "1.1.0", "1.2.0"} {
		m.Publish(version, "", m.ConfigMap("c", version))
	}
	m.Release("1.0.0")
	for _, each := range []supply.Module{held, free} {
		each.List("")
		each.Work().Answer("1.0.0", "state", "Ready")
		each.Await(ready, "1.0.0")
	}

	u.says("hold " + held.Cluster + " --reason audit")
	untouched := fixture.Untouched(held.Work())
	m.Release("1.1.0")
	free.Work().Answer("1.1.0", "state", "Ready")
	held.Await(ready, "1.0.0", "audit")
	u.eventuallySays("get modules "+m.Name+" -A --cluster "+held.Cluster, "1.1.0", "held")
	untouched()
	u.says("unhold " + held.Cluster)
	held.Work().Answer("1.1.0", "state", "Ready")

	freeze := freezeOn(s, u, held.Cluster)
	m.Release("1.2.0")
	free.Await(ready, "1.1.0", "peak season")
	s.Delete(freeze)
	free.Work().AwaitSent("1.2.0")
}

func TestAHeldClusterGetsNoDefaultResource(t *testing.T) {
	shared := sharedModule(t)
	m, u := shared.On(fixture.NewStage(shared.Scope).AddClusters("rest", 1)[0]), newShipper(t, shared.Namespace)
	m.Publish("1.0.0", "data: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: default}}", m.ConfigMap("c", "1"))
	m.Release("1.0.0")
	m.List("customResourcePolicy: Ignore")
	m.Work().Answer("Ignore", "state", "Ready")
	m.Await(ready, "1.0.0")

	u.says("hold " + m.Cluster + " --reason audit")
	untouched := fixture.Untouched(m.Work())
	m.List("customResourcePolicy: CreateAndDelete")
	m.Await(ready, "1.0.0")
	untouched()
	u.says("unhold " + m.Cluster)
	m.Work().AwaitSent("CreateAndDelete")
}

func TestAMandatoryModuleIsWantedWhereItIsHeld(t *testing.T) {
	shared := sharedModule(t)
	clusters := fixture.NewStage(shared.Scope).AddClusters("rest", 2)
	m, u := shared.On(clusters[0]), newShipper(t, shared.Namespace)
	u.says("hold " + m.Cluster + " --reason audit")
	m.Put("Kyma", clusters[0], "labels: {test: "+m.Name+"}", "channel: regular")
	m.Put("Kyma", clusters[1], "", "channel: regular")
	mandate := func(version string) {
		m.Publish(version, "mandatory: true", m.ConfigMap("c", version))
		m.Put("ModuleReleaseMeta", m.Name, "", fmt.Sprintf("mandatory: {version: %s}, kymaSelector: {matchLabels: {test: %s}}", version, m.Name))
	}
	get := "get modules " + m.Name + " -A -o json"
	mandate("1.0.0")
	u.eventuallySays(get, `"wanted": "1.0.0"`, `"state": "held"`)
	fixture.Equal(t, "whether the other cluster is listed", strings.Contains(fixture.Must(u.try("%s", get))(t), clusters[1]), false)

	u.says("unhold " + m.Cluster)
	m.Work().Answer("1.0.0", "state", "Ready")
	u.says("hold " + m.Cluster + " --reason audit")
	mandate("1.1.0")
	u.eventuallySays(get, `"wanted": "1.1.0"`, `"running": "1.0.0"`)
}

func TestADriverIsHeld(t *testing.T) {
	f := newFactory(shared(t))
	s, u := fixture.NewStage(f.Scope), newShipper(t, f.Namespace)
	clusters := s.AddClusters("rest", 2)
	put := stageDriver(f, s, clusters)
	put("a")
	for _, cluster := range clusters {
		f.workOn(cluster).Answer("gpu:a", "ready", "True")
	}

	u.says("hold " + clusters[0] + " driver/$NS --reason audit")
	untouched := fixture.Untouched(f.workOn(clusters[0]))
	put("b")
	f.workOn(clusters[1]).AwaitSent("gpu:b")
	u.eventuallySays("get drivers $NS --cluster "+clusters[0], "held")
	untouched()
	u.says("unhold " + clusters[0] + " driver/$NS")
	f.workOn(clusters[0]).AwaitSent("gpu:b")
	s.Delete(driverOf(s))
}

func driverOf(s fixture.Stage) fixture.Object {
	return s.Object(`{apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1, kind: ManagedClusterModule, metadata: {name: $NS}}`)
}

// stageDriver gives some clusters a kernel, and returns a function that has their driver use a new image.
func stageDriver(f *factory, s fixture.Stage, clusters []string) (put func(tag string)) {
	claims := fixture.Must(json.Marshal(kernelclaims.Encode([]kernelclaims.Platform{amd64("6.1.0")})))(s.T)
	for _, cluster := range clusters {
		s.Patch(s.ClusterRef(cluster), fmt.Sprintf(`{status: {clusterClaims: %s}}`, claims), "status")
		s.Patch(s.ClusterRef(cluster), `{metadata: {labels: {test: `+s.Namespace+`}}}`)
	}
	return func(tag string) {
		f.registry.PutDriver("gpu:"+tag, "amd64", nil, map[string]string{"opt/gpu.ko": tag})
		f.Put("test: $NS", `selector: {}, moduleLoader: {container: {modprobe: {moduleName: gpu}, kernelMappings: [{regexp: ".", containerImage: "%s/gpu:%s"}]}}`, f.registry.Host, tag)
	}
}

func TestAMachineIsHeld(t *testing.T) {
	s := newSite(t)
	u := newShipper(t, s.Namespace)
	s.Put(registrationKind, "r", "", `machineInventoryLabels: {plan: p}`)
	for _, name := range []string{"a", "b"} {
		s.NewHost(name, name, name).Start(s.Invite("r")...)
		s.Await(s.Ref(inventoryKind, name), elemental.ConditionConnected, "True")
	}
	put := func(word string) {
		s.PutPlan("p", `plan: {instructions: [%s]}`, site.Shell("log", `echo `+word+` $(echo $CATTLE_AGENT_EXECUTION_PWD | sed "s|$DIR/||; s|/.*||") >>log`))
	}

	u.says("hold machine/$NS/a --reason repair")
	put("first")
	s.AwaitFile("log", "first b\n")
	u.eventuallySays("get machines -n $NS -o wide", "held", "repair")
	put("second")
	s.AwaitFile("log", "first b\nsecond b\n")
	u.says("unhold machine/$NS/a")
	s.AwaitFile("log", "first b\nsecond b\nsecond a\n")

	t.Log("Nor is it reset")
	machine := s.Ref(inventoryKind, "a")
	s.Put(planKind, "wipe", "", `selector: {}, reset: true, plan: {instructions: [%s]}`, site.Shell("log", `echo wiped >>log`))
	s.Patch(machine, `{metadata: {annotations: {elemental.cattle.io/resettable: "true"}}}`)
	u.says("hold machine/$NS/a --reason evidence")
	s.Delete(machine)
	s.Await(machine, machineReady, "False", "evidence")
	s.AwaitFile("log", "first b\nsecond b\nsecond a\n")
	u.says("unhold machine/$NS/a")
	s.AwaitFile("log", "first b\nsecond b\nsecond a\nwiped\n")
}

// freezeOn freezes a stage's clusters, and returns once the hub's controller knows.
func freezeOn(s fixture.Stage, u shipper, cluster string) fixture.Object {
	freeze := s.Create(s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Freeze, metadata: {name: $NS},
  spec: {selector: {matchExpressions: [{key: $NS, operator: Exists}]}, reason: peak season}}`))
	u.says("status "+cluster, "peak season")
	return freeze
}

// windowAround is open for an hour on either side of what a zone's clock shows now.
func windowAround(s fixture.Stage, zone string) fixture.Object {
	now := time.Now().In(fixture.Must(time.LoadLocation(zone))(s.T))
	return s.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: MaintenanceWindow, metadata: {name: $NS},
  spec: {selector: {matchExpressions: [{key: $NS, operator: Exists}]}, open: [{begin: %q, end: %q}]}}`,
		now.Add(-time.Hour).Format("15:04"), now.Add(time.Hour).Format("15:04"))
}

func TestWindowsFollowEachClustersClock(t *testing.T) {
	s := hubStage(t)
	u := newShipper(t, s.Namespace)
	tokyo, lima := s.AddClusters("tokyo", 1)[0], s.AddClusters("lima", 1)[0]
	moveTo := func(cluster, zone string) {
		s.Patch(s.ClusterRef(cluster), `{metadata: {annotations: {wheelwright.io/time-zone: `+zone+`}}}`)
	}
	moveTo(tokyo, "Asia/Tokyo")
	moveTo(lima, "America/Lima")
	s.Create(windowAround(s, "Asia/Tokyo"))

	app := stageApp(s, "shop", `helm: {values: {colour: green}}`)
	app.succeed(tokyo, "green")
	awaitCounts(t, app.ref(), wheelwright.RolloutComplete, wheelwright.RolloutCounts{Total: 2, Done: 1, Offline: 1, Deferred: 1})
	u.eventuallySays("get apps -n $NS -o wide", "MaintenanceWindow "+s.Namespace, "which opens on")
	fixture.Check(t, fixture.Gone(app.on(lima).Works().Get(t.Context(), app.on(lima).Name, metav1.GetOptions{})))
	moveTo(lima, "Asia/Tokyo")
	app.succeed(lima, "green")

	t.Log("A freeze beats an open window, and an exemption beats both")
	freezeOn(s, u, tokyo)
	untouched := fixture.Untouched(app.on(tokyo))
	app.edit(`helm: {values: {colour: blue}}`)
	awaitCounts(t, app.ref(), wheelwright.RolloutProgressing, wheelwright.RolloutCounts{Total: 2, Offline: 2, Deferred: 2})
	u.fails("exempt app/$NS/shop --reason urgent", "until")
	u.says("exempt app/$NS/shop --cluster " + lima + " --until 1h --reason urgent")
	app.succeed(lima, "blue")
	untouched()
}

func TestAnOverridePinsClustersToAnotherVersion(t *testing.T) {
	s := hubStage(t)
	pinned, free := s.AddClusters("old", 1)[0], s.AddClusters("rest", 1)[0]
	app := stageGitApp(s, "colour: green", `helm: {valuesFiles: [{path: ../values/all.yaml}]}`)
	app.succeed(pinned, "green")
	app.succeed(free, "green")
	app.git.Git("tag", "v1")
	app.edit(`overrides: [{clusterNames: [%s], version: v1}]`, pinned)
	app.push("values/all.yaml", "colour: blue")
	app.succeed(free, "blue")
	app.succeed(pinned, "green")
	app.await("RolledOut", "True")

	t.Log("A pin that does not exist changes no cluster")
	untouched := fixture.Untouched(app.on(pinned), app.on(free))
	app.edit(`overrides: [{clusterNames: [%s], version: v9}]`, pinned)
	app.await("SourceReady", "False", "v9")
	untouched()
	app.edit(`overrides: null`)
	app.sent(pinned, "blue")
}

func TestDriftRepairIsSuspendedForATime(t *testing.T) {
	s := shared(t)
	app, u := supply.NewApplication(s, "shop"), newShipper(t, s.Namespace)
	first, other := s.ConfigMap("first", "1"), s.ConfigMap("other", "1")
	app.Install(supply.Files{"all.yaml": supply.YAML(t, first, other)}, "")

	u.says("suspend " + s.Cluster + " ConfigMap/$NS/first --until 1h --reason incident-$NS")
	u.eventuallySays("status "+s.Cluster, "incident-"+s.Namespace)
	s.Patch(first, `{data: {value: by-hand}}`)
	s.Tamper(other)
	fixture.Equal(t, "the value", fixture.Field(s.Live(first), "data.value"), "by-hand")
	u.says("unsuspend " + s.Cluster + " ConfigMap/$NS/first")
	s.AwaitField(first, "data.value", "1")

	t.Log("A suspension of the whole Application ends by itself")
	u.says("suspend " + s.Cluster + " app/$NS/shop --until 1h --reason incident")
	s.Delete(other)
	u.says("suspend " + s.Cluster + " app/$NS/shop --until 8s --reason incident")
	s.Absent(other)
	s.AwaitField(other, "data.value", "1")
}

// This test is not parallel, as it stops the shared agent.
func TestASuspensionOutlastsTheAgentAndSwallowsNoRevision(t *testing.T) {
	s := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	app, u := supply.NewApplication(s, "shop"), newShipper(t, s.Namespace)
	agent := fleet.Process(s.Cluster + "-work")
	app.Install(supply.Files{"all.yaml": supply.YAML(t, s.ConfigMap("c", "1"))}, "")
	other := s.ConfigMap("other", "1")
	s.Deliver("w", "", other)
	u.says("suspend " + s.Cluster + " ConfigMap/$NS/other --until 1h --reason incident")
	u.says("suspend " + s.Cluster + " app/$NS/shop --until 1h --reason incident")
	s.Patch(other, `{data: {value: by-hand}}`)

	work := shopWork(app.Stage, s.Cluster)
	before := work.Get().Generation
	agent.Hold()
	t.Cleanup(agent.Resume)
	app.Submit(supply.Files{"all.yaml": supply.YAML(t, s.ConfigMap("c", "2"))}, "")
	work.Until(func(work *workv1.ManifestWork) error {
		return fixture.Same("whether it is new", work.Generation > before, true)
	})
	agent.Resume()
	s.AwaitField(s.ConfigMap("c", "2"), "data.value", "2")
	fixture.Equal(t, "the value", fixture.Field(s.Live(other), "data.value"), "by-hand")
	u.says("unsuspend " + s.Cluster + " ConfigMap/$NS/other")
	u.says("unsuspend " + s.Cluster + " app/$NS/shop")
}
