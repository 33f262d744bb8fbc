package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

func addNamespaceFlag(command *cobra.Command, namespace *string) {
	command.Flags().StringVarP(namespace, "namespace", "n", "", "the object's `namespace`, or a work's cluster (default: wherever there is one of that name)")
}

func newWhyCommand() *cobra.Command {
	var (
		hub       target
		namespace string
		format    console.Format
	)
	command := &cobra.Command{
		Use:   "why KIND/NAME",
		Short: "Follow an object's trouble to its cause",
		Long:  "Print a tree that leads from an object to the causes of its trouble, and the next step for each. It reads only the hub.\n\nThe kinds are " + why.KindNames() + ".",
		Example: `  operator why cluster/edge-1
  operator why module/greeter
  operator why replicaset/shop/web -o json`,
	}
	hub.bind(command, func(ctx context.Context, out console.Console, args []string) error {
		ref, err := why.ParseRef(args, namespace)
		if err != nil {
			return err
		}
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Why(ctx, ref, format) })
	})
	addNamespaceFlag(command, &namespace)
	addOutputFlag(command, &format, "print json or yaml")
	return command
}
