package worker

import (
	"context"
	"fmt"
	"os"
	"slices"
)

// Unload unloads what the Module has loaded and nothing else, and removes its firmware and the node's copy of its files.
func (n Node) Unload(ctx context.Context, c Config) error {
	if err := n.checkKernel(c); err != nil {
		return err
	}
	if hasCopy := c.Check(n.path(Files)) == nil; !hasCopy {
		return n.checkIsUnloaded(c)
	}
	if err := n.writeLoadOrder(c); err != nil {
		return err
	}
	// The claim is nil if an earlier release has loaded the module.
	claimed, err := n.readClaim(Files)
	if err != nil {
		return err
	}
	if err := n.unloadOurs(ctx, c, claimed); err != nil {
		return err
	}
	if claimed == nil {
		if err := n.adoptSearchPath(c); err != nil {
			return err
		}
	}
	if err := n.removeFirmware(c); err != nil {
		return err
	}
	return n.removeCopy(c)
}

// checkIsUnloaded is for a node that has no copy of the files, as after an unload that has succeeded.
func (n Node) checkIsUnloaded(c Config) error {
	if name := kernelName(c.Modprobe.ModuleName); n.isLoaded(name) && n.isOutOfTree(name) {
		return fmt.Errorf("the node has lost its copy of %s: run rmmod %[1]s there, or reboot it", name)
	}
	return nil
}

// removeCopy removes the claim last, as without it an unload goes by the files alone.
func (n Node) removeCopy(c Config) error {
	for _, name := range append(c.folders(), loadOrderName, claimFile) {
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
	ours, others := n.splitLoaded(files, claimed)
	namedModuleStays := slices.ContainsFunc(others, func(file moduleFile) bool { return file.isNamed })
	if len(others) == 0 || c.hasRawUnload() && !namedModuleStays {
		return n.modprobe(ctx, n.unloadArgs(c)...)
	}

	// modprobe would go on to every dependency that is unused, whoever has loaded it, so each module is removed by itself.
	for _, file := range others {
		fmt.Fprintf(n.Out, "%s stays, as this Module has not loaded it.\n", file.name)
	}
	for _, file := range ours {
		// Something else may have come to use a dependency, and a named module that stays may use any but the main one.
		mustGo := file.isMain || file.isNamed && !namedModuleStays
		if err := n.rmmod(ctx, file.name); err != nil && mustGo {
			return err
		}
	}
	return nil
}

// splitLoaded returns the files whose modules are loaded, by whether they are the Module's, in the order of unloading.
func (n Node) splitLoaded(files []moduleFile, claimed *claim) (ours, others []moduleFile) {
	for _, file := range slices.Backward(files) {
		if !n.isLoaded(file.name) {
			continue
		}
		if n.isOurs(file, claimed) {
			ours = append(ours, file)
		} else {
			others = append(others, file)
		}
	}
	return ours, others
}

// isOurs goes by the claim. Without one, a module is the Module's if it is the image's own build.
func (n Node) isOurs(file moduleFile, claimed *claim) bool {
	if claimed == nil {
		return file.isInImage && n.isOutOfTree(file.name) && n.runsBuild(file)
	}
	return claimed.has(file) && !n.runsOtherBuild(file)
}
