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

// reapplication is one server-side apply to an object that exists.
type reapplication struct {
	serverSideStrategy
	desired *Desired
	live    *unstructured.Unstructured
	origin  wheelwright.Origin
	manager string
	// isOurs tells the owner's entries in managedFields.
	isOurs func(metav1.ManagedFieldsEntry) bool
	owners fieldOwners
}

func (s serverSideStrategy) update(ctx context.Context, desired *Desired, live *unstructured.Unstructured, origin wheelwright.Origin) (*unstructured.Unstructured, error) {
	live, err := s.disownEarlierFields(ctx, desired, live)
	if err != nil {
		return nil, err
	}
	if live, err = s.completeCreation(ctx, desired, live, origin); err != nil {
		return nil, err
	}
	r := &reapplication{serverSideStrategy: s, desired: desired, live: live, origin: origin, manager: serverSideConfig(desired).FieldManager}
	isOwners := desired.ownEntries(live, origin)
	r.isOurs = func(entry metav1.ManagedFieldsEntry) bool { return isApplyOf(entry, r.manager) || isOwners(entry) }
	r.owners = ownersOfFields(live, r.isOurs)

	if live, err = r.run(ctx); err != nil {
		return nil, err
	}
	return s.client.writeClaim(ctx, desired, live, origin)
}

// completeCreation labels an object whose creation was interrupted before it got its origin.
// Until then only the times in its managedFields say who created it, and the next apply would change those.
func (s serverSideStrategy) completeCreation(
	ctx context.Context, desired *Desired, live *unstructured.Unstructured, origin wheelwright.Origin,
) (*unstructured.Unstructured, error) {
	if origin != wheelwright.OriginCreated || live.GetLabels()[wheelwright.OriginLabel] != "" {
		return live, nil
	}
	return s.client.editMetadata(ctx, desired.Ref, live, func(object *unstructured.Unstructured) {
		setLabel(object, wheelwright.OriginLabel, string(origin))
	})
}

// disownEarlierFields comes before the apply that adopts an object. An earlier delivery may have let the object go with
// fields under an agent's field manager, and the apply would remove those that the new manifest does not name.
func (s serverSideStrategy) disownEarlierFields(ctx context.Context, desired *Desired, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if IsDelivered(live) || len(InventoriesOf(live)) > 0 || IsRetained(live) || desired.Recorded.UID == live.GetUID() {
		return live, nil
	}
	return s.client.setManagedFields(ctx, desired.Ref, live, withoutAppliedFields(live))
}

// setManagedFields sends nothing for nil.
func (c *Client) setManagedFields(ctx context.Context, ref Ref, live *unstructured.Unstructured, entries []metav1.ManagedFieldsEntry) (*unstructured.Unstructured, error) {
	return c.editMetadata(ctx, ref, live, func(object *unstructured.Unstructured) { object.SetManagedFields(entries) })
}

// run needs a single request for an object that is as the manifest says, and for most changes of one that has no defaults.
func (r *reapplication) run(ctx context.Context) (*unstructured.Unstructured, error) {
	found, seized, err := r.survey()
	if err != nil {
		return nil, err
	}
	needsHandOver := handOver(r.live, r.manager, r.isOurs, found.earlier, seized) != nil
	renewsDefaults := len(found.defaults) > 0 && hasDependentDefaults(r.desired.ID)

	isDryRun := needsHandOver || renewsDefaults
	result, err := r.send(ctx, isDryRun)
	claimed := found.earlier
	switch {
	case apierrors.IsInvalid(err):
		// A default may be what the new value forbids.
		claimed = slices.Concat(claimed, found.defaults)
	case err != nil && (!needsHandOver || !apierrors.IsConflict(err)), !isDryRun:
		return result, err
	case err == nil && !needsHandOver && len(found.earlier) == 0 && Summarize(result).sameContent(Summarize(r.live)):
		return r.live, nil
	// A default can hide a change: serviceAccount brings back a serviceAccountName that has left.
	case renewsDefaults && (needsHandOver || len(found.earlier) > 0 || bodyDigest(result) != bodyDigest(r.live)):
		claimed = slices.Concat(claimed, found.defaults)
	}

	entries := handOver(r.live, r.manager, r.isOurs, claimed, seized)
	if entries == nil && err != nil {
		return nil, err
	}
	before := r.live.GetManagedFields()
	if r.live, err = r.client.setManagedFields(ctx, r.desired.Ref, r.live, entries); err != nil {
		return nil, err
	}
	result, err = r.send(ctx, false)
	if apierrors.IsInvalid(err) && entries != nil && !renewsDefaults {
		// Or the next apply, whatever its manifest, would remove what a webhook has filled in.
		if _, undoErr := r.client.setManagedFields(ctx, r.desired.Ref, r.live, before); undoErr != nil {
			return nil, undoErr
		}
	}
	return result, err
}

