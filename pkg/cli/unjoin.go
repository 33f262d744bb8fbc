package cli

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// UnjoinOptions say how to take a cluster out of its fleet.
type UnjoinOptions struct {
	// Core names the SpokeCore. Empty means the only one.
	Core string
	Wait bool
}

// Unjoin deletes the SpokeCore and its bootstrap Secret. Delivered objects stay as they are.
func (s *Session) Unjoin(ctx context.Context, options UnjoinOptions) error {
	core, err := s.findSpokeCore(ctx, options.Core)
	if err != nil {
		return err
	}
	if core == nil {
		s.Donef("The cluster at %s has no such SpokeCore, so there is nothing to unjoin", s.config.Host)
		return nil
	}
	cores := s.wheelwright.NucleusV1().SpokeCores()
	if err := cores.Delete(ctx, core.Name, onlyThisUID(core)); ignoreNotFound(err) != nil {
		return err
	}
	// A duplicate shares its namespace with the SpokeCore that is in effect.
	if condition.Find(core.Status.Conditions, nucleusv1.ConditionApplied).Reason != nucleusv1.ReasonDuplicate {
		err := s.kube.CoreV1().Secrets(core.Spec.Namespace).Delete(ctx, protocol.BootstrapSecret, metav1.DeleteOptions{})
		if ignoreNotFound(err) != nil {
			return err
		}
	}
	s.Donef("Deleted SpokeCore %s. Delivered objects keep running", core.Name)
	if options.Wait {
		status := func(core *nucleusv1.SpokeCore) nucleusv1.CoreStatus { return core.Status.CoreStatus }
		if err := s.Wait(ctx, coreGone(cores, core, status)); err != nil {
			return err
		}
		s.Donef("The agents and their credential are gone")
	}
	if name := core.Status.ClusterName; name != "" {
		s.Notef("To have the hub forget the cluster, run against the hub: kubectl delete managedcluster %s", name)
	}
	return nil
}

// coreGone holds once the operator has removed what a deleted core installed, and the core with it.
func coreGone[T metav1.Object](client coreClient[T], deleted T, status func(T) nucleusv1.CoreStatus) terminal.Check {
	return func(ctx context.Context) (*terminal.Pending, error) {
		core, err := client.Get(ctx, deleted.GetName(), metav1.GetOptions{})
		if err != nil || core.GetUID() != deleted.GetUID() {
			return nil, ignoreNotFound(err)
		}
		what := "the operator to remove what " + core.GetName() + " installed"
		if deleting := meta.FindStatusCondition(status(core).Conditions, nucleusv1.ConditionDeleting); deleting != nil {
			return pendingReason(what, deleting), nil
		}
		return terminal.Pendingf("%s", what).Advise("Check that the operator runs: kubectl -n " + protocol.OperatorNamespace + " get pods"), nil
	}
}
