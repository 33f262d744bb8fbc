package hub

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulestatus"
)

// withdrawalOf names a module's Withdrawal. It goes by the module's name, as deleting the release metadata can be the very mistake.
func (c *catalogue) withdrawalOf(namespace, module string) withdrawal.Subject {
	subject := withdrawal.Subject{Kind: releaseKind, Namespace: namespace, Name: module, Ref: "module/" + namespace + "/" + module}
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
		basis += fmt.Sprint(" ", o.template.Name, o.isMandatoryAlone(), api.IsOn(o.template, api.BetaLabel), api.IsOn(o.template, api.InternalLabel))
	}
	return basis
}

// isLeaving reports whether the module is to be uninstalled from a Kyma that stays, and the cluster has not been told yet.
func (o outcome) isLeaving() bool {
	isOrdered := o.installed == nil || o.installed.Spec.Removal == api.Uninstall || o.work.DeletionTimestamp != nil
	return o.kyma.DeletionTimestamp == nil && !isOrdered && o.manifest != nil && o.manifest.Spec.Removal == api.Uninstall
}

// syncWithdrawal decides from which clusters one module may be uninstalled.
func (h *Hub) syncWithdrawal(ctx context.Context, key string) error {
	namespace, module, _ := strings.Cut(key, "/")
	offered := h.catalogues.of(namespace)
	subject := offered.withdrawalOf(namespace, module)
	var paused sets.Set[string]
	if subject.Object != nil {
		paused = h.options.Rollouts.PausedParts(subject.Object)
	}

	fleet := withdrawal.Fleet{Wanted: sets.New[string]()}
	for _, cached := range inNamespace[*api.Kyma](h.kymaInformer, namespace) {
		kyma := cmp.Or(h.kymas.Get(cache.MetaObjectToName(cached).String()), cached)
		p := h.newPass(kyma)
		// Only the Kyma that is in effect for a joined cluster has the finalizer.
		if !p.joined || kyma.DeletionTimestamp != nil || !finalizer.Has(kyma, api.KymaFinalizer) {
			continue
		}
		p.catalogue, p.rollouts = offered, nil
		switch o := p.survey(module); {
		case o.isLeaving():
			fleet.Leavers = append(fleet.Leavers, withdrawal.Leaver{
				Name: kyma.Name, Asked: !o.byCatalogue, Paused: paused.Has(partOf(o.installed)),
			})
		case o.manifest != nil && o.manifest.Spec.Removal == "":
			fleet.Wanted.Insert(kyma.Name)
			if o.work != nil {
				fleet.Staying++
			}
		}
	}
	wake, err := h.options.Withdrawals.Advance(ctx, subject, fleet, offered.basisOf(module))
	if wake > 0 {
		h.withdrawalQueue.AddAfter(key, wake)
	}
	if len(fleet.Leavers)+len(fleet.Wanted)+len(offered.offersOf(module)) == 0 {
		h.options.Withdrawals.Forget(releaseKind.Kind, namespace, module)
	}
	return err
}

// wakeWithdrawalsOf follows a change of the catalogue, which is nil where it is made or deleted.
func (h *Hub) wakeWithdrawalsOf(was, is metav1.Object) {
	isOnlyStatus := was != nil && is != nil && was.GetGeneration() == is.GetGeneration() &&
		maps.Equal(was.GetLabels(), is.GetLabels()) && maps.Equal(was.GetAnnotations(), is.GetAnnotations())
	if isOnlyStatus {
		return
	}
	for _, object := range []metav1.Object{was, is} {
		switch object := object.(type) {
		case *api.ModuleReleaseMeta:
			h.withdrawalQueue.Add(object.Namespace + "/" + modulename.Of(object))
		case *api.ModuleTemplate:
			h.withdrawalQueue.Add(object.Namespace + "/" + newOffer(object).module)
		}
	}
}

// wakeWithdrawalsOn follows any change of a cluster's, which may have corrected a mistake.
func (h *Hub) wakeWithdrawalsOn(cluster string) {
	for _, namespace := range h.options.Namespaces {
		for _, w := range inNamespace[*wheelwright.Withdrawal](h.options.Withdrawals.Informer, namespace) {
			if w.Spec.Subject.Kind == releaseKind.Kind && withdrawal.Mentions(w.Status, cluster) {
				h.withdrawalQueue.AddAfter(namespace+"/"+w.Spec.Subject.Name, h.pace())
			}
		}
	}
}

func (h *Hub) withdrawalChanged(news withdrawal.News) {
	if !h.counts(news.Namespace) {
		return
	}
	h.withdrawalQueue.AddAfter(news.Namespace+"/"+news.Name, gather)
	for _, release := range h.catalogues.of(news.Namespace).releases[news.Name] {
		h.releaseQueue.Add(cache.MetaObjectToName(release).String())
	}
	for cluster := range news.Clusters {
		h.wakeCluster(cluster)
	}
}

