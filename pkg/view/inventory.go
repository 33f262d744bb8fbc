package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// ClusterSummary is one ManagedCluster, as `operator get clusters` shows it.
type ClusterSummary struct {
	Name       string            `json:"name"`
	State      membership.State  `json:"state"`
	Since      *metav1.Time      `json:"since,omitempty"`
	Version    string            `json:"version,omitempty"`
	ClusterSet string            `json:"clusterSet,omitempty"`
	Labels     map[string]string `json:"labels,omitempty"`
	// Works counts the ready ones among all, and Behind those that are healthy at another revision than their subject's.
	Works  Tally `json:"works"`
	Behind int   `json:"behind"`
	Held   bool  `json:"held,omitempty"`
	Contact

	// Health is the worst of the cluster's own, and of what it runs or cannot be sent.
	Health Health `json:"-"`
}

// ClusterSummaries returns the Scope's clusters, sorted by name.
func (s *Snapshot) ClusterSummaries() ([]ClusterSummary, error) {
	if err := cmp.Or(s.Clusters.Err(), s.Works.Err()); err != nil {
		return nil, orNotAHub(err)
	}
	// Programs get an empty list, and never null.
	rows := []ClusterSummary{}
	for _, cluster := range s.Clusters.All() {
		rows = append(rows, s.SummaryOf(cluster))
	}
	return rows, s.Err()
}

// SummaryOf returns one of the ClusterSummaries.
func (s *Snapshot) SummaryOf(cluster *clusterv1.ManagedCluster) ClusterSummary {
	available := condition.Find(cluster.Status.Conditions, clusterv1.ManagedClusterConditionAvailable)
	row := ClusterSummary{
		Name: cluster.Name, State: membership.Of(cluster), Since: timeOrNil(available.LastTransitionTime.Time),
		Version: cluster.Status.Version.Kubernetes, ClusterSet: cluster.Labels[clusterv1beta2.ClusterSetLabel], Labels: cluster.Labels,
		Held: len(s.HoldsOn(cluster.Name)) > 0, Contact: s.contactOf(cluster), Health: Healthy,
	}
	for _, work := range s.Works.In(cluster.Name) {
		state, _ := s.StateOfWork(work)
		row.Works.add(state.IsReady())
		row.Health = worseOf(row.Health, s.healthOf(work, state))
		if state == health.WorkBehind || state == health.WorkHeld {
			row.Behind++
		}
	}
	if row.Held {
		row.Health = worseOf(row.Health, Held)
	}
	if row.Health == Behind {
		row.Health = Healthy
	}
	hasUnknownWorks := meta.IsStatusConditionTrue(cluster.Status.Conditions, wheelwright.ConditionUnknownWorks)
	if hasUnknownWorks || CredentialTrouble(cluster).Type != "" || s.faultedClusters().Has(cluster.Name) {
		row.Health = Failing
	}
	row.Health = onCluster(cluster, row.Health)
	return row
}

// faultedClusters have a fault in the status of an Application, a module or a driver, which they may have no work of.
func (s *Snapshot) faultedClusters() sets.Set[string] {
	if s.faulted != nil {
		return s.faulted
	}
	s.faulted = sets.New[string]()
	for _, application := range s.Applications.All() {
		s.faulted.Insert(slices.Collect(maps.Keys(s.faultsOf(application)))...)
	}
	for _, row := range slices.Concat(s.awaiting(Ref{Kind: Module}), s.awaiting(Ref{Kind: Driver})) {
		if row.Health == Failing {
			s.faulted.Insert(row.Cluster)
		}
	}
	return s.faulted
}

// WorkOf returns the work by which the Scope's cluster has a subject.
func (s *Snapshot) WorkOf(subject Ref) (*workv1.ManifestWork, error) {
	if err := s.Works.Err(); err != nil {
		return nil, orNotAHub(err)
	}
	if work := s.Works.Get(s.scope.Cluster, subject.Name); work != nil && subject.Kind == Work {
		return work, nil
	}
	var found []*workv1.ManifestWork
	var namespaces []string
	for _, work := range s.Works.All() {
		if issuedBy := s.SubjectOfWork(work); subject.matches(issuedBy) {
			found = append(found, work)
			namespaces = append(namespaces, issuedBy.Namespace)
		}
	}
	switch {
	case len(found) == 0:
		return nil, fmt.Errorf("cluster %s has not been sent %s; `operator status %[1]s` lists what it has", s.scope.Cluster, subject)
	case len(slices.Compact(namespaces)) > 1:
		return nil, AmbiguousError(subject, namespaces)
	}
	return found[0], nil
}

// DeliveredObjects lists what a subject has delivered to the Scope's cluster, by that cluster's last report.
func (s *Snapshot) DeliveredObjects(subject Ref) (list workstatus.ObjectList, _ error) {
	work, err := s.WorkOf(subject)
	if err != nil {
		return list, err
	}
	return ObjectsOf(subject, work)
}

// ObjectsOf lists what a subject's work has delivered, by its cluster's last report.
func ObjectsOf(subject Ref, work *workv1.ManifestWork) (list workstatus.ObjectList, err error) {
	if subject.Kind != Application && subject.Kind != Module {
		return objectsOfWork(work), nil
	}
	reported := workstatus.FeedbackOf(work).Text(workstatus.ObjectsFeedback)
	if reported == "" {
		return list, fmt.Errorf("cluster %s has not listed the objects of %s: wait for its report, or upgrade its agent",
			work.Namespace, subject)
	}
	list, err = workstatus.DecodeObjectList(reported)
	if err != nil {
		return list, fmt.Errorf("the list of cluster %s cannot be read: %w", work.Namespace, err)
	}
	list.Objects = append([]workstatus.ListedObject{}, list.Objects...)
	return list, nil
}

func objectsOfWork(work *workv1.ManifestWork) workstatus.ObjectList {
	list := workstatus.ObjectList{Objects: []workstatus.ListedObject{}}
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		named := manifest.ResourceMeta
		object := workstatus.ListedObject{Group: named.Group, Kind: named.Kind, Namespace: named.Namespace, Name: named.Name}
		switch {
		case meta.IsStatusConditionTrue(manifest.Conditions, workstatus.Adopted):
			object.Origin = wheelwright.OriginAdopted
		case meta.IsStatusConditionTrue(manifest.Conditions, workv1.ManifestApplied):
			object.Origin = wheelwright.OriginCreated
		}
		list.Objects = append(list.Objects, object)
	}
	return list
}
