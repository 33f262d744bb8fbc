package issuer

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// Each write takes its cause: a whole sentence for the log, such as "ManifestWorkReplicaSet retail/shop sends revision 4f2a."

// Desired is a work of a feature that owns its whole spec.
type Desired struct {
	// Feature is a value of protocol.IssuerLabel.
	Feature       string
	Cluster, Name string
	Labels        labels.Set
	Spec          workv1.ManifestWorkSpec
	// Revision names what the spec carries, for `operator get`.
	Revision string
	// Existing is the work that is to be changed, or nil. If that has gone meanwhile, no new one is made.
	Existing *workv1.ManifestWork
}

// Apply writes a work by server-side apply.
func (i *Issuer) Apply(ctx context.Context, desired Desired, cause string) (*workv1.ManifestWork, error) {
	body := struct {
		metav1.TypeMeta
		Metadata metav1.ObjectMeta       `json:"metadata"`
		Spec     workv1.ManifestWorkSpec `json:"spec"`
	}{
		TypeMeta: metav1.TypeMeta{APIVersion: workv1.GroupVersion.String(), Kind: "ManifestWork"},
		Metadata: metav1.ObjectMeta{
			Name:        desired.Name,
			Labels:      labels.Merge(desired.Labels, labels.Set{protocol.IssuerLabel: desired.Feature}),
			Annotations: workstatus.RevisionMarks(desired.Existing, desired.Revision),
		},
		Spec: desired.Spec,
	}
	if desired.Existing != nil {
		body.Metadata.UID = desired.Existing.UID
	}
	patch, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	options := metav1.PatchOptions{FieldManager: "wheelwright-" + desired.Feature, Force: new(true)}
	written, err := i.client.WorkV1().ManifestWorks(desired.Cluster).Patch(ctx, desired.Name, types.ApplyPatchType, patch, options)
	return i.finishWrite(klog.KRef(desired.Cluster, desired.Name), cause, written, err)
}

// Create makes a work, and fails with ErrNameTaken if there is one of that name.
func (i *Issuer) Create(ctx context.Context, work *workv1.ManifestWork, cause string) (*workv1.ManifestWork, error) {
	written, err := i.client.WorkV1().ManifestWorks(work.Namespace).Create(ctx, work, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil, ErrNameTaken(work.Namespace, work.Name)
	}
	return i.finishWrite(klog.KObj(work), cause, written, err)
}

// Replace overwrites one revision of a work, which also undoes whatever others have added to its spec.
// The caller supplies the whole spec, since a cached work has none.
func (i *Issuer) Replace(ctx context.Context, work *workv1.ManifestWork, cause string) (*workv1.ManifestWork, error) {
	written, err := i.client.WorkV1().ManifestWorks(work.Namespace).Update(ctx, work, metav1.UpdateOptions{})
	return i.finishWrite(klog.KObj(work), cause, written, err)
}

