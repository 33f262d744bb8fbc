package spoke

import (
	"context"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// policy is what an Installation tells the object engine about the objects that it drops.
func (s *installationSync) policy() objects.Policy {
	policy := objects.Policy{
		Owner:           s.owner(),
		IsWanted:        func(id apply.ID) bool { return s.others().want(id) },
		IsLeaving:       func(name string, uid types.UID) bool { return s.others().isLeaving(name, uid) },
		HonoursHelmKeep: true,
	}
	if current := s.status.Current; current != nil && current.Chart {
		policy.Heir = apply.HelmManager
	}
	if rendered := s.outputOf(s.status.Current); rendered != nil {
		policy.Orphans = rendered.skippedCRDs(s.spec)
	}
	return policy
}

// pruneDropped removes the objects that the current rendering no longer has, and the Jobs and Pods of hooks that it no longer
// has. Its namespace stays. So do hooks' other objects, since a chart may render one only at first and go on using it.
func (s *installationSync) pruneDropped(ctx context.Context, applied objects.Applied) error {
	current := s.status.Current
	rendered := s.outputOf(current)
	dropped, hooks := sets.New[apply.ID](), sets.New[apply.ID]()
	for _, entry := range applied.Dropped {
		dropped.Insert(entry.ID)
	}
	mapKind := rendered.bundle.MapKinds(s.engine.MapKinds(ctx))
	for _, each := range rendered.hooks {
		hooks.Insert(each.bundle.Wanted(mapKind, s.owner())[0].Ref.ID)
	}
	due := s.inventory.where(func(object wheelwright.InventoryObject) bool {
		id := idOf(object)
		isDropped := dropped.Has(id) || object.Hook && isRunnable(id) && !hooks.Has(id)
		return isDropped && id != objects.NamespaceRef(current.Namespace).ID
	})
	if len(due) == 0 {
		return nil
	}
	if err := s.awaitUnlisted(); err != nil {
		return err
	}
	return s.pruneInStages(ctx, due, wheelwright.ReasonObjectsRemain)
}

// outlivesItsRelease reports whether an object is a hook's that may hold what later revisions rest on, such as a password.
// Helm deletes no hook's object along with a release. Only Jobs, Pods and their rights are sure to be of no further use.
func outlivesItsRelease(object wheelwright.InventoryObject) bool {
	isIdentity := object.Group == rbacv1.GroupName || kindOf(object) == schema.GroupKind{Kind: rbacv1.ServiceAccountKind}
	return object.Hook && !isRunnable(idOf(object)) && !isIdentity && object.Deletion != wheelwright.DeletionDelete
}

// pruningPolicy is the policy for the objects that a revision drops, and for all of them at the end.
func (s *installationSync) pruningPolicy() objects.Policy {
	policy := s.policy()
	// A renamed Application's workloads may use what a hook has made.
	policy.IsWanted = func(id apply.ID) bool { return s.others().want(id) || s.others().hooks().Has(id) }
	listed := s.inventory.byID()
	policy.Retains = func(id apply.ID) string {
		if outlivesItsRelease(listed[id]) {
			return "it is a hook's, which Helm would leave too"
		}
		return ""
	}
	return policy
}

// pruneInStages stops at the first stage that it cannot finish, with an obstacle of that reason.
func (s *installationSync) pruneInStages(ctx context.Context, pending []wheelwright.InventoryObject, reason string) error {
	objects.Sort(pending, kindOf)
	policy := s.pruningPolicy()
	for _, stage := range objects.Stages {
		isLater := func(object wheelwright.InventoryObject) bool { return objects.StageOf(kindOf(object)) != stage }
		pruned, err := s.prune(ctx, slices.DeleteFunc(slices.Clone(pending), isLater), policy)
		if len(pruned.Blockers) > 0 {
			found := waiting(reason, "Waiting for %s to go: %s.", messages.Count(len(pruned.Blockers), "object"), objects.List(pruned.Blockers))
			found.needsRetry = err != nil
			return found
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// withinRights has a policy retain what a confined Installation may not delete.
func (s *installationSync) withinRights(
	ctx context.Context, due []wheelwright.InventoryObject, policy objects.Policy,
) (objects.Policy, error) {
	undeletable, err := s.findUndeletable(ctx, due)
	if err != nil {
		return policy, err
	}
	ownReason := policy.Retains
	policy.Retains = func(id apply.ID) string {
		switch {
		case undeletable.Has(id):
			return "the Application is confined, and may not delete it"
		case ownReason != nil:
			return ownReason(id)
		}
		return ""
	}
	return policy, nil
}

// prune is the only way by which an Installation deletes an object. It confirms the Installation first, and takes the objects
// that it is rid of out of the inventory.
func (s *installationSync) prune(ctx context.Context, due []wheelwright.InventoryObject, policy objects.Policy) (objects.Pruned, error) {
	if len(due) == 0 {
		return objects.Pruned{}, nil
	}
	policy, err := s.withinRights(ctx, due, policy)
	if err != nil {
		return objects.Pruned{}, err
	}
	if err := s.confirm(ctx); err != nil {
		return objects.Pruned{}, err
	}

	pruned, err := s.set.Prune(ctx, entriesOf(due), policy)
	removed := sets.New[apply.ID]()
	for _, object := range due {
		removed.Insert(idOf(object))
	}
	for _, blocker := range pruned.Blockers {
		removed.Delete(blocker.Entry.ID)
	}
	s.inventory.remove(removed)
	// The engine would otherwise go on taking a Job that it has seen end as having run.
	s.set.ForgetAllBut(func(id apply.ID) bool { return !removed.Has(id) })
	s.announcePruning(pruned)
	return pruned, err
}

func (s *installationSync) announcePruning(pruned objects.Pruned) {
	if len(pruned.Deleted) > 0 {
		s.event(corev1.EventTypeNormal, "ObjectsPruned", "The agent deleted these objects of the Installation: "+objects.List(pruned.Deleted)+".")
	}
	if len(pruned.Retained) == 0 {
		return
	}
	message := pruned.DescribeRetained()
	s.event(corev1.EventTypeWarning, wheelwright.ReasonObjectsRetained, message)
	// Each stage can retain objects.
	earlier := condition.Find(s.status.Conditions, wheelwright.ConditionRetained).Message
	s.conditions.Set(wheelwright.ConditionRetained, true, wheelwright.ReasonObjectsRetained, strings.TrimSpace(s.redact(message)+" "+earlier))
}
