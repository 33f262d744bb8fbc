package spoke

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/installer"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

func (o *operator) uninstall(ctx context.Context, core *nucleusv1.SpokeCore, report installer.Report) (bool, error) {
	return report.Removed(o.remove(ctx, core, report))
}

// remove stops the work agent first, so that it reads nothing which follows as an order to delete.
// The AppliedManifestWorks stay, as they own the delivered objects; so do the namespace and the
// bootstrap Secret, which the operator did not create.
func (o *operator) remove(ctx context.Context, core *nucleusv1.SpokeCore, report installer.Report) (stopping string, err error) {
	namespace := core.Spec.Namespace
	registration, err := registrationObjects(core, core.Spec.PodSettings, o.image)
	if err != nil {
		return "", err
	}
	work, err := o.workObjects(core, core.Spec.PodSettings)
	if err != nil {
		return "", err
	}
	objects := slices.Concat([]render.Object{installer.PullSecretIn(namespace)}, registration, work)
	if stopping, err := o.installer.Remove(ctx, objects, &report.Generations); stopping != "" || err != nil {
		return stopping, err
	}
	if err := o.kube.CoreV1().Secrets(namespace).Delete(ctx, protocol.HubSecret, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
		return "", fmt.Errorf("cannot delete Secret %s: %w", protocol.HubSecret, err)
	}
	if err := o.releaseRecords(ctx, core); err != nil {
		return "", err
	}
	if cores, err := o.cores.List(labels.Everything()); err != nil || len(cores) > 1 {
		return "", err
	}
	// The kernel inventory is the only claims that are ours.
	err = o.clusters.ClusterV1alpha1().ClusterClaims().DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{LabelSelector: protocol.OursSelector})
	if err != nil && !apierrors.IsNotFound(err) {
		return "", fmt.Errorf("cannot delete the kernels' ClusterClaims: %w", err)
	}
	return "", o.installer.RemoveEmptyCRDs(ctx)
}

// releaseRecords takes the stopped agent's finalizer off its AppliedManifestWorks. Those of modules and drivers forget
// their latest orders, or a cluster that joins anew would take no version until a person accepts each.
func (o *operator) releaseRecords(ctx context.Context, core *nucleusv1.SpokeCore) error {
	client := o.works.WorkV1().AppliedManifestWorks()
	records, err := client.List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	} else if err != nil {
		return fmt.Errorf("cannot list AppliedManifestWorks: %w", err)
	}
	for i := range records.Items {
		record := &records.Items[i]
		var err error
		// Letting a deletion that has begun run on would hand the record's objects to the garbage collector.
		if record.Spec.AgentID != string(core.UID) || record.DeletionTimestamp != nil || !finalizer.Has(record, workv1.AppliedManifestWorkFinalizer) {
			continue
		}
		if record.Labels[protocol.IssuerLabel] != "" {
			forget := fmt.Appendf(nil, `{"metadata": {"resourceVersion": %q, "annotations": {%q: null}}}`, record.ResourceVersion, workstatus.LatestOrderAnnotation)
			record, err = client.Patch(ctx, record.Name, types.MergePatchType, forget, metav1.PatchOptions{})
		}
		if err == nil {
			_, err = client.Patch(ctx, record.Name, types.MergePatchType, finalizer.Remove(record, workv1.AppliedManifestWorkFinalizer), metav1.PatchOptions{})
		}
		if err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("cannot release AppliedManifestWork %s: %w", records.Items[i].Name, err)
		}
	}
	return nil
}
