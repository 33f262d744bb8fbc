package cmd

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func newGetCommand() *cobra.Command {
	parent := newParentCommand("get", "List what runs where")
	parent.Long = `List each cluster's wanted and running revision of the Applications, modules, drivers or replica sets, with its health and
since when it has had that. LAST-CONTACT is set only for a cluster or a machine that is offline, whose state is the last
that it has reported. Nothing but the hub is read.`
	parent.Example = `  operator get apps shop -l region=eu
  operator get modules --cluster edge-1 -o wide
  operator get clusters --watch
  operator get objects app/shop --cluster edge-1`
	parent.AddCommand(
		newGetKindCommand(view.Application, "List each cluster's revision of the Applications"),
		newGetKindCommand(view.Module, "List each cluster's version of the modules"),
		newGetKindCommand(view.Driver, "List each cluster's revision of the drivers"),
		newGetKindCommand(view.ReplicaSet, "List each cluster's revision of the replica sets"),
		newGetKindCommand(view.Cluster, "List the clusters, and how many of their works are ready or behind"),
		newGetKindCommand(view.Machine, "List the machines, with the checksums of their plans"),
		newGetObjectsCommand())
	return parent
}

func newGetKindCommand(kind *view.Kind, short string) *cobra.Command {
	var (
		hub           target
		options       = cli.GetOptions{Ref: view.Ref{Kind: kind}}
		allNamespaces bool
	)
	namespace := func() string {
		if allNamespaces || kind.IsClusterScoped {
			return metav1.NamespaceAll
		}
		return cmp.Or(options.Ref.Namespace, hub.contextNamespace())
	}
	command := &cobra.Command{
		Use:     kind.Word + "s [NAME]",
		Aliases: []string{kind.Word},
		Short:   short,
		Example: "  operator get " + kind.Word + "s -l region=eu -o wide",
		Args:    cobra.MaximumNArgs(1),
		ValidArgsFunction: hub.completeFrom(func(ctx context.Context, session *cli.Session, args []string) (names []string, _ error) {
			if len(args) > 0 {
				return nil, nil
			}
			refs, err := session.Refs(ctx, kind, namespace())
			for _, ref := range refs {
				names = append(names, ref.Name)
			}
			return names, err
		}),
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) (err error) {
		options.Ref.Namespace = namespace()
		if len(args) > 0 {
			options.Ref, err = view.ParseRef([]string{kind.Word, strings.TrimPrefix(args[0], kind.Word+"/")}, options.Ref.Namespace)
		}
		if err != nil {
			return err
		}
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Get(ctx, options) })
	})

	flags := command.Flags()
	if !kind.IsClusterScoped {
		addNamespaceFlag(flags, &options.Ref.Namespace, "only those of this `namespace` (default: the context's, if it has one)")
		flags.BoolVarP(&allNamespaces, "all-namespaces", "A", false, "those of every namespace, whatever the context's is")
		command.MarkFlagsMutuallyExclusive("namespace", "all-namespaces")
	}
	if kind != view.Cluster && kind != view.Machine {
		hub.addClusterFlag(command, &options.Cluster, "only the cluster of this `name`")
	}
	addSelectorFlag(flags, &options.Selector)
	hub.addListFlags(command, &options)
	return command
}

func newGetObjectsCommand() *cobra.Command {
	var hub target
	options := cli.GetOptions{Objects: true}
	command := &cobra.Command{
		Use:   "objects KIND/NAME --cluster CLUSTER",
		Short: "List the objects that an app, module, driver, replicaset or work has delivered to one cluster",
		Long: `List the objects, by the cluster's last report. The origin is created, adopted, hook, or pending for one that is not applied yet.

` + namespaceHelp,
		Example: "  operator get objects app/shop --cluster edge-1",
	}
	hub.bindRef(command, refRequired, func(ctx context.Context, session *cli.Session, ref view.Ref) error {
		options.Ref = ref
		return session.Get(ctx, options)
	})
	hub.addClusterFlag(command, &options.Cluster, "the cluster's `name`")
	cobra.CheckErr(command.MarkFlagRequired("cluster"))
	hub.addListFlags(command, &options)
	return command
}

func (t *target) addListFlags(command *cobra.Command, options *cli.GetOptions) {
	addOutputFlag(command, &options.Format, "print json, yaml, or wide for more columns", cli.Wide)
	command.Flags().BoolVarP(&options.Watch, "watch", "w", false, "print again after each change, until interrupted")
	t.dropDefaultTimeoutWith(command, "watch", &options.Watch)
}

func (t *target) addClusterFlag(command *cobra.Command, cluster *string, usage string) {
	parsedVar(command.Flags(), cluster, "cluster", usage, parseName)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("cluster", t.completeFrom(listClusters)))
}

func addSelectorFlag(flags *pflag.FlagSet, selector *string) {
	flags.FuncP("selector", "l", "only the clusters and machines that this label `selector` matches", func(text string) error {
		_, err := labels.Parse(text)
		*selector = text
		return err
	})
}
