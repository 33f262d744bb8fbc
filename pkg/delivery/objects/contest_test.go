package objects

import (
	"strings"
	"testing"
	"time"
)

func TestContestBacksOffAndEnds(t *testing.T) {
	var c contest
	now := time.Unix(0, 0)
	var pauses []string
	for range 14 {
		c.repaired(now, []string{"autoscaler"})
		pauses = append(pauses, c.nextRepair().Sub(now).String())
		now = c.nextRepair()
	}
	if got, want := strings.Join(pauses, " "), "0s 0s 0s 0s 2s 4s 8s 16s 32s 1m4s 2m8s 4m16s 5m0s 5m0s"; got != want {
		t.Errorf("the pauses are %s, want %s", got, want)
	}
	if c.repaired(c.calmAt().Add(time.Second), nil); !c.calmAt().IsZero() || c.managers != nil {
		t.Errorf("an edit after a calm spell continues the contest: %+v", c)
	}
}

func TestOccasionalEditsAreNoContest(t *testing.T) {
	var c contest
	for i := range 100 {
		if c.repaired(time.Unix(int64(i)*61, 0), nil); !c.calmAt().IsZero() {
			t.Fatalf("edit %d starts a contest", i)
		}
	}
}
