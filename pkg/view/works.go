// Package view is what people are shown of the fleet, for every command alike. It reads what it is given, and writes nothing.
package view

import (
	"fmt"
	"strings"
	"sync"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	kmodhub "github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/replicasets"
)

// Sources list what works are compared with. Each is called at most once, and only if a work needs it.
type Sources struct {
	Rollouts func() []*wheelwright.Rollout
	Kymas    func() []*kymav1beta2.Kyma
	Drivers  func() []*kmmhubv1beta1.ManagedClusterModule
	Clusters func() []*clusterv1.ManagedCluster
}

// Works judges works against their subjects.
type Works struct {
	// rollouts are by the label of their sets' works, and the others by name.
	rollouts func() map[string][]*wheelwright.Rollout
	kymas    func() map[string][]*kymav1beta2.Kyma
	drivers  func() map[string][]*kmmhubv1beta1.ManagedClusterModule
	clusters func() map[string][]*clusterv1.ManagedCluster
}

// NewWorks lists nothing yet.
func NewWorks(sources Sources) *Works {
	return &Works{
		rollouts: indexed(sources.Rollouts, func(r *wheelwright.Rollout) string {
			return r.Spec.Subject.Kind + "/" + r.Namespace + "." + r.Spec.Subject.Name
		}),
		kymas:    indexed(sources.Kymas, (*kymav1beta2.Kyma).GetName),
		drivers:  indexed(sources.Drivers, (*kmmhubv1beta1.ManagedClusterModule).GetName),
		clusters: indexed(sources.Clusters, (*clusterv1.ManagedCluster).GetName),
	}
}

func indexed[T any](list func() []T, keyOf func(T) string) func() map[string][]T {
	return sync.OnceValue(func() map[string][]T {
		index := map[string][]T{}
		for _, item := range list() {
			index[keyOf(item)] = append(index[keyOf(item)], item)
		}
		return index
	})
}

// State is the work's health, but that a ready work which lacks its subject's present revision is behind.
func (w *Works) State(work *workv1.ManifestWork) (_ health.WorkState, message string) {
	state, message := health.OfWork(work)
	if !state.IsReady() {
		return state, message
	}
	if awaited := w.awaitedBy(work); awaited != "" {
		return health.WorkBehind, awaited
	}
	return state, message
}

// awaitedBy is a sentence on what the work has yet to get, or nothing.
func (w *Works) awaitedBy(work *workv1.ManifestWork) string {
	switch set := work.Labels[workv1alpha1.ManifestWorkReplicaSetControllerNameLabelKey]; {
	case set != "":
		return w.awaitedRevision(work, set)
	case work.Labels[protocol.IssuerLabel] == protocol.ModulesIssuer:
		return w.awaitedVersion(work)
	case work.Labels[protocol.IssuerLabel] == protocol.KernelModulesIssuer:
		return w.awaitedDriver(work)
	}
	return ""
}

func (w *Works) awaitedRevision(work *workv1.ManifestWork, set string) string {
	var chosen *wheelwright.Rollout
	for _, r := range w.rollouts()["ManifestWorkReplicaSet/"+set] {
		if chosen == nil || r.Spec.Subject.Part == work.Labels[workv1alpha1.ManifestWorkReplicaSetPlacementNameLabelKey] {
			chosen = r
		}
	}
	if chosen == nil || chosen.Status.Revision == "" || replicasets.IsAt(work, chosen.Status.Revision) {
		return ""
	}
	return fmt.Sprintf("The cluster does not have revision %s, whose rollout is %s.", chosen.Status.Revision, chosen.Status.State)
}

func (w *Works) awaitedVersion(work *workv1.ManifestWork) string {
	for _, kyma := range w.kymas()[work.Namespace] {
		for _, row := range kyma.Status.Modules {
			if row.AwaitedVersion != "" && row.Manifest != nil && kymav1beta2.WorkPrefix+row.Manifest.Metadata.Name == work.Name {
				return describeAwaited(row)
			}
		}
		// A mandatory module has no row, and the condition has it as NAME VERSION.
		behind := condition.Find(kyma.Status.Conditions, wheelwright.ConditionBehind).Message
		if strings.Contains(behind, " "+strings.TrimPrefix(work.Name, kymav1beta2.WorkPrefix)+" ") {
			return behind
		}
	}
	return ""
}

func describeAwaited(row kymav1beta2.ModuleStatus) string {
	if row.Maintenance {
		return fmt.Sprintf("The cluster has %s, and %s waits for a maintenance window.", row.Version, row.AwaitedVersion)
	}
	return fmt.Sprintf("The cluster has %s, and the rollout has not given it the catalogue's %s.", row.Version, row.AwaitedVersion)
}

func (w *Works) awaitedDriver(work *workv1.ManifestWork) string {
	drivers, clusters := w.drivers()[work.Labels[kmmhubv1beta1.NameLabel]], w.clusters()[work.Namespace]
	if len(drivers) == 0 || len(clusters) == 0 || !kmodhub.IsBehind(drivers[0], clusters[0], work) {
		return ""
	}
	return "The cluster does not have the driver's present spec and images."
}
