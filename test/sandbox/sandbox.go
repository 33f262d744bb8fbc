// Package sandbox runs a fleet on one machine: real control planes, an OCI registry, and Wheelwright's own
// Deployments, as local processes or as pods. The demo, the tests and the benchmarks all use it.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wheelwright-fleet/wheelwright/test/sandbox/programs"
)

// Options say what to start.
type Options struct {
	// Dir receives the kubeconfigs and logs, which outlast the sandbox. Empty means a temporary folder that Stop removes.
	Dir string
	// Spokes is the number of managed clusters.
	Spokes int
	// Bare starts the clusters and installs nothing.
	Bare bool
	// Nodes gives each cluster a real node, so that everything runs as pods. It needs Linux and root.
	Nodes bool
	// Operator is the path of the operator binary. Empty means built from the source tree around the working directory.
	Operator string
	// Binaries has the path of the binary to run for a Deployment's image. Any other image stands for Operator.
	Binaries map[string]string
	// CertificateLifetime caps the life of the certificates that the clusters sign. Zero means a year.
	CertificateLifetime time.Duration
	// HubWithoutCertificates gives the hub neither a client CA nor a signer, as EKS has neither for its users.
	HubWithoutCertificates bool
	// Crowded is for many clusters on few cores: each server takes one core at most, and more memory for less garbage collection.
	Crowded bool
	// Audited has each API server log the agents' requests, for Cluster.AgentRequests.
	Audited bool
	// IgnoresWebhooks has the API servers call no admission webhook, for charts whose webhooks have no pod to run in.
	IgnoresWebhooks bool
	// LimitsCriticalPods has the API servers admit a critical pod only beside a quota for its class, as GKE's do.
	LimitsCriticalPods bool
	// ControllerAccounts gives each of Kubernetes' controllers its own rights, in place of an administrator's.
	ControllerAccounts bool
	// ReportsReplicas writes the status of the Deployments that run as local processes, from their /readyz.
	// Without it that status stays empty, for a test to write.
	ReportsReplicas bool
	// Progress receives a line for each step.
	Progress io.Writer
}

// Sandbox is a running fleet.
type Sandbox struct {
	Dir    string
	Hub    *Cluster
	Spokes []*Cluster
	// Registry is the host:port of a plain-HTTP OCI registry.
	Registry string
	// Image is the operator's, in the registry. Only a sandbox with nodes has one.
	Image string
	// Programs is the folder that holds etcd, kubectl and the Kubernetes servers.
	Programs string

	options Options
	// host is the loopback address that the API servers, links and registry listen on.
	host     string
	children *processGroup
	// The operator is built on first use, so that a bare sandbox that never needs it starts sooner.
	operatorPath func() (string, error)
	// life ends when Stop is called.
	life context.Context

	mutex     sync.Mutex
	processes map[string]*Process
	cleanups  []func() error
	stop      func() error
}

// Start returns once the clusters serve and, unless they are bare, every spoke has joined the hub.
// The context bounds the start alone; Stop ends the sandbox.
func Start(ctx context.Context, options Options) (*Sandbox, error) {
	if options.Spokes < 0 {
		return nil, fmt.Errorf("the number of spokes is %d: give 0 or more", options.Spokes)
	}
	if options.Progress == nil {
		options.Progress = io.Discard
	}
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	s := &Sandbox{options: options, host: "127.0.0.1", life: life, processes: map[string]*Process{}}
	s.operatorPath = sync.OnceValues(func() (string, error) { return findOperator(life, options.Operator) })
	s.stop = sync.OnceValue(func() error {
		end()
		return s.cleanUp()
	})

	steps := []func(context.Context) error{s.claimDir, s.findPrograms, s.startProcessGroup, s.startRegistry, s.prepareNodes, s.startClusters, s.install}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return nil, errors.Join(err, s.Stop())
		}
	}
	if err := s.writeFile(readyFile, ""); err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	return s, nil
}

// StateDir is a folder that Stop removes.
func (s *Sandbox) StateDir() string { return filepath.Join(s.Dir, stateDir) }

// Stop ends every process and removes the clusters' state. The logs stay.
func (s *Sandbox) Stop() error { return s.stop() }

func (s *Sandbox) findPrograms(ctx context.Context) (err error) {
	needed := []string{programs.Etcd, programs.APIServer, programs.ControllerManager, programs.Kubectl}
	if s.options.Nodes {
		needed = append(needed, programs.Scheduler, programs.Kubelet)
	}
	s.Programs, err = programs.Find(ctx, s.options.Progress, needed...)
	if err != nil {
		return err
	}
	return os.Symlink(filepath.Join(s.Programs, programs.Kubectl), filepath.Join(s.Dir, binDir, programs.Kubectl))
}

func (s *Sandbox) startClusters(ctx context.Context) error {
	s.say("Starting %d control planes", 1+s.options.Spokes)
	// The hub's port comes first, since every cluster has a link to it.
	port, err := s.reservePort()
	if err != nil {
		return err
	}
	s.Hub = &Cluster{Name: "hub", sandbox: s, address: net.JoinHostPort(s.host, port)}
	s.Spokes = make([]*Cluster, s.options.Spokes)

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return s.Hub.start(ctx) })
	for i := range s.Spokes {
		group.Go(func() (err error) {
			s.Spokes[i], err = s.AddCluster(ctx, fmt.Sprintf("spoke-%d", i+1))
			return err
		})
	}
	if !s.options.Bare {
		group.Go(func() error {
			_, err := s.OperatorPath()
			return err
		})
	}
	return group.Wait()
}

// onStop registers a cleanup. Cleanups run last to first.
func (s *Sandbox) onStop(cleanup func() error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.cleanups = append(s.cleanups, cleanup)
}

func (s *Sandbox) cleanUp() error {
	s.mutex.Lock()
	cleanups := slices.Clone(s.cleanups)
	s.mutex.Unlock()
	var failures error
	for _, cleanup := range slices.Backward(cleanups) {
		failures = errors.Join(failures, cleanup())
	}
	return failures
}

func (s *Sandbox) say(format string, args ...any) {
	fmt.Fprintf(s.options.Progress, format+"\n", args...)
}

// writeFile publishes a file in Dir whole, since scripts poll for these files.
func (s *Sandbox) writeFile(name, content string) error {
	return replaceFile(filepath.Join(s.Dir, name), []byte(content))
}

func replaceFile(path string, content []byte) error {
	partial := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".partial")
	if err := os.WriteFile(partial, content, 0o600); err != nil {
		return err
	}
	return os.Rename(partial, path)
}
