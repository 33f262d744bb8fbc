package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// The entries of a sandbox's folder, besides NAME.kubeconfig.
const (
	lockFile        = ".sandbox"
	readyFile       = "ready"
	registryFile    = "registry"
	podRegistryFile = "pod-registry"
	imageFile       = "image"
	logsDir         = "logs"
	pidsDir         = "pids"
	binDir          = "bin"
	stateDir        = "state"
)

// claimDir takes the folder for this sandbox alone, and clears what an earlier one left in it.
func (s *Sandbox) claimDir(context.Context) (err error) {
	if s.options.Dir == "" {
		if s.Dir, err = os.MkdirTemp("", "wheelwright-sandbox-"); err != nil {
			return err
		}
		s.onStop(func() error { return os.RemoveAll(s.Dir) })
	} else if s.Dir, err = filepath.Abs(s.options.Dir); err != nil {
		return err
	}
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return err
	}
	entries := []string{readyFile, registryFile, podRegistryFile, imageFile, logsDir, pidsDir, binDir, stateDir}
	if err := s.refuseForeign(entries); err != nil {
		return err
	}

	lock, err := os.Create(filepath.Join(s.Dir, lockFile))
	if err != nil {
		return err
	}
	s.onStop(lock.Close)
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		return fmt.Errorf("another sandbox is running in %s (%w): stop it, or choose another folder", s.Dir, err)
	}

	if err := s.remove(entries...); err != nil {
		return err
	}
	s.onStop(func() error { return s.remove(readyFile, pidsDir, stateDir) })
	for _, name := range []string{logsDir, pidsDir, binDir, stateDir} {
		if err := os.Mkdir(filepath.Join(s.Dir, name), 0o700); err != nil {
			return err
		}
	}
	return nil
}

// refuseForeign keeps a mistyped --dir from costing someone their own logs or state folder.
func (s *Sandbox) refuseForeign(entries []string) error {
	if _, err := os.Stat(filepath.Join(s.Dir, lockFile)); err == nil {
		return nil
	}
	for _, name := range append(entries, "hub.kubeconfig") {
		if _, err := os.Lstat(filepath.Join(s.Dir, name)); err == nil {
			return fmt.Errorf("%s holds a %q that no sandbox made, and that would be replaced: choose another folder", s.Dir, name)
		}
	}
	return nil
}

func (s *Sandbox) remove(names ...string) (failures error) {
	for _, name := range names {
		failures = errors.Join(failures, os.RemoveAll(filepath.Join(s.Dir, name)))
	}
	return failures
}
