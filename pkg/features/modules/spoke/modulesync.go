package spoke

import (
	"cmp"
	"context"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulestatus"
)

// errReported stands for a failure whose cause stays out of the log, as a server's error can quote a Secret.
var errReported = errors.New("the Manifest's status tells why")

// moduleSync is one sync of one Manifest.
type moduleSync struct {
	*controller
	*module
	// manifest is as the API server has it, and status as it is to be.
	manifest *api.Manifest
	status   api.ManifestStatus
	report   modulestatus.Report
	// cachedOthers is read only through otherModules.
	cachedOthers *otherModules
}

func newModuleSync(c *controller, module *module, manifest *api.Manifest) *moduleSync {
	s := &moduleSync{controller: c, module: module, manifest: manifest, status: *manifest.Status.DeepCopy()}
	s.report = modulestatus.Report{Summary: &s.status.Summary}
	return s
}

// reconcile installs, uninstalls or releases the module, as its Manifest says, and reports on it.
func (s *moduleSync) reconcile(ctx context.Context) error {
	if s.isDeleted() && !finalizer.Has(s.manifest, api.ManifestFinalizer) {
		return nil
	}
	if err := s.ensureFinalizer(ctx); err != nil {
		return err
	}
	s.observeGeneration()

	isPaused := s.report.FlagPause(s.manifest)
	if isPaused {
		s.pause()
		return s.writeStatus(ctx)
	}

	err := s.followSpec(ctx)
	if err != nil && !errors.Is(err, errReported) {
		s.reportFailure(err)
	}
	statusErr := s.writeStatus(ctx)
	if statusErr != nil || err != nil {
		return cmp.Or(statusErr, err)
	}
	return s.finishRemoval(ctx)
}

func (s *moduleSync) followSpec(ctx context.Context) error {
	switch {
	case s.manifest.Spec.Removal == api.Release:
		return s.release(ctx)
	case s.manifest.Spec.Removal == api.Uninstall || s.isDeleted():
		return s.uninstall(ctx)
	}
	return s.install(ctx)
}

func (s *moduleSync) isDeleted() bool { return s.manifest.DeletionTimestamp != nil }

// isNewSpec reports whether the stored status is about an earlier spec.
func (s *moduleSync) isNewSpec() bool {
	return s.manifest.Status.ObservedGeneration != s.manifest.Generation
}

func (s *moduleSync) ensureFinalizer(ctx context.Context) (err error) {
	s.manifest, err = s.manifests.AddFinalizer(ctx, s.manifest, api.ManifestFinalizer)
	return err
}

// observeGeneration drops what the status says only of an earlier spec.
func (s *moduleSync) observeGeneration() {
	if s.isNewSpec() {
		s.report.Remove(api.ConditionRetained)
	}
	s.status.ObservedGeneration = s.manifest.Generation
}

// pause keeps the last state only while that is about the present spec.
func (s *moduleSync) pause() {
	s.set.ForgetAll()
	if s.isNewSpec() {
		message := "A change waits, as the Manifest on the cluster has the label " + api.SkipReconciliationLabel + ". Remove the label to go on."
		s.report.Conclude(api.StateWarning, message)
	}
}

// reportFailure is for a sync that could not finish. It takes back all that the sync has said, except for its inventory.
func (s *moduleSync) reportFailure(err error) {
	s.manifest.Status.Summary.DeepCopyInto(&s.status.Summary)
	if apierrors.IsConflict(err) {
		return
	}
	s.status.ObservedGeneration = s.manifest.Generation
	if meta.IsStatusConditionTrue(s.status.Conditions, api.ConditionRemoved) {
		s.report.Remove(api.ConditionRemoved)
	}
	s.report.Conclude(api.StateError, err.Error())
}

func (s *moduleSync) writeStatus(ctx context.Context) (err error) {
	changed := *s.manifest
	changed.Status = s.status
	s.manifest, err = s.manifests.UpdateStatus(ctx, s.manifest, &changed)
	return err
}

// finishRemoval lets the Manifest of a removed module go. A work orphans the Manifest that it releases, so that
// no loss of the work can turn into an uninstall, and such a Manifest deletes itself.
func (s *moduleSync) finishRemoval(ctx context.Context) error {
	if !meta.IsStatusConditionTrue(s.status.Conditions, api.ConditionRemoved) {
		return nil
	}
	if err := s.payloads.removeAllBut(ctx, s.manifest.Name, ""); err != nil {
		return err
	}
	switch {
	case s.isDeleted():
		_, err := s.manifests.RemoveFinalizer(ctx, s.manifest, api.ManifestFinalizer)
		return err
	case apply.IsDelivered(s.manifest):
		// Its work will delete it.
		return nil
	}
	klog.InfoS("Deleting the Manifest of a removed module", "manifest", s.manifest.Name)
	thisRevision := &metav1.Preconditions{UID: &s.manifest.UID, ResourceVersion: &s.manifest.ResourceVersion}
	return s.client.Delete(ctx, s.manifest.Name, metav1.DeleteOptions{Preconditions: thisRevision})
}

// confirm asks the API server whether the Manifest is still as cached. Nothing is deleted on a cache's word.
func (s *moduleSync) confirm(ctx context.Context) error {
	resource := api.SchemeGroupVersion.WithResource("manifests")
	live, err := s.metadata.Resource(resource).Get(ctx, s.manifest.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	isSameSpec := live.UID == s.manifest.UID && live.Generation == s.manifest.Generation
	if !isSameSpec || api.IsOn(live, api.SkipReconciliationLabel) {
		return store.ErrStale(resource.GroupResource(), live.Name)
	}
	return nil
}

func (s *moduleSync) event(eventType, reason, message string) {
	about := reference.To(s.manifest, api.SchemeGroupVersion.WithKind("Manifest"))
	s.runtime.Events.Event(about, eventType, reason, messages.Clip(message, condition.MessageLimit))
}
