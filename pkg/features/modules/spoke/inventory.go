package spoke

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// A module's inventory is its Manifest's status.synced. This file converts between that and the object engine's entries.

func syncedOf(manifest *objects.Manifest, known apply.Entry) api.Object {
	return api.Object{
		GroupVersionKind: metav1.GroupVersionKind(manifest.Content.GroupVersionKind()),
		Resource:         manifest.Ref.Resource,
		Namespace:        manifest.Ref.Namespace,
		Name:             manifest.Ref.Name,
		Deletion:         manifest.Deletion,
		UID:              known.UID,
		Origin:           known.Origin,
		Run:              known.Run,
	}
}

func idOf(object api.Object) apply.ID { return apply.RefOf(object).ID }

func identityOf(object api.Object) objects.Identity {
	return objects.Identity{Ref: apply.RefOf(object), Kind: object.Kind}
}

func entriesOf(synced []api.Object) []apply.Entry {
	entries := make([]apply.Entry, len(synced))
	for at, object := range synced {
		entries[at] = apply.EntryOfModule(object)
	}
	return entries
}

// intendedInventory lists the wanted objects, with what the earlier inventory knows of them. It returns the earlier
// inventory's other objects apart.
func intendedInventory(wanted []objects.Wanted, earlier []api.Object) (intended, others []api.Object) {
	index := objects.IndexOf(wanted)
	known := make(map[apply.ID]apply.Entry, len(earlier))
	for _, object := range earlier {
		if id := idOf(object); index.Has(id) {
			known[id] = apply.EntryOfModule(object)
		} else {
			others = append(others, object)
		}
	}
	return listIdentified(wanted, func(at int) apply.Entry { return known[wanted[at].Ref.ID] }), others
}

// listIdentified leaves out the manifests that do not tell which object they are for.
func listIdentified(wanted []objects.Wanted, entryAt func(int) apply.Entry) (synced []api.Object) {
	for at := range wanted {
		if wanted[at].Identified {
			synced = append(synced, syncedOf(&wanted[at].Manifest, entryAt(at)))
		}
	}
	return synced
}

// among returns the objects that one of the entries is about.
func among(synced []api.Object, entries []apply.Entry) []api.Object {
	ids := sets.New[apply.ID]()
	for _, entry := range entries {
		ids.Insert(entry.ID)
	}
	return without(synced, func(object api.Object) bool { return !ids.Has(idOf(object)) })
}

// without leaves its argument as it is, which may be shared with a stored status.
func without(synced []api.Object, isLeftOut func(api.Object) bool) []api.Object {
	return slices.DeleteFunc(slices.Clone(synced), isLeftOut)
}

func withoutAdopted(synced []api.Object) []api.Object {
	return without(synced, func(object api.Object) bool { return object.Origin == wheelwright.OriginAdopted })
}
