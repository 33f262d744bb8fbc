package hub

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulestatus"
)

// withdrawalOf names a module's Withdrawal.
// It goes by the module's name, as deleting the release metadata can be the very mistake.
func (c *catalogue) withdrawalOf(namespace, module string) withdrawal.Subject {
	subject := withdrawal.Subject{Kind: releaseKind, Namespace: namespace, Name: module, Ref: subjectIn(namespace, module).Ref}
	if releases := c.releases[module]; len(releases) > 0 {
		subject.Object = releases[0]
	}
	return subject
}

// basisOf stands for all in the catalogue that says who gets a module.
func (c *catalogue) basisOf(module string) string {
	basis := module
	for _, release := range c.releases[module] {
		spec := release.Spec
		basis += fmt.Sprint(" ", spec.Mandatory != nil, spec.Beta, spec.Internal, spec.KymaSelector.String())
	}
	for _, o := range c.offersOf(module) {
		basis += fmt.Sprint(" ", o.template.Name, o.isMandatoryAlone(),
			api.IsOn(o.template, api.BetaLabel), api.IsOn(o.template, api.InternalLabel))
	}
	return basis
}

// isLeaving reports whether the module is to be uninstalled from a Kyma that stays, and the cluster has not been told yet.
func (m *moduleSync) isLeaving() bool {
	return m.kyma.DeletionTimestamp == nil && m.isAboutToBeUninstalled()
}

func (m *moduleSync) isAboutToBeUninstalled() bool {
	isTold := m.installed == nil || m.installed.Spec.Removal == api.Uninstall || m.work.DeletionTimestamp != nil
	return !isTold && m.manifest != nil && m.manifest.Spec.Removal == api.Uninstall
}

// deferRemovals leaves a module as it is installed while its cluster is held, frozen or outside its window.
func (s *kymaSync) deferRemovals(modules []moduleSync) {
	for at := range modules {
		m := &modules[at]
		if !m.isAboutToBeUninstalled() || !s.isJoined {
			continue
		}
		deferral := s.rollouts.Deferral(s.subjectOf(m.module), s.kyma.Name)
		if s.deferred.Note(s.kyma.Name, deferral) {
			m.postpone(api.StateProcessing, "The module stays for now. "+deferral.Message)
		}
	}
}

// syncWithdrawal decides from which clusters one module may be uninstalled.
func (h *Hub) syncWithdrawal(ctx context.Context, key string) error {
	namespace, module, _ := strings.Cut(key, "/")
	offered := h.catalogues.of(namespace)
	subject := offered.withdrawalOf(namespace, module)
	var paused sets.Set[string]
	if subject.Object != nil {
		paused = h.rollouts.PausedParts(subject.Object)
	}

	fleet := withdrawal.Fleet{Wanted: sets.New[string]()}
	for _, s := range h.syncsInEffect(namespace, offered) {
		switch m := s.decideOn(module, nil); {
		case m.isLeaving():
			leaver := withdrawal.Leaver{Name: s.kyma.Name, Asked: !m.byCatalogue, Paused: paused.Has(partOf(m.installed))}
			fleet.Leavers = append(fleet.Leavers, leaver)
		case m.manifest != nil && m.manifest.Spec.Removal == "":
			fleet.Wanted.Insert(s.kyma.Name)
			if m.work != nil {
				fleet.Staying++
			}
		}
	}
	err := h.rollouts.DecideWithdrawal(ctx, subject, fleet, offered.basisOf(module))
	if len(fleet.Leavers)+len(fleet.Wanted)+len(offered.offersOf(module)) == 0 {
		h.rollouts.ForgetWithdrawal(subject)
	}
	return err
}

func (s *kymaSync) gateOf(module string) withdrawal.Gate {
	return s.rollouts.Withdrawals(s.catalogue.withdrawalOf(s.kyma.Namespace, module))
}

