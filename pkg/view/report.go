package view

import (
	"errors"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// ErrNotAHub means that the cluster does not serve a hub's kinds.
var ErrNotAHub = errors.New("the cluster is not a hub")

// MessageLimit is twice what the hub stores in a condition, so no message is cut but a flood from a faulty cluster.
const MessageLimit = 2 * condition.MessageLimit

// Report is the fleet at a glance, and the output of `operator status`.
type Report struct {
	// Namespace is set if the report is about one namespace, and so has no clusters.
	Namespace string `json:"namespace,omitempty"`

	Cores         []CoreRow         `json:"cores,omitempty"`
	Clusters      []ClusterRow      `json:"clusters"`
	Applications  []ApplicationRow  `json:"applications,omitempty"`
	Machines      []MachineRow      `json:"machines,omitempty"`
	Rollouts      []RolloutRow      `json:"rollouts,omitempty"`
	Withdrawals   []WithdrawalRow   `json:"withdrawals,omitempty"`
	Subscriptions []SubscriptionRow `json:"subscriptions,omitempty"`
	Steering      []SteeringRow     `json:"steering,omitempty"`

	// IsHub is false for a cluster that has nothing to report but its cores.
	IsHub bool `json:"-"`
}

// CoreRow is a HubCore or a SpokeCore.
type CoreRow struct {
	Kind        string             `json:"kind"`
	Name        string             `json:"name"`
	ClusterName string             `json:"clusterName,omitempty"`
	Conditions  []metav1.Condition `json:"conditions"`
}

// Report computes the rows of the Snapshot's Scope. A hub's clusters and works must be readable. The other kinds are
// left out if the user may not list them.
func (s *Snapshot) Report() (*Report, error) {
	err := s.Clusters.Err()
	if err == nil {
		err = s.Works.Err()
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return nil, err
	}

	report := &Report{IsHub: err == nil, Clusters: s.clusterRows()}
	if s.scope.Cluster == "" {
		report.Cores = s.coreRows()
		report.Machines = s.machineRows()
	}
	isNarrowed := s.scope.Cluster != "" || s.scope.Selector != ""
	if !isNarrowed {
		report.Applications = s.applicationRows()
		report.Subscriptions = s.subscriptionRows()
	}
	report.addRollouts(s.Rollouts.All(), isNarrowed)
	report.addWithdrawals(s.Withdrawals.All(), isNarrowed)
	report.Steering = s.steeringRows(report.Clusters, isNarrowed)

	if err := s.Err(); err != nil {
		return nil, err
	}
	if !report.IsHub && !s.hasReadAnyKind() {
		return nil, ErrNotAHub
	}
	return report, nil
}

// NamespaceReport has no clusters and no works, which a user with rights in one namespace cannot read. The rollouts must
// be readable.
func (s *Snapshot) NamespaceReport() (*Report, error) {
	if err := s.Rollouts.Err(); err != nil {
		return nil, orNotAHub(err)
	}
	report := &Report{
		IsHub:         true,
		Namespace:     s.scope.Namespace,
		Clusters:      []ClusterRow{},
		Applications:  s.applicationRows(),
		Machines:      s.machineRows(),
		Subscriptions: s.subscriptionRows(),
		Steering:      holdRows(s.OwnHolds.All()),
	}
	report.addRollouts(s.Rollouts.All(), false)
	report.addWithdrawals(s.Withdrawals.All(), false)
	return report, s.Err()
}

func (s *Snapshot) hasReadAnyKind() bool {
	return slices.Contains(slices.Collect(maps.Values(s.outcomes)), nil)
}

func (s *Snapshot) coreRows() []CoreRow {
	var rows []CoreRow
	for _, core := range s.HubCores.All() {
		rows = append(rows, CoreRow{Kind: "HubCore", Name: core.Name, Conditions: core.Status.Conditions})
	}
	for _, core := range s.SpokeCores.All() {
		status := core.Status
		rows = append(rows, CoreRow{Kind: "SpokeCore", Name: core.Name, ClusterName: status.ClusterName, Conditions: status.Conditions})
	}
	return rows
}

// addRollouts marks each cluster with the rollouts that are under way on it. With onlyTheirs, it leaves out the
// rollouts that are under way on none of the report's clusters and machines.
func (r *Report) addRollouts(rollouts []*wheelwright.Rollout, onlyTheirs bool) {
	clusters := map[string]*ClusterRow{}
	for i := range r.Clusters {
		clusters[r.Clusters[i].Name] = &r.Clusters[i]
	}
	machines := sets.New[cache.ObjectName]()
	for _, machine := range r.Machines {
		machines.Insert(cache.NewObjectName(machine.Namespace, machine.Name))
	}

	for _, stored := range rollouts {
		row := RolloutRowOf(stored)
		isTheirs := false
		for _, target := range row.Targets {
			if row.Ref.Kind == MachinePlan {
				isTheirs = isTheirs || machines.Has(cache.NewObjectName(stored.Namespace, target.Name))
			} else if cluster := clusters[target.Name]; cluster != nil {
				isTheirs = true
				cluster.Rollouts = append(cluster.Rollouts, row.Subject)
			}
		}
		if isTheirs || !onlyTheirs {
			r.Rollouts = append(r.Rollouts, row)
		}
	}
	sortRollouts(r.Rollouts)
}
