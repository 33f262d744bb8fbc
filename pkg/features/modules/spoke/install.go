package spoke

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// concurrentWrites bounds one module's concurrent requests.
const concurrentWrites = 8

// install brings the module to the spec's version, and reports on it.
func (s *moduleSync) install(ctx context.Context) error {
	if err := s.takeBackRemoval(ctx); err != nil {
		return err
	}
	found, err := s.deliver(ctx, s.createDefaultResource)
	if err != nil {
		return err
	}

	if s.isPullingAgain(found) {
		// Neither a restart nor a retry is news, until its pull ends. A retry keeps its back-off.
		if s.status.State == api.StateError {
			return errReported
		}
		return nil
	}
	s.reportFindings(found)
	if found.hasFailure() {
		return errReported
	}
	return nil
}

// takeBackRemoval is stored first: once an object is written again, no later removal may go by the earlier one's progress.
func (s *moduleSync) takeBackRemoval(ctx context.Context) error {
	wasBeingRemoved := s.report.Remove(api.ConditionRemoved)
	if !wasBeingRemoved {
		return nil
	}
	s.report.Conclude(api.StateProcessing, "The removal is taken back.")
	return s.writeStatus(ctx)
}

// isPullingAgain reports whether a pull is under way for a spec that the status has already reported on.
func (s *moduleSync) isPullingAgain(found findings) bool {
	isPulling := !found.isPulled && found.pullErr == nil
	wasPaused := meta.IsStatusConditionTrue(s.manifest.Status.Conditions, api.ConditionPaused)
	return isPulling && !s.isNewSpec() && !wasPaused
}

// deliver applies the spec's version and prunes what it has dropped. Until that version is pulled, it repairs the objects of
// the one before. The function createResource, which may be nil, is called once every object is applied.
func (s *moduleSync) deliver(ctx context.Context, createResource func(context.Context) error) (found findings, err error) {
	found.isPulled, found.pullErr = s.loadPayload(ctx)
	if s.payload == nil {
		return found, nil
	}

	input := s.engineInput(ctx)
	others, err := s.recordIntent(ctx, input.Objects)
	if err != nil {
		return found, err
	}
	s.set.NoteGenerations(s.manifest.Generation, s.status.AppliedGeneration)
	if found.isPulled {
		s.status.AppliedGeneration = s.manifest.Generation
	}
	applied := s.set.Apply(ctx, input)
	s.updateInventory(input.Objects, applied, others)
	s.announce(applied)

	found.noteOutcomes(applied)
	found.health = s.observeHealth(ctx, applied)
	s.set.RetryOnceStarted(len(found.health.Progressing) > 0, len(found.faults) > 0)

	if found.isPulled && applied.MayPrune() {
		if createResource != nil {
			resourceErr := createResource(ctx)
			found.noteDefaultResource(resourceErr)
		}
		found.remaining, err = s.pruneDropped(ctx, among(others, applied.Dropped))
	}
	// The cause of a failure may be that somebody has deleted the namespace.
	s.hasNamespace = s.hasNamespace && len(found.faults) == 0
	return found, err
}

// engineInput translates the module for the object engine.
func (s *moduleSync) engineInput(ctx context.Context) objects.Input {
	owner := apply.OwnerOfModule(s.manifest)
	return objects.Input{
		Owner:            owner,
		Objects:          s.payload.Wanted(s.engine.MapKinds(ctx), owner),
		Inventory:        entriesOf(s.status.Synced),
		ImpliedNamespace: api.ModuleNamespace,
		Prepare:          s.ensureModuleNamespace,
		Concurrency:      concurrentWrites,
		ExpectedKinds:    s.payload.OwnKinds(),
	}
}

// recordIntent stores new objects in the inventory before they are written, so that no crash can lose one.
// It returns the inventory's objects that are not among the wanted ones.
func (s *moduleSync) recordIntent(ctx context.Context, wanted []objects.Wanted) (others []api.Object, _ error) {
	intended, others := intendedInventory(wanted, s.status.Synced)
	hasGrown := len(intended)+len(others) > len(s.status.Synced)
	s.status.Synced = append(intended, others...)
	if !hasGrown {
		return others, nil
	}
	s.report.Conclude(api.StateProcessing, "Applying "+messages.Count(len(s.status.Synced), "object")+".")
	return others, s.writeStatus(ctx)
}

// updateInventory lists the wanted objects with all that is known of them by now, and after them those that are yet to be pruned.
func (s *moduleSync) updateInventory(wanted []objects.Wanted, applied objects.Applied, others []api.Object) {
	synced := listIdentified(wanted, func(at int) apply.Entry { return applied.Outcomes[at].Entry })
	s.status.Synced = append(synced, among(others, slices.Concat(applied.Kept, applied.Dropped))...)
}

// announce records the Events for what was replaced, repaired and adopted.
func (s *moduleSync) announce(applied objects.Applied) {
	for at := range applied.Outcomes {
		outcome := &applied.Outcomes[at]
		if outcome.IsRepaired {
			s.repairs.Inc()
		}
		for _, event := range outcome.Events() {
			s.event(corev1.EventTypeNormal, event.Reason, event.Message)
			s.announceOnHub(api.WorkPrefix+s.manifest.Name, event)
		}
	}
	s.announceAdoption(applied.NewlyAdopted()...)
}

func (s *moduleSync) announceAdoption(adopted ...objects.Identity) {
	if len(adopted) == 0 {
		return
	}
	names := objects.List(adopted)
	klog.InfoS("Adopted objects that were there before", "manifest", s.manifest.Name, "objects", names)
	s.event(corev1.EventTypeNormal, "Adopted", "Adopted "+names+". The module does not delete what it has not created.")
}

// ensureModuleNamespace makes the namespace that modules take for granted, before an object is written to it.
func (s *moduleSync) ensureModuleNamespace(ctx context.Context, object apply.Ref) error {
	if s.hasNamespace || object.Namespace != api.ModuleNamespace {
		return nil
	}
	namespace := objects.NamespaceRef(api.ModuleNamespace)
	_, err := s.engine.CreateIfMissing(ctx, namespace, objects.Stub("v1", "Namespace", "", namespace.Name))
	s.hasNamespace = err == nil
	return err
}
