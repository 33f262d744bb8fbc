package spoke

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
)

// nodePlan is what a sync decides for one node, before it writes anything.
type nodePlan struct {
	node *corev1.Node
	// workerPod and pluginPod are the Module's pods on the node, or nil.
	workerPod *corev1.Pod
	pluginPod *corev1.Pod

	desired  desiredState
	metadata nodeMetadata
	// isLoaded means that the kernel has the module of metadata.record.
	isLoaded bool
	// next is the task that the node needs, or nil.
	next *task
	// predecessor names another Module that has loaded a kernel module of the name that next loads.
	predecessor string
}

// planNode reads only caches.
func (s *moduleSync) planNode(node *corev1.Node) nodePlan {
	plan := nodePlan{node: node, workerPod: s.workerPods[node.Name], pluginPod: s.pluginPods[node.Name]}
	records := loadRecordsOf(node)
	running := taskOf(plan.workerPod)

	plan.takeWorkerResult(records[s.id], running)
	plan.desired = desiredStateOf(s.module, node, plan.metadata.record, s.options.FirmwareHostPath)
	plan.chooseTask(running, records, s.id)

	hasNoRecord := plan.metadata.record == nil && records[s.id] == nil
	mustLoad := plan.desired.selected && s.module.Spec.ModuleLoader != nil
	plan.metadata.isTakeover = hasNoRecord && mustLoad && awaitsTakeover(node, s.id)
	if plan.next.is(load) {
		s.completeLoad(&plan, records)
	}

	plan.isLoaded = plan.metadata.record.isLoadedOn(node)
	plan.metadata.pluginTarget = s.module.Spec.DevicePlugin != nil && plan.staysLoaded(running)
	plan.metadata.pluginReady = plan.pluginPod != nil && isReady(plan.pluginPod) && s.module.DeletionTimestamp == nil
	return plan
}

// takeWorkerResult starts from the node's stored record, unless a worker has succeeded since the node's boot.
func (p *nodePlan) takeWorkerResult(stored *loadRecord, running *task) {
	switch {
	case !hasSucceeded(p.workerPod) || !running.isLoadedOn(p.node):
		p.metadata.record = stored
	case running.is(unload):
		p.metadata.record = nil
	default:
		p.metadata.record = &running.loadRecord
	}
}

func (p *nodePlan) chooseTask(running *task, records map[moduleID]*loadRecord, id moduleID) {
	last := p.metadata.record
	isLoaded := last.isLoadedOn(p.node)
	hasNothingToUnload := p.desired.config == nil && (!isLoaded || isNeededByAnother(p.node, records, id))
	if hasNothingToUnload {
		if p.workerPod == nil {
			p.metadata.record = nil
		}
		return
	}

	p.next = p.desired.nextTask(p.node, last)
	isUnloadCancelled := running.is(unload) && !p.next.is(unload)
	if isUnloadCancelled && isLoaded && hasRunModprobe(p.workerPod) {
		partial := *last
		partial.Partial = true
		p.metadata.record = &partial
		p.next = p.desired.nextTask(p.node, &partial)
	}
}

// completeLoad tells the next load whether it may find its module loaded already, by a takeover or by another Module.
func (s *moduleSync) completeLoad(plan *nodePlan, records map[moduleID]*loadRecord) {
	next, name := plan.next, plan.next.Modprobe.ModuleName
	plan.predecessor = otherLoader(plan.node, records, s.id, name)
	next.Inherited = plan.metadata.isTakeover
	if plan.metadata.isTakeover || plan.predecessor != "" || s.isWantedByAnother(plan.node, name) {
		next.Inherits = true
	}
	if next.FirstPin != "" {
		// The pin is stored before its load has succeeded, so that any other digest counts as an edit from now on.
		pinned := *plan.metadata.record
		pinned.FirstPin = next.FirstPin
		plan.metadata.record = &pinned
	}
}

// staysLoaded reports whether the module is loaded, and neither the running task nor the next one can change that.
func (p *nodePlan) staysLoaded(running *task) bool {
	isIdle := p.workerPod == nil || hasSucceeded(p.workerPod)
	return p.isLoaded && (isIdle || running.keepsModuleLoaded()) && (p.next == nil || p.next.keepsModuleLoaded())
}

// isNeededByAnother reports whether another Module has loaded a kernel module of the same name.
func isNeededByAnother(node *corev1.Node, records map[moduleID]*loadRecord, id moduleID) bool {
	return records[id] != nil && otherLoader(node, records, id, records[id].Modprobe.ModuleName) != ""
}

// isWantedByAnother reports whether another Module is to load the same kernel module on a node, and so may get there first.
func (s *moduleSync) isWantedByAnother(node *corev1.Node, name kmmv1beta1.ModuleName) bool {
	return name != "" && slices.ContainsFunc(s.moduleInformer.List(), func(other *kmmv1beta1.Module) bool {
		loader := other.Spec.ModuleLoader
		return idOf(other) != s.id && loader != nil && loader.Container.Modprobe.ModuleName == name && selects(other, node)
	})
}

// otherLoader names another Module that has loaded a kernel module, or none. Of several, it always names the same one.
func otherLoader(node *corev1.Node, records map[moduleID]*loadRecord, id moduleID, name kmmv1beta1.ModuleName) string {
	if name == "" {
		return ""
	}
	var loader string
	for other, record := range records {
		if other != id && record.isLoadedOn(node) && record.Modprobe.ModuleName == name {
			loader = max(loader, other.String())
		}
	}
	return loader
}
