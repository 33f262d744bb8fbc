package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// scaleResults has ours from the smallest fleet to the largest. A run that failed has what it got to.
type scaleResults struct {
	ours []*scaleFigures
	peer scaleFigures
}

func (f *scaleFigures) build() []phase { return []phase{f.acceptance, f.joining, f.delivery} }

// perCluster is the cost of the acceptance, the joining and the delivery together.
func (f *scaleFigures) perCluster(cost func(phase) float64) (sum float64) {
	for _, p := range f.build() {
		sum += cost(p)
	}
	return sum / float64(f.clusters)
}

// peak is over the whole run, with its restarts.
func (f *scaleFigures) peak(of func(phase) usage) (highest float64) {
	for _, p := range append(f.build(), f.rest, f.restart, f.outage) {
		highest = max(highest, of(p).peak)
	}
	return highest
}

func ofController(p phase) usage { return p.controller }
func ofAPIServer(p phase) usage  { return p.apiServer }
func ofEtcd(p phase) usage       { return p.etcd }

func counted(p phase) float64       { return float64(p.requests.Where(isCounted).Total()) }
func controllerCPU(p phase) float64 { return p.controller.cpu }
func apiServerCPU(p phase) float64  { return p.apiServer.cpu }

func (r scaleResults) print(out io.Writer, s settings) {
	fleets := slices.DeleteFunc(slices.Clone(r.ours), func(f *scaleFigures) bool { return f.acceptance.counted == 0 })
	if len(fleets) == 0 {
		return
	}
	compared := &scaleFigures{}
	if at := slices.IndexFunc(fleets, func(f *scaleFigures) bool { return f.clusters == s.clusters }); at >= 0 {
		compared = fleets[at]
		printAcceptance(out, compared, &r.peer)
	}
	complete := slices.DeleteFunc(slices.Clone(fleets), func(f *scaleFigures) bool { return f.outage.counted == 0 })
	if len(complete) > 0 {
		printFleets(out, complete)
	}
	printScaleGoals(out, compared, &r.peer, complete)
	list := func(title string, requests sandbox.Requests) {
		if len(requests) > 0 {
			fmt.Fprintf(out, "\n%s:\n%s\n", title, requests)
		}
	}
	list("The peer's requests for the acceptance", r.peer.acceptance.requests.Where(isCounted))
	list("Ours", compared.acceptance.requests.Where(isCounted))
	list("For the joining", compared.joining.requests.Where(isCounted))
	list("For the delivery", compared.delivery.requests.Where(isCounted))
	for _, f := range complete {
		list(fmt.Sprintf("Writes after the controller's restart, with %d clusters", f.clusters), f.restart.requests.Where(isWrite))
		list(fmt.Sprintf("Writes after the API server's restart, with %d clusters", f.clusters), f.outage.requests.Where(isWrite))
	}
}

func printAcceptance(out io.Writer, ours, peer *scaleFigures) {
	printHeading(out, fmt.Sprintf("Accepting %d clusters", ours.clusters), "Wheelwright", "Peer, lifted")
	row := func(name, format string, value func(phase) float64) {
		theirs := "not run"
		if peer.acceptance.counted > 0 {
			theirs = fmt.Sprintf(format, value(peer.acceptance))
		}
		printRow(out, name, fmt.Sprintf(format, value(ours.acceptance)), theirs)
	}
	row("Time", "%.1f s", func(p phase) float64 { return p.took.Seconds() })
	row("API requests", "%.0f", counted)
	row("The controller's peak memory", "%.0f MiB", func(p phase) float64 { return p.controller.peak })
	row("The controller's CPU time", "%.1f s", controllerCPU)
	row("The API server's CPU time", "%.1f s", apiServerCPU)
}

