package spoke

import (
	"context"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

func stageOf(object api.Object) objects.Stage {
	return objects.StageOf(schema.GroupKind{Group: object.Group, Kind: object.Kind})
}

// remaining names what holds up a removal.
type remaining struct {
	// postponed is a sentence on why nothing was tried.
	postponed string
	// inUse are the users' objects that a CRD's deletion would take with it.
	inUse []string
	// blockers are the module's own objects that are still there, each with the reason.
	blockers []string
}

// pruneDropped removes the objects that the present version no longer has.
func (s *moduleSync) pruneDropped(ctx context.Context, dropped []api.Object) (remaining, error) {
	if len(dropped) == 0 {
		return remaining{}, nil
	}
	if postponed := s.awaitOtherModules(); postponed != "" {
		return remaining{postponed: postponed}, nil
	}
	created := withoutAdopted(dropped)
	instances, err := s.instancesOf(ctx, created)
	if err != nil {
		return remaining{}, err
	}

	// A CRD that is in use stays, and holds up nothing else.
	inUse := ownedByUsers(instances, created)
	due := without(dropped, func(object api.Object) bool {
		return stageOf(object) == objects.StageCRDs && slices.ContainsFunc(inUse, func(used instance) bool { return used.crd == object.Name })
	})
	policy := s.policy()
	if resource := s.status.Resource; resource != nil {
		// An object can move from the module's own to being its default resource.
		policy.IsWanted = func(id apply.ID) bool { return id == idOf(*resource) || s.otherModules().objects.Has(id) }
	}
	left, err := s.pruneInStages(ctx, due, policy)
	left.inUse = append(left.inUse, s.awaitInstances(ctx, inUse)...)
	return left, err
}

// policy is what a module tells the object engine about the objects that it drops.
func (s *moduleSync) policy() objects.Policy {
	return objects.Policy{
		Owner:     apply.OwnerOfModule(s.manifest),
		IsWanted:  func(id apply.ID) bool { return s.otherModules().objects.Has(id) },
		IsLeaving: func(name string, uid types.UID) bool { return s.otherModules().isLeaving(name, uid) },
		Retains: func(id apply.ID) string {
			if objects.IsNamespace(id) && id.Name == api.ModuleNamespace {
				return "every module takes it for granted"
			}
			return ""
		},
	}
}

// pruneInStages stops at the first stage that it cannot finish.
func (s *moduleSync) pruneInStages(ctx context.Context, pending []api.Object, policy objects.Policy) (remaining, error) {
	if len(pending) == 0 {
		return remaining{}, nil
	}
	if err := s.confirm(ctx); err != nil {
		return remaining{}, err
	}
	for _, current := range objects.Stages {
		due := without(pending, func(object api.Object) bool { return stageOf(object) != current })
		if len(due) == 0 {
			continue
		}
		if current == objects.StageConfiguration || current == objects.StageCRDs {
			// Users can create objects at any time, and an operator needs its configuration to finish with them.
			instances, err := s.instancesOf(ctx, withoutAdopted(pending))
			inUse := s.awaitInstances(ctx, ownedByUsers(instances, pending))
			if err != nil || len(inUse) > 0 {
				return remaining{inUse: inUse}, err
			}
		}
		blockers, err := s.prune(ctx, due, policy)
		if err != nil || len(blockers) > 0 {
			return remaining{blockers: blockers}, err
		}
		pending = without(pending, func(object api.Object) bool { return stageOf(object) == current })
	}
	return remaining{}, nil
}

// prune is the module's only call of the engine's Prune. Unless the policy deletes nothing, the caller has confirmed the Manifest.
// It takes the objects that the module is rid of out of the inventory, and names the others with the reason.
func (s *moduleSync) prune(ctx context.Context, due []api.Object, policy objects.Policy) (blockers []string, _ error) {
	pruned, err := s.set.Prune(ctx, entriesOf(due), policy)
	removed := sets.New[apply.ID]()
	for _, object := range due {
		removed.Insert(idOf(object))
	}
	for _, blocker := range pruned.Blockers {
		blockers = append(blockers, blocker.String())
		removed.Delete(blocker.Entry.ID)
	}
	s.status.Synced = without(s.status.Synced, func(object api.Object) bool { return removed.Has(idOf(object)) })
	if len(pruned.Deleted) > 0 {
		s.event(corev1.EventTypeNormal, "ObjectsPruned", "The agent deleted these objects of the module: "+objects.List(pruned.Deleted)+".")
	}
	s.announceRetention(pruned)
	return blockers, err
}

// announceRetention adds to the condition, since each stage can retain objects.
func (s *moduleSync) announceRetention(pruned objects.Pruned) {
	if len(pruned.Retained) == 0 {
		return
	}
	message := pruned.DescribeRetained()
	s.event(corev1.EventTypeWarning, api.ReasonRetained, message)
	earlier := condition.Find(s.status.Conditions, api.ConditionRetained).Message
	s.report.Set(api.ConditionRetained, true, api.ReasonRetained, strings.TrimSpace(message+" "+earlier))
}
