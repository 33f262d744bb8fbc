package console

import (
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func TestAnUpdateStealsNothing(t *testing.T) {
	s := newStage(t, 3)
	v := visit(t, adminURL, "fleet?view=table")
	v.click(inMain, "Label selector")
	v.types("simulated")
	v.awaits(`new URL(location).searchParams.get("selector")`, "simulated")
	v.value(`document.activeElement.setSelectionRange(2, 5), scrollTo(0, 400)`)
	const state = `[document.activeElement.name, document.activeElement.value, document.activeElement.selectionStart, document.activeElement.selectionEnd, scrollY]`
	before := v.value(state)
	fixture.Equal(t, "the state", before, "selector,simulated,2,5,400")
	label(t, s.clusters[0], "news", "first")
	v.sees("tbody", "news=first")
	fixture.Equal(t, "the state after an update", v.value(state), before)

	t.Log("A link keeps the focus while its row moves")
	v.open("fleet?view=table&q=" + s.namespace)
	v.value(`document.querySelector("tbody tr:last-child a").focus()`)
	fixture.Must(fleet.Command(t.Context(), "hold", s.clusters[2], "--reason", "testing"))(t)
	v.sees("tbody tr:first-child", s.clusters[2], "Held")
	v.counts("tbody tr", 3)
	fixture.Equal(t, "the focus", v.value(`document.activeElement.innerText`), s.clusters[2])

	t.Log("So does a preview's text")
	v.open("preview?edit=" + s.shop)
	v.click(inMain, "YAML")
	v.types("# mine")
	fixture.Check(t, fleet.Ship(t.Context(), s.namespace, "second", "test="+s.namespace+",canary=true"))
	applications := fixture.Must(fleet.Hub.Cores.WheelwrightV1alpha1().Applications("").List(t.Context(), metav1.ListOptions{}))(t)
	v.sees(`nav [data-key="apps"]`, fmt.Sprint(len(applications.Items)))
	fixture.Equal(t, "whether the text is there", v.value(`document.activeElement.value.includes("# mine")`), "true")
	v.lacks("main", "has changed since")
	s.change(`{helm: {values: {port: 4711}}}`, wheelwright.RolloutComplete)
	v.sees("main", "The Application has changed since you began")
	fixture.Equal(t, "whether the text is there", v.value(`document.activeElement.value.includes("# mine")`), "true")
	v.click(inMain, "Discard my edits")
	v.awaits(`document.querySelector("textarea").value.includes("4711")`, "true")
	s.change(`{helm: {values: {port: 4712}}}`, wheelwright.RolloutComplete)
	v.awaits(`document.querySelector("textarea").value.includes("4712")`, "true")
}

func TestALostHubIsNeverShownAsLive(t *testing.T) {
	s := newStage(t, 1)
	link := fixture.Must(fleet.NewLink(fleet.Hub))(t)
	_, kubeconfig := newUser(t, "wheelwright:fleet-operator", "", link)
	console := startConsole(t, kubeconfig)
	v := visit(t, console.URL, "cluster/"+s.clusters[0])
	seesOutage := func() {
		t.Helper()
		v.sees(".banner:not(.disconnected)", "Not live.", "lost the hub")
		v.lacks(".link-state", "Live")
	}

	link.Cut()
	seesOutage()
	label(t, s.clusters[0], "news", "cut")
	v.click("//main/header", "Hold")
	v.sees("dialog[open]", "is not following the hub, so it has done nothing")
	v.click(inDialog, "Close")
	link.Restore()
	v.sees(".link-state", "Live")
	has(t, fixture.Must(v.text("main"))(t), "news=cut")

	t.Log("Nor is one behind a load balancer, which takes each connection and closes it")
	link.Redirect(fixture.Must(fleet.ReserveAddress())(t))
	link.Cut()
	link.Restore()
	seesOutage()
	label(t, s.clusters[0], "news", "balanced")
	link.Redirect(strings.TrimPrefix(fleet.Hub.Config.Host, "https://"))
	v.sees(".link-state", "Live")
	has(t, fixture.Must(v.text("main"))(t), "news=balanced")

	t.Log("Nor is a hub whose packets vanish")
	end := link.Slow(time.Hour)
	seesOutage()
	label(t, s.clusters[0], "news", "silent")
	end()
	v.sees(".link-state", "Live")
	has(t, fixture.Must(v.text("main"))(t), "news=silent")

	t.Log("Nor is a console that has ended")
	fixture.Check(t, console.Stop())
	v.sees(".banner.disconnected", "has lost the console")
	v.lacks(".link-state", "Live")
}

func TestPagesCostNoRequest(t *testing.T) {
	s := newStage(t, 1)
	user, kubeconfig := newUser(t, "wheelwright:viewer", "", nil)
	v := visit(t, startConsole(t, kubeconfig).URL, "")
	requests := func() sandbox.Requests {
		all := fixture.Must(fleet.Hub.AgentRequests(user))(t)
		// The last informers can still be opening their watches.
		return all.Where(func(request sandbox.Request) bool { return request.Verb != "WATCH" })
	}
	before := requests()
	for round := range 2 {
		for _, page := range everyScreen {
			v.open(page)
			v.awaits(`document.querySelector("[data-load]")?.innerText.includes("Reading") ?? false`, "false")
		}
		v.open("cluster/" + s.clusters[0])
		label(t, s.clusters[0], "round", fmt.Sprint(round))
		v.sees("main", fmt.Sprint("round=", round))
	}
	t.Log("Only two revisions, an Application's YAML, and each time a machine's output are read")
	fixture.Equal(t, "the requests", requests().Since(before).String(), "applications GET : 1\nrolloutrevisions GET : 2\nsecrets GET : 2")
}

func TestAKindThatCannotBeWatchedIsLeftOut(t *testing.T) {
	apply(t, `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: lister}, rules: [
  {apiGroups: [cluster.open-cluster-management.io, work.open-cluster-management.io], resources: ["*"], verbs: [list, watch]},
  {apiGroups: [elemental.cattle.io], resources: [machineinventories], verbs: [list]}]}`)
	_, kubeconfig := newUser(t, "lister", "", nil)
	v := visit(t, startConsole(t, kubeconfig).URL, "machines")
	v.sees("main", "Machines are not yours to see")
	for _, page := range everyScreen {
		v.open(page)
	}
}
