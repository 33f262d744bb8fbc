// Command playground runs a fleet and its console on this machine, until it is interrupted. With -screenshots, it takes the
// README's pictures of that console and ends.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/wheelwright-fleet/wheelwright/test/playground"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// soak makes the rollout that is under way last half an hour.
const soak = 90 * time.Second

func main() {
	options := sandbox.Options{Spokes: 2, ReportsReplicas: true, Progress: os.Stdout}
	flag.StringVar(&options.Dir, "dir", "", "folder for the kubeconfigs and logs (default: a temporary one)")
	flag.StringVar(&options.Operator, "operator", "bin/operator", "the operator binary")
	listen := flag.String("listen", "127.0.0.1:0", "the console's address")
	screenshots := flag.String("screenshots", "", "write pictures of the console into this folder, and end (needs Chromium)")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	err := run(ctx, options, *listen, *screenshots)
	wasInterrupted := ctx.Err() != nil
	stop()
	if err != nil && !wasInterrupted {
		log.Fatal(err)
	}
}

func run(ctx context.Context, options sandbox.Options, listen, screenshots string) (err error) {
	fleet, err := sandbox.Start(ctx, options)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, fleet.Stop()) }()
	if err := playground.New(ctx, fleet, "examples/shop").SetScene(ctx, os.Stdout, soak); err != nil {
		return err
	}
	console, err := fleet.StartConsole(ctx, os.Stderr, "--kubeconfig", fleet.Hub.Kubeconfig, "--listen", listen)
	if err != nil {
		return err
	}
	if screenshots != "" {
		return takeScreenshots(ctx, fleet, console.URL, screenshots)
	}
	fmt.Printf("\n  %s\n\n", console.URL)
	fmt.Println("spoke-1 and spoke-2 are real. The clusters and machines whose names begin with sim- are simulated.")
	fmt.Printf("For commands: export KUBECONFIG=%s\n", fleet.Hub.Kubeconfig)
	<-ctx.Done()
	return nil
}
