// Command sandbox runs a hub and its spokes on this machine until it is interrupted.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	err := newCommand().ExecuteContext(ctx)
	stop()
	if err != nil {
		os.Exit(1)
	}
}

func newCommand() *cobra.Command {
	options := sandbox.Options{ReportsReplicas: true, Progress: os.Stdout}
	command := &cobra.Command{
		Use:          "sandbox --dir DIR",
		Short:        "Run a hub and its spokes on this machine, on loopback, until interrupted",
		Args:         cobra.NoArgs,
		SilenceUsage: true,
		RunE:         func(command *cobra.Command, _ []string) error { return run(command.Context(), options) },
	}
	flags := command.Flags()
	flags.StringVar(&options.Dir, "dir", "", "folder for the kubeconfigs and logs (default: a temporary one)")
	flags.IntVar(&options.Spokes, "spokes", 2, "number of managed clusters")
	flags.BoolVar(&options.Bare, "bare", false, "start the clusters and install nothing")
	flags.BoolVar(&options.Nodes, "nodes", false, "give each cluster a real node and run everything as pods (Linux, root)")
	flags.StringVar(&options.Operator, "operator", "", "the operator binary (default: the one beside this program)")
	flags.DurationVar(&options.CertificateLifetime, "certificate-lifetime", 0, "longest life of a certificate that a cluster signs (default: a year)")
	return command
}

func run(ctx context.Context, options sandbox.Options) error {
	if options.Operator == "" {
		self, err := os.Executable()
		if err != nil {
			return err
		}
		options.Operator = filepath.Join(filepath.Dir(self), "operator")
	}
	fleet, err := sandbox.Start(ctx, options)
	if err != nil {
		if ctx.Err() != nil {
			fmt.Println("Interrupted")
			return nil
		}
		return err
	}
	fmt.Println("Ready. Press Ctrl-C to stop.")
	for _, cluster := range append([]*sandbox.Cluster{fleet.Hub}, fleet.Spokes...) {
		fmt.Printf("  %-9s %s\n", cluster.Name, cluster.Kubeconfig)
	}
	fmt.Printf("  %-9s %s\n", "kubectl", filepath.Join(fleet.Dir, "bin", "kubectl"))
	fmt.Printf("  %-9s %s\n", "registry", fleet.Registry)
	fmt.Printf("  %-9s %s\n", "logs", filepath.Join(fleet.Dir, "logs"))
	<-ctx.Done()
	return fleet.Stop()
}
