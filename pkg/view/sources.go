package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/masking"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
)

// This file says where each kind of subject gets its content.

func sourceOfApplication(application *wheelwright.Application) []Fact {
	spec := application.Spec
	var facts []Fact
	source := masking.Source(spec.Source)
	switch {
	case source.Git != nil:
		facts = []Fact{{"Git repository", source.Git.URL}, {"Ref", source.Git.Ref}}
	case source.Helm != nil:
		facts = []Fact{{"Helm repository", source.Helm.Repository}, {"Chart", Sentences(source.Helm.Chart, source.Helm.Version)}}
	case source.OCI != nil:
		facts = []Fact{{"OCI artifact", source.OCI.URL}, {"Ref", source.OCI.Ref}}
	case source.Component != nil:
		component := source.Component
		facts = []Fact{
			{"Component", Sentences(component.Name, component.Version)},
			{"Repository", component.Repository},
			{"Resource", component.Resource},
		}
	case source.Upload != nil:
		facts = []Fact{{"Source", "An upload"}}
	}
	facts = append(facts, Fact{"Path", spec.Source.Path()})
	if spec.Source.Upload == nil {
		facts = append(facts, Fact{"Version", application.Status.Source.Version})
	}
	if spec.Placement != nil {
		facts = append(facts, Fact{"Placement", spec.Placement.Name})
	} else {
		facts = append(facts, Fact{"Clusters", describeSelector(spec.ClusterSelector)})
	}
	return append(facts, Fact{"Target namespace", spec.Namespace})
}

func describeSelector(selector *metav1.LabelSelector) string {
	switch {
	case selector == nil:
		return ""
	case len(selector.MatchLabels)+len(selector.MatchExpressions) == 0:
		return "All"
	}
	return metav1.FormatLabelSelector(selector)
}

func sourceOfReplicaSet(set *workv1alpha1.ManifestWorkReplicaSet) []Fact {
	var placements []string
	for _, placement := range set.Spec.PlacementRefs {
		placements = append(placements, placement.Name)
	}
	return []Fact{
		{"Source", messages.Count(len(set.Spec.ManifestWorkTemplate.Workload.Manifests), "manifest")},
		{"Placements", strings.Join(placements, ", ")},
	}
}

func sourceOfModule(module *kymav1beta2.ModuleReleaseMeta) []Fact {
	facts := []Fact{{"Module", modulename.Of(module)}}
	if mandatory := module.Spec.Mandatory; mandatory != nil {
		facts = append(facts, Fact{"Mandatory", string(mandatory.Version)})
	}
	for _, channel := range module.Spec.Channels {
		facts = append(facts, Fact{"Channel " + string(channel.Channel), string(channel.Version)})
	}
	return facts
}

func sourceOfDriver(driver *kmmhubv1beta1.ManagedClusterModule) []Fact {
	var facts []Fact
	if loader := driver.Spec.ModuleSpec.ModuleLoader; loader != nil {
		facts = []Fact{
			{"Kernel module", string(loader.Container.Modprobe.ModuleName)},
			{"Image", loader.Container.ContainerImage},
			{"Kernel mappings", fmt.Sprint(len(loader.Container.KernelMappings))},
		}
	}
	return append(facts,
		Fact{"Clusters", describeSelector(&metav1.LabelSelector{MatchLabels: driver.Spec.Selector})},
		Fact{"Target namespace", driver.Spec.SpokeNamespace})
}

// sourceOfMachinePlan names the steps, and leaves out what they say.
func sourceOfMachinePlan(machinePlan *wheelwright.MachinePlan) []Fact {
	plan := machinePlan.Spec.Plan
	var files, instructions, periodic []string
	for _, file := range plan.Files {
		files = append(files, file.Path)
	}
	for _, instruction := range plan.Instructions {
		instructions = append(instructions, cmp.Or(instruction.Name, instruction.Command.Command, instruction.Image))
	}
	for _, instruction := range plan.PeriodicInstructions {
		periodic = append(periodic, instruction.Name)
	}
	return []Fact{
		{"Machines", describeSelector(&machinePlan.Spec.Selector)},
		{"Files", strings.Join(files, ", ")},
		{"Instructions", strings.Join(instructions, ", ")},
		{"Periodic instructions", strings.Join(periodic, ", ")},
		{"Probes", strings.Join(slices.Sorted(maps.Keys(plan.Probes)), ", ")},
	}
}
