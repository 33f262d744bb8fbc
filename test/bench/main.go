// Command bench measures the agents and the hub, beside Open Cluster Management's if PEER_BIN names them, and
// prints the tables of docs/operations/performance.md and docs/operations/scale.md. It needs Linux, and a machine that does nothing else.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"log/slog"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/test/peer"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// scaleRun has a hub for each size of fleet and one for the peer, and no spoke.
const scaleRun = "scale"

// settings are the sizes of a run.
type settings struct {
	works, unrelated, kymas, machines, clusters int
	consoleClusters                             int
	fleets                                      []int
	rest, idle                                  time.Duration
	idleTokens                                  bool
	operator, diffChart                         string
	apps                                        appSettings
}

// results has a zero for whatever was left out.
type results struct {
	floor                                  time.Duration
	ours, crowded, large, standard, lifted figures
	modules                                moduleFigures
	machines                               machineFigures
	replicaSet                             replicaSetFigures
	scale                                  scaleResults
	apps                                   appFigures
	diff                                   diffFigures
	console                                consoleFigures
	site                                   siteFigures
}

func main() {
	var s settings
	flag.IntVar(&s.works, "works", 500, "number of works; the large run has ten times as many")
	flag.IntVar(&s.unrelated, "unrelated", 50_000, "number of unrelated Secrets and ConfigMaps in the crowded run")
	flag.IntVar(&s.kymas, "kymas", 1000, "number of Kymas, of 5 modules each, in the modules run")
	flag.IntVar(&s.machines, "machines", 5000, "number of MachineInventories in the machines run")
	flag.IntVar(&s.clusters, "clusters", 1000, "number of clusters in the replicaset and diff runs, and at which the scale run measures the peer")
	flag.IntVar(&s.consoleClusters, "console-clusters", 5000, "number of clusters in the console run")
	fleets := flag.String("fleets", "100,1000,5000", "comma-separated numbers of clusters in the scale run")
	flag.DurationVar(&s.rest, "rest", time.Minute, "how long to count requests at rest")
	flag.DurationVar(&s.idle, "idle", 30*time.Minute, "how long the idle run counts bytes; a token is renewed every 30 minutes")
	flag.BoolVar(&s.idleTokens, "idle-tokens", false, "have the idle run's hub issue tokens instead of certificates")
	flag.StringVar(&s.operator, "operator", "bin/operator", "the operator binary")
	flag.StringVar(&s.apps.folder, "charts", "", "a folder of charts, each in a folder of its own, for the apps run")
	flag.StringVar(&s.apps.helm, "helm", "helm", "the helm program for the apps and diff runs")
	flag.StringVar(&s.diffChart, "diff-chart", "examples/shop", "the folder of the chart for the diff run")
	flag.IntVar(&s.apps.concurrency, "concurrency", 4, "how many charts the apps run installs at a time")
	only := flag.String("only", "", "comma-separated runs, of floor, ours, crowded, large, modules, machines, replicaset, apps, diff, console, idle, power-loss, scale, lifted and default (default: all)")
	flag.Parse()
	for text := range strings.SplitSeq(*fleets, ",") {
		size, err := strconv.Atoi(text)
		if err != nil || size < 1 {
			log.Fatalf("-fleets has %q: give numbers above 0", text)
		}
		s.fleets = append(s.fleets, size)
	}
	slices.Sort(s.fleets)
	// The simulated agents' informers would report each of thousands of lost watches.
	klog.SetSlogLogger(slog.New(slog.DiscardHandler))

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	measured, err := measure(ctx, s, *only)
	stop()
	if !slices.Contains([]string{scaleRun, appsRun, diffRun, consoleRun, idleRun, powerLossRun}, *only) {
		measured.print(os.Stdout, s)
	}
	measured.modules.print(os.Stdout, s)
	measured.machines.print(os.Stdout, s)
	measured.replicaSet.print(os.Stdout, s)
	measured.apps.print(os.Stdout, s)
	measured.diff.print(os.Stdout, s)
	measured.console.print(os.Stdout, s)
	measured.site.print(os.Stdout, s)
	measured.scale.print(os.Stdout, s)
	if err != nil {
		log.Fatal(err)
	}
}

