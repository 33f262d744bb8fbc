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
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// replaceableResources are the resources that have immutable fields, hold nothing but what their manifest says, and run nothing.
var replaceableResources = []string{
	"configmaps", "secrets", "services", "endpointslices.discovery.k8s.io",
	"rolebindings.rbac.authorization.k8s.io", "clusterrolebindings.rbac.authorization.k8s.io",
	"storageclasses.storage.k8s.io", "csidrivers.storage.k8s.io", "volumeattributesclasses.storage.k8s.io",
	"priorityclasses.scheduling.k8s.io", "runtimeclasses.node.k8s.io", "ingressclasses.networking.k8s.io", "resourcequotas",
}

// replaceIfImmutable follows an update that was refused as invalid. If the manifest is valid in itself, only the change was not.
func (c *Client) replaceIfImmutable(
	ctx context.Context, writer strategy, desired *Desired, live liveObject, refusal error,
) (Result, error) {
	fields := refusedFields(refusal)
	if fields == "" {
		// An admission policy refuses with the same code, and names no field. Replacing the object would go around it.
		return Result{}, refusal
	}
	if err := c.DryRunCreate(ctx, desired.Ref, desired.sendable()); err != nil {
		return Result{}, refusal
	}
	// The attempt may have changed the object's managedFields.
	latest, err := c.Get(ctx, desired.Ref)
	if latest == nil || latest.GetUID() != live.object.GetUID() {
		return Result{}, cmp.Or(err, refusal)
	}
	live.object = latest
	return c.replace(ctx, writer, desired, live, fields)
}

// fieldThatNeedsNewObject names a changed field that an update would not refuse and not carry out either, or nothing.
func (d *Desired) fieldThatNeedsNewObject(live liveObject) string {
	if d.Strategy.Type == workv1.UpdateStrategyTypeCreateOnly {
		return ""
	}
	if d.needsNewRun(live.object.GetUID()) {
		return "spec"
	}
	// The API server fills an omitted address in from the old object.
	isHeadless := d.isService() && field(live.object.Object, "spec", "clusterIP") == corev1.ClusterIPNone
	wantsAddress := d.wantedAddress() == "" && field(d.Manifest.Object, "spec", "type") != string(corev1.ServiceTypeExternalName)
	if isHeadless && wantsAddress && live.isCreated() {
		return "spec.clusterIP"
	}
	return ""
}

func (id ID) isService() bool { return id.GroupResource() == corev1.Resource("services") }

// wantedAddress is a Service's clusterIP as its manifest has it, in either field.
func (d *Desired) wantedAddress() string {
	address, _ := field(d.Manifest.Object, "spec", "clusterIP").(string)
	if addresses, _ := field(d.Manifest.Object, "spec", "clusterIPs").([]any); address == "" && len(addresses) > 0 {
		address, _ = addresses[0].(string)
	}
	return address
}

// replace deletes an object and makes it again. A dry run has come first, so that a bad manifest never costs the old object.
func (c *Client) replace(ctx context.Context, writer strategy, desired *Desired, live liveObject, fields string) (Result, error) {
	if obstacle := desired.obstacleToReplacing(live.object, live.origin); obstacle != "" {
		return Result{}, fmt.Errorf("%s cannot be changed in place, and %s", fields, obstacle)
	}
	result := Result{Live: desired.sendable(), Changed: true, Replaced: true, ImmutableFields: fields}
	if c.isDryRun {
		return result, nil
	}

	terminating, err := c.deleteObject(ctx, desired.Ref, Summarize(live.object))
	if err != nil {
		return Result{}, fmt.Errorf("%s cannot be changed in place, and deleting the old object failed: %w", fields, err)
	}
	if terminating != nil {
		return Result{}, fmt.Errorf("%s cannot be changed in place, so the object is being deleted, and is created again once it is gone", fields)
	}
	created, err := writer.create(ctx, desired)
	result.Live = created.Live
	return result, err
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
	case d.isShared(live):
		return "another work or module delivers the object too, and could change it back: " +
			"make the manifests agree, and delete the object on the cluster"
	case d.IsJob() && d.isSameRun(live):
		return "the Job would run again with the same content: undo the edit on the cluster, or delete the Job there"
	case d.Undeletable:
		return "the executor is not known to have the right to delete an orphaned object: " + orDelete
	case d.Manifest.GetAnnotations()[wheelwright.ReplaceAnnotation] == "true", d.isRunnable():
		return ""
	case !slices.Contains(replaceableResources, d.GroupResource().String()):
		return "replacing the object would end what it runs or holds" + optIn
	case field(live.Object, "spec", "type") == string(corev1.ServiceTypeLoadBalancer):
		return "replacing the Service would give up its load balancer" + optIn
	case d.isService() && d.wantedAddress() != "" && d.wantedAddress() != corev1.ClusterIPNone:
		return "no dry run shows whether the new address is free" + optIn
	case len(live.GetFinalizers()) > 0, d.hasOthersData(live):
		return "the object has finalizers or data of others" + optIn
	}
	return ""
}

// hasOthersData reports whether somebody else has filled in a key of a ConfigMap or a Secret.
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

// refusedFields lists the fields that a refusal names. It leaves out the server's words, which quote the whole of each value.
func refusedFields(refusal error) string {
	status, isStatus := errors.AsType[*apierrors.StatusError](refusal)
	if !isStatus || status.ErrStatus.Details == nil {
		return ""
	}
	var fields []string
	for _, cause := range status.ErrStatus.Details.Causes {
		if cause.Field != "" {
			fields = append(fields, cause.Field)
		}
	}
	slices.Sort(fields)
	return messages.List(slices.Compact(fields))
}
