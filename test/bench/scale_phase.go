package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/prometheus/procfs"

	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// phase is what one step of a simulation cost. All but its time include what the hub still does afterwards.
type phase struct {
	took time.Duration
	// counted is the time over which the requests and the CPU seconds were.
	counted                     time.Duration
	requests                    sandbox.Requests
	controller, apiServer, etcd usage
	// unknown counts the times that an agent has seen its cluster marked Unknown.
	unknown int
}

// usage has the CPU seconds in a phase, and the highest resident MiB since the process started.
type usage struct {
	cpu, peak float64
}

func (u usage) since(earlier usage) usage { return usage{u.cpu - earlier.cpu, u.peak} }

func usageOf(process *sandbox.Process) (u usage, err error) {
	if u.cpu, err = cpuSeconds(process.PID()); err != nil {
		return u, err
	}
	proc, err := procfs.NewProc(process.PID())
	if err != nil {
		return u, err
	}
	status, err := proc.NewStatus()
	u.peak = float64(status.VmHWM) / (1 << 20)
	return u, err
}

// isCounted leaves out watches, the renewal of any Lease, and what Kubernetes does by itself:
// its upkeep, and the ServiceAccount and ConfigMap that it puts into each namespace.
func isCounted(r sandbox.Request) bool {
	if r.Resource == "leases" {
		return r.Verb != "WATCH" && !isRenewal(r)
	}
	return r.Verb != "WATCH" && !slices.Contains(housekeeping, r.Resource) && r.Resource != "serviceaccounts" && r.Resource != "configmaps"
}

func isRenewal(r sandbox.Request) bool { return r.Resource == "leases" && r.Verb == "PUT" }

func isWrite(r sandbox.Request) bool { return isCounted(r) && r.Verb != "GET" && r.Verb != "LIST" }

// gathering is longer than the controller lets changes gather.
func (s *simulation) gathering() time.Duration {
	return 1200*time.Millisecond + time.Duration(s.clusters)*time.Millisecond/3
}

// settle returns once nothing has been written for a while.
func (s *simulation) settle(ctx context.Context) error {
	last := -1
	return await(ctx, func() error {
		if last >= 0 {
			if err := sleep(ctx, s.gathering()); err != nil {
				return err
			}
		}
		requests, err := s.hub.Requests(ctx)
		if writes := requests.Where(isWrite).Total(); err == nil && writes != last {
			last, err = writes, errors.New("the hub is still being written to")
		}
		return err
	})
}

// record measures a step. One that restarts a process finds its CPU seconds and requests counted from that start.
func (s *simulation) record(ctx context.Context, name string, step func() error) (p phase, err error) {
	processes := map[*usage]*sandbox.Process{&p.controller: s.controller, &p.apiServer: s.fleet.Process("hub-apiserver"), &p.etcd: s.fleet.Process("hub-etcd")}
	before, err := s.hub.Requests(ctx)
	pids := map[*usage]int{}
	for u, process := range processes {
		var readErr error
		*u, readErr = usageOf(process)
		pids[u], err = process.PID(), errors.Join(err, readErr)
	}
	if err != nil {
		return p, err
	}
	started, unknown := time.Now(), s.timesUnknown()
	if err := step(); err != nil {
		return p, errors.Join(err, errors.New("the end of the controller's log:\n"+s.controller.LogTail()))
	}
	p.took = time.Since(started)
	if err := s.settle(ctx); err != nil {
		return p, err
	}
	for u, process := range processes {
		now, err := usageOf(process)
		if err != nil {
			return p, err
		}
		if process.PID() != pids[u] {
			if *u = (usage{}); u == &p.apiServer {
				before = nil
			}
		}
		*u = now.since(*u)
	}
	after, err := s.hub.Requests(ctx)
	p.counted, p.requests, p.unknown = time.Since(started), after.Since(before), s.timesUnknown()-unknown
	log.Printf("  %s: %s and %d requests; CPU seconds and peak MiB: controller %.1f, API server %.1f",
		name, brief(p.took), p.requests.Where(isCounted).Total(), p.controller, p.apiServer)
	return p, err
}

func (s *simulation) timesUnknown() (times int) {
	for _, a := range s.agents {
		if a != nil {
			times += int(a.timesUnknown.Load())
		}
	}
	return times
}

func (s *simulation) controllerMetrics(ctx context.Context) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.controller.URL()+"/metrics", nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}

// sumSamples adds up the samples whose name and labels start with a prefix.
func sumSamples(metrics []byte, prefix string) (sum float64) {
	for line := range bytes.Lines(metrics) {
		if bytes.HasPrefix(line, []byte(prefix)) {
			// Prometheus' own encoder wrote it.
			value, _ := strconv.ParseFloat(string(bytes.TrimSpace(line[bytes.LastIndexByte(line, ' '):])), 64)
			sum += value
		}
	}
	return sum
}
