package view

import (
	"cmp"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// ClusterRow is one ManagedCluster.
type ClusterRow struct {
	Name       string           `json:"name"`
	State      membership.State `json:"state"`
	Version    string           `json:"version,omitempty"`
	ClusterSet string           `json:"clusterSet,omitempty"`
	WorksTotal int              `json:"worksTotal"`
	WorksReady int              `json:"worksReady"`
	// Held means that a Hold keeps some or all changes from the cluster.
	Held bool `json:"held,omitempty"`

	// Modules and Drivers count some of those works again.
	Modules Tally `json:"modules"`
	Drivers Tally `json:"drivers"`
	// Rollouts names the rollouts that have started on the cluster, and are not done there.
	Rollouts []string `json:"rollouts,omitempty"`
	// UnknownWorks and Retained are what the agent says of the objects that stay without a work.
	UnknownWorks string `json:"unknownWorks,omitempty"`
	Retained     string `json:"retained,omitempty"`
	// Credential says what a person must decide about the cluster's credential: a clone, or a return.
	Credential string `json:"credential,omitempty"`
	// Works has the works that are not ready or have a rule without effect, or all works if the cluster was named.
	Works []WorkRow `json:"works,omitempty"`
}

// WorkRow is one ManifestWork.
type WorkRow struct {
	Name string `json:"name"`
	// Application is app/NAMESPACE/NAME for an Application's work.
	Application string           `json:"application,omitempty"`
	State       health.WorkState `json:"state"`
	Message     string           `json:"message,omitempty"`
}

// Tally counts what is ready.
type Tally struct {
	Ready int `json:"ready"`
	Total int `json:"total"`
}

// String returns READY/TOTAL.
func (t Tally) String() string { return fmt.Sprintf("%d/%d", t.Ready, t.Total) }

func (t *Tally) add(isReady bool) {
	t.Total++
	if isReady {
		t.Ready++
	}
}

// HasUnreadyWorks reports whether any of the cluster's works is not ready.
func (c ClusterRow) HasUnreadyWorks() bool { return c.WorksReady < c.WorksTotal }

// CompareTrouble sorts clusters that are not available first, and then those with works that are not ready.
func CompareTrouble(a, b ClusterRow) int {
	rank := func(cluster ClusterRow) int {
		switch {
		case cluster.State != membership.Available:
			return 0
		case cluster.HasUnreadyWorks():
			return 1
		}
		return 2
	}
	return cmp.Compare(rank(a), rank(b))
}

// CredentialTrouble returns the condition that says what a person must decide about a cluster's credential, or the zero one.
func CredentialTrouble(cluster *clusterv1.ManagedCluster) metav1.Condition {
	return cmp.Or(
		condition.Find(cluster.Status.Conditions, wheelwright.ConditionDuplicateAgent),
		condition.Find(cluster.Status.Conditions, wheelwright.ConditionConfirmationNeeded))
}

func (s *Snapshot) clusterRows() []ClusterRow {
	// Programs get an empty list, and never null.
	rows := []ClusterRow{}
	for _, cluster := range s.Clusters.All() {
		row := ClusterRow{
			Name:         cluster.Name,
			State:        membership.Of(cluster),
			Held:         len(s.HoldsOn(cluster.Name)) > 0,
			Version:      cluster.Status.Version.Kubernetes,
			ClusterSet:   cluster.Labels[clusterv1beta2.ClusterSetLabel],
			UnknownWorks: condition.Find(cluster.Status.Conditions, wheelwright.ConditionUnknownWorks).Message,
			Credential:   CredentialTrouble(cluster).Message,
			Retained:     condition.Find(cluster.Status.Conditions, wheelwright.ConditionObjectsRetained).Message,
		}
		for _, work := range s.Works.In(cluster.Name) {
			s.addWork(&row, work)
		}
		rows = append(rows, row)
	}
	return rows
}

func (s *Snapshot) addWork(cluster *ClusterRow, work *workv1.ManifestWork) {
	state, message := s.StateOfWork(work)
	cluster.WorksTotal++
	if state.IsReady() {
		cluster.WorksReady++
	}
	switch work.Labels[protocol.IssuerLabel] {
	case protocol.ModulesIssuer:
		cluster.Modules.add(state.IsReady())
	case protocol.KernelModulesIssuer:
		cluster.Drivers.add(state.IsReady())
	}

	warnings := Sentences(
		workstatus.Condition(work, workstatus.IneffectiveRules).Message, workstatus.Condition(work, workstatus.NotStored).Message)
	if s.scope.Cluster != "" || !state.IsReady() || warnings != "" {
		row := WorkRow{Name: work.Name, State: state, Message: Sentences(message, warnings)}
		if application, isOfApplication := ApplicationOf(work); isOfApplication {
			row.Application = application.String()
		}
		cluster.Works = append(cluster.Works, row)
	}
}
