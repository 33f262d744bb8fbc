package cmd

import (
	"context"
	"crypto/x509"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/component"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
)

func newComponentCommand() *cobra.Command {
	group := newParentCommand("component", "Make, sign, verify and copy component versions")
	group.Long = `Work with the Open Component Model's component versions.

REPO is a registry, as HOST[/PATH] or http://HOST[/PATH], or an archive: a folder, or a .tar, .tgz or .tar.gz file.
Registries are logged in to as Docker does.`
	group.AddCommand(newPushCommand(), newGetCommand(), newSignCommand(), newVerifyCommand(), newTransferCommand())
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
		return component.Advise(run(command.Context(), component.Session{Console: consoleOf(command), Authorities: authorities}, args))
	})
}

func newGetCommand() *cobra.Command {
	var (
		format   console.Format
		resource string
	)
	command := &cobra.Command{
		Use:   "get REPO [NAME[:VERSION]]",
		Short: "List versions, or show one",
		Long:  "List an archive's versions or a component's, or show one version. No signature is checked.",
		Example: `  operator component get registry.example.com/vendor example.org/greeter
  operator component get greeter.tgz example.org/greeter:1.2.0 -o yaml
  operator component get greeter.tgz example.org/greeter:1.2.0 --resource raw-manifest > module.yaml`,
	}
	addOutputFlag(command, &format, "print the list or the descriptor as json or yaml")
	command.Flags().StringVar(&resource, "resource", "", "write the bytes of the local resource of this `name`")
	command.MarkFlagsMutuallyExclusive("output", "resource")
	bindComponent(command, 1, 2, func(ctx context.Context, session component.Session, args []string) error {
		name := strings.Join(args[1:], "")
		if !strings.Contains(name, ":") && resource == "" {
			return session.List(ctx, args[0], name, format)
		}
		id, err := component.ParseID(name)
		if err != nil {
			return err
		}
		if resource != "" {
			return session.GetResource(ctx, args[0], id, resource)
		}
		return session.Get(ctx, args[0], id, format)
	})
	return command
}

func newTransferCommand() *cobra.Command {
	var options component.TransferOptions
	command := &cobra.Command{
		Use:   "transfer FROM [NAME:VERSION...] TO",
		Short: "Copy versions, with their images and references",
		Long: `Copy versions between registries and archives. With no version named, copy all of an archive.

What the target has already is not sent again, so an interrupted copy to a registry or folder resumes.`,
		Example: `  operator component transfer registry.example.com/vendor example.org/greeter:1.2.0 greeter.tar
  operator component transfer greeter.tar registry.internal/mirror --signature release --public-key vendor.pub`,
	}
	trust := addTrustFlags(command)
	command.Flags().BoolVar(&options.Overwrite, "overwrite", false, "replace a different version of the same name")
	bindComponent(command, 2, math.MaxInt, func(ctx context.Context, session component.Session, args []string) (err error) {
		options.From, options.To = args[0], args[len(args)-1]
		for _, text := range args[1 : len(args)-1] {
			id, err := component.ParseID(text)
			if err != nil {
				return console.Advise(err, "The order is FROM NAME:VERSION TO.")
			}
			options.Versions = append(options.Versions, id)
		}
		if options.Trust, err = trust(); err != nil {
			return err
		}
		return session.Transfer(ctx, options)
	})
	return command
}
