package cmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/appinput"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newShipCommand() *cobra.Command {
	var (
		hub         target
		options     cli.ShipOptions
		allClusters bool
	)
	command := &cobra.Command{
		Use:   "ship NAME --from PATH|URL",
		Short: "Send a chart, a kustomization or plain YAML to clusters, as an Application",
		Long: `Create the Application NAME, or update it. --from takes one of these:

  a folder, a chart archive or a YAML file   is uploaded to the hub, without hidden files
  the URL of a Git repository                takes --ref and --path
  the URL of a Helm repository               needs --chart, and takes --version
  an oci:// or oci+http:// URL               is a chart, or with --ref or --path any artifact of files

A flag that you leave out keeps what the Application has, and so does every field that has no flag. --values replaces
the Application's values, and --set adds to them. A value can hold an expression such as '${ .Cluster.Name }'.
Whoever can read the Application can read its values, so keep passwords in a Secret, and name that in helm.valuesFrom.

On a hub whose namespace 'default' is unused, the first run there binds the cluster set 'global' to that namespace.

With --wait, the exit code is 0 only once this change is ready on every chosen cluster that is online, and on at least one.`,
		Example: `  operator ship shop --from ./chart --set 'host=${ .Cluster.Name }.example.com' --canary stage=canary --wait
  operator ship shop --from https://git.example.com/shop.git --ref main --path deploy -l kind=store
  operator ship shop --from https://charts.example.com --chart shop --version 2.x --values values.yaml
  operator ship shop --set replicas=3 --wait`,
		Args:              cobra.MatchAll(namesOneApplication, allAreClusters),
		ValidArgsFunction: hub.completeApplications(func() string { return hub.namespaceOr(options.Namespace) }),
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) error {
		options.Name = args[0]
		options.Namespace = hub.namespaceOr(options.Namespace)
		options.Answers = command.InOrStdin()
		if allClusters {
			options.Edit.Selector = &metav1.LabelSelector{}
		}
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Ship(ctx, options) })
	})
	flags := command.Flags()
	edit := &options.Edit
	addOriginFlags(flags, &edit.Origin)
	addNamespaceFlag(flags, &options.Namespace, "the Application's `namespace` on the hub (default: the context's)")
	parsedVar(flags, &edit.Namespace, "target-namespace", "`namespace` on the clusters (default: the Application's own)", parseName)
	flags.FuncP("selector", "l", "label `selector` of the clusters (default: all that the namespace can reach)", narrowing(&edit.Selector))
	flags.BoolVar(&allClusters, "all-clusters", false, "replace the Application's selector with one that chooses all")
	flags.Func("canary", "label `selector` of the clusters that try each change first; a failure is rolled back", narrowing(&edit.Canary))
	appendedVar(flags, &edit.Values.Files, "values", "YAML `file` of the chart's values", readValues)
	flags.StringArrayVar(&edit.Values.Set, "set", nil, "one of the chart's values, as `KEY=VALUE` in Helm's syntax (repeatable)")
	flags.StringArrayVar(&edit.Values.SetString, "set-string", nil, "`KEY=VALUE` whose value is always a string (repeatable)")
	flags.StringVar(&edit.ReleaseName, "release-name", "", "the Helm release's `name` (default: NAME)")
	flags.BoolVar(&options.DryRun, "dry-run", false, "print the Application as it would be, and change nothing")
	flags.BoolVar(&options.ShowsDiff, "diff", false, "show the effect on the fleet first, and ask; with --dry-run, only show it")
	flags.BoolVar(&options.Wait, "wait", false, "follow the rollout, and fail unless the change becomes ready")
	command.MarkFlagsMutuallyExclusive("selector", "all-clusters")
	command.MarkFlagsMutuallyExclusive("dry-run", "wait")
	hub.dropDefaultTimeoutWith(command, "wait", &options.Wait)
	return command
}

func addOriginFlags(flags *pflag.FlagSet, origin *appinput.Origin) {
	given := func(text string) (*string, error) { return &text, nil }
	parsedVar(flags, &origin.From, "from", "`path or URL` of the content; an existing Application needs none", parseFrom)
	parsedVar(flags, &origin.Path, "path", "the `folder` to render, within the repository, the artifact or the local folder", given)
	parsedVar(flags, &origin.Ref, "ref", "`ref`: a branch, tag, commit, digest or semver range (default: the default branch or latest)", given)
	flags.StringVar(&origin.Chart, "chart", "", "the chart's `name` in a Helm repository")
	parsedVar(flags, &origin.Version, "version", "the chart's `version`, or a semver range (default: the highest)", given)
	parsedVar(flags, &origin.Secret, "secret", "`name` of the Secret, on the hub, with the source's credentials", parseGivenSecret)
}

func parseFrom(text string) (string, error) {
	if text == "" {
		return "", errors.New("give a path or a URL")
	}
	return text, nil
}

func parseGivenSecret(text string) (*string, error) {
	name, err := parseSecretName(text)
	return &name, err
}

// narrowing lets a repeated selector add to the earlier ones. Were the last to count alone, it would choose more clusters.
func narrowing(selector **metav1.LabelSelector) func(string) error {
	return func(text string) (err error) {
		*selector, err = appinput.Narrow(*selector, text)
		return err
	}
}

func readValues(path string) (map[string]any, error) {
	text, err := cli.ReadText(path)
	if err != nil {
		return nil, err
	}
	return appinput.ParseValues(text)
}

func addNamespaceFlag(flags *pflag.FlagSet, namespace *string, usage string) {
	flags.FuncP("namespace", "n", usage, func(text string) (err error) {
		*namespace, err = parseName(text)
		return err
	})
}

func namesOneApplication(command *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("name one Application, as in `%s shop`; `operator status` lists them", command.CommandPath())
	}
	return nil
}
