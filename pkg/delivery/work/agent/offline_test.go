package agent

import (
	"errors"
	"io/fs"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestAStoredCopyOpensAndIsUsedOnlyWhileItIsTheLatest(t *testing.T) {
	packed, err := fs.ReadFile(compat.Folder(t, "formats"), "work-copy.json.gz")
	compat.Check(t, err)
	stored := decodeCopy(packed)
	compat.Same(t, "the cluster", stored.Cluster, "store-17")
	work := stored.work(&workv1.AppliedManifestWork{})
	compat.Same(t, "the objects", identifyAll(&work.Spec, knownKinds).intent(), intent{{"batch/v1", "Job", "shop", "migrate"}})
	compat.Same(t, "the completed manifests", completedManifests(work)[0].ResourceMeta.Name, "migrate")

	const ofWork = `{"uid":"5d0c2f0e-8a53-4b53-9f0b-3f1c6b1d7a42",`
	for recorded, isLatest := range map[string]bool{
		ofWork + `"generation":8,"manifests":"0123456789abcdef","accepted":1798315200}`: true,
		// The power was lost between the copy and the intent.
		ofWork + `"generation":7,"manifests":"be672f4dbc847b13","accepted":1798315200}`: true,
		// The next generation has the same manifests, and another executor or strategy.
		ofWork + `"generation":9,"manifests":"0123456789abcdef","accepted":1798315200}`:                false,
		ofWork + `"generation":8,"manifests":"0123456789abcdef","accepted":1798315200,"rewound":true}`: false,
		"": false,
	} {
		appliedWork := &workv1.AppliedManifestWork{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{workstatus.LatestOrderAnnotation: recorded}}}
		compat.Same(t, "whether the copy is the latest after "+recorded, stored.isLatest(appliedWork), isLatest)
	}
	for length := range packed {
		compat.Same(t, "a torn copy", decodeCopy(packed[:length]), nil)
	}
}

func TestAWatchNeverGoesBackOrGuessesASpec(t *testing.T) {
	at := func(version string, generation int64) metav1.ObjectMeta {
		return metav1.ObjectMeta{Name: "w", UID: "a", ResourceVersion: version, Generation: generation, Finalizers: []string{workv1.ManifestWorkFinalizer}}
	}
	known := &workv1.ManifestWork{ObjectMeta: at("20", 2), Spec: workv1.ManifestWorkSpec{DeleteOption: &workv1.DeleteOption{}}}
	for name, c := range map[string]struct {
		event           watch.Event
		isNews, isWhole bool
	}{
		"an older work":                  {watch.Event{Type: watch.Modified, Object: &workv1.ManifestWork{ObjectMeta: at("10", 1)}}, false, true},
		"older metadata":                 {watch.Event{Type: watch.Modified, Object: &metav1.PartialObjectMetadata{ObjectMeta: at("10", 1)}}, false, true},
		"the agent's own write":          {watch.Event{Type: watch.Modified, Object: &metav1.PartialObjectMetadata{ObjectMeta: at("20", 2)}}, true, true},
		"the deletion of the known spec": {watch.Event{Type: watch.Deleted, Object: &metav1.PartialObjectMetadata{ObjectMeta: at("30", 2)}}, true, true},
		"the deletion of a later spec":   {watch.Event{Type: watch.Deleted, Object: &metav1.PartialObjectMetadata{ObjectMeta: at("30", 3)}}, true, false},
	} {
		// The source has no client, since none of these may cost a request.
		source := &workSource{known: map[string]*workv1.ManifestWork{"w": known}}
		event, isNews := source.translate(t.Context(), c.event)
		work := event.Object.(*workv1.ManifestWork)
		compat.Same(t, name, []bool{isNews, work.Spec.DeleteOption != nil, len(work.Finalizers) > 0}, []bool{c.isNews, c.isWhole, c.isWhole})
	}
}

func TestASilentHubHoldsWorkersUpOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		woken, silence, failure := make(chan string, 3), make(chan struct{}), errors.New("no answer")
		writer, started := newStatusWriter(func(key string) { woken <- key }), time.Now()
		for _, key := range []string{"a", "b", "c"} {
			compat.Check(t, writer.run(t.Context(), key, func() error { <-silence; return failure }))
		}
		compat.Same(t, "the wait", time.Since(started), statusWait)
		isRunning, _ := writer.earlier("a")
		compat.Same(t, "whether the write goes on", isRunning, true)

		close(silence)
		for range 3 {
			key := <-woken
			for _, want := range []error{failure, nil} {
				_, err := writer.earlier(key)
				compat.Same(t, "the earlier write's error", err, want)
			}
		}
	})
}
