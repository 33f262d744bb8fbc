package spoke

import (
	"context"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// defaultResource identifies the spec's default resource. It returns nil if there is none, or the policy leaves it to the users.
func (s *moduleSync) defaultResource(ctx context.Context) *objects.Manifest {
	spec := s.manifest.Spec
	if spec.Resource == nil || spec.CustomResourcePolicy == api.Ignore {
		return nil
	}
	return new(objects.Identify(spec.Resource.DeepCopy(), api.ModuleNamespace, s.engine.MapKinds(ctx)))
}

// createDefaultResource creates the default resource once. From then on it is the users' to change or delete.
func (s *moduleSync) createDefaultResource(ctx context.Context) error {
	if s.manifest.Spec.CustomResourcePolicy == api.Ignore {
		s.status.Resource = nil
	}
	resource := s.defaultResource(ctx)
	if resource == nil {
		return nil
	}
	if resource.Fault != nil {
		return resource.Fault
	}
	// A version that renames the resource must not put a second one beside the one that users have set up.
	if earlier := s.status.Resource; earlier != nil && idOf(*earlier).GroupResource() == resource.Ref.GroupResource() {
		return nil
	}

	if err := s.ensureModuleNamespace(ctx, resource.Ref); err != nil {
		return err
	}
	present, err := s.engine.CreateIfMissing(ctx, resource.Ref, resource.Content)
	if err != nil {
		return err
	}
	s.status.Resource = new(syncedOf(resource, present))
	if present.Origin == wheelwright.OriginAdopted {
		s.announceAdoption(resource.Identity())
	}
	return nil
}

// defaultResourceToRemove returns nil unless the module has a default resource that it is to remove.
func (s *moduleSync) defaultResourceToRemove(ctx context.Context) *api.Object {
	if s.manifest.Spec.CustomResourcePolicy == api.Ignore {
		return nil
	}
	// A module that has applied nothing has made nothing.
	if s.status.Resource != nil || len(s.status.Synced) == 0 {
		return s.status.Resource
	}
	// The resource may have been created just before a crash, and never recorded.
	if resource := s.defaultResource(ctx); resource != nil && resource.Identified {
		return new(syncedOf(resource, apply.Entry{}))
	}
	return nil
}

// removeDefaultResource returns the resource, with the reason, for as long as it is still there.
func (s *moduleSync) removeDefaultResource(ctx context.Context, resource api.Object) (blockers []string, _ error) {
	if err := s.confirm(ctx); err != nil {
		return nil, err
	}
	policy := s.policy()
	// The default resource names no owner.
	policy.Unmarked = true
	policy.IsWanted = func(id apply.ID) bool {
		others := s.otherModules()
		return others.objects.Has(id) || others.wantAsDefaultResource(resource)
	}
	blockers, err := s.prune(ctx, []api.Object{resource}, policy)
	if err != nil {
		return nil, err
	}
	// Should the removal be taken back, the resource is created again.
	s.status.Resource = nil
	return blockers, nil
}
