package main

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

// commandsPage documents every command that --help shows.
func commandsPage(root *cobra.Command) string {
	commands := visibleCommands(root)
	p := newPage("Commands", "pkg/cmd")
	p.block("This page has the same text as `%s COMMAND --help`. The flags of `%[1]s` itself apply to every command.", root.Name())

	var index [][]string
	for _, command := range commands {
		name := command.CommandPath()
		link := fmt.Sprintf("[%s](#%s)", code(name), strings.ReplaceAll(name, " ", "-"))
		index = append(index, []string{link, prose(command.Short)})
	}
	p.table([]string{"Command", "What it does"}, index)

	for _, command := range commands {
		addCommand(p, command)
	}
	// The default image has the version of this build as its tag.
	image := version.DefaultImage()
	return strings.ReplaceAll(p.String(), image, image[:strings.LastIndex(image, ":")]+":VERSION")
}

func visibleCommands(command *cobra.Command) []*cobra.Command {
	commands := []*cobra.Command{command}
	for _, child := range command.Commands() {
		if child.IsAvailableCommand() {
			commands = append(commands, visibleCommands(child)...)
		}
	}
	return commands
}

func addCommand(p *page, command *cobra.Command) {
	p.block("## %s", command.CommandPath())
	for paragraph := range strings.SplitSeq(cmp.Or(command.Long, command.Short+"."), "\n\n") {
		if isIndented := strings.Contains("\n"+paragraph, "\n "); isIndented {
			p.fenced("text", paragraph)
		} else {
			p.block("%s", prose(paragraph))
		}
	}
	if !command.HasAvailableSubCommands() {
		p.fenced("text", command.UseLine())
	}
	if command.Example != "" {
		p.block("For example:")
		p.fenced("sh", strings.TrimSpace(strings.ReplaceAll(command.Example, "\n  ", "\n")))
	}

	var flags [][]string
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			flags = append(flags, flagRow(flag))
		}
	})
	p.table([]string{"Flag", "Default", "Meaning"}, flags)
}

// defaultInUsage finds a default that a flag's help text states in words, because the flag has no plain value for it.
var defaultInUsage = regexp.MustCompile(` \(default:? ([^()]+)\)`)

func flagRow(flag *pflag.Flag) []string {
	placeholder, usage := pflag.UnquoteUsage(flag)
	name := strings.TrimSpace("--" + flag.Name + " " + placeholder)
	if flag.Shorthand != "" {
		name = "-" + flag.Shorthand + ", " + name
	}
	if match := defaultInUsage.FindStringSubmatch(usage); match != nil {
		return []string{code(name), prose(match[1]), prose(strings.Replace(usage, match[0], "", 1))}
	}
	return []string{code(name), flagDefault(flag), prose(usage)}
}

func flagDefault(flag *pflag.Flag) string {
	switch {
	case flag.Annotations[cobra.BashCompOneRequiredFlag] != nil:
		return "required"
	case flag.Name == "architecture" && flag.DefValue == runtime.GOARCH:
		return "this machine's"
	case slices.Contains([]string{"false", "0", "0s", "[]"}, flag.DefValue):
		return ""
	}
	return code(flag.DefValue)
}
