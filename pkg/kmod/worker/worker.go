// Package worker is what a worker pod does on a node. One container puts this program into a shared folder, the
// next runs it inside the module's image to copy the module out, and the last, which is privileged, runs modprobe.
// So the kubelet pulls and caches the image, which needs no program of its own. The node keeps a copy of the
// files, so an unload needs no image.
package worker

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/atomicfile"
)

// Where a pod's containers find their volumes.
const (
	// Shared is the shared folder in the first two containers, and Files in the last.
	Shared = "/wheelwright"
	Files  = "/tmp"
	// Program is the copy of this program.
	Program = Shared + "/.operator"
	// Kept is the node's copy of the files. An unload finds it at Files.
	Kept = "/host/kept"
	// Firmware is the node's firmware folder.
	Firmware = "/host/firmware"
)

// Config is one module for one kernel. Nodes store it, so its JSON must stay readable.
type Config struct {
	Image    string                  `json:"image"`
	Kernel   string                  `json:"kernel"`
	Version  string                  `json:"version,omitempty"`
	Modprobe kmmv1beta1.Modprobe     `json:"modprobe"`
	InTree   []kmmv1beta1.ModuleName `json:"inTree,omitempty"`
	// FirmwareHostPath is set for a module that has firmware.
	FirmwareHostPath string `json:"firmwareHostPath,omitempty"`
}

// Stage copies this program for the next container.
func Stage() error {
	self, err := os.Open("/proc/self/exe")
	if err != nil {
		return err
	}
	defer self.Close()
	return atomicfile.Write(Program, self, atomicfile.Attributes{Mode: 0o755, UID: -1, GID: -1})
}

// folders are the image's that the module needs.
func (c Config) folders() []string {
	folders := []string{path.Join("/", c.Modprobe.DirName, "lib/modules", c.Kernel)}
	if c.Modprobe.RawArgs != nil {
		// Such arguments can name any kernel's folder.
		folders[0] = path.Dir(folders[0])
	}
	if c.Modprobe.FirmwarePath != "" {
		folders = append(folders, path.Join("/", c.Modprobe.FirmwarePath))
	}
	return folders
}

// Check reports whether an image's root has the kernel's modules and the firmware.
func (c Config) Check(root string) error {
	for _, folder := range c.folders() {
		if _, err := os.Stat(filepath.Join(root, folder)); err != nil {
			return fmt.Errorf("the image %s has no folder %s: check dirName, firmwarePath and the kernel that it was built for", c.Image, folder)
		}
	}
	return nil
}

// Extract copies them to the same paths in a folder.
func (c Config) Extract(root, to string) error {
	if err := c.Check(root); err != nil {
		return err
	}
	for _, folder := range c.folders() {
		// A container that is run again finds its earlier files.
		if err := errors.Join(os.RemoveAll(filepath.Join(to, folder)), os.CopyFS(filepath.Join(to, folder), os.DirFS(filepath.Join(root, folder)))); err != nil {
			return err
		}
	}
	return nil
}

// Node is a node, as the last container sees it.
type Node struct {
	// Root is / but in tests.
	Root string
	Out  io.Writer
}

// Load puts the firmware in place, removes the in-tree modules, and loads the module.
func (n Node) Load(ctx context.Context, c Config) error {
	if err := n.checkKernel(c); err != nil {
		return err
	}
	if err := errors.Join(n.keep(c), n.installFirmware(c), n.writeOrder(c)); err != nil {
		return err
	}
	if err := n.removeInTree(ctx, c); err != nil {
		return err
	}
	m := c.Modprobe
	if m.RawArgs != nil && len(m.RawArgs.Load) > 0 {
		return n.modprobe(ctx, m.RawArgs.Load...)
	}
	extra := ptr.Deref(m.Args, kmmv1beta1.ModprobeArgs{}).Load
	return n.modprobe(ctx, slices.Concat([]string{"-vd", n.path(Files, m.DirName)}, extra, []string{string(m.ModuleName)}, m.Parameters)...)
}

