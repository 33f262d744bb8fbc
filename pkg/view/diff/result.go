package diff

import (
	"slices"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
)

// Result is the output of `operator diff`.
type Result struct {
	// Changed means that an object of the hub, or of a cluster, would change.
	Changed bool    `json:"changed"`
	Summary Summary `json:"summary"`
	// Errors are what would keep the change from some targets.
	Errors []Error `json:"errors,omitempty"`
	// Hub lists the hub's own objects that would change.
	Hub      []Object  `json:"hub,omitempty"`
	Subjects []Subject `json:"subjects,omitempty"`
	Notes    []string  `json:"notes,omitempty"`
}

// Summary counts over the whole fleet.
type Summary struct {
	Clusters TargetCounts `json:"clusters"`
	Machines TargetCounts `json:"machines,omitzero"`
	// Objects counts each object once for each of its clusters, and so does Restarts.
	Objects ObjectCounts `json:"objects"`
	// Restarts counts the workloads that would replace their pods.
	Restarts int `json:"restarts"`
}

// TargetCounts counts a target in each field that holds for one of its subjects.
type TargetCounts struct {
	Gain      int `json:"gain"`
	Change    int `json:"change"`
	Lose      int `json:"lose"`
	Fail      int `json:"fail"`
	Untouched int `json:"untouched"`
}

// ObjectCounts has the released objects among the retained ones, as both stay on their cluster.
type ObjectCounts struct {
	Created  int `json:"created"`
	Changed  int `json:"changed"`
	Replaced int `json:"replaced"`
	Deleted  int `json:"deleted"`
	Retained int `json:"retained"`
}

// Error is one cause.
type Error struct {
	Subject string `json:"subject"`
	// Targets is empty for a fault of the subject as a whole. Otherwise the message is the first one's.
	Targets []string `json:"targets,omitempty"`
	Message string   `json:"message"`
}

// Subject is the effect on one Application, replica set, work, module, driver or machine plan.
type Subject struct {
	// Name is KIND/NAME or KIND/NAMESPACE/NAME, as the commands take it.
	Name string `json:"name"`
	// From and To are the source's versions, where it has any.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Groups has those with deletions first.
	Groups []Group `json:"groups,omitempty"`
	Waves  []Wave  `json:"waves,omitempty"`
	// Guards are sentences on what would keep the change, or a part of it, waiting.
	Guards []string `json:"guards,omitempty"`
	// Notes are sentences on what the diff cannot know.
	Notes []string `json:"notes,omitempty"`
	Live  []Answer `json:"live,omitempty"`
}

// Effect is what happens to a target's share of a subject.
type Effect string

// The effects.
const (
	Gain   Effect = "gain"
	Change Effect = "change"
	Lose   Effect = "lose"
)

// Group is the targets that get the same change.
type Group struct {
	// Name says what they share.
	Name    string   `json:"name"`
	Effect  Effect   `json:"effect"`
	Targets []string `json:"targets"`
	// Objects are those of the first target, with the deletions first.
	Objects []Object `json:"objects"`
}

// Action is what happens to an object.
type Action string

// The actions, in the order in which they are shown.
const (
	Delete Action = "delete"
	// Replace deletes an object and makes it again.
	Replace Action = "replace"
	// Retain and Release keep an object whose manifest has gone. A released one is its users', or another subject's.
	Retain  Action = "retain"
	Release Action = "release"
	Update  Action = "update"
	Create  Action = "create"
	// RunHook is for a chart's hook.
	RunHook Action = "run"
	// Wait and Fail come only from a cluster's answer.
	Wait Action = "wait"
	Fail Action = "fail"
)

var actions = []Action{Fail, Delete, Replace, Retain, Release, Update, Create, RunHook, Wait}

// Object is one object that would not stay as it is.
type Object struct {
	// Name reads like "Deployment shop/web".
	Name   string `json:"name"`
	Action Action `json:"action"`
	Reason string `json:"reason,omitempty"`
	// Restarts means that the object is a workload, and would replace its pods.
	Restarts bool `json:"restarts,omitempty"`
	// Diff has the hunks of a unified diff of the manifests, without any secret value.
	Diff string `json:"diff,omitempty"`
}

// Wave is one stage of a rollout.
type Wave struct {
	// Part is the Placement or the channel, for a subject that has several rollouts.
	Part string `json:"part,omitempty"`
	// Group is empty for the targets that are in none.
	Group            string   `json:"group,omitempty"`
	Targets          []string `json:"targets"`
	AtOnce           int      `json:"atOnce"`
	RequiresApproval bool     `json:"requiresApproval,omitempty"`
}

// Answer is what one cluster says after trying the change.
type Answer struct {
	Cluster string `json:"cluster"`
	// Objects have no Diff. Omitted counts those for which the answer has no room.
	Objects []Object `json:"objects,omitempty"`
	Omitted int      `json:"omitted,omitempty"`
}

func actionOf(step objects.Action) Action {
	if step == objects.Prune {
		return Delete
	}
	return Action(step)
}

func sortObjects(all []Object) {
	slices.SortStableFunc(all, func(a, b Object) int { return slices.Index(actions, a.Action) - slices.Index(actions, b.Action) })
}
