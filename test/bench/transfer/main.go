// Command transfer measures `operator component transfer` between two Distribution registries, beside `ocm transfer`
// if PEER_BIN has that, and prints the table of docs/operations/performance.md. It needs Linux, and a machine that does nothing else.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/wheelwright-fleet/wheelwright/test/peer"
)

// tool is a command line that copies a version with its resources: from, version and to fill it in.
type tool struct {
	name, program, format string
}

func main() {
	operator := flag.String("operator", "bin/operator", "the operator binary")
	size := flag.Int64("mib", 1024, "size of each component")
	rounds := flag.Int("rounds", 3, "number of times that each tool copies each component")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := compare(ctx, *operator, *size<<20, *rounds)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func compare(ctx context.Context, operator string, size int64, rounds int) (err error) {
	if size < 1 || rounds < 1 {
		return errors.New("give -mib and -rounds of at least 1")
	}
	if operator, err = filepath.Abs(operator); err != nil {
		return err
	}
	tools := []tool{{"Wheelwright", operator, "component transfer %s %s %s"}}
	if os.Getenv("PEER_BIN") == "" {
		log.Print("PEER_BIN is not set, so ocm is not measured")
	} else if ocm, err := peer.Program("ocm"); err != nil {
		return err
	} else {
		tools = append(tools, tool{"ocm", ocm, "transfer componentversions --recursive --copy-resources --repo %s %s %s"})
	}
	b, err := newBench(ctx)
	if err != nil {
		return err
	}
	defer b.close()

	fmt.Println("| Component | Tool | Time, to ours | Seconds (fastest to slowest) | CPU seconds | Peak memory | Second run: blob bytes read | Second run: uploads |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- | --- |")
	for _, shape := range []shape{{"25 files and 25 images", 25, 25}, {"1 file", 1, 0}} {
		id, err := b.publish(ctx, shape, size)
		if err != nil {
			return err
		}
		runs := make([][]run, len(tools))
		// The tools take turns, so that a slow spell of the machine meets both.
		for turn := range rounds * len(tools) {
			at := turn % len(tools)
			measured, err := b.measure(ctx, tools[at], id)
			if err != nil {
				return err
			}
			runs[at] = append(runs[at], measured)
		}
		for at, all := range runs {
			slices.SortFunc(all, func(a, b run) int { return cmp.Compare(a.seconds, b.seconds) })
			median, peak := all[rounds/2], slices.MaxFunc(all, func(a, b run) int { return cmp.Compare(a.peakKiB, b.peakKiB) })
			fmt.Printf("| %s | %s | %.2f | %.1f (%.1f to %.1f) | %.1f | %d MiB | %d | %d |\n", shape.name, tools[at].name, median.seconds/runs[0][rounds/2].seconds,
				median.seconds, all[0].seconds, all[rounds-1].seconds, median.cpuSeconds, peak.peakKiB>>10, median.bytesAgain, median.uploadsAgain)
		}
	}
	return nil
}
