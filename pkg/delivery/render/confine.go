package render

import (
	"context"
	"errors"
	"net"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
	// A chart's dateInZone needs the zones, and the confined process cannot open the machine's.
	_ "time/tzdata"
)

// confine takes from this process all that rendering does not need. The content is screened too, but Kustomize has no
// option that keeps it from fetching a URL or running git.
func confine(l limits) error {
	os.Clearenv()
	http.DefaultTransport = &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
		return nil, errors.New("nothing is fetched while rendering: copy those files into the source")
	}}

	// One processor renders, and one is left for watchLimits and the collector.
	runtime.GOMAXPROCS(2)
	// The process is short-lived, so it collects seldom until memory gets scarce.
	debug.SetGCPercent(300)
	debug.SetMemoryLimit(l.MemoryBytes / 4 * 3)
	// The first timer has the runtime open its poller, which it could not do later.
	time.Sleep(time.Nanosecond)

	return errors.Join(
		limitAddressSpace(l.MemoryBytes),
		// A core dump would hold secret values.
		syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}),
		// Without a new descriptor there is no file to read, no socket, and no pipe for starting a program.
		syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{}),
	)
}
