package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

// kymaSync is one sync of the Kyma that is in effect for a cluster.
type kymaSync struct {
	*Hub
	kyma      *api.Kyma
	catalogue *catalogue
	// cluster is nil if there is none.
	cluster *clusterv1.ManagedCluster
	// isJoined means that works can be created for the cluster.
	isJoined      bool
	clusterCanAct bool
	// deferred has the cluster while it keeps a module that it is to lose.
	deferred steering.Removals
}

func (h *Hub) newKymaSync(kyma *api.Kyma, offered *catalogue) *kymaSync {
	cluster := h.fleet.Clusters.Get(kyma.Name)
	return &kymaSync{
		Hub:           h,
		kyma:          kyma,
		catalogue:     offered,
		cluster:       cluster,
		isJoined:      membership.IsMember(cluster),
		clusterCanAct: membership.AgentCanAct(cluster),
	}
}

// moduleSync is what a sync has found, decided and done for one module.
type moduleSync struct {
	situation
	decision
	previous api.ModuleStatus
	// work is nil if the module has none. After a write, it and situation.installed show what was written.
	work *workv1.ManifestWork
	err  error
	// isRetracting means that the work waits until the status no longer says that it spares objects.
	// An admission policy goes by that word.
	isRetracting bool
	// isPostponed means that the module is to be uninstalled, and stays for now.
	isPostponed bool
	// successors are the modules that may take such a module's objects over.
	successors []string
}

// moduleNames has every module that is wanted or has a work, in order.
func (s *kymaSync) moduleNames() []string {
	names := s.catalogue.namesFor(s.kyma)
	covered := sets.New[string]()
	for name := range names {
		covered.Insert(workName(name))
	}
	for _, work := range s.issuer.IssuedBy(protocol.ModulesIssuer, s.kyma.Name) {
		if !covered.Has(work.Name) {
			names.Insert(moduleOf(work))
		}
	}
	return sets.List(names)
}

// decideAll writes nothing.
func (s *kymaSync) decideAll() []moduleSync {
	names := s.moduleNames()
	modules := make([]moduleSync, len(names))
	for at, name := range names {
		modules[at] = s.decideOn(name, s.rollouts)
	}
	s.postponeRemovals(modules)
	s.deferRemovals(modules)
	s.deferDefaultResources(modules)
	return modules
}

// decideOn takes no notice of rollouts if it is given no driver.
func (s *kymaSync) decideOn(module string, rollouts *rollout.Driver[api.Manifest]) moduleSync {
	m := moduleSync{situation: situation{
		catalogue:     s.catalogue,
		kyma:          s.kyma,
		module:        module,
		clusterCanAct: s.clusterCanAct,
		isScheduled:   s.rollouts.IsScheduled(s.subjectOf(module), s.kyma.Name),
		now:           time.Now(),
		rollouts:      rollouts,
	}}
	work := s.issuer.Get(s.kyma.Name, workName(module))
	m.decideWith(work)
	m.isRetracting = m.retractsProtection()
	switch {
	case work != nil && m.work == nil && m.manifest != nil:
		m.err = issuer.ErrNameTaken(work.Namespace, work.Name)
	case m.work != nil && m.manifest == nil && work.DeletionTimestamp == nil:
		m.err = fmt.Errorf("somebody has changed ManifestWork %s, which no longer carries the module: delete it", work.Name)
	}
	return m
}

// decideWith completes the situation from the Kyma and from the work of the module's name, which can be nil, and decides.
func (m *moduleSync) decideWith(work *workv1.ManifestWork) {
	if at := slices.IndexFunc(m.kyma.Spec.Modules, func(entry api.Module) bool { return entry.Name == m.module }); at >= 0 {
		m.entry = &m.kyma.Spec.Modules[at]
	}
	if at := slices.IndexFunc(m.kyma.Status.Modules, func(row api.ModuleStatus) bool { return row.Name == m.module }); at >= 0 {
		m.previous = m.kyma.Status.Modules[at]
	}
	if work != nil && issuer.IsIssuedBy(protocol.ModulesIssuer, work) {
		m.work = work
		m.installed = carried(work)
	} else if m.previous.State == api.StateDeleting {
		// The module is gone, and so any version can follow.
		m.previous = api.ModuleStatus{}
	}
	m.lastVersion = m.previous.Version
	m.decision = m.decide()
}

