// Package kubeconfig finds the cluster that a command talks to, and sets what all of our clients have in common.
// It must not know what the command does there.
package kubeconfig

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/spf13/pflag"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

// Flags are --kubeconfig and --context. Without them, KUBECONFIG, ~/.kube/config and the
// in-cluster configuration are tried in that order.
type Flags struct {
	Path    string
	Context string
}

// AddTo registers the flags.
func (f *Flags) AddTo(flags *pflag.FlagSet) {
	flags.StringVar(&f.Path, "kubeconfig", "", "kubeconfig file (default: $KUBECONFIG, ~/.kube/config, then the pod's own credentials)")
	flags.StringVar(&f.Context, "context", "", "kubeconfig context (default: the current one)")
}

// Args returns the flags that are set, as words of a command line.
func (f *Flags) Args() (words []string) {
	if f.Path != "" {
		words = append(words, "--kubeconfig", f.Path)
	}
	if f.Context != "" {
		words = append(words, "--context", f.Context)
	}
	return words
}

// Loader gives access to the merged kubeconfig itself.
func (f *Flags) Loader() clientcmd.ClientConfig {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = f.Path
	return clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: f.Context})
}

// Config returns the client configuration of the chosen cluster.
func (f *Flags) Config() (*rest.Config, error) {
	config, err := f.Loader().ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("no cluster is configured: " +
			"pass --kubeconfig, and --context if the file has no current context, or set KUBECONFIG")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the kubeconfig (check --kubeconfig, --context and KUBECONFIG): %w", err)
	}
	Tune(config)
	return config, nil
}

// Tune sets what every client of ours has in common.
func Tune(config *rest.Config) {
	// Worker counts bound our concurrency, and API Priority and Fairness protects the server.
	config.QPS = -1
	config.UserAgent = "wheelwright/" + version.String()
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return relistingTransport{next: next} })
}
