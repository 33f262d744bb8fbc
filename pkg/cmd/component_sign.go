package cmd

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/component"
)

const allowUncheckedUsage = "accept resources whose content cannot be read here"

func newSignCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "sign REPO NAME:VERSION --signature NAME --private-key FILE",
		Short:   "Check a version's content, and sign it",
		Long:    "Check all content of a version and of what it references, and add a signature, or replace the one of that name.",
		Example: "  operator component sign registry.example.com/vendor example.org/greeter:1.2.0 --signature release --private-key release.key",
	}
	signing := addSigningFlags(command)
	bindComponent(command, 2, 2, func(ctx context.Context, session component.Session, args []string) error {
		id, err := component.ParseID(args[1])
		if err != nil {
			return err
		}
		if signing.Key == nil || signing.Name == "" {
			return errors.New("give --signature NAME and --private-key FILE")
		}
		return session.Sign(ctx, args[0], id, *signing)
	})
	return command
}

func addSigningFlags(command *cobra.Command) *components.Signing {
	signing := &components.Signing{}
	flags := command.Flags()
	flags.StringVar(&signing.Name, "signature", "", "`name` of the signature")
	parsedVar(flags, &signing.Key, "private-key", "PEM `file` with the RSA key to sign with", fromFile(signature.ParsePrivateKey))
	flags.BoolVar(&signing.PSS, "pss", false, "sign with RSASSA-PSS in place of RSASSA-PKCS1-V1_5")
	parsedVar(flags, &signing.Normalisation, "normalisation",
		"`version` of jsonNormalisation: v1, v2, v3 or v4alpha1 (default v3)", parseNormalisation)
	flags.BoolVar(&signing.AllowUnchecked, "allow-unchecked", false, allowUncheckedUsage)
	return signing
}

func parseNormalisation(text string) (string, error) {
	name := "jsonNormalisation/" + text
	if !slices.Contains([]string{descriptor.NormalV1, descriptor.NormalV2, descriptor.NormalV3, descriptor.NormalV4Alpha1}, name) {
		return "", errors.New("use v1, v2, v3 or v4alpha1")
	}
	return name, nil
}

// fromFile returns a parser of the text file that a flag names.
func fromFile[Value any](parse func(text string) (Value, error)) func(path string) (Value, error) {
	return func(path string) (value Value, err error) {
		text, err := cli.ReadText(path)
		if err != nil {
			return value, err
		}
		return parse(text)
	}
}
