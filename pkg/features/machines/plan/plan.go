// Package plan owns the format in which the hub and a machine's agent talk through a plan Secret. The format is that of
// Rancher's system-agent. The package neither chooses a plan nor runs one, and makes no request.
package plan

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	kjson "sigs.k8s.io/json"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// Plan is what a machine is to do: files, instructions and probes. A Secret has it as JSON.
type Plan struct {
	Files []File `json:"files,omitempty"`
	wheelwright.Steps
}

// File is a file or a folder that a plan writes or deletes. In JSON, its content is in base64.
type File struct {
	wheelwright.FileAttributes
	Content []byte `json:"content,omitempty"`
}

// Empty is a machine's plan until it gets another.
const Empty = "{}"

// MaxSize is the most bytes that a plan can have. It leaves the Secret room for the outputs.
const MaxSize = 768 << 10

// Checksum identifies a plan by its exact bytes.
func Checksum(text []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(text))
}

// Parse reads and checks a plan. It also names the fields that the format does not have.
func Parse(text []byte) (_ *Plan, unknown []string, _ error) {
	if len(text) > MaxSize {
		return nil, nil, fmt.Errorf("the plan has %d KiB, and the limit is %d: put large files into an instruction's image",
			len(text)>>10, MaxSize>>10)
	}
	p := &Plan{}
	strictErrs, err := kjson.UnmarshalStrict([]byte(usertext.Decode(text)), p, kjson.DisallowUnknownFields)
	if errors.As(err, new(base64.CorruptInputError)) {
		return nil, nil, fmt.Errorf("a file's content must be base64: %w", err)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the text must be JSON with the fields of a plan; a MachinePlan takes YAML: %w", err)
	}
	if err := p.check(); err != nil {
		return nil, nil, err
	}
	for _, strictErr := range strictErrs {
		if field, ok := errors.AsType[kjson.FieldError](strictErr); ok {
			unknown = append(unknown, field.FieldPath())
		}
	}
	return p, unknown, nil
}

// InstructionName returns the name under which the output of the instruction at an index is kept.
func (p *Plan) InstructionName(index int) string {
	return cmp.Or(p.Instructions[index].Name, fmt.Sprintf("instructions[%d]", index))
}

// SavesOutputOf reports whether the plan has an instruction of a name, and every instruction of that name saves its output.
func (p *Plan) SavesOutputOf(name string) bool {
	found := false
	for _, instruction := range p.Instructions {
		if instruction.Name != name {
			continue
		}
		if !instruction.SaveOutput {
			return false
		}
		found = true
	}
	return found
}

// TextsBeyond returns the files' contents, the arguments and the variables' values that a MachinePlan's spec does not have.
// Those come from a Secret, or were written into the plan's own.
func (p *Plan) TextsBeyond(open wheelwright.Plan) []string {
	texts := textsOf(p.Steps)
	for _, file := range p.Files {
		texts.Insert(string(file.Content))
	}
	for _, file := range open.Files {
		texts.Delete(file.Content)
	}
	return sets.List(texts.Difference(textsOf(open.Steps)).Delete(""))
}

func textsOf(steps wheelwright.Steps) sets.Set[string] {
	texts := sets.New[string]()
	add := func(command wheelwright.Command) {
		texts.Insert(command.Args...)
		for _, variable := range command.Env {
			_, value, _ := strings.Cut(variable, "=")
			texts.Insert(value)
		}
	}
	for _, instruction := range steps.Instructions {
		add(instruction.Command)
	}
	for _, instruction := range steps.PeriodicInstructions {
		add(instruction.Command)
	}
	return texts
}

// specialBits maps the bits of a Unix mode to Go's, which are others.
var specialBits = map[uint64]fs.FileMode{0o4000: fs.ModeSetuid, 0o2000: fs.ModeSetgid, 0o1000: fs.ModeSticky}

// Mode returns the file's permissions, or their default.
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
	for bit, special := range specialBits {
		if bits&bit != 0 {
			mode |= special
		}
	}
	return mode, nil
}
