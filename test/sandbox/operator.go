package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
)

// OperatorPath returns the path of the operator binary, which it builds on first use unless Options name one.
func (s *Sandbox) OperatorPath() (string, error) { return s.operatorPath() }

// binaryOf returns the path of the binary that stands for an image.
func (s *Sandbox) binaryOf(image string) (string, error) {
	if path, isNamed := s.options.Binaries[image]; isNamed {
		return path, nil
	}
	return s.OperatorPath()
}

func findOperator(ctx context.Context, named string) (string, error) {
	if named != "" {
		path, err := exec.LookPath(named)
		if err != nil {
			return "", fmt.Errorf("%w: run `make build`", err)
		}
		return filepath.Abs(path)
	}
	return BuildOperator(ctx)
}

// BuildOperator builds the source tree around the working directory, and returns the binary's path.
func BuildOperator(ctx context.Context) (string, error) {
	module, err := exec.CommandContext(ctx, "go", "env", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("find the source tree with `go env GOMOD`: %w", err)
	}
	root := filepath.Dir(strings.TrimSpace(string(module)))
	// A lasting place lets Go skip the link when nothing has changed.
	path := filepath.Join(root, ".cache", "sandbox", "operator")
	if output, err := exec.CommandContext(ctx, "go", "build", "-C", root, "-o", path, "./cmd/operator").CombinedOutput(); err != nil {
		return "", fmt.Errorf("build the operator: %w\n%s", err, output)
	}
	return path, nil
}

// OperatorCommand prepares a run of the operator binary, for a caller that needs its streams or its environment.
// It sees none of the user's own clusters.
func (s *Sandbox) OperatorCommand(ctx context.Context, args ...string) (*exec.Cmd, error) {
	path, err := s.OperatorPath()
	if err != nil {
		return nil, err
	}
	command := s.children.command(ctx, path, args...)
	command.Env = []string{"HOME=" + filepath.Join(s.Dir, stateDir)}
	return command, nil
}

// Operator runs the operator binary to its end. An error wraps the *exec.ExitError and quotes stderr.
func (s *Sandbox) Operator(ctx context.Context, args ...string) (stdout, stderr string, err error) {
	command, err := s.OperatorCommand(ctx, args...)
	if err != nil {
		return "", "", err
	}
	var output, messages strings.Builder
	command.Stdout, command.Stderr = &output, &messages
	if err = command.Run(); err != nil {
		// The other arguments may hold a token.
		err = fmt.Errorf("operator %s: %w\n%s", strings.Join(args[:min(1, len(args))], ""), err, &messages)
	}
	return output.String(), messages.String(), err
}

// Init installs the hub.
func (s *Sandbox) Init(ctx context.Context, initFlags ...string) error {
	if s.options.Nodes {
		initFlags = append([]string{"--image", s.Image}, initFlags...)
	}
	_, _, err := s.Operator(ctx, slices.Concat([]string{"init", "--kubeconfig", s.Hub.Kubeconfig, "--wait"}, initFlags)...)
	return s.withLogs(err, s.Hub)
}

// Invite issues a join token.
func (s *Sandbox) Invite(ctx context.Context, tokenFlags ...string) (invitation cli.Invitation, err error) {
	output, _, err := s.Operator(ctx, append([]string{"token", "--kubeconfig", s.Hub.Kubeconfig, "-o", "json"}, tokenFlags...)...)
	if err != nil {
		return invitation, err
	}
	return invitation, json.Unmarshal([]byte(output), &invitation)
}

// AskToJoin runs `operator join --wait` for a cluster, under its own name and through its HubLink.
func (s *Sandbox) AskToJoin(ctx context.Context, cluster *Cluster, joinFlags ...string) error {
	invitation, err := s.Invite(ctx)
	if err != nil {
		return err
	}
	return s.JoinWith(ctx, cluster, invitation, joinFlags...)
}

// JoinWith is AskToJoin with a given token.
func (s *Sandbox) JoinWith(ctx context.Context, cluster *Cluster, invitation cli.Invitation, joinFlags ...string) error {
	join := []string{
		"join", "--kubeconfig", cluster.Kubeconfig, "--cluster-name", cluster.Name, "--wait",
		"--hub", cluster.HubLink.URL, "--token", invitation.Token, "--ca-hash", string(invitation.CAHash),
	}
	if s.options.Nodes {
		join = append(join, "--image", s.Image, "--hub", "https://"+s.Hub.inPods(), "--skip-hub-check", "--ca-file", s.Hub.path("ca.crt"))
	}
	_, _, err := s.Operator(ctx, slices.Concat(join, joinFlags)...)
	return s.withLogs(err, cluster)
}

// Join is AskToJoin, and then `operator accept --wait`.
func (s *Sandbox) Join(ctx context.Context, cluster *Cluster, joinFlags ...string) error {
	if err := s.AskToJoin(ctx, cluster, joinFlags...); err != nil {
		return err
	}
	_, _, err := s.Operator(ctx, "accept", "--kubeconfig", s.Hub.Kubeconfig, cluster.Name, "--wait")
	return s.withLogs(err, s.Hub, cluster)
}

func (s *Sandbox) install(ctx context.Context) error {
	if s.options.Bare {
		return nil
	}
	s.say("Installing the hub")
	if err := s.Init(ctx); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, spoke := range s.Spokes {
		s.say("Joining %s", spoke.Name)
		group.Go(func() error { return s.Join(ctx, spoke) })
	}
	return group.Wait()
}

// withLogs adds to an error what Wheelwright's processes on some clusters last said.
func (s *Sandbox) withLogs(err error, clusters ...*Cluster) error {
	if err == nil {
		return nil
	}
	for _, cluster := range clusters {
		for _, component := range []string{"operator", "controller", "registration", "work"} {
			process := cluster.process(component)
			if tail := process.LogTail(); tail != "" {
				err = errors.Join(err, fmt.Errorf("the end of %s:\n%s", process.logPath(), tail))
			}
		}
	}
	return err
}