// postponeRemovals leaves a module as it is installed while its withdrawal is held, or another may be about to take its objects over.
func (s *kymaSync) postponeRemovals(modules []moduleSync) {
	successors := s.arriving(modules)
	for at := range modules {
		m := &modules[at]
		if !m.isLeaving() {
			continue
		}
		gate := s.gateOf(m.module)
		// Without the agent's finalizer, the module has never reached the cluster.
		if finalizer.Has(m.work, workv1.ManifestWorkFinalizer) {
			m.successors = successors
		}
		switch {
		case !s.isJoined:
			m.postpone(api.StateProcessing, "The module stays, as its cluster is not in the fleet.")
		case gate.Holds(s.kyma.Name):
			_, message := s.holdOf(m.module)
			m.postpone(api.StateWarning, message)
		case !gate.Allows(s.kyma.Name):
			m.postpone(api.StateProcessing, "The module is about to be uninstalled.")
			s.withdrawalQueue.AddAfter(s.kyma.Namespace+"/"+m.module, burstDelay)
		case len(m.successors) > 0:
			m.postpone(api.StateProcessing,
				"The module stays until these have reached the cluster, as they may take its objects over: "+messages.List(successors)+".")
		}
	}
}

// arriving names the modules that a cluster is to have, and of which it has not heard yet.
func (s *kymaSync) arriving(modules []moduleSync) (names []string) {
	isWaiting := meta.IsStatusConditionTrue(s.kyma.Status.Conditions, wheelwright.ConditionAwaitingSuccessor)
	for _, m := range modules {
		// An entry that comes as another goes may be a typo of that one. One that has long been faulty holds up nothing.
		mayBeTypo := m.entry != nil && m.state != api.StateUnmanaged && (m.previous.Name == "" || isWaiting)
		isChosen := m.manifest != nil && m.manifest.Spec.Removal == ""
		isExpected := m.manifest == nil && (m.isOnItsWay || mayBeTypo)
		isUnheardOf := m.work == nil || workstatus.Condition(m.work, workv1.WorkApplied).ObservedGeneration == 0
		if (isChosen || isExpected) && isUnheardOf && m.err == nil {
			names = append(names, m.module)
		}
	}
	return names
}

func (m *moduleSync) postpone(state api.State, message string) {
	kept := *m.installed
	// A setting that spares the default resource holds at once.
	if m.manifest.Spec.CustomResourcePolicy == api.Ignore {
		kept.Spec.CustomResourcePolicy = api.Ignore
	}
	m.decision = decision{manifest: &kept, mandatory: m.mandatory, state: state, message: message}
	m.isPostponed = true
}

func (s *kymaSync) holdOf(module string) (wheelwright.HoldReason, string) {
	return s.gateOf(module).HoldOn(s.kyma.Name, s.catalogue.withdrawalOf(s.kyma.Namespace, module).Ref)
}

// reportPostponed gives a Kyma the conditions of the first module whose withdrawal is held, and of the first that awaits a successor.
func (s *kymaSync) reportPostponed(summary modulestatus.Report, modules []moduleSync) {
	held := slices.IndexFunc(modules, func(m moduleSync) bool { return m.isPostponed && s.gateOf(m.module).Holds(s.kyma.Name) })
	if held < 0 {
		summary.Remove(wheelwright.ConditionWithdrawalHeld)
	} else {
		reason, message := s.holdOf(modules[held].module)
		summary.Set(wheelwright.ConditionWithdrawalHeld, true, string(reason), message)
	}

	awaiting := slices.IndexFunc(modules, func(m moduleSync) bool { return len(m.successors) > 0 })
	if awaiting < 0 {
		summary.Remove(wheelwright.ConditionAwaitingSuccessor)
	} else {
		summary.Set(wheelwright.ConditionAwaitingSuccessor, true, wheelwright.ReasonStillWanted, fmt.Sprintf(
			"Module %s stays until the cluster has %s. Let that rollout go on, or correct or remove that entry of spec.modules.",
			modules[awaiting].module, messages.List(modules[awaiting].successors)))
	}
}

// deleteWorkIfRemoved deletes a module's work once the cluster reports that it has uninstalled or released the module.
func (s *kymaSync) deleteWorkIfRemoved(ctx context.Context, m *moduleSync) error {
	removal := m.manifest.Spec.Removal
	if removal == "" || !progressOf(m.work, s.clusterCanAct).removed {
		return nil
	}
	return s.issuer.DeleteUnchanged(ctx, m.work, describeRemoval(s.kyma, m.module, removal))
}

// describeRemoval is the cause of a work's deletion.
func describeRemoval(kyma *api.Kyma, module string, removal api.Removal) string {
	if removal == api.Release {
		return fmt.Sprintf("Kyma %s/%s no longer manages the module %s, which keeps running.", kyma.Namespace, kyma.Name, module)
	}
	return fmt.Sprintf("Kyma %s/%s no longer has the module %s, which the cluster has uninstalled.", kyma.Namespace, kyma.Name, module)
}