// retractsProtection reports whether the decision ends a protection of the module's objects that the status still shows.
func (m *moduleSync) retractsProtection() bool {
	if m.manifest == nil || m.mandatory {
		return false
	}
	isManagedAgain := m.previous.State == api.StateUnmanaged && m.manifest.Spec.Removal != api.Release
	ownsResourceAgain := m.previous.CustomResourcePolicy == api.Ignore && m.manifest.Spec.CustomResourcePolicy != api.Ignore
	return isManagedAgain || ownsResourceAgain
}

// sendAll notes each failure on its module. None stops another module.
func (s *kymaSync) sendAll(ctx context.Context, modules []moduleSync) {
	var group errgroup.Group
	group.SetLimit(modulesAtOnce)
	for at := range modules {
		if m := &modules[at]; m.err == nil {
			group.Go(func() error {
				m.err = s.send(ctx, m)
				return nil
			})
		}
	}
	_ = group.Wait()
}

// send writes a module's work, or deletes it once the cluster is rid of the module.
func (s *kymaSync) send(ctx context.Context, m *moduleSync) error {
	canCreate := m.work == nil && s.isJoined
	canUpdate := m.work != nil && m.work.DeletionTimestamp == nil
	if m.manifest == nil || m.isRetracting || !canCreate && !canUpdate {
		return nil
	}
	if isAsWanted(m.work, m.installed, m.manifest) {
		return s.deleteWorkIfRemoved(ctx, m)
	}
	// This write is what makes the cluster uninstall the module.
	if m.manifest.Spec.Removal == api.Uninstall && m.installed.Spec.Removal != api.Uninstall {
		if err := s.confirmUninstall(ctx, m.byCatalogue); err != nil {
			return err
		}
	}

	work, err := s.issuer.Apply(ctx, issuer.Desired{
		Feature:  protocol.ModulesIssuer,
		Cluster:  s.kyma.Name,
		Name:     api.WorkPrefix + m.manifest.Name,
		Spec:     workSpec(m.manifest),
		Revision: m.manifest.Spec.Version,
		Existing: m.work,
	}, s.describeSending(m))
	if err != nil {
		return err
	}
	m.work = work
	m.installed = m.manifest
	return nil
}

func (s *kymaSync) describeSending(m *moduleSync) string {
	kyma := caches.KeyOf(s.kyma)
	switch m.manifest.Spec.Removal {
	case api.Uninstall:
		return fmt.Sprintf("Kyma %s has the cluster uninstall the module %s.", kyma, m.module)
	case api.Release:
		return fmt.Sprintf("Kyma %s stops managing the module %s.", kyma, m.module)
	}
	return fmt.Sprintf("Kyma %s sends version %s of the module %s.", kyma, m.manifest.Spec.Version, m.module)
}

// requeue asks for the syncs that no event will bring.
func (s *kymaSync) requeue(modules []moduleSync, isStatusWritten bool) {
	for _, m := range modules {
		if m.isRetracting && isStatusWritten {
			s.kymaQueue.Add(s.kyma.Name)
		}
		if !m.windowOpens.IsZero() {
			s.kymaQueue.AddAfter(s.kyma.Name, time.Until(m.windowOpens))
		}
	}
}

// syncsInEffect returns an unstarted sync for each Kyma of a namespace that is in effect for a joined cluster.
func (h *Hub) syncsInEffect(namespace string, offered *catalogue) (syncs []*kymaSync) {
	for _, cached := range h.kymaInformer.InNamespace(namespace) {
		kyma := cmp.Or(h.kymas.Get(caches.KeyOf(cached)), cached)
		s := h.newKymaSync(kyma, offered)
		// Of a joined cluster's Kymas, only the one in effect has the finalizer.
		if s.isJoined && kyma.DeletionTimestamp == nil && finalizer.Has(kyma, api.KymaFinalizer) {
			syncs = append(syncs, s)
		}
	}
	return syncs
}
