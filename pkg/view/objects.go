package view

import (
	"cmp"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

// Object is a pointer to one of the API's structs.
type Object interface {
	metav1.Object
	runtime.Object
}

// Objects are those of one kind in a Snapshot, sorted by namespace and name. A kind that could not be read has none.
type Objects[T Object] struct {
	read func() *index[T]
}

// All returns every object.
func (o Objects[T]) All() []T { return o.read().all }

// In returns the objects of one namespace.
func (o Objects[T]) In(namespace string) []T { return o.read().byNamespace[namespace] }

// Named returns the objects of one name, in any namespace.
func (o Objects[T]) Named(name string) []T { return o.read().byName[name] }

// Get returns one object, or nil.
func (o Objects[T]) Get(namespace, name string) T {
	return o.read().byKey[cache.NewObjectName(namespace, name)]
}

// Err says why the kind could not be read. It is NotFound if the cluster does not serve the kind.
func (o Objects[T]) Err() error { return o.read().err }

// index is never changed, so Snapshots can share one.
type index[T Object] struct {
	all         []T
	byKey       map[cache.ObjectName]T
	byName      map[string][]T
	byNamespace map[string][]T
	err         error
}

func newIndex[T Object](items []runtime.Object) *index[T] {
	indexed := &index[T]{byKey: make(map[cache.ObjectName]T, len(items)), byName: map[string][]T{}, byNamespace: map[string][]T{}}
	for _, item := range items {
		indexed.all = append(indexed.all, item.(T))
	}
	slices.SortFunc(indexed.all, func(a, b T) int {
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	})
	for _, item := range indexed.all {
		indexed.byKey[cache.MetaObjectToName(item)] = item
		indexed.byName[item.GetName()] = append(indexed.byName[item.GetName()], item)
		indexed.byNamespace[item.GetNamespace()] = append(indexed.byNamespace[item.GetNamespace()], item)
	}
	return indexed
}

// FindOne returns the object that a Ref means. Its error is NotFound only if the cluster does not serve the kind.
func FindOne[T Object](ref Ref, objects Objects[T]) (none T, _ error) {
	if err := objects.Err(); err != nil {
		return none, err
	}
	var found T
	var namespaces []string
	for _, object := range objects.Named(ref.Name) {
		if ref.Namespace == "" || ref.Namespace == object.GetNamespace() {
			found = object
			namespaces = append(namespaces, object.GetNamespace())
		}
	}
	switch len(namespaces) {
	case 0:
		return none, missingError(ref)
	case 1:
		return found, nil
	}
	return none, AmbiguousError(ref, namespaces)
}

func missingError(ref Ref) error {
	resource := ref.Kind.Resource.Resource
	if ref.Namespace == "" {
		return fmt.Errorf("the hub has no %s; `kubectl get %s -A` lists what it has", ref, resource)
	}
	list := shell.Command("kubectl", "-n", ref.Namespace, "get", resource)
	return fmt.Errorf("the hub has no %s; `%s` lists that namespace, and --all-namespaces searches the others", ref, list)
}
