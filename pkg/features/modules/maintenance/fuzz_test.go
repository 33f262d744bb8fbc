package maintenance

import (
	"strings"
	"testing"
	"time"
)

func TestPolicyThatItsAliasesBlowUpIsRefused(t *testing.T) {
	_, err := Parse("rules: [&r {match: {plan: " + strings.Repeat("x", 10_000) + "}}" + strings.Repeat(", *r", 100) + "]")
	if err == nil || !strings.Contains(err.Error(), "aliases") {
		t.Errorf("got %v", err)
	}
}

func FuzzWaitingLeadsToAnOpenWindow(f *testing.F) {
	f.Add(somePolicy, "asia-1", uint32(1_800_000_000))
	f.Add(somePolicy, "eu-1", uint32(1_700_000_000))
	f.Add(`default: {days: [Mon, Sun], begin: "23:50:00-12:00", end: "00:20:00+14:00"}`, "", uint32(0))
	f.Fuzz(func(t *testing.T, text, region string, seconds uint32) {
		policy, err := Parse(text)
		if err != nil {
			return
		}
		labels, now := map[string]string{matchedLabels["region"]: region}, time.Unix(int64(seconds), 0)
		begin, found := policy.Next(labels, now)
		if !found && policy.Default != nil && len(policy.Default.Days) > 0 {
			t.Error("a weekly window never comes")
		}
		if then, open := policy.Next(labels, begin); found && begin.After(now) && (!open || then.After(begin)) {
			t.Errorf("the window at %s has by then moved to %s", begin, then)
		}
	})
}
