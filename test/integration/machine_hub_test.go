package integration

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/site"
)

const (
	inventoryKind, planKind, selectorKind, registrationKind = "MachineInventory", "MachinePlan", "MachineInventorySelector", "MachineRegistration"
	machineReady                                            = elemental.ConditionReady
)

func newSite(t *testing.T) *site.Site {
	t.Parallel()
	return site.New(t, fleet)
}

// answer stands in for an agent that has applied the present plan.
func answer(s *site.Site, machine string) {
	s.Write(machine, plan.AppliedChecksumKey, plan.Checksum(s.Secret(machine).Data[plan.Key]))
}

func TestInventoryIsJudgedByItsPresentPlan(t *testing.T) {
	s := newSite(t)
	machine := s.Put(inventoryKind, "m", "", `tpmHash: abc`)
	s.Await(machine, machineReady, "False/WaitingForPlan")
	s.Await(machine, "UnsupportedFields", "True", "spec.tpmHash")
	s.AwaitField(machine, "metadata.finalizers", "["+elemental.InventoryFinalizer+"]")
	s.AwaitField(machine, "status.plan.secretRef.name", "m")
	secret := s.Secret("m")
	fixture.Equal(t, "the Secret", []string{string(secret.Type), secret.Labels[elemental.ManagedLabel], secret.Annotations[elemental.PlanTypeAnnotation], string(secret.Data[plan.Key])},
		[]string{"elemental.cattle.io/plan", "true", "empty", "{}"})
	fixture.Equal(t, "whether the inventory owns it", metav1.IsControlledBy(secret, machine), true)
	answer(s, "m")
	s.Await(machine, machineReady, "True/PlanSuccessfullyApplied")
	s.AwaitField(machine, "status.plan.state", "Applied")

	const next = `{"instructions": [{"name": "a", "command": "false", "saveOutput": true, "shell": true}]}` + "\r\n"
	s.Write("m", plan.Key, next)
	s.Await(machine, machineReady, "False/WaitingForPlan")
	s.AwaitField(machine, "status.plan", fmt.Sprintf("map[checksum:%s secretRef:map[name:m namespace:%s]]", plan.Checksum([]byte(next)), s.Namespace))
	s.Await(machine, "UnsupportedFields", "True", "instructions[0].shell")
	s.Write("m", plan.FailedChecksumKey, plan.Checksum([]byte(next)), plan.FailedOutputKey, string(plan.Pack(map[string][]byte{"a": []byte("\x1b[2Jno disk")}, plan.Tail)))
	s.Await(machine, machineReady, "False/PlanFailure", `instruction "a"`, `\x1b[2Jno disk`)
	s.AwaitField(machine, "status.plan.state", "Failed")

	s.Write("m", plan.Key, "files: []")
	s.Await(machine, elemental.ConditionPlanMalformed, "True", "must be JSON")
	s.Await(machine, machineReady, "False/PlanFailure")

	fixture.Check(t, s.Hub.Kube.CoreV1().Secrets(s.Namespace).Delete(t.Context(), "m", metav1.DeleteOptions{}))
	s.Await(machine, elemental.ConditionPlanMalformed, "")
	s.AwaitKey("m", plan.Key, "{}")
	s.Delete(machine)
	s.AwaitAbsent(machine)
}

func TestAnothersSecretIsReportedAndOutOfReach(t *testing.T) {
	s := newSite(t)
	s.PutPlan("p", `plan: {files: [{path: $DIR/f}]}`)
	for name, secretType := range map[string]string{"opaque": "Opaque", "unowned": elemental.PlanSecretType} {
		theirs := s.Create(s.Object(`{apiVersion: v1, kind: Secret, type: %s, metadata: {name: %s, namespace: $NS}, stringData: {password: x}}`, secretType, name))
		machine := s.Put(inventoryKind, name, "plan: p", `agentKey: %s`, strings.Repeat("a", 40))
		s.Await(machine, machineReady, "False/PlanCreationFailureReason", "Secret "+name+" belongs to someone else")
		fixture.Equal(t, "their Secret", s.Live(theirs), theirs)
		fixture.Check(t, fixture.Gone(s.Hub.Kube.RbacV1().RoleBindings(s.Namespace).Get(t.Context(), "wheelwright:machine:"+name, metav1.GetOptions{})))
		s.Delete(theirs)
		s.Await(machine, machineReady, "False/WaitingForPlan")
	}
}

