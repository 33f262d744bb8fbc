package diff

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// readsAtOnce bounds the requests for a folder's objects.
const readsAtOnce = 16

// edit is one object of the input.
type edit struct {
	kind     *kind
	name     cache.ObjectName
	document *unstructured.Unstructured

	// before is nil for a new object, and after for one that is deleted.
	before, after view.Object
	isChanged     bool
	// isStandIn means that the user may not read the hub's object, so that the document stands for it before and after.
	isStandIn bool
	// isUnchecked means that the API server has not checked the change.
	isUnchecked bool
}

func (e *edit) String() string { return e.kind.name() + " " + e.name.String() }

// readEdits works out each document's object as it is, and as it would be.
func (r *run) readEdits(ctx context.Context) error {
	if err := r.sortDocuments(); err != nil {
		return err
	}
	var readers errgroup.Group
	readers.SetLimit(readsAtOnce)
	failures := make([]error, len(r.edits))
	for at, each := range r.edits {
		readers.Go(func() error {
			if err := r.read(ctx, each); err != nil {
				failures[at] = fmt.Errorf("%s: %w", each, err)
			}
			return nil
		})
	}
	// The failures are kept in the order of the documents.
	_ = readers.Wait()
	if err := cmp.Or(failures...); err != nil {
		return err
	}

	for _, each := range r.edits {
		r.describeEdit(each)
	}
	r.edits = slices.DeleteFunc(r.edits, func(each *edit) bool { return each.before == nil && each.after == nil })
	sortObjects(r.result.Hub)
	return nil
}

// sortDocuments takes the last of several documents for one object, as applying them in turn would.
func (r *run) sortDocuments() error {
	var ignored []string
	byName := map[string]*edit{}
	for _, document := range r.Documents {
		known, err := kindOf(document)
		if err != nil {
			return fmt.Errorf("%s %s: %w", document.GetKind(), document.GetName(), err)
		}
		if known == nil {
			ignored = append(ignored, document.GetKind()+" "+document.GetName())
			continue
		}
		next := &edit{kind: known, document: document.DeepCopy()}
		next.name = cache.NewObjectName(cmp.Or(document.GetNamespace(), r.Namespace), document.GetName())
		if known.isClusterScoped {
			next.name.Namespace = ""
		}
		next.document.SetNamespace(next.name.Namespace)
		if earlier := byName[next.String()]; earlier != nil {
			r.note("%s is given twice, and the last one counts.", next)
			earlier.document = next.document
			continue
		}
		byName[next.String()] = next
		r.edits = append(r.edits, next)
	}
	switch {
	case len(r.edits) == 0:
		return fmt.Errorf("none of these objects bears on what the fleet runs: %s; name the files of the hub's objects, such as an Application",
			messages.List(ignored))
	case len(ignored) > 0:
		r.note("These objects play no part: %s.", messages.List(ignored))
	}
	return nil
}

func (r *run) read(ctx context.Context, e *edit) error {
	client := r.hub.Dynamic.Resource(e.kind.resource).Namespace(e.name.Namespace)
	live, err := client.Get(ctx, e.name.Name, metav1.GetOptions{})
	isInput := e.kind.resource.Group == corev1.GroupName && !e.kind.isClusterScoped
	e.isStandIn = apierrors.IsForbidden(err) && isInput && !r.Delete
	switch {
	case e.isStandIn && !r.AllowsStandIns:
		return errors.New("you may not read it, so nobody can tell whether it changes: ask for that right, or give --stand-ins")
	case apierrors.IsNotFound(err), e.isStandIn:
		live = nil
	case err != nil:
		return err
	default:
		// The hub may be newer than this program, and have fields that it does not know.
		e.before, _, err = e.kind.decode(live.Object)
		if err != nil {
			return err
		}
	}
	if r.Delete {
		e.isChanged = live != nil
		return nil
	}

	next, err := r.apply(ctx, client, e, live)
	if err != nil {
		return err
	}
	e.after, _, err = e.kind.decode(next.Object)
	e.isChanged = !e.isStandIn && (live == nil || !equality.Semantic.DeepEqual(essenceOf(live), essenceOf(next)))
	if e.isStandIn {
		e.before = e.after
	}
	return err
}

