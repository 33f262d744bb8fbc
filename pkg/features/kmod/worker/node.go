package worker

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
)

// Node is a node, as the last container sees it.
type Node struct {
	// Root is / but in tests.
	Root string
	Out  io.Writer
	// Inherits means that Kernel Module Management, or another Module, has loaded the module on this Module's behalf.
	Inherits bool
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

const (
	orderName = ".order.conf"
	orderFile = Files + "/" + orderName
)

// writeOrder has each module load the next one first.
func (n Node) writeOrder(c Config) error {
	var text []byte
	for order := c.Modprobe.ModulesLoadingOrder; len(order) > 1; order = order[1:] {
		text = fmt.Appendf(text, "softdep %s pre: %s\n", order[0], order[1])
	}
	return os.WriteFile(n.path(orderFile), text, 0o644)
}

func (n Node) loadArgs(c Config) []string {
	m := c.Modprobe
	if m.RawArgs != nil && len(m.RawArgs.Load) > 0 {
		return m.RawArgs.Load
	}
	extra := ptr.Deref(m.Args, kmmv1beta1.ModprobeArgs{}).Load
	return slices.Concat([]string{"-vd", n.path(Files, m.DirName)}, extra, []string{string(m.ModuleName)}, m.Parameters)
}

func (c Config) hasRawUnload() bool {
	return c.Modprobe.RawArgs != nil && len(c.Modprobe.RawArgs.Unload) > 0
}

func (n Node) unloadArgs(c Config) []string {
	m := c.Modprobe
	if c.hasRawUnload() {
		return m.RawArgs.Unload
	}
	args := append([]string{"-rvd", n.path(Files, m.DirName)}, ptr.Deref(m.Args, kmmv1beta1.ModprobeArgs{}).Unload...)
	if len(m.ModulesLoadingOrder) == 0 {
		args = append(args, string(m.ModuleName))
	}
	for _, name := range m.ModulesLoadingOrder {
		args = append(args, string(name))
	}
	return args
}

var dryRunOption = regexp.MustCompile(`^(--dry-run|--show|-[abfiqrsv]*n[a-z]*)$`)

// isDryRun reports whether the Module itself asks modprobe to leave the kernel alone.
func isDryRun(args []string) bool { return slices.ContainsFunc(args, dryRunOption.MatchString) }

func (n Node) modprobe(ctx context.Context, args ...string) error {
	return n.run(ctx, n.Out, "modprobe", args...)
}

func (n Node) run(ctx context.Context, out io.Writer, program string, args ...string) error {
	command := exec.CommandContext(ctx, program, args...)
	// The variable leaves raw arguments as they are.
	command.Env = append(os.Environ(), "MODPROBE_OPTIONS=--config "+n.path(orderFile))
	command.Stdout = out
	command.Stderr = n.Out
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s %q: %w", program, args, err)
	}
	return nil
}

func (n Node) bootID() (string, error) {
	text, err := os.ReadFile(n.path("/proc/sys/kernel/random/boot_id"))
	return strings.TrimSpace(string(text)), err
}
