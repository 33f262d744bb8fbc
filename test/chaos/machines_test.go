package chaos

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/site"
)

// machines is the feature of two hosts and a plan that rolls out to them. Each run of it adds its number to a host's file.
type machines struct {
	*fleet
	hosts []*host
	plan  int
}

type host struct {
	*site.Host
	name  string
	link  *sandbox.Link
	agent *sandbox.Process
	// runs is the length of its file at the last settle. interrupted means that its agent was stopped since.
	runs        int
	interrupted bool
}

func newMachines(f *fleet) *machines {
	m := &machines{fleet: f}
	for _, name := range []string{"machine-1", "machine-2"} {
		m.hosts = append(m.hosts, &host{Host: f.site.NewHost(name, name, name), name: name, link: fixture.Must(f.NewLink(f.Hub))(f.t)})
		f.setClock(0, name)
	}
	f.addFront("machine-1's way to the hub", m.hosts[0].link, f.Hub)
	return m
}

func (m *machines) enrolAll() {
	for _, host := range m.hosts {
		m.enrol(host)
	}
}

// enrol takes the steps of docs/guides/machines.md, for the first time or again.
func (m *machines) enrol(h *host) {
	if h.agent != nil {
		h.agent.Hold()
		h.interrupted = true
		fixture.Check(m.t, os.Remove(filepath.Join(h.Folder, "kubeconfig")))
	}
	m.start(h, m.site.Invite("chaos"))
}

// start runs a host's agent with the flags of a command that enrols it.
func (m *machines) start(h *host, flags []string) {
	command := []string{"HOSTNAME=" + h.name, fixture.Must(m.OperatorPath())(m.t)}
	h.agent = m.site.Run(h.name, append(command, h.AgentArgs(append(flags, "--hub", h.link.URL)...)...)...)
}

func (m *machines) advance() { m.plan++ }

func (m *machines) change() { m.advance() }

func (m *machines) declare() []fixture.Object {
	step := strings.ReplaceAll(site.Shell("note", fmt.Sprintf("echo %d >>$HOSTNAME.runs", m.plan)), "$DIR", m.site.Folder)
	return []fixture.Object{
		m.site.Object(`{apiVersion: elemental.cattle.io/v1beta1, kind: MachineRegistration, metadata: {name: chaos, namespace: $NS}, spec: {machineInventoryLabels: {plan: chaos}}}`),
		m.site.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: MachinePlan, metadata: {name: chaos, namespace: $NS},
  spec: {selector: {matchLabels: {plan: chaos}}, rollout: %s, plan: {instructions: [%s]}}}`, oneByOne, step),
	}
}

func (m *machines) wants(string) wishes { return nil }

func (m *machines) runsOf(h *host) (plans []int) {
	text, err := os.ReadFile(m.site.Path(h.name + ".runs"))
	if !errors.Is(err, fs.ErrNotExist) {
		fixture.Check(m.t, err)
	}
	for _, number := range strings.Fields(string(text)) {
		plans = append(plans, fixture.Must(strconv.Atoi(number))(m.t))
	}
	return plans
}

func (m *machines) converged(ctx context.Context) error {
	inventories, err := m.Hub.Cores.ElementalV1beta1().MachineInventories(m.site.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	failure := fixture.Same("the number of inventories", len(inventories.Items), len(m.hosts))
	for _, inventory := range inventories.Items {
		if err := cmp.Or(fixture.HasCondition(inventory.Status.Conditions, elemental.ConditionReady, "True"), fixture.HasCondition(inventory.Status.Conditions, "Connected", "True")); err != nil {
			return fmt.Errorf("%s: %w", inventory.Name, err)
		}
	}
	for _, host := range m.hosts {
		runs := append([]int{0}, m.runsOf(host)...)
		failure = cmp.Or(failure, fixture.Same("the last plan on "+host.name, runs[len(runs)-1], m.plan))
	}
	return failure
}

// acceptCaughtUp lets each rewound machine go on whose Secret has the wanted plan. A machine that first hears of the
// restored hub after the YAML has been applied again cannot tell that plan from an old one which it had missed.
func (m *machines) acceptCaughtUp(ctx context.Context) {
	secrets := m.Hub.Kube.CoreV1().Secrets(m.site.Namespace)
	for _, host := range m.hosts {
		// What fails is tried again with the next check.
		secret, err := secrets.Get(ctx, host.name, metav1.GetOptions{})
		if err != nil {
			continue
		}
		text := secret.Data[plan.Key]
		isHeld := string(secret.Data[plan.HeldPlanKey]) == plan.Checksum(text)
		if isHeld && strings.Contains(string(text), fmt.Sprintf("echo %d ", m.plan)) {
			metav1.SetMetaDataAnnotation(&secret.ObjectMeta, wheelwright.AcceptRestoreAnnotation, strconv.FormatInt(time.Now().Unix(), 10))
			_, _ = secrets.Update(ctx, secret, metav1.UpdateOptions{})
		}
	}
}

// settled checks that no plan has run twice or out of order. A stopped agent repeats the step that it was at,
// and a restored hub sends its older plan.
func (m *machines) settled() {
	for _, host := range m.hosts {
		runs := m.runsOf(host)
		for at := max(host.runs, 1); at < len(runs) && !m.round.hubLost; at++ {
			if runs[at] < runs[at-1] || runs[at] == runs[at-1] && !host.interrupted {
				m.t.Fatalf("%s: %s ran plan %d after plan %d", m.round.name, host.name, runs[at], runs[at-1])
			}
		}
		host.runs, host.interrupted = len(runs), false
	}
}
