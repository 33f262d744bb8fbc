package spoke

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

var installationsResource = wheelwright.SchemeGroupVersion.WithResource("installations")

// installationSync is one sync of one Installation.
type installationSync struct {
	*controller
	*memory
	// installation is as the API server has it, and status as it is to be.
	installation *wheelwright.Installation
	spec         *wheelwright.InstallationSpec
	status       wheelwright.InstallationStatus
	conditions   condition.Writer
	inventory    inventory

	// namespaceSetUp is how this sync's one attempt to set the namespace up has ended. It is nil until then.
	namespaceSetUp *error
	// cachedOthers is read only through others.
	cachedOthers *others
}

func newInstallationSync(c *controller, known *memory, installation *wheelwright.Installation) *installationSync {
	s := &installationSync{
		controller: c, memory: known,
		installation: installation, spec: &installation.Spec, status: *installation.Status.DeepCopy(),
	}
	s.conditions = condition.Writer{Conditions: &s.status.Conditions, Generation: installation.Generation}
	s.inventory = inventory{objects: &s.status.Inventory}
	return s
}

// reconcile installs or removes what the Installation stands for, and reports on it.
func (s *installationSync) reconcile(ctx context.Context) (err error) {
	if s.isDeleted() && !finalizer.Has(s.installation, wheelwright.ApplicationFinalizer) {
		return nil
	}
	s.installation, err = s.installations.AddFinalizer(ctx, s.installation, wheelwright.ApplicationFinalizer)
	if err != nil {
		return err
	}
	if s.status.ObservedGeneration != s.installation.Generation {
		s.status.ObservedGeneration = s.installation.Generation
		s.conditions.Remove(wheelwright.ConditionRetained)
	}

	if !s.isDeleted() {
		return s.finish(ctx, s.install(ctx))
	}
	if err := s.remove(ctx); err != nil {
		return s.finish(ctx, err)
	}
	_, err = s.installations.RemoveFinalizer(ctx, s.installation, wheelwright.ApplicationFinalizer)
	return err
}

// finish stores the outcome of the sync's steps, and drops what the stored status no longer needs.
// It returns an error if the sync is to be tried again.
func (s *installationSync) finish(ctx context.Context, outcome error) error {
	if apierrors.IsConflict(outcome) || ctx.Err() != nil {
		return outcome
	}
	var found *obstacle
	if outcome != nil {
		found = obstacleOf(outcome)
		s.reportObstacle(found)
	}
	if err := s.writeStatus(ctx); err != nil {
		return err
	}
	err := s.collectOutputs(ctx)
	if found != nil && found.needsRetry {
		return errReported
	}
	return err
}

func (s *installationSync) isDeleted() bool { return s.installation.DeletionTimestamp != nil }

func (s *installationSync) owner() apply.Owner { return apply.OwnerOfInstallation(s.installation) }

func (s *installationSync) writeStatus(ctx context.Context) (err error) {
	if s.isOfSpec(s.status.Current) {
		s.status.AppliedGeneration = s.installation.Generation
	}
	changed := *s.installation
	changed.Status = *s.status.DeepCopy()
	s.installation, err = s.installations.UpdateStatus(ctx, s.installation, &changed)
	return err
}

// checkpoint stores the status before a step that a restart must know of. The Installation is not ready until the sync says so.
func (s *installationSync) checkpoint(ctx context.Context, doing *obstacle) error {
	s.reportObstacle(doing)
	return s.writeStatus(ctx)
}

// confirm asks the API server whether the Installation is still as this sync knows it. Nothing is deleted on a cache's word.
func (s *installationSync) confirm(ctx context.Context) error {
	live, err := s.metadata.Resource(installationsResource).Get(ctx, s.installation.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	if live.UID != s.installation.UID || live.ResourceVersion != s.installation.ResourceVersion {
		return store.ErrStale(installationsResource.GroupResource(), live.Name)
	}
	return nil
}
