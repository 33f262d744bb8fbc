package cli

import (
	"slices"
	"strings"
	"testing"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

func printed(t *testing.T, p *page) string {
	var out strings.Builder
	if err := p.print(terminal.Terminal{Out: &out}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestWhyIsOfferedOnlyForTrouble(t *testing.T) {
	for ready, want := range []bool{true, false} {
		report := &view.Report{Clusters: []view.ClusterRow{{Name: "c", WorksTotal: 1, WorksReady: ready, Works: []view.WorkRow{{Name: "w"}}}}}
		text := printed(t, statusPage(report, StatusOptions{Cluster: "c"}))
		if strings.Contains(text, "operator why") != want || strings.Contains(text, "`operator why cluster/c`") != want {
			t.Errorf("with %d of 1 works ready:\n%s", ready, text)
		}
	}
}

func TestNoTableCutsAMessage(t *testing.T) {
	message := strings.Repeat("cause ", condition.MessageLimit/6) + "end"
	rollouts := []view.RolloutRow{{Message: message, Targets: []wheelwright.RolloutTarget{{Failure: message}}}}
	status := printed(t, statusPage(&view.Report{
		Clusters:      []view.ClusterRow{{Works: []view.WorkRow{{Message: message}}, Retained: message}},
		Machines:      []view.MachineRow{{Message: message}},
		Subscriptions: []view.SubscriptionRow{{Message: message}},
		Withdrawals:   []view.WithdrawalRow{{Message: message}},
		Rollouts:      rollouts,
	}, StatusOptions{}))
	if whole := strings.Count(status, message+"\n"); whole != 6 {
		t.Errorf("status has %d whole messages", whole)
	}
	if whole := strings.Count(printed(t, rolloutsPage(view.RolloutChoice{Ref: view.Ref{Kind: view.Driver}}, rollouts)), message+"\n"); whole != 2 {
		t.Errorf("rollout status has %d whole messages", whole)
	}
}

func TestRolloutTableSplitsTheOfflineCount(t *testing.T) {
	row := view.RolloutRow{Subject: "driver/gpu", State: wheelwright.RolloutComplete, Counts: wheelwright.RolloutCounts{Total: 4, Done: 1, Offline: 3, Deferred: 2}}
	got := strings.Join(strings.Fields(printed(t, rolloutsPage(view.RolloutChoice{}, []view.RolloutRow{row}))), " ")
	if got != "ROLLOUT PART STATE DONE IN FLIGHT FAILED OFFLINE DEFERRED MESSAGE driver/gpu - Complete 1/4 0 0 1 2" {
		t.Errorf("got %s", got)
	}
}

func TestTreeIsDrawnWithAMarkForEachLevel(t *testing.T) {
	tree := &why.Node{Subject: "replicaset/a/web", Level: why.Fault, Finding: "Halted.", Others: 2, OtherSubjects: []string{"x", "y"}, Causes: []*why.Node{
		{Subject: "work/one/a.web", Level: why.Fault, Finding: "Failed.", Next: "Correct it.", Alike: 1, AlikeSubjects: []string{"work/two/a.web"}},
		{Subject: "work/three/a.web", Level: why.Waiting, Finding: "Behind."},
	}}
	var got []string
	for _, line := range drawTree(tree, "", "") {
		got = append(got, line.lead+line.text)
	}
	want := []string{
		"✗ replicaset/a/web: Halted.",
		"├─ ✗ work/one/a.web (and 1 more alike): Failed. (Alike: work/two/a.web)",
		"│  └─ Next: Correct it.",
		"├─ … work/three/a.web: Behind.",
		"└─ and 2 more: x, y",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}
