package spoke

import (
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
)

// step is a worker's subcommand.
type step string

const (
	// check pulls an image and looks for the module in it, and leaves the kernel alone.
	check  step = "check"
	load   step = "load"
	unload step = "unload"
)

// taskAnnotation has a worker pod's task, in JSON.
const taskAnnotation = nodePrefix + "worker-task"

// task is one run of a worker. When a check or a load has succeeded, its record becomes the node's.
type task struct {
	Step step `json:"step"`
	loadRecord
	// Inherits lets a load take the image's build for the Module's own, if that is loaded already.
	Inherits bool `json:"inherits,omitempty"`
}

// taskOf returns the zero task for no pod, and for a pod whose annotation cannot be read.
func taskOf(pod *corev1.Pod) *task {
	running := &task{}
	if pod == nil {
		return running
	}
	if err := json.Unmarshal([]byte(pod.Annotations[taskAnnotation]), running); err != nil {
		return &task{}
	}
	return running
}

// is reports false for a nil task.
func (t *task) is(s step) bool { return t != nil && t.Step == s }

// keepsModuleLoaded reports whether a module that is loaded stays so throughout the task.
func (t *task) keepsModuleLoaded() bool { return t.is(check) || t.is(load) && t.FirstPin != "" }

// nextTask returns the task that brings a node nearer to the desired state, or nil.
func (d desiredState) nextTask(node *corev1.Node, last *loadRecord) *task {
	isLoaded := last.isLoadedOn(node)
	hasOtherConfig := isLoaded && !sameConfig(d.config, &last.Config)
	switch {
	case d.frozen && (last == nil || hasOtherConfig):
		return nil
	case hasOtherConfig:
		return d.replacingTask(last)
	case d.config != nil && (!isLoaded || last.Partial):
		// After a cancelled unload, what is still loaded is this Module's, though an earlier release may have left no claim.
		return &task{Step: load, loadRecord: loadRecord{Config: *d.config, BootID: node.Status.NodeInfo.BootID}, Inherits: isLoaded}
	default:
		return nil
	}
}

// replacingTask returns the next task for a node that has loaded something other than the desired config.
func (d desiredState) replacingTask(loaded *loadRecord) *task {
	if loaded.isOnlyPinnedBy(d.config) {
		// Nothing is unloaded. The worker confirms that the build is the same.
		pinned := loadRecord{Config: *d.config, BootID: loaded.BootID, FirstPin: d.config.Image}
		return &task{Step: load, loadRecord: pinned, Inherits: true}
	}
	if d.config != nil && !sameConfig(d.config, loaded.Successor) {
		// A working module is not given up for one that the node cannot get.
		checked := *loaded
		checked.Successor = d.config
		return &task{Step: check, loadRecord: checked}
	}
	return &task{Step: unload, loadRecord: *loaded}
}
