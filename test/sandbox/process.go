package sandbox

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	// gracePeriod is how long a process has between SIGTERM and SIGKILL.
	gracePeriod = 10 * time.Second
	// A process that keeps exiting is started again after a delay that doubles between these.
	firstRestartDelay = 100 * time.Millisecond
	lastRestartDelay  = 3 * time.Second
)

// launcher prepares one run of a process. Its context ends with that run.
type launcher func(ctx context.Context) (*exec.Cmd, error)

// Process is a named program that is started again whenever it exits. The handle outlasts each run.
type Process struct {
	name    string
	sandbox *Sandbox

	// control orders the calls that start and end supervision.
	control sync.Mutex
	launch  launcher
	held    bool
	end     func()

	state   sync.Mutex
	running *os.Process
	exited  chan struct{}
	exits   int
	url     string
}

// Process returns the handle for a name such as "hub-controller", "spoke-1-work" or "spoke-1-apiserver".
// It is valid before the process first starts.
func (s *Sandbox) Process(name string) *Process {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.processes[name] == nil {
		s.processes[name] = &Process{name: name, sandbox: s}
	}
	return s.processes[name]
}

// Run keeps a program running until its Hold or the sandbox's Stop. A second Run under one name replaces the first.
func (s *Sandbox) Run(name, program string, args ...string) (*Process, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return nil, err
	}
	process := s.Process(name)
	process.set(func(ctx context.Context) (*exec.Cmd, error) { return s.children.command(ctx, path, args...), nil })
	process.Resume()
	return process, nil
}

func (s *Sandbox) awaitProcesses() {
	s.mutex.Lock()
	processes := slices.Collect(maps.Values(s.processes))
	s.mutex.Unlock()
	for _, process := range processes {
		process.Hold()
	}
}

// PID is 0 while the process is not running.
func (p *Process) PID() int {
	p.state.Lock()
	defer p.state.Unlock()
	if p.running == nil {
		return 0
	}
	return p.running.Pid
}

// Exits counts the times that the process ended by itself or by Kill.
func (p *Process) Exits() int {
	p.state.Lock()
	defer p.state.Unlock()
	return p.exits
}

// URL is where one of Wheelwright's servers answers /healthz, /readyz and /metrics. It stays the same across restarts.
func (p *Process) URL() string {
	p.state.Lock()
	defer p.state.Unlock()
	return p.url
}

// Log is the output of every run so far.
func (p *Process) Log() string {
	content, _ := os.ReadFile(p.logPath()) // No file means no run yet.
	return string(content)
}

// LogTail is the end of Log, for error messages.
func (p *Process) LogTail() string {
	const keep = 20
	lines := slices.Collect(strings.Lines(p.Log()))
	return strings.Join(lines[max(0, len(lines)-keep):], "")
}

// Kill is a crash: it returns once SIGKILL has ended the current run. Another run follows.
func (p *Process) Kill() {
	p.state.Lock()
	running, exited := p.running, p.exited
	p.state.Unlock()
	if running != nil {
		_ = running.Kill() // It fails only if the run has just ended.
		<-exited
	}
}

// crash is Hold with SIGKILL.
func (p *Process) crash() {
	p.Kill()
	p.Hold()
}

// Hold ends the process with SIGTERM, waits for it, and keeps it down until Resume, whatever its Deployment says.
func (p *Process) Hold() {
	p.control.Lock()
	defer p.control.Unlock()
	p.held = true
	p.restart()
}

// Resume undoes Hold.
func (p *Process) Resume() {
	p.control.Lock()
	defer p.control.Unlock()
	if p.held {
		p.held = false
		p.restart()
	}
}

// set replaces what runs. Nil means nothing.
func (p *Process) set(launch launcher) {
	p.control.Lock()
	defer p.control.Unlock()
	p.launch = launch
	p.restart()
}

func (p *Process) restart() {
	if p.end != nil {
		p.end()
		p.end = nil
	}
	if p.launch == nil || p.held {
		return
	}
	ctx, cancel := context.WithCancel(p.sandbox.life)
	var supervisor sync.WaitGroup
	launch := p.launch
	supervisor.Go(func() { p.supervise(ctx, launch) })
	p.end = func() {
		cancel()
		supervisor.Wait()
	}
}

func (p *Process) supervise(ctx context.Context, launch launcher) {
	log, err := os.OpenFile(p.logPath(), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		p.sandbox.say("Cannot run %s: %v", p.name, err)
		return
	}
	defer log.Close()
	for delay := firstRestartDelay; ctx.Err() == nil; delay = min(2*delay, lastRestartDelay) {
		started := time.Now()
		fmt.Fprintf(log, "sandbox: %s: %s\n", p.name, p.runOnce(ctx, launch, log))
		if time.Since(started) > lastRestartDelay {
			delay = firstRestartDelay
		}
		select {
		case <-ctx.Done():
		case <-time.After(delay):
		}
	}
}

func (p *Process) runOnce(ctx context.Context, launch launcher, log *os.File) (outcome string) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	command, err := launch(ctx)
	if err != nil {
		return "cannot start: " + err.Error()
	}
	command.Stdout, command.Stderr = log, log
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	command.WaitDelay = gracePeriod
	if err := command.Start(); err != nil {
		return "cannot start: " + err.Error()
	}

	pidFile := filepath.Join(pidsDir, p.name)
	if err := p.sandbox.writeFile(pidFile, strconv.Itoa(command.Process.Pid)+"\n"); err != nil {
		fmt.Fprintf(log, "sandbox: %v\n", err)
	}
	p.state.Lock()
	p.running, p.exited = command.Process, make(chan struct{})
	p.state.Unlock()

	_ = command.Wait() // ProcessState tells how it ended.

	_ = p.sandbox.remove(pidFile) // Stop removes the whole folder, and reports a failure.
	p.state.Lock()
	defer p.state.Unlock()
	p.running = nil
	if ctx.Err() == nil {
		p.exits++
	}
	close(p.exited)
	return command.ProcessState.String()
}

func (p *Process) logPath() string {
	return filepath.Join(p.sandbox.Dir, logsDir, p.name+".log")
}
