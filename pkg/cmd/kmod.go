package cmd

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	goruntime "runtime"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/spf13/cobra"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/driverimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/modsign"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
)

func newKmodCommand() *cobra.Command {
	kmod := newParentCommand("kmod", "Sign kernel modules")
	kmod.AddCommand(newKmodSignCommand(), newKmodSignImageCommand(), newKmodWorkerCommand())
	return kmod
}

// addSignerFlags returns a function that reads the files once the flags are parsed.
func addSignerFlags(command *cobra.Command) func() (*modsign.Signer, error) {
	key := command.Flags().String("key", "", "PEM `file` with the private key")
	certificate := command.Flags().String("cert", "", "`file` with its certificate, in PEM or DER")
	cobra.CheckErr(errors.Join(command.MarkFlagRequired("key"), command.MarkFlagRequired("cert")))
	return func() (*modsign.Signer, error) {
		keyText, keyErr := cli.ReadFile(*key)
		certificateText, certificateErr := cli.ReadFile(*certificate)
		if err := errors.Join(keyErr, certificateErr); err != nil {
			return nil, err
		}
		return modsign.NewSigner(keyText, certificateText)
	}
}

func newKmodSignCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "sign --key FILE --cert FILE MODULE...",
		Short: "Sign modules in place",
		Long: `Sign .ko, .ko.xz, .ko.zst and .ko.gz files in place with SHA-256, replacing any earlier signature.
A MODULE can be a glob, which must match a file.`,
		Example: `  operator kmod sign --key signing.key --cert signing.der 'build/*.ko'`,
		Args:    cobra.MinimumNArgs(1),
	}
	newSigner := addSignerFlags(command)
	command.RunE = explained(func(command *cobra.Command, patterns []string) error {
		signer, err := newSigner()
		if err != nil {
			return err
		}
		files, failures := modsign.Expand(patterns)
		for _, file := range files {
			if err := signer.SignInPlace(file); err != nil {
				failures = errors.Join(failures, fmt.Errorf("cannot sign %s: %w", file, err))
			} else {
				consoleOf(command).Donef("Signed %s", file)
			}
		}
		return failures
	})
	return command
}

func newKmodSignImageCommand() *cobra.Command {
	var (
		from, to, architecture string
		fromTLS, toTLS         kmmv1beta1.TLSOptions
		signing                driverimage.Signing
		authorities            hubca.Bundle
	)
	command := &cobra.Command{
		Use:     "sign-image --key FILE --cert FILE --from IMAGE [--to IMAGE] PATH...",
		Short:   "Sign modules inside an image, adding one layer",
		Long:    `Sign the files that each PATH, which can be a glob, matches in an image. Credentials are those of 'docker login'.`,
		Example: `  operator kmod sign-image --key k.pem --cert c.der --from example.com/gpu:unsigned --to example.com/gpu:1 '/opt/lib/modules/*/*.ko'`,
		Args:    cobra.MinimumNArgs(1),
	}
	newSigner, flags := addSignerFlags(command), command.Flags()
	flags.StringVar(&from, "from", "", "the `image` to sign")
	flags.StringVar(&to, "to", "", "the `image` to write, with a tag (default: only check that signing works)")
	flags.StringVar(&architecture, "architecture", goruntime.GOARCH, "the `architecture` to take from an index")
	flags.StringToStringVar(&signing.Labels, "label", nil, "labels of the signed image, as `NAME=VALUE`")
	parsedVar(flags, &authorities, "ca-file", "PEM `file` with the registries' CA", cli.ReadCA)
	for side, tls := range map[string]*kmmv1beta1.TLSOptions{"from": &fromTLS, "to": &toTLS} {
		flags.BoolVar(&tls.Insecure, side+"-insecure", false, "allow plain HTTP for --"+side)
		flags.BoolVar(&tls.InsecureSkipTLSVerify, side+"-skip-tls-verify", false, "accept any certificate for --"+side)
	}
	cobra.CheckErr(command.MarkFlagRequired("from"))
	command.RunE = explained(func(command *cobra.Command, patterns []string) (err error) {
		if signing.Signer, err = newSigner(); err != nil {
			return err
		}
		access := oci.Access{Keychain: authn.DefaultKeychain, Authorities: authorities}
		source, err := driverimage.Open(from, access, fromTLS)
		if err != nil {
			return err
		}
		defer source.Close()
		var target *driverimage.Place
		if to != "" {
			if target, err = driverimage.OpenTarget(to, access, toTLS); err != nil {
				return err
			}
			defer target.Close()
		}
		signing.Patterns = patterns
		signed, err := source.Sign(command.Context(), architecture, target, signing)
		if err == nil {
			consoleOf(command).Donef("Signed %s", messages.List(signed))
		}
		return err
	})
	return command
}

func newKmodWorkerCommand() *cobra.Command {
	parent := newParentCommand("worker", "The steps of a worker pod, which loads or unloads a module on its node")
	parent.Hidden = true
	inherits := parent.PersistentFlags().Bool("inherit", false, "take a loaded module of the same build for the Module's own")
	for name, step := range map[string]func(worker.Node, context.Context, worker.Config) error{
		"extract": func(_ worker.Node, _ context.Context, config worker.Config) error {
			return config.Extract("/", worker.Shared)
		},
		"stage":  func(worker.Node, context.Context, worker.Config) error { return worker.Stage() },
		"check":  func(_ worker.Node, _ context.Context, config worker.Config) error { return config.Check("/") },
		"load":   worker.Node.Load,
		"unload": worker.Node.Unload,
	} {
		parent.AddCommand(&cobra.Command{Use: name + " CONFIG", Args: cobra.ExactArgs(1), RunE: func(command *cobra.Command, args []string) error {
			var config worker.Config
			if err := json.Unmarshal([]byte(args[0]), &config); err != nil {
				return fmt.Errorf("the argument is no worker's configuration: %w", err)
			}
			return step(worker.Node{Root: "/", Out: command.ErrOrStderr(), Inherits: *inherits}, command.Context(), config)
		}})
	}
	return parent
}
