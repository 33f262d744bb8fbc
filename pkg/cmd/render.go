package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/appinput"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newRenderCommand() *cobra.Command {
	var (
		hub     target
		options cli.RenderOptions
		file    string
	)
	command := &cobra.Command{
		Use:   "render [NAME] -f APP.yaml",
		Short: "Print what a cluster would get of an Application",
		Long: `Render an Application for one cluster, and print the objects as a YAML stream. For a chart, that is what
'helm template --include-crds' prints, hooks included, and a lookup finds nothing. NAME chooses among several Applications.

With --source, no hub is asked. The path stands in for the source: it is the repository's root, the folder itself, a chart
archive or a YAML file. Secrets, ConfigMaps and the ManagedCluster can be further documents of the file.

Without --source, this machine fetches the source. What the file lacks is read from the hub with your own rights: the
cluster's labels, claims and version, the Secrets and ConfigMaps, and an upload. If the output would rest on one of the
hub's Secrets, nothing is printed without --show-secrets.`,
		Example: `  operator render -f shop.yaml --source ./chart --label region=eu
  kubectl get application shop -o yaml | operator render -f - --cluster edge-1`,
		Args: cobra.MaximumNArgs(1),
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) (err error) {
		options.File, err = readApplicationFile(file, command.InOrStdin())
		if err != nil {
			return fmt.Errorf("cannot use %s: %w", file, err)
		}
		options.Name = strings.Join(args, "")
		if options.Source == "" {
			options.Namespace = hub.namespaceOr(options.Namespace)
		}
		options.Namespace = cmp.Or(options.Namespace, metav1.NamespaceDefault)
		options.Connect = sync.OnceValues(func() (*cli.Session, error) { return hub.connect(ctx, out) })
		return cli.Render(ctx, out, options)
	})
	flags := command.Flags()
	flags.StringVarP(&file, "filename", "f", "", "YAML `file` with the Application; - reads standard input")
	flags.StringVar(&options.Source, "source", "", "local `path` that stands in for the Application's source")
	parsedVar(flags, &options.Cluster.Name, "cluster", "the cluster's `name` (default: "+cli.ExampleCluster+")", parseName)
	pairsVar(flags, &options.Cluster.Labels, "label", "a label of the cluster")
	pairsVar(flags, &options.Cluster.Annotations, "annotation", "an annotation of the cluster")
	pairsVar(flags, &options.Cluster.Claims, "claim", "a claim of the cluster")
	parsedVar(flags, &options.KubeVersion, "kube-version", "Kubernetes `version` (default: the cluster's, or Helm's)", parseKubeVersion)
	flags.StringSliceVar(&options.APIVersions, "api-versions", nil, "further `APIs` for a chart's Capabilities, like example.com/v1/Widget")
	addNamespaceFlag(flags, &options.Namespace,
		"the `namespace` of an Application that has none (default: the context's; with --source, default)")
	flags.BoolVar(&options.ShowSecrets, "show-secrets", false, "print output that has values from the hub's Secrets")
	cobra.CheckErr(command.MarkFlagRequired("filename"))
	cobra.CheckErr(command.RegisterFlagCompletionFunc("cluster", hub.completeFrom(listClusters)))
	return command
}

func readApplicationFile(path string, stdin io.Reader) (*appinput.File, error) {
	text, err := readFileOrInput(path, stdin)
	if err != nil {
		return nil, err
	}
	return appinput.ParseFile(text)
}

// readFileOrInput takes - for standard input.
func readFileOrInput(path string, stdin io.Reader) (string, error) {
	read := func() ([]byte, error) { return os.ReadFile(path) }
	if path == "-" {
		read = func() ([]byte, error) { return io.ReadAll(stdin) }
	}
	text, err := read()
	return usertext.Decode(text), err
}

func pairsVar(flags *pflag.FlagSet, pairs *map[string]string, name, usage string) {
	flags.Func(name, usage+", as `KEY=VALUE` (repeatable)", func(text string) error {
		key, value, isPair := strings.Cut(text, "=")
		if !isPair || key == "" {
			return errors.New("write KEY=VALUE")
		}
		*pairs = labels.Merge(*pairs, labels.Set{key: value})
		return nil
	})
}

func parseKubeVersion(text string) (string, error) {
	if _, err := version.ParseGeneric(text); err != nil {
		return "", errors.New("give a version like 1.34.3")
	}
	return "v" + strings.TrimPrefix(text, "v"), nil
}