func TestMachinePlanReachesItsMachinesAndDisplacesNoOther(t *testing.T) {
	s := newSite(t)
	a, b, other := s.Put(inventoryKind, "a", "plan: p", ""), s.Put(inventoryKind, "b", "plan: p, also: q", ""), s.Put(inventoryKind, "other", "", "")
	p := s.PutPlan("p", `maxFailures: 2, plan: {files: [{path: $DIR/key, contentFrom: {secretKeyRef: {name: source, key: k}}}]}`)
	source := s.Create(s.Object(`{apiVersion: v1, kind: Secret, metadata: {name: source, namespace: $NS}, stringData: {k: one}}`))
	s.Await(p, machineReady, "False/Invalid", `Secret "source"`, wheelwright.PlanSourceLabel)
	answer(s, "a")
	s.AwaitField(a, "status.plan.state", "Applied")
	s.Await(a, machineReady, "False/WaitingForPlan", "MachinePlan p is invalid")
	s.Patch(source, `{metadata: {labels: {wheelwright.io/plan-source: "true"}}}`)
	const one, two = `"content":"b25l"`, `"content":"dHdv"`
	s.AwaitKey("a", plan.Key, one)
	s.AwaitKey("b", plan.Key, one)
	s.AwaitKey("a", plan.MaxFailuresKey, "2")
	answer(s, "a")
	s.Write("b", plan.FailedChecksumKey, plan.Checksum(s.Secret("b").Data[plan.Key]), plan.FailureCountKey, "2", plan.FailedStepKey, `{"step": "file", "error": "no room"}`)
	s.Await(p, machineReady, "False/Failed", "1 of 2 machines")
	s.AwaitField(p, "status.applied", "1")
	s.AwaitField(p, "status.failing", "[map[message:The plan has failed at file: no room. It is not tried again until it changes. name:b]]")
	fixture.Check(t, fixture.Mentions(s.Operator("status"), s.Key("b"), "no room"))
	awaitMetric(t, fleet.Process("hub-controller"), `wheelwright_machines{state="failed"}`)

	t.Log("A changed source is a new plan, with no failures to its name")
	s.Patch(source, `{stringData: {k: two}}`)
	s.AwaitKey("b", plan.Key, two)
	fixture.Equal(t, "the keys", slices.Sorted(maps.Keys(s.Secret("b").Data)), []string{plan.MaxFailuresKey, plan.Key})
	s.Await(p, machineReady, "False/Waiting", "2 of 2")

	t.Log("A lost source, a broken selector and a second plan all leave it in place")
	held := s.Secret("b")
	s.Delete(source)
	s.Await(p, machineReady, "False/Invalid")
	s.Patch(p, `{spec: {selector: {matchExpressions: [{key: a, operator: Near}]}}}`)
	s.Await(p, machineReady, "False/Invalid", "Near")
	q := s.Put(planKind, "q", "", `selector: {matchLabels: {also: q}}, plan: {files: [{path: $DIR/q}]}`)
	s.Await(b, elemental.ConditionPlanConflict, "True", "p, q")
	s.Await(q, machineReady, "False/Conflict")
	fixture.Equal(t, "the Secret", s.Secret("b"), held)
	s.Delete(p)
	s.Await(b, elemental.ConditionPlanConflict, "")
	s.AwaitField(b, "status.plan.machinePlan", "q")
	s.AwaitField(a, "status.plan.checksum", plan.Checksum([]byte(plan.Empty)))

	t.Log("So does a person's plan stay")
	s.Write("other", plan.Key, `{"files": [{"path": "$DIR/mine"}]}`)
	s.AwaitField(other, "status.plan.checksum", plan.Checksum(s.Secret("other").Data[plan.Key]))
	s.Patch(other, `{metadata: {labels: {also: q}}}`)
	s.Await(other, elemental.ConditionPlanConflict, "True", "another writer")
	s.AwaitKey("other", plan.Key, "mine")
	s.Write("other", plan.Key, plan.Empty)
	s.AwaitField(other, "status.plan.machinePlan", "q")
	s.AwaitField(q, "status.selected", "2")
	s.Patch(other, `{metadata: {labels: null}}`)
	s.AwaitField(q, "status.selected", "1")
}

func TestDeadMachineHasAWayOutOfItsReset(t *testing.T) {
	s := newSite(t)
	machines := map[string]fixture.Object{}
	for _, name := range []string{"dead", "alive", "swept"} {
		machines[name] = s.Put(inventoryKind, name, "", "")
		s.Patch(machines[name], `{metadata: {annotations: {elemental.cattle.io/resettable: "true"}}}`)
		s.Await(machines[name], machineReady, "False")
		answer(s, name)
	}
	for _, name := range []string{"dead", "alive"} {
		s.Delete(machines[name])
		s.Await(machines[name], elemental.ConditionResetting, "True", "kubectl annotate", name+" elemental.cattle.io/resettable-")
		s.AwaitKey(name, plan.Key, ".unmanaged_reset")
	}
	broken := s.Put(planKind, "wipe", "", `reset: true, selector: {matchExpressions: [{key: a, operator: in}]}, plan: {}`)
	s.Await(machines["alive"], elemental.ConditionResetting, "True", "MachinePlan wipe is invalid")
	answer(s, "alive")
	s.AwaitField(machines["alive"], "status.plan.state", "Applied")
	s.Delete(broken)
	s.AwaitAbsent(machines["alive"])
	fixture.Must(kubectl(t, s.Hub, "", "annotate", "machineinventory", "-n", s.Namespace, "dead", "elemental.cattle.io/resettable-"))(t)
	s.AwaitAbsent(machines["dead"])

	t.Log("A namespace's deletion resets nothing")
	fixture.Check(t, s.Hub.Kube.CoreV1().Namespaces().Delete(t.Context(), s.Namespace, metav1.DeleteOptions{}))
	s.AwaitAbsent(machines["swept"])
}

