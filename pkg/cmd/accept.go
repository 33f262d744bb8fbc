package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newAcceptCommand() *cobra.Command {
	var (
		hub       target
		options   cli.AcceptOptions
		namespace string
	)
	command := &cobra.Command{
		Use:   "accept CLUSTER...",
		Short: "Let clusters that have asked join this hub",
		Long: `Approve each cluster's certificate request, and accept its ManagedCluster.

A cluster's labels and its set decide what it gets. A cluster cannot choose them itself, so give them here. They are set
in the same write that accepts the cluster. A label that an accepted cluster has already is never changed.

When two agents ask for one name, or the name has already joined, accept lists the requests and approves none.
Choose one with --request. The agent that had the name then loses its rights.

On a hub that confirms returns, accept also lets in a cluster whose credential has expired, or such a machine,
which is named as machine/NAMESPACE/NAME. One that is back on other hardware needs --request on any hub.`,
		Example: `  operator accept edge-1 edge-2 --wait
  operator accept store-17 --cluster-set stores --label region=eu --label size=small
  operator accept edge-1 --request edge-1-x7k2p
  operator accept machine/fleet/till-7`,
		Args:              namesSomeMember,
		ValidArgsFunction: hub.completeMembers(&namespace),
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) error {
		if options.Request != "" && len(args) > 1 {
			return errors.New("a request belongs to one cluster or machine: with --request, name only that one")
		}
		clusters, machines, err := parseMembers(args, cmp.Or(namespace, hub.contextNamespace()))
		if err != nil {
			return err
		}
		if len(machines) == 0 {
			options.Clusters = clusters
			return hub.connected(ctx, out, func(session *cli.Session) error { return session.Accept(ctx, options) })
		}
		if len(clusters) > 0 || len(options.Labels) > 0 || options.ClusterSet != "" {
			return errors.New("accept machines in a command of their own, with no cluster, --label or --cluster-set")
		}
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.AcceptMachines(ctx, machines, options) })
	})
	addMachineNamespaceFlag(command, &namespace)

	flags := command.Flags()
	flags.BoolVar(&options.Wait, "wait", false, "wait for each cluster to ask, and then to become Available")
	addLabelFlags(flags, &options.Labels, &options.ClusterSet)
	flags.StringVar(&options.Request, "request", "",
		"`name` of the CertificateSigningRequest to approve, or of the CredentialRequest to confirm")
	return command
}

func addLabelFlags(flags *pflag.FlagSet, given *labels.Set, clusterSet *string) {
	flags.Func("label", "label to give each cluster, as `KEY=VALUE` (repeatable)", func(text string) error {
		parsed, err := parseLabels(text)
		*given = labels.Merge(*given, parsed)
		return err
	})
	parsedVar(flags, clusterSet, "cluster-set", "`name` of the ManagedClusterSet to put each cluster into", parseSetName)
}

func parseLabels(text string) (labels.Set, error) {
	parsed, err := labels.ConvertSelectorToLabelsMap(text)
	if err != nil {
		return nil, fmt.Errorf("write KEY=VALUE, like region=eu: %w", err)
	}
	if len(parsed) == 0 {
		return nil, errors.New("write KEY=VALUE, like region=eu")
	}
	return parsed, nil
}

// parseSetName checks a label's value, as which the cluster carries the name.
func parseSetName(text string) (string, error) {
	if text == "" || len(validation.IsValidLabelValue(text)) > 0 {
		return "", errors.New("give a name that `kubectl get managedclustersets` lists")
	}
	return text, nil
}
