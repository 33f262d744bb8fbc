package cmd

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	machineagent "github.com/wheelwright-fleet/wheelwright/pkg/features/machines/agent"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/install"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
)

func newMachineAgentCommand() *cobra.Command {
	var (
		hub    cli.HubAccess
		listen string
	)
	options := machineagent.Options{CommandTimeout: 30 * time.Minute, RetryPause: 30 * time.Second, Heartbeat: time.Minute}
	command := &cobra.Command{
		Use:   "machine",
		Short: "Apply the hub's plans to this host",
		Long: `Apply the plans in this host's Secret on the hub.
A host that is not enrolled yet needs the flags that 'operator machine token' prints.`,
		Args: cobra.NoArgs,
	}
	checkHub := addHubFlags(command, &hub)
	flags := command.Flags()
	flags.StringVar((*string)(&options.Folder), "state-dir", machineagent.DefaultFolder, "`folder` for the credential and for what has run")
	flags.StringVar(&options.HostRoot, "host-root", "/",
		"`folder` below which the host's facts, image tarballs and registries.yaml are read")
	parsedVar(flags, &options.CommandTimeout, "command-timeout",
		"`duration` after which a command with no timeoutSeconds is ended (default 30m)", parseDuration(time.Second))
	parsedVar(flags, &options.RetryPause, "retry-pause",
		"`duration` before a failed plan runs again (default 30s)", parseDuration(time.Second))
	parsedVar(flags, &options.Heartbeat, "heartbeat",
		"`duration` between heartbeats; the hub waits for three (default 1m)", parseDuration(time.Second))
	flags.StringVar(&listen, "listen", "", "`address` for /healthz, /readyz and /metrics (default: none)")
	command.RunE = explained(func(command *cobra.Command, _ []string) error {
		if options.Heartbeat > machineid.LongestHeartbeat {
			return fmt.Errorf("--heartbeat can be at most %s", machineid.LongestHeartbeat)
		}
		// A service keeps its flags for good, and must start when the token has expired, or the hub is away.
		if !options.Folder.IsEnrolled() {
			if err := checkHub(); err != nil {
				return terminal.Advise(fmt.Errorf("%s has no credential, and %w", options.Folder, err), wholeMachineCommand)
			}
			if err := enrolAgent(command, hub, options); err != nil {
				return err
			}
		}
		return server.RunAlone(command.Context(), "machine-agent", listen, func(ctx context.Context, runtime *server.Runtime) error {
			return machineagent.Run(ctx, runtime, options)
		})
	})
	return command
}

// enrolAgent refuses the default folder where that would not outlast a reboot.
func enrolAgent(command *cobra.Command, hub cli.HubAccess, options machineagent.Options) error {
	if !command.Flags().Changed("state-dir") {
		if err := install.CheckPersists(machineagent.DefaultFolder); err != nil {
			return fmt.Errorf("the machine would lose its key, since %w: name a folder on a disk with --state-dir", err)
		}
	}
	return cli.Enrol(command.Context(), terminalOf(command), hub, options.Folder, options.HostRoot)
}
