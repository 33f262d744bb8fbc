package withdrawal

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// history is a subject whose clusters are named 0, 1 and so on. One that may go is gone before the next decision.
type history struct {
	Input
	status   wheelwright.WithdrawalStatus
	has      sets.Set[string]
	isPaused bool
}

func newHistory(clusters int) *history {
	h := &history{has: sets.New[string](), Input: Input{IsSettled: true, Now: time.Unix(1e9, 0)}}
	for at := range clusters {
		h.has.Insert(strconv.Itoa(at))
	}
	h.Wanted = h.has.Clone()
	return h
}

// leave takes the clusters from first to last out of the subject, and returns the next decision's result.
func (h *history) leave(first, last int) (gone []string) {
	for at := first; at <= last; at++ {
		h.Wanted.Delete(strconv.Itoa(at))
	}
	return h.decide()
}

func (h *history) decide() (gone []string) {
	h.Now = h.Now.Add(time.Second)
	h.has = h.has.Union(h.Wanted)
	h.Staying, h.Leavers = len(h.Wanted), nil
	for name := range h.has.Difference(h.Wanted) {
		h.Leavers = append(h.Leavers, Leaver{Name: name, Paused: h.isPaused})
	}
	h.status = Decide(h.status, h.Input)
	for _, name := range namesOf(h.Leavers) {
		if (Gate{h.status}).Allows(name) {
			gone = append(gone, name)
			h.has.Delete(name)
		}
	}
	return gone
}

func (h *history) expect(t *testing.T, what string, gone []string, count int, reason wheelwright.HoldReason) {
	t.Helper()
	if len(gone) != count || h.status.Reason != reason {
		t.Errorf("%s: %d go, with the reason %q; want %d and %q", what, len(gone), h.status.Reason, count, reason)
	}
}

func TestWhichWithdrawalIsHeld(t *testing.T) {
	for _, c := range []struct {
		clusters, leavers int
		limit             string
		isEdited          bool
		want              wheelwright.HoldReason
	}{
		{2, 1, "", true, ""},
		{2, 2, "", false, wheelwright.HoldOverLimit},
		{19, 2, "", false, wheelwright.HoldOverLimit},
		{20, 2, "", false, ""},
		{1000, 100, "", true, ""},
		{1000, 101, "", true, wheelwright.HoldOverLimit},
		{1, 1, "", false, ""},
		{1, 1, "", true, wheelwright.HoldNoneLeft},
		{10, 5, "50%", false, ""},
		{10, 6, "5", false, wheelwright.HoldOverLimit},
		{10, 1, "0", false, wheelwright.HoldOverLimit},
		{10, 10, "100%", false, ""},
		{10, 10, "100%", true, wheelwright.HoldNoneLeft},
		{10, 1, "ten", false, wheelwright.HoldInvalidLimit},
		{10, 1, "-1", false, wheelwright.HoldInvalidLimit},
		{10, 1, "200%", false, wheelwright.HoldInvalidLimit},
	} {
		h := newHistory(c.clusters)
		h.Limit, h.IsEdited = c.limit, c.isEdited
		count := c.leavers
		if c.want != "" {
			count = 0
		}
		h.expect(t, fmt.Sprintf("%+v", c), h.leave(0, c.leavers-1), count, c.want)
	}
}

func TestWithdrawalsAddUpForTenMinutes(t *testing.T) {
	h := newHistory(40)
	h.expect(t, "a tenth", h.leave(0, 3), 4, "")
	h.Now = h.Now.Add(window)
	h.expect(t, "more after the window", h.leave(4, 6), 3, "")
	h.Now = h.Now.Add(window / 2)
	h.expect(t, "one more within it", h.leave(7, 7), 0, wheelwright.HoldOverLimit)
	h.Now = h.Now.Add(time.Hour)
	h.expect(t, "the same, an hour later", h.decide(), 0, wheelwright.HoldOverLimit)
	h.Limit = "20%"
	h.expect(t, "the same, with another limit", h.decide(), 1, "")
}

