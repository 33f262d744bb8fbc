package cmd

import (
	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

func newRenderChildCommand() *cobra.Command {
	return &cobra.Command{
		Use:    render.ChildCommand,
		Short:  "Render one Application for the process that has started this one",
		Hidden: true,
		Args:   cobra.NoArgs,
		RunE:   func(*cobra.Command, []string) error { return render.Serve() },
	}
}
