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
	// seized must be taken from their present managers. They include the renamed ones.
	seized [][]string

	// change says how sure it is that the object has once had the manifest's items.
	change Change
}

// leftoversOf compares live with wanted, which has the manifest's fields and those that must stay.
func leftoversOf(wanted, live *unstructured.Unstructured, owners fieldOwners, change Change) leftovers {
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

func isEmptyMap(value any) bool {
	members, isMap := value.(map[string]any)
	return isMap && len(members) == 0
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
			defaults := l.defaults
			l.inField(append(slices.Clip(path), "f:"+key), wantedMember(wantedMembers, key), value, owners.member(key))
			if isEmptyMap(wantedMembers[key]) {
				// The API server would remove the map along with the last of its defaults, and bring it back at the next apply.
				l.defaults = defaults
			}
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
	var foreign []listItem
	for position, value := range live {
		fields, _ := value.(map[string]any)
		name, keys := known.keyOf(fields)
		if name == "" {
			continue
		}
		itemPath := append(slices.Clip(path), name)
		match := slices.IndexFunc(wanted, func(other any) bool { return hasKeys(other, keys) })
		switch {
		case match >= 0:
			isPresent[match] = true
			l.inField(itemPath, wanted[match], fields, owners.child(name))
		case owners.child(name).others == nil:
			l.earlier = append(l.earlier, itemPath)
		default:
			foreign = append(foreign, listItem{path: itemPath, position: position, fields: fields, keys: keys})
		}
	}
	for _, item := range foreign {
		for position, missing := range wanted {
			if !isPresent[position] && l.isRenamed(missing, item, position) {
				l.renamed = append(l.renamed, item.path)
			}
		}
	}
}

// listItem is an item of a live list that managedFields divide by key.
type listItem struct {
	path         []string
	position     int
	fields, keys map[string]any
}

// hasKeys lets a manifest's item leave out a key field that has a default, such as a port's protocol.
func hasKeys(item any, keys map[string]any) bool {
	fields, _ := item.(map[string]any)
	given := 0
	for key, value := range keys {
		isLeftToDefault := fields[key] == nil && (key != "protocol" || value == "TCP")
		if isLeftToDefault {
			continue
		}
		if !reflect.DeepEqual(fields[key], value) {
			return false
		}
		given++
	}
	return given > 0
}

// isRenamed tells a manifest's item that has got another key from an item that somebody has added, such as a sidecar.
// The less sure it is that the object has had the missing item, the more alike the two must be.
func (l *leftovers) isRenamed(missing any, foreign listItem, position int) bool {
	fields, _ := missing.(map[string]any)
	// Two ports of one name are invalid.
	_, isPort := foreign.keys["protocol"]
	if isPort && fields["name"] != nil && reflect.DeepEqual(fields["name"], foreign.fields["name"]) {
		return true
	}
	compared, alike := 0, 0
	for key, value := range fields {
		if _, isKey := foreign.keys[key]; !isKey {
			compared++
			if isPartOf(value, foreign.fields[key]) {
				alike++
			}
		}
	}
	isInItsPlace := foreign.position == position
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
func handOver(
	live *unstructured.Unstructured, manager string, isOurs func(metav1.ManagedFieldsEntry) bool, claimed, seized [][]string,
) []metav1.ManagedFieldsEntry {
	applied := metav1.ManagedFieldsEntry{Manager: manager, Operation: metav1.ManagedFieldsOperationApply, APIVersion: live.GetAPIVersion()}
	var entries []metav1.ManagedFieldsEntry
	isChanged := false
	for _, entry := range live.GetManagedFields() {
		if isApplyOf(entry, manager) {
			applied = entry
			continue
		}
		had := fieldsOf(entry)
		kept := fieldsKept(had, isOurs(entry), seized)
		if equality.Semantic.DeepEqual(had, kept) {
			entries = append(entries, entry)
			continue
		}
		isChanged = true
		if kept != nil {
			entries = append(entries, withFields(entry, kept))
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
	// The API server would drop an entry without a field.
	fields = union(fields.without([]string{"f:stringData"}), deliveredLabelField())
	return append(entries, withFields(applied, fields))
}

// fieldsKept returns what a hand-over leaves of the fields of another entry in managedFields.
func fieldsKept(fields fieldSet, isOurs bool, seized [][]string) fieldSet {
	if isOurs {
		fields = bookkeepingOf(fields)
	}
	for _, path := range seized {
		fields = fields.without(path)
	}
	return fields
}
