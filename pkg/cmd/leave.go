package cmd

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
)

func newUnjoinCommand() *cobra.Command {
	var (
		spoke   target
		options cli.UnjoinOptions
	)
	command := &cobra.Command{
		Use:   "unjoin",
		Short: "Take a cluster out of its fleet, and keep its workloads",
		Long: `Delete the SpokeCore, whose operator then removes the agents and their credential.

Delivered objects keep running. The operator and the AppliedManifestWorks stay, so joining the same hub again resumes where it stopped.
To have the hub forget the cluster, delete its ManagedCluster there.`,
		Args: cobra.NoArgs,
	}
	spoke.bind(command, func(ctx context.Context, out console.Console, _ []string) error {
		return spoke.connected(ctx, out, func(session *cli.Session) error { return session.Unjoin(ctx, options) })
	})
	command.Flags().BoolVar(&options.Wait, "wait", false, "return once the agents are gone")
	addSpokeCoreFlag(command, &options.Core)
	return command
}

func newReleaseCommand() *cobra.Command {
	var (
		hub     target
		options cli.ReleaseOptions
	)
	command := &cobra.Command{
		Use:   "release CLUSTER [WORK...]",
		Short: "Stop waiting for a dead cluster to finish deleting its works",
		Long: `Remove the agent's finalizer from works that are being deleted: the named ones, or all of the cluster's.

Their objects stay on the cluster. If its agent ever returns, it reports them to the hub, and keeps them until you run 'operator evict'.

Deleting a ManagedCluster needs no release, unless it has the annotation wheelwright.io/deletion: delete.`,
		Example: `  operator release edge-1 web
  operator release edge-1`,
		Args: cobra.MatchAll(needsCluster, func(_ *cobra.Command, args []string) error { return checkName(args[0]) }),
		ValidArgsFunction: hub.completeFrom(func(ctx context.Context, session *cli.Session, args []string) ([]string, error) {
			if len(args) == 0 {
				return session.ClusterNames(ctx)
			}
			return session.WorkNames(ctx, args[0])
		}),
	}
	hub.bind(command, func(ctx context.Context, out console.Console, args []string) error {
		options.Cluster, options.Works = args[0], args[1:]
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Release(ctx, options) })
	})
	command.Flags().BoolVar(&options.Force, "force", false, "release although the hub still counts the cluster as Available")
	command.Flags().BoolVar(&options.Wait, "wait", false, "if the cluster is being deleted, go on until it is gone")
	return command
}

func newEvictCommand() *cobra.Command {
	var (
		hub     target
		options cli.EvictOptions
	)
	command := &cobra.Command{
		Use:   "evict CLUSTER [WORK...]",
		Short: "Remove what a cluster runs and its hub does not know",
		Long: `After a restore, a rejoin or a move to another hub, a cluster keeps the objects of works that the hub does not have.
'operator status CLUSTER' names those works. This has the agent let go of them: the named ones, or all.

As with any deletion, adopted objects stay, and what holds data is retained.`,
		Example: `  operator evict edge-1 old-shop --wait
  operator evict edge-1 --keep`,
		Args: cobra.MatchAll(needsCluster, func(_ *cobra.Command, args []string) error { return checkName(args[0]) }),
		ValidArgsFunction: hub.completeFrom(func(ctx context.Context, session *cli.Session, args []string) ([]string, error) {
			if len(args) > 0 {
				return nil, nil
			}
			return session.ClusterNames(ctx)
		}),
	}
	hub.bind(command, func(ctx context.Context, out console.Console, args []string) error {
		options.Cluster, options.Works = args[0], args[1:]
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Evict(ctx, options) })
	})
	command.Flags().BoolVar(&options.Keep, "keep", false, "leave the objects running, and only have the agent forget them")
	command.Flags().BoolVar(&options.Wait, "wait", false, "return once the agent has done it")
	return command
}

func newUninstallCommand() *cobra.Command {
	var cluster target
	command := &cobra.Command{
		Use:   "uninstall hub|spoke",
		Short: "Remove Wheelwright from a cluster, and keep its workloads",
		Long: `Remove the HubCore or SpokeCore, its operator, and the CRDs and namespaces that this leaves empty.

A hub must have no clusters. On a spoke, delivered objects keep running and belong to no work any more.`,
		ValidArgs: []string{"hub", "spoke"},
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] != "hub" && args[0] != "spoke" {
				return errors.New("say what to remove: `operator uninstall hub` or `operator uninstall spoke`")
			}
			return nil
		},
	}
	cluster.bind(command, func(ctx context.Context, out console.Console, args []string) error {
		return cluster.connected(ctx, out, func(session *cli.Session) error {
			if args[0] == "hub" {
				return session.UninstallHub(ctx)
			}
			return session.UninstallSpoke(ctx)
		})
	})
	return command
}
