package hub

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

func claim(name string) *rendering {
	return &rendering{name: name, content: newContent(name, elemental.PlanTypeBootstrap, []byte(`{"files":[{"path":"/`+name+`"}]}`), settings{})}
}

func holding(c *content) *planSecret {
	return newPlanSecret(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Annotations: c.annotations()}, Data: c.data()})
}

func TestChoose(t *testing.T) {
	a, b, invalid := claim("a"), claim("b"), &rendering{name: "a", fault: errors.New("no source")}
	edited, copied := holding(a.content), newPlanSecret(&corev1.Secret{Data: a.content.data()})
	edited.checksum = "another"
	type claims = []*rendering
	for name, c := range map[string]struct {
		decide   func(claims, *planSecret) choice
		claims   claims
		secret   *planSecret
		want     *content
		conflict bool
	}{
		"a new machine":                       {choose, nil, nil, emptyPlan, false},
		"a new machine with a plan":           {choose, claims{a}, nil, a.content, false},
		"a new machine with two":              {choose, claims{a, b}, nil, emptyPlan, true},
		"a new machine with an invalid one":   {choose, claims{invalid}, nil, emptyPlan, false},
		"a first plan":                        {choose, claims{a}, holding(emptyPlan), a.content, false},
		"another plan":                        {choose, claims{b}, holding(a.content), b.content, false},
		"no longer selected":                  {choose, nil, holding(a.content), emptyPlan, false},
		"the holder goes on":                  {choose, claims{b, a}, holding(a.content), a.content, true},
		"an invalid holder keeps its last":    {choose, claims{invalid}, holding(a.content), nil, false},
		"a person's plan":                     {choose, nil, copied, nil, false},
		"a person's plan, selected":           {choose, claims{b}, copied, nil, true},
		"a person's plan with the same bytes": {choose, claims{a}, copied, a.content, false},
		"a person's edit":                     {choose, claims{a}, edited, nil, true},
		"a person's edit, no longer selected": {choose, nil, edited, nil, false},
		"a reset displaces a person's plan":   {chooseReset, claims{b}, copied, b.content, false},
		"no reset plan":                       {chooseReset, nil, holding(a.content), markerPlan, false},
		"two reset plans":                     {chooseReset, claims{a, b}, holding(emptyPlan), nil, true},
		"an invalid reset plan":               {chooseReset, claims{invalid}, holding(emptyPlan), nil, false},
		"Elemental's reset goes on":           {chooseReset, nil, &planSecret{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{elemental.PlanTypeAnnotation: "reset"}}, checksum: "theirs"}, nil, false},
		"a reset outlives its plan":           {chooseReset, nil, holding(newContent("a", elemental.PlanTypeReset, a.content.text, settings{})), nil, false},
	} {
		if got := c.decide(c.claims, c.secret); got.content != c.want || (got.conflict != "") != c.conflict {
			t.Errorf("%s: got %+v and %q", name, got.content, got.conflict)
		}
	}
}

