package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func newHoldCommand() *cobra.Command {
	var (
		hub     target
		options cli.HoldOptions
	)
	command := &cobra.Command{
		Use:   "hold CLUSTER [KIND/NAME] --reason TEXT",
		Short: "Keep one cluster or machine on what it has",
		Long: `Keep a cluster from changes of one app, replicaset, module or driver, or without KIND/NAME, from all. A held cluster gets no new
revision, no rollback and no removal. Its drift is still repaired, and no rollout waits for it.
With --namespace and no subject, the hold is for that namespace's subjects. For a machine, write machine/NAME in place of CLUSTER.
This writes a Hold, which you can also keep in Git.`,
		Example: `  operator hold store-17 --reason "stocktaking" --until 48h
  operator hold store-17 app/shop --reason "needs the old till driver"
  operator hold machine/edge/till-3 --reason "in repair"`,
	}
	hub.bindHold(command, &options, (*cli.Session).Hold)
	command.ValidArgsFunction = hub.completeTargetThenSubject()
	addUntilAndReason(command, &options.Until, &options.Reason, "when the hold ends by itself")
	return command
}

func newUnholdCommand() *cobra.Command {
	var (
		hub     target
		options cli.HoldOptions
	)
	command := &cobra.Command{
		Use:   "unhold CLUSTER [KIND/NAME]",
		Short: "Let a held cluster or machine catch up",
		Long: `Delete the cluster's hold for one subject, or without KIND/NAME, its hold for all subjects. Any other hold stays, and is named.
If a Hold comes from Git, remove it there too, or it comes back.`,
		Example: `  operator unhold store-17
  operator unhold store-17 app/shop`,
	}
	hub.bindHold(command, &options, (*cli.Session).Unhold)
	command.ValidArgsFunction = hub.completeFrom(func(ctx context.Context, session *cli.Session, args []string) ([]string, error) {
		if len(args) > 1 {
			return nil, nil
		}
		return session.HeldNames(ctx, strings.Join(args, ""))
	})
	return command
}

// bindHold is bind for a command about a target and, perhaps, a subject.
func (t *target) bindHold(command *cobra.Command, options *cli.HoldOptions, do func(*cli.Session, context.Context, cli.HoldOptions) error) {
	var namespace string
	command.Args = func(command *cobra.Command, args []string) error {
		if len(args) > 0 && strings.Contains(args[0], "/") {
			return nil
		}
		return firstIsCluster(command, args)
	}
	t.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) (err error) {
		searched := cmp.Or(namespace, t.contextNamespace())
		options.Target = view.Ref{Kind: view.Cluster, Name: args[0]}
		if strings.Contains(args[0], "/") {
			options.Target, err = view.ParseRef(args[:1], searched)
		}
		if err != nil || options.Target.Kind != view.Cluster && options.Target.Kind != view.Machine {
			return fmt.Errorf("name a cluster or machine/NAME first, as in `%s edge-1 app/shop`", command.CommandPath())
		}
		// The context's namespace must not narrow a hold that is meant for all subjects.
		options.Subject = view.Ref{Namespace: namespace}
		if len(args) > 1 {
			options.Subject, err = view.ParseRef(args[1:], searched)
		}
		if err != nil {
			return err
		}
		return t.connected(ctx, out, func(session *cli.Session) error { return do(session, ctx, *options) })
	})
	addNamespaceFlag(command.Flags(), &namespace, "the `namespace` of the subject or the machine (default: the context's, if it has one)")
}

// completeTargetThenSubject offers clusters and machines, and after one of those the subjects.
func (t *target) completeTargetThenSubject() cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		if len(args) == 0 && !strings.Contains(prefix, "/") {
			return t.completeFrom(listClusters)(command, args, prefix)
		}
		return t.completeRef(t.contextNamespace)(command, args[min(len(args), 1):], prefix)
	}
}

func addUntilAndReason(command *cobra.Command, until *time.Time, reason *string, usage string) {
	flags := command.Flags()
	parsedVar(flags, until, "until", usage+": a `time` like 2027-01-31T06:00:00Z or 2027-01-31, or a duration like 90m, 48h or 7d",
		func(text string) (time.Time, error) { return parseUntil(text, time.Now()) })
	parsedVar(flags, reason, "reason", "`text` that tells others why", parseReason)
	cobra.CheckErr(command.MarkFlagRequired("reason"))
}

// parseUntil takes a time without a zone for one of this machine's, and a date for the beginning of that day.
func parseUntil(text string, now time.Time) (time.Time, error) {
	var until time.Time
	if span, err := time.ParseDuration(text); err == nil {
		until = now.Add(span)
	}
	if days, err := strconv.ParseUint(strings.TrimSuffix(text, "d"), 10, 16); err == nil && strings.HasSuffix(text, "d") {
		until = now.AddDate(0, 0, int(days))
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04", "2006-01-02 15:04", time.DateOnly} {
		if moment, err := time.ParseInLocation(layout, text, now.Location()); err == nil {
			until = moment
		}
	}
	switch {
	case until.IsZero():
		return until, errors.New("give a time like 2027-01-31T06:00:00Z or 2027-01-31, or a duration like 90m, 48h or 7d")
	case !until.After(now):
		return until, errors.New("that time has passed: give a later one")
	}
	return until, nil
}

func parseReason(text string) (string, error) {
	// The bound is the CRDs' own.
	const longest = 512
	text = strings.TrimSpace(text)
	if text == "" || utf8.RuneCountInString(text) > longest {
		return "", fmt.Errorf("say why, in at most %d characters", longest)
	}
	return text, nil
}
