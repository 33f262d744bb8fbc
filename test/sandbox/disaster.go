package sandbox

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/wheelwright-fleet/wheelwright/test/sandbox/programs"
)

// Snapshot backs the cluster's etcd up to a file.
func (c *Cluster) Snapshot(ctx context.Context, path string) error {
	return c.etcdctl(ctx, "--endpoints="+c.etcdURL, "snapshot", "save", path)
}

// Restore takes the cluster back to a snapshot, resource versions included. Its pods go on running.
func (c *Cluster) Restore(ctx context.Context, path string) error {
	return c.whileDown(ctx, func() error {
		if err := os.RemoveAll(c.path("etcd")); err != nil {
			return err
		}
		return c.etcdctl(ctx, "snapshot", "restore", path, "--data-dir="+c.path("etcd"),
			"--initial-advertise-peer-urls="+c.etcdPeerURL, "--initial-cluster=default="+c.etcdPeerURL)
	})
}

// Wipe leaves the cluster with its address and keys, and with no object or pod.
func (c *Cluster) Wipe(ctx context.Context) error {
	return c.withoutPods(ctx, func() error { return os.RemoveAll(c.path("etcd")) })
}

// ReplaceCA gives the cluster another CA, which trusts nothing of the old one's, and new clients. Its pods start again.
func (c *Cluster) ReplaceCA(ctx context.Context) error {
	return c.withoutPods(ctx, func() error {
		if err := c.createCertificates(); err != nil {
			return err
		}
		return c.createClients(ctx)
	})
}

func (c *Cluster) withoutPods(ctx context.Context, change func() error) error {
	c.stopWorkloads()
	if err := c.whileDown(ctx, change); err != nil {
		return err
	}
	return c.startRunner(ctx)
}

func (c *Cluster) whileDown(ctx context.Context, change func() error) error {
	c.halt(controllerManager, apiServer, etcd)
	if err := change(); err != nil {
		return err
	}
	c.process(etcd).Resume()
	c.process(apiServer).Resume()
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	if err := poll(ctx, func() error { return c.Ready(ctx) }); err != nil {
		return fmt.Errorf("cluster %s does not come back: %w\n%s", c.Name, err, c.process(apiServer).LogTail())
	}
	c.process(controllerManager).Resume()
	return nil
}

func (c *Cluster) etcdctl(ctx context.Context, args ...string) error {
	folder, err := programs.Find(ctx, c.sandbox.options.Progress, programs.Etcdctl)
	if err != nil {
		return err
	}
	command := c.sandbox.children.command(ctx, filepath.Join(folder, programs.Etcdctl), args...)
	command.Env = []string{"ETCDCTL_API=3"}
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("etcdctl: %w\n%s", err, output)
	}
	return nil
}
