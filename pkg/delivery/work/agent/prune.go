package agent

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// pruneDropped removes the objects whose manifests have left the work. It returns the entries of those that remain.
func (s *workSync) pruneDropped(ctx context.Context) (remaining []apply.Entry, _ error) {
	dropped := s.applied.Dropped
	var pruned objects.Pruned
	var err error
	switch {
	case len(dropped) == 0:
	case !s.applied.MayPrune():
		remaining = dropped
		message := "Nothing is pruned until every manifest is applied. That keeps " + describeObjects(s.identitiesOf(ctx, dropped)) + "."
		s.addCondition(workstatus.Pruning, workstatus.ReasonNotAllApplied, message)
	default:
		pruned, err = s.confirmAndPrune(ctx, dropped)
		remaining = pruned.Remaining()
	}
	s.reportPruning(pruned)
	return remaining, err
}

// confirmAndPrune prunes only once the hub itself has confirmed the work. Otherwise every object is a blocker.
func (s *workSync) confirmAndPrune(ctx context.Context, dropped []apply.Entry) (objects.Pruned, error) {
	policy, err := s.policyOfWork(ctx, s.work, s.appliedWork, s.spec)
	if err == nil {
		err = s.hub.confirm(ctx, s.work)
	}
	if err == nil {
		return s.prune(ctx, s.set, s.work, dropped, policy)
	}

	var untried objects.Pruned
	for _, entry := range dropped {
		step := objects.Step{Identity: s.engine.IdentityOf(ctx, entry.Ref), Action: objects.Wait, Reason: err.Error()}
		untried.Blockers = append(untried.Blockers, objects.Blocker{Entry: entry, Step: step})
	}
	return untried, err
}

func (s *workSync) reportPruning(pruned objects.Pruned) {
	if len(pruned.Deleted) > 0 {
		message := "The agent deleted what has left the work, " + describeObjects(pruned.Deleted) + "."
		s.hub.event(s.work, corev1.EventTypeNormal, "ObjectsPruned", message)
	}
	if len(pruned.Blockers) > 0 {
		s.addCondition(workstatus.Pruning, workstatus.ReasonObjectsRemain, describeBlockers(pruned.Blockers))
	}

	// A retained object leaves the inventory, so only the status remembers it, until the spec changes.
	earlier := meta.FindStatusCondition(s.work.Status.Conditions, workstatus.Retained)
	switch {
	case len(pruned.Retained) > 0:
		s.addCondition(workstatus.Retained, workstatus.ReasonRetained, pruned.DescribeRetained())
	case earlier != nil && earlier.ObservedGeneration == s.work.Generation:
		s.conditions = append(s.conditions, *earlier)
	}
}

// addCondition adds one that is present, and True, only while it applies.
func (s *workSync) addCondition(conditionType, reason, message string) {
	s.conditions = append(s.conditions, newCondition(conditionType, metav1.ConditionTrue, reason, message))
}

// prune is the agent's only call of the engine's Prune. Unless the policy deletes nothing, the caller has the hub's live
// word for it. The work gets an Event for the retained objects, and may be nil.
func (c *controller) prune(
	ctx context.Context, set *workSet, work *workv1.ManifestWork, entries []apply.Entry, policy objects.Policy,
) (objects.Pruned, error) {
	pruned, err := set.Prune(ctx, entries, policy)
	c.metrics.deletions.Add(float64(len(entries) - len(pruned.Blockers)))
	for _, retained := range pruned.Retained {
		if objects.IsCRD(retained.ID) {
			crd := reference.To(&metav1.ObjectMeta{Name: retained.Name}, apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition"))
			c.runtime.Events.Eventf(crd, corev1.EventTypeWarning, "CRDProtected",
				"No work delivers this CRD any more. The CRD stays, as %s.", retained.Reason)
		}
	}
	if len(pruned.Retained) > 0 && work != nil {
		c.hub.event(work, corev1.EventTypeWarning, workstatus.ReasonRetained, pruned.DescribeRetained())
	}
	return pruned, err
}

func (c *controller) identitiesOf(ctx context.Context, entries []apply.Entry) []objects.Identity {
	identities := make([]objects.Identity, len(entries))
	for at, entry := range entries {
		identities[at] = c.engine.IdentityOf(ctx, entry.Ref)
	}
	return identities
}

func describeBlockers(blockers []objects.Blocker) string {
	return fmt.Sprintf("Waiting for %s to go: %s.", messages.Count(len(blockers), "object"), objects.List(blockers))
}

// describeObjects reads like "2 objects: ConfigMap shop/prices, Service shop/web".
func describeObjects(identities []objects.Identity) string {
	return messages.Count(len(identities), "object") + ": " + objects.List(identities)
}
