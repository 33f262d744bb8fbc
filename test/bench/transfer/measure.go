package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/prometheus/procfs"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

type bench struct {
	folder string
	source *supply.Distribution
}

// run is a copy into an empty registry, and then the same command again.
type run struct {
	seconds, cpuSeconds      float64
	peakKiB                  uint64
	bytesAgain, uploadsAgain int
}

func newBench(ctx context.Context) (b *bench, err error) {
	b = &bench{}
	if b.folder, err = os.MkdirTemp("", "wheelwright-bench-"); err != nil {
		return nil, err
	}
	if b.source, err = supply.StartDistribution(ctx, b.folder); err != nil {
		return nil, errors.Join(err, os.RemoveAll(b.folder))
	}
	return b, nil
}

func (b *bench) close() {
	b.source.Stop()
	_ = os.RemoveAll(b.folder)
}

var blobRead = regexp.MustCompile(`"GET /v2/\S+/blobs/\S+ HTTP/\S+" 200 (\d+)`)

func (b *bench) measure(ctx context.Context, t tool, id components.ID) (r run, err error) {
	home, err := os.MkdirTemp(b.folder, "")
	if err != nil {
		return r, err
	}
	defer os.RemoveAll(home)
	target, err := supply.StartDistribution(ctx, home)
	if err != nil {
		return r, err
	}
	defer target.Stop()
	logins := fmt.Appendf(nil, `{"auths": {%q: {"username": %[3]q, "password": %[4]q}, %[2]q: {"username": %[3]q, "password": %[4]q}}}`, b.source.Host, target.Host, supply.User, supply.Password)
	trusted := filepath.Join(home, "trusted.crt")
	if err := errors.Join(os.Mkdir(filepath.Join(home, ".docker"), 0o700), os.WriteFile(filepath.Join(home, ".docker", "config.json"), logins, 0o600),
		os.WriteFile(trusted, slices.Concat(b.source.CA, target.CA), 0o600)); err != nil {
		return r, err
	}
	command := func() *exec.Cmd {
		command := exec.CommandContext(ctx, t.program, strings.Fields(fmt.Sprintf(t.format, b.source.Host+"/vendor", id, target.Host+"/mirror"))...)
		command.Dir, command.Env = home, []string{"HOME=" + home, "TMPDIR=" + home, "SSL_CERT_FILE=" + trusted}
		return command
	}
	// What an earlier run left to be written must not slow this one.
	syscall.Sync()
	if r, err = observe(command()); err != nil {
		return r, err
	}

	sourceSeen, targetSeen := len(b.source.Log()), len(target.Log())
	if _, err := observe(command()); err != nil {
		return r, err
	}
	for _, read := range blobRead.FindAllStringSubmatch(b.source.Log()[sourceSeen:], -1) {
		size, _ := strconv.Atoi(read[1]) // The pattern has only digits.
		r.bytesAgain += size
	}
	r.uploadsAgain = strings.Count(target.Log()[targetSeen:], `"POST /v2/`)
	return r, nil
}

// observe samples the peak of memory, since the one that wait reports starts at this process's own.
func observe(command *exec.Cmd) (r run, err error) {
	var output strings.Builder
	command.Stdout, command.Stderr = &output, &output
	started := time.Now()
	if err := command.Start(); err != nil {
		return r, err
	}
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	for ticks := time.Tick(20 * time.Millisecond); ; {
		select {
		case <-ticks:
			if process, err := procfs.NewProc(command.Process.Pid); err == nil {
				status, _ := process.NewStatus() // It is empty once the process has ended.
				r.peakKiB = max(r.peakKiB, status.VmHWM>>10)
			}
		case err := <-ended:
			if err != nil {
				return r, fmt.Errorf("%s: %w\n%s", command, err, &output)
			}
			r.seconds, r.cpuSeconds = time.Since(started).Seconds(), (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds()
			return r, nil
		}
	}
}
