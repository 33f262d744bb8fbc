package worker

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"

	"k8s.io/utils/ptr"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
)

const (
	// loadOrderName is a modprobe configuration, which has the Module's modulesLoadingOrder.
	loadOrderName = ".order.conf"
	loadOrderFile = Files + "/" + loadOrderName
)

// writeLoadOrder makes modprobe load, before each module of the order, the next one.
func (n Node) writeLoadOrder(c Config) error {
	order := c.Modprobe.ModulesLoadingOrder
	var text []byte
	for i := 1; i < len(order); i++ {
		text = fmt.Appendf(text, "softdep %s pre: %s\n", order[i-1], order[i])
	}
	return os.WriteFile(n.path(loadOrderFile), text, 0o644)
}

func (n Node) loadArgs(c Config) []string {
	spec := c.Modprobe
	if spec.RawArgs != nil && len(spec.RawArgs.Load) > 0 {
		return spec.RawArgs.Load
	}
	extra := ptr.Deref(spec.Args, kmmv1beta1.ModprobeArgs{}).Load
	return slices.Concat([]string{"-vd", n.path(Files, spec.DirName)}, extra, []string{string(spec.ModuleName)}, spec.Parameters)
}

func (c Config) hasRawUnload() bool {
	return c.Modprobe.RawArgs != nil && len(c.Modprobe.RawArgs.Unload) > 0
}

func (n Node) unloadArgs(c Config) []string {
	spec := c.Modprobe
	if c.hasRawUnload() {
		return spec.RawArgs.Unload
	}
	extra := ptr.Deref(spec.Args, kmmv1beta1.ModprobeArgs{}).Unload
	args := append([]string{"-rvd", n.path(Files, spec.DirName)}, extra...)
	if len(spec.ModulesLoadingOrder) == 0 {
		return append(args, string(spec.ModuleName))
	}
	for _, name := range spec.ModulesLoadingOrder {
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

// rmmod removes one module, and unlike modprobe none of its dependencies.
func (n Node) rmmod(ctx context.Context, name string) error {
	return n.run(ctx, n.Out, "rmmod", name)
}

func (n Node) run(ctx context.Context, stdout io.Writer, program string, args ...string) error {
	command := exec.CommandContext(ctx, program, args...)
	// The configuration goes in a variable, so that a Module's raw arguments stay as they are.
	command.Env = append(os.Environ(), "MODPROBE_OPTIONS=--config "+n.path(loadOrderFile))
	command.Stdout = stdout
	command.Stderr = n.Out
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s %q: %w", program, args, err)
	}
	return nil
}