func TestSelectorsEachHoldOneMachine(t *testing.T) {
	const machines, selectors = 6, 9
	s, elsewhere := newSite(t), site.New(t, fleet)
	stranger := elsewhere.Put(inventoryKind, "stranger", "pool: a", "")
	var creating sync.WaitGroup
	for i := range selectors {
		creating.Go(func() { s.Put(selectorKind, fmt.Sprint("s", i), "", `selector: {matchLabels: {pool: a}}`) })
		if i < machines {
			creating.Go(func() {
				s.Put(inventoryKind, fmt.Sprint("m", i), "pool: a, elemental.cattle.io/InternalIP: 10.0.0.1", "")
			})
		}
	}
	creating.Wait()
	client := s.Hub.Cores.ElementalV1beta1()
	settle := func() (holders map[string]string) {
		sandbox.Eventually(t, func() error {
			holders = map[string]string{}
			for _, machine := range fixture.Must(client.MachineInventories(s.Namespace).List(t.Context(), metav1.ListOptions{}))(t).Items {
				holders[machine.Labels[wheelwright.SelectorLabel]] = machine.Name
			}
			held := map[string]string{}
			for _, selector := range fixture.Must(client.MachineInventorySelectors(s.Namespace).List(t.Context(), metav1.ListOptions{}))(t).Items {
				if ref := selector.Status.MachineInventoryRef; ref != nil {
					held[selector.Name] = ref.Name
				}
			}
			return cmp.Or(fixture.Same("what the selectors say", held, holders), fixture.Same("the number of held machines", len(held), machines))
		})
		return holders
	}
	holders := settle()
	name := slices.Min(slices.Collect(maps.Keys(holders)))
	selector, machine := s.Ref(selectorKind, name), s.Ref(inventoryKind, holders[name])
	s.Await(selector, machineReady, "False", "has not applied")
	answer(s, machine.GetName())
	s.Await(selector, machineReady, "True/SelectorReady")
	s.AwaitField(selector, "status.addresses", "[map[address:10.0.0.1 type:InternalIP]]")
	s.Await(machine, elemental.ConditionAdoptionReady, "True", name)

	t.Log("A deleted selector's machine goes to one that waits, and no other moves")
	intact := s.Guard(machine)
	s.Delete(selector)
	after := settle()
	delete(holders, name)
	maps.DeleteFunc(after, func(_, held string) bool { return held == machine.GetName() })
	fixture.Equal(t, "the others", after, holders)
	intact()
	fixture.Equal(t, "the selector of another namespace's machine", elsewhere.Live(stranger).GetLabels()[wheelwright.SelectorLabel], "")
}

func TestElementalsAdoptionIsKeptWithoutItsOwnership(t *testing.T) {
	s := newSite(t)
	selector := s.Put(selectorKind, "s", "", `providerID: x`)
	s.Await(selector, "UnsupportedFields", "True", "providerID")
	machine := s.Create(s.Object(`{apiVersion: elemental.cattle.io/v1beta1, kind: MachineInventory, metadata: {name: m, namespace: $NS,
  ownerReferences: [{apiVersion: elemental.cattle.io/v1beta1, kind: MachineInventorySelector, name: s, uid: %s, controller: true}]}}`, selector.GetUID()))
	s.AwaitField(selector, "status.machineInventoryRef.name", "m")
	s.AwaitField(machine, "metadata.ownerReferences", "<nil>")
	s.Await(machine, elemental.ConditionAdoptionReady, "True")
	s.Delete(selector)
	s.Await(machine, elemental.ConditionAdoptionReady, "")
}

// This is serial, as the API server counts for all clients together.
func TestRequestsPerMachine(t *testing.T) {
	const machines = 20
	s := site.New(t, fleet)
	count := func() sandbox.Requests {
		return fixture.Must(s.Hub.Requests(t.Context()))(t).For("machineinventories", "secrets").Where(func(request sandbox.Request) bool { return request.Verb != "LIST" && request.Verb != "APPLY" })
	}
	add := func(from, to int) {
		for i := from; i < to; i++ {
			s.Put(inventoryKind, fmt.Sprint("m", i), "", "")
		}
		sandbox.Eventually(t, func() error {
			all := fixture.Must(s.Hub.Cores.ElementalV1beta1().MachineInventories(s.Namespace).List(t.Context(), metav1.ListOptions{}))(t).Items
			return fixture.Same("the number with a status", len(slices.DeleteFunc(all, func(m elemental.MachineInventory) bool { return m.Status.Plan.SecretRef == nil })), to)
		})
	}
	before := count()
	add(0, machines)
	fleet.Process("hub-controller").Hold()
	fleet.Process("hub-controller").Resume()
	add(machines, machines+1)
	// For each: its finalizer, its Secret, its status. The restart adds none.
	if spent := count().Since(before).Where(func(request sandbox.Request) bool { return request.Verb != "GET" || request.Resource != "secrets" }); spent.Total() > 3*(machines+1) {
		t.Errorf("%d machines took:\n%s", machines+1, spent)
	}
}
