package console

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	appshub "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/hub"
	"github.com/wheelwright-fleet/wheelwright/test/browser"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/playground"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func TestTheOverviewSaysWhatNeedsAttention(t *testing.T) {
	v := visit(t, adminURL, "")
	checkout := part("app/retail/checkout") + ".trouble"
	v.sees(checkout, "Halted", "and 2 more alike", "ImagePullBackOff", "Next", "operator rollout undo app/retail/checkout")
	v.counts(checkout+" > .causes > li", 2)

	t.Log("The offline site is one fault, and not one of each Application")
	v.sees(part("cluster/sim-apac-05"), "Unreachable", "and 1 more alike")
	v.lacks(part("attention"), "app/platform/monitoring")
	v.sees(part("rollouts"), "app/retail/shop", "2 in flight", "Awaiting approval app/retail/loyalty")
	v.sees(part("steering"), playground.HeldCluster, "Stocktaking")

	v.click(inPart("counts"), "Offline")
	v.awaits(`[...document.querySelectorAll(".tile")].map(tile => tile.ariaLabel)`, "sim-apac-05: offline,sim-apac-06: offline")
}

func TestTheFleetIsGroupedColouredSearchedAndSorted(t *testing.T) {
	v := visit(t, adminURL, "fleet")
	v.click(inMain, "Label selector")
	v.types("kind=store,size in (")
	v.sees("main", "That is no label selector")
	v.types("large)")
	v.counts(".tile", 15)
	v.choose("group", "region")
	v.choose("colour", "app/retail/shop")
	v.counts(part("region=eu")+` .tile[data-mark="A"]`, 5)
	v.counts(part("region=apac")+` .tile[data-mark="B"]`, 5)

	t.Log("A reload shows the same")
	fixture.Check(t, v.Reload())
	v.counts(part("region=eu")+` .tile[data-mark="A"]`, 5)
	fixture.Equal(t, "the selector", v.value(`document.querySelector("[name=selector]").value`), "kind=store,size in (large)")

	const firstRow = `document.querySelector("tbody th")?.innerText`
	v.click(inMain, "Table")
	v.counts("tbody tr", 15)
	v.click("//thead", "Cluster")
	v.awaits(firstRow+`+ document.querySelector("[aria-sort]")?.ariaSort`, "sim-apac-04ascending")
	v.click("//thead", "Cluster")
	v.awaits(firstRow, "sim-us-20")
	v.types("/EU-1")
	v.counts("tbody tr", 2)
	fixture.Check(t, v.Reload())
	v.awaits(firstRow, "sim-eu-16")
}

func TestAClusterShowsItsObjectsAndItsDriftRepairs(t *testing.T) {
	v := visit(t, adminURL, "cluster/spoke-1")
	v.sees(part("facts"), "Available", "Kubernetes v1.", "kind=lab")
	v.sees(part("app/retail/shop")+":is(tr)", "Behind")
	v.click(inPart("deliveries")+"//tr[@data-key='app/platform/monitoring']", "objects")
	v.sees(part("deliveries"), "ConfigMap platform/monitoring", "Service platform/monitoring")

	fixture.Check(t, fleet.Spokes[0].Kube.CoreV1().ConfigMaps("platform").Delete(t.Context(), "monitoring", metav1.DeleteOptions{}))
	v.sees(part("events")+" > :first-child", "Put ConfigMap platform/monitoring back", "app/platform/monitoring")
	v.sees(part("deliveries"), "Service platform/monitoring")

	v.open("cluster/" + playground.OfflineSite[0])
	v.sees(part("deliveries"), "Offline", "Last contact")
	v.sees(part("events")+" > :last-child", "ClusterUnreachable")
}

