package programs

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// conda is the path of a conda-compatible installer, which checks each package against the channel's checksums.
type conda string

// A conda prefix cannot be renamed into place, so this file marks a finished one.
const completeMarker = "complete"

func findConda() (conda, bool) {
	for _, name := range []string{"micromamba", "mamba", "conda"} {
		if path, err := exec.LookPath(name); err == nil {
			return conda(path), true
		}
	}
	return "", false
}

func (conda) name() string { return "conda-forge" }

func (conda) has(folder, program string) bool {
	return exists(filepath.Join(folder, completeMarker)) && exists(filepath.Join(folder, "bin", program))
}

func (c conda) fetch(ctx context.Context, folder, program string) error {
	if !exists(filepath.Join(folder, completeMarker)) {
		if err := c.install(ctx, folder); err != nil {
			return err
		}
	}
	if program == Kubelet {
		if err := c.run(ctx, "install", folder, "kubernetes-node="+KubernetesVersion); err != nil {
			return err
		}
	}
	if !c.has(folder, program) {
		return fmt.Errorf("%s does not hold it: either this platform has no such package, or the folder is damaged and should be deleted", folder)
	}
	return nil
}

func (c conda) install(ctx context.Context, folder string) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	if err := c.run(ctx, "create", folder, "kubernetes-server="+KubernetesVersion, "kubernetes-client="+KubernetesVersion, "etcd="+EtcdVersion); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, completeMarker), nil, 0o600)
}

func (c conda) run(ctx context.Context, verb, folder string, packages ...string) error {
	args := append([]string{verb, "--yes", "--quiet", "--prefix", folder, "--override-channels", "--channel", "conda-forge"}, packages...)
	if output, err := exec.CommandContext(ctx, string(c), args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", c, err, output)
	}
	return nil
}
