package console

import (
	"net/http"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/test/browser"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/playground"
	"github.com/wheelwright-fleet/wheelwright/test/site"
)

const approvedGroups = `rollout: {type: ProgressivePerGroup, groups: [
  {name: first, selector: {matchLabels: {canary: "true"}}}, {name: rest, selector: {}, requireApproval: true}]}`

func TestARolloutIsSteered(t *testing.T) {
	s := newStage(t, 4)
	s.change(`{helm: {values: {port: 81}}, `+approvedGroups+`}`, wheelwright.RolloutAwaitingApproval)
	v := visit(t, adminURL, s.shop)

	v.click(inMain, "Pause")
	v.sees("dialog[open]", "This touches 3 clusters.", "operator rollout pause "+s.shop)
	v.agree("Pause", "is Paused")
	s.await(wheelwright.RolloutPaused)

	t.Log("The command that a dialog shows does the same")
	v.click(inMain, "Resume")
	v.sees("dialog[open]", "This touches 3 clusters.")
	command := strings.Fields(fixture.Must(v.text("dialog .command code"))(t))
	_, _, err := fleet.Operator(t.Context(), command[1:]...)
	fixture.Check(t, err)
	s.await(wheelwright.RolloutAwaitingApproval)
	v.click(inDialog, "Cancel")
	v.sees(part("rollout ")+" header", "Awaiting approval")

	v.click(inMain, "Approve")
	v.sees("dialog[open]", "This touches 3 clusters.", s.clusters[3], "operator rollout approve "+s.shop+" --revision")
	v.agree("Approve", "for group rest")
	v.sees(part("2 rest"), "approved", "3 done")

	v.click(inMain, "Undo")
	v.sees("dialog[open]", "This touches up to 4 clusters.")
	v.agree("Undo", "is RolledBack")
	v.sees("main .top", "Rolled back")
	v.sees(part("2 rest"), "3 done")
	v.click(inMain, "Resume")
	v.sees("dialog[open]", "This touches 4 clusters.", "the revision that was rolled back")
	v.agree("Resume")
	v.sees(part("rollout ")+" header", "Awaiting approval")
	v.sees(part("2 rest"), "3 waiting")

	v.click(inMain, "Return to this")
	v.sees("dialog[open]", "This touches up to 1 cluster.", "--to-revision 1")
	v.agree("Undo", "is RolledBack")

	v.click(inMain, "Sync now")
	v.sees("dialog[open]", "This touches up to 4 clusters.", "operator sync "+s.shop)
	v.agree("Sync now", "has nothing new")
}

func TestAnActionIsRefusedOnceItsPremiseHasChanged(t *testing.T) {
	s := newStage(t, 2)
	s.change(`{helm: {values: {port: 81}}, `+approvedGroups+`}`, wheelwright.RolloutAwaitingApproval)
	v := visit(t, adminURL, s.shop)
	v.click(inMain, "Approve")
	v.sees("dialog[open]", "This touches 1 cluster.")

	s.change(`{helm: {values: {port: 82}}}`, wheelwright.RolloutAwaitingApproval)
	v.sees(part("history ")+" tr[data-key='3']", "Progressing")
	v.click(inDialog, "Approve")
	v.sees("dialog[open]", "has changed since you opened it, so nothing was done")
	s.await(wheelwright.RolloutAwaitingApproval)
	v.agree("Approve")
	s.await(wheelwright.RolloutComplete)
}

