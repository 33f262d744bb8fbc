package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func newWhyCommand() *cobra.Command {
	var (
		hub    target
		format terminal.Format
	)
	command := &cobra.Command{
		Use:   "why KIND/NAME",
		Short: "Show an object's state, and follow any trouble to its cause",
		Long: `Print a tree that leads from an object to the causes of its state, and the next step for each. It reads only the hub.

Each line has a mark: ✓ is healthy, … is under way or waits, ✗ is a fault, and ? is what you may not see.

The kinds are ` + view.KindNames() + `.

` + namespaceHelp,
		Example: `  operator why app/shop
  operator why cluster/edge-1
  operator why module/greeter
  operator why replicaset/web -n shop
  operator why work/edge-1/web -o json`,
	}
	hub.bindRef(command, refRequired, func(ctx context.Context, session *cli.Session, ref view.Ref) error {
		return session.Why(ctx, ref, format)
	})
	addOutputFlag(command, &format, "print json or yaml")
	return command
}
