package apply

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// serverSideUpdate is one server-side apply to an object that exists.
type serverSideUpdate struct {
	client  *Client
	desired *Desired
	live    liveObject
	manager string
	// isOurs tells the owner's entries in managedFields from the others.
	isOurs func(metav1.ManagedFieldsEntry) bool
	owners fieldOwners
}

func (s serverSideStrategy) update(ctx context.Context, desired *Desired, live liveObject) (_ *unstructured.Unstructured, err error) {
	live.object, err = s.disownEarlierFields(ctx, desired, live.object)
	if err != nil {
		return nil, err
	}
	live.object, err = s.completeCreation(ctx, desired, live)
	if err != nil {
		return nil, err
	}
	live.object, err = newServerSideUpdate(s.client, desired, live).run(ctx)
	if err != nil {
		return nil, err
	}
	return s.client.writeClaim(ctx, desired, live)
}

// disownEarlierFields comes before the apply that adopts an object. An earlier delivery may have released the object with
// fields under an agent's field manager, and the apply would remove those that the new manifest does not name.
func (s serverSideStrategy) disownEarlierFields(
	ctx context.Context, desired *Desired, live *unstructured.Unstructured,
) (*unstructured.Unstructured, error) {
	isStillOurs := IsDelivered(live) || len(InventoriesOf(live)) > 0 || IsRetained(live) || desired.Recorded.UID == live.GetUID()
	if isStillOurs {
		return live, nil
	}
	return s.client.setManagedFields(ctx, desired.Ref, live, withoutAppliedFields(live))
}

// completeCreation labels an object whose creation was interrupted before it got its origin.
// Until then only the times in its managedFields say who created it, and the next apply would change those.
func (s serverSideStrategy) completeCreation(ctx context.Context, desired *Desired, live liveObject) (*unstructured.Unstructured, error) {
	if !live.isCreated() || live.object.GetLabels()[wheelwright.OriginLabel] != "" {
		return live.object, nil
	}
	return s.client.editMetadata(ctx, desired.Ref, live.object, func(object *unstructured.Unstructured) {
		setLabel(object, wheelwright.OriginLabel, string(live.origin))
	})
}

func newServerSideUpdate(client *Client, desired *Desired, live liveObject) *serverSideUpdate {
	manager := serverSideConfig(desired).FieldManager
	isFromOwner := desired.ownEntries(live.object, live.origin)
	isOurs := func(entry metav1.ManagedFieldsEntry) bool { return isApplyOf(entry, manager) || isFromOwner(entry) }
	return &serverSideUpdate{
		client: client, desired: desired, live: live, manager: manager,
		isOurs: isOurs, owners: ownersOfFields(live.object, isOurs),
	}
}

// run needs a single request for an object that is as the manifest says, and for most changes of one that has no defaults.
// Where the object has leftovers, the first apply is a dry run, which shows which of them must go.
func (u *serverSideUpdate) run(ctx context.Context) (*unstructured.Unstructured, error) {
	found, err := u.findLeftovers()
	if err != nil {
		return nil, err
	}
	needsHandOver := handOver(u.live.object, u.manager, u.isOurs, found.earlier, found.seized) != nil
	renewsDefaults := len(found.defaults) > 0 && hasDependentDefaults(u.desired.ID)
	isTrial := needsHandOver || renewsDefaults

	client := u.client
	if isTrial {
		client = client.DryRun()
	}
	result, err := u.send(ctx, client, u.desired)

	hasEarlierFields := needsHandOver || len(found.earlier) > 0
	isEndedByHandOver := needsHandOver && apierrors.IsConflict(err)
	claimed := found.earlier
	switch {
	case apierrors.IsInvalid(err):
		// A default may be what the new value forbids.
		claimed = slices.Concat(claimed, found.defaults)
	case !isTrial, err != nil && !isEndedByHandOver:
		return result, err
	case !hasEarlierFields && Summarize(result).sameContent(Summarize(u.live.object)):
		return u.live.object, nil
	case renewsDefaults && (hasEarlierFields || bodyDigest(result) != bodyDigest(u.live.object)):
		// A default can hide a change: serviceAccount brings back a serviceAccountName that has left.
		claimed = slices.Concat(claimed, found.defaults)
	}

	entries := handOver(u.live.object, u.manager, u.isOurs, claimed, found.seized)
	switch {
	case entries == nil && err != nil:
		return nil, err
	case entries != nil && u.client.isDryRun:
		return u.previewHandOver(ctx, slices.Concat(claimed, found.renamed), err)
	}
	return u.handOverAndSend(ctx, entries, renewsDefaults)
}

