package render

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"runtime/metrics"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	// The limit on time counts the processor's, so that a busy machine does not make a good chart look like a bad one.
	// It grows with the size of the files and of what a chart makes of them, so a small chart that loops is refused soon.
	baseTime   = 15 * time.Second
	timePerMiB = 3 * time.Second
	// maxWallTime ends a child that does not get to use its time.
	maxWallTime = 10 * time.Minute

	maxMemoryBytes  = 1 << 30
	maxOutputBytes  = 64 << 20
	maxMessageBytes = 2000
	maxLookups      = 1000
	maxChildren     = 4
)

// limits are what one child may use.
type limits struct {
	BaseTime    time.Duration
	MemoryBytes int64
}

func (l limits) memoryFault() fault {
	advice := "look for a loop or a recursion that does not end, or split the Application"
	if l.MemoryBytes < maxMemoryBytes {
		advice = "raise the memory limit of the container that renders, or " + advice
	}
	return fault(fmt.Sprintf("rendering needs more than %d MiB of memory, which is the limit: %s", l.MemoryBytes>>20, advice))
}

func timeFault(allowed time.Duration) fault {
	return fault(fmt.Sprintf("rendering takes more than %s of processor time, which is the limit for content of this size: "+
		"look for a loop that does not end", allowed.Round(time.Second)))
}

// slots has an element for each running child.
var slots = sync.OnceValue(func() chan struct{} {
	return make(chan struct{}, childrenFor(containerMemory(), runtime.GOMAXPROCS(0)))
})

// childrenFor rather runs one child with enough memory than several with too little. Where memory allows, there are at
// least two, so that one looping chart does not hold up all others.
func childrenFor(containerBytes int64, processors int) int {
	byMemory := max(1, containerBytes/(2*maxMemoryBytes))
	return int(min(byMemory, int64(max(2, processors)), maxChildren))
}

func presentLimits() limits {
	return limits{BaseTime: baseTime, MemoryBytes: memoryFor(containerMemory(), memoryInUse(), cap(slots()))}
}

// memoryFor keeps the children within what the parent leaves of their container's limit. Once that is reached, Kubernetes
// kills all of a container's processes.
func memoryFor(containerBytes, parentBytes int64, children int) int64 {
	spare := max(0, containerBytes-parentBytes)
	return min(maxMemoryBytes, spare/4*3/int64(children))
}

// containerMemory returns the limit of the cgroup that a container sees as the root, under version 2 or version 1.
func containerMemory() int64 {
	for _, file := range []string{"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"} {
		// No file and the word "max" both mean that there is no limit.
		text, _ := os.ReadFile(file)
		if limit, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64); err == nil {
			return limit
		}
	}
	return math.MaxInt64
}

// memoryInUse returns what this process has taken from the system, and not given back.
func memoryInUse() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
