package cmd

import (
	"context"
	"crypto/x509"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/component"
)

func newComponentCommand() *cobra.Command {
	group := newParentCommand("component", "Make, sign, verify and copy component versions")
	group.Long = `Work with the Open Component Model's component versions.

REPO is a registry, as HOST[/PATH] or http://HOST[/PATH], or an archive: a folder, or a .tar, .tgz or .tar.gz file.
Registries are logged in to as Docker does.`
	group.Example = `  operator component push registry.example.com/vendor example.org/greeter:1.2.0 --module greeter.yaml
  operator component transfer registry.example.com/vendor example.org/greeter:1.2.0 greeter.tar`
	group.AddCommand(newPushCommand(), newComponentGetCommand(), newSignCommand(), newVerifyCommand(), newTransferCommand())
	return group
}

// bindComponent makes run the body of a command that takes from least to most arguments.
func bindComponent(command *cobra.Command, least, most int, run func(context.Context, component.Session, []string) error) {
	var authorities []*x509.Certificate
	command.Flags().SortFlags = false
	command.Flags().Func("ca-file", "PEM `file` with the CA of a registry (repeatable)", func(path string) error {
		bundle, err := cli.ReadCA(path)
		authorities = append(authorities, bundle...)
		return err
	})
	command.Args = func(_ *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return fmt.Errorf("write it as `operator component %s`", command.Use)
		}
		return nil
	}
	command.RunE = explained(func(command *cobra.Command, args []string) error {
		session := component.Session{Terminal: terminalOf(command), Authorities: authorities}
		return component.Advise(run(command.Context(), session, args))
	})
}
