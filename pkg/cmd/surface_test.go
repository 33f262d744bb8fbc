package cmd

import (
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

// It walks the tree itself, as --help leaves out the hidden commands.
func TestSurfaceOfTheCommands(t *testing.T) {
	surface := compat.Surface{}
	var add func(*cobra.Command)
	add = func(command *cobra.Command) {
		surface.Add(command.CommandPath(), command.Aliases...)
		addFlag := func(flag *pflag.Flag) {
			entry := command.CommandPath() + " --" + flag.Name
			if surface.Add(entry, flag.Value.Type()); flag.Shorthand != "" {
				surface.Add(entry, "-"+flag.Shorthand)
			}
			if flag.Annotations[cobra.BashCompOneRequiredFlag] == nil {
				surface.Add(entry, "optional")
			}
		}
		command.LocalFlags().VisitAll(addFlag)
		command.InheritedFlags().VisitAll(addFlag)
		for _, child := range command.Commands() {
			add(child)
		}
	}
	add(newRootCommand())
	surface.Check(t, "../../test/compat/testdata/surface/commands.txt")
}
