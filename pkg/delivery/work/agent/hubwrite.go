package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

var workKind = schema.GroupVersion(workv1.GroupVersion).WithKind("ManifestWork")

// write sends a request that changes a work, and notes the revision that it leads to.
func (h *hub) write(ctx context.Context, work *workv1.ManifestWork, bytes int, request func(context.Context) (*metav1.PartialObjectMetadata, error)) (*workv1.ManifestWork, error) {
	written := *work
	err := h.call(ctx, bytes, func(ctx context.Context) error {
		answer, err := request(ctx)
		if err == nil {
			written.ResourceVersion, written.Finalizers = answer.ResourceVersion, answer.Finalizers
		}
		return err
	})
	if err != nil {
		if !unanswered(err) {
			h.works.Invalidate(work.Name)
		}
		return nil, fmt.Errorf("cannot update ManifestWork %s: %w", work.Name, err)
	}
	h.works.Record(&written)
	return &written, nil
}

func (h *hub) patch(ctx context.Context, work *workv1.ManifestWork, patch []byte) (*workv1.ManifestWork, error) {
	return h.write(ctx, work, 0, func(ctx context.Context) (*metav1.PartialObjectMetadata, error) {
		return h.metadata.Patch(ctx, work.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	})
}

func (h *hub) hold(ctx context.Context, work *workv1.ManifestWork) (*workv1.ManifestWork, error) {
	if finalizer.Has(work, workv1.ManifestWorkFinalizer) {
		return work, nil
	}
	return h.patch(ctx, work, finalizer.Add(work, workv1.ManifestWorkFinalizer))
}

func (h *hub) letGo(ctx context.Context, work *workv1.ManifestWork) error {
	if !finalizer.Has(work, workv1.ManifestWorkFinalizer) {
		return nil
	}
	written, err := h.patch(ctx, work, finalizer.Remove(work, workv1.ManifestWorkFinalizer))
	if apierrors.IsNotFound(err) || err == nil && len(written.Finalizers) == 0 {
		h.works.RecordDeletion(work)
		h.wake(h.keyOf(work.Name))
		return nil
	}
	return err
}

// writeStatus writes a status that differs, and an Event for each trouble that is new in it.
func (h *hub) writeStatus(ctx context.Context, work *workv1.ManifestWork, status workv1.ManifestWorkStatus) error {
	if equality.Semantic.DeepEqual(work.Status, status) {
		return nil
	}
	changed, bytes := *work, 0
	changed.Status = status
	for _, manifest := range status.ResourceStatus.Manifests {
		bytes += sizeOf(manifest)
	}
	_, err := h.write(ctx, &changed, bytes, func(ctx context.Context) (*metav1.PartialObjectMetadata, error) {
		// The server takes only the status, so the manifests need travel neither way.
		bare := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Name: work.Name, UID: work.UID, ResourceVersion: work.ResourceVersion}, Status: status}
		answer := &metav1.PartialObjectMetadata{}
		result := h.api.Put().Namespace(work.Namespace).Resource("manifestworks").Name(work.Name).SubResource("status").
			SetHeader("Accept", "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1").Body(bare).Do(ctx)
		if err := result.Error(); err != nil {
			return nil, err
		}
		raw, _ := result.Raw()
		return answer, json.Unmarshal(raw, answer)
	})
	if err != nil {
		return err
	}
	for _, condition := range status.Conditions {
		if isTrouble(condition) && !meta.IsStatusConditionPresentAndEqual(work.Status.Conditions, condition.Type, condition.Status) {
			// A server's error can quote a manifest, and Events have more readers than works.
			h.event(work, corev1.EventTypeWarning, condition.Reason, fmt.Sprintf("%s is %s. The work's status tells why.", condition.Type, condition.Status))
		}
	}
	if adopted := newlyAdopted(work, &changed); len(adopted) > 0 {
		klog.InfoS("Adopted objects that were there before", "work", work.Name, "objects", describeObjects(adopted))
		h.event(work, corev1.EventTypeNormal, workstatus.Adopted, "Adopted "+describeObjects(adopted)+". The work does not delete what it has not created.")
	}
	return nil
}

func newlyAdopted(before, after *workv1.ManifestWork) (adopted []apply.ID) {
	earlier := reportedByObject(before)
	for id, manifest := range reportedByObject(after) {
		if meta.IsStatusConditionTrue(manifest.Conditions, workstatus.Adopted) && !meta.IsStatusConditionTrue(earlier[id].Conditions, workstatus.Adopted) {
			adopted = append(adopted, id)
		}
	}
	slices.SortFunc(adopted, func(a, b apply.ID) int { return cmp.Compare(a.String(), b.String()) })
	return adopted
}

func isTrouble(condition metav1.Condition) bool {
	troubles := []string{workstatus.Contested, workstatus.Rewound, workstatus.IneffectiveRules}
	return condition.Reason == workstatus.ReasonWorkFailed || slices.Contains(troubles, condition.Type)
}

func (h *hub) event(work *workv1.ManifestWork, eventType, reason, message string) {
	h.events.Event(reference.To(work, workKind), eventType, reason, messages.Clip(message, messageLimit))
}
