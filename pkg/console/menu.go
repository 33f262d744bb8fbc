package console

import (
	"slices"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// kindWords has what the pages say of a kind that rolls out.
type kindWords struct {
	Many string
	// Key, after g, leads to the list.
	Key string
	// Purpose and Start are for a hub that has none yet.
	Purpose, Start string
}

var wordsOf = map[*view.Kind]kindWords{
	view.Application: {
		Many: "Applications", Key: "a",
		Purpose: "An Application ships a Helm chart, a kustomization or plain YAML, with values for each cluster.",
		Start:   "To ship a folder, run `operator ship NAME --from FOLDER`. To move from Fleet, Flux or Argo CD, run `operator import`.",
	},
	view.ReplicaSet: {
		Many: "Replica sets", Key: "r",
		Purpose: "A replica set gives the same objects to every cluster that a Placement chooses.",
		Start:   "To make one, apply a ManifestWorkReplicaSet with `kubectl apply`.",
	},
	view.Module: {
		Many: "Modules", Key: "m",
		Purpose: "A module is a signed add-on, which clusters take from a channel.",
		Start:   "To offer one, apply a ModuleTemplate and a ModuleReleaseMeta with `kubectl apply`.",
	},
	view.Driver: {
		Many: "Drivers", Key: "d",
		Purpose: "A driver is a kernel module, which the hub builds and signs for each kernel in the fleet.",
		Start:   "To ship one, apply a ManagedClusterModule with `kubectl apply`.",
	},
	view.MachinePlan: {
		Many: "Machine plans", Key: "l",
		Purpose: "A machine plan writes files and runs commands on the hosts that it selects.",
		Start:   "To make one, apply a MachinePlan with `kubectl apply`.",
	},
}

func listPath(kind *view.Kind) string { return kind.Word + "s" }

type menuGroup struct {
	Title   string
	Entries []menuEntry
}

type menuEntry struct {
	Title, Path string
	// Key, after g, leads to the page.
	Key       string
	Count     int
	IsCurrent bool
}

// menu leaves out the kinds that the user may not list, or that the hub does not serve.
func (v visit) menu(section string) []menuGroup {
	first := menuGroup{Entries: []menuEntry{{Title: "Overview", Path: ".", Key: "o"}}}
	targets := menuGroup{Title: "Targets"}
	if !v.isOfOneNamespace() {
		first.Entries = append(first.Entries, menuEntry{Title: "Preview", Path: "preview", Key: "p"})
		targets.Entries = []menuEntry{
			{Title: "Fleet", Path: "fleet", Key: "f", Count: len(v.Clusters.All())},
			{Title: "Waiting to join", Path: "waiting", Key: "w", Count: len(v.Unaccepted())},
		}
	}
	if v.Machines.Err() == nil {
		targets.Entries = append(targets.Entries, menuEntry{Title: "Machines", Path: "machines", Key: "h", Count: len(v.Machines.All())})
	}
	subjects := menuGroup{Title: "What they run"}
	for _, kind := range view.SubjectKinds {
		if v.ErrOf(kind) == nil {
			entry := menuEntry{Title: wordsOf[kind].Many, Path: listPath(kind), Key: wordsOf[kind].Key, Count: len(v.Subjects(kind))}
			subjects.Entries = append(subjects.Entries, entry)
		}
	}

	groups := slices.DeleteFunc([]menuGroup{first, targets, subjects}, func(group menuGroup) bool { return len(group.Entries) == 0 })
	for _, group := range groups {
		for at := range group.Entries {
			group.Entries[at].IsCurrent = group.Entries[at].Path == section
		}
	}
	return groups
}
