// Package programs finds the pinned etcd and Kubernetes programs, and fetches them on first use.
package programs

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
)

// The versions that are fetched.
const (
	KubernetesVersion = "1.34.3"
	EtcdVersion       = "3.4.16"
)

// FolderVariable is the environment variable that names a folder of programs to use in place of fetched ones.
const FolderVariable = "WHEELWRIGHT_PROGRAMS"

// The programs that can be fetched.
const (
	Etcd              = "etcd"
	Etcdctl           = "etcdctl"
	APIServer         = "kube-apiserver"
	ControllerManager = "kube-controller-manager"
	Scheduler         = "kube-scheduler"
	Kubelet           = "kubelet"
	Kubectl           = "kubectl"
)

// Find returns a folder that holds the named programs. It says on progress when it has to fetch them.
func Find(ctx context.Context, progress io.Writer, names ...string) (string, error) {
	if folder := os.Getenv(FolderVariable); folder != "" {
		return inFolder(folder, names)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("%w; set %s to a folder that holds %v", err, FolderVariable, names)
	}
	var from source = officialReleases(runtime.GOOS, runtime.GOARCH)
	if installer, found := findConda(); found {
		from = installer
	}
	pins := fmt.Sprintf("kubernetes-%s-etcd-%s", KubernetesVersion, EtcdVersion)
	return cached(ctx, filepath.Join(cache, "wheelwright", pins), from, progress, names)
}

// source puts programs in a folder's bin.
type source interface {
	name() string
	has(folder, program string) bool
	fetch(ctx context.Context, folder, program string) error
}

func inFolder(folder string, names []string) (string, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	for _, name := range names {
		if _, err := exec.LookPath(filepath.Join(folder, name)); err != nil {
			return "", fmt.Errorf("%s names a folder without a usable %s: %w; put it there, or unset the variable to have it fetched",
				FolderVariable, name, err)
		}
	}
	return folder, nil
}

func cached(ctx context.Context, cache string, from source, progress io.Writer, names []string) (string, error) {
	if err := os.MkdirAll(cache, 0o750); err != nil {
		return "", err
	}
	lock, err := os.Create(filepath.Join(cache, "lock"))
	if err != nil {
		return "", err
	}
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err != nil {
		return "", fmt.Errorf("lock %s: %w", cache, err)
	}

	folder := filepath.Join(cache, from.name())
	for _, name := range names {
		if from.has(folder, name) {
			continue
		}
		fmt.Fprintf(progress, "Fetching %s from %s into %s\n", name, from.name(), folder)
		if err := from.fetch(ctx, folder, name); err != nil {
			return "", fmt.Errorf("fetch %s from %s: %w\nTry again, or set %s to a folder that holds %v",
				name, from.name(), err, FolderVariable, names)
		}
	}
	return filepath.Join(folder, "bin"), nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