func TestAClusterIsHeldAndLetGo(t *testing.T) {
	s := newStage(t, 2)
	v := visit(t, adminURL, s.shop)
	v.click(inMain, "Hold a cluster")
	v.sees("dialog[open]", "This touches 1 cluster.")
	v.types("nowhere" + browser.Tab + "it's busy")
	v.click(inDialog, "Hold")
	v.sees("dialog[open]", "The hub has no cluster nowhere")
	v.click(inDialog, "Cancel")

	v.open("cluster/" + s.clusters[1])
	v.click("//main/header", "Hold")
	v.sees("dialog[open]", "It keeps all that it has")
	v.types("it's")
	v.sees("dialog[open]", `--reason 'it'\''s'`)
	v.types(" busy")
	v.choose("until", "8h")
	v.sees("dialog[open]", "operator hold "+s.clusters[1]+` --until 8h --reason 'it'\''s busy'`)
	v.agree("Hold")
	s.change(`{helm: {values: {port: 81}}}`, wheelwright.RolloutComplete)
	v.sees(part("deliveries"), "Held")
	v.sees(part("steering"), "it's busy", "ends in 7h")

	v.click(inMain, "End hold")
	v.sees("dialog[open]", "operator unhold "+s.clusters[1], "(it's busy)")
	v.agree("End hold", "Deleted Hold")
	v.sees(part("deliveries"), "Ready", "the same")
}

func TestAClusterIsAccepted(t *testing.T) {
	v := visit(t, adminURL, "waiting")
	fixture.Check(t, fleet.Simulator.AskToJoin(t.Context(), "newcomer", labels.Set{"site": "harbour"}))
	v.click(inPart("newcomer"), "Accept")
	v.sees("dialog[open]", "This touches 1 cluster.", "site=harbour", "operator accept newcomer")
	v.agree("Accept", "Approved request newcomer")
	fixture.Check(t, fleet.AwaitClusters(t.Context(), membership.Available, "newcomer"))
	v.counts(part("newcomer"), 0)
}

func TestAHeldWithdrawalIsConfirmed(t *testing.T) {
	s := newStage(t, 5)
	fixture.Check(t, fleet.Change(t.Context(), s.namespace, "shop", "A typo", `{clusterSelector: {matchLabels: {canary: "true"}}}`))
	v := visit(t, adminURL, "")
	v.click(inPart(s.shop), "Confirm withdrawal")
	v.sees("dialog[open]", "This touches 4 clusters.", s.clusters[4], "operator rollout confirm "+s.shop+" --id")
	v.agree("Withdraw from 4 clusters", "Confirmed the withdrawal")
	v.open(s.shop)
	v.counts(part("targets")+" tbody tr", 1)
}

func TestAReadOnlyConsoleHasNoActions(t *testing.T) {
	base := startConsole(t, fleet.Hub.Kubeconfig, "--read-only").URL
	v := visit(t, base, "")
	for _, page := range everyScreen {
		v.open(page)
		v.counts("[data-action]", 0)
	}
	status, _ := send(t, http.DefaultClient, http.MethodPost, base+"action/pause?subject=app/retail/shop", "", "Origin", originOf(base))
	fixture.Equal(t, "the status of an action", status, http.StatusMethodNotAllowed)
}

func TestAViewerHasOnlyAViewersRights(t *testing.T) {
	_, kubeconfig := newUser(t, "wheelwright:viewer", "", nil)
	v := visit(t, startConsole(t, kubeconfig).URL, "app/retail/loyalty")
	v.click(inMain, "Approve")
	v.click(inDialog, "Approve")
	v.sees("dialog[open]", "is forbidden", "Ask the cluster's administrator")
	v.open("machine/hosts/sim-till-1")
	v.sees(part("output"), "is forbidden")
}

