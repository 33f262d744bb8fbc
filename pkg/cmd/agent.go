package cmd

import "github.com/spf13/cobra"

func newAgentCommand() *cobra.Command {
	agent := &cobra.Command{
		Use:   "agent",
		Short: "Run an agent on a managed cluster",
		// Without these two, cobra answers a misspelt agent with the help text and exit code 0.
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	return agent
}
