package cmd

import "github.com/spf13/cobra"

// Tree returns every command without running one, so that hack/reference can document them.
func Tree() *cobra.Command {
	return newRootCommand()
}
