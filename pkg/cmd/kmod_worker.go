package cmd

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
)

// workerStep is what one container of a worker pod does.
type workerStep struct {
	name  string
	short string
	run   func(worker.Node, context.Context, worker.Config) error
}

var workerSteps = []workerStep{
	{
		name:  "stage",
		short: "Copy this program to where the pod's other containers can run it",
		run:   func(worker.Node, context.Context, worker.Config) error { return worker.Stage() },
	},
	{
		name:  "extract",
		short: "Copy the module's files out of the driver's image",
		run: func(_ worker.Node, _ context.Context, config worker.Config) error {
			return config.Extract("/", worker.Shared)
		},
	},
	{
		name:  "check",
		short: "Check that the driver's image has the kernel's modules and the firmware",
		run:   func(_ worker.Node, _ context.Context, config worker.Config) error { return config.Check("/") },
	},
	{name: "load", short: "Load the module into the node's kernel", run: worker.Node.Load},
	{name: "unload", short: "Unload the module from the node's kernel", run: worker.Node.Unload},
}

func newKmodWorkerCommand() *cobra.Command {
	parent := newParentCommand("worker", "The steps of a worker pod, which loads or unloads a module on its node")
	parent.Hidden = true
	inherits := parent.PersistentFlags().Bool("inherit", false, "take a loaded module of the same build for the Module's own")
	for _, step := range workerSteps {
		command := &cobra.Command{Use: step.name + " CONFIG", Short: step.short, Args: cobra.ExactArgs(1)}
		command.RunE = func(command *cobra.Command, args []string) error {
			var config worker.Config
			if err := json.Unmarshal([]byte(args[0]), &config); err != nil {
				return fmt.Errorf("the argument is no worker's configuration: %w", err)
			}
			return step.run(worker.Node{Root: "/", Out: command.ErrOrStderr(), Inherits: *inherits}, command.Context(), config)
		}
		parent.AddCommand(command)
	}
	return parent
}
