package cmd

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/kubeconfig"
)

func newConsoleCommand() *cobra.Command {
	var (
		hub                      target
		options                  console.Options
		certificateFile, keyFile string
	)
	command := &cobra.Command{
		Use:   "console",
		Short: "Serve a web console that shows the whole fleet",
		Long: `Serve a web application on this machine, and print its URL. It shows the fleet live, previews changes and steers rollouts.
It acts with your kubeconfig, and so with exactly your rights. Nothing is installed on the hub.

The URL has a secret, which is new at each start. Whoever has the URL and can reach the address acts as you.

If you may not see the clusters, the console shows the context's namespace.`,
		Example: `  operator console
  operator console --namespace retail
  operator console --read-only --listen :8443 --tls-cert tls.crt --tls-key tls.key`,
		Args: cobra.NoArgs,
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, _ []string) (err error) {
		if certificateFile != "" {
			options.Certificate, err = cli.ReadKeyPair(certificateFile, keyFile)
		}
		if err != nil {
			return err
		}
		options.OwnNamespace = hub.namespaceOr("")
		// The current context can be another by the time a command is pasted.
		options.HubFlags = (&kubeconfig.Flags{Path: hub.kubeconfig.Path, Context: hub.contextName()}).Args()
		noticeSilenceSooner()
		return hub.connected(ctx, out, func(session *cli.Session) error {
			options.HubName = cmp.Or(hub.contextName(), session.Host())
			return console.Serve(ctx, session, options)
		})
	})
	flags := command.Flags()
	flags.StringVar(&options.Listen, "listen", "127.0.0.1:0", "`HOST:PORT` to serve on; the port 0 takes a free one")
	flags.BoolVar(&options.ReadOnly, "read-only", false, "hide and refuse all actions")
	addNamespaceFlag(flags, &options.Namespace, "only this `namespace`, without the clusters")
	flags.StringVar(&certificateFile, "tls-cert", "", "PEM `file` of a certificate, which any address but loopback needs")
	flags.StringVar(&keyFile, "tls-key", "", "PEM `file` of that certificate's key")
	command.MarkFlagsRequiredTogether("tls-cert", "tls-key")
	hub.dropDefaultTimeout(command)
	return command
}

// noticeSilenceSooner has client-go find a dead connection after 15 seconds, and not after 45. It has no other setting for that.
func noticeSilenceSooner() {
	for name, seconds := range map[string]string{"HTTP2_READ_IDLE_TIMEOUT_SECONDS": "5", "HTTP2_PING_TIMEOUT_SECONDS": "10"} {
		// This fails only for a name that is not valid.
		_ = os.Setenv(name, cmp.Or(os.Getenv(name), seconds))
	}
}

// contextName is empty where there is no kubeconfig.
func (t *target) contextName() string {
	// A kubeconfig that cannot be read is reported when the command connects.
	config, _ := t.kubeconfig.Loader().RawConfig()
	return cmp.Or(t.kubeconfig.Context, config.CurrentContext)
}
