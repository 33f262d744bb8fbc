package server

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// KeepHeapTight is for a process whose heap is mostly caches. By default Go lets it grow to twice what is in use.
func KeepHeapTight() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(25)
	}
}

// returnIdleMemory hands back the heap's slack once a burst of work is over.
// It would stay resident for as long as the process is idle, which an agent nearly always is.
func returnIdleMemory(ctx context.Context) {
	const (
		interval = 5 * time.Second
		// quiet is more than lease renewals allocate in an interval.
		quiet = 1 << 20
		// burst is enough to have grown the heap.
		burst = 4 << 20
	)
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var previous, sinceReturn uint64
	wait.UntilWithContext(ctx, func(context.Context) {
		metrics.Read(allocated)
		recent := allocated[0].Value.Uint64() - previous
		previous += recent
		sinceReturn += recent
		if recent < quiet && sinceReturn > burst {
			debug.FreeOSMemory()
			sinceReturn = 0
		}
	}, interval)
}
