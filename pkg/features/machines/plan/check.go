package plan

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const (
	// maxSteps limits the instructions, the periodic instructions and the probes of a plan, each by themselves.
	maxSteps      = 500
	maxNameLength = 128
)

func (p *Plan) check() error {
	if max(len(p.Instructions), len(p.PeriodicInstructions), len(p.Probes)) > maxSteps {
		return fmt.Errorf("a plan can have at most %d instructions, periodic instructions and probes each", maxSteps)
	}
	for i, file := range p.Files {
		if err := file.check(); err != nil {
			return fmt.Errorf("files[%d]: %w", i, err)
		}
	}
	for i, instruction := range p.Instructions {
		if err := checkCommand(instruction.Command, instruction.SaveOutput); err != nil {
			return fmt.Errorf("instructions[%d]: %w", i, err)
		}
	}
	earlierNames := sets.New[string]()
	for i, periodic := range p.PeriodicInstructions {
		if err := checkPeriodic(periodic, earlierNames); err != nil {
			return fmt.Errorf("periodicInstructions[%d]: %w", i, err)
		}
		earlierNames.Insert(periodic.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Probes)) {
		if err := checkProbe(name, p.Probes[name]); err != nil {
			return fmt.Errorf("probe %.128q: %w", name, err)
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

func checkCommand(command wheelwright.Command, savesOutput bool) error {
	lacksName := func(variable string) bool { return strings.Index(variable, "=") < 1 }
	switch {
	case command.Command == "" && command.Image == "":
		return errors.New("give a command, an image, or both")
	case command.Name == "" && savesOutput:
		return errors.New("give the instruction a name, under which its output is kept")
	case len(command.Name) > maxNameLength:
		return fmt.Errorf("the name can have at most %d characters", maxNameLength)
	case command.TimeoutSeconds < 0:
		return errors.New("timeoutSeconds cannot be negative")
	case slices.ContainsFunc(command.Env, lacksName):
		return errors.New("each entry of env must be NAME=VALUE")
	}
	if command.Image == "" {
		return nil
	}
	_, err := oci.ParseReference(command.Image)
	return err
}

func checkPeriodic(periodic wheelwright.PeriodicInstruction, earlierNames sets.Set[string]) error {
	if err := checkCommand(periodic.Command, true); err != nil {
		return err
	}
	if earlierNames.Has(periodic.Name) {
		return fmt.Errorf("an earlier one is called %q too, and each needs a name of its own", periodic.Name)
	}
	if periodic.PeriodSeconds < 0 {
		return errors.New("periodSeconds cannot be negative")
	}
	return nil
}

func checkProbe(name string, probe wheelwright.Probe) error {
	address, err := url.Parse(probe.HTTPGet.URL)
	switch {
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return errors.New("httpGet.url must start with http:// or https:// and a host")
	case len(name) > maxNameLength:
		return fmt.Errorf("the name can have at most %d characters", maxNameLength)
	case min(probe.InitialDelaySeconds, probe.TimeoutSeconds, probe.SuccessThreshold, probe.FailureThreshold) < 0:
		return errors.New("initialDelaySeconds, timeoutSeconds, successThreshold and failureThreshold cannot be negative")
	}
	return nil
}
