package diff

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/servedapis"
	appsspoke "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/spoke"
)

// outcome is what becomes of the objects on the targets of one model.
type outcome struct {
	model   *target
	objects []Object
	faults  []string
	// needs has an object of each API group and version that the cluster must serve.
	needs map[string]string
}

// compare gives each touched target of a subject its outcome. Other subjects can take objects over, and bring APIs.
func (r *run) compare(ctx context.Context, s *subject, all []*subject) {
	outcomes := map[string]*outcome{}
	for _, t := range s.targets {
		if !t.isTouched {
			continue
		}
		if after := t.model.after; after != nil && after.renderErr != nil {
			t.faults = append(t.faults, after.renderErr.Error())
			continue
		}
		neighbours := renderingsOn(t, s, all)
		key := fmt.Sprintf("%p", t.model)
		for _, neighbour := range neighbours {
			key += fmt.Sprintf(" %p", neighbour)
		}
		if outcomes[key] == nil {
			outcomes[key] = r.foresee(ctx, s, t.model, neighbours)
		}
		t.outcome = outcomes[key]
		t.faults = slices.Concat(t.faults, t.outcome.faults, t.missingAPIs(s))
	}
}

// renderingsOn returns what the other subjects would send to a target's cluster.
func renderingsOn(t *target, own *subject, all []*subject) (renderings []*rendering) {
	for _, other := range all {
		at, isThere := slices.BinarySearchFunc(other.targets, t.name, func(each *target, name string) int { return cmp.Compare(each.name, name) })
		if other == own || !isThere || other.isForMachines() || own.isForMachines() {
			continue
		}
		if model := other.targets[at].model; model != nil && model.after != nil && model.after.rendered != nil {
			renderings = append(renderings, model.after.rendered)
		}
	}
	return renderings
}

func (r *run) foresee(ctx context.Context, s *subject, model *target, neighbours []*rendering) *outcome {
	before, after := &rendering{}, &rendering{}
	if model.before != nil && model.before.renderErr != nil {
		s.note("What %s has now does not render, so all of its objects show as new: %v", model.name, model.before.renderErr)
	} else if model.before != nil {
		before = model.before.rendered
	}
	deciding := before
	if model.after != nil {
		after = model.after.rendered
		deciding = after
	}
	var policy objects.Policy
	if deciding.policy != nil {
		policy = deciding.policy(before.objects)
	}
	policy.IsWanted = func(id apply.ID) bool {
		return slices.ContainsFunc(neighbours, func(other *rendering) bool { return objects.IndexOf(other.objects).MayWant(id) })
	}
	for _, sentence := range deciding.notes {
		s.note("%s", sentence)
	}

	found := &outcome{model: model, needs: map[string]string{}}
	shower := objectShower{run: r, before: before, after: after, sensitive: model.sensitive()}
	for _, step := range objects.Foresee(ctx, before.objects, after.objects, policy) {
		shown := shower.show(step)
		if step.Action == objects.Fail {
			found.faults = append(found.faults, shown.Name+": "+shown.Reason)
			continue
		}
		found.objects = append(found.objects, shown)
		if step.After != nil {
			found.needs[step.After.GetAPIVersion()] = shown.Name
		}
	}
	for _, brought := range append(neighbours, after) {
		for _, api := range apisDefinedBy(brought.objects) {
			delete(found.needs, api)
		}
	}
	found.objects = append(found.objects, shower.hooks(model)...)
	sortObjects(found.objects)
	return found
}

// apisDefinedBy returns the groups and versions of CRDs and APIServices.
func apisDefinedBy(all []objects.Wanted) (apis []string) {
	for at := range all {
		switch wanted := &all[at]; {
		case objects.IsCRD(wanted.Ref.ID):
			for kind := range objects.DefinedKinds(wanted.Whole()) {
				apis = append(apis, kind.GroupVersion().String())
			}
		case wanted.Ref.GroupResource() == servedapis.Resource.GroupResource():
			version, group, _ := strings.Cut(wanted.Ref.Name, ".")
			apis = append(apis, group+"/"+version)
		}
	}
	return apis
}

// missingAPIs returns a fault for each API that the target's outcome needs, and its cluster lacks.
func (t *target) missingAPIs(s *subject) (faults []string) {
	if t.cluster == nil || len(t.outcome.needs) == 0 {
		return nil
	}
	served := servedapis.Of(t.cluster)
	if served == "" {
		s.note("Some clusters' agents do not report their APIs, so nobody knows whether those have all that the objects need.")
		return nil
	}
	served = " " + served + " "
	for _, api := range slices.Sorted(maps.Keys(t.outcome.needs)) {
		if !strings.Contains(served, " "+api+" ") {
			faults = append(faults, fmt.Sprintf("the cluster does not serve %s, which %s needs: install that API first, or leave the object out",
				api, t.outcome.needs[api]))
		}
	}
	return faults
}

// objectShower turns the steps between two renderings into what people are shown.
type objectShower struct {
	*run
	before, after *rendering
	sensitive     []string
}

func (o objectShower) show(step objects.Foreseen) Object {
	shown := Object{
		Name:     redact(step.Identity.String(), o.sensitive),
		Action:   actionOf(step.Action),
		Reason:   redact(step.Reason, o.sensitive),
		Restarts: step.RestartsPods(),
	}
	if shown.Action == Retain || shown.Action == Release || shown.Action == Fail {
		return shown
	}
	text := func(manifest *unstructured.Unstructured, of *rendering) string {
		if manifest == nil {
			return ""
		}
		return asYAML(o.masked(manifest, step.ID, of.tainting))
	}
	shown.Diff = Unified(text(step.Before, o.before), text(step.After, o.after), o.sensitive)
	return shown
}

// hooks returns those that a model would run. On an upgrade, one that is as before has no diff.
func (o objectShower) hooks(model *target) (shown []Object) {
	events, running := appsspoke.UpgradeEvents, o.after
	switch {
	case model.before == nil:
		events = appsspoke.InstallEvents
	case model.after == nil:
		events, running = appsspoke.DeleteEvents, o.before
	case model.before.hookInputs == model.after.hookInputs:
		return nil
	}
	for _, event := range events {
		earlier := objects.IndexOf(o.before.hooks[event])
		for _, hook := range running.hooks[event] {
			step := objects.Foreseen{Step: objects.Step{
				Identity: hook.Identity(), Action: objects.Action(RunHook), Reason: "it is a " + event + " hook",
			}}
			if model.after != nil {
				step.After = apply.Normalized(hook.Whole())
			}
			if had := earlier.Get(hook.Ref.ID); had != nil && model.after != nil {
				step.Before = apply.Normalized(had.Whole())
			}
			shown = append(shown, o.show(step))
		}
	}
	return shown
}
