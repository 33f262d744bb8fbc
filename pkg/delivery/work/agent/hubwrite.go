package agent

import (
	"context"
	"encoding/json"
	"fmt"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
)

var workKind = schema.GroupVersion(workv1.GroupVersion).WithKind("ManifestWork")

// workWrite is a request that changes a work. It asks for only the metadata in return, since a work can have 500 KiB
// of manifests and the link to the hub can be slow. That is why these writes do not go through a store.Store.
type workWrite func(context.Context) (*metav1.PartialObjectMetadata, error)

// write sends a request, and has the cache show the work at the revision that the request leads to.
func (h *hub) write(ctx context.Context, work *workv1.ManifestWork, bytes int, request workWrite) (*workv1.ManifestWork, error) {
	defer h.source.beginWrite(work.Name)()
	var answer *metav1.PartialObjectMetadata
	err := h.call(ctx, bytes, func(ctx context.Context) (err error) {
		answer, err = request(ctx)
		return err
	})
	if err != nil {
		if !isUnanswered(err) {
			h.works.Invalidate(work.Name)
		}
		return nil, fmt.Errorf("cannot update ManifestWork %s: %w", work.Name, err)
	}
	written := *work
	written.ResourceVersion = answer.ResourceVersion
	written.Finalizers = answer.Finalizers
	h.source.note(&written)
	h.works.Record(&written)
	return &written, nil
}

func (h *hub) patch(ctx context.Context, work *workv1.ManifestWork, patch []byte) (*workv1.ManifestWork, error) {
	return h.write(ctx, work, 0, func(ctx context.Context) (*metav1.PartialObjectMetadata, error) {
		return h.metadata.Patch(ctx, work.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	})
}

func (h *hub) ensureFinalizer(ctx context.Context, work *workv1.ManifestWork) (*workv1.ManifestWork, error) {
	if finalizer.Has(work, workv1.ManifestWorkFinalizer) {
		return work, nil
	}
	return h.patch(ctx, work, finalizer.Add(work, workv1.ManifestWorkFinalizer))
}

func (h *hub) removeFinalizer(ctx context.Context, work *workv1.ManifestWork) error {
	if !finalizer.Has(work, workv1.ManifestWorkFinalizer) {
		return nil
	}
	written, err := h.patch(ctx, work, finalizer.Remove(work, workv1.ManifestWorkFinalizer))
	isGone := apierrors.IsNotFound(err) || err == nil && len(written.Finalizers) == 0
	if !isGone {
		return err
	}
	h.works.RecordDeletion(work)
	h.wake(h.keyOf(work.Name))
	return nil
}

// writeStatus writes a status that differs. A write that takes long goes on alone, and the work is synced again after it.
func (h *hub) writeStatus(ctx context.Context, work *workv1.ManifestWork, status workv1.ManifestWorkStatus) error {
	key := h.keyOf(work.Name)
	isRunning, err := h.statuses.earlier(key)
	if isRunning || err != nil || equality.Semantic.DeepEqual(work.Status, status) {
		return err
	}
	return h.statuses.run(ctx, key, func() error { return h.sendStatus(ctx, work, status) })
}

// sendStatus also records Events for what is new in the status.
func (h *hub) sendStatus(ctx context.Context, work *workv1.ManifestWork, status workv1.ManifestWorkStatus) error {
	changed := *work
	changed.Status = status
	_, err := h.write(ctx, &changed, sizeOfAll(status.ResourceStatus.Manifests), h.putStatus(&changed))
	if err != nil {
		return err
	}
	h.announceTroubles(work, status)
	h.announceAdoptions(work, status)
	return nil
}

func (h *hub) putStatus(work *workv1.ManifestWork) workWrite {
	// The server takes only the status, so the manifests need not be sent.
	bare := &workv1.ManifestWork{
		ObjectMeta: metav1.ObjectMeta{Name: work.Name, UID: work.UID, ResourceVersion: work.ResourceVersion},
		Status:     work.Status,
	}
	return func(ctx context.Context) (*metav1.PartialObjectMetadata, error) {
		result := h.api.Put().Namespace(work.Namespace).Resource("manifestworks").Name(work.Name).SubResource("status").
			SetHeader("Accept", "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1").Body(bare).Do(ctx)
		if err := result.Error(); err != nil {
			return nil, err
		}
		// Its error has just been checked.
		raw, _ := result.Raw()
		answer := &metav1.PartialObjectMetadata{}
		return answer, json.Unmarshal(raw, answer)
	}
}
