package cmd

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	machineagent "github.com/wheelwright-fleet/wheelwright/pkg/features/machines/agent"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/install"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/bindata"
)

const wholeMachineCommand = "`operator machine token`, run against the hub, prints the whole command."

func newMachineCommand() *cobra.Command {
	machine := newParentCommand("machine", "Enrol hosts, and read what their plans printed")
	machine.AddCommand(newMachineTokenCommand(), newMachineInstallCommand(), newMachineOutputCommand())
	return machine
}

// bindNamed is bind for a command about one object, whose namespace is the kubeconfig's by default.
func (t *target) bindNamed(command *cobra.Command, kind string, do func(context.Context, *cli.Session, types.NamespacedName) error) {
	t.bind(command, func(ctx context.Context, out console.Console, args []string) error {
		name, err := cache.ParseObjectName(strings.Join(args, ""))
		if err != nil || len(args) != 1 || len(validation.IsDNS1123Subdomain(name.Name)) > 0 {
			return fmt.Errorf("name one %s, as NAMESPACE/NAME", kind)
		}
		return t.connected(ctx, out, func(session *cli.Session) error {
			if name.Namespace == "" {
				if name.Namespace, _, err = t.kubeconfig.Loader().Namespace(); err != nil {
					return err
				}
			}
			return do(ctx, session, name.AsNamespacedName())
		})
	})
}

func newMachineTokenCommand() *cobra.Command {
	var (
		hub     target
		options cli.TokenOptions
	)
	command := &cobra.Command{
		Use:   "token [NAMESPACE/]REGISTRATION",
		Short: "Print a command that enrols a host",
		Long: `Issue a MachineRegistration's token, and print the command that carries it.

The token enrols any number of hosts until it expires. Deleting the registration, or the ServiceAccount in its status, revokes its tokens.
Hosts that have enrolled no longer need one.`,
		Example: `  operator machine token fleet/edge --hub https://hub.example.com:6443 --ttl 1h`,
	}
	hub.bindNamed(command, "MachineRegistration", func(ctx context.Context, session *cli.Session, name types.NamespacedName) error {
		return session.MachineToken(ctx, name, options)
	})
	addOutputFlag(command, &options.Format, "print the command's values as json or yaml")
	addTokenFlags(command.Flags(), &options)
	return command
}

func newMachineOutputCommand() *cobra.Command {
	var (
		hub    target
		format console.Format
	)
	command := &cobra.Command{
		Use:     "output [NAMESPACE/]MACHINE",
		Short:   "Print what a machine's plan last printed",
		Example: `  operator machine output fleet/edge-7`,
	}
	hub.bindNamed(command, "machine", func(ctx context.Context, session *cli.Session, name types.NamespacedName) error {
		return session.MachineOutput(ctx, name, format)
	})
	addOutputFlag(command, &format, "print json or yaml")
	return command
}

func newMachineInstallCommand() *cobra.Command {
	var (
		hub               cli.HubAccess
		root, stateFolder string
	)
	command := &cobra.Command{
		Use:   "install --hub URL --token TOKEN --ca-hash HASH",
		Short: "Enrol this host, and run its agent as a systemd service",
		Long: `Enrol this host, copy this program to /usr/local/bin, and start ` + install.Unit + `.
'operator machine token' prints this command with its values. The token is not stored.
Where /var is lost at boot, as on Elemental's OS, the machine's key goes below /usr/local. A folder that would not last is refused.

On an enrolled host, run it with no flags to upgrade the agent.`,
		Args: cobra.NoArgs,
	}
	checkHub := addHubFlags(command, &hub)
	command.Flags().StringVar(&root, "root", "/", "install into the system below this `folder`, to start when that boots")
	command.Flags().StringVar(&stateFolder, "state-dir", "", "`folder` for the credential and for what has run (default: the present one, or one that outlasts a reboot)")
	command.RunE = explained(func(command *cobra.Command, _ []string) error {
		layout, err := install.Plan(root, stateFolder)
		if err != nil {
			return err
		}
		if err := layout.KeepIdentity(); err != nil {
			return err
		}
		out, folder := consoleOf(command), layout.Folder()
		if !folder.IsEnrolled() || hub.URL != "" {
			if err := checkHub(); err != nil {
				return console.Advise(err, wholeMachineCommand)
			}
			if err := cli.Enrol(command.Context(), out, hub, folder, root); err != nil {
				return err
			}
		}
		if err := layout.Install(command.Context(), bindata.MustAsset("machine/"+install.Unit)); err != nil {
			return err
		}
		out.Donef("Installed %s, with its state in %s. `journalctl -u %[1]s` shows its log.", install.Unit, layout.StateDir())
		return nil
	})
	return command
}

func newMachineAgentCommand() *cobra.Command {
	var (
		hub    cli.HubAccess
		listen string
	)
	options := machineagent.Options{CommandTimeout: 30 * time.Minute, RetryPause: 30 * time.Second, Heartbeat: time.Minute}
	command := &cobra.Command{
		Use:   "machine",
		Short: "Apply the hub's plans to this host",
		Long:  `Apply the plans in this host's Secret on the hub. A host that is not enrolled yet needs the flags that 'operator machine token' prints.`,
		Args:  cobra.NoArgs,
	}
	checkHub, flags := addHubFlags(command, &hub), command.Flags()
	flags.StringVar((*string)(&options.Folder), "state-dir", machineagent.DefaultFolder, "`folder` for the credential and for what has run")
	flags.StringVar(&options.HostRoot, "host-root", "/", "`folder` below which the host's facts, image tarballs and registries.yaml are read")
	parsedVar(flags, &options.CommandTimeout, "command-timeout", "`duration` after which a command with no timeoutSeconds is ended (default 30m)", parseDuration(time.Second))
	parsedVar(flags, &options.RetryPause, "retry-pause", "`duration` before a failed plan runs again (default 30s)", parseDuration(time.Second))
	parsedVar(flags, &options.Heartbeat, "heartbeat", "`duration` between heartbeats; the hub waits for three (default 1m)", parseDuration(time.Second))
	flags.StringVar(&listen, "listen", "", "`address` for /healthz, /readyz and /metrics (default: none)")
	command.RunE = explained(func(command *cobra.Command, _ []string) error {
		if options.Heartbeat > machineid.LongestHeartbeat {
			return fmt.Errorf("--heartbeat can be at most %s", machineid.LongestHeartbeat)
		}
		// A service keeps its flags for good, and must start when the token has expired, or the hub is away.
		if !options.Folder.IsEnrolled() {
			if err := checkHub(); err != nil {
				return console.Advise(fmt.Errorf("%s has no credential, and %w", options.Folder, err), wholeMachineCommand)
			}
			if !flags.Changed("state-dir") {
				if err := install.CheckPersists(machineagent.DefaultFolder); err != nil {
					return fmt.Errorf("the machine would lose its key, since %w: name a folder on a disk with --state-dir", err)
				}
			}
			if err := cli.Enrol(command.Context(), consoleOf(command), hub, options.Folder, options.HostRoot); err != nil {
				return err
			}
		}
		return server.RunAlone(command.Context(), "machine-agent", listen, func(ctx context.Context, runtime *server.Runtime) error {
			return machineagent.Run(ctx, runtime, options)
		})
	})
	return command
}
