package spoke

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// awaitDependents names the Installations that depend on the module, or returns nothing. A confined one is a team's, which has
// no say in a module's removal.
func (s *moduleSync) awaitDependents(ctx context.Context) (waiting string, _ error) {
	list, err := s.installations.List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		return "", nil
	}
	if err != nil {
		return "", fmt.Errorf("cannot tell whether an Application depends on the module: %w", err)
	}
	dependency := wheelwright.Dependency{Kind: wheelwright.DependsOnModule, Name: s.manifest.Name}
	var names []string
	for _, other := range list.Items {
		if other.Status.Current != nil && !other.Spec.Confined && slices.Contains(other.Spec.DependsOn, dependency) {
			names = append(names, other.Name)
			id := apply.ID{Group: wheelwright.GroupName, Resource: "installations", Name: other.Name}
			s.set.AwaitEnd(ctx, apply.Ref{ID: id, Version: wheelwright.SchemeGroupVersion.Version})
		}
	}
	if len(names) == 0 {
		return "", nil
	}
	return "The module stays until these Installations are removed, or no longer depend on it: " + messages.List(names) + ".", nil
}