func (p *pass) gateOf(module string) withdrawal.Gate {
	return p.options.Withdrawals.Gate(p.catalogue.withdrawalOf(p.kyma.Namespace, module))
}

// postponeRemovals leaves a module as it is installed while its withdrawal is held, or another may be about to take its objects over.
func (p *pass) postponeRemovals(outcomes []outcome) {
	successors := p.arriving(outcomes)
	for at := range outcomes {
		o := &outcomes[at]
		if !o.isLeaving() {
			continue
		}
		gate := p.gateOf(o.module)
		// Without the agent's finalizer, the module has never reached the cluster.
		if finalizer.Has(o.work, workv1.ManifestWorkFinalizer) {
			o.successors = successors
		}
		switch {
		case !p.joined:
			o.postpone(api.StateProcessing, "The module stays, as its cluster is not in the fleet.")
		case gate.Holds(p.kyma.Name):
			_, message := p.holdOf(o.module)
			o.postpone(api.StateWarning, message)
		case !gate.Allows(p.kyma.Name):
			o.postpone(api.StateProcessing, "The module is about to be uninstalled.")
			p.withdrawalQueue.AddAfter(p.kyma.Namespace+"/"+o.module, gather)
		case len(o.successors) > 0:
			o.postpone(api.StateProcessing, "The module stays until these have reached the cluster, as they may take its objects over: "+messages.List(successors)+".")
		}
	}
}

// arriving names the modules that a cluster is to have, and of which it has not heard yet.
func (p *pass) arriving(outcomes []outcome) (modules []string) {
	isWaiting := meta.IsStatusConditionTrue(p.kyma.Status.Conditions, wheelwright.ConditionAwaitingSuccessor)
	for _, o := range outcomes {
		// An entry that comes as another goes may be a typo of that one. One that has long been faulty holds up nothing.
		mayBeTypo := o.entry != nil && o.state != api.StateUnmanaged && (o.previous.Name == "" || isWaiting)
		isWanted := o.manifest != nil && o.manifest.Spec.Removal == "" || o.manifest == nil && (o.isOnItsWay || mayBeTypo)
		isUnheardOf := o.work == nil || workstatus.Condition(o.work, workv1.WorkApplied).ObservedGeneration == 0
		if isWanted && isUnheardOf && o.err == nil {
			modules = append(modules, o.module)
		}
	}
	return modules
}

func (o *outcome) postpone(state api.State, message string) {
	kept := *o.installed
	// A setting that spares the default resource holds at once.
	if o.manifest.Spec.CustomResourcePolicy == api.Ignore {
		kept.Spec.CustomResourcePolicy = api.Ignore
	}
	o.decision = decision{manifest: &kept, mandatory: o.mandatory, state: state, message: message}
	o.isPostponed = true
}

func (p *pass) holdOf(module string) (wheelwright.HoldReason, string) {
	return p.gateOf(module).HoldOn(p.kyma.Name, p.catalogue.withdrawalOf(p.kyma.Namespace, module).Ref)
}

// reportPostponed gives a Kyma the conditions of the first module whose withdrawal is held, and of the first that awaits a successor.
func (p *pass) reportPostponed(summary modulestatus.Report, outcomes []outcome) {
	held := slices.IndexFunc(outcomes, func(o outcome) bool { return o.isPostponed && p.gateOf(o.module).Holds(p.kyma.Name) })
	if held < 0 {
		summary.Remove(wheelwright.ConditionWithdrawalHeld)
	} else {
		reason, message := p.holdOf(outcomes[held].module)
		summary.Set(wheelwright.ConditionWithdrawalHeld, true, string(reason), message)
	}

	awaiting := slices.IndexFunc(outcomes, func(o outcome) bool { return len(o.successors) > 0 })
	if awaiting < 0 {
		summary.Remove(wheelwright.ConditionAwaitingSuccessor)
	} else {
		summary.Set(wheelwright.ConditionAwaitingSuccessor, true, wheelwright.ReasonStillWanted, fmt.Sprintf(
			"Module %s stays until the cluster has %s. Let that rollout go on, or correct or remove that entry of spec.modules.",
			outcomes[awaiting].module, messages.List(outcomes[awaiting].successors)))
	}
}

// describeRemoval is the cause of a work's deletion.
func describeRemoval(kyma *api.Kyma, module string, removal api.Removal) string {
	if removal == api.Release {
		return fmt.Sprintf("Kyma %s/%s no longer manages the module %s, which keeps running.", kyma.Namespace, kyma.Name, module)
	}
	return fmt.Sprintf("Kyma %s/%s no longer has the module %s, which the cluster has uninstalled.", kyma.Namespace, kyma.Name, module)
}
