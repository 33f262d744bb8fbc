package cmd

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/kubeconfig"
)

const (
	defaultTimeout    = 5 * time.Minute
	completionTimeout = 3 * time.Second
)

// cliCommands are the commands that a person runs.
func cliCommands() []*cobra.Command {
	return []*cobra.Command{
		newInitCommand(), newTokenCommand(), newJoinCommand(), newAcceptCommand(),
		newStatusCommand(), newWhyCommand(), newRolloutCommand(), newUnjoinCommand(), newReleaseCommand(), newEvictCommand(),
		newUninstallCommand(), newMachineCommand(),
	}
}

// target holds what all of those commands share: the cluster, and how long to try.
type target struct {
	kubeconfig kubeconfig.Flags
	timeout    time.Duration
}

// bind registers the shared flags, and makes run the command's body.
func (t *target) bind(command *cobra.Command, run func(ctx context.Context, out console.Console, args []string) error) {
	t.kubeconfig.AddTo(command.Flags())
	command.Flags().DurationVar(&t.timeout, "timeout", defaultTimeout, "give up after this long; 0 never does")
	command.Flags().SortFlags = false
	cobra.CheckErr(command.RegisterFlagCompletionFunc("context", t.completeContexts))
	if command.ValidArgsFunction == nil && command.ValidArgs == nil {
		command.ValidArgsFunction = cobra.NoFileCompletions
	}

	command.RunE = explained(func(command *cobra.Command, args []string) error {
		ctx := command.Context()
		if t.timeout != 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeoutCause(ctx, t.timeout, fmt.Errorf("timed out after %s (--timeout)", t.timeout))
			defer cancel()
		}
		return run(ctx, consoleOf(command), args)
	})
}

// connected runs do with a session on the cluster.
func (t *target) connected(ctx context.Context, out console.Console, do func(*cli.Session) error) error {
	config, err := t.kubeconfig.Config()
	if err != nil {
		return err
	}
	session, err := cli.Connect(ctx, config, out)
	if err != nil {
		return err
	}
	return session.Advise(do(session))
}

func (t *target) completeContexts(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	config, err := t.kubeconfig.Loader().RawConfig()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	return slices.Sorted(maps.Keys(config.Contexts)), cobra.ShellCompDirectiveNoFileComp
}

// completeFrom offers the names that list finds on the cluster, but for those already typed.
func (t *target) completeFrom(list func(ctx context.Context, session *cli.Session, args []string) ([]string, error)) cobra.CompletionFunc {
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
		return slices.DeleteFunc(names, func(name string) bool {
			return !strings.HasPrefix(name, prefix) || slices.Contains(args, name)
		}), cobra.ShellCompDirectiveNoFileComp
	}
}

func listClusters(ctx context.Context, session *cli.Session, _ []string) ([]string, error) {
	return session.ClusterNames(ctx)
}

func addOutputFlag(command *cobra.Command, format *console.Format, usage string) {
	command.Flags().VarP(format, "output", "o", usage)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output",
		cobra.FixedCompletions([]string{string(console.JSON), string(console.YAML)}, cobra.ShellCompDirectiveNoFileComp)))
}

// checkName refuses what cannot be a namespace's name, which a cluster's name becomes on the hub.
func checkName(name string) error {
	if len(validation.IsDNS1123Label(name)) > 0 {
		return fmt.Errorf("%q is not a valid name: use at most 63 lower-case letters, digits and hyphens, with no hyphen at either end", name)
	}
	return nil
}

func clusterNames(_ *cobra.Command, args []string) error {
	for _, name := range args {
		if err := checkName(name); err != nil {
			return err
		}
	}
	return nil
}

// needsCluster says what is missing, where cobra would only count arguments.
func needsCluster(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("name a cluster, as in `%s edge-1`; `operator status` lists them", command.CommandPath())
	}
	return nil
}