func TestEmptyPlanIsNoSuccessWhereAnotherIsMeant(t *testing.T) {
	invalid := &rendering{name: "a", fault: errors.New("no source")}
	for want, claims := range map[string][]*rendering{"no source": {invalid}, "a, b": {claim("b"), claim("a")}} {
		for _, secret := range []*planSecret{nil, holding(emptyPlan), holding(claim("gone").content)} {
			if got := choose(claims, secret).obstacle; !strings.Contains(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
	if got := choose([]*rendering{invalid}, holding(claim("a").content)).obstacle; got != "" {
		t.Errorf("one that keeps its last plan has the obstacle %q", got)
	}
}

// Other bytes would run every plan again, on every machine, at an upgrade.
func TestPlansBytesStayAsStored(t *testing.T) {
	const want = `{"files":[{"path":"/a","uid":1,"gid":2,"permissions":"0644","content":"PGE+"},{"path":"/b","directory":true,"action":"delete"}],` +
		`"instructions":[{"name":"i","image":"example.org/i:1","command":"c","args":["\u003c"],"env":["A=b"],"timeoutSeconds":3,"saveOutput":true}],` +
		`"periodicInstructions":[{"name":"p","command":"c","periodSeconds":4,"saveStderrOutput":true}],` +
		`"probes":{"w":{"name":"w","initialDelaySeconds":5,"timeoutSeconds":6,"successThreshold":7,"failureThreshold":8,` +
		`"httpGet":{"url":"https://h","insecure":true,"clientCert":"/c","clientKey":"/k","caCert":"/ca"}}}}`
	var spec wheelwright.Plan
	if err := json.Unmarshal([]byte(strings.Replace(want, "PGE+", "<a>", 1)), &spec); err != nil {
		t.Fatal(err)
	}
	if got, err := encode(spec, nil); string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestPickTakesOnlyAFreeMachine(t *testing.T) {
	machine := func(name string) *elemental.MachineInventory {
		return &elemental.MachineInventory{ObjectMeta: metav1.ObjectMeta{Name: name}}
	}
	deleting, owned, silent := machine("a"), machine("b"), machine("c")
	deleting.DeletionTimestamp, owned.OwnerReferences = new(metav1.Now()), []metav1.OwnerReference{{Kind: "Other", Controller: new(true)}}
	silent.Status.Conditions = []metav1.Condition{{Type: elemental.ConditionConnected, Reason: elemental.ReasonSilent}}
	pool := []*elemental.MachineInventory{deleting, owned, withAdopter(machine("d"), "other")}
	if got := pick("s", labels.Everything(), slices.Clone(pool)); got != nil {
		t.Errorf("got %s", got.Name)
	}
	for _, better := range []*elemental.MachineInventory{silent, machine("f"), machine("e"), withAdopter(machine("g"), "s")} {
		if pool = append(pool, better); pick("s", labels.Everything(), slices.Clone(pool)) != better {
			t.Errorf("%s is passed over", better.Name)
		}
	}
}

// messagesOnFailure returns the inventory's and the MachinePlan's, after an instruction has failed with an output.
func messagesOnFailure(output string, saveOutput bool) []string {
	r := claim("a")
	r.content = newContent("a", elemental.PlanTypeBootstrap, fmt.Appendf(nil, `{"instructions": [{"name": "o", "command": "c", "saveOutput": %t}]}`, saveOutput), settings{})
	data := r.content.data()
	data[plan.FailedChecksumKey], data[plan.FailedStepKey] = []byte(r.content.checksum), []byte(`{"step":"the step","error":"exit status 1","output":"o"}`)
	data[plan.FailedOutputKey] = plan.Pack(map[string][]byte{"o": []byte(output)}, plan.Tail)
	machine := &elemental.MachineInventory{}
	reportPlan(machine, &machine.Status, newPlanSecret(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Annotations: r.content.annotations()}, Data: data}), choice{}, nil)
	summary := summarise(&wheelwright.MachinePlan{ObjectMeta: metav1.ObjectMeta{Name: "a"}}, r, []*elemental.MachineInventory{machine})
	return []string{condition.Find(machine.Status.Conditions, elemental.ConditionReady).Message, summary.Failing[0].Message}
}

func TestUnsavedOutputReachesNoStatus(t *testing.T) {
	for _, message := range messagesOnFailure("password=hunter2", false) {
		if strings.Contains(message, "hunter2") || !strings.Contains(message, "operator machine output") {
			t.Errorf("the message is %q", message)
		}
	}
}

func TestAFailureKeepsItsStepAndItsLastWords(t *testing.T) {
	for name, noise := range map[string]string{"text": "x", "no UTF-8": "\xff", "control characters": "\x1b", "wide characters": "😀"} {
		for _, message := range messagesOnFailure(strings.Repeat(noise, 5000)+"the last words", true) {
			if !strings.HasPrefix(message, "The plan has failed at the step: exit status 1.") || !strings.HasSuffix(message, "the last words") {
				t.Errorf("after %s: %q", name, message)
			}
		}
	}
}

func TestPlanStatusStaysSmall(t *testing.T) {
	r, machines := claim("a"), make([]*elemental.MachineInventory, 5000)
	r.Selector = labels.Everything()
	for at := range machines {
		machines[at] = &elemental.MachineInventory{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint(len(machines) - at)}}
		secret := holding(r.content)
		secret.state, secret.failure = elemental.PlanFailed, strings.Repeat("x", 5000)
		reportPlan(machines[at], &machines[at].Status, secret, choice{}, nil)
	}
	status := summarise(&wheelwright.MachinePlan{ObjectMeta: metav1.ObjectMeta{Name: "a"}}, r, machines)
	if status.Failed != 5000 || len(status.Failing) != shownFailures || status.Failing[0].Name != "1" || len(status.Failing[0].Message) != shownFailure {
		t.Errorf("got %+v", status)
	}
}
