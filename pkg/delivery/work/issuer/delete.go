package issuer

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
)

// Delete deletes the work with this UID. A work that is being deleted, is gone or has been replaced is no error.
// The cause is a whole sentence, such as "ManifestWorkReplicaSet retail/shop was deleted."
func (i *Issuer) Delete(ctx context.Context, work metav1.Object, cause string) error {
	return i.delete(ctx, work, cause, metav1.Preconditions{UID: new(work.GetUID())})
}

// DeleteUnchanged is Delete, and leaves alone a work that has changed since it was read.
func (i *Issuer) DeleteUnchanged(ctx context.Context, work metav1.Object, cause string) error {
	unchanged := metav1.Preconditions{UID: new(work.GetUID()), ResourceVersion: new(work.GetResourceVersion())}
	return i.delete(ctx, work, cause, unchanged)
}

// delete is the one place where the hub deletes a work.
func (i *Issuer) delete(ctx context.Context, work metav1.Object, cause string, preconditions metav1.Preconditions) error {
	if work.GetDeletionTimestamp() != nil {
		return nil
	}
	// The cause is noted first, as the informer may show the deletion before the reply arrives.
	id := idOf(work)
	record := i.deletionOf(id)
	record.expect(cause)

	err := i.client.WorkV1().ManifestWorks(id.namespace).Delete(ctx, id.name, metav1.DeleteOptions{Preconditions: &preconditions})
	overtaken := apierrors.IsNotFound(err) || apierrors.IsConflict(err)
	// After any other error the work may have been deleted all the same, so its cause stays.
	if overtaken || apierrors.IsForbidden(err) {
		i.cancelDeletion(record)
	}
	if overtaken {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot delete ManifestWork %s/%s: %w", id.namespace, id.name, err)
	}

	if err := record.publish(ctx, i.runtime.Kube.CoreV1()); err != nil {
		klog.ErrorS(err, "Will try a deletion's Event again", "manifestWork", klog.KObj(work))
	}
	return nil
}
