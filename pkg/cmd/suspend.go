package cmd

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func newSuspendCommand() *cobra.Command {
	var (
		hub     target
		options cli.SuspendOptions
	)
	command := &cobra.Command{
		Use:   "suspend CLUSTER KIND/NAME --until TIME --reason TEXT",
		Short: "Let changes by hand stand on one cluster, for a time",
		Long: `Keep a cluster from repairing the drift of an app, a module, a replicaset, a work or one object, during an incident.
Name an object as its manifest does, as KIND/NAMESPACE/NAME or KIND/NAME with a capital letter.
When the time is up, the cluster repairs all drift, even if it is offline by then.
A new revision is still applied. To keep that back too, use 'operator hold'.`,
		Example: `  operator suspend store-17 app/shop --until 2h --reason "incident 4711"
  operator suspend store-17 Deployment/shop/web --until 30m --reason "debugging"`,
	}
	hub.bindSuspension(command, &options, (*cli.Session).Suspend)
	addUntilAndReason(command, &options.Until, &options.Reason, "when the cluster repairs again")
	cobra.CheckErr(command.MarkFlagRequired("until"))
	return command
}

func newUnsuspendCommand() *cobra.Command {
	var (
		hub     target
		options cli.SuspendOptions
	)
	command := &cobra.Command{
		Use:     "unsuspend CLUSTER KIND/NAME",
		Short:   "Have a cluster repair drift again before the time is up",
		Long:    "End what 'operator suspend' has begun. The cluster then undoes every change by hand.",
		Example: "  operator unsuspend store-17 app/shop",
	}
	hub.bindSuspension(command, &options, (*cli.Session).Unsuspend)
	return command
}

// bindSuspension is bind for a command about a cluster, and a subject or an object on it.
func (t *target) bindSuspension(
	command *cobra.Command, options *cli.SuspendOptions, do func(*cli.Session, context.Context, cli.SuspendOptions) error,
) {
	var namespace string
	command.Args = firstIsCluster
	command.ValidArgsFunction = t.completeTargetThenSubject()
	t.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) (err error) {
		options.Cluster = args[0]
		options.Object, options.Subject, err = parseSuspended(strings.Join(args[1:], "/"), cmp.Or(namespace, t.contextNamespace()))
		if err != nil {
			return err
		}
		return t.connected(ctx, out, func(session *cli.Session) error { return do(session, ctx, *options) })
	})
	addNamespaceFlag(command.Flags(), &namespace, "the subject's `namespace` on the hub (default: the context's, if it has one)")
}

// parseSuspended returns either an object or a subject. A cluster's own kinds, such as ReplicaSet, have a capital letter.
func parseSuspended(text, namespace string) (*wheelwright.SuspendedObject, view.Ref, error) {
	parts := strings.Split(text, "/")
	if len(parts) < 2 || len(parts) > 3 || slices.Contains(parts, "") {
		return nil, view.Ref{}, errors.New("name a subject like app/shop, or an object like Deployment/shop/web")
	}
	if parts[0] == strings.ToLower(parts[0]) {
		subject, err := view.ParseRef(parts, namespace)
		if err != nil {
			err = errors.New("name an app, a module, a driver, a replicaset or a work, or an object by its kind, like Deployment/shop/web")
		}
		return nil, subject, err
	}
	object := &wheelwright.SuspendedObject{Kind: parts[0], Name: parts[len(parts)-1]}
	if len(parts) == 3 {
		object.Namespace = parts[1]
	}
	return object, view.Ref{}, nil
}
