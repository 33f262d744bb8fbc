package spoke

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
)

// remove lets go of a deleted Installation's objects. It returns nil once the Installation itself can go.
func (s *installationSync) remove(ctx context.Context) error {
	s.stopPreparing()
	isBulk, err := withdrawal.IsBulkDeletion(ctx, s.metadata, "", installationsResource.GroupResource().String())
	if err != nil {
		return err
	}
	if isBulk {
		return s.bequeath(ctx)
	}
	if err := s.loadOutputs(ctx); err != nil {
		return err
	}

	// Until a takeover is complete the release is Helm's, and its workloads may use what the hooks have made.
	next := s.outputOf(s.status.Next)
	isStillHelms := s.status.Current == nil && next != nil && next.takeover != nil
	if isStillHelms {
		s.status.Removal = wheelwright.RemovalRelease
	}
	s.status.Next = nil

	switch wish := s.installation.Annotations[wheelwright.UninstallAnnotation]; {
	case wish == wheelwright.UninstallKeepObjects, finalizer.IsOrphaning(s.installation), s.status.Removal == wheelwright.RemovalRelease:
		err = s.release(ctx)
	case wish == "", wish == wheelwright.UninstallSkipHooks:
		err = s.uninstall(ctx)
	default:
		// A slip in keep-objects must not cost the objects.
		return stalled(wheelwright.ReasonUninstalling, "Nothing is deleted, as the annotation %s is %.64q. Set it to %s or %s, or remove it.",
			wheelwright.UninstallAnnotation, wish, wheelwright.UninstallKeepObjects, wheelwright.UninstallSkipHooks)
	}
	if err != nil {
		return err
	}
	return s.deleteStoredBut(ctx, nil)
}

// uninstall keeps the objects running for as long as something needs them. Then it runs the hooks, and deletes the objects.
func (s *installationSync) uninstall(ctx context.Context) error {
	if s.status.Removal == "" {
		if err := s.prepareUninstall(ctx); err != nil {
			return s.keepRunning(ctx, err)
		}
		// Once this is stored nothing is repaired any more, whichever process goes on.
		s.status.Removal = wheelwright.RemovalUninstall
		klog.InfoS("Uninstalling", "installation", s.installation.Name)
		if err := s.checkpoint(ctx, waiting(wheelwright.ReasonUninstalling, "Deleting the Application's objects.")); err != nil {
			return err
		}
	}

	hasHooks, err := s.hasDeleteHooks(ctx, postDelete)
	if err != nil {
		return err
	}
	if hasHooks {
		rendered := s.outputOf(s.status.Current)
		first := s.inventory.where(func(object wheelwright.InventoryObject) bool {
			id := idOf(object)
			hookMayNeedIt := object.Hook || objects.IsNamespace(id) || objects.IsCRD(id) || rendered.isCopy(id)
			return !hookMayNeedIt
		})
		if err := s.pruneInStages(ctx, first, wheelwright.ReasonUninstalling); err != nil {
			return err
		}
		if err := s.runHooks(ctx, s.status.Current, postDelete); err != nil {
			return err
		}
	}
	return s.pruneInStages(ctx, slices.Clone(s.status.Inventory), wheelwright.ReasonUninstalling)
}

// prepareUninstall returns nil once nothing needs the objects, and the pre-delete hooks have run.
func (s *installationSync) prepareUninstall(ctx context.Context) error {
	current := s.status.Current
	if current == nil {
		return nil
	}
	hasBegun := hasCompleted(current, preDelete) || current.Hooks != nil && current.Hooks.Event == preDelete
	if !hasBegun && !s.others().shareRelease(s.installation) {
		if err := cmp.Or(s.awaitDependents(), s.awaitUnlisted()); err != nil {
			return err
		}
	}
	if successor := s.successor(); successor != "" && current.Chart {
		s.event(corev1.EventTypeNormal, "HandedOver", "No delete hook runs, as Installation "+successor+" goes on with the chart's objects.")
		complete(current, preDelete)
		complete(current, postDelete)
	}
	hasHooks, err := s.hasDeleteHooks(ctx, preDelete)
	if !hasHooks {
		return err
	}
	return s.runHooks(ctx, current, preDelete)
}

// hasDeleteHooks reports whether there are hooks of that event that are still to run, and can.
func (s *installationSync) hasDeleteHooks(ctx context.Context, event string) (bool, error) {
	current := s.status.Current
	rendered := s.outputOf(current)
	isSkipped := s.installation.Annotations[wheelwright.UninstallAnnotation] == wheelwright.UninstallSkipHooks
	if rendered == nil || isSkipped || hasCompleted(current, event) || len(s.hooksOf(ctx, rendered, event)) == 0 {
		return false, nil
	}
	// A hook could wait for ever for what has gone with the namespace.
	namespace, err := s.engine.Get(ctx, objects.NamespaceRef(current.Namespace))
	return namespace != nil && namespace.GetDeletionTimestamp() == nil, err
}

// release takes the Installation's marks off its objects, and leaves them running.
func (s *installationSync) release(ctx context.Context) error {
	if s.installation.Status.Removal != wheelwright.RemovalRelease {
		s.status.Removal = wheelwright.RemovalRelease
		if err := s.checkpoint(ctx, waiting(wheelwright.ReasonUninstalling, "Leaving the Application's objects to their users.")); err != nil {
			return err
		}
	}
	policy := objects.Policy{Owner: s.owner(), Orphans: objects.Always, Heir: s.policy().Heir}
	// The mark stays on what another Installation has too, so that the other's removal spares it.
	own := s.inventory.where(func(object wheelwright.InventoryObject) bool {
		return object.Unmarked || !s.others().want(idOf(object))
	})
	if _, err := s.prune(ctx, own, policy); err != nil {
		return err
	}
	s.event(corev1.EventTypeNormal, "Released", "The Application's objects run on, and are no longer looked after.")
	return nil
}
