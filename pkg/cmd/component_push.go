package cmd

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/component"
)

func newPushCommand() *cobra.Command {
	var options component.PushOptions
	command := &cobra.Command{
		Use:   "push REPO NAME:VERSION",
		Short: "Make a version from files, images and a module's YAML",
		Long: `Make a component version, copy its images beside it, and print its manifest's digest.

The same input gives the same version, so pushing it again changes nothing.`,
		Example: `  operator component push registry.example.com/vendor example.org/greeter:1.2.0 \
    --module greeter.yaml --image app=registry.example.com/build/greeter:1.2.0 --file notes:plainText=NOTES.txt \
    --signature release --private-key release.key`,
	}
	flags := command.Flags()
	flags.StringVar(&options.Module, "module", "", "`file` of Kubernetes objects, stored as the resource raw-manifest")
	appendedVar(flags, &options.Files, "file", "a file to store, as `NAME[:TYPE]=PATH`; the type defaults to blob", parseFile)
	appendedVar(flags, &options.Images, "image", "an image to include, as `NAME=IMAGE`", named(oci.ParseReference))
	appendedVar(flags, &options.References, "reference",
		"a version in REPO to reference, as `NAME=COMPONENT:VERSION`", named(component.ParseID))
	appendedVar(flags, &options.Labels, "label", "a label that signatures cover, as `NAME=TEXT`", parseSignedLabel)
	flags.StringVar(&options.Provider, "provider", "", "the provider's `name` (default: the component's domain)")
	flags.BoolVar(&options.Overwrite, "overwrite", false, "replace a different version of the same name")
	signing := addSigningFlags(command)
	bindComponent(command, 2, 2, func(ctx context.Context, session component.Session, args []string) (err error) {
		options.ID, err = component.ParseID(args[1])
		if err != nil {
			return err
		}
		if signing.Key != nil && signing.Name != "" {
			options.Signing = signing
		} else if *signing != (components.Signing{}) {
			return errors.New("to sign, give both --signature NAME and --private-key FILE")
		}
		return session.Push(ctx, args[0], options)
	})
	return command
}

func parseFile(text string) (component.File, error) {
	file, err := named(parseText)(text)
	name, resourceType, _ := strings.Cut(file.Name, ":")
	return component.File{Name: name, Type: cmp.Or(resourceType, "blob"), Path: file.Value}, err
}

func parseSignedLabel(text string) (descriptor.Label, error) {
	asJSON := func(value string) ([]byte, error) { return json.Marshal(value) }
	label, err := named(asJSON)(text)
	return descriptor.Label{Name: label.Name, Value: label.Value, Signing: true}, err
}

// named returns a parser of NAME=VALUE.
func named[Value any](parse func(string) (Value, error)) func(string) (component.Named[Value], error) {
	return func(text string) (result component.Named[Value], err error) {
		name, value, _ := strings.Cut(text, "=")
		if name == "" || value == "" {
			return result, errors.New("write a name, = and a value; see --help")
		}
		result.Name = name
		result.Value, err = parse(value)
		return result, err
	}
}
