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
// The agent finds its text in the worker's output.
var ErrOccupied = errors.New("the node already runs")

// load is one run of a worker that loads.
type load struct {
	Node
	Config
	files []moduleFile
	// earlier is what a worker has claimed since the node's boot.
	earlier claim
}

// Load succeeds only if the image's build runs afterwards, with the Module's parameters. It reloads none that does so already.
func (n Node) Load(ctx context.Context, c Config) error {
	if err := n.checkKernel(c); err != nil {
		return err
	}
	if err := n.writeOrder(c); err != nil {
		return err
	}
	if isDryRun(n.loadArgs(c)) {
		return errors.Join(n.keep(c), n.modprobe(ctx, n.loadArgs(c)...))
	}
	earlier, err := n.readClaim(Kept)
	if err != nil {
		return err
	}
	l := &load{Node: n, Config: c, earlier: ptr.Deref(earlier, claim{})}
	if l.files, err = n.resolve(ctx, c); err != nil {
		return err
	}
	for _, step := range []func() error{
		func() error { return n.checkImageIsUsed(c, l.files) },
		func() error { return l.removeLeftovers(ctx) },
		// No in-tree module is given up for a load that cannot succeed.
		func() error { return l.checkRoom(l.mayRemove) },
		func() error { return errors.Join(n.keep(c), n.installFirmware(c)) },
		func() error { return l.removeInTree(ctx) },
		func() error { return l.checkRoom(func(string) bool { return false }) },
		l.claimModules,
		func() error { return n.modprobe(ctx, n.loadArgs(c)...) },
		l.checkResult,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// mayRemove reports whether a module is to make room. One of the Module's own can have a listed name, and be in use already.
func (l *load) mayRemove(name string) bool {
	isListed := slices.ContainsFunc(l.InTree, func(listed kmmv1beta1.ModuleName) bool { return kernelName(listed) == name })
	isOurs := slices.ContainsFunc(l.files, func(file moduleFile) bool { return file.name == name && l.isClaimed(file) })
	// With an out-of-tree build in place the load has happened, or will be refused.
	return isListed && !isOurs && !l.isOutOfTree(l.main().name)
}

func (l *load) main() moduleFile {
	return l.files[slices.IndexFunc(l.files, func(file moduleFile) bool { return file.isMain })]
}

func (l *load) isClaimed(file moduleFile) bool {
	return slices.Contains(l.earlier.Modules, file.name) && !l.runsOtherBuild(file)
}

// removeLeftovers unloads the dependencies of an earlier image whose load failed half-way. No unload follows such a load.
func (l *load) removeLeftovers(ctx context.Context) error {
	if l.isLoaded(l.main().name) {
		return nil
	}
	for _, file := range slices.Backward(l.files) {
		if slices.Contains(l.earlier.Modules, file.name) && l.isOutOfTree(file.name) && l.runsOtherBuild(file) {
			if err := l.run(ctx, l.Out, "rmmod", file.name); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkRoom fails for a module that modprobe would take for the Module's own.
func (l *load) checkRoom(isLeaving func(name string) bool) error {
	for _, file := range l.files {
		if !file.isNamed || !l.isLoaded(file.name) || isLeaving(file.name) {
			continue
		}
		isClaimed := l.isClaimed(file)
		if !isClaimed && !l.runsBuild(file) {
			return l.occupied(file.name, "from another build")
		}
		if !file.isMain || isClaimed && slices.Equal(l.earlier.Parameters, l.Modprobe.Parameters) {
			continue
		}
		if differing := l.differingParameter(file.name, l.Modprobe.Parameters); differing != "" {
			return l.occupied(file.name, "with "+differing)
		}
	}
	return nil
}

func (l *load) occupied(name, how string) error {
	if l.isOutOfTree(name) {
		return fmt.Errorf("%w %s %s, and this Module leaves it alone: run rmmod %[2]s there or reboot, and keep the node from loading it at boot", ErrOccupied, name, how)
	}
	return fmt.Errorf("%w the in-tree %s %s: list it in inTreeModulesToRemove, or keep the node from loading it at boot", ErrOccupied, name, how)
}

func (l *load) removeInTree(ctx context.Context) error {
	for _, name := range l.InTree {
		// One may have gone with the one before it.
		if !l.isLoaded(kernelName(name)) || !l.mayRemove(kernelName(name)) {
			continue
		}
		// One that the node has no file for is not in-tree.
		if l.modprobe(ctx, "--quiet", "--resolve-alias", string(name)) != nil {
			continue
		}
		if err := l.modprobe(ctx, "-rv", string(name)); err != nil {
			return fmt.Errorf("cannot remove the in-tree module %s; list the modules that use it before it: %w", name, err)
		}
	}
	return nil
}

func (l *load) claimModules() error {
	ours := claim{Parameters: l.Modprobe.Parameters}
	for _, file := range l.files {
		isInherited := l.Inherits && (file.isInImage || file.isNamed) && l.runsBuild(file)
		if !l.isLoaded(file.name) || isInherited || slices.Contains(l.earlier.Modules, file.name) {
			ours.Modules = append(ours.Modules, file.name)
		}
	}
	return l.writeClaim(ours)
}

// checkResult also finds the in-tree module that the node has loaded in the same moment.
func (l *load) checkResult() error {
	for _, file := range l.files {
		switch {
		case !file.isNamed:
		case !l.isLoaded(file.name):
			return fmt.Errorf("modprobe has succeeded, and %s is not loaded: the kernel may have it built in, and then nothing can replace it", file.name)
		case l.runsOtherBuild(file):
			return l.occupied(file.name, "from another build")
		}
	}
	return nil
}

// keep replaces the node's copy, which may be of an earlier kernel.
func (n Node) keep(c Config) error {
	entries, err := os.ReadDir(n.path(Kept))
	for _, entry := range entries {
		if entry.Name() != claimFile {
			err = errors.Join(err, os.RemoveAll(n.path(Kept, entry.Name())))
		}
	}
	return errors.Join(err, c.copyFolders(n.path(Files), n.path(Kept)))
}
