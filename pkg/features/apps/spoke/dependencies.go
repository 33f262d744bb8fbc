package spoke

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// installationOf returns the name of the Installation that a dependency means, or nothing for a module.
func installationOf(dependency wheelwright.Dependency) string {
	if dependency.Kind == wheelwright.DependsOnModule {
		return ""
	}
	return wheelwright.InstallationName(dependency.Namespace, dependency.Name)
}

func dependsOn(dependent *wheelwright.Installation, name string) bool {
	return slices.ContainsFunc(dependent.Spec.DependsOn, func(each wheelwright.Dependency) bool { return installationOf(each) == name })
}

// awaitDependencies returns nil once all that the spec depends on is ready at its own present spec.
func (s *installationSync) awaitDependencies(ctx context.Context) error {
	var unready []string
	for _, dependency := range s.spec.DependsOn {
		name, state := "Application "+dependency.Namespace+"/"+dependency.Name, ""
		if dependency.Kind == wheelwright.DependsOnModule {
			var err error
			name = "module " + dependency.Name
			state, err = s.stateOfModule(ctx, dependency.Name)
			if err != nil {
				return err
			}
		} else {
			state = s.others().stateOf(installationOf(dependency))
		}
		if state != "" {
			unready = append(unready, name+" ("+state+")")
		}
	}
	if len(unready) == 0 {
		return nil
	}
	return waiting(wheelwright.ReasonWaiting, "Waiting for what the Application depends on: %s.", messages.List(unready))
}

// The states of a dependency that is not ready. Its own message stays out, as it may be another team's.
const (
	stateMissing  = "it is not on this cluster"
	stateLeaving  = "it is being removed"
	stateNotReady = "it is not ready"
)

// stateOf returns nothing for an Installation that is ready.
func (o *others) stateOf(name string) string {
	other := o.named(name)
	if other == nil {
		return stateMissing
	}
	switch ready := condition.Find(other.Status.Conditions, wheelwright.ConditionReady); {
	case other.DeletionTimestamp != nil:
		return stateLeaving
	case ready.Status != metav1.ConditionTrue || ready.ObservedGeneration != other.Generation:
		return stateNotReady
	}
	return ""
}

// stateOfModule returns nothing for a module that is ready. A change of any other wakes the Installation.
func (s *installationSync) stateOfModule(ctx context.Context, name string) (state string, _ error) {
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return "no module can have that name", nil
	}
	id := apply.ID{Group: kymav1beta2.GroupName, Resource: "manifests", Name: name}
	ref := apply.Ref{ID: id, Version: kymav1beta2.SchemeGroupVersion.Version}
	live, err := s.engine.Get(ctx, ref)
	if err != nil {
		return "", err
	}
	var manifest kymav1beta2.Manifest
	if live != nil {
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(live.Object, &manifest); err != nil {
			return "", err
		}
	}
	switch {
	case live == nil:
		state = stateMissing
	case manifest.DeletionTimestamp != nil || manifest.Spec.Removal != "":
		state = stateLeaving
	case manifest.Status.State != kymav1beta2.StateReady || manifest.Status.ObservedGeneration != manifest.Generation:
		state = stateNotReady
	default:
		return "", nil
	}
	s.set.AwaitEnd(ctx, ref)
	return state, nil
}

// dependents names the Installations that have installed something on top of this one. Where deleted ones depend on each
// other in a circle, none waits for the next.
func (o *others) dependents(own *wheelwright.Installation) (names []string) {
	needed := o.neededBy(own)
	for _, other := range o.all {
		isCircle := other.DeletionTimestamp != nil && needed.Has(other.Name)
		if dependsOn(other, own.Name) && hasRendered(other) && hasSayOver(other, own) && !isCircle {
			names = append(names, other.Name)
		}
	}
	return names
}

// neededBy returns the names of all that an Installation depends on, directly or not.
func (o *others) neededBy(dependent *wheelwright.Installation) sets.Set[string] {
	needed := sets.New[string]()
	for pending := []*wheelwright.Installation{dependent}; len(pending) > 0; pending = pending[1:] {
		for _, dependency := range pending[0].Spec.DependsOn {
			name := installationOf(dependency)
			if next := o.named(name); next != nil && !needed.Has(name) {
				pending = append(pending, next)
			}
			needed.Insert(name)
		}
	}
	return needed
}

// named returns nil if there is no such Installation.
func (o *others) named(name string) *wheelwright.Installation {
	for _, other := range o.all {
		if other.Name == name {
			return other
		}
	}
	return nil
}

func (s *installationSync) awaitDependents() error {
	names := s.others().dependents(s.installation)
	if len(names) == 0 {
		return nil
	}
	return waiting(wheelwright.ReasonWaiting, "Nothing is deleted until these Installations are removed, or no longer depend on this one: %s.",
		messages.List(names))
}
