package rollout

import (
	"context"
	"encoding/json"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/klog/v2"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/masking"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
)

// This file keeps a RolloutRevision for each entry of a Rollout's history.

// longestDescription leaves a RolloutRevision room for its sealed content.
const longestDescription = 600 << 10

// RevisionName names the RolloutRevision of one entry of a Rollout's history.
func RevisionName(rollout *wheelwright.Rollout, number int64) string {
	return fmt.Sprint(rollout.Name, "-", number)
}

// storeRevision writes the present revision when it begins, and again with its content when it has completed.
// It notes that in the next status, whose good revisions must be sealed. Without describe, it does nothing.
func (r *Records) storeRevision(
	ctx context.Context, rollout *wheelwright.Rollout, next *wheelwright.RolloutStatus, describe func() (any, error),
) error {
	entry := &next.History[0]
	var good wheelwright.GoodRevision
	if next.Completed && len(next.Good) > 0 && next.Good[0].Revision == entry.Revision && len(next.Good[0].Sealed) > 0 {
		good = next.Good[0]
	}
	isStored := entry.Described && (good.Digest == "" || good.Digest == entry.StoredDigest)
	if isStored || describe == nil {
		return nil
	}
	description, err := r.describe(ctx, rollout, describe)
	if err != nil {
		return fmt.Errorf("cannot describe revision %s of Rollout %s: %w", entry.Revision, klog.KObj(rollout), err)
	}

	revision := &wheelwright.RolloutRevision{
		TypeMeta: metav1.TypeMeta{APIVersion: wheelwright.SchemeGroupVersion.String(), Kind: "RolloutRevision"},
		ObjectMeta: metav1.ObjectMeta{
			Name:            RevisionName(rollout, entry.Number),
			OwnerReferences: []metav1.OwnerReference{reference.ToController(rollout, wheelwright.SchemeGroupVersion.WithKind("Rollout"))},
		},
		Spec: wheelwright.RolloutRevisionSpec{
			Subject: rollout.Spec.Subject, Number: entry.Number, Revision: entry.Revision, Description: description, Sealed: good.Sealed,
		},
	}
	patch, err := json.Marshal(revision)
	if err != nil {
		return err
	}
	options := metav1.PatchOptions{FieldManager: "wheelwright-rollouts", Force: new(true)}
	client := r.client.WheelwrightV1alpha1().RolloutRevisions(rollout.Namespace)
	if _, err := client.Patch(ctx, revision.Name, types.ApplyPatchType, patch, options); err != nil {
		return fmt.Errorf("cannot write RolloutRevision %s/%s: %w", rollout.Namespace, revision.Name, err)
	}
	entry.Described = true
	entry.StoredDigest = good.Digest
	return nil
}

// describe returns YAML in which a Secret's values are fingerprints. Without the hub's key, nobody can test a guess against those.
func (r *Records) describe(ctx context.Context, rollout *wheelwright.Rollout, describe func() (any, error)) (string, error) {
	key, err := r.DeriveKey(ctx, "history of "+caches.KeyOf(rollout))
	if err != nil {
		return "", err
	}
	described, err := describe()
	if err != nil {
		return "", err
	}
	text, err := json.Marshal(described)
	if err != nil {
		return "", err
	}
	var tree any
	if err := utiljson.Unmarshal(text, &tree); err != nil {
		return "", err
	}
	masking.Secrets(tree, func(_, value string) string { return masking.Fingerprint(key, []byte(value)) })
	text, err = yaml.Marshal(tree)
	return messages.Cut(string(text), longestDescription), err
}

// deleteForgottenRevisions follows the write of the next status. One that a crash leaves behind goes with its Rollout.
func (r *Records) deleteForgottenRevisions(ctx context.Context, was *wheelwright.Rollout, next wheelwright.RolloutStatus) error {
	oldest := next.History[len(next.History)-1].Number
	for _, entry := range was.Status.History {
		if entry.Number >= oldest {
			continue
		}
		name := RevisionName(was, entry.Number)
		err := r.client.WheelwrightV1alpha1().RolloutRevisions(was.Namespace).Delete(ctx, name, metav1.DeleteOptions{})
		if err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("cannot delete RolloutRevision %s/%s: %w", was.Namespace, name, err)
		}
	}
	return nil
}

// loadChosenRevision returns the revision that a pending undo names. It returns nil if there is no such undo or revision.
func (r *Records) loadChosenRevision(ctx context.Context, rollout *wheelwright.Rollout) (*wheelwright.GoodRevision, error) {
	command := pendingCommand(rollout.Spec, rollout.Status)
	entry := EntryNumbered(rollout.Status.History, command.ToRevision)
	if command.Action != wheelwright.Undo || entry == nil || entry.StoredDigest == "" {
		return nil, nil
	}
	client := r.client.WheelwrightV1alpha1().RolloutRevisions(rollout.Namespace)
	stored, err := client.Get(ctx, RevisionName(rollout, entry.Number), metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err), err == nil && len(stored.Spec.Sealed) == 0:
		return nil, nil
	case err != nil:
		return nil, err
	}
	return &wheelwright.GoodRevision{Revision: entry.Revision, Digest: entry.StoredDigest, Sealed: stored.Spec.Sealed}, nil
}

// EntryNumbered returns nil for a number that a history does not have.
func EntryNumbered(history []wheelwright.HistoryEntry, number int64) *wheelwright.HistoryEntry {
	for at := range history {
		if history[at].Number == number {
			return &history[at]
		}
	}
	return nil
}
