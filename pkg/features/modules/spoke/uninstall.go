package spoke

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// uninstall keeps the module running, and up to date, for as long as anything needs its operator.
// Only then does it tear the module down.
func (s *moduleSync) uninstall(ctx context.Context) error {
	progress := meta.FindStatusCondition(s.status.Conditions, api.ConditionRemoved)
	isTearingDown := progress != nil && progress.Reason != api.ReasonObjectsRemain
	if isTearingDown {
		return s.tearDown(ctx)
	}

	waiting, err := s.awaitUsers(ctx)
	if err != nil || waiting != "" {
		keepErr := s.keepRunning(ctx, waiting)
		return cmp.Or(err, keepErr)
	}
	// Once this is stored nothing is repaired any more, whichever process goes on.
	s.reportRemoval(api.ReasonTearingDown, "Deleting the module's objects.")
	if err := s.writeStatus(ctx); err != nil {
		return err
	}
	return s.tearDown(ctx)
}

// awaitUsers says what the module's operator is still needed for: a successor that has yet to arrive, Applications,
// the users' objects, and then the default resource, which it removes. It returns nothing if the module can go.
func (s *moduleSync) awaitUsers(ctx context.Context) (waiting string, _ error) {
	if len(s.status.Synced) > 0 {
		if postponed := s.awaitOtherModules(); postponed != "" {
			return postponed, nil
		}
		if waiting, err := s.awaitDependents(ctx); waiting != "" || err != nil {
			return waiting, err
		}
	}
	going := withoutAdopted(slices.Concat(s.status.Synced, s.otherModules().leaving))
	resource := s.defaultResourceToRemove(ctx)
	if resource == nil {
		return s.awaitUsersObjects(ctx, going)
	}
	if waiting, err := s.awaitUsersObjects(ctx, append(slices.Clip(going), *resource)); waiting != "" || err != nil {
		return waiting, err
	}

	blockers, err := s.removeDefaultResource(ctx, *resource)
	if err != nil {
		return "", err
	}
	if len(blockers) > 0 {
		return "Waiting for " + blockers[0] + " to go.", nil
	}
	// A default resource that the module has not created is still there, as its users'.
	return s.awaitUsersObjects(ctx, going)
}

// awaitUsersObjects names the objects of the module's CRDs that are not going anyway, or returns nothing.
func (s *moduleSync) awaitUsersObjects(ctx context.Context, going []api.Object) (waiting string, _ error) {
	instances, err := s.instancesOf(ctx, s.status.Synced)
	if err != nil {
		return "", err
	}
	names := s.awaitInstances(ctx, ownedByUsers(instances, going))
	if len(names) == 0 {
		return "", nil
	}
	return fmt.Sprintf("The module stays until its users delete %s: %s.", messages.Count(len(names), "object"), messages.List(names)), nil
}

// keepRunning looks after a module whose removal has to wait. It does not create the default resource again.
func (s *moduleSync) keepRunning(ctx context.Context, waiting string) error {
	found, err := s.deliver(ctx, nil)
	if found.hasFailure() {
		s.reportRemoval(api.ReasonObjectsRemain, waiting+" "+found.conclude(s.manifest.Spec).message)
		return errReported
	}
	s.reportRemoval(api.ReasonObjectsRemain, waiting)
	return err
}

// tearDown removes all of the module's objects.
func (s *moduleSync) tearDown(ctx context.Context) error {
	s.stopRepairing()
	postponed := s.awaitOtherModules()
	if postponed != "" && len(s.status.Synced) > 0 {
		s.reportRemoval(api.ReasonTearingDown, postponed)
		return nil
	}
	left, err := s.pruneInStages(ctx, s.status.Synced, s.policy())
	if err != nil {
		return err
	}
	if names := slices.Concat(left.inUse, left.blockers); len(names) > 0 {
		s.reportRemoval(api.ReasonTearingDown, "Waiting for these to go: "+messages.List(names)+".")
		return nil
	}

	s.status.Resource = nil
	retained := condition.Find(s.status.Conditions, api.ConditionRetained).Message
	s.reportRemoved(api.StateDeleting, api.ReasonUninstalled, strings.TrimSpace("The module is uninstalled. "+retained))
	return nil
}

// release takes the module's marks off its objects, and leaves them running.
func (s *moduleSync) release(ctx context.Context) error {
	s.stopRepairing()
	// The mark stays on what another module has too, so that the other module's removal spares it.
	others := s.otherModules()
	s.status.Synced = without(s.status.Synced, func(object api.Object) bool { return others.objects.Has(idOf(object)) })

	policy := objects.Policy{Owner: apply.OwnerOfModule(s.manifest), Orphans: objects.Always}
	if _, err := s.prune(ctx, s.status.Synced, policy); err != nil {
		return err
	}
	if resource := s.status.Resource; resource != nil {
		policy.Unmarked = true
		if _, err := s.prune(ctx, []api.Object{*resource}, policy); err != nil {
			return err
		}
	}
	s.reportRemoved(api.StateUnmanaged, api.ReasonReleased, "The module's objects run on, and are no longer looked after.")
	return nil
}

// reportRemoval reports a removal that is under way.
func (s *moduleSync) reportRemoval(reason, message string) {
	s.report.Set(api.ConditionRemoved, false, reason, message)
	s.report.Conclude(api.StateDeleting, message)
}

// reportRemoved drops the conditions that were about the running module.
func (s *moduleSync) reportRemoved(state api.State, reason, message string) {
	for _, c := range slices.Clone(s.status.Conditions) {
		if c.Type != api.ConditionReady && c.Type != api.ConditionRemoved {
			s.report.Remove(c.Type)
		}
	}
	s.report.Set(api.ConditionRemoved, true, reason, message)
	s.report.Conclude(state, message)
}
