package cmd

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func newSyncCommand() *cobra.Command {
	var (
		hub           target
		namespace     string
		awaitClusters bool
	)
	command := &cobra.Command{
		Use:   "sync NAME",
		Short: "Have the hub check an Application's source now",
		Long: `Ask the hub to look for a new commit, chart version or artifact at once, and print the version that it finds.
The command fails if the source cannot be used. A new version is rolled out as usual.

Without --namespace, and if the context has no namespace but 'default', every namespace is searched.`,
		Example: `  operator sync shop
  git push && operator sync shop -n retail --wait`,
		Args:              namesOneApplication,
		ValidArgsFunction: hub.completeApplications(func() string { return cmp.Or(namespace, hub.contextNamespace()) }),
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) error {
		if !strings.Contains(args[0], "/") {
			args = []string{view.Application.Word, args[0]}
		}
		ref, err := view.ParseRef(args, cmp.Or(namespace, hub.contextNamespace()))
		if err != nil || ref.Kind != view.Application {
			return errors.New("name an Application as NAME, app/NAME or app/NAMESPACE/NAME")
		}
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Sync(ctx, ref, awaitClusters) })
	})
	addNamespaceFlag(command.Flags(), &namespace, "the Application's `namespace` (default: the context's, if it has one)")
	command.Flags().BoolVar(&awaitClusters, "wait", false, "also follow the rollout, and fail unless that version becomes ready")
	hub.dropDefaultTimeoutWith(command, "wait", &awaitClusters)
	return command
}
