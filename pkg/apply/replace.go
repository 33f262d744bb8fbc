package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/phrase"
)

// holdNoData are the resources that have immutable fields, hold nothing but what their manifest says, and run nothing.
var holdNoData = []string{
	"configmaps", "secrets", "services", "endpointslices.discovery.k8s.io",
	"rolebindings.rbac.authorization.k8s.io", "clusterrolebindings.rbac.authorization.k8s.io",
	"storageclasses.storage.k8s.io", "csidrivers.storage.k8s.io", "volumeattributesclasses.storage.k8s.io",
	"priorityclasses.scheduling.k8s.io", "runtimeclasses.node.k8s.io", "ingressclasses.networking.k8s.io", "resourcequotas",
}

// replaceIfImmutable follows an update that was refused as invalid. If the manifest is valid in itself, only the change was not.
func (c *Client) replaceIfImmutable(ctx context.Context, writer strategy, desired *Desired, live *unstructured.Unstructured, origin wheelwright.Origin, refusal error) (*unstructured.Unstructured, error) {
	if c.DryRunCreate(ctx, desired.Ref, desired.sendable()) != nil {
		return nil, refusal
	}
	return c.replace(ctx, writer, desired, live, origin, refusedFields(refusal))
}

// replaceRun is for a Job or a Pod whose content has changed.
func (c *Client) replaceRun(ctx context.Context, writer strategy, desired *Desired, live *unstructured.Unstructured, origin wheelwright.Origin) (*unstructured.Unstructured, error) {
	if err := c.DryRunCreate(ctx, desired.Ref, desired.sendable()); err != nil {
		return nil, err
	}
	return c.replace(ctx, writer, desired, live, origin, "spec")
}

// replace deletes an object and makes it again. A dry run has come first, so that a bad manifest never costs the old object.
func (c *Client) replace(ctx context.Context, writer strategy, desired *Desired, live *unstructured.Unstructured, origin wheelwright.Origin, fields string) (*unstructured.Unstructured, error) {
	if obstacle := desired.obstacleToReplacing(live, origin); obstacle != "" {
		return nil, fmt.Errorf("%s cannot be changed in place, and %s", fields, obstacle)
	}
	removed, err := c.deleteUnlessGuarded(ctx, Removal{Entry: Entry{Ref: desired.Ref}}, Summarize(live))
	if err != nil {
		return nil, fmt.Errorf("%s cannot be changed in place, and deleting the old object failed: %w", fields, err)
	}
	if removed.Terminating != nil {
		return nil, fmt.Errorf("%s cannot be changed in place, so the object is being deleted, and is created again once it is gone", fields)
	}
	return writer.create(ctx, desired)
}

// obstacleToReplacing returns nothing if the object may be deleted and made again, and otherwise why not and what to do.
func (d *Desired) obstacleToReplacing(live *unstructured.Unstructured, origin wheelwright.Origin) string {
	const orDelete = "take the change back, or delete the object on the cluster"
	const optIn = ": to have it deleted and made again, put the annotation " + wheelwright.ReplaceAnnotation + `: "true" in its manifest`
	liveDeletion, _ := DeletionOf(live)
	switch {
	case origin != wheelwright.OriginCreated:
		return "the object is adopted, so it is not deleted and made again: " + orDelete
	case d.Guarded:
		return "the object may hold data, or the agents need it: " + orDelete
	case d.Deletion() == wheelwright.DeletionKeep || liveDeletion == wheelwright.DeletionKeep:
		return "the object has the annotation " + wheelwright.DeletionAnnotation + ": keep: " + orDelete
	case d.Undeletable:
		return "the executor is not known to have the right to delete an orphaned object: " + orDelete
	case d.Manifest.GetAnnotations()[wheelwright.ReplaceAnnotation] == "true", d.RunsOnce() && (d.IsJob() || d.isPod()):
		return ""
	case !slices.Contains(holdNoData, d.GroupResource().String()):
		return "replacing the object would end what it runs or holds" + optIn
	case field(live.Object, "spec", "type") == string(corev1.ServiceTypeLoadBalancer):
		return "replacing the Service would give up its load balancer" + optIn
	case len(live.GetFinalizers()) > 0, d.hasOthersData(live):
		return "the object has finalizers or data of others" + optIn
	}
	return ""
}

func (d *Desired) hasOthersData(live *unstructured.Unstructured) bool {
	manifest := d.Manifest.DeepCopy()
	foldStringData(manifest)
	others := ownersOfFields(live, func(entry metav1.ManagedFieldsEntry) bool { return isAgentManager(entry.Manager) }).others
	for _, member := range []string{"data", "binaryData"} {
		data, _ := live.Object[member].(map[string]any)
		for key := range data {
			if wanted := field(manifest.Object, member, key); (wanted == nil || wanted == "") && others.has(member, key) {
				return true
			}
		}
	}
	return false
}

// refusedFields leaves out the server's words, which quote the whole of each value.
func refusedFields(refusal error) string {
	var fields []string
	if status, isStatus := errors.AsType[*apierrors.StatusError](refusal); isStatus && status.ErrStatus.Details != nil {
		for _, cause := range status.ErrStatus.Details.Causes {
			fields = append(fields, cause.Field)
		}
	}
	slices.Sort(fields)
	return cmp.Or(phrase.List(slices.Compact(fields)), "a field")
}
