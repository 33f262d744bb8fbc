package cmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/component"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newComponentGetCommand() *cobra.Command {
	var (
		format   terminal.Format
		resource string
	)
	command := &cobra.Command{
		Use:   "get REPO [NAME[:VERSION]]",
		Short: "List versions, or show one",
		Long:  "List an archive's versions or a component's, or show one version. No signature is checked.",
		Example: `  operator component get registry.example.com/vendor example.org/greeter
  operator component get greeter.tgz example.org/greeter:1.2.0 -o yaml
  operator component get greeter.tgz example.org/greeter:1.2.0 --resource raw-manifest > module.yaml`,
	}
	addOutputFlag(command, &format, "print the list or the descriptor as json or yaml")
	command.Flags().StringVar(&resource, "resource", "", "write the bytes of the local resource of this `name`")
	command.MarkFlagsMutuallyExclusive("output", "resource")
	bindComponent(command, 1, 2, func(ctx context.Context, session component.Session, args []string) error {
		name := strings.Join(args[1:], "")
		if !strings.Contains(name, ":") && resource == "" {
			return session.List(ctx, args[0], name, format)
		}
		id, err := component.ParseID(name)
		if err != nil {
			return err
		}
		if resource != "" {
			return session.GetResource(ctx, args[0], id, resource)
		}
		return session.Get(ctx, args[0], id, format)
	})
	return command
}
