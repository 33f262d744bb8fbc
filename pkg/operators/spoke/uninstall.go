package spoke

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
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

// remove stops the work agent first, so that the agent takes nothing that follows for a reason to delete.
// The AppliedManifestWorks stay, as they own the delivered objects. So do the namespace and the
// bootstrap Secret, which the operator did not create.
func (o *operator) remove(ctx context.Context, core *nucleusv1.SpokeCore, report installer.Report) (stopping string, err error) {
	stopping, err = o.removeAgents(ctx, core, report)
	if stopping != "" || err != nil {
		return stopping, err
	}
	if err := o.removeHubSecret(ctx, core.Spec.Namespace); err != nil {
		return "", err
	}
	if err := o.releaseAppliedWorks(ctx, core); err != nil {
		return "", err
	}
	// The claims and the CRDs are shared by all SpokeCores, and go with the last.
	if len(o.cores.Keys()) > 1 {
		return "", nil
	}
	if err := o.removeKernelClaims(ctx); err != nil {
		return "", err
	}
	return "", o.installer.RemoveEmptyCRDs(ctx)
}

func (o *operator) removeAgents(ctx context.Context, core *nucleusv1.SpokeCore, report installer.Report) (stopping string, err error) {
	registration, err := o.registrationObjects(core, core.Spec.PodSettings)
	if err != nil {
		return "", err
	}
	work, err := o.workObjects(core, core.Spec.PodSettings)
	if err != nil {
		return "", err
	}
	// Remove starts at the end of the list.
	objects := slices.Concat([]render.Object{installer.PullSecretIn(core.Spec.Namespace)}, registration, work)
	return o.installer.Remove(ctx, objects, &report.Generations)
}

func (o *operator) removeHubSecret(ctx context.Context, namespace string) error {
	err := o.kube.CoreV1().Secrets(namespace).Delete(ctx, protocol.HubSecret, metav1.DeleteOptions{})
	if err := installer.LogDeletion("Secret", klog.KRef(namespace, protocol.HubSecret), err); err != nil {
		return fmt.Errorf("cannot delete Secret %s: %w", protocol.HubSecret, err)
	}
	return nil
}

// removeKernelClaims deletes the kernel inventory, which has the only ClusterClaims that are Wheelwright's.
func (o *operator) removeKernelClaims(ctx context.Context) error {
	ours := metav1.ListOptions{LabelSelector: protocol.OursSelector}
	err := o.clusters.ClusterV1alpha1().ClusterClaims().DeleteCollection(ctx, metav1.DeleteOptions{}, ours)
	if apierrors.IsNotFound(err) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot delete the kernels' ClusterClaims: %w", err)
	}
	klog.InfoS("Deleted the kernels' ClusterClaims", "selector", ours.LabelSelector)
	return nil
}

// releaseAppliedWorks takes the stopped agent's finalizer off its AppliedManifestWorks.
func (o *operator) releaseAppliedWorks(ctx context.Context, core *nucleusv1.SpokeCore) error {
	list, err := o.works.WorkV1().AppliedManifestWorks().List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot list AppliedManifestWorks: %w", err)
	}
	for i := range list.Items {
		appliedWork := &list.Items[i]
		isOfThisAgent := appliedWork.Spec.AgentID == string(core.UID) && finalizer.Has(appliedWork, workv1.AppliedManifestWorkFinalizer)
		// Letting a deletion that has begun run on would hand the delivered objects to the garbage collector.
		if !isOfThisAgent || appliedWork.DeletionTimestamp != nil {
			continue
		}
		if err := o.releaseAppliedWork(ctx, appliedWork); err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("cannot release AppliedManifestWork %s: %w", appliedWork.Name, err)
		}
	}
	return nil
}

func (o *operator) releaseAppliedWork(ctx context.Context, appliedWork *workv1.AppliedManifestWork) (err error) {
	client := o.works.WorkV1().AppliedManifestWorks()
	// The work of a module or a kernel module also loses the annotation by which the agent detects a restored hub.
	// A cluster that joins anew would otherwise take no version until a person accepts each.
	if appliedWork.Labels[protocol.IssuerLabel] != "" {
		patch := fmt.Appendf(nil, `{"metadata": {"resourceVersion": %q, "annotations": {%q: null}}}`,
			appliedWork.ResourceVersion, workstatus.LatestOrderAnnotation)
		appliedWork, err = client.Patch(ctx, appliedWork.Name, types.MergePatchType, patch, metav1.PatchOptions{})
		if err != nil {
			return err
		}
	}
	patch := finalizer.Remove(appliedWork, workv1.AppliedManifestWorkFinalizer)
	if _, err := client.Patch(ctx, appliedWork.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return err
	}
	klog.InfoS("Released an AppliedManifestWork, whose objects stay", "appliedManifestWork", klog.KObj(appliedWork))
	return nil
}
