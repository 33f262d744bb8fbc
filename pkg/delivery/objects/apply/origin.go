package apply

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// firstDelivery is how long after the creation of its inventory an agent is taken to write a work's objects.
const firstDelivery = 30 * time.Second

// originOf says whether we created an object. Where the inventory and the object's label disagree, it is adopted.
// The result is empty if neither knows, which is so for an object of an earlier agent.
func originOf(live *Summary, recorded Entry) wheelwright.Origin {
	var listed wheelwright.Origin
	if recorded.UID == live.UID {
		listed = recorded.Origin
	}
	switch {
	case listed == wheelwright.OriginAdopted, live.origin == wheelwright.OriginAdopted:
		return wheelwright.OriginAdopted
	case live.delivered && live.origin == "":
		// An earlier release has delivered it, perhaps after a downgrade and into an inventory that otherwise knows every origin.
		return ""
	case listed == wheelwright.OriginCreated, live.isLabelledCreated():
		return wheelwright.OriginCreated
	case live.origin != "":
		// Somebody has copied the label along with one of our objects.
		return wheelwright.OriginAdopted
	}
	return ""
}

// inferOrigin is originOf with an answer for every object.
// Where nothing proves otherwise, the object counts as adopted, and so is never deleted.
func inferOrigin(object *unstructured.Unstructured, recorded Entry, owner Owner) wheelwright.Origin {
	live := Summarize(object)
	isListed := recorded.UID == live.UID || live.ownedBy(owner.UID)
	wasDelivered := isListed || live.delivered || live.retained || len(InventoriesOf(object)) > 0
	if !wasDelivered && owner.isWork() {
		// That includes a module's default resource, which is labelled as created and which its users have set up since.
		return wheelwright.OriginAdopted
	}
	if origin := originOf(live, recorded); origin != "" {
		return origin
	}
	if !wasDelivered {
		return wheelwright.OriginAdopted
	}
	return originByManagedFields(object, isListed, owner)
}

// originByManagedFields is for an object that an earlier agent has delivered without recording its origin.
func originByManagedFields(object *unstructured.Unstructured, isListed bool, owner Owner) wheelwright.Origin {
	writers := writersOf(object)
	createdAt := object.GetCreationTimestamp().Time
	switch {
	case writers.agent.IsZero():
		return wheelwright.OriginAdopted
	case !writers.agent.After(createdAt) && (writers.other.IsZero() || writers.other.After(createdAt)):
		// An agent wrote the object in the second of its creation, and nobody else did.
		return wheelwright.OriginCreated
	case !isListed || !writers.other.IsZero() || createdAt.Before(owner.Since):
		return wheelwright.OriginAdopted
	case createdAt.Sub(owner.Since) < firstDelivery, writers.agentHasStructure:
		// An agent has changed the object since. Overwriting another's object leaves no trace of its creator only if its body is flat.
		return wheelwright.OriginCreated
	}
	return wheelwright.OriginAdopted
}

// writers has the earliest time in an object's managedFields of a work agent, and of anybody else who may have created it.
type writers struct {
	agent, other time.Time
	// agentHasStructure means that an agent owns nested fields of the body, as of a Deployment and unlike a ConfigMap's.
	agentHasStructure bool
}

func writersOf(object *unstructured.Unstructured) writers {
	var found writers
	for _, entry := range object.GetManagedFields() {
		if entry.Subresource != "" || entry.FieldsV1 == nil || ownsOnlyFinalizers(entry) {
			continue
		}
		written := object.GetCreationTimestamp().Time
		if entry.Time != nil {
			written = entry.Time.Time
		}
		earliest := &found.other
		if isAgentManager(entry.Manager) {
			earliest = &found.agent
			found.agentHasStructure = found.agentHasStructure || ownsNestedFields(entry)
		}
		if earliest.IsZero() || written.Before(*earliest) {
			*earliest = written
		}
	}
	return found
}

// foreignAgentManagers are those of older releases of Open Cluster Management's work agent, which write under their program's name.
var foreignAgentManagers = []string{"work", "registration-operator"}

// ownsOnlyFinalizers is true of a controller that has merely added its finalizer to an object, often within a second of its creation.
func ownsOnlyFinalizers(entry metav1.ManagedFieldsEntry) bool {
	var fields map[string]map[string]any
	if json.Unmarshal(entry.FieldsV1.Raw, &fields) != nil {
		return false
	}
	metadata := fields["f:metadata"]
	return len(fields) == 1 && len(metadata) == 1 && metadata["f:finalizers"] != nil
}

func ownsNestedFields(entry metav1.ManagedFieldsEntry) bool {
	var fields map[string]map[string]map[string]any
	if json.Unmarshal(entry.FieldsV1.Raw, &fields) != nil {
		return false
	}
	delete(fields, "f:metadata")
	for _, members := range fields {
		for _, nested := range members {
			if len(nested) > 0 {
				return true
			}
		}
	}
	return false
}

// agentWroteMark tells an agent's label from a copy of it. People save and apply objects, and controllers pass labels on.
func agentWroteMark(object *unstructured.Unstructured, kind, key string) bool {
	entries, _ := field(object.Object, "metadata", "managedFields").([]any)
	return slices.ContainsFunc(entries, func(item any) bool {
		entry, _ := item.(map[string]any)
		manager, _ := entry["manager"].(string)
		return isAgentManager(manager) && field(entry, "fieldsV1", "f:metadata", "f:"+kind, markName(kind, key)) != nil
	})
}

func isAgentManager(manager string) bool {
	return isOurManager(manager) || slices.Contains(foreignAgentManagers, manager)
}

// isOurManager relies on ManifestWork's rule that every field manager begins with the default one.
func isOurManager(manager string) bool {
	return strings.HasPrefix(manager, workv1.DefaultFieldManager)
}