func TestATeamGetsItsNamespace(t *testing.T) {
	s := newStage(t, 2)
	apply(t, `{apiVersion: v1, kind: Namespace, metadata: {name: %s, labels: {wheelwright.io/confined: "true"}}}`, s.namespace)
	_, kubeconfig := newUser(t, "wheelwright:team", s.namespace, nil)
	s.change(`{helm: {values: {image: "`+playground.BrokenImage+`"}}, rollout: {type: Progressive, progressive: {progressDeadline: 2s}}}`, wheelwright.RolloutHalted)

	v := visit(t, startConsole(t, kubeconfig).URL, "")
	v.sees("main", "Namespace "+s.namespace, "Halted", "ImagePullBackOff")
	v.lacks("body", "retail", "Fleet", "Drivers")
	v.click(inMain, s.shop)
	v.sees(part("rollout "), s.clusters[0], "1 failed")
	v.counts(`main a[href^="cluster/"]`, 0)
	v.click(inMain, "Undo")
	v.sees("dialog[open]", "This touches up to 2 clusters.")
	v.agree("Undo")
	v.click(inMain, "Hold a cluster")
	v.sees("dialog[open]", "Reason")
	v.types(s.clusters[1] + browser.Tab + "testing")
	v.agree("Hold")
	v.click(inMain, "Changes")
	v.sees(".diff", "image:")
	v.open("")
	v.click(inMain, "End hold")
	v.agree("End hold", "Deleted Hold")
	v.open("fleet")
	v.sees("main", "This console shows only namespace "+s.namespace)
}

func TestAMachinePlansUpdateIsApproved(t *testing.T) {
	hosts := site.New(t, fleet.Sandbox)
	hosts.Put("MachineRegistration", "r", "", `machineName: "${Runtime/Hostname}", machineInventoryLabels: {plan: p, name: "${Runtime/Hostname}"}`)
	for _, name := range []string{"a", "b", "c"} {
		hosts.NewHost(name, name, name).Start(hosts.Invite("r")...)
		hosts.Await(hosts.Ref("MachineInventory", name), elemental.ConditionConnected, "True")
	}
	hosts.Await(hosts.PutPlan("p", `plan: {instructions: [%s]}`, site.Shell("first", "true")), wheelwright.ConditionReady, "True")
	hosts.PutPlan("p", `plan: {instructions: [%s]}, rollout: {type: ProgressivePerGroup, groups: [{name: first, selector: {matchLabels: {name: a}}},
  {name: empty, selector: {matchLabels: {name: none}}, requireApproval: true}]}`, site.Shell("second", "true"))

	v := visit(t, adminURL, "machineplan/"+hosts.Key("p"))
	v.sees(part("1 first"), "1 done")
	v.sees(part("2 all others"), "2 waiting")
	v.counts(part("targets")+" .chip.behind", 2)
	v.click(inMain, "Approve")
	v.sees("dialog[open]", "This touches 2 machines.", "b, c")
	v.agree("Approve")
	v.sees(part("2 all others"), "2 done")
	v.lacks("main", "Undo", "Return to this")
}

func TestResumingAReplicaSetTellsOfItsRemovals(t *testing.T) {
	s := newStage(t, 3)
	place := func(without string) {
		apply(t, `{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, metadata: {name: mine, namespace: %s}, spec: {predicates: [
  {requiredClusterSelector: {labelSelector: {matchLabels: {test: %[1]s}, matchExpressions: [{key: canary, operator: NotIn, values: [%q]}]}}}]}}`, s.namespace, without)
	}
	place("neither")
	apply(t, `{apiVersion: work.open-cluster-management.io/v1alpha1, kind: ManifestWorkReplicaSet, metadata: {name: set, namespace: %s},
  spec: {placementRefs: [{name: mine}], manifestWorkTemplate: {workload: {manifests: [{apiVersion: v1, kind: Namespace, metadata: {name: x}}]}}}}`, s.namespace)
	v := visit(t, adminURL, "replicaset/"+s.namespace+"/set")
	v.sees(part("rollout mine"), "Complete", "3 done")
	v.click(inMain, "Pause mine")
	v.sees("dialog[open]", "This touches 3 clusters.", "--part mine")
	v.agree("Pause")

	place("true")
	v.click(inPart("why"), "More")
	v.sees(part("why"), "withdrawal", s.clusters[0])
	v.sees(part("rollout mine"), "2 done")
	v.click(inMain, "Resume mine")
	v.sees("dialog[open]", "This touches up to 1 cluster.", "keeps back the removal from 1 cluster: "+s.clusters[0])
	v.agree("Resume")
	v.counts(part("targets")+" tbody tr", 2)
}
