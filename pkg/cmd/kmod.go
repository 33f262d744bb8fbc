package cmd

import (
	"context"
	"errors"
	"fmt"
	goruntime "runtime"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/driverimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/modsign"
)

func newKmodCommand() *cobra.Command {
	kmod := newParentCommand("kmod", "Sign kernel modules")
	kmod.Long = "Sign kernel modules for nodes that enforce signatures, as files or inside a driver's image."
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
				terminalOf(command).Donef("Signed %s", file)
			}
		}
		return failures
	})
	return command
}

// imageSigning is what sign-image is asked to do.
type imageSigning struct {
	from         string
	fromTLS      kmmv1beta1.TLSOptions
	to           string
	toTLS        kmmv1beta1.TLSOptions
	architecture string
	authorities  hubca.Bundle
	signing      driverimage.Signing
}

func newKmodSignImageCommand() *cobra.Command {
	var job imageSigning
	command := &cobra.Command{
		Use:   "sign-image --key FILE --cert FILE --from IMAGE [--to IMAGE] PATH...",
		Short: "Sign modules inside an image, adding one layer",
		Long:  `Sign the files that each PATH, which can be a glob, matches in an image. Credentials are those of 'docker login'.`,
		Example: `  operator kmod sign-image --key signing.key --cert signing.der \
    --from example.com/gpu:unsigned --to example.com/gpu:1 '/opt/lib/modules/*/*.ko'`,
		Args: cobra.MinimumNArgs(1),
	}
	newSigner := addSignerFlags(command)
	flags := command.Flags()
	flags.StringVar(&job.from, "from", "", "the `image` to sign")
	flags.StringVar(&job.to, "to", "", "the `image` to write, with a tag (default: only check that signing works)")
	flags.StringVar(&job.architecture, "architecture", goruntime.GOARCH, "the `architecture` to take from an index")
	flags.StringToStringVar(&job.signing.Labels, "label", nil, "labels of the signed image, as `NAME=VALUE`")
	parsedVar(flags, &job.authorities, "ca-file", "PEM `file` with the registries' CA", cli.ReadCA)
	addTLSFlags(flags, "from", &job.fromTLS)
	addTLSFlags(flags, "to", &job.toTLS)
	cobra.CheckErr(command.MarkFlagRequired("from"))

	command.RunE = explained(func(command *cobra.Command, patterns []string) error {
		signer, err := newSigner()
		if err != nil {
			return err
		}
		job.signing.Signer = signer
		job.signing.Patterns = patterns
		signed, err := job.run(command.Context())
		if err != nil {
			return err
		}
		terminalOf(command).Donef("Signed %s", messages.List(signed))
		return nil
	})
	return command
}

func addTLSFlags(flags *pflag.FlagSet, side string, options *kmmv1beta1.TLSOptions) {
	flags.BoolVar(&options.Insecure, side+"-insecure", false, "allow plain HTTP for --"+side)
	flags.BoolVar(&options.InsecureSkipTLSVerify, side+"-skip-tls-verify", false, "accept any certificate for --"+side)
}

// run returns the paths of the files that it has signed.
func (j imageSigning) run(ctx context.Context) ([]string, error) {
	access := oci.Access{Keychain: authn.DefaultKeychain, Authorities: j.authorities}
	source, err := driverimage.Open(j.from, access, j.fromTLS)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	if j.to == "" {
		return source.Sign(ctx, j.architecture, nil, j.signing)
	}
	destination, err := driverimage.OpenTarget(j.to, access, j.toTLS)
	if err != nil {
		return nil, err
	}
	defer destination.Close()
	return source.Sign(ctx, j.architecture, destination, j.signing)
}
