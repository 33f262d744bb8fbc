package worker

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"k8s.io/utils/ptr"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
)

// ErrOccupied means that the kernel runs a module of the name, and not as the Module wants it.
// The agent finds this error's text in the worker's output.
var ErrOccupied = errors.New("the node already runs")

// loader is one run of a worker that loads.
type loader struct {
	Node
	Config
	// files are what modprobe would load, each after those that it needs.
	files []moduleFile
	// earlier is what a worker of this Module has claimed since the node's boot.
	earlier claim
}

// Load succeeds only if the image's build runs afterwards, with the Module's parameters. It does not reload a module that
// runs so already.
func (n Node) Load(ctx context.Context, c Config) error {
	if err := n.checkKernel(c); err != nil {
		return err
	}
	if err := n.writeLoadOrder(c); err != nil {
		return err
	}
	if args := n.loadArgs(c); isDryRun(args) {
		return errors.Join(n.keepCopy(c), n.modprobe(ctx, args...))
	}
	earlier, err := n.readClaim(Kept)
	if err != nil {
		return err
	}
	files, err := n.resolve(ctx, c)
	if err != nil {
		return err
	}
	l := &loader{Node: n, Config: c, files: files, earlier: ptr.Deref(earlier, claim{})}
	if err := l.prepare(ctx); err != nil {
		return err
	}
	return l.replaceModules(ctx)
}

// prepare does all that can fail before an in-tree module is removed, so that none is given up for a load that cannot succeed.
func (l *loader) prepare(ctx context.Context) error {
	if err := l.checkImageIsUsed(l.Config, l.files); err != nil {
		return err
	}
	if err := l.removeLeftovers(ctx); err != nil {
		return err
	}
	staying := slices.DeleteFunc(slices.Clone(l.files), func(file moduleFile) bool { return l.mayRemove(file.name) })
	if err := l.checkNamesAreFree(staying); err != nil {
		return err
	}
	return errors.Join(l.keepCopy(l.Config), l.installFirmware(l.Config))
}

// replaceModules removes the listed in-tree modules, and loads the Module's.
func (l *loader) replaceModules(ctx context.Context) error {
	if err := l.removeInTree(ctx); err != nil {
		return err
	}
	if err := l.checkNamesAreFree(l.files); err != nil {
		return err
	}
	if err := l.claimModules(); err != nil {
		return err
	}
	if err := l.modprobe(ctx, l.loadArgs(l.Config)...); err != nil {
		return err
	}
	return l.checkResult()
}

// mayRemove reports whether an in-tree module is to make room. One of the Module's own can have a listed name, and be in
// use already.
func (l *loader) mayRemove(name string) bool {
	isListed := slices.ContainsFunc(l.InTree, func(listed kmmv1beta1.ModuleName) bool { return kernelName(listed) == name })
	isOurs := slices.ContainsFunc(l.files, func(file moduleFile) bool { return file.name == name && l.isClaimed(file) })
	// With an out-of-tree build in place, the load has happened or will be refused.
	return isListed && !isOurs && !l.isOutOfTree(l.mainFile().name)
}

func (l *loader) mainFile() moduleFile {
	return l.files[slices.IndexFunc(l.files, func(file moduleFile) bool { return file.isMain })]
}

// isClaimed reports whether an earlier worker has claimed the file's module, and no other build has replaced that since.
func (l *loader) isClaimed(file moduleFile) bool {
	return l.earlier.has(file) && !l.runsOtherBuild(file)
}

// removeLeftovers unloads the dependencies of an earlier image whose load failed half-way. No unload follows such a load.
func (l *loader) removeLeftovers(ctx context.Context) error {
	if l.isLoaded(l.mainFile().name) {
		return nil
	}
	for _, file := range slices.Backward(l.files) {
		isLeftover := l.earlier.has(file) && l.isOutOfTree(file.name) && l.runsOtherBuild(file)
		if !isLeftover {
			continue
		}
		if err := l.rmmod(ctx, file.name); err != nil {
			return err
		}
	}
	return nil
}

