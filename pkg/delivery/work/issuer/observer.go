package issuer

import (
	"context"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

const (
	observerWorkers = 4
	// recentDeletion is well within the hour for which an API server keeps an Event by default. Of an older
	// deletion, a new leader cannot tell whether it has been recorded.
	recentDeletion = 30 * time.Minute
)

// NewObserver returns the controller that records the deletions which no Deleter made, and repeats the Events that
// a Deleter could not write. A process with a Deleter needs exactly one.
func NewObserver(runtime *server.Runtime, works cache.SharedIndexInformer) server.Controller {
	queue := runtime.NewQueue("WorkDeletionRecord")
	queue.Await(works)
	caches.OnTransition(works, func(was, is metav1.Object) {
		switch {
		case is == nil:
			queue.Add(idOf(was).key())
		case is.GetDeletionTimestamp() == nil:
		case was == nil && time.Since(is.GetDeletionTimestamp().Time) > recentDeletion:
			records.Store(idOf(is), &record{work: idOf(is), logged: true, hasEvent: true})
		case was == nil || was.GetDeletionTimestamp() == nil:
			queue.Add(idOf(is).key())
		}
	})
	return queue.Controller(observerWorkers, func(ctx context.Context, key string) error {
		id := parseKey(key)
		if err := recordOf(id).publish(ctx, runtime.Kube.CoreV1()); err != nil {
			return err
		}
		cached := caches.Item[metav1.Object](works, cache.NewObjectName(id.namespace, id.name).String())
		if cached == nil || cached.GetUID() != id.uid {
			records.Delete(id)
		}
		return nil
	})
}

func (w workID) key() string {
	return w.namespace + "/" + w.name + "/" + string(w.uid)
}

func parseKey(key string) workID {
	namespace, rest, _ := strings.Cut(key, "/")
	name, uid, _ := strings.Cut(rest, "/")
	return workID{namespace, name, types.UID(uid)}
}
