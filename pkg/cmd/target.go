package cmd

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/kubeconfig"
)

const (
	defaultTimeout    = 5 * time.Minute
	completionTimeout = 3 * time.Second
)

// target holds what the commands that a person runs against a cluster share: which cluster, and how long to try.
type target struct {
	kubeconfig kubeconfig.Flags
	timeout    time.Duration
}

// commandBody is a command's work, within its --timeout.
type commandBody func(ctx context.Context, out terminal.Terminal, args []string) error

// bind registers the shared flags, and makes run the command's body.
func (t *target) bind(command *cobra.Command, run commandBody) {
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
		return run(ctx, terminalOf(command), args)
	})
}

// dropDefaultTimeout is for a bound command that always waits for something that can take any time.
func (t *target) dropDefaultTimeout(command *cobra.Command) {
	t.timeout = 0
	flag := command.Flags().Lookup("timeout")
	flag.DefValue = t.timeout.String()
	flag.Usage = "give up after this long (default: never)"
}

// dropDefaultTimeoutWith is for a bound command that waits like that only with one of its boolean flags.
func (t *target) dropDefaultTimeoutWith(command *cobra.Command, flagName string, isSet *bool) {
	command.Flags().Lookup("timeout").Usage += "; with --" + flagName + ", the default is 0"
	command.PreRun = func(command *cobra.Command, _ []string) {
		if *isSet && !command.Flags().Changed("timeout") {
			t.timeout = 0
		}
	}
}

// connected runs do with a session on the cluster.
func (t *target) connected(ctx context.Context, out terminal.Terminal, do func(*cli.Session) error) error {
	session, err := t.connect(ctx, out)
	if err != nil {
		return err
	}
	return session.Advise(ctx, do(session))
}

func (t *target) connect(ctx context.Context, out terminal.Terminal) (*cli.Session, error) {
	config, err := t.kubeconfig.Config()
	if err != nil {
		return nil, cli.ExplainKubeconfig(err, t.kubeconfig.Loader().ConfigAccess().GetLoadingPrecedence())
	}
	return cli.Connect(ctx, config, out)
}

// addOutputFlag takes the formats that the command has beside JSON and YAML.
func addOutputFlag(command *cobra.Command, format *terminal.Format, usage string, others ...terminal.Format) {
	names := []string{string(terminal.JSON), string(terminal.YAML)}
	for _, other := range others {
		names = append(names, string(other))
	}
	command.Flags().VarP(formatFlag{Format: format, others: others}, "output", "o", usage)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
}

type formatFlag struct {
	*terminal.Format
	others []terminal.Format
}

// Set implements pflag.Value.
func (f formatFlag) Set(value string) error {
	if slices.Contains(f.others, terminal.Format(value)) {
		*f.Format = terminal.Format(value)
		return nil
	}
	err := f.Format.Set(value)
	for _, other := range f.others {
		if err != nil {
			err = fmt.Errorf("%w or %s", err, other)
		}
	}
	return err
}
