package spoke

import (
	"encoding/json"
	"fmt"
	"slices"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

const (
	listedNodes, reportedNodes = 100, 20
	nodeMessageLimit           = 600
)

var worstFirst = []kmmv1beta1.NodeState{
	kmmv1beta1.NodeFailed, kmmv1beta1.NodeUnmapped, kmmv1beta1.NodeUnloading, kmmv1beta1.NodeLoading,
	kmmv1beta1.NodeOutdated, kmmv1beta1.NodeBlocked, kmmv1beta1.NodeLoaded, kmmv1beta1.NodeSkipped,
}

func (p *pass) summarise(status *kmmv1beta1.ModuleStatus, results []nodeResult, pluginErr error) {
	var loader, plugin kmmv1beta1.NodeCounts
	var nodes []kmmv1beta1.NodeStatus
	count := func(counter *int32, holds bool) {
		if holds {
			*counter++
		}
	}
	for _, r := range results {
		desired := r.selected && r.state != kmmv1beta1.NodeSkipped
		count(&loader.NodesMatchingSelectorNumber, r.selected)
		count(&loader.DesiredNumber, desired)
		count(&loader.AvailableNumber, desired && r.state == "" && r.loaded && sameConfig(r.config, &r.record.Config))
		count(&plugin.AvailableNumber, desired && r.pluginReady)
		if r.Message = messages.Clip(r.Message, nodeMessageLimit); r.State != "" {
			nodes = append(nodes, r.NodeStatus)
		}
	}
	slices.SortStableFunc(nodes, func(a, b kmmv1beta1.NodeStatus) int {
		return slices.Index(worstFirst, a.State) - slices.Index(worstFirst, b.State)
	})
	plugin.NodesMatchingSelectorNumber, plugin.DesiredNumber = loader.NodesMatchingSelectorNumber, loader.DesiredNumber
	message := fmt.Sprintf("Loaded on %d of %s.", loader.AvailableNumber, messages.Count(int(loader.DesiredNumber), "node"))
	if p.module.Spec.ModuleLoader == nil {
		loader, message = kmmv1beta1.NodeCounts{}, fmt.Sprintf("The device plugin runs on %d of %s.", plugin.AvailableNumber, messages.Count(int(plugin.DesiredNumber), "node"))
	}
	if p.module.Spec.DevicePlugin == nil {
		plugin = kmmv1beta1.NodeCounts{}
	}
	status.ModuleLoader, status.DevicePlugin, status.Nodes, status.NodeReport = loader, plugin, nodes[:min(len(nodes), listedNodes)], ""

	worst := kmmv1beta1.NodeStatus{State: kmmv1beta1.NodeLoaded}
	if len(nodes) > 0 {
		// They hold only strings.
		report, _ := json.Marshal(nodes[:min(len(nodes), reportedNodes)])
		if status.NodeReport, worst = string(report), nodes[0]; worst.Message != "" {
			message += fmt.Sprintf(" Node %s is %s: %s", worst.Name, worst.State, worst.Message)
		}
	}
	if pluginErr != nil {
		worst.State, message = kmmv1beta1.NodeFailed, pluginErr.Error()
	}
	ready := worst.State == kmmv1beta1.NodeLoaded || worst.State == kmmv1beta1.NodeSkipped
	condition.Writer{Conditions: &status.Conditions, Generation: status.ObservedGeneration}.Set(kmmv1beta1.ConditionReady, ready, string(worst.State), message)
}