// measure gives each run control planes of its own, so that none inherits another's data.
func measure(ctx context.Context, s settings, only string) (r results, err error) {
	type run struct {
		name    string
		measure func(*sandbox.Sandbox) error
	}
	runs := []run{
		{"floor", func(fleet *sandbox.Sandbox) (err error) { r.floor, err = floor(ctx, fleet, s.works); return err }},
		{"ours", func(fleet *sandbox.Sandbox) error { return r.ours.all(ctx, fleet, joinOurs, s) }},
		{"crowded", func(fleet *sandbox.Sandbox) error { return r.crowded.amongUnrelated(ctx, fleet, s) }},
		{"large", func(fleet *sandbox.Sandbox) error { return r.large.deliveryOnly(ctx, fleet, 10*s.works) }},
		{"modules", func(fleet *sandbox.Sandbox) error { return r.modules.measure(ctx, fleet, s) }},
		{"machines", func(fleet *sandbox.Sandbox) error { return r.machines.measure(ctx, fleet, s) }},
		{"replicaset", func(fleet *sandbox.Sandbox) error { return r.replicaSet.measure(ctx, fleet, s) }},
		{diffRun, func(fleet *sandbox.Sandbox) error { return r.diff.measure(ctx, fleet, s) }},
		{consoleRun, func(fleet *sandbox.Sandbox) error { return r.console.measure(ctx, fleet, s) }},
		{idleRun, func(fleet *sandbox.Sandbox) error { return r.site.measureIdle(ctx, fleet, s) }},
		{powerLossRun, func(fleet *sandbox.Sandbox) error { return r.site.measurePowerLoss(ctx, fleet) }},
	}
	if s.apps.folder == "" {
		log.Print("-charts is not set, so Applications are not measured")
	} else {
		runs = append(runs,
			run{appsRun, func(fleet *sandbox.Sandbox) error { return r.apps.measureFloor(ctx, fleet, s.apps) }},
			run{appsRun, func(fleet *sandbox.Sandbox) error { return r.apps.measureHelm(ctx, fleet, s.apps) }},
			run{appsRun, func(fleet *sandbox.Sandbox) error { return r.apps.measureOurs(ctx, fleet, s) }})
	}
	for _, size := range s.fleets {
		f := &scaleFigures{clusters: size}
		r.scale.ours, runs = append(r.scale.ours, f), append(runs, run{scaleRun, func(fleet *sandbox.Sandbox) error { return f.measure(ctx, fleet) }})
	}
	if os.Getenv("PEER_BIN") == "" {
		log.Print("PEER_BIN is not set, so the peer is not measured")
	} else {
		upstream, err := peer.Find()
		if err != nil {
			return r, err
		}
		lifted := peer.Peer{Folder: upstream.Folder, Lifted: true}
		r.scale.peer.clusters = s.clusters
		runs = slices.Insert(runs, len(runs)-len(s.fleets), run{scaleRun, func(fleet *sandbox.Sandbox) error { return r.scale.peer.measurePeer(ctx, fleet, lifted) }})
		runs = append(runs,
			run{"lifted", func(fleet *sandbox.Sandbox) error { return r.lifted.all(ctx, fleet, joinPeer(lifted), s) }},
			run{"default", func(fleet *sandbox.Sandbox) error { return r.standard.all(ctx, fleet, joinPeer(upstream), s) }})
	}
	for name := range strings.SplitSeq(only, ",") {
		if only != "" && !slices.ContainsFunc(runs, func(run run) bool { return run.name == name }) {
			return r, fmt.Errorf("there is no run %q: see -help, -charts for apps, and PEER_BIN for the peer's", name)
		}
	}
	for _, run := range runs {
		if only != "" && !slices.Contains(strings.Split(only, ","), run.name) {
			continue
		}
		log.Printf("Measuring: %s", run.name)
		options := sandbox.Options{Spokes: 1, Bare: true, Operator: s.operator}
		if run.name == appsRun {
			options.Audited = true
			options.IgnoresWebhooks = true
		}
		if run.name == scaleRun || run.name == diffRun || run.name == consoleRun {
			options.Spokes = 0
		}
		options.Audited = options.Audited || run.name == consoleRun
		fleet, err := sandbox.Start(ctx, options)
		if err != nil {
			return r, err
		}
		if err := errors.Join(run.measure(fleet), fleet.Stop()); err != nil {
			return r, fmt.Errorf("%s: %w", run.name, err)
		}
	}
	return r, nil
}

// joiner installs a hub and a spoke's two agents, and returns the agents.
type joiner func(context.Context, *sandbox.Sandbox) ([]*sandbox.Process, error)

func joinOurs(ctx context.Context, fleet *sandbox.Sandbox) ([]*sandbox.Process, error) {
	if err := fleet.Init(ctx); err != nil {
		return nil, err
	}
	return []*sandbox.Process{fleet.Process("spoke-1-registration"), fleet.Process("spoke-1-work")}, fleet.Join(ctx, fleet.Spokes[0])
}

func joinPeer(upstream peer.Peer) joiner {
	return func(ctx context.Context, fleet *sandbox.Sandbox) ([]*sandbox.Process, error) {
		if err := upstream.StartHub(ctx, fleet); err != nil {
			return nil, err
		}
		return upstream.Join(ctx, fleet, fleet.Spokes[0])
	}
}
