package render

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// ChildCommand is the one argument with which Run starts this program again. The program must then call Serve. So must the
// TestMain of a package whose tests call Run.
const ChildCommand = "render-child"

// fault is an error that would come again for the same request.
type fault string

func (f fault) Error() string { return string(f) }

// IsFault reports whether an error of Run is the content's or the settings' own.
func IsFault(err error) bool {
	var found fault
	return errors.As(err, &found)
}

// Run renders in a child process, and returns when that has ended. Without a Lookup, a chart finds nothing.
// An error that IsFault reports on would come again for the same request. No error quotes a sensitive text.
func Run(ctx context.Context, request Request, lookup Lookup) (*Result, error) {
	select {
	case slots() <- struct{}{}:
		defer func() { <-slots() }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	return run(ctx, job{Request: request, Limits: presentLimits()}, lookup)
}

func run(ctx context.Context, job job, lookup Lookup) (*Result, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, maxWallTime,
		fmt.Errorf("rendering has not ended within %s: check the machine's load and the API server", maxWallTime))
	defer cancel()
	child, err := startChild(ctx)
	if err != nil {
		return nil, fmt.Errorf("cannot start the process that renders: %w", err)
	}
	result, err := child.converse(ctx, job, lookup)
	exitErr := child.stop()
	switch {
	case err == nil:
		return result, nil
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case errors.Is(err, errChildGone):
		return nil, explainExit(exitErr, child.stderr.String(), job)
	}
	return nil, err
}

var errChildGone = errors.New("the child has ended without a result")

// childProcess is the parent's view of a child.
type childProcess struct {
	command *exec.Cmd
	input   *gob.Encoder
	output  *gob.Decoder
	stderr  headWriter
}

func startChild(ctx context.Context) (*childProcess, error) {
	// A program that ignores the argument would otherwise start copies of itself without end.
	if slices.Equal(os.Args[1:], []string{ChildCommand}) {
		return nil, errors.New("this program was started as that process, and has not called render.Serve")
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	child := &childProcess{command: exec.CommandContext(ctx, program, ChildCommand)}
	// A nil list would pass on the parent's environment.
	child.command.Env = []string{}
	child.command.Dir = "/"
	child.command.Stderr = &child.stderr
	stdin, err := child.command.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := child.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	child.input = gob.NewEncoder(stdin)
	// The child checks the size of its result. This is the bound for a child that has gone wrong.
	child.output = gob.NewDecoder(io.LimitReader(stdout, 2*maxOutputBytes))
	return child, child.command.Start()
}

// converse sends the job, and answers lookups until the child reports how it has ended.
func (c *childProcess) converse(ctx context.Context, job job, lookup Lookup) (*Result, error) {
	// A write fails only if the child has ended. It may have said why, so the next read decides.
	_ = c.input.Encode(job)
	for {
		var received report
		if err := c.output.Decode(&received); err != nil {
			return nil, errChildGone
		}
		switch {
		case received.Result != nil:
			return received.Result, nil
		case received.Query == nil:
			return nil, fault(received.Fault)
		}
		found, err := received.Query.answerWith(ctx, lookup)
		if err != nil {
			return nil, RedactError(err, job.Request.Settings.SensitiveTexts())
		}
		_ = c.input.Encode(found)
	}
}

// stop does not wait for an orderly exit, as the child has nothing to save.
func (c *childProcess) stop() error {
	_ = c.command.Process.Kill()
	return c.command.Wait()
}

// explainExit reads the last words of Go's runtime, which ends a process that the kernel refuses more memory.
func explainExit(exitErr error, stderr string, job job) error {
	for _, symptom := range []string{"out of memory", "cannot allocate memory", "stack overflow"} {
		if strings.Contains(stderr, symptom) {
			return job.Limits.memoryFault()
		}
	}
	firstLine, _, _ := strings.Cut(Redact(stderr, job.Request.Settings.SensitiveTexts()), "\n")
	if firstLine == "" {
		firstLine = "check whether its machine or container has run out of memory"
	}
	return fmt.Errorf("the process that renders has ended without a result (%w): %s", exitErr, messages.Clip(firstLine, maxMessageBytes))
}

// headWriter keeps the beginning of what is written to it.
type headWriter struct{ head bytes.Buffer }

func (w *headWriter) Write(data []byte) (int, error) {
	const kept = 64 << 10
	w.head.Write(data[:min(len(data), kept-w.head.Len())])
	return len(data), nil
}

func (w *headWriter) String() string { return w.head.String() }