// checkNamesAreFree fails if modprobe would take a loaded module for one that the Module names, though it is not the same.
func (l *loader) checkNamesAreFree(files []moduleFile) error {
	for _, file := range files {
		if !file.isNamed || !l.isLoaded(file.name) {
			continue
		}
		if difference := l.differenceFromLoaded(file); difference != "" {
			return l.errOccupied(file.name, difference)
		}
	}
	return nil
}

const fromAnotherBuild = "from another build"

// differenceFromLoaded says how the loaded module of a file's name differs from what the Module wants, or nothing.
func (l *loader) differenceFromLoaded(file moduleFile) string {
	isClaimed := l.isClaimed(file)
	if !isClaimed && !l.runsBuild(file) {
		return fromAnotherBuild
	}
	hasOurParameters := isClaimed && slices.Equal(l.earlier.Parameters, l.Modprobe.Parameters)
	if !file.isMain || hasOurParameters {
		return ""
	}
	if parameter := l.differingParameter(file.name, l.Modprobe.Parameters); parameter != "" {
		return "with " + parameter
	}
	return ""
}

func (l *loader) errOccupied(name, difference string) error {
	if l.isOutOfTree(name) {
		return fmt.Errorf("%w %s %s, and this Module leaves it alone: run rmmod %[2]s there or reboot, "+
			"and keep the node from loading it at boot", ErrOccupied, name, difference)
	}
	return fmt.Errorf("%w the in-tree %s %s: list it in inTreeModulesToRemove, or keep the node from loading it at boot",
		ErrOccupied, name, difference)
}

func (l *loader) removeInTree(ctx context.Context) error {
	for _, name := range l.InTree {
		// A module may have gone with the one before it.
		if !l.isLoaded(kernelName(name)) || !l.mayRemove(kernelName(name)) || !l.isInTree(ctx, name) {
			continue
		}
		if err := l.modprobe(ctx, "-rv", string(name)); err != nil {
			return fmt.Errorf("cannot remove the in-tree module %s; list the modules that use it before it: %w", name, err)
		}
	}
	return nil
}

// isInTree reports whether the node itself has a file for a module.
func (l *loader) isInTree(ctx context.Context, name kmmv1beta1.ModuleName) bool {
	return l.modprobe(ctx, "--quiet", "--resolve-alias", string(name)) == nil
}

// claimModules claims what modprobe is about to load, what the Module inherits, and what it had claimed before.
func (l *loader) claimModules() error {
	var ours []string
	for _, file := range l.files {
		isInherited := l.Inherits && (file.isInImage || file.isNamed) && l.runsBuild(file)
		if !l.isLoaded(file.name) || isInherited || l.earlier.has(file) {
			ours = append(ours, file.name)
		}
	}
	return l.writeClaim(ours, l.Modprobe.Parameters)
}

// checkResult also finds an in-tree module that the node has loaded in the same moment.
func (l *loader) checkResult() error {
	for _, file := range l.files {
		if !file.isNamed {
			continue
		}
		if !l.isLoaded(file.name) {
			return fmt.Errorf("modprobe has succeeded, and %s is not loaded: %s", file.name, builtInHint)
		}
		if l.runsOtherBuild(file) {
			return l.errOccupied(file.name, fromAnotherBuild)
		}
	}
	return nil
}

// keepCopy replaces the node's copy of the module's files, which may be of an earlier kernel. The claim stays.
func (n Node) keepCopy(c Config) error {
	entries, err := os.ReadDir(n.path(Kept))
	for _, entry := range entries {
		if entry.Name() != claimFile {
			err = errors.Join(err, os.RemoveAll(n.path(Kept, entry.Name())))
		}
	}
	return errors.Join(err, c.copyFolders(n.path(Files), n.path(Kept)))
}
