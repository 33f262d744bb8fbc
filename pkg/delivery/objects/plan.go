package objects

import (
	"cmp"
	"context"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

// Plan says what Set.Apply and then Set.Prune would do to each object, and why. It writes nothing.
//
// The steps of the manifests come first, in their order, and those of the dropped objects follow in the order of their removal.
// Plan decides by the code of a real sync, and in place of each write it sends that write's dry run, which takes the same rights.
// It remembers nothing of earlier syncs, like an agent that has just started. An object whose namespace or CRD does not
// exist yet cannot be tried, so its step is Create although the API server may go on to refuse it.
// One that is refused by a CRD which the same plan updates is left at Wait.
func (c *Cluster) Plan(ctx context.Context, input Input, policy Policy) []Step {
	p := planner{
		cluster:  c,
		dryRun:   c.client.DryRun(),
		input:    &input,
		recorded: entriesByID(input.Inventory),
		newKinds: map[schema.GroupVersionKind]apply.Mapping{},
		guard:    guard{cluster: c, policy: policy, plannedDeletions: sets.New[types.UID]()},
	}
	outcomes := make([]Outcome, len(input.Objects))
	for _, group := range byRank(input.Objects) {
		for _, at := range group {
			outcomes[at] = p.planObject(ctx, &input.Objects[at])
		}
	}

	var steps []Step
	for _, outcome := range outcomes {
		steps = append(steps, outcome.Step)
	}
	input.Objects = p.withNewKindsIdentified(input.Objects)
	return append(steps, p.planRemovals(ctx, divideInventory(&input, outcomes))...)
}

// planner makes one plan. It keeps track of what the earlier steps would have changed, where that bears on later ones.
type planner struct {
	cluster  *Cluster
	dryRun   *apply.Client
	input    *Input
	recorded map[apply.ID]apply.Entry
	// newKinds are those of the CRDs that would be written.
	newKinds map[schema.GroupVersionKind]apply.Mapping
	guard    guard
}

func (p *planner) planObject(ctx context.Context, wanted *Wanted) Outcome {
	outcome := Outcome{Step: Step{Identity: wanted.Identity()}, Entry: p.recorded[wanted.Ref.ID]}
	err := cmp.Or(wanted.Fault, p.authorize(ctx, wanted))
	if err == nil && !wanted.IsReadOnly() {
		err = p.tryObject(ctx, wanted, &outcome)
	}

	isMissingSomething := IsUnknownKind(err) || apierrors.IsNotFound(err)
	isEarly := isMissingSomething && p.bringsWhatItNeeds(wanted)
	isRefusedBySchema := apply.IsUnknownField(err) || apierrors.IsInvalid(err)
	switch {
	case isRefusedBySchema && p.hasNewKind(wanted):
		outcome.Action, outcome.Reason = Wait, "it cannot be tried until its CRD is updated"
	case err != nil && !isEarly:
		outcome.fail(err)
	case wanted.IsReadOnly():
		outcome.Action, outcome.Reason = Unchanged, reasonReadOnly
	case isEarly:
		outcome.Action, outcome.Reason = Create, reasonMissing
	}
	if outcome.Action == Create {
		p.guard.plannedCreations = append(p.guard.plannedCreations, outcome.Identity)
	}
	return outcome
}

func (p *planner) authorize(ctx context.Context, wanted *Wanted) error {
	if p.input.Authorize == nil || wanted.Fault != nil {
		return nil
	}
	return p.input.Authorize(ctx, wanted)
}

// tryObject is Object.converge with a read in place of the watch, and a dry run in place of the write.
func (p *planner) tryObject(ctx context.Context, wanted *Wanted, outcome *Outcome) error {
	live, err := p.cluster.Get(ctx, wanted.Ref)
	if err != nil {
		return err
	}
	var seen objectwatch.Observation
	// A watch shows only the labelled objects.
	if live != nil && apply.IsDelivered(live) {
		seen.Summary = apply.Summarize(live)
	}

	desired := p.cluster.desiredOf(p.input, wanted, outcome.Entry, seen)
	decided, err := p.cluster.decide(ctx, desired, seen, &history{})
	if err != nil {
		return err
	}
	if decided.state != outOfDate {
		outcome.noteDecision(decided)
		return nil
	}

	written, err := p.dryRun.Apply(ctx, desired, seen.Summary != nil)
	if err != nil {
		return err
	}
	outcome.noteWrite(written, desired.Entry(apply.Summarize(written.Live)))
	if outcome.IsWritten() && IsCRD(wanted.Ref.ID) {
		maps.Copy(p.newKinds, DefinedKinds(desired.Manifest))
	}
	return nil
}

func (p *planner) hasNewKind(wanted *Wanted) bool {
	_, isNew := p.newKinds[wanted.Content.GroupVersionKind()]
	return isNew
}

// withNewKindsIdentified does what Input.Reidentify does in a real sync. A manifest that stayed unidentified would keep
// every object of its name from being pruned.
func (p *planner) withNewKindsIdentified(objects []Wanted) []Wanted {
	mapKind := func(kind schema.GroupVersionKind) (apply.Mapping, error) { return p.newKinds[kind], nil }
	identified := slices.Clone(objects)
	for at, wanted := range objects {
		if !wanted.Identified && p.hasNewKind(&wanted) {
			identified[at].Manifest = Identify(wanted.Content.DeepCopy(), "", mapKind)
		}
	}
	return identified
}

// bringsWhatItNeeds reports whether the object's kind or its namespace would be created before it.
func (p *planner) bringsWhatItNeeds(wanted *Wanted) bool {
	if p.hasNewKind(wanted) {
		return true
	}
	namespace := wanted.Ref.Namespace
	if wanted.Fault != nil || namespace == "" {
		return false
	}
	return namespace == p.input.ImpliedNamespace || slices.ContainsFunc(p.guard.plannedCreations, func(created Identity) bool {
		return IsNamespace(created.ID) && created.Name == namespace
	})
}

func (p *planner) planRemovals(ctx context.Context, applied Applied) []Step {
	mayPrune := applied.MayPrune()
	return p.cluster.removeInOrder(ctx, applied.Dropped, func(entry apply.Entry) (Action, string) {
		if !mayPrune {
			return Wait, "nothing is pruned until every manifest is applied"
		}
		hasMoved, err := p.cluster.isDeliveredAsAnother(ctx, entry, applied.delivered())
		if hasMoved || err != nil {
			return actionOfRemoval(apply.Untouched, reasonMoved, err)
		}
		decided, err := p.dryRun.DecideRemoval(ctx, p.guard.removalOf(entry), nil)
		if err == nil && decided.Fate == apply.Deleted {
			p.guard.plannedDeletions.Insert(decided.Live.UID)
		}
		return actionOfRemoval(decided.Fate, decided.Reason, err)
	})
}
