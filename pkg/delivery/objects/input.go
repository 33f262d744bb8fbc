package objects

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Input is what one work or module wants of the cluster, and what it has had so far.
type Input struct {
	Owner   apply.Owner
	Objects []Wanted
	// Inventory is what the owner has stored of its objects.
	Inventory []apply.Entry
	// DropsNothing keeps the inventory's objects that have no manifest.
	DropsNothing bool

	// IsWanted reports whether somebody else delivers an object too, which is then never replaced. It may be nil.
	IsWanted func(apply.ID) bool
	// Authorize can refuse an object. It is asked before the object is first watched, and before each write. It may be nil.
	Authorize func(context.Context, *Wanted) error
	// ImpliedNamespace is one that has no manifest, and that Prepare creates.
	ImpliedNamespace string

	// The remaining fields concern only Set.Apply.

	// Concurrency is how many objects of one rank are written at once. Zero is taken as one.
	Concurrency int
	// Prepare is called, never concurrently, before an object is compared and written. It may be nil.
	Prepare func(context.Context, apply.Ref) error
	// ExpectedKinds get a moment to be served after a CRD is written.
	ExpectedKinds []schema.GroupVersionKind
	// Reidentify returns Objects anew and in the same order, once a CRD is written and some kind was unknown. It may be nil.
	Reidentify func() []Wanted
}

// Wanted is one manifest, with all that its owner says about it.
type Wanted struct {
	Manifest
	// Load returns the whole manifest, for an owner whose Content has only the kind and the names. It may be nil.
	Load func() *unstructured.Unstructured
	// Revision, unless it is empty, changes whenever the result of Load does. It spares an untouched object the Load.
	Revision string

	Strategy workv1.UpdateStrategy
	// Orphan means that the object is to outlive its owner, and so does not name it.
	Orphan bool
	// Undeletable means that whoever the object is written for may have no right to delete it.
	Undeletable bool
	// IsBundledCRD means that the object is a CRD which the owner needs, and which others may look after.
	IsBundledCRD bool
	// KeepsContent has the watch keep the whole object, for Object.Read.
	KeepsContent bool
	// Completion is set if the owner has a rule for when the object has run.
	Completion *Completion
}

// Completion is what an owner knows of the end of an object's run.
type Completion struct {
	// IsComplete evaluates the owner's rule.
	IsComplete func(*unstructured.Unstructured) bool
	// Reported is how the run has ended by the owner's last status, which is all that is known of an earlier agent's run.
	// It has no Content, and is nil if the status knows of no end.
	Reported *wheelwright.Run
}

// IsReadOnly reports whether the object is only watched.
func (w *Wanted) IsReadOnly() bool { return w.Strategy.Type == workv1.UpdateStrategyTypeReadOnly }

// Sort puts manifests in the order in which they are applied, which is also that of an inventory.
func Sort[T any](items []T, kindOf func(T) schema.GroupKind) {
	slices.SortStableFunc(items, func(a, b T) int { return apply.Rank(kindOf(a)) - apply.Rank(kindOf(b)) })
}

// byRank groups the objects' indexes so that all that an object needs is in an earlier group.
func byRank(objects []Wanted) [][]int {
	var groups [][]int
	for at := range objects {
		rank := apply.Rank(objects[at].Content.GroupVersionKind().GroupKind())
		for len(groups) <= rank {
			groups = append(groups, nil)
		}
		groups[rank] = append(groups[rank], at)
	}
	return groups
}