func TestAnApplicationShowsItsWavesAndComparesAnyTwoRevisions(t *testing.T) {
	s := newStage(t, 3)
	s.change(`{helm: {values: {port: 81}}}`, wheelwright.RolloutComplete)
	v := visit(t, adminURL, s.shop)
	v.sees(part("source"), "An upload", "test="+s.namespace)

	s.change(`{helm: {values: {image: "`+playground.BrokenImage+`"}}, rollout: {type: Progressive,
  progressive: {mandatoryDecisionGroups: [{groupName: first}], progressDeadline: 2s}, groups: [{name: first, selector: {matchLabels: {canary: "true"}}}]}}`,
		wheelwright.RolloutHalted)
	v.sees(part("1 first"), "goes first", "1 failed")
	v.sees(part("2 all others"), "2 waiting")
	v.sees(part("why"), s.clusters[0], "ImagePullBackOff", "Correct the Application's source or values")
	v.sees(part("targets")+" tbody tr:first-child", s.clusters[0], "Degraded")
	v.counts(part("targets")+" .chip.behind", 2)

	v.click(inPart("history ")+"//tr[@data-key='3']", "Changes")
	v.sees(".diff .added", "image:")
	v.lacks(".diff .added", "port: 81")
	v.choose("from", "1")
	v.sees(".diff .added", "image:", "port: 81")
	fixture.Check(t, v.Reload())
	v.sees(".diff .added", "image:", "port: 81")
}

func TestTheOtherKindsHaveTheSamePage(t *testing.T) {
	s := newStage(t, 2)
	ns := s.namespace
	apply(t, `{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, metadata: {name: mine, namespace: %s},
  spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {test: %[1]s}}}}]}}`, ns)
	apply(t, `{apiVersion: work.open-cluster-management.io/v1alpha1, kind: ManifestWorkReplicaSet, metadata: {name: set, namespace: %s},
  spec: {placementRefs: [{name: mine}], manifestWorkTemplate: {workload: {manifests: [{apiVersion: v1, kind: Namespace, metadata: {name: x}}]}}}}`, ns)
	apply(t, `{apiVersion: v1, kind: Namespace, metadata: {name: kcp-system}}`)
	apply(t, `{apiVersion: operator.kyma-project.io/v1beta2, kind: ModuleReleaseMeta, metadata: {name: greeter-release, namespace: kcp-system},
  spec: {moduleName: greeter, channels: [{channel: regular, version: 1.2.0}], rollout: {type: Progressive}}}`)
	apply(t, `{apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1, kind: ManagedClusterModule, metadata: {name: %s}, spec: {spokeNamespace: drivers,
  selector: {test: %[1]s}, moduleSpec: {selector: {}, moduleLoader: {container: {modprobe: {moduleName: gpu},
    kernelMappings: [{regexp: ".", containerImage: "127.0.0.1:1/gpu:1"}]}}}}}`, ns)

	v := visit(t, adminURL, "replicasets")
	v.sees(part(ns+"/set"), "Ready", "2 of 2")
	v.click(inMain, ns+"/set")
	v.sees(part("rollout mine"), "Complete", "2 done")
	v.sees(part("targets"), s.clusters...)

	v.open("module/kcp-system/greeter")
	v.sees("main", "greeter-release", "Channel regular 1.2.0", "Create the template")
	v.open("drivers")
	v.click(inMain, ns)
	v.sees("main", "Kernel module gpu", s.clusters[0])
	v.open("machineplan/hosts/greet")
	v.sees("main", "Instructions greet", "2 done", "hosts/sim-till-2")
	v.click(inPart("targets"), "hosts/sim-till-1")
	v.sees(part("output"), "This till is managed from the hub.")
	v.open("placement/" + ns + "/mine")
	v.sees("main h1", "placement/"+ns+"/mine")
	v.open("app/" + ns + "/none")
	v.sees("main", "There is no app/"+ns+"/none")
}

