package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// MachineOutput is what a machine's agent has kept of its present plan's run.
type MachineOutput struct {
	State    elemental.PlanState `json:"state,omitempty"`
	Failure  *plan.FailedStep    `json:"failure,omitempty"`
	Commands []CommandOutput     `json:"commands"`
}

// CommandOutput is the end of what one command has printed.
type CommandOutput struct {
	Name   string `json:"name"`
	Output string `json:"output"`
	// ExitCode and Stderr are for a periodic instruction.
	ExitCode *int   `json:"exitCode,omitempty"`
	Stderr   string `json:"stderr,omitempty"`
}

func (s *Session) planDataOf(ctx context.Context, name types.NamespacedName) (plan.Data, error) {
	secret, err := s.kube.CoreV1().Secrets(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{})
	if ignoreNotFound(err) != nil {
		return nil, err
	}
	if err != nil || secret.Type != elemental.PlanSecretType {
		return nil, s.orNotAHub(ctx, terminal.Advise(fmt.Errorf("the hub has no plan Secret for machine %s", name),
			"`operator status` lists the machines. Name one as NAMESPACE/NAME."))
	}
	return secret.Data, nil
}

// RedactedOutput returns a machine's last output without what its plan has from Secrets, which is all that the open plan
// lacks. It leaves out the output of a failed instruction that has no saveOutput.
func (s *Session) RedactedOutput(ctx context.Context, name types.NamespacedName, open wheelwright.Plan) (*MachineOutput, error) {
	data, err := s.planDataOf(ctx, name)
	if err != nil {
		return nil, err
	}
	parsed, _, err := plan.Parse(data[plan.Key])
	if err != nil {
		// The error could quote the plan.
		return nil, errors.New("the plan is malformed, and has not run")
	}
	output, err := readOutput(data)
	if err != nil {
		return nil, err
	}
	secrets := parsed.TextsBeyond(open)
	output.Commands = slices.DeleteFunc(output.Commands, func(command CommandOutput) bool {
		isPeriodic := command.ExitCode != nil
		return !isPeriodic && !parsed.SavesOutputOf(command.Name)
	})
	for at := range output.Commands {
		command := &output.Commands[at]
		command.Output = render.Redact(command.Output, secrets)
		command.Stderr = render.Redact(command.Stderr, secrets)
	}
	return output, nil
}

// MachineOutput prints a machine's last output.
func (s *Session) MachineOutput(ctx context.Context, name types.NamespacedName, format terminal.Format) error {
	data, err := s.planDataOf(ctx, name)
	if err != nil {
		return err
	}
	output, err := readOutput(data)
	if err != nil {
		return err
	}
	if format != "" {
		return s.Encode(format, output)
	}
	switch {
	case output.Failure != nil:
		s.Warnf("The plan has failed at %s: %s", clipFlood(output.Failure.Step), clipFlood(output.Failure.Error))
	case output.State == "":
		s.Notef("The machine has not reported on its present plan yet.")
	case len(output.Commands) == 0:
		s.Notef("The plan is applied, and none of its instructions has saveOutput.")
	}
	for _, command := range output.Commands {
		if err := s.Print(command.lines()...); err != nil {
			return err
		}
	}
	return nil
}

// lines returns a title, and then what the command has printed.
func (c CommandOutput) lines() []string {
	title := "--- " + c.Name
	if c.ExitCode != nil {
		title += fmt.Sprintf(" (periodic, exit code %d)", *c.ExitCode)
	}
	lines := []string{title}
	for _, stream := range []string{c.Output, c.Stderr} {
		for line := range strings.Lines(stream) {
			lines = append(lines, strings.TrimRight(line, "\r\n"))
		}
	}
	return lines
}

func readOutput(data plan.Data) (*MachineOutput, error) {
	parsed, _, err := plan.Parse(data[plan.Key])
	if err != nil {
		return nil, fmt.Errorf("the plan is malformed, and has not run: %w", err)
	}
	result := &MachineOutput{State: data.State(plan.Checksum(data[plan.Key])), Commands: []CommandOutput{}}
	if result.State == "" {
		return result, nil
	}
	outputKey := plan.AppliedOutputKey
	if result.State == elemental.PlanFailed {
		step, _ := data.Failure(parsed)
		result.Failure = &step
		outputKey = plan.FailedOutputKey
	}

	outputs, err := plan.Unpack[[]byte](data[outputKey])
	if err != nil {
		return nil, err
	}
	for i := range parsed.Instructions {
		name := parsed.InstructionName(i)
		if text, isSaved := outputs[name]; isSaved {
			result.Commands = append(result.Commands, CommandOutput{Name: name, Output: string(text)})
		}
	}

	periodic, err := plan.Unpack[plan.PeriodicOutput](data[plan.PeriodicOutputKey])
	if err != nil {
		return nil, err
	}
	for _, instruction := range parsed.PeriodicInstructions {
		if last, hasRun := periodic[instruction.Name]; hasRun {
			result.Commands = append(result.Commands, CommandOutput{
				Name:     instruction.Name,
				Output:   string(last.Stdout),
				ExitCode: &last.ExitCode,
				Stderr:   string(last.Stderr),
			})
		}
	}
	return result, nil
}
