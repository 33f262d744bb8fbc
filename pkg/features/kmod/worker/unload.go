package worker

import (
	"context"
	"fmt"
	"os"
	"slices"
)

// Unload unloads what the Module has loaded and nothing else, and removes its firmware and the node's copy.
func (n Node) Unload(ctx context.Context, c Config) error {
	if err := n.checkKernel(c); err != nil {
		return err
	}
	if c.Check(n.path(Files)) != nil {
		if name := kernelName(c.Modprobe.ModuleName); n.isLoaded(name) && n.isOutOfTree(name) {
			return fmt.Errorf("the node has lost its copy of %s: run rmmod %[1]s there, or reboot it", name)
		}
		return nil
	}
	if err := n.writeOrder(c); err != nil {
		return err
	}
	claimed, err := n.readClaim(Files)
	if err != nil {
		return err
	}
	if err := n.unloadOurs(ctx, c, claimed); err != nil {
		return err
	}
	if claimed == nil {
		if err := n.claimSearchPath(c); err != nil {
			return err
		}
	}
	if err := n.removeFirmware(c); err != nil {
		return err
	}
	// The claim goes last, as without it an unload goes by the files alone.
	for _, name := range append(c.folders(), orderName, claimFile) {
		if err := os.RemoveAll(n.path(Files, name)); err != nil {
			return err
		}
	}
	return nil
}

func (n Node) unloadOurs(ctx context.Context, c Config, claimed *claim) error {
	if isDryRun(n.loadArgs(c)) || isDryRun(n.unloadArgs(c)) {
		return nil
	}
	files, err := n.resolve(ctx, c)
	if err != nil {
		return err
	}
	var ours, others []moduleFile
	for _, file := range slices.Backward(files) {
		switch {
		case !n.isLoaded(file.name):
		case n.isOurs(file, claimed):
			ours = append(ours, file)
		default:
			others = append(others, file)
		}
	}
	sparesNamed := slices.ContainsFunc(others, func(file moduleFile) bool { return file.isNamed })
	if len(others) == 0 || c.hasRawUnload() && !sparesNamed {
		return n.modprobe(ctx, n.unloadArgs(c)...)
	}

	// modprobe would go on to every dependency that is unused, whoever has loaded it.
	for _, file := range others {
		fmt.Fprintf(n.Out, "%s stays, as this Module has not loaded it.\n", file.name)
	}
	for _, file := range ours {
		// Something else may have come to use a dependency.
		if err := n.run(ctx, n.Out, "rmmod", file.name); err != nil && file.isNamed && (file.isMain || !sparesNamed) {
			return err
		}
	}
	return nil
}

// isOurs takes no claim for a module that an earlier release has loaded.
func (n Node) isOurs(file moduleFile, claimed *claim) bool {
	if claimed == nil {
		return file.isInImage && n.isOutOfTree(file.name) && n.runsBuild(file)
	}
	return slices.Contains(claimed.Modules, file.name) && !n.runsOtherBuild(file)
}
