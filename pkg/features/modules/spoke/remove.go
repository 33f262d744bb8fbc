package spoke

import (
	"context"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
)

// stage is a step in the removal of objects. Each begins once those of the one before are gone.
type stage int

const (
	// customResources may have finalizers that only the module's operator removes.
	customResources stage = iota
	accessories
	definitions
	// operator is the workloads, and all that they need or hold.
	operator
)

func stageOf(line api.Object) stage {
	switch kind := (schema.GroupKind{Group: line.Group, Kind: line.Kind}); {
	case apply.IsCustom(kind):
		return customResources
	case objectset.IsCRD(apply.RefOf(line).ID):
		return definitions
	case line.Group == admissionv1.GroupName, kind.Kind == "APIService", kind.Kind == "ConfigMap", kind.Kind == "Secret":
		return accessories
	}
	return operator
}

// leftovers name what holds up a removal.
type leftovers struct {
	// postponed is a sentence on why nothing was tried.
	postponed string
	// inUse are objects that a CRD's deletion would take with it.
	inUse       []string
	terminating []string
}

// prune removes the objects that the present version no longer has.
func (p *pass) prune(ctx context.Context, unwanted []api.Object) (left leftovers, err error) {
	if len(unwanted) == 0 {
		return left, nil
	}
	if postponed := p.awaitNeighbours(); postponed != "" {
		return leftovers{postponed: postponed}, nil
	}
	instances, err := p.instancesOf(ctx, withoutAdopted(unwanted))
	if err != nil {
		return left, err
	}
	// A CRD that is in use holds up nothing else.
	users := usersOwn(instances, withoutAdopted(unwanted))
	for _, user := range users {
		unwanted = slices.DeleteFunc(slices.Clone(unwanted), func(line api.Object) bool { return stageOf(line) == definitions && line.Name == user.definition })
	}
	policy := p.policy()
	if resource := p.status.Resource; resource != nil {
		// An object can move from the module's own to being its default resource.
		policy.IsWanted = func(id apply.ID) bool { return id == apply.RefOf(*resource).ID || p.neighbours().objects.Has(id) }
	}
	left, err = p.remove(ctx, unwanted, policy)
	left.inUse = append(left.inUse, p.await(ctx, users)...)
	return left, err
}

func (p *pass) policy() objectset.Policy {
	return objectset.Policy{
		Owner:     apply.OwnerOfModule(p.manifest),
		IsWanted:  func(id apply.ID) bool { return p.neighbours().objects.Has(id) },
		IsLeaving: func(name string, uid types.UID) bool { return p.neighbours().isLeaving(name, uid) },
		Retains: func(id apply.ID) string {
			if objectset.IsNamespace(id) && id.Name == api.ModuleNamespace {
				return "every module takes it for granted"
			}
			return ""
		},
	}
}

// remove lets go of objects stage by stage, and strikes those that it is rid of from the inventory.
func (p *pass) remove(ctx context.Context, lines []api.Object, policy objectset.Policy) (left leftovers, err error) {
	if len(lines) == 0 {
		return left, nil
	}
	if err := p.confirm(ctx); err != nil {
		return left, err
	}
	for current := range operator + 1 {
		due := slices.DeleteFunc(slices.Clone(lines), func(line api.Object) bool { return stageOf(line) != current })
		if len(due) > 0 && (current == accessories || current == definitions) {
			// Users can create objects at any time, and an operator needs its accessories to finish with its own.
			instances, err := p.instancesOf(ctx, withoutAdopted(lines))
			left.inUse = p.await(ctx, usersOwn(instances, lines))
			if err != nil || len(left.inUse) > 0 {
				return left, err
			}
		}
		left.terminating, err = p.letGo(ctx, due, policy)
		if err != nil || len(left.terminating) > 0 {
			return left, err
		}
		lines = slices.DeleteFunc(slices.Clone(lines), func(line api.Object) bool { return stageOf(line) == current })
	}
	return left, nil
}

// letGo hands objects to the engine, and names those that are still there.
func (p *pass) letGo(ctx context.Context, lines []api.Object, policy objectset.Policy) (terminating []string, _ error) {
	entries := make([]apply.Entry, len(lines))
	done := make(map[apply.ID]api.Object, len(lines))
	for at, line := range lines {
		entries[at] = apply.EntryOfModule(line)
		done[entries[at].ID] = line
	}
	pruned, err := p.Prune(ctx, entries, policy)
	for _, blocker := range pruned.Blockers {
		terminating = append(terminating, describe(done[blocker.ID])+blocker.Why)
		delete(done, blocker.ID)
	}
	p.status.Synced = slices.DeleteFunc(slices.Clone(p.status.Synced), func(line api.Object) bool {
		_, isDone := done[apply.RefOf(line).ID]
		return isDone
	})
	p.announceRetention(pruned.Retained)
	return terminating, err
}

func (p *pass) announceRetention(retained []objectset.Retention) {
	if len(retained) == 0 {
		return
	}
	message := objectset.DescribeRetained(retained)
	p.event(corev1.EventTypeWarning, api.ReasonRetained, message)
	earlier := condition.Find(p.status.Conditions, api.ConditionRetained).Message
	p.report.Set(api.ConditionRetained, true, api.ReasonRetained, strings.TrimSpace(message+" "+earlier))
}

func withoutAdopted(lines []api.Object) []api.Object {
	return slices.DeleteFunc(slices.Clone(lines), func(line api.Object) bool { return line.Origin == wheelwright.OriginAdopted })
}