// survey also returns the fields that the apply must take from other managers.
func (r *reapplication) survey() (found leftovers, seized [][]string, _ error) {
	wanted := r.desired.Manifest.DeepCopy()
	foldStringData(wanted)
	keepAdditions(r.desired.ID, wanted, r.live, r.owners.ours)
	keepAssignedFields(r.desired.ID, wanted, r.live)
	found = findLeftovers(wanted, r.live, r.owners, r.desired.Change)

	isCreated := r.origin == wheelwright.OriginCreated
	if !isCreated || isFilledInOnce(r.desired.ID) {
		found.defaults = nil
	}
	config := serverSideConfig(r.desired)
	// An ignored item may be missing, and the items of an object that is just being adopted are all its users'.
	if len(config.IgnoreFields) > 0 || !isCreated && r.desired.Recorded.UID != r.live.GetUID() {
		found.renamed = nil
	}
	if len(found.renamed) > 0 && !config.Force {
		return found, nil, fmt.Errorf("conflict: another manager has put %s in place of an item of the manifest: undo that, or set force", describePath(found.renamed[0]))
	}

	seized = found.renamed
	// The apply has the injected ones too, so it takes nothing away from their manager.
	if len(earlierPullSecrets(r.live)) > 0 && !equality.Semantic.DeepEqual(wanted.Object[pullSecretsField], r.live.Object[pullSecretsField]) {
		seized = append(seized, []string{"f:" + pullSecretsField})
	}
	return found, seized, nil
}

func (r *reapplication) send(ctx context.Context, isDryRun bool) (*unstructured.Unstructured, error) {
	object, err := fieldsToApply(ctx, r.desired, r.live)
	if err != nil {
		return nil, err
	}
	yieldToAdditions(r.desired.ID, object, r.live, r.owners.ours)
	// The origin holds only for this instance, and the values that were copied from it only for this revision.
	object.SetUID(r.live.GetUID())
	if len(serverSideConfig(r.desired).IgnoreFields) > 0 || object.Object[pullSecretsField] != nil {
		object.SetResourceVersion(r.live.GetResourceVersion())
	}
	result, _, err := r.apply(ctx, r.desired, object, isDryRun)
	return result, err
}

// hasDependentDefaults holds for the resources that have a default which follows from another field, as a pull policy does from a tag.
func hasDependentDefaults(id ID) bool {
	resources := []string{"services", "replicationcontrollers", "cronjobs.batch", "networkpolicies.networking.k8s.io", "horizontalpodautoscalers.autoscaling"}
	return id.Group == "apps" || slices.Contains(resources, id.GroupResource().String())
}

// isFilledInOnce holds for the resources that get fields at their creation which no update would give them again.
func isFilledInOnce(id ID) bool {
	return slices.Contains([]string{"pods", "jobs.batch", "persistentvolumeclaims", "persistentvolumes", "namespaces", "secrets"}, id.GroupResource().String())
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
