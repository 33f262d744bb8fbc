package agent

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

type keys = map[string]string

func sum(text string) string { return plan.Checksum([]byte(text)) }

func secretWith(text string, data, annotations keys) *corev1.Secret {
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Annotations: annotations}, Data: plan.Data{plan.Key: []byte(text)}}
	for key, value := range data {
		secret.Data[key] = []byte(value)
	}
	return secret
}

func TestWhichPlansAreHeldBack(t *testing.T) {
	const sequence, held, mode = plan.SequenceKey, plan.HeldPlanKey, plan.StateKey
	h := history{Sequence: 5, Checksums: []string{sum(plan.Empty), sum("old"), sum("current")}, Accepted: 100}
	for name, c := range map[string]struct {
		plan     string
		data     keys
		accepted string
		want     bool
	}{
		"a new plan":                          {"new", keys{sequence: "5"}, "", false},
		"a deliberate return":                 {"old", keys{sequence: "5"}, "", false},
		"a deliberate second run":             {"current", keys{sequence: "5", mode: plan.Pending}, "", false},
		"a number that was not saved":         {"new", keys{sequence: "6"}, "", false},
		"a restored plan":                     {"old", keys{sequence: "4"}, "", true},
		"a restored plan that never ran":      {"missed", keys{sequence: "4"}, "", true},
		"the same, once it is reported":       {"missed", keys{sequence: "4", held: sum("missed")}, "", true},
		"a restored empty plan":               {plan.Empty, keys{sequence: "1"}, "", true},
		"a restored order to run":             {"current", keys{sequence: "4", mode: plan.Pending}, "", true},
		"a restored, earlier run":             {"current", keys{sequence: "4", mode: plan.InProgress, plan.RevisionKey: "1"}, "", true},
		"the current plan after a restore":    {"current", keys{sequence: "4", held: sum("old")}, "", false},
		"a new plan after a held one":         {"new", keys{sequence: "4", held: sum("old")}, "", false},
		"an old plan after a held one":        {"old", keys{sequence: "3", held: sum("missed")}, "", true},
		"an accepted plan":                    {"old", keys{sequence: "4"}, "101", false},
		"an acceptance from the backup":       {"old", keys{sequence: "4"}, "100", true},
		"an acceptance that is no number":     {"old", keys{sequence: "4"}, "true", true},
		"a new Secret with the current plan":  {"current", nil, "", false},
		"a new Secret with the empty plan":    {plan.Empty, nil, "", false},
		"a new Secret with a new plan":        {"new", nil, "", false},
		"a new Secret with an old plan":       {"old", nil, "", true},
		"a backup from before plans' numbers": {"ancient", keys{plan.AppliedChecksumKey: sum("ancient")}, "", true},
		"another host's result":               {"new", keys{plan.AppliedChecksumKey: sum("new"), plan.ReporterKey: "theirs"}, "", false},
	} {
		secret := secretWith(c.plan, c.data, keys{wheelwright.AcceptRestoreAnnotation: c.accepted})
		if got := h.holdsBack(secret, state{Checksum: sum("current"), Revision: 2, Applied: true}, "ours"); got != c.want {
			t.Errorf("%s is held back: %t", name, got)
		}
	}
}

func TestALostSecretsEmptyPlanVouchesForNothing(t *testing.T) {
	h := history{Sequence: 2, Checksums: []string{sum("old"), sum("current")}}
	empty := secretWith(plan.Empty, nil, nil)
	s := state{Checksum: sum("current"), Applied: true}.forPlan(empty, "")
	compat.Same(t, "whether the empty plan stays unnumbered", h.leavesUnnumbered(empty), true)
	compat.Same(t, "whether a first plan does", history{}.leavesUnnumbered(empty), false)
	compat.Same(t, "whether an old plan is held back", h.holdsBack(secretWith("old", nil, nil), s, ""), true)
	compat.Same(t, "whether the plan in effect is", h.holdsBack(secretWith("current", nil, nil), s, ""), false)
}

func TestHistoryIsBoundedAndEndsWithAReset(t *testing.T) {
	var h history
	for number := range historyLength + 10 {
		h = h.withPlan(secretWith(fmt.Sprint(number), nil, nil))
	}
	compat.Same(t, "the length", len(h.Checksums), historyLength)
	compat.Same(t, "the oldest plan", h.Checksums[0], sum("10"))

	h = h.withPlan(secretWith("wipe", keys{plan.SequenceKey: "900"}, keys{elemental.PlanTypeAnnotation: elemental.PlanTypeReset, wheelwright.AcceptRestoreAnnotation: "7"}))
	compat.Same(t, "the history after a reset", h, history{Sequence: 901, Latest: sum("wipe") + "/", Accepted: 7})
}

func TestStoredHistoryOpensWholeForItsOwnMachine(t *testing.T) {
	document := compat.Documents(t, "formats/machine-history.json")[0]
	folder := Folder(t.TempDir())
	compat.Check(t, folder.write(historyFile, document))

	own, err := folder.readHistory("machines/box", state{})
	compat.Check(t, err)
	compat.Same(t, "the history", own, compat.Whole[history](t, document)[0])
	other, err := folder.readHistory("machines/other", state{})
	compat.Check(t, err)
	compat.Same(t, "another machine's history", other, history{Machine: "machines/other"})
}
