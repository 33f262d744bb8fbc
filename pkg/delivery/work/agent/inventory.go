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
	lists := origins{Agent: agentID, Runs: map[string]wheelwright.Run{}}
	for _, entry := range entries {
		uid := shortUID(entry.UID)
		switch entry.Origin {
		case wheelwright.OriginCreated:
		case wheelwright.OriginAdopted:
			lists.Adopted = append(lists.Adopted, uid)
		default:
			lists.Unknown = append(lists.Unknown, uid)
		}
		if entry.Run.Content != "" {
			lists.Runs[uid] = entry.Run
		}
		switch entry.Deletion {
		case wheelwright.DeletionDelete:
			lists.Delete = append(lists.Delete, uid)
		case wheelwright.DeletionKeep:
			lists.Keep = append(lists.Keep, uid)
		}
	}
	return lists
}

func (o origins) String() string {
	// Strings and flags always encode.
	text, _ := json.Marshal(o)
	return string(text)
}

// inventoryOf returns what an AppliedManifestWork lists.
func inventoryOf(appliedWork *workv1.AppliedManifestWork) []apply.Entry {
	var lists origins
	if err := json.Unmarshal([]byte(appliedWork.Annotations[originsAnnotation]), &lists); err != nil {
		// An earlier release, or Open Cluster Management's agent, wrote it.
		lists = origins{}
	}
	// Only complete lists show that an object which they do not name was created.
	isComplete := lists.Agent != "" && lists.Agent == appliedWork.Spec.AgentID
	adopted, unknown := sets.New(lists.Adopted...), sets.New(lists.Unknown...)
	deleted, kept := sets.New(lists.Delete...), sets.New(lists.Keep...)

	entries := make([]apply.Entry, len(appliedWork.Status.AppliedResources))
	for at, resource := range appliedWork.Status.AppliedResources {
		entry := apply.EntryOfWork(resource)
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
		entry.Run = lists.Runs[uid]
		entries[at] = entry
	}
	return entries
}

// setInventory stores the entries. The annotation goes first, or a crash in between would leave an adopted object listed as created.
func (a *appliedWorks) setInventory(
	ctx context.Context, appliedWork *workv1.AppliedManifestWork, entries []apply.Entry, evictionStart *metav1.Time,
) (_ *workv1.AppliedManifestWork, err error) {
	next := *appliedWork
	next.Status = workv1.AppliedManifestWorkStatus{EvictionStartTime: evictionStart}
	for _, entry := range entries {
		next.Status.AppliedResources = append(next.Status.AppliedResources, entry.AppliedResource())
	}

	isAnnotationTrue := slices.Equal(inventoryOf(&next), entries)
	if !isAnnotationTrue {
		// Until the status is written, the annotation must also be true of the objects that are about to leave it.
		covered := slices.Concat(entries, entriesMissingFrom(entries, inventoryOf(appliedWork)))
		appliedWork, err = a.annotate(ctx, appliedWork, originsAnnotation, originsOf(a.agentID, covered).String())
		if err != nil {
			return nil, err
		}
	}
	return a.setStatus(ctx, appliedWork, next.Status)
}

// keepOnly is setInventory for a removal that has left some objects.
func (a *appliedWorks) keepOnly(ctx context.Context, appliedWork *workv1.AppliedManifestWork, entries []apply.Entry) error {
	_, err := a.setInventory(ctx, appliedWork, entries, appliedWork.Status.EvictionStartTime)
	return err
}

// entriesMissingFrom returns the earlier entries whose objects the next inventory does not have.
func entriesMissingFrom(next, earlier []apply.Entry) []apply.Entry {
	listed := sets.New[types.UID]()
	for _, entry := range next {
		listed.Insert(entry.UID)
	}
	return slices.DeleteFunc(earlier, func(entry apply.Entry) bool { return listed.Has(entry.UID) })
}