// keep replaces the node's copy, which may be of an earlier kernel.
func (n Node) keep(c Config) error {
	entries, err := os.ReadDir(n.path(Kept))
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(n.path(Kept, entry.Name())))
	}
	return errors.Join(err, c.Extract(n.path(Files), n.path(Kept)))
}

func (n Node) sysfs(name kmmv1beta1.ModuleName, file string) string {
	return n.path("/sys/module", strings.ReplaceAll(string(name), "-", "_"), file)
}

func (n Node) isLoaded(name kmmv1beta1.ModuleName) bool {
	_, err := os.Stat(n.sysfs(name, "initstate"))
	return err == nil
}

func (n Node) removeInTree(ctx context.Context, c Config) error {
	// The module may have the name of the in-tree one, and be in use already. The taint O marks it as out-of-tree.
	if taint, _ := os.ReadFile(n.sysfs(c.Modprobe.ModuleName, "taint")); slices.Contains(taint, 'O') {
		return nil
	}
	for _, name := range c.InTree {
		// One may have gone with the one before it. Nor is one removed that the node has no file for, and so is not in-tree.
		if !n.isLoaded(name) || n.modprobe(ctx, "--quiet", "--resolve-alias", string(name)) != nil {
			continue
		}
		if err := n.modprobe(ctx, "-rv", string(name)); err != nil {
			return fmt.Errorf("cannot remove the in-tree module %s; list the modules that use it before it: %w", name, err)
		}
	}
	return nil
}

// Unload unloads the module, and removes its firmware and the node's copy.
func (n Node) Unload(ctx context.Context, c Config) error {
	if err := n.checkKernel(c); err != nil {
		return err
	}
	m := c.Modprobe
	if c.Check(n.path(Files)) != nil {
		if n.isLoaded(m.ModuleName) {
			return fmt.Errorf("the node has lost its copy of %s: run rmmod %[1]s there, or reboot it", m.ModuleName)
		}
		return nil
	}
	args := append([]string{"-rvd", n.path(Files, m.DirName)}, ptr.Deref(m.Args, kmmv1beta1.ModprobeArgs{}).Unload...)
	if len(m.ModulesLoadingOrder) == 0 {
		args = append(args, string(m.ModuleName))
	}
	for _, name := range m.ModulesLoadingOrder {
		args = append(args, string(name))
	}
	if m.RawArgs != nil && len(m.RawArgs.Unload) > 0 {
		args = m.RawArgs.Unload
	}
	if err := n.modprobe(ctx, args...); err != nil {
		return err
	}
	if err := n.removeFirmware(c); err != nil {
		return err
	}
	for _, folder := range c.folders() {
		if err := os.RemoveAll(n.path(Files, folder)); err != nil {
			return err
		}
	}
	return nil
}

func (n Node) path(elements ...string) string {
	joined := n.Root
	for _, element := range elements {
		// No element climbs out of the one before it.
		joined = filepath.Join(joined, filepath.Clean("/"+element))
	}
	return joined
}

func (n Node) checkKernel(c Config) error {
	release, err := os.ReadFile(n.path("/proc/sys/kernel/osrelease"))
	if running := strings.TrimSpace(string(release)); err == nil && running != c.Kernel {
		return fmt.Errorf("the node runs kernel %s, and this worker is for %s", running, c.Kernel)
	}
	return err
}

const orderFile = Files + "/.order.conf"

// writeOrder has each module load the next one first.
func (n Node) writeOrder(c Config) error {
	var text []byte
	for order := c.Modprobe.ModulesLoadingOrder; len(order) > 1; order = order[1:] {
		text = fmt.Appendf(text, "softdep %s pre: %s\n", order[0], order[1])
	}
	return os.WriteFile(n.path(orderFile), text, 0o644)
}

func (n Node) modprobe(ctx context.Context, args ...string) error {
	command := exec.CommandContext(ctx, "modprobe", args...)
	// The variable leaves raw arguments as they are.
	command.Env = append(os.Environ(), "MODPROBE_OPTIONS=--config "+n.path(orderFile))
	command.Stdout, command.Stderr = n.Out, n.Out
	if err := command.Run(); err != nil {
		return fmt.Errorf("modprobe %q: %w", args, err)
	}
	return nil
}
