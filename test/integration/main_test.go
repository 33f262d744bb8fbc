// Package integration tests the built operator binary against real API servers, under its real ServiceAccounts.
package integration

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// fleet is a hub and a joined spoke, shared by every test. A test that only adds uniquely named objects of its own
// runs in parallel. One that disturbs a process or a link runs serially, and restores it.
var fleet *sandbox.Sandbox

func TestMain(m *testing.M) {
	if err := runWithFleet(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWithFleet(m *testing.M) error {
	dir, err := os.MkdirTemp("", "wheelwright-integration-")
	if err != nil {
		return err
	}
	operator, err := verboseOperator(context.Background(), dir)
	if err != nil {
		return err
	}
	fleet, err = sandbox.Start(context.Background(), sandbox.Options{Dir: filepath.Join(dir, "fleet"), Spokes: 1, Operator: operator, Audited: true, Progress: os.Stderr})
	if err != nil {
		return fmt.Errorf("%w\nThe logs are in %s", err, dir)
	}
	code := m.Run()
	if err := errors.Join(sweep(context.Background(), fleet), fleet.Stop()); err != nil {
		return fmt.Errorf("%w\nThe logs are in %s", err, dir)
	}
	if code != 0 {
		return fmt.Errorf("the fleet's logs are in %s", dir)
	}
	return os.RemoveAll(dir)
}