// essenceOf leaves out what changes with every apply, and what no apply changes.
func essenceOf(object *unstructured.Unstructured) map[string]any {
	annotations := labels.Merge(object.GetAnnotations(), nil)
	delete(annotations, corev1.LastAppliedConfigAnnotation)
	essence := maps.Clone(object.Object)
	essence["metadata"] = []any{labels.Merge(object.GetLabels(), nil), annotations}
	delete(essence, "status")
	return essence
}

func (r *run) describeEdit(e *edit) {
	if e.isUnchecked && e.isChanged {
		r.note("The API server has not checked the objects that you may not write, or whose namespace is new. It may yet refuse one.")
	}
	switch {
	case e.isStandIn:
		r.note("You may not read %s, so the diff takes it to be as your document says already.", e)
	case e.before == nil && e.after == nil:
		r.note("The hub has no %s.", e)
	case e.before == nil:
		r.result.Hub = append(r.result.Hub, Object{Name: e.String(), Action: Create})
	case e.after == nil:
		r.result.Hub = append(r.result.Hub, Object{Name: e.String(), Action: Delete})
	case e.isChanged:
		r.result.Hub = append(r.result.Hub, Object{Name: e.String(), Action: Update})
	}
}

// pair is an object as it is, and as it would be. One of the two can be nil.
type pair[T view.Object] struct {
	before, after T
	// isNamed means that the input has the object, and isChanged that it would change.
	isNamed, isChanged bool
	name               cache.ObjectName
}

// named returns the input's objects of one kind.
func named[T view.Object](r *run) (pairs []pair[T]) {
	for _, e := range r.edits {
		if _, isOfKind := e.kind.empty.(T); isOfKind {
			next := pair[T]{isNamed: true, isChanged: e.isChanged, name: e.name}
			next.before, _ = e.before.(T)
			next.after, _ = e.after.(T)
			pairs = append(pairs, next)
		}
	}
	return pairs
}

// changed returns the names of the input's objects of one kind that would change.
func changed[T view.Object](r *run) sets.Set[cache.ObjectName] {
	names := sets.New[cache.ObjectName]()
	for _, each := range named[T](r) {
		if each.isChanged {
			names.Insert(each.name)
		}
	}
	return names
}

// withStored returns the input's objects of one kind, and the other stored ones that a change may concern, sorted by name.
func withStored[T view.Object](r *run, stored []T) []pair[T] {
	pairs := named[T](r)
	names := sets.New[cache.ObjectName]()
	for _, each := range pairs {
		names.Insert(each.name)
	}
	for _, object := range stored {
		if name := cache.MetaObjectToName(object); !names.Has(name) {
			pairs = append(pairs, pair[T]{before: object, after: object, name: name})
		}
	}
	slices.SortFunc(pairs, func(a, b pair[T]) int { return cmp.Compare(a.name.String(), b.name.String()) })
	return pairs
}

// edited returns all objects of one kind as they would be.
func edited[T interface {
	view.Object
	comparable
}](r *run, stored []T) (all []T) {
	var none T
	for _, each := range withStored(r, stored) {
		if each.after != none {
			all = append(all, each.after)
		}
	}
	return all
}

func inNamespace[T metav1.Object](namespace string, all []T) []T {
	return slices.DeleteFunc(slices.Clone(all), func(object T) bool { return object.GetNamespace() != namespace })
}

func namespacesOf(names ...sets.Set[cache.ObjectName]) sets.Set[string] {
	namespaces := sets.New[string]()
	for _, some := range names {
		for name := range some {
			namespaces.Insert(name.Namespace)
		}
	}
	return namespaces
}
