package issuer

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"
)

// ReasonWorkDeleted is the reason of each deletion's Event.
const ReasonWorkDeleted = "WorkDeleted"

const (
	causeOutside   = "A user, another program or the garbage collector asked for that; the API server's audit log says who."
	causeNamespace = "Its namespace was deleted."
)

// workID tells a work from an earlier one of the same name.
type workID struct {
	namespace, name string
	uid             types.UID
}

func idOf(work metav1.Object) workID {
	return workID{namespace: work.GetNamespace(), name: work.GetName(), uid: work.GetUID()}
}

// deletionRecord is what is known, and what has been said, about one work's deletion.
type deletionRecord struct {
	work workID

	mutex sync.Mutex
	// cause is empty unless this process asked for the deletion.
	cause    string
	logged   bool
	hasEvent bool
}

// deletionOf returns the one record of a work's deletion, so that a deletion which both the Issuer's caller and the
// informer tell of is announced once.
func (i *Issuer) deletionOf(work workID) *deletionRecord {
	stored, _ := i.deletions.LoadOrStore(work, &deletionRecord{work: work})
	return stored.(*deletionRecord)
}

// expect notes the cause of a deletion that is about to be asked for.
func (r *deletionRecord) expect(cause string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.cause = cause
}

// cancelDeletion forgets a deletion that was refused.
func (i *Issuer) cancelDeletion(record *deletionRecord) {
	record.mutex.Lock()
	defer record.mutex.Unlock()
	if !record.logged {
		i.deletions.CompareAndDelete(record.work, record)
	}
}

// publish writes whichever of the Event and the log line is still missing.
func (r *deletionRecord) publish(ctx context.Context, events corev1client.EventsGetter) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.hasEvent {
		return nil
	}

	cause := cmp.Or(r.cause, causeOutside)
	work := corev1.ObjectReference{
		APIVersion: workv1.GroupVersion.String(), Kind: "ManifestWork", Namespace: r.work.namespace, Name: r.work.name, UID: r.work.uid,
	}
	err := r.createEvent(ctx, events, work, cause)
	if apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) || apierrors.IsNotFound(err) {
		// A namespace that is being deleted takes no new Event.
		cause = cmp.Or(r.cause, causeNamespace)
		err = r.createEvent(ctx, events, corev1.ObjectReference{APIVersion: "v1", Kind: "Namespace", Name: r.work.namespace}, cause)
	}
	if apierrors.IsAlreadyExists(err) {
		// An earlier leader has recorded this deletion, or an earlier attempt has lost its reply.
		r.logged = true
		err = nil
	}

	if !r.logged {
		klog.InfoS("A work was deleted", "manifestWork", klog.KRef(r.work.namespace, r.work.name), "uid", r.work.uid, "cause", cause)
		r.logged = true
	}
	r.hasEvent = err == nil
	return err
}

// createEvent does without client-go's recorder, which drops and merges Events when there are many.
func (r *deletionRecord) createEvent(
	ctx context.Context, events corev1client.EventsGetter, about corev1.ObjectReference, cause string,
) error {
	now := metav1.Now()
	_, err := events.Events(cmp.Or(about.Namespace, metav1.NamespaceDefault)).Create(ctx, &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Name: "work-deleted." + string(r.work.uid)},
		InvolvedObject: about,
		Type:           corev1.EventTypeNormal,
		Reason:         ReasonWorkDeleted,
		Message:        fmt.Sprintf("ManifestWork %s/%s was deleted. %s", r.work.namespace, r.work.name, cause),
		Source:         corev1.EventSource{Component: "wheelwright-controller"},
		FirstTimestamp: now,
		LastTimestamp:  now,
		Count:          1,
	}, metav1.CreateOptions{})
	return err
}
