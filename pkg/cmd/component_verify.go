package cmd

import (
	"context"
	"crypto/rsa"
	"errors"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/component"
)

func newVerifyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "verify REPO NAME:VERSION --signature NAME --public-key FILE",
		Short:   "Check a version's signature, references and content",
		Long:    "Check the signature, every version that is referenced, and every byte of their resources. Any failure exits non-zero.",
		Example: "  operator component verify greeter.tgz example.org/greeter:1.2.0 --signature release --public-key vendor.pub",
	}
	readTrust := addTrustFlags(command)
	bindComponent(command, 2, 2, func(ctx context.Context, session component.Session, args []string) error {
		id, err := component.ParseID(args[1])
		if err != nil {
			return err
		}
		trust, err := readTrust()
		if err != nil || len(trust.Verifiers) == 0 {
			return errUnpairedKeys
		}
		return session.Verify(ctx, args[0], id, trust)
	})
	return command
}

var errUnpairedKeys = errors.New("give --signature NAME and --public-key FILE, one of each for every signature")

// addTrustFlags returns a function that pairs the signatures with their keys, once the flags are parsed.
func addTrustFlags(command *cobra.Command) func() (component.Trust, error) {
	var (
		trust component.Trust
		names []string
		keys  []*rsa.PublicKey
	)
	flags := command.Flags()
	flags.StringArrayVar(&names, "signature", nil, "`name` of a signature that must verify (repeatable)")
	appendedVar(flags, &keys, "public-key", "PEM `file` with that signature's RSA key or certificate", fromFile(signature.ParsePublicKey))
	flags.BoolVar(&trust.AllowUnchecked, "allow-unchecked", false, allowUncheckedUsage)
	return func() (component.Trust, error) {
		if len(names) != len(keys) {
			return trust, errUnpairedKeys
		}
		for i, name := range names {
			trust.Verifiers = append(trust.Verifiers, signature.Verifier{Name: name, Key: keys[i]})
		}
		return trust, nil
	}
}
