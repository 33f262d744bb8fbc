package mistakes

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// objects returns the state's objects on the hub, with their manifests filled in.
func (s *state) objects(t testing.TB) (objects []fixture.Object) {
	fill := func(object fixture.Object, manifests []fixture.Object, path ...string) {
		if object == nil {
			return
		}
		var list []any
		for _, manifest := range manifests {
			list = append(list, manifest.Object)
		}
		fixture.Check(t, unstructured.SetNestedSlice(object.Object, list, append(path, "workload", "manifests")...))
	}
	fill(s.set, s.manifests[inSet], "spec", "manifestWorkTemplate")
	fill(s.work, s.manifests[inWork], "spec")
	return slices.DeleteFunc([]fixture.Object{s.binding, s.placement, s.set, s.work, s.app}, func(object fixture.Object) bool { return object == nil })
}

// push plays a GitOps tool, which prunes before or after it applies.
func (t *tenant) push(next *state) {
	t.T.Helper()
	steps := []func(*state){t.applyAll, t.pruneAll}
	t.random.Shuffle(len(steps), reflect.Swapper(steps))
	for _, step := range steps {
		step(next)
	}
	t.pushed = next
}

func (t *tenant) applyAll(next *state) {
	t.upload(next)
	for _, object := range next.objects(t.T) {
		// An object that is still being deleted is applied again once it is gone.
		t.await(func() error {
			applied := fixture.Must(t.Apply(object))(t.T)
			return fixture.Same("the deletion time of "+describe(object), applied.GetDeletionTimestamp(), nil)
		})
	}
	if !reflect.DeepEqual(next.manifests[inModule], t.pushed.manifests[inModule]) {
		t.release++
		t.module.Publish(t.version(), "", next.manifests[inModule]...)
		t.module.Release(t.version())
	}
	for _, spoke := range t.spokes {
		cluster := spoke.Cluster
		if next.labels[cluster] != t.pushed.labels[cluster] {
			t.Cast(cluster, next.labels[cluster])
		}
		if next.moduleEntries[cluster] != t.pushed.moduleEntries[cluster] {
			t.module.Put("Kyma", cluster, "", "modules: [{name: "+next.moduleEntries[cluster]+"}]")
		}
	}
}

func (t *tenant) pruneAll(next *state) {
	for _, old := range t.pushed.objects(t.T) {
		if !slices.ContainsFunc(next.objects(t.T), func(object fixture.Object) bool { return describe(object) == describe(old) }) {
			t.Delete(old)
		}
	}
}

func (t *tenant) version() string { return fmt.Sprint("1.0.", t.release) }
