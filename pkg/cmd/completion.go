package cmd

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
)

func (t *target) completeContexts(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	config, err := t.kubeconfig.Loader().RawConfig()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	return slices.Sorted(maps.Keys(config.Contexts)), cobra.ShellCompDirectiveNoFileComp
}

// nameLister finds on the cluster the names that can follow the arguments so far.
type nameLister func(ctx context.Context, session *cli.Session, args []string) ([]string, error)

// completeFrom offers the names that list finds, but for those already typed.
func (t *target) completeFrom(list nameLister) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		ctx, cancel := context.WithTimeout(command.Context(), completionTimeout)
		defer cancel()
		var names []string
		err := t.connected(ctx, console.Console{}, func(session *cli.Session) (err error) {
			names, err = list(ctx, session, args)
			return err
		})
		if err != nil {
			cobra.CompDebugln(console.Explain(err), false)
		}
		isOfNoUse := func(name string) bool { return !strings.HasPrefix(name, prefix) || slices.Contains(args, name) }
		return slices.DeleteFunc(names, isOfNoUse), cobra.ShellCompDirectiveNoFileComp
	}
}

func listClusters(ctx context.Context, session *cli.Session, _ []string) ([]string, error) {
	return session.ClusterNames(ctx)
}

func listOneCluster(ctx context.Context, session *cli.Session, args []string) ([]string, error) {
	if len(args) > 0 {
		return nil, nil
	}
	return session.ClusterNames(ctx)
}

func listClusterThenWorks(ctx context.Context, session *cli.Session, args []string) ([]string, error) {
	if len(args) > 0 {
		return session.WorkNames(ctx, args[0])
	}
	return session.ClusterNames(ctx)
}
