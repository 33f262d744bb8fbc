package cmd

import (
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

func newVersionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version of this program",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			platform := runtime.GOOS + "/" + runtime.GOARCH
			return terminalOf(command).Print(fmt.Sprintf("operator %s (%s, %s)", version.String(), runtime.Version(), platform))
		},
	}
}
