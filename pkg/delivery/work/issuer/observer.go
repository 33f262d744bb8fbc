package issuer

import (
	"context"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

const (
	observerWorkers = 4
	// recentDeletion is well within the hour for which an API server keeps an Event by default. Of an older
	// deletion, a new leader cannot tell whether it has been recorded.
	recentDeletion = 30 * time.Minute
)

// DeletionObserver returns the controller that records the deletions which others have made, and repeats the Events
// that the Issuer could not write. Call it before the informer runs.
func (i *Issuer) DeletionObserver() server.Controller {
	queue := i.runtime.NewQueue("WorkDeletionRecord")
	queue.Await(i.informer)
	caches.OnTransition(i.informer, func(was, is metav1.Object) {
		switch {
		case is == nil:
			queue.Add(idOf(was).key())
		case is.GetDeletionTimestamp() == nil:
		case was == nil && time.Since(is.GetDeletionTimestamp().Time) > recentDeletion:
			i.deletions.Store(idOf(is), &deletionRecord{work: idOf(is), logged: true, hasEvent: true})
		case was == nil || was.GetDeletionTimestamp() == nil:
			queue.Add(idOf(is).key())
		}
	})
	return queue.Controller(observerWorkers, i.syncDeletion)
}

func (i *Issuer) syncDeletion(ctx context.Context, key string) error {
	id := parseKey(key)
	if err := i.deletionOf(id).publish(ctx, i.runtime.Kube.CoreV1()); err != nil {
		return err
	}
	cached := i.informer.Get(id.namespace + "/" + id.name)
	if cached == nil || cached.UID != id.uid {
		i.deletions.Delete(id)
	}
	return nil
}

func (w workID) key() string {
	return w.namespace + "/" + w.name + "/" + string(w.uid)
}

func parseKey(key string) workID {
	namespace, rest, _ := strings.Cut(key, "/")
	name, uid, _ := strings.Cut(rest, "/")
	return workID{namespace: namespace, name: name, uid: types.UID(uid)}
}
