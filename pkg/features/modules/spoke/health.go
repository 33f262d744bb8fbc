package spoke

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// unknownManagerRetry is how often a manager is looked for whose kind the cluster lacks. No watch would tell of its arrival.
const unknownManagerRetry = 10 * time.Second

// observeHealth sums up the health of the applied objects and of the spec's manager. It ends the watches on all other objects.
func (s *moduleSync) observeHealth(ctx context.Context, applied objects.Applied) health.Summary {
	outcomes, summary := applied.Outcomes, applied.Health()
	watched := make(sets.Set[apply.ID], len(outcomes))
	for at := range outcomes {
		outcome := &outcomes[at]
		if outcome.Object != nil {
			watched.Insert(outcome.ID)
		}
	}

	switch manager := s.separateManager(ctx, outcomes); {
	case manager == nil:
	case manager.Fault != nil:
		summary.Progressing = append(summary.Progressing, fmt.Sprintf("the manager %s (%v)", manager.Identity(), manager.Fault))
		s.set.WakeAt(time.Now().Add(unknownManagerRetry))
	default:
		watched.Insert(manager.Ref.ID)
		summary.Add(manager.Identity(), s.set.Observe(ctx, manager.Ref).RequiredHealth())
	}
	s.set.ForgetAllBut(watched.Has)
	return summary
}

// separateManager identifies the spec's manager. It returns nil if there is none, or if it is one of the module's own objects.
func (s *moduleSync) separateManager(ctx context.Context, outcomes []objects.Outcome) *objects.Manifest {
	named := s.manifest.Spec.Manager
	if named == nil {
		return nil
	}
	apiVersion := schema.GroupVersion{Group: named.Group, Version: named.Version}.String()
	stub := objects.Stub(apiVersion, named.Kind, named.Namespace, named.Name)
	manager := objects.Identify(stub, api.ModuleNamespace, s.payload.MapKinds(s.engine.MapKinds(ctx)))

	isOwn := slices.ContainsFunc(outcomes, func(own objects.Outcome) bool {
		hasKindAndName := own.Group == named.Group && own.Kind == named.Kind && own.Name == named.Name
		return hasKindAndName && (named.Namespace == "" || own.ID == manager.Ref.ID)
	})
	if isOwn {
		return nil
	}
	return &manager
}
