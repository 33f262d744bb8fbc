package cmd

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
)

// addHubFlags registers the values of an invitation. The function that it returns completes and checks them.
func addHubFlags(command *cobra.Command, hub *cli.HubAccess) (check func() error) {
	var token string
	flags := command.Flags()
	parsedVar(flags, &hub.URL, "hub", "`URL` of the hub's API server", parseServer)
	// A flag's own error would repeat the token, so it is checked later.
	flags.StringVar(&token, "token", "", "bootstrap `token`")
	parsedVar(flags, &hub.Token, "token-file", "`file` that holds the token; /dev/stdin reads a pipe", cli.ReadText)
	parsedVar(flags, &hub.Pin, "ca-hash", "`hash` of the public key of the hub's CA, as sha256:HEX", hubca.ParsePin)
	parsedVar(flags, &hub.CA, "ca-file", "PEM `file` that holds the hub's CA", cli.ReadCA)
	parsedVar(flags, &hub.CA, "ca-data", "the hub's CA, as PEM in `base64`", cli.DecodeCA)
	command.MarkFlagsMutuallyExclusive("token", "token-file")
	command.MarkFlagsMutuallyExclusive("ca-file", "ca-data")
	return func() (err error) {
		hub.Token, err = cli.ParseToken(cmp.Or(token, hub.Token))
		switch {
		case err != nil:
			return err
		case hub.URL == "":
			return errors.New("--hub is missing")
		case hub.Pin == "" && hub.CA == nil:
			return errors.New("--ca-hash or --ca-file is missing: without one, the token could go to an impostor")
		}
		return nil
	}
}
