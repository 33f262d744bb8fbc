package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"github.com/wheelwright-fleet/wheelwright/test/browser"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const (
	// consoleRun has a hub whose clusters are copies of a few simulated ones.
	consoleRun          = "console"
	consoleApplications = 20
	consoleRounds       = 3
	consoleUser         = "console"
	consoleNamespace    = "retail"
)

// consolePages are opened after the overview.
var consolePages = []string{
	"", "fleet", "fleet?group=region&colour=app/retail/app-01", "fleet?view=table&sort=-cluster", "cluster/store-0042", "apps", "app/retail/app-01",
}

// consoleFigures has a time for each round.
type consoleFigures struct {
	statuses, firstScreens []time.Duration
	pages                  map[string][]time.Duration
	atRest                 sandbox.Requests
	residentMiB            float64
}

func (f *consoleFigures) measure(ctx context.Context, fleet *sandbox.Sandbox, s settings) error {
	if err := cmp.Or(fleet.Init(ctx), plantFleet(ctx, fleet, s.consoleClusters)); err != nil {
		return err
	}
	kubeconfig, err := fleet.Hub.NewUser(consoleUser, "default", nil, sandbox.AuditedGroup, "system:masters")
	if err != nil {
		return err
	}
	driver, err := browser.StartDriver(ctx, fleet)
	if err != nil {
		return err
	}
	window, err := driver.NewWindow(ctx)
	if err != nil {
		return err
	}
	defer window.Close()

	f.pages = map[string][]time.Duration{}
	for round := range consoleRounds {
		started := time.Now()
		if _, _, err := fleet.Operator(ctx, "status", "--kubeconfig", fleet.Hub.Kubeconfig); err != nil {
			return err
		}
		f.statuses = append(f.statuses, time.Since(started))

		started = time.Now()
		console, err := fleet.StartConsole(ctx, os.Stderr, "--kubeconfig", kubeconfig)
		if err != nil {
			return err
		}
		if err := openWhole(window, console.URL, s.consoleClusters); err != nil {
			return err
		}
		f.firstScreens = append(f.firstScreens, time.Since(started))
		err = f.openPages(window, console.URL, s.consoleClusters)
		if err == nil && round == consoleRounds-1 {
			err = f.rest(ctx, fleet.Hub, console, s.rest)
		}
		if err := cmp.Or(err, console.Stop()); err != nil {
			return err
		}
		log.Printf("Round %d: status %s, first screen %s", round+1, brief(f.statuses[round]), brief(f.firstScreens[round]))
	}
	return nil
}

// openWhole returns once a page is live and painted. It fails unless that counts all clusters, and has no notice in the place of its content.
func openWhole(window *browser.Window, url string, clusters int) error {
	var counted int
	err := cmp.Or(window.Open(url), window.AwaitLive(), window.Run(&counted, `return document.querySelector("main header.top") &&
  Number(document.querySelector("[data-go=f] .number").innerText.replace(",", ""))`))
	if err == nil && counted != clusters {
		err = fmt.Errorf("%s counts %d of %d clusters", url, counted, clusters)
	}
	return err
}

func (f *consoleFigures) openPages(window *browser.Window, base string, clusters int) error {
	for _, page := range consolePages {
		started := time.Now()
		if err := openWhole(window, base+page, clusters); err != nil {
			return err
		}
		f.pages[page] = append(f.pages[page], time.Since(started))
	}
	return nil
}

// rest leaves the last page open.
func (f *consoleFigures) rest(ctx context.Context, hub *sandbox.Cluster, console *sandbox.Console, period time.Duration) (err error) {
	before, beforeErr := hub.AgentRequests(consoleUser)
	sleepErr := sleep(ctx, period)
	after, afterErr := hub.AgentRequests(consoleUser)
	f.atRest = after.Since(before)
	f.residentMiB, _, err = residentMiBOf(console.PID())
	return cmp.Or(beforeErr, sleepErr, afterErr, err)
}

func (f *consoleFigures) print(out io.Writer, s settings) {
	if f.atRest == nil {
		return
	}
	status := median(f.statuses)
	printHeading(out, fmt.Sprintf("With %d clusters and %d Applications", s.consoleClusters, consoleApplications), "Result")
	printRow(out, "`operator status`", brief(status))
	printRow(out, "From the console's start to its overview", brief(median(f.firstScreens)))
	var slowest time.Duration
	for _, page := range consolePages {
		slowest = max(slowest, median(f.pages[page]))
		printRow(out, "Then `/"+page+"`", brief(median(f.pages[page])))
	}
	printRow(out, "Requests in "+brief(s.rest)+" of rest", fmt.Sprint(f.atRest.Total()))
	printRow(out, "The console's resident memory", fmt.Sprintf("%.0f MiB", f.residentMiB))
	printGoals(out, []goal{
		ratioGoal("The first screen, to `operator status`", median(f.firstScreens).Seconds(), status.Seconds(), "≤", 1.5),
		ratioGoal("The slowest later page, to `operator status`", slowest.Seconds(), status.Seconds(), "≤", 0.1),
	})
}
