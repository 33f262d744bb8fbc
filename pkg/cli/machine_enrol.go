package cli

import (
	"context"
	"errors"
	"net/url"
	"os"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	machineagent "github.com/wheelwright-fleet/wheelwright/pkg/features/machines/agent"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/facts"
)

// Enrol gives this host, whose facts are below hostRoot, an inventory and a credential.
func Enrol(ctx context.Context, out terminal.Terminal, hub HubAccess, folder machineagent.Folder, hostRoot string) error {
	hub.forMachine = true
	if err := hub.establishTrust(ctx); err != nil {
		return err
	}
	machine, err := folder.Enrol(ctx, hub.config(), facts.Read(os.DirFS(hostRoot)))
	switch {
	case err == nil:
		out.Donef("Enrolled as MachineInventory %s", machine)
	case apierrors.IsUnauthorized(err):
		refusal := errors.New("the hub refused the token: it has expired, is revoked or incomplete, or is another hub's")
		return terminal.Advise(refusal, hub.freshCommand())
	case errors.As(err, new(*url.Error)):
		return hub.explain(err)
	case apierrors.IsForbidden(err):
		return terminal.Advise(err, "Check that the MachineRegistration exists and is Ready.", hub.freshCommand(),
			"A command from `operator revoke --replace` ends when that machine is revoked again.")
	}
	return err
}
