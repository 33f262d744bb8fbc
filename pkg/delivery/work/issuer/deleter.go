package issuer

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/klog/v2"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

// Deleter deletes works and records why. A process may have any number of them.
type Deleter struct {
	works  workclient.Interface
	events corev1client.EventsGetter
}

// New returns a Deleter.
func New(runtime *server.Runtime, works workclient.Interface) *Deleter {
	return &Deleter{works: works, events: runtime.Kube.CoreV1()}
}

// Delete deletes the work with this UID. A work that is being deleted, is gone or has been replaced is no error.
// The cause is a whole sentence, such as "ManifestWorkReplicaSet retail/shop was deleted."
func (d *Deleter) Delete(ctx context.Context, work metav1.Object, cause string) error {
	return d.delete(ctx, work, cause, metav1.Preconditions{UID: new(work.GetUID())})
}

// DeleteUnchanged is Delete, and leaves alone a work that has changed since it was read.
func (d *Deleter) DeleteUnchanged(ctx context.Context, work metav1.Object, cause string) error {
	return d.delete(ctx, work, cause, metav1.Preconditions{UID: new(work.GetUID()), ResourceVersion: new(work.GetResourceVersion())})
}

func (d *Deleter) delete(ctx context.Context, work metav1.Object, cause string, preconditions metav1.Preconditions) error {
	if work.GetDeletionTimestamp() != nil {
		return nil
	}
	// The cause is noted first, as the informer may show the deletion before the reply arrives.
	id := idOf(work)
	record := recordOf(id)
	record.expect(cause)

	err := d.works.WorkV1().ManifestWorks(id.namespace).Delete(ctx, id.name, metav1.DeleteOptions{Preconditions: &preconditions})
	overtaken := apierrors.IsNotFound(err) || apierrors.IsConflict(err)
	// After any other error the work may have been deleted all the same, so its cause stays.
	if overtaken || apierrors.IsForbidden(err) {
		record.cancel()
	}
	if overtaken {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot delete ManifestWork %s/%s: %w", id.namespace, id.name, err)
	}

	if err := record.publish(ctx, d.events); err != nil {
		klog.ErrorS(err, "Will try a deletion's Event again", "manifestWork", klog.KObj(work))
	}
	return nil
}
