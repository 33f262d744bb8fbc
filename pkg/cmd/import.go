package cmd

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/importer"
)

func newImportCommand() *cobra.Command {
	var options importer.Options
	command := &cobra.Command{
		Use:   "import fleet|flux|argocd PATH",
		Short: "Convert the YAML of Rancher Fleet, Flux or Argo CD to Applications",
		Long: `Read a file, a folder, or - for the standard input, and print Applications as a YAML stream. It needs no hub, and changes
nothing. Release names and namespaces stay as they are, so that each Application takes over what is running.

Every field that is not carried over is named on the standard error. One marked ! leaves the objects and the clusters the
same. One marked ✗ may not, so its Application is printed as a comment, and the command exits non-zero.

Where the input names no cluster, the Applications choose those of --selector, or else only those with a label that the
command names.`,
		Example: `  operator import flux clusters/production -l env=production > applications.yaml
  kubectl get gitrepos,helmops,clustergroups -A -o yaml | operator import fleet - --checkout ~/src/shop
  operator import argocd appsets/ -n platform`,
		ValidArgs: []string{string(importer.Fleet), string(importer.Flux), string(importer.ArgoCD)},
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return errors.New("name the tool and one file or folder, as in `operator import flux clusters/production`")
			}
			return nil
		},
		RunE: explained(func(command *cobra.Command, args []string) error {
			options.Tool = importer.Tool(args[0])
			options.Path = args[1]
			options.Stdin = command.InOrStdin()
			return importer.Run(command.Context(), terminalOf(command), options)
		}),
	}
	flags := command.Flags()
	addNamespaceFlag(flags, &options.Namespace, "the Applications' `namespace` on the hub (default: Fleet's workspace, or none)")
	flags.FuncP("selector", "l", "label `selector` of the clusters, wherever the input names none", narrowing(&options.Selector))
	appendedVar(flags, &options.Checkouts, "checkout", "`folder` with a clone of a Git repository that the input names", parseText)
	flags.BoolVar(&options.AllowIncomplete, "allow-incomplete", false, "print incomplete Applications as YAML too, and exit with 0")
	return command
}
