package agent

import (
	"context"
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
)

// originsAnnotation, on an AppliedManifestWork, has what Open Cluster Management's status has no fields for.
const originsAnnotation = "nucleus.open-cluster-management.io/origins"

// origins lists the exceptions among an AppliedManifestWork's objects, by the start of their UIDs. Every other object
// was created by a work and has no deletion annotation. So a work that only creates objects never has to rewrite this.
type origins struct {
	// Agent is the ID of the agent that keeps these lists. Another agent may have added objects that they do not know of.
	Agent   string   `json:"agent"`
	Adopted []string `json:"adopted,omitempty"`
	Unknown []string `json:"unknown,omitempty"`
	Delete  []string `json:"delete,omitempty"`
	Keep    []string `json:"keep,omitempty"`
	// Runs has the objects that run once for each content.
	Runs map[string]wheelwright.Run `json:"runs,omitempty"`
}

func shortUID(uid types.UID) string {
	const length = 8
	return string(uid[:min(length, len(uid))])
}

func originsOf(agentID string, entries []apply.Entry) origins {
	o := origins{Agent: agentID, Runs: map[string]wheelwright.Run{}}
	for _, entry := range entries {
		uid := shortUID(entry.UID)
		switch entry.Origin {
		case wheelwright.OriginCreated:
		case wheelwright.OriginAdopted:
			o.Adopted = append(o.Adopted, uid)
		default:
			o.Unknown = append(o.Unknown, uid)
		}
		if entry.Run.Content != "" {
			o.Runs[uid] = entry.Run
		}
		switch entry.Deletion {
		case wheelwright.DeletionDelete:
			o.Delete = append(o.Delete, uid)
		case wheelwright.DeletionKeep:
			o.Keep = append(o.Keep, uid)
		}
	}
	return o
}

func (o origins) String() string {
	// It holds only strings.
	text, _ := json.Marshal(o)
	return string(text)
}

// inventoryOf returns what an AppliedManifestWork lists.
func inventoryOf(record *workv1.AppliedManifestWork) []apply.Entry {
	var o origins
	if json.Unmarshal([]byte(record.Annotations[originsAnnotation]), &o) != nil {
		// An earlier release, or Open Cluster Management's agent, wrote it.
		o = origins{}
	}
	isComplete := o.Agent != "" && o.Agent == record.Spec.AgentID
	adopted, unknown := sets.New(o.Adopted...), sets.New(o.Unknown...)
	deleted, kept := sets.New(o.Delete...), sets.New(o.Keep...)

	entries := make([]apply.Entry, len(record.Status.AppliedResources))
	for at, line := range record.Status.AppliedResources {
		entry := apply.EntryOfWork(line)
		uid := shortUID(entry.UID)
		if adopted.Has(uid) {
			entry.Origin = wheelwright.OriginAdopted
		} else if isComplete && !unknown.Has(uid) {
			entry.Origin = wheelwright.OriginCreated
		}
		if kept.Has(uid) {
			entry.Deletion = wheelwright.DeletionKeep
		} else if deleted.Has(uid) {
			entry.Deletion = wheelwright.DeletionDelete
		}
		entry.Run = o.Runs[uid]
		entries[at] = entry
	}
	return entries
}

// setInventory stores the entries. The annotation goes first, or a crash in between would leave an adopted object listed as created.
func (r *records) setInventory(ctx context.Context, record *workv1.AppliedManifestWork, entries []apply.Entry, evictionStart *metav1.Time) (*workv1.AppliedManifestWork, error) {
	next := *record
	next.Status = workv1.AppliedManifestWorkStatus{EvictionStartTime: evictionStart}
	for _, entry := range entries {
		next.Status.AppliedResources = append(next.Status.AppliedResources, entry.WorkLine())
	}
	if !slices.Equal(inventoryOf(&next), entries) {
		// Until the status is written, the annotation must also be true of the objects that are about to leave it.
		listed := sets.New[types.UID]()
		for _, entry := range entries {
			listed.Insert(entry.UID)
		}
		leaving := slices.DeleteFunc(inventoryOf(record), func(entry apply.Entry) bool { return listed.Has(entry.UID) })
		var err error
		if record, err = r.annotate(ctx, record, originsAnnotation, originsOf(r.agentID, slices.Concat(entries, leaving)).String()); err != nil {
			return nil, err
		}
	}
	return r.setStatus(ctx, record, next.Status)
}

// withSaferDeletion lets an entry whose manifest could not be applied follow that manifest's annotation, where that protects the object.
func withSaferDeletion(entry apply.Entry, listed index) apply.Entry {
	if e := listed.byID[entry.ID]; e != nil && (e.Deletion == wheelwright.DeletionKeep || entry.Deletion == wheelwright.DeletionDelete) {
		entry.Deletion = e.Deletion
	}
	return entry
}

func entriesOf(blockers []objectset.Blocker) []apply.Entry {
	entries := make([]apply.Entry, len(blockers))
	for at, blocker := range blockers {
		entries[at] = blocker.Entry
	}
	return entries
}

func entriesByObject(entries []apply.Entry) map[apply.ID]apply.Entry {
	byID := make(map[apply.ID]apply.Entry, len(entries))
	for _, entry := range entries {
		byID[entry.ID] = entry
	}
	return byID
}
