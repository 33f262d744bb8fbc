package spoke

import (
	"context"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// repair applies the current rendering's objects, and ends the watches on all others. Its error is not about single objects.
func (s *installationSync) repair(ctx context.Context) (objects.Applied, error) {
	if err := s.retireRelease(ctx); err != nil {
		return objects.Applied{}, err
	}
	current := s.status.Current
	wanted := s.wantedOf(ctx, s.outputOf(current))
	next := s.outputOf(s.status.Next)
	if next != nil {
		// These may be the next rendering's by now.
		wanted = slices.DeleteFunc(wanted, next.isEarly)
	}
	hasGrown, err := s.intend(wanted, false)
	if hasGrown {
		err = s.checkpoint(ctx, waiting(wheelwright.ReasonApplying, "Applying %s.", messages.Count(len(wanted), "object")))
	}
	if err != nil {
		return objects.Applied{}, err
	}

	applied := s.apply(ctx, current, wanted, false)
	s.set.RetryOnceStarted(len(applied.Health().Progressing) > 0, !applied.MayPrune())
	contested := applied.Contested()
	s.conditions.Flag(wheelwright.ConditionContested, len(contested) > 0, wheelwright.ReasonRewritten, s.redact(
		"Something keeps rewriting these objects, so they are repaired less and less often: "+messages.List(contested)+
			". Take the rewritten fields out with the Application's values or patches."))
	if next == nil {
		index, listed := objects.IndexOf(wanted), s.inventory.byID()
		s.set.ForgetAllBut(func(id apply.ID) bool { return index.Has(id) || current.Hooks != nil && listed[id].Hook })
	}
	return applied, nil
}

// apply is the only call of the engine's Apply. The stored inventory must list the objects already.
// The result's Dropped means something only if the objects are all of the rendering's.
func (s *installationSync) apply(
	ctx context.Context, rendering *wheelwright.Rendering, wanted []objects.Wanted, areHooks bool,
) objects.Applied {
	index := objects.IndexOf(wanted)
	known := s.inventory.where(func(object wheelwright.InventoryObject) bool { return !object.Hook || index.Has(idOf(object)) })
	input := objects.Input{
		Owner:         s.owner(),
		Objects:       wanted,
		Inventory:     entriesOf(known),
		IsWanted:      s.isWantedByOthers(),
		Concurrency:   requestsAtOnce,
		ExpectedKinds: s.outputOf(rendering).bundle.OwnKinds(),
	}
	s.addNamespaceRules(&input, rendering.Namespace)
	applied := s.set.Apply(ctx, input)
	s.redactRefusals(ctx, s.outputOf(rendering), applied)
	s.recordOutcomes(applied, areHooks)
	s.announce(applied)
	return applied
}

// redactRefusals takes generated and looked-up secrets out of the API server's errors, which quote what they refuse.
// Other messages are spared this, as a Secret may well hold the name of a workload.
func (s *installationSync) redactRefusals(ctx context.Context, rendered *output, applied objects.Applied) {
	if applied.MayPrune() {
		return
	}
	sensitive := s.secretsOf(ctx, rendered)
	for at := range applied.Outcomes {
		if outcome := &applied.Outcomes[at]; outcome.Err != nil {
			outcome.Err = render.RedactError(outcome.Err, sensitive)
		}
	}
}

// secretsOf returns the values of the Secrets that a chart has looked up or made.
func (s *installationSync) secretsOf(ctx context.Context, rendered *output) []string {
	values := slices.Clone(rendered.lookedUp)
	for _, wanted := range s.wantedOf(ctx, rendered) {
		if isSecret(wanted.Content) {
			values = slices.AppendSeq(values, maps.Values(dataOf(wanted.Load())))
		}
	}
	return values
}

func (s *installationSync) recordOutcomes(applied objects.Applied, areHooks bool) {
	listed := s.inventory.byID()
	var changed []wheelwright.InventoryObject
	for at := range applied.Outcomes {
		if outcome := &applied.Outcomes[at]; outcome.IsDelivered {
			object := listing(outcome.Kind, outcome.Entry)
			object.Hook = areHooks
			object.Unmarked = areHooks
			changed = append(changed, object)
		}
	}
	// An object that could not be written follows its manifest's annotation, where that protects it.
	for _, kept := range applied.Kept {
		object := listed[kept.ID]
		object.Deletion = kept.Deletion
		changed = append(changed, object)
	}
	s.inventory.put(changed...)
}

// announce records the Events for what was replaced, repaired and adopted.
func (s *installationSync) announce(applied objects.Applied) {
	for at := range applied.Outcomes {
		for _, event := range applied.Outcomes[at].Events() {
			s.event(corev1.EventTypeNormal, event.Reason, event.Message)
			event.Message = s.redact(event.Message)
			s.announceOnHub(wheelwright.ApplicationWorkPrefix+s.installation.Name, event)
		}
	}
	if adopted := objects.List(applied.NewlyAdopted()); adopted != "" {
		klog.InfoS("Adopted objects that were there before", "installation", s.installation.Name, "objects", s.redact(adopted))
		s.event(corev1.EventTypeNormal, "Adopted", "Adopted "+adopted+". The Installation does not delete what it has not created.")
	}
}
