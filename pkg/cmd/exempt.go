package cmd

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func newExemptCommand() *cobra.Command {
	var (
		hub     target
		options cli.ExemptOptions
	)
	command := &cobra.Command{
		Use:   "exempt [KIND/NAME] --until TIME --reason TEXT",
		Short: "Let changes pass maintenance windows and freezes, in an emergency",
		Long: `Let one app, replicaset, module, driver or machineplan pass all windows and freezes for a time. Without KIND/NAME, everything
passes, the changes that have been waiting too. Holds, approvals and the rollout's order still count.
This writes an Exemption, which stays as a record.

` + namespaceHelp,
		Example: `  operator exempt app/shop --until 2h --reason "CVE-2027-0001"
  operator exempt app/shop --cluster store-17 --until 30m --reason "tills are down"`,
	}
	hub.bindRef(command, refOptional, func(ctx context.Context, session *cli.Session, subject view.Ref) error {
		if subject.Kind == nil && command.Flags().Changed("namespace") {
			return errors.New("--namespace needs a subject, as in `operator exempt app/shop -n retail`")
		}
		options.Subject = subject
		return session.Exempt(ctx, options)
	})
	hub.addClusterFlag(command, &options.Cluster, "only on the cluster of this `name`")
	command.Flags().FuncP("selector", "l", "only on the clusters and machines that this label `selector` matches",
		narrowing(&options.Selector))
	addUntilAndReason(command, &options.Until, &options.Reason, "when the exemption ends")
	cobra.CheckErr(command.MarkFlagRequired("until"))
	return command
}
