// Package mistakes makes people's ordinary mistakes on a fleet, and corrects each. No volume claim, and no object
// that Wheelwright has not created, may be lost, emptied or given a new UID.
package mistakes

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

var (
	seed         = flag.Uint64("seed", 1, "chooses the mistakes; the timing is the machine's")
	mistakeCount = flag.Int("mistakes", 0, "how many mistakes to make (default: one of each kind)")
	tenantCount  = flag.Int("tenants", 6, "how many teams make them at the same time")
	only         = flag.String("only", "", "a regular expression for the kinds of mistake")
	operator     = flag.String("operator", "", "the operator binary to test (default: built from the source)")
)

func TestMistakes(t *testing.T) {
	pattern := fixture.Must(regexp.Compile(*only))(t)
	kinds := slices.DeleteFunc(slices.Clone(mistakes), func(m mistake) bool { return !pattern.MatchString(m.name) })
	if len(kinds) == 0 || *tenantCount < 1 {
		t.Fatal("-only matches no mistake, or -tenants is below 1")
	}
	schedule := fixture.Deal(*seed, kinds, cmp.Or(*mistakeCount, len(kinds)))
	fleet := fixture.Sandbox(t, sandbox.Options{Spokes: 2, Crowded: true, Operator: *operator})

	var survived, guarded atomic.Int64
	var tenants sync.WaitGroup
	for number := range min(*tenantCount, len(schedule)) {
		// Not t.Parallel, which would run only as many as there are cores. A tenant mostly waits.
		tenants.Go(func() {
			t.Run(fmt.Sprint("tenant-", number+1), func(t *testing.T) {
				team := newTenant(t, fleet)
				for at := number; at < len(schedule); at += *tenantCount {
					team.endure(at+1, schedule[at])
					survived.Add(1)
				}
				guarded.Add(int64(len(team.treasury.known)))
			})
		})
	}
	tenants.Wait()
	t.Logf("Seed %d: the fleet came through %d of %d mistakes, with %d objects under watch.", *seed, survived.Load(), len(schedule), guarded.Load())
}

// endure makes one mistake, mostly lets it take its full effect, and corrects it.
func (t *tenant) endure(number int, m mistake) {
	t.random = rand.New(rand.NewPCG(*seed, uint64(number)))
	isNoticedAtOnce := t.random.IntN(5) == 0
	isConfirmedInHaste := t.random.IntN(2) == 0

	wrong := t.correctState()
	t.T.Logf("Mistake %d (%s): %s", number, m.name, m.make(t, wrong))
	t.push(wrong)
	if !isNoticedAtOnce {
		t.awaitEffect(wrong)
		if isConfirmedInHaste {
			t.confirmWithdrawals()
			t.awaitEffect(wrong)
		}
	}
	t.correct()
}
