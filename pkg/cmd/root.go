// Package cmd holds the cobra commands of operator: their help, their flags and the wiring. It decides nothing about a
// fleet, and leaves the work to package cli and to the servers.
package cmd

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

// Execute runs the command line and returns the exit code.
func Execute() int {
	defer klog.Flush()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	switch command, err := newRootCommand().ExecuteContextC(ctx); {
	case err == nil:
		return 0
	case command.Name() == diffCommand && !errors.Is(err, errChanges):
		// A diff has the code 1 for changes, as that of kubectl does.
		return 2
	}
	return 1
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "operator",
		Short: "Wheelwright runs a fleet of Kubernetes clusters from a hub",
		Long: `Wheelwright runs a fleet of Kubernetes clusters from one of them, the hub. It rolls out applications, modules and kernel
drivers to the others, the spokes, and plans to plain hosts.

Commands choose their cluster as kubectl does, with --kubeconfig and --context.`,
		Example: `  # Make a hub. This prints the command to run against each spoke.
  operator init --context hub --wait

  # Let a spoke in, and look at the fleet.
  operator accept edge-1 --context hub --wait
  operator status --context hub`,
		SilenceUsage: true,
	}
	logging := flag.NewFlagSet("klog", flag.ContinueOnError)
	klog.InitFlags(logging)
	root.PersistentFlags().FuncP("v", "v", "log `level`, from 0 to 7", func(level string) error {
		// From 8 on, client-go logs the bodies of requests, Secrets among them.
		if number, err := strconv.Atoi(level); err != nil || number < 0 || number > 7 {
			return errors.New("give a level from 0 to 7; a higher one would log Secrets")
		}
		return logging.Set("v", level)
	})

	addGroup(root, "Set up and inspect a fleet:",
		newInitCommand(), newTokenCommand(), newJoinCommand(), newAcceptCommand(), newRevokeCommand(),
		newStatusCommand(), newGetCommand(), newWhyCommand(), newConsoleCommand(),
		newUnjoinCommand(), newReleaseCommand(), newEvictCommand(), newUninstallCommand(),
		newMachineCommand())
	addGroup(root, "Ship applications:", newShipCommand(), newRenderCommand(), newImportCommand(), newSyncCommand())
	addGroup(root, "See and steer changes:",
		newDiffCommand(), newRolloutCommand(), newHoldCommand(), newUnholdCommand(), newExemptCommand(),
		newSuspendCommand(), newUnsuspendCommand())
	addGroup(root, "Supply a fleet:", newComponentCommand(), newKmodCommand())
	addGroup(root, "Servers:", newHubCommand(), newSpokeCommand(), newControllerCommand(), newAgentCommand())
	root.AddCommand(newVersionCommand(), newRenderChildCommand())
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

// newParentCommand returns a command that only holds others.
func newParentCommand(use, short string) *cobra.Command {
	return &cobra.Command{
		Use:   use,
		Short: short,
		// Without Args and RunE, cobra answers a misspelt command with the help text and exit code 0.
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
}

func terminalOf(command *cobra.Command) terminal.Terminal {
	return terminal.Terminal{Out: command.OutOrStdout(), Progress: command.ErrOrStderr()}
}

// explained adds the advice to a command's error, and keeps a file's name or a registry's answer from steering the terminal.
func explained(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		if err := run(command, args); err != nil {
			return errors.New(terminal.Explain(err))
		}
		return nil
	}
}
