package render

import (
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

const endlessLoop = `{{ $many := until 10000 }}{{ range $many }}{{ range $many }}{{ range $many }}{{ end }}{{ end }}{{ end }}`

func TestLimitsEndTheChild(t *testing.T) {
	for name, c := range map[string]struct {
		template string
		time     time.Duration
		want     string
	}{
		"a loop":              {endlessLoop, time.Second, "more than 1s of processor time"},
		"one huge text":       {`{{ repeat 900000000 "x" }}`, baseTime, "more than 128 MiB of memory"},
		"a text that doubles": {`{{ $text := "x" }}{{ range until 99 }}{{ $text = cat $text $text }}{{ end }}`, baseTime, "more than 128 MiB of memory"},
		"output without end":  {`{{ $text := repeat 99999 "x" }}{{ range until 99999 }}{{ $text }}{{ end }}`, baseTime, "more than 128 MiB of memory"},
		"a map in itself":     {`{{ $map := dict }}{{ $_ := set $map "self" $map }}{{ print $map }}`, baseTime, "more than 128 MiB of memory"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := run(t.Context(), job{Request: chartOf(c.template).request(), Limits: limits{BaseTime: c.time, MemoryBytes: 128 << 20}}, nil)
			wantFault(t, err, c.want)
		})
	}
}

func TestLargeOutput(t *testing.T) {
	mebibytes := func(count int) Request {
		return chartOf(fmt.Sprintf("{{ range until %d }}\n---\n%s{{ end }}", 2*count, configMap("map-{{ . }}", `{{ repeat 524288 "x" }}`))).request()
	}
	if result := rendered(t, mebibytes(20)); len(result.Objects) != 40 || result.size() < 20<<20 {
		t.Errorf("got %d objects of %d bytes, want 40 of 20 MiB", len(result.Objects), result.size())
	}
	_, err := Run(t.Context(), mebibytes(65), nil)
	wantFault(t, err, "more than 64 MiB")
}

func TestChildrenFitIntoTheContainer(t *testing.T) {
	const mib = 1 << 20
	for _, c := range []struct {
		container, parent int64
		processors        int
		children          int
		memory            int64
	}{
		{math.MaxInt64, 50 * mib, 1, 2, 1024 * mib},
		{math.MaxInt64, 50 * mib, 64, 4, 1024 * mib},
		{4096 * mib, 96 * mib, 64, 2, 1024 * mib},
		{4096 * mib, 3096 * mib, 64, 2, 375 * mib},
		{256 * mib, 56 * mib, 64, 1, 150 * mib},
		{64 * mib, 70 * mib, 2, 1, 0},
	} {
		children := childrenFor(c.container, c.processors)
		if memory := memoryFor(c.container, c.parent, children); children != c.children || memory != c.memory {
			t.Errorf("%+v gives %d children of %d MiB", c, children, memory/mib)
		}
	}
}

func TestRunWaitsForASlot(t *testing.T) {
	request := chartOf(`{{ $_ := lookup "v1" "Node" "" "" }}` + configMap("a", "a")).request()
	arrived, release := make(chan struct{}), make(chan struct{})
	hold := func(context.Context, string, string, string, string) (json.RawMessage, error) {
		arrived <- struct{}{}
		<-release
		return nil, nil
	}
	var all sync.WaitGroup
	for range cap(slots()) {
		all.Go(func() {
			if _, err := Run(t.Context(), request, hold); err != nil {
				t.Error(err)
			}
		})
		<-arrived
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	if _, err := Run(ctx, request, nil); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("beside %d children, one more gives %v", cap(slots()), err)
	}
	close(release)
	all.Wait()
	wantObjects(t, rendered(t, request).Objects, "a=a")
}

func TestCancellingIsNoFault(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	request := chartOf(`{{ lookup "v1" "Node" "" "" }}` + endlessLoop).request()
	_, err := Run(ctx, request, func(context.Context, string, string, string, string) (json.RawMessage, error) {
		cancel()
		return nil, nil
	})
	if IsFault(err) || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestChildEndsWhenItsParentIsGone(t *testing.T) {
	child := exec.CommandContext(t.Context(), os.Args[0], ChildCommand)
	stdin, err := child.StdinPipe()
	check(t, err)
	var reports strings.Builder
	child.Stdout = &reports
	check(t, child.Start())
	check(t, gob.NewEncoder(stdin).Encode(job{Request: chartOf(endlessLoop).request(), Limits: presentLimits()}))
	// The kernel does this for a parent that dies.
	check(t, stdin.Close())
	if err := child.Wait(); err == nil || reports.Len() > 0 {
		t.Errorf("the child has ended with %v, after reporting %q", err, &reports)
	}
}

func TestAKilledChildIsNoFault(t *testing.T) {
	err := explainExit(errors.New("signal: killed"), "", job{})
	if IsFault(err) || !strings.Contains(err.Error(), "signal: killed") {
		t.Errorf("got %v, want the cause and no fault", err)
	}
}

// confinedRole has the test's program confine itself, and then try a file and an address that it is given.
const confinedRole = "try-while-confined"

func tryWhileConfined() error {
	program, address := os.Args[0], os.Args[2]
	if err := confine(presentLimits()); err != nil {
		return err
	}
	_, openErr := os.Open(program)
	_, dialErr := net.Dial("tcp", address)
	startErr := exec.Command(program, "-test.list=none").Run()
	for action, err := range map[string]error{"opening a file": openErr, "connecting": dialErr, "starting a program": startErr} {
		if !errors.Is(err, syscall.EMFILE) {
			return fmt.Errorf("%s gives %w", action, err)
		}
	}
	if len(os.Environ()) > 0 {
		return errors.New("the environment is still there")
	}
	return nil
}

func TestConfinement(t *testing.T) {
	server := httptest.NewServer(nil)
	defer server.Close()
	if output, err := exec.CommandContext(t.Context(), os.Args[0], confinedRole, server.Listener.Addr().String()).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}