func printFleets(out io.Writer, fleets []*scaleFigures) {
	cells := func(name string, show func(*scaleFigures) string) []string {
		all := []string{name}
		for _, f := range fleets {
			all = append(all, show(f))
		}
		return all
	}
	heading := func(name string) {
		printHeading(out, cells(name, func(f *scaleFigures) string { return strconv.Itoa(f.clusters) })...)
	}
	row := func(name, format string, value func(*scaleFigures) float64) {
		printRow(out, cells(name, func(f *scaleFigures) string { return fmt.Sprintf(format, value(f)) })...)
	}
	heading("Clusters")
	row("Acceptance", "%.1f s", func(f *scaleFigures) float64 { return f.acceptance.took.Seconds() })
	row("Joining", "%.1f s", func(f *scaleFigures) float64 { return f.joining.took.Seconds() })
	row("Delivery", "%.1f s", func(f *scaleFigures) float64 { return f.delivery.took.Seconds() })
	row("Those three, for each cluster: requests", "%.1f", func(f *scaleFigures) float64 { return f.perCluster(counted) })
	row("the controller's CPU time", "%.1f ms", func(f *scaleFigures) float64 { return 1000 * f.perCluster(controllerCPU) })
	row("the API server's CPU time", "%.1f ms", func(f *scaleFigures) float64 { return 1000 * f.perCluster(apiServerCPU) })
	row("Requests at rest, heartbeats aside", "%.0f", func(f *scaleFigures) float64 { return counted(f.rest) })
	row("The controller's restart, until it has seen everything", "%.1f s", func(f *scaleFigures) float64 { return f.restart.took.Seconds() })
	row("All connections lost: dials in the busiest second", "%.0f%%", func(f *scaleFigures) float64 { return 100 * f.busiestSecond })
	row("The API server's restart, until every agent watches", "%.1f s", func(f *scaleFigures) float64 { return f.outage.took.Seconds() })

	heading("Sizing")
	for _, process := range []struct {
		name string
		of   func(phase) usage
	}{{"Controller", ofController}, {"API server", ofAPIServer}, {"etcd", ofEtcd}} {
		row(process.name+": peak memory", "%.0f MiB", func(f *scaleFigures) float64 { return f.peak(process.of) })
		row(process.name+": cores at rest", "%.3f", func(f *scaleFigures) float64 { return process.of(f.rest).cpu / f.rest.counted.Seconds() })
	}
	row("etcd: database", "%.0f MiB", func(f *scaleFigures) float64 { return f.storedMiB })
	row("Lease renewals a second", "%.0f", func(f *scaleFigures) float64 {
		return float64(f.rest.requests.Where(isRenewal).Total()) / f.rest.counted.Seconds()
	})

	heading("One cluster's change: requests, syncs, passes, CPU time")
	for at, change := range fleets[0].changes {
		printRow(out, cells(change.name, func(f *scaleFigures) string {
			c := f.changes[at]
			return fmt.Sprintf("%g, %g, %g, %s", c.requests, c.syncs, c.passes, brief(c.cpu))
		})...)
	}
}

func printScaleGoals(out io.Writer, ours, peer *scaleFigures, fleets []*scaleFigures) {
	hasRun, hasPeer := ours.acceptance.counted > 0, peer.acceptance.counted > 0
	goals := []goal{
		ratioGoal("Lifted peer's acceptance, to ours", peer.acceptance.took.Seconds(), ours.acceptance.took.Seconds(), "≥", 2),
		ratioGoal("Requests for each accepted cluster", counted(ours.acceptance), float64(ours.clusters), "≤", 9),
		{"Peak memory after the acceptance, to the peer's", hasRun && hasPeer, ours.acceptance.controller.peak / peer.acceptance.controller.peak, "≤", 1},
		{fmt.Sprintf("Peak MiB with %d clusters, their agents and works", ours.clusters), ours.outage.counted > 0, ours.peak(ofController), "≤", 130},
	}
	if len(fleets) > 1 {
		smaller, largest := fleets[len(fleets)-2], fleets[len(fleets)-1]
		sizes := fmt.Sprintf(", at %d to at %d", largest.clusters, smaller.clusters)
		growth := func(name string, cost func(phase) float64) goal {
			return ratioGoal(name+" for each cluster"+sizes, largest.perCluster(cost), smaller.perCluster(cost), "≤", 1.25)
		}
		sum := func(f *scaleFigures, cost func(changeCost) float64) (total float64) {
			for _, change := range f.changes {
				total += cost(change)
			}
			return total
		}
		constancy := func(name string, bound float64, cost func(changeCost) float64) goal {
			return ratioGoal(name+" for one cluster's changes"+sizes, sum(largest, cost), sum(smaller, cost), "≤", bound)
		}
		goals = append(goals,
			goal{fmt.Sprintf("Peak MiB with %d", largest.clusters), true, largest.peak(ofController), "≤", 400},
			growth("Requests", counted), growth("The controller's CPU time", controllerCPU), growth("The API server's CPU time", apiServerCPU),
			constancy("Requests", 1.25, func(c changeCost) float64 { return c.requests }),
			constancy("Syncs", 1.25, func(c changeCost) float64 { return c.syncs }),
			constancy("The controller's CPU time", 1.25, func(c changeCost) float64 { return c.cpu.Seconds() }))
	}
	var writes, unknown, busiest float64
	for _, f := range fleets {
		writes += float64(f.restart.requests.Where(isWrite).Total() + f.outage.requests.Where(isWrite).Total())
		unknown, busiest = unknown+float64(f.restart.unknown+f.outage.unknown), max(busiest, f.busiestSecond)
	}
	printGoals(out, append(goals,
		goal{"Writes after all restarts", len(fleets) > 0, writes, "≤", 0},
		goal{"Clusters marked Unknown by them", len(fleets) > 0, unknown, "≤", 0},
		goal{"Share of a fleet that dials in one second", len(fleets) > 0, busiest, "≤", 0.35}))
}
