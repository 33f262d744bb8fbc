package cmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/appinput"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

const diffCommand = "diff"

// errChanges is how a diff that has found changes gets its exit code. It is never printed.
var errChanges = errors.New("there are changes")

func newDiffCommand() *cobra.Command {
	var (
		hub                       target
		options                   cli.DiffOptions
		paths                     []string
		isRecursive, isServerSide bool
		manager                   string
		hasChanges                bool
	)
	command := &cobra.Command{
		Use:   diffCommand + " -f FILE|FOLDER|-",
		Short: "Show what applying some files would do to the fleet, and change nothing",
		Long: `Take what 'kubectl apply' would, and print its effect on every cluster and machine: a summary, and then a diff for
each group of clusters that get the same change. Deletions come first, and the values of Secrets are hidden.

The files can have Applications, replica sets, works, Placements, cluster sets and their bindings, ManagedClusters, Kymas,
module catalogues, drivers, machine plans, machines, holds, windows and freezes, and the Secrets and ConfigMaps that those read.

This machine fetches the sources and renders them. With --live, one online cluster of each group also tries the change, with
real lookups and a server-side dry run.

The exit code is 0 for no change, 1 for changes, and 2 for an error, such as a cluster for which a chart would not render.`,
		Example: `  operator diff -f shop.yaml
  operator diff -f fleet/ --source . -o markdown
  operator diff -f shop.yaml --live --cluster store-17
  operator diff -f shop.yaml --delete
  kubectl label managedcluster store-17 size=large --overwrite --dry-run=client -o yaml | operator diff -f -`,
		Args: cobra.NoArgs,
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, _ []string) (err error) {
		options.Documents, err = readDocuments(paths, isRecursive, command.InOrStdin())
		if err != nil {
			return err
		}
		options.Namespace = hub.namespaceOr(options.Namespace)
		options.Live = options.Live || len(options.LiveClusters) > 0
		if isServerSide {
			options.ServerSideManager = manager
		}
		return hub.connected(ctx, out, func(session *cli.Session) (err error) {
			hasChanges, err = session.Diff(ctx, options)
			return err
		})
	})
	command.PostRunE = func(command *cobra.Command, _ []string) error {
		if !hasChanges {
			return nil
		}
		command.SilenceErrors = true
		return errChanges
	}

	flags := command.Flags()
	flags.StringArrayVarP(&paths, "filename", "f", nil, "YAML or JSON `file`, or a folder of them; - reads standard input (repeatable)")
	flags.BoolVarP(&isRecursive, "recursive", "R", false, "read the folders within a folder too")
	addNamespaceFlag(flags, &options.Namespace, "the `namespace` of the objects that name none (default: the context's)")
	flags.BoolVar(&options.Delete, "delete", false, "show what deleting the objects would do")
	flags.Func("source", "working copy that stands in for an Application's source, as `[NAME=]PATH` (repeatable)", func(text string) error {
		name, path, isNamed := strings.Cut(text, "=")
		if !isNamed || checkName(name) != nil {
			name, path = "", text
		}
		if path == "" {
			return errors.New("give a path")
		}
		options.Sources = labels.Merge(options.Sources, labels.Set{name: path})
		return nil
	})
	flags.BoolVar(&options.Live, "live", false, "have one online cluster of each group try the change")
	appendedVar(flags, &options.LiveClusters, "cluster", "have the cluster of this `name` try it instead", parseName)
	flags.BoolVar(&options.RendersEach, "each", false, "render for each cluster, even where many differ only in their names")
	flags.BoolVar(&options.AllowsStandIns, "stand-ins", false, "take the Secrets and ConfigMaps that you may not read to be as the files say")
	flags.BoolVar(&isServerSide, "server-side", false, "merge the files as a server-side apply would")
	flags.StringVar(&manager, "field-manager", "kubectl", "`name` of the field manager of that apply")
	addOutputFlag(command, &options.Format, "print json, yaml or markdown", cli.Markdown)
	hub.dropDefaultTimeoutWith(command, "live", &options.Live)
	command.MarkFlagsMutuallyExclusive("delete", "source")
	cobra.CheckErr(command.MarkFlagRequired("filename"))
	cobra.CheckErr(command.RegisterFlagCompletionFunc("cluster", hub.completeFrom(listClusters)))
	return command
}

func readDocuments(roots []string, isRecursive bool, stdin io.Reader) (documents []*unstructured.Unstructured, _ error) {
	var paths []string
	for _, root := range roots {
		found, err := []string{root}, error(nil)
		if root != "-" {
			found, err = appinput.ManifestFiles(root, isRecursive)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot use %s: %w", root, err)
		}
		paths = append(paths, found...)
	}
	for _, path := range paths {
		text, err := readFileOrInput(path, stdin)
		if err != nil {
			return nil, fmt.Errorf("cannot use %s: %w", path, err)
		}
		found, err := appinput.ParseDocuments(text)
		if err != nil {
			return nil, fmt.Errorf("cannot use %s: %w", path, err)
		}
		documents = append(documents, found...)
	}
	if len(documents) == 0 {
		return nil, fmt.Errorf("there is no object in %s: check the path, or the command that writes the input", messages.List(roots))
	}
	return documents, nil
}
