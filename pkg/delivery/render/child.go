package render

import (
	"encoding/gob"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// child is the state of the process that renders.
type child struct {
	request Request
	limits  limits
	// allowedTime is a time.Duration.
	allowedTime atomic.Int64

	sending sync.Mutex
	output  *gob.Encoder
	answers chan answer
	// lookedUp spares the API server a chart's repeated lookups.
	lookedUp map[query]json.RawMessage
	// lookedUpSecrets are the values of the Secrets among those.
	lookedUpSecrets []string
	// isRandom and readsHistory are as in Result.
	isRandom, readsHistory bool
}

// Serve is the child's side of Run. It takes over the standard streams, and confines the process for good, so the program
// must exit when it returns.
func Serve() error {
	input := gob.NewDecoder(os.Stdin)
	var received job
	if err := input.Decode(&received); err != nil {
		return fmt.Errorf("only operator itself starts this command; use `operator render`: %w", err)
	}
	c := &child{
		request:  received.Request,
		limits:   received.Limits,
		output:   gob.NewEncoder(os.Stdout),
		answers:  make(chan answer),
		lookedUp: map[query]json.RawMessage{},
	}
	c.allowedTime.Store(int64(c.limits.BaseTime))
	if err := confine(c.limits); err != nil {
		return fmt.Errorf("cannot confine the process: %w", err)
	}
	defer silenceLibraries()()
	go c.readAnswers(input)
	go c.watchLimits()

	result, err := c.renderOrRecover()
	if err != nil {
		return c.send(report{Fault: messages.Clip(c.redact(err), maxMessageBytes)})
	}
	return c.send(report{Result: result})
}

// silenceLibraries drops the warnings of Helm and Kustomize, which quote values and would garble the reports.
func silenceLibraries() (restore func()) {
	stdout, stderr := os.Stdout, os.Stderr
	log.SetOutput(io.Discard)
	// A write to a nil file fails without harm.
	os.Stdout, os.Stderr = nil, nil
	return func() { os.Stdout, os.Stderr = stdout, stderr }
}

// renderOrRecover makes a fault of a panic, which is how Kustomize meets some malformed objects.
func (c *child) renderOrRecover() (result *Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the content cannot be rendered: %v", cause)
		}
	}()
	return c.render()
}

func (c *child) redact(err error) string {
	return Redact(err.Error(), slices.Concat(c.request.Settings.SensitiveTexts(), c.lookedUpSecrets))
}

func (c *child) send(r report) error {
	c.sending.Lock()
	defer c.sending.Unlock()
	return c.output.Encode(r)
}

// readAnswers also ends the child with its parent, whose end of the pipe closes however it dies.
func (c *child) readAnswers(input *gob.Decoder) {
	for {
		var received answer
		if err := input.Decode(&received); err != nil {
			os.Exit(1)
		}
		c.answers <- received
	}
}

// allowTimeFor extends the limit on time for content that is about to be worked on.
func (c *child) allowTimeFor(bytes int) {
	c.allowedTime.Add(int64(timePerMiB) * int64(bytes) >> 20)
}

// watchLimits ends the process, as nothing else can interrupt a template.
func (c *child) watchLimits() {
	for range time.Tick(10 * time.Millisecond) {
		if exceeded := c.exceededLimit(); exceeded != "" {
			// The parent notices the exit even if this fails.
			_ = c.send(report{Fault: string(exceeded)})
			os.Exit(1)
		}
	}
}

func (c *child) exceededLimit() fault {
	if memoryInUse() > c.limits.MemoryBytes {
		return c.limits.memoryFault()
	}
	var usage syscall.Rusage
	// It fails only for a wrong argument.
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	allowed := c.allowedTime.Load()
	if usage.Utime.Nano()+usage.Stime.Nano() > allowed {
		return timeFault(time.Duration(allowed))
	}
	return ""
}
