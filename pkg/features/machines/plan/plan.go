// Package plan is what the hub and a machine's agent say to each other in a plan Secret. The format is that of Rancher's system-agent.
package plan

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	kjson "sigs.k8s.io/json"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// Plan is the JSON in a Secret.
type Plan struct {
	Files []File `json:"files,omitempty"`
	wheelwright.Steps
}

// File has its content in base64.
type File struct {
	wheelwright.FileAttributes
	Content []byte `json:"content,omitempty"`
}

// Empty is a machine's plan until it gets another.
const Empty = "{}"

// Limits, which leave a Secret room for the outputs.
const (
	MaxSize  = 768 << 10
	maxSteps = 500
	maxName  = 128
)

// Checksum is of the exact bytes.
func Checksum(text []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(text))
}

// Parse reads and checks a plan. It also names the fields that the format does not have.
func Parse(text []byte) (_ *Plan, unknown []string, _ error) {
	if len(text) > MaxSize {
		return nil, nil, fmt.Errorf("it has %d KiB, and the limit is %d: put large files into an instruction's image", len(text)>>10, MaxSize>>10)
	}
	p := &Plan{}
	strict, err := kjson.UnmarshalStrict([]byte(usertext.Decode(text)), p, kjson.DisallowUnknownFields)
	if errors.As(err, new(base64.CorruptInputError)) {
		return nil, nil, fmt.Errorf("a file's content must be base64: %w", err)
	} else if err != nil {
		return nil, nil, fmt.Errorf("it must be JSON with the fields of a plan; a MachinePlan takes YAML: %w", err)
	}
	for _, fault := range strict {
		if field := kjson.FieldError(nil); errors.As(fault, &field) {
			unknown = append(unknown, field.FieldPath())
		}
	}
	if err := p.check(); err != nil {
		return nil, nil, err
	}
	return p, unknown, nil
}

// InstructionName is that under which an instruction's output is kept.
func (p *Plan) InstructionName(at int) string {
	return cmp.Or(p.Instructions[at].Name, fmt.Sprintf("instructions[%d]", at))
}

func (p *Plan) check() error {
	if max(len(p.Instructions), len(p.PeriodicInstructions), len(p.Probes)) > maxSteps {
		return fmt.Errorf("it can have at most %d instructions, periodic instructions and probes each", maxSteps)
	}
	for at, file := range p.Files {
		if err := file.check(); err != nil {
			return fmt.Errorf("files[%d]: %w", at, err)
		}
	}
	for at, instruction := range p.Instructions {
		if err := checkCommand(instruction.Command, instruction.SaveOutput); err != nil {
			return fmt.Errorf("instructions[%d]: %w", at, err)
		}
	}
	names := sets.New[string]()
	for at, periodic := range p.PeriodicInstructions {
		if err := checkCommand(periodic.Command, true); err != nil {
			return fmt.Errorf("periodicInstructions[%d]: %w", at, err)
		}
		if names.Insert(periodic.Name); len(names) <= at || periodic.PeriodSeconds < 0 {
			return fmt.Errorf("periodicInstructions[%d]: it needs a name of its own, and no negative period", at)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Probes)) {
		probe := p.Probes[name]
		if address, err := url.Parse(probe.HTTPGet.URL); err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
			return fmt.Errorf("probe %.128q: httpGet.url must start with http:// or https:// and a host", name)
		}
		if len(name) > maxName || min(probe.InitialDelaySeconds, probe.TimeoutSeconds, probe.SuccessThreshold, probe.FailureThreshold) < 0 {
			return fmt.Errorf("probe %.128q: it needs a name of at most %d characters, and no negative number", name, maxName)
		}
	}
	return nil
}

func (f File) check() error {
	switch {
	case !path.IsAbs(f.Path) || path.Clean(f.Path) == "/":
		return fmt.Errorf("the path %q must be absolute, and below /", f.Path)
	case f.Action != "" && f.Action != wheelwright.ActionDelete:
		return fmt.Errorf("there is no action %q: use delete, or none", f.Action)
	case f.Action != "" && slices.Contains(strings.Split(f.Path, "/"), ".."):
		return fmt.Errorf("write the path %q without .. to delete it", f.Path)
	}
	_, err := f.Mode()
	return err
}

// Mode returns the permissions, or their default.
func (f File) Mode() (fs.FileMode, error) {
	fallback := "0600"
	if f.Directory {
		fallback = "0755"
	}
	bits, err := strconv.ParseUint(cmp.Or(f.Permissions, fallback), 8, 12)
	if err != nil {
		return 0, fmt.Errorf("the permissions %q must be octal, such as \"0644\"", f.Permissions)
	}
	mode := fs.FileMode(bits).Perm()
	for bit, special := range map[uint64]fs.FileMode{0o4000: fs.ModeSetuid, 0o2000: fs.ModeSetgid, 0o1000: fs.ModeSticky} {
		if bits&bit != 0 {
			mode |= special
		}
	}
	return mode, nil
}

func checkCommand(c wheelwright.Command, needsName bool) error {
	switch {
	case c.Command == "" && c.Image == "":
		return errors.New("give a command, an image, or both")
	case c.Name == "" && needsName:
		return errors.New("give it a name, under which its output is kept")
	case len(c.Name) > maxName:
		return fmt.Errorf("its name can have at most %d characters", maxName)
	case c.TimeoutSeconds < 0:
		return errors.New("timeoutSeconds cannot be negative")
	case slices.ContainsFunc(c.Env, func(entry string) bool { return strings.Index(entry, "=") < 1 }):
		return errors.New("each entry of env must be NAME=VALUE")
	}
	if c.Image == "" {
		return nil
	}
	_, err := oci.ParseReference(c.Image)
	return err
}
