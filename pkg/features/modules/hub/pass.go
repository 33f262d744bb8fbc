package hub

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

// pass is one sync of the Kyma that is in effect for a cluster.
type pass struct {
	*Hub
	kyma      *api.Kyma
	catalogue *catalogue
	rollouts  *rollout.Store
	// joined means that works can be created for the cluster.
	joined, clusterCanAct bool
}

func (h *Hub) newPass(kyma *api.Kyma) *pass {
	// A lister fails only for a missing object, which nil stands for.
	cluster, _ := h.clusters.Lister().Get(kyma.Name)
	return &pass{
		Hub: h, kyma: kyma, catalogue: h.catalogues.of(kyma.Namespace), rollouts: h.options.Rollouts, clusterCanAct: membership.AgentCanAct(cluster),
		joined: cluster != nil && cluster.DeletionTimestamp == nil && membership.WasEverAccepted(cluster),
	}
}

// outcome is what a pass found and did for one module.
type outcome struct {
	situation
	decision
	previous api.ModuleStatus
	// work is as it now is, and so is the situation's installed.
	work *workv1.ManifestWork
	err  error
	// retracting means that the work waits until the status no longer says that it spares objects. A policy goes by that word.
	retracting bool
	// isPostponed means that the module is to be uninstalled, and stays for now.
	isPostponed bool
	// successors are the modules that may take such a module's objects over.
	successors []string
}

// moduleNames has every module that is wanted or has a work, in order.
func (p *pass) moduleNames() []string {
	names := p.catalogue.mandatory.Clone()
	for _, entry := range p.kyma.Spec.Modules {
		names.Insert(entry.Name)
	}
	for _, row := range p.kyma.Status.Modules {
		names.Insert(row.Name)
	}
	covered := sets.New[string]()
	for name := range names {
		covered.Insert(api.WorkPrefix + objectName(name))
	}
	for _, work := range p.works.All(p.kyma.Name) {
		if covered.Has(work.Name) {
			continue
		}
		if manifest := carried(work); manifest != nil && objectName(manifest.Annotations[moduleAnnotation]) == manifest.Name {
			names.Insert(manifest.Annotations[moduleAnnotation])
		} else {
			names.Insert(strings.TrimPrefix(work.Name, api.WorkPrefix))
		}
	}
	return sets.List(names)
}

func (p *pass) settleAll(ctx context.Context) []outcome {
	names := p.moduleNames()
	outcomes := make([]outcome, len(names))
	for at, name := range names {
		outcomes[at] = p.survey(name)
	}
	p.postponeRemovals(outcomes)

	var group errgroup.Group
	group.SetLimit(modulesAtOnce)
	for at := range outcomes {
		o := &outcomes[at]
		if o.err == nil {
			group.Go(func() error {
				o.err = p.carryOut(ctx, o)
				return nil
			})
		}
	}
	// Failures are in the outcomes, and none stops another module.
	_ = group.Wait()
	return outcomes
}

func (p *pass) survey(module string) outcome {
	o := outcome{situation: situation{catalogue: p.catalogue, kyma: p.kyma, module: module, clusterCanAct: p.clusterCanAct, now: time.Now(), rollouts: p.rollouts}}
	if at := slices.IndexFunc(p.kyma.Spec.Modules, func(entry api.Module) bool { return entry.Name == module }); at >= 0 {
		o.entry = &p.kyma.Spec.Modules[at]
	}
	if at := slices.IndexFunc(p.kyma.Status.Modules, func(row api.ModuleStatus) bool { return row.Name == module }); at >= 0 {
		o.previous = p.kyma.Status.Modules[at]
	}
	work := p.works.Get(p.kyma.Name, api.WorkPrefix+objectName(module))
	if work != nil && p.works.Owns(work) {
		o.work, o.installed = work, carried(work)
	} else if o.previous.State == api.StateDeleting {
		// It is gone, and so any version can follow.
		o.previous = api.ModuleStatus{}
	}
	o.lastVersion = o.previous.Version
	o.decision = o.decide()
	o.retracting = o.manifest != nil && !o.mandatory && (o.previous.State == api.StateUnmanaged && o.manifest.Spec.Removal != api.Release ||
		o.previous.CustomResourcePolicy == api.Ignore && o.manifest.Spec.CustomResourcePolicy != api.Ignore)
	switch {
	case work != nil && o.work == nil && o.manifest != nil:
		o.err = fmt.Errorf("somebody else's ManifestWork has the name %s: delete or rename it", work.Name)
	case o.work != nil && o.manifest == nil && work.DeletionTimestamp == nil:
		o.err = fmt.Errorf("somebody has changed ManifestWork %s, which no longer carries the module: delete it", work.Name)
	}
	return o
}

// carryOut makes at most one write.
func (p *pass) carryOut(ctx context.Context, o *outcome) error {
	switch {
	case o.manifest == nil, o.retracting, o.work == nil && !p.joined, o.work != nil && o.work.DeletionTimestamp != nil:
		return nil
	case isAsWanted(o.work, o.installed, o.manifest):
		if o.manifest.Spec.Removal != "" && progressOf(o.work, p.clusterCanAct).removed {
			return p.works.Delete(ctx, o.work, describeRemoval(p.kyma, o.module, o.manifest.Spec.Removal))
		}
		return nil
	case o.manifest.Spec.Removal == api.Uninstall && o.installed.Spec.Removal != api.Uninstall:
		if err := p.confirmUninstall(ctx, o.byCatalogue); err != nil {
			return err
		}
	}
	var uid types.UID
	if o.work != nil {
		uid = o.work.UID
	}
	work, err := p.works.Apply(ctx, p.kyma.Name, api.WorkPrefix+o.manifest.Name, uid, nil, workSpec(o.manifest))
	if err == nil {
		klog.InfoS("Sent a module", "kyma", klog.KObj(p.kyma), "module", o.module, "version", o.manifest.Spec.Version, "removal", o.manifest.Spec.Removal)
		o.work, o.installed = work, o.manifest
	}
	return err
}