// SetDeleteOption changes the deleteOption of one generation of a work, and with it some annotations that the work has.
func (i *Issuer) SetDeleteOption(
	ctx context.Context, work *workv1.ManifestWork, option *workv1.DeleteOption, annotations map[string]string, cause string,
) error {
	type operation struct {
		Op    string `json:"op"`
		Path  string `json:"path"`
		Value any    `json:"value"`
	}
	operations := []operation{
		{Op: "test", Path: "/metadata/uid", Value: work.UID},
		{Op: "test", Path: "/metadata/generation", Value: work.Generation},
		// The API server drops a null.
		{Op: "add", Path: "/spec/deleteOption", Value: option},
	}
	for name, value := range annotations {
		path := "/metadata/annotations/" + strings.ReplaceAll(name, "/", "~1")
		operations = append(operations, operation{Op: "add", Path: path, Value: value})
	}
	patch, err := json.Marshal(operations)
	if err != nil {
		return err
	}
	_, err = i.patch(ctx, work, types.JSONPatchType, patch, cause)
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// Disown takes a work out of the garbage collector's reach.
func (i *Issuer) Disown(ctx context.Context, work metav1.Object, cause string) error {
	patch := fmt.Appendf(nil, `{"metadata": {"uid": %q, "ownerReferences": null}}`, work.GetUID())
	_, err := i.patch(ctx, work, types.MergePatchType, patch, cause)
	return err
}

// Detach makes a work's deletion harmless. Wheelwright's agent goes by the annotation, and Open Cluster Management's
// by the deleteOption. It returns nil for a work that is gone.
func (i *Issuer) Detach(ctx context.Context, work metav1.Object, cause string) (*workv1.ManifestWork, error) {
	patch := fmt.Appendf(nil, `{
		"metadata": {"uid": %q, "annotations": {%q: "true"}},
		"spec": {"deleteOption": {"propagationPolicy": %q, "selectivelyOrphans": null}}}`,
		work.GetUID(), wheelwright.DetachedAnnotation, workv1.DeletePropagationPolicyTypeOrphan)
	detached, err := i.patch(ctx, work, types.MergePatchType, patch, cause)
	return detached, store.IgnoreOvertaken(err)
}

// IsDetached reports whether a work's cluster is leaving the fleet, so that what the work has delivered keeps running.
func IsDetached(work metav1.Object) bool {
	return work.GetAnnotations()[wheelwright.DetachedAnnotation] == "true"
}

// AwaitsAgent reports whether a work is deleted, and its cluster's agent has yet to let go of it.
func AwaitsAgent(work metav1.Object) bool {
	return work.GetDeletionTimestamp() != nil && finalizer.Has(work, workv1.ManifestWorkFinalizer)
}

// RemoveAgentFinalizer ends a work's deletion in place of its cluster's agent.
func (i *Issuer) RemoveAgentFinalizer(ctx context.Context, work metav1.Object, cause string) error {
	patch := finalizer.Remove(work, workv1.ManifestWorkFinalizer)
	client := i.metadata.Resource(Resource).Namespace(work.GetNamespace())
	_, err := client.Patch(ctx, work.GetName(), types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil {
		return store.IgnoreOvertaken(fmt.Errorf("cannot release ManifestWork %s: %w", klog.KObj(work), err))
	}
	klog.InfoS("Released a deleted work", "manifestWork", klog.KObj(work), "cause", cause)
	return nil
}

// SetConditions replaces the conditions of one revision of a work. The rest of the status, which the cache lacks, stays.
func (i *Issuer) SetConditions(ctx context.Context, work *workv1.ManifestWork, conditions []metav1.Condition) error {
	if slices.Equal(conditions, work.Status.Conditions) {
		return nil
	}
	encoded, err := json.Marshal(conditions)
	if err != nil {
		return err
	}
	patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q},"status":{"conditions":%s}}`, work.ResourceVersion, encoded)
	client := i.client.WorkV1().ManifestWorks(work.Namespace)
	_, err = client.Patch(ctx, work.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
	return store.IgnoreOvertaken(err)
}

func (i *Issuer) patch(
	ctx context.Context, work metav1.Object, kind types.PatchType, patch []byte, cause string,
) (*workv1.ManifestWork, error) {
	written, err := i.client.WorkV1().ManifestWorks(work.GetNamespace()).Patch(ctx, work.GetName(), kind, patch, metav1.PatchOptions{})
	return i.finishWrite(klog.KObj(work), cause, written, err)
}

// finishWrite logs a write that has succeeded, and shows it to the cache.
func (i *Issuer) finishWrite(name klog.ObjectRef, cause string, written *workv1.ManifestWork, err error) (*workv1.ManifestWork, error) {
	if err != nil {
		return nil, fmt.Errorf("cannot write ManifestWork %s: %w", name, err)
	}
	klog.InfoS("Wrote a work", "manifestWork", name, "generation", written.Generation, "cause", cause)
	Trim(written)
	i.cache.Record(written)
	return written, nil
}
