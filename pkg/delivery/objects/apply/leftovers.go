package apply

import (
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// leftovers are the fields of a live object that its manifest lacks, and that a server-side apply would leave.
// An apply removes only what its own entry in managedFields has. So they are given to that entry just before it,
// and the API server removes them and fills in its defaults within the one write. Each is a path in managedFields.
type leftovers struct {
	// earlier were set by an earlier manifest, under another strategy or owner.
	earlier [][]string
	// defaults have no manager. They may suit only the values that the object had before.
	defaults [][]string
	// renamed are list items of the manifest whose key somebody has changed.
	renamed [][]string

	change Change
}

// findLeftovers compares live with wanted, which has the manifest's fields and those that must stay.
func findLeftovers(wanted, live *unstructured.Unstructured, owners fieldOwners, change Change) leftovers {
	found := leftovers{change: change}
	owners.staleMarks(live, wanted, func(kind, key string) {
		found.earlier = append(found.earlier, []string{"f:metadata", "f:" + kind, markName(kind, key)})
	})
	for key, value := range live.Object {
		if !slices.Contains([]string{"apiVersion", "kind", "metadata", "status"}, key) {
			found.inField([]string{"f:" + key}, wantedMember(wanted.Object, key), value, owners.member(key))
		}
	}
	return found
}

// wantedMember takes an explicit null for an empty value. An apply keeps a field that it names, and so would keep all that is in it.
func wantedMember(wanted map[string]any, key string) any {
	if value, isNamed := wanted[key]; value != nil || !isNamed {
		return value
	}
	return map[string]any{}
}

func (o fieldOwners) member(key string) fieldOwners { return o.child("f:" + key) }

func (o fieldOwners) child(name string) fieldOwners {
	ours, _ := o.ours[name].(map[string]any)
	others, _ := o.others[name].(map[string]any)
	return fieldOwners{ours: ours, others: others}
}

func (l *leftovers) inField(path []string, wanted, live any, owners fieldOwners) {
	isOthersAsAWhole := owners.others != nil && len(owners.others) == 0 && owners.ours == nil
	switch {
	case wanted == nil && owners.others == nil && owners.ours != nil:
		l.earlier = append(l.earlier, path)
		return
	case wanted == nil && owners.others == nil:
		l.defaults = append(l.defaults, path)
		return
	case isOthersAsAWhole:
		return
	}
	switch live := live.(type) {
	case map[string]any:
		wantedMembers, _ := wanted.(map[string]any)
		for key, value := range live {
			l.inField(append(slices.Clip(path), "f:"+key), wantedMember(wantedMembers, key), value, owners.member(key))
		}
	case []any:
		wantedItems, _ := wanted.([]any)
		l.inList(path, wantedItems, live, owners)
	}
}

// inList passes over a list that managedFields do not divide by key. An apply replaces such a list as a whole.
func (l *leftovers) inList(path []string, wanted, live []any, owners fieldOwners) {
	known := union(owners.ours, owners.others)
	isPresent := make([]bool, len(wanted))
	strangers := map[int]string{}
	for at, value := range live {
		item, _ := value.(map[string]any)
		name, keys := known.keyOf(item)
		if name == "" {
			continue
		}
		itemPath := append(slices.Clip(path), name)
		switch match := slices.IndexFunc(wanted, func(other any) bool { return hasKeys(other, keys) }); {
		case match >= 0:
			isPresent[match] = true
			l.inField(itemPath, wanted[match], item, owners.child(name))
		case owners.child(name).others == nil:
			l.earlier = append(l.earlier, itemPath)
		default:
			strangers[at] = name
		}
	}
	for at, name := range strangers {
		item := live[at].(map[string]any)
		_, keys := known.keyOf(item)
		for position, missing := range wanted {
			if !isPresent[position] && l.isRenamed(missing, item, keys, position == at) {
				l.renamed = append(l.renamed, append(slices.Clip(path), name))
			}
		}
	}
}

// hasKeys lets a manifest's item leave out a key field that has a default, such as a port's protocol.
func hasKeys(item any, keys map[string]any) bool {
	fields, _ := item.(map[string]any)
	given := 0
	for key, value := range keys {
		switch {
		case fields[key] == nil && (key != "protocol" || value == "TCP"):
		case !reflect.DeepEqual(fields[key], value):
			return false
		default:
			given++
		}
	}
	return given > 0
}

// isRenamed tells a manifest's item that has got another key from an item that somebody has added, such as a sidecar.
// The less sure it is that the object has had the missing item, the more alike the two must be.
func (l *leftovers) isRenamed(missing any, stranger, keys map[string]any, isInItsPlace bool) bool {
	fields, _ := missing.(map[string]any)
	// Two ports of one name are invalid.
	if _, isPort := keys["protocol"]; isPort && fields["name"] != nil && reflect.DeepEqual(fields["name"], stranger["name"]) {
		return true
	}
	compared, alike := 0, 0
	for key, value := range fields {
		if _, isKey := keys[key]; !isKey {
			compared++
			if isPartOf(value, stranger[key]) {
				alike++
			}
		}
	}
	switch l.change {
	case ChangeNone:
		return isInItsPlace && (alike > 0 || compared == 0)
	case ChangeUnknown:
		return isInItsPlace && alike > 0 && alike == compared
	}
	return false
}

// handOver returns live's managedFields with the claimed fields in the manager's apply, and the seized ones there alone.
// The owner's other entries keep only their bookkeeping, or the apply would conflict with them. It returns nil for no change.
func handOver(live *unstructured.Unstructured, manager string, isOurs func(metav1.ManagedFieldsEntry) bool, claimed, seized [][]string) []metav1.ManagedFieldsEntry {
	applied := metav1.ManagedFieldsEntry{Manager: manager, Operation: metav1.ManagedFieldsOperationApply, APIVersion: live.GetAPIVersion()}
	var entries []metav1.ManagedFieldsEntry
	isChanged := false
	for _, entry := range live.GetManagedFields() {
		if isApplyOf(entry, manager) {
			applied = entry
			continue
		}
		had := fieldsOf(entry)
		fields := had
		if isOurs(entry) {
			fields = bookkeepingOf(fields)
		}
		for _, path := range seized {
			fields = fields.without(path)
		}
		if equality.Semantic.DeepEqual(had, fields) {
			entries = append(entries, entry)
			continue
		}
		isChanged = true
		if fields != nil {
			entries = append(entries, withFields(entry, fields))
		}
	}

	had := fieldsOf(applied)
	fields := had
	for _, path := range slices.Concat(claimed, seized) {
		if field(fields, path...) == nil {
			fields = union(fields, pathSet(path))
		}
	}
	_, hasStringData := had["f:stringData"]
	if !isChanged && !hasStringData && equality.Semantic.DeepEqual(had, fields) {
		return nil
	}
	// An entry without a field would be dropped.
	fields = union(fields.without([]string{"f:stringData"}), pathSet([]string{"f:metadata", "f:labels", "f:" + DeliveredLabel}))
	return append(entries, withFields(applied, fields))
}
