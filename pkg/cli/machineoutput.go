package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// MachineOutput is what a machine's agent has kept of its present plan's run.
type MachineOutput struct {
	State    elemental.PlanState `json:"state,omitempty"`
	Failure  *plan.FailedStep    `json:"failure,omitempty"`
	Commands []CommandOutput     `json:"commands"`
}

// CommandOutput is the end of one command's.
type CommandOutput struct {
	Name   string `json:"name"`
	Output string `json:"output"`
	// ExitCode and Stderr are for a periodic instruction.
	ExitCode *int   `json:"exitCode,omitempty"`
	Stderr   string `json:"stderr,omitempty"`
}

// MachineOutput prints a machine's last output.
func (s *Session) MachineOutput(ctx context.Context, name types.NamespacedName, format console.Format) error {
	secret, err := s.kube.CoreV1().Secrets(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || err == nil && secret.Type != elemental.PlanSecretType {
		return console.Advise(fmt.Errorf("the cluster has no plan Secret %s", name), "`operator status` lists the machines. Name one as NAMESPACE/NAME.")
	} else if err != nil {
		return err
	}
	output, err := readOutput(secret.Data)
	if err != nil {
		return err
	}
	if format != "" {
		return s.Encode(format, output)
	}
	switch {
	case output.Failure != nil:
		s.Warnf("The plan has failed at %s: %s", messages.Clip(output.Failure.Step, condition.MessageLimit), messages.Clip(output.Failure.Error, condition.MessageLimit))
	case output.State == "":
		s.Notef("The machine has not reported on its present plan yet.")
	case len(output.Commands) == 0:
		s.Notef("The plan is applied, and none of its instructions has saveOutput.")
	}
	for _, command := range output.Commands {
		title := "--- " + command.Name
		if command.ExitCode != nil {
			title += fmt.Sprintf(" (periodic, exit code %d)", *command.ExitCode)
		}
		for _, line := range slices.Concat([]string{title}, slices.Collect(strings.Lines(command.Output)), slices.Collect(strings.Lines(command.Stderr))) {
			if err := s.Print(strings.TrimRight(line, "\r\n")); err != nil {
				return err
			}
		}
	}
	return nil
}

func readOutput(data plan.Data) (*MachineOutput, error) {
	p, _, err := plan.Parse(data[plan.Key])
	if err != nil {
		return nil, fmt.Errorf("the plan is malformed, and has not run: %w", err)
	}
	result, key := &MachineOutput{State: data.State(plan.Checksum(data[plan.Key])), Commands: []CommandOutput{}}, plan.AppliedOutputKey
	switch result.State {
	case "":
		return result, nil
	case elemental.PlanFailed:
		step, _ := data.Failure(p)
		result.Failure, key = &step, plan.FailedOutputKey
	}
	outputs, err := plan.Unpack[[]byte](data[key])
	periodic, periodicErr := plan.Unpack[plan.PeriodicOutput](data[plan.PeriodicOutputKey])
	for at := range p.Instructions {
		if text, saved := outputs[p.InstructionName(at)]; saved {
			result.Commands = append(result.Commands, CommandOutput{Name: p.InstructionName(at), Output: string(text)})
		}
	}
	for _, instruction := range p.PeriodicInstructions {
		if last, ran := periodic[instruction.Name]; ran {
			result.Commands = append(result.Commands, CommandOutput{instruction.Name, string(last.Stdout), &last.ExitCode, string(last.Stderr)})
		}
	}
	return result, cmp.Or(err, periodicErr)
}