func TestAHoldLastsThroughItsCorrection(t *testing.T) {
	h := newHistory(30)
	h.leave(0, 9)
	for at := range 9 {
		h.Wanted.Insert(strconv.Itoa(at))
		h.expect(t, "a part corrected", h.decide(), 0, wheelwright.HoldOverLimit)
	}
	h.Wanted.Insert("9")
	h.expect(t, "all corrected", h.decide(), 0, "")
}

func TestAConfirmationIsForOneHold(t *testing.T) {
	h := newHistory(10)
	h.leave(0, 2)
	h.Confirm = h.status.ID
	h.expect(t, "more than was confirmed", h.leave(3, 3), 0, wheelwright.HoldOverLimit)
	h.Wanted.Insert("3")
	h.expect(t, "the same clusters again", h.decide(), 0, wheelwright.HoldOverLimit)
	h.Confirm = h.status.ID
	h.expect(t, "what was confirmed", h.decide(), 3, "")
	h.expect(t, "the next", h.leave(3, 3), 0, wheelwright.HoldOverLimit)
}

func TestAPauseWithdrawsNothing(t *testing.T) {
	h := newHistory(20)
	h.isPaused = true
	for at := range 2 {
		h.expect(t, "within the limit", h.leave(at, at), 0, wheelwright.HoldPaused)
		h.Now = h.Now.Add(window)
	}
	h.expect(t, "what has gathered", h.leave(2, 2), 0, wheelwright.HoldOverLimit)
	h.Confirm = h.status.ID
	h.expect(t, "confirmed", h.decide(), 0, wheelwright.HoldPaused)
	h.isPaused = false
	h.expect(t, "resumed", h.decide(), 3, "")
}

func TestNoWindowLosesMoreThanATenthUnconfirmed(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		clusters := 1 + random.IntN(60)
		h, goneAt := newHistory(clusters), map[string]time.Time{}
		for range 200 {
			name := strconv.Itoa(random.IntN(clusters))
			switch random.IntN(8) {
			case 0, 1:
				h.Wanted.Delete(name)
			case 2, 3, 4, 5:
				h.Wanted.Insert(name)
				delete(goneAt, name)
			case 6:
				h.Now = h.Now.Add(time.Duration(random.Int64N(int64(window))).Truncate(time.Second))
			case 7:
				h.isPaused = random.IntN(4) == 0
			}
			for _, name := range h.decide() {
				goneAt[name] = h.Now
				if h.isPaused {
					t.Fatalf("seed %d: %s goes during a pause", seed, name)
				}
			}
			maps.DeleteFunc(goneAt, func(_ string, when time.Time) bool { return h.Now.Sub(when) >= window })
			if len(goneAt) > max(1, clusters/10) {
				t.Fatalf("seed %d: %d of %d clusters have gone within ten minutes", seed, len(goneAt), clusters)
			}
		}
	}
}

func TestClusterThatLeavesWhileItsReleaseIsTakenBackCounts(t *testing.T) {
	var status wheelwright.WithdrawalStatus
	var returned []wheelwright.ReleasedCluster
	decide := func(leavers []Leaver, wanted ...string) {
		in := Input{Fleet: Fleet{Leavers: leavers, Wanted: sets.New(wanted...), Staying: len(wanted)}, IsSettled: true, Returned: returned, Now: time.Unix(0, 0)}
		returned = returnedAfter(status, in)
		status = Decide(status, in)
	}
	decide([]Leaver{{Name: "a"}}, "b", "c")
	decide(nil, "a", "b", "c")
	if (Gate{status}).Allows("a") {
		t.Fatal("a cluster that has come back is still released")
	}
	// Meanwhile a has left again, and its controller has acted on the status before this one.
	decide([]Leaver{{Name: "b"}}, "c")
	if status.Reason != wheelwright.HoldOverLimit {
		t.Errorf("the second of three clusters is not held: %+v", status)
	}
}
