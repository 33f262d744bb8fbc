package cmd

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/install"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/bindata"
)

const wholeMachineCommand = "`operator machine token`, run against the hub, prints the whole command."

func newMachineCommand() *cobra.Command {
	machine := newParentCommand("machine", "Enrol hosts, and read what their plans printed")
	machine.Long = `A machine is a Linux host whose agent applies the plans that the hub has for it.
Get a command from the hub with 'operator machine token', and run that command on the host.`
	machine.AddCommand(newMachineTokenCommand(), newMachineInstallCommand(), newMachineOutputCommand())
	return machine
}

// bindNamed is bind for a command about one object, whose namespace is the kubeconfig's by default.
func (t *target) bindNamed(command *cobra.Command, kind string, do func(context.Context, *cli.Session, types.NamespacedName) error) {
	t.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) error {
		name, err := cache.ParseObjectName(strings.Join(args, ""))
		if err != nil || len(args) != 1 || len(validation.IsDNS1123Subdomain(name.Name)) > 0 {
			return fmt.Errorf("name one %s, as NAMESPACE/NAME", kind)
		}
		name.Namespace = cmp.Or(name.Namespace, t.contextNamespace(), metav1.NamespaceDefault)
		return t.connected(ctx, out, func(session *cli.Session) error { return do(ctx, session, name.AsNamespacedName()) })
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

The token enrols any number of hosts until it expires.
Deleting the registration, or the ServiceAccount in its status, revokes its tokens.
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
		format terminal.Format
	)
	command := &cobra.Command{
		Use:   "output [NAMESPACE/]MACHINE",
		Short: "Print what a machine's plan last printed",
		Long: `Print the end of the output of each instruction that has saveOutput, of one that failed, and of each periodic one.
It reads the machine's plan Secret on the hub, so it needs the right to get that Secret.`,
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
		Example: `  operator machine install --hub https://hub.example.com:6443 --token "$TOKEN" --ca-hash "$HASH"
  operator machine install`,
		Args: cobra.NoArgs,
	}
	checkHub := addHubFlags(command, &hub)
	command.Flags().StringVar(&root, "root", "/", "install into the system below this `folder`, to start when that boots")
	command.Flags().StringVar(&stateFolder, "state-dir", "",
		"`folder` for the credential and for what has run (default: the present one, or one that outlasts a reboot)")
	command.RunE = explained(func(command *cobra.Command, _ []string) error {
		layout, err := install.Plan(root, stateFolder)
		if err != nil {
			return err
		}
		if err := layout.KeepIdentity(); err != nil {
			return err
		}
		out := terminalOf(command)
		folder := layout.Folder()
		if !folder.IsEnrolled() || hub.URL != "" {
			if err := checkHub(); err != nil {
				return terminal.Advise(err, wholeMachineCommand)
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
