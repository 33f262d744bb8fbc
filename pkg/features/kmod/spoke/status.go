package spoke

import (
	"encoding/json"
	"fmt"
	"slices"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
)

const (
	// maxListedNodes bounds status.nodes, and maxReportedNodes bounds status.nodeReport, which travels to the hub.
	maxListedNodes   = 100
	maxReportedNodes = 20
	nodeMessageLimit = 600
)

var worstFirst = []kmmv1beta1.NodeState{
	kmmv1beta1.NodeFailed, kmmv1beta1.NodeUnmapped, kmmv1beta1.NodeUnloading, kmmv1beta1.NodeLoading,
	kmmv1beta1.NodeOutdated, kmmv1beta1.NodeBlocked, kmmv1beta1.NodeLoaded, kmmv1beta1.NodeSkipped,
}

// newStatus returns a copy of the Module's status with what follows from the spec alone, and the writer of its conditions.
func newStatus(module *kmmv1beta1.Module) (*kmmv1beta1.ModuleStatus, condition.Writer) {
	status := module.Status.DeepCopy()
	status.ObservedGeneration = module.Generation
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: module.Generation}
	conditions.FlagUnsupported(mapping.Unsupported(&module.Spec, false))
	return status, conditions
}

func invalidStatus(module *kmmv1beta1.Module, fault error) *kmmv1beta1.ModuleStatus {
	status, conditions := newStatus(module)
	conditions.Set(kmmv1beta1.ConditionReady, false, kmmv1beta1.ReasonInvalid, "Nothing is changed, as "+fault.Error()+".")
	return status
}

// statusOf sums up a sync. The error is that of writing the device plugin's objects.
func statusOf(module *kmmv1beta1.Module, results []nodeResult, pluginErr error) *kmmv1beta1.ModuleStatus {
	status, conditions := newStatus(module)
	loader, plugin := countNodes(results)
	message := fmt.Sprintf("Loaded on %s.", availableOfDesired(loader))
	if module.Spec.ModuleLoader == nil {
		loader = kmmv1beta1.NodeCounts{}
		message = fmt.Sprintf("The device plugin runs on %s.", availableOfDesired(plugin))
	}
	if module.Spec.DevicePlugin == nil {
		plugin = kmmv1beta1.NodeCounts{}
	}
	status.ModuleLoader = loader
	status.DevicePlugin = plugin

	nodes := listNodes(results)
	status.Nodes = nodes[:min(len(nodes), maxListedNodes)]
	status.NodeReport = encodeNodeReport(nodes)

	state := kmmv1beta1.NodeLoaded
	if len(nodes) > 0 {
		worst := nodes[0]
		state = worst.State
		if worst.Message != "" {
			message += fmt.Sprintf(" Node %s is %s: %s", worst.Name, worst.State, worst.Message)
		}
	}
	if pluginErr != nil {
		state = kmmv1beta1.NodeFailed
		message = pluginErr.Error()
	}
	ready := state == kmmv1beta1.NodeLoaded || state == kmmv1beta1.NodeSkipped
	conditions.Set(kmmv1beta1.ConditionReady, ready, string(state), message)
	return status
}

func countNodes(results []nodeResult) (loader, plugin kmmv1beta1.NodeCounts) {
	for _, result := range results {
		desired := result.desired
		if !desired.selected {
			continue
		}
		loader.NodesMatchingSelectorNumber++
		plugin.NodesMatchingSelectorNumber++
		if desired.obstacle.state == kmmv1beta1.NodeSkipped {
			continue
		}
		loader.DesiredNumber++
		plugin.DesiredNumber++
		if desired.obstacle.state == "" && result.isLoaded && sameConfig(desired.config, &result.metadata.record.Config) {
			loader.AvailableNumber++
		}
		if result.metadata.pluginReady {
			plugin.AvailableNumber++
		}
	}
	return loader, plugin
}

func availableOfDesired(counts kmmv1beta1.NodeCounts) string {
	return fmt.Sprintf("%d of %s", counts.AvailableNumber, messages.Count(int(counts.DesiredNumber), "node"))
}

// listNodes returns the nodes that concern the Module, the worst first.
func listNodes(results []nodeResult) []kmmv1beta1.NodeStatus {
	var nodes []kmmv1beta1.NodeStatus
	for _, result := range results {
		if !result.concernsModule() {
			continue
		}
		nodes = append(nodes, kmmv1beta1.NodeStatus{
			Name:    result.node.Name,
			Kernel:  result.node.Status.NodeInfo.KernelVersion,
			State:   result.report.state,
			Message: messages.Clip(result.report.message, nodeMessageLimit),
		})
	}
	slices.SortStableFunc(nodes, func(a, b kmmv1beta1.NodeStatus) int {
		return slices.Index(worstFirst, a.State) - slices.Index(worstFirst, b.State)
	})
	return nodes
}

func encodeNodeReport(nodes []kmmv1beta1.NodeStatus) string {
	if len(nodes) == 0 {
		return ""
	}
	// A NodeStatus has only strings, which always encode.
	report, _ := json.Marshal(nodes[:min(len(nodes), maxReportedNodes)])
	return string(report)
}