func TestAPreviewIsTheDiffsAnswer(t *testing.T) {
	v := visit(t, adminURL, "app/platform/video")
	v.click(inMain, "Preview a change")
	v.click(inMain, "Show the effect")
	v.sees("#answer", "No changes")

	retype := func(text string) {
		t.Helper()
		v.click(inMain, "YAML")
		v.value(`document.activeElement.select()`)
		fixture.Check(t, v.Paste(text))
	}
	stored := v.value(`document.querySelector("textarea").value`)
	changed := strings.Replace(stored, "      region:", "      port: 8443\n      region:", 1)
	retype("\ufeff# A comment\r\n---\r\n---\r\n" + strings.ReplaceAll(changed, "\n", "\r\n"))
	fixture.Check(t, v.Reload())
	v.click(inMain, "Show the effect")
	v.sees("#answer", "0 gain, 15 change, 0 lose", "update Service platform/video", "operator diff -f FILE")
	v.sees("#answer .added", "port: 8443")

	v.click(inMain, "of deleting these objects")
	v.click(inMain, "Show the effect")
	v.sees("#answer", "15 lose", "delete Service platform/video", "--delete")

	retype("kind: [")
	v.click(inMain, "Show the effect")
	v.sees("#answer", "Cannot use the YAML: document 1")
}

func TestANewHubSaysWhatToDo(t *testing.T) {
	empty := fixture.Sandbox(t, sandbox.Options{Bare: true, Operator: "../../bin/operator"})
	_, _, err := empty.Operator(t.Context(), "console", "--kubeconfig", empty.Hub.Kubeconfig)
	fixture.Fails(t, err, "is not a hub", "operator init")

	fixture.Check(t, empty.Init(t.Context()))
	v := visit(t, startConsole(t, empty.Hub.Kubeconfig).URL, "")
	for page, advice := range map[string]string{
		"": "operator token", "fleet": "operator token", "waiting": "operator token", "apps": "operator ship", "machines": "operator machine token",
		"replicasets": "ManifestWorkReplicaSet", "modules": "ModuleTemplate", "drivers": "ManagedClusterModule", "machineplans": "MachinePlan",
	} {
		v.open(page)
		v.sees("main .empty", advice)
	}
}

var everyScreen = []string{
	"", "fleet", "fleet?view=table", "waiting", "cluster/sim-eu-01", "apps", "app/retail/checkout", "history?subject=app/retail/shop",
	"preview?edit=app/retail/shop", "machines", "machine/hosts/sim-till-1", "machineplan/hosts/greet",
}

func TestEveryScreenFitsAPhoneInBothThemes(t *testing.T) {
	v := visit(t, adminURL, "")
	fixture.Check(t, v.Emulate(360, 740, "dark"))
	for _, page := range everyScreen {
		v.open(page)
		fixture.Equal(t, "how far "+page+" overflows", v.value(`document.documentElement.scrollWidth - document.documentElement.clientWidth`), "0")
	}

	const isDark = `getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128`
	v.awaits(isDark, "true")
	v.click("//header", "Light or dark")
	v.awaits(isDark, "false")
	v.open("fleet")
	v.awaits(isDark, "false")
}

func TestTheKeyboardIsEnough(t *testing.T) {
	v := visit(t, adminURL, "")
	v.types("gf")
	v.sees("h1", "Fleet")
	v.awaits(`document.documentElement.dataset.link`, "live")
	v.types("?")
	v.sees("dialog[open]", "Move among tiles")
	v.types(browser.Escape + "/sim-eu-0")
	v.counts(".tile", 9)
	for range 20 {
		if v.value(`document.activeElement.matches(".tile")`) == "false" {
			v.types(browser.Tab)
		}
	}
	v.types(browser.ArrowRight + browser.Enter)
	v.sees("h1", "sim-eu-02")
}

func TestEveryClusterThatCannotBeSentIsFailing(t *testing.T) {
	const clusters = appshub.ListedFaults + 3
	s := newStage(t, clusters+1)
	label(t, s.clusters[0], "colour", "green")
	fixture.Check(t, fleet.Change(t.Context(), s.namespace, "shop", "A test", `{helm: {values: {region: "${ .Cluster.Labels.colour }"}}}`))
	v := visit(t, adminURL, "fleet?selector=test="+s.namespace)
	v.counts(".tile.failing", clusters)
	v.counts(".tile.healthy", 1)
}
