package apply

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

const (
	appliedWorkKind = "AppliedManifestWork"
	// holderKind is that of an owner which is recorded in an annotation. The garbage collector knows nothing of
	// a holder, so its objects outlive it unless it removes them itself.
	holderKind = "Holder"
	// holderPrefix starts the annotation that has a holder's UID as its name, and the holder's name as its value.
	holderPrefix = "holder.nucleus.open-cluster-management.io/"
)

// Owner is the inventory that lists an object.
type Owner struct {
	Name string
	UID  types.UID
	// Since is the inventory's creation time.
	Since time.Time
	// work is the name of an AppliedManifestWork's work, and is empty for any other inventory.
	work           string
	isInstallation bool
}

// OwnerOfWork returns the owner of a work's objects.
func OwnerOfWork(appliedWork *workv1.AppliedManifestWork) Owner {
	return Owner{
		Name: appliedWork.Name, UID: appliedWork.UID, Since: appliedWork.CreationTimestamp.Time,
		work: appliedWork.Spec.ManifestWorkName,
	}
}

// OwnerOfModule returns the owner of a module's objects.
func OwnerOfModule(manifest metav1.Object) Owner {
	return Owner{Name: manifest.GetName(), UID: manifest.GetUID(), Since: manifest.GetCreationTimestamp().Time}
}

// OwnerOfInstallation returns the owner of an Application's objects on one cluster.
func OwnerOfInstallation(installation metav1.Object) Owner {
	return Owner{
		Name: installation.GetName(), UID: installation.GetUID(), Since: installation.GetCreationTimestamp().Time,
		isInstallation: true,
	}
}

// isWork is false for a module and an Installation. Those are only ever holders, and always apply under their own field manager.
func (o Owner) isWork() bool { return o.work != "" }

// IsNamedBy reports whether a Suspension is for all of the owner's objects.
func (o Owner) IsNamedBy(spec wheelwright.SuspensionSpec) bool {
	switch {
	case o.isWork():
		return o.work == spec.Work
	case o.isInstallation:
		return o.Name == spec.Installation
	}
	return o.Name == spec.Module
}

func (o Owner) kindAndName() (kind, name string) {
	switch {
	case o.isWork():
		return "work", o.work
	case o.isInstallation:
		return "installation", o.Name
	}
	return "module", o.Name
}

// FieldManager is each owner's own, so that owners which share an object leave each other's fields alone.
func (o Owner) FieldManager() string {
	const longestName = 100
	kind, name := o.kindAndName()
	if len(name) > longestName {
		name = fmt.Sprintf("%.16x", sha256.Sum256([]byte(name)))
	}
	return workv1.DefaultFieldManager + "-" + kind + "-" + name
}

// String reads like "work shop", "module greeter" or "installation retail.shop".
func (o Owner) String() string {
	kind, name := o.kindAndName()
	return kind + " " + name
}

// ownerMark is one owner that an object names.
type ownerMark struct {
	uid  types.UID
	kind string
}

func (m ownerMark) isInventory() bool { return m.kind == appliedWorkKind || m.kind == holderKind }

func ownersOf(object metav1.Object) (owners []ownerMark) {
	for key := range object.GetAnnotations() {
		if uid, isHolder := strings.CutPrefix(key, holderPrefix); isHolder {
			owners = append(owners, ownerMark{uid: types.UID(uid), kind: holderKind})
		}
	}
	slices.SortFunc(owners, func(a, b ownerMark) int { return cmp.Compare(a.uid, b.uid) })
	for _, reference := range object.GetOwnerReferences() {
		owners = append(owners, ownerMark{uid: reference.UID, kind: reference.Kind})
	}
	return owners
}

// InventoriesOf returns the names, by UID, of the AppliedManifestWorks, Manifests and Installations that own an object.
func InventoriesOf(object metav1.Object) map[types.UID]string {
	names := map[types.UID]string{}
	for key, name := range object.GetAnnotations() {
		// A Deployment passes its annotations on to its ReplicaSets, and not its labels.
		if uid, isHolder := strings.CutPrefix(key, holderPrefix); isHolder && IsDelivered(object) {
			names[types.UID(uid)] = name
		}
	}
	for _, reference := range object.GetOwnerReferences() {
		if reference.Kind == appliedWorkKind {
			names[reference.UID] = reference.Name
		}
	}
	return names
}

