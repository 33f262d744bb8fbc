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
	if !c.has(folder, program) {
		return fmt.Errorf("%s does not hold it: either this platform has no such package, or the folder is damaged and should be deleted", folder)
	}
	return nil
}

func (c conda) install(ctx context.Context, folder string) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	output, err := exec.CommandContext(ctx, string(c), "create", "--yes", "--quiet", "--prefix", folder,
		"--override-channels", "--channel", "conda-forge",
		"kubernetes-server="+KubernetesVersion, "kubernetes-client="+KubernetesVersion, "etcd="+EtcdVersion,
	).CombinedOutput()
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", c, err, output)
	}
	return os.WriteFile(filepath.Join(folder, completeMarker), nil, 0o600)
}
