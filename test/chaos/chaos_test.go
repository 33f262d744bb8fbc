// Package chaos injects faults into fleets whose every feature is being changed. After each fault the fleet must
// converge, with no wanted object deleted or recreated, nothing left over, and no finalizer stuck.
package chaos

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

var (
	seed       = flag.Uint64("seed", 1, "chooses the faults, their targets and the changes; the timing is the machine's")
	faultCount = flag.Int("faults", 0, "how many faults to inject (default: one of each kind)")
	fleetCount = flag.Int("fleets", 3, "how many fleets share them; each takes about 2 GiB")
	only       = flag.String("only", "", "a regular expression for the kinds of fault")
)

func TestChaos(t *testing.T) {
	pattern := fixture.Must(regexp.Compile(*only))(t)
	kinds := slices.DeleteFunc(slices.Clone(faults), func(f fault) bool { return !pattern.MatchString(f.name) })
	if len(kinds) == 0 || *fleetCount < 1 {
		t.Fatal("-only matches no fault, or -fleets is below 1")
	}
	if *faultCount == 0 {
		*faultCount = len(kinds)
	}
	schedule, operator := fixture.Deal(*seed, kinds, *faultCount), buildSkewable(t)
	survived := &tally{times: map[string][]time.Duration{}}

	var fleets sync.WaitGroup
	for number := range min(*fleetCount, len(schedule)) {
		// Not t.Parallel, which would run only as many as there are cores. A fleet mostly waits.
		fleets.Go(func() {
			t.Run(fmt.Sprint("fleet-", number+1), func(t *testing.T) {
				f := startFleet(t, operator, uint64(number))
				for at := number; at < len(schedule); at += *fleetCount {
					survived.add(schedule[at].name, f.endure(at+1, schedule[at]))
				}
			})
		})
	}
	fleets.Wait()
	t.Logf("Seed %d: the fleets came through %d of %d faults.\n%s", *seed, survived.total, len(schedule), survived)
}

func buildSkewable(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "operator")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", path, "./skewable").CombinedOutput(); err != nil {
		t.Fatalf("cannot build the operator with a clock to skew, which takes Linux on amd64: %v\n%s", err, output)
	}
	return path
}

// endure injects one fault, and returns how long the fleet took to converge after its end.
func (f *fleet) endure(number int, fault fault) time.Duration {
	f.random = rand.New(rand.NewPCG(*seed, uint64(number)))
	f.round = round{name: fmt.Sprintf("fault %d (%s)", number, fault.name)}
	f.churn(f.between(0, 2*time.Second))
	target := fault.inject(f)
	f.changeEverything()
	ended := time.Now()
	f.settle()
	took := time.Since(ended).Round(100 * time.Millisecond)
	f.checkProcesses()
	f.t.Logf("%s, %s: converged in %v", f.round.name, target, took)
	return took
}

// tally has the times to converge, by kind of fault.
type tally struct {
	mutex sync.Mutex
	times map[string][]time.Duration
	total int
}

func (s *tally) add(kind string, took time.Duration) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.times[kind] = append(s.times[kind], took)
	s.total++
}

func (s *tally) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "FAULT\tCOUNT\tMEDIAN\tLONGEST")
	for _, kind := range slices.Sorted(maps.Keys(s.times)) {
		times := slices.Sorted(slices.Values(s.times[kind]))
		fmt.Fprintf(table, "%s\t%d\t%v\t%v\n", kind, len(times), times[len(times)/2], times[len(times)-1])
	}
	table.Flush()
	return text.String()
}