// handOverAndSend stores the given managedFields, unless they are nil, and then applies the manifest.
func (u *serverSideUpdate) handOverAndSend(
	ctx context.Context, entries []metav1.ManagedFieldsEntry, renewsDefaults bool,
) (_ *unstructured.Unstructured, err error) {
	before := u.live.object.GetManagedFields()
	u.live.object, err = u.client.setManagedFields(ctx, u.desired.Ref, u.live.object, entries)
	if err != nil {
		return nil, err
	}
	result, err := u.send(ctx, u.client, u.desired)
	if apierrors.IsInvalid(err) && entries != nil && !renewsDefaults {
		// If the hand-over stayed, the next apply, whatever its manifest, would remove what a webhook has filled in.
		if _, undoErr := u.client.setManagedFields(ctx, u.desired.Ref, u.live.object, before); undoErr != nil {
			return nil, undoErr
		}
	}
	return result, err
}

// findLeftovers returns the fields that the apply must remove, and those that it must take from other managers.
func (u *serverSideUpdate) findLeftovers() (leftovers, error) {
	live := u.live.object
	wanted := u.desired.Manifest.DeepCopy()
	foldStringData(wanted)
	keepAdditions(u.desired.ID, wanted, live, u.owners.ours)
	keepAssignedFields(u.desired.ID, wanted, live)
	found := leftoversOf(wanted, live, u.owners, u.desired.Change)

	if !u.live.isCreated() || isFilledInOnce(u.desired.ID) {
		found.defaults = nil
	}
	config := serverSideConfig(u.desired)
	isBeingAdopted := !u.live.isCreated() && u.desired.Recorded.UID != live.GetUID()
	// An ignored item may be missing, and the items of an object that is just being adopted are all its users'.
	if len(config.IgnoreFields) > 0 || isBeingAdopted {
		found.renamed = nil
	}
	if len(found.renamed) > 0 && !config.Force {
		return found, fmt.Errorf("conflict: another manager has put %s in place of an item of the manifest: undo that, or set force",
			describePath(found.renamed[0]))
	}

	found.seized = slices.Clip(found.renamed)
	// The apply has the injected pull secrets too, so it takes nothing away from their manager.
	if len(earlierPullSecrets(live)) > 0 && !equality.Semantic.DeepEqual(wanted.Object[pullSecretsField], live.Object[pullSecretsField]) {
		found.seized = append(found.seized, []string{"f:" + pullSecretsField})
	}
	return found, nil
}

// send applies the manifest to the live object.
func (u *serverSideUpdate) send(ctx context.Context, client *Client, desired *Desired) (*unstructured.Unstructured, error) {
	live := u.live.object
	object, err := fieldsToApply(ctx, desired, live)
	if err != nil {
		return nil, err
	}
	yieldToAdditions(desired.ID, object, live, u.owners.ours)

	if desired.Owner.isInstallation {
		// Its first apply has had the label, which an apply without it would remove.
		setLabel(object, wheelwright.OriginLabel, string(u.live.origin))
	}

	// The origin is true only of this instance, and the values that were copied from it only of this revision.
	object.SetUID(live.GetUID())
	hasCopiedValues := len(serverSideConfig(desired).IgnoreFields) > 0 || object.Object[pullSecretsField] != nil
	if hasCopiedValues {
		object.SetResourceVersion(live.GetResourceVersion())
	}
	result, _, err := client.serverSideApply(ctx, desired, object)
	return result, err
}

// hasDependentDefaults is true of the resources that have a default which follows from another field, as a pull policy does from a tag.
func hasDependentDefaults(id ID) bool {
	switch id.GroupResource().String() {
	case "services", "replicationcontrollers", "cronjobs.batch", "networkpolicies.networking.k8s.io", "horizontalpodautoscalers.autoscaling":
		return true
	}
	return id.Group == "apps"
}

// isFilledInOnce is true of the resources that get fields at their creation which no update would give them again.
func isFilledInOnce(id ID) bool {
	switch id.GroupResource().String() {
	case "pods", "jobs.batch", "persistentvolumeclaims", "persistentvolumes", "namespaces", "secrets":
		return true
	}
	return false
}

// describePath reads like .spec.ports[{"port":83}].
func describePath(path []string) string {
	var text strings.Builder
	for _, name := range path {
		if member, isMember := strings.CutPrefix(name, "f:"); isMember {
			text.WriteString("." + member)
		} else {
			text.WriteString("[" + strings.TrimPrefix(name, "k:") + "]")
		}
	}
	return text.String()
}