// setOwner names the owner on an object in memory, as appliedWorkKind or holderKind. With neither, it takes the owner off.
func setOwner(object *unstructured.Unstructured, owner Owner, kind string) {
	if key := holderPrefix + string(owner.UID); kind == holderKind {
		setAnnotation(object, key, owner.Name)
	} else {
		setAnnotation(object, key, "")
	}

	references := object.GetOwnerReferences()
	isOwner := func(other metav1.OwnerReference) bool { return other.UID == owner.UID }
	isNamed := slices.ContainsFunc(references, isOwner)
	switch {
	case kind == appliedWorkKind && !isNamed:
		reference := metav1.OwnerReference{APIVersion: workv1.GroupName + "/v1", Kind: kind, Name: owner.Name, UID: owner.UID}
		object.SetOwnerReferences(append(references, reference))
	case kind != appliedWorkKind && isNamed:
		object.SetOwnerReferences(slices.DeleteFunc(references, isOwner))
	}
}

// hideFromGarbageCollector makes a holder of each AppliedManifestWork that an earlier agent has named in an owner reference.
func hideFromGarbageCollector(object *unstructured.Unstructured) {
	for _, reference := range object.GetOwnerReferences() {
		if reference.Kind == appliedWorkKind {
			setOwner(object, Owner{Name: reference.Name, UID: reference.UID}, holderKind)
		}
	}
}

// Protect gives an object that an earlier agent has delivered its origin. Unless the object is ours to delete without
// a check, that also takes it out of the garbage collector's reach.
func (c *Client) Protect(ctx context.Context, entry Entry, owner Owner, isGuarded bool) error {
	ref, live, err := c.Find(ctx, entry.Ref)
	if live == nil || !Summarize(live).ownedBy(owner.UID) {
		return err
	}
	origin := inferOrigin(live, entry, owner)
	_, err = c.editMetadata(ctx, ref, live, func(object *unstructured.Unstructured) {
		setLabel(object, DeliveredLabel, deliveredValue)
		setLabel(object, wheelwright.OriginLabel, string(origin))
		if isGuarded || protocol.IsOurs(live) || origin != wheelwright.OriginCreated {
			hideFromGarbageCollector(object)
		}
	})
	return err
}

// goneHolders returns an object's other holders whose inventories no longer exist. Nothing else takes those off.
func (c *Client) goneHolders(ctx context.Context, object *unstructured.Unstructured, owner Owner) (gone []Owner, _ error) {
	for key, name := range object.GetAnnotations() {
		uid, isHolder := strings.CutPrefix(key, holderPrefix)
		if !isHolder || types.UID(uid) == owner.UID {
			continue
		}
		holder := Owner{Name: name, UID: types.UID(uid)}
		exists, err := c.hasInventory(ctx, holder)
		if err != nil {
			return nil, fmt.Errorf("cannot tell whether %s has the object too: %w", name, err)
		}
		if !exists {
			gone = append(gone, holder)
		}
	}
	return gone, nil
}

func (c *Client) hasInventory(ctx context.Context, holder Owner) (bool, error) {
	if len(validation.IsDNS1123Subdomain(holder.Name)) > 0 {
		return false, nil
	}
	for _, ref := range []Ref{
		{ID: ID{Group: workv1.GroupName, Resource: "appliedmanifestworks", Name: holder.Name}, Version: "v1"},
		{ID: ID{Group: kymav1beta2.GroupName, Resource: "manifests", Name: holder.Name}, Version: kymav1beta2.SchemeGroupVersion.Version},
		{ID: ID{Group: wheelwright.GroupName, Resource: "installations", Name: holder.Name}, Version: wheelwright.SchemeGroupVersion.Version},
	} {
		inventory, err := c.Get(ctx, ref)
		if err != nil {
			return false, err
		}
		if inventory != nil && inventory.GetUID() == holder.UID {
			return true, nil
		}
	}
	return false, nil
}
