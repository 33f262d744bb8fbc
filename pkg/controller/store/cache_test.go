package store

import (
	mathrand "math/rand/v2"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
)

// The informer lags by a random number of events. Whatever the lag, a controller must see nothing
// older than its own last write, and the server's state once the informer has caught up.
func TestCacheNeverGoesBackBehindAWrite(t *testing.T) {
	type event struct {
		object  *metav1.ObjectMeta
		deleted bool
	}
	for seed := range uint64(500) {
		random := mathrand.New(mathrand.NewPCG(seed, 0))
		store := cache.NewStore(cache.MetaNamespaceKeyFunc)
		c := newCache[*metav1.ObjectMeta](store, "")
		c.onExpiry = func(*metav1.ObjectMeta) {}
		var live, lastWrite *metav1.ObjectMeta
		var backlog []event
		deliver := func() {
			next, change := backlog[0], store.Update
			if backlog = backlog[1:]; next.deleted {
				change = store.Delete
			}
			if err := change(next.object); err != nil {
				t.Fatal(err)
			}
			c.observe(next.object, next.deleted)
		}
		for version := 1; version <= 40; version++ {
			next := &metav1.ObjectMeta{Name: "a", UID: types.UID(strconv.Itoa(version)), ResourceVersion: strconv.Itoa(version)}
			if live != nil {
				next.UID = live.UID
			}
			switch action := random.IntN(6); {
			case action == 0 && live != nil:
				live, backlog = nil, append(backlog, event{next, true})
			case action <= 1:
				live, backlog = next, append(backlog, event{next, false})
			case action == 2:
				live, lastWrite, backlog = next, next, append(backlog, event{next, false})
				c.Record(next)
			case len(backlog) > 0:
				deliver()
			}
			if seen := c.Get("a"); seen != nil && lastWrite != nil && Newer(lastWrite.ResourceVersion, seen.ResourceVersion) {
				t.Fatalf("seed %d: version %s is seen after %s was written", seed, seen.ResourceVersion, lastWrite.ResourceVersion)
			}
		}
		for len(backlog) > 0 {
			deliver()
		}
		if seen := c.Get("a"); seen != live || len(c.written) > 0 {
			t.Fatalf("seed %d: the cache ends with %v and %d writes, and the server with %v", seed, seen, len(c.written), live)
		}
	}
}

func TestAWriteThatIsNeverReportedExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		restored, store := &metav1.ObjectMeta{Name: "restored", UID: "1", ResourceVersion: "1"}, cache.NewStore(cache.MetaNamespaceKeyFunc)
		if err := store.Add(restored); err != nil {
			t.Fatal(err)
		}
		woken := make(chan string, 3)
		c := newCache[*metav1.ObjectMeta](store, "")
		c.onExpiry = func(object *metav1.ObjectMeta) { woken <- object.Name }
		c.RecordDeletion(restored)
		c.Record(&metav1.ObjectMeta{Name: "lost", ResourceVersion: "2"})
		c.Record(&metav1.ObjectMeta{Name: "busy", ResourceVersion: "3"})
		time.Sleep(overlayTimeout / 2)
		c.Record(&metav1.ObjectMeta{Name: "busy", ResourceVersion: "4"})
		time.Sleep(overlayTimeout/2 + time.Second)
		if c.Get("restored") != restored || c.Get("lost") != nil || c.Get("busy") == nil || len(woken) != 2 {
			t.Errorf("the cache has %v, %v and %v, after %d wakes", c.Get("restored"), c.Get("lost"), c.Get("busy"), len(woken))
		}
	})
}
