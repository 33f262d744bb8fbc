package cmd

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/component"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newTransferCommand() *cobra.Command {
	var options component.TransferOptions
	command := &cobra.Command{
		Use:   "transfer FROM [NAME:VERSION...] TO",
		Short: "Copy versions, with their images and references",
		Long: `Copy versions between registries and archives. With no version named, copy all of an archive.

What the target has already is not sent again, so an interrupted copy to a registry or folder resumes.`,
		Example: `  operator component transfer registry.example.com/vendor example.org/greeter:1.2.0 greeter.tar
  operator component transfer greeter.tar registry.internal/mirror --signature release --public-key vendor.pub`,
	}
	readTrust := addTrustFlags(command)
	command.Flags().BoolVar(&options.Overwrite, "overwrite", false, "replace a different version of the same name")
	bindComponent(command, 2, math.MaxInt, func(ctx context.Context, session component.Session, args []string) (err error) {
		options.From = args[0]
		options.To = args[len(args)-1]
		for _, text := range args[1 : len(args)-1] {
			id, err := component.ParseID(text)
			if err != nil {
				return terminal.Advise(err, "The order is FROM NAME:VERSION TO.")
			}
			options.Versions = append(options.Versions, id)
		}
		options.Trust, err = readTrust()
		if err != nil {
			return err
		}
		return session.Transfer(ctx, options)
	})
	return command
}
