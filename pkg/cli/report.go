package cli

import (
	"fmt"
	"strings"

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
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// Report is the output of `operator status`.
type Report struct {
	Cores         []CoreReport         `json:"cores,omitempty"`
	Clusters      []ClusterReport      `json:"clusters"`
	Machines      []MachineReport      `json:"machines,omitempty"`
	Rollouts      []RolloutReport      `json:"rollouts,omitempty"`
	Withdrawals   []WithdrawalReport   `json:"withdrawals,omitempty"`
	Subscriptions []SubscriptionReport `json:"subscriptions,omitempty"`

	isHub, isFiltered bool
}

// CoreReport is a HubCore or a SpokeCore.
type CoreReport struct {
	Kind        string             `json:"kind"`
	Name        string             `json:"name"`
	ClusterName string             `json:"clusterName,omitempty"`
	Conditions  []metav1.Condition `json:"conditions"`
}

// ClusterReport is one ManagedCluster.
type ClusterReport struct {
	Name       string           `json:"name"`
	State      membership.State `json:"state"`
	Version    string           `json:"version,omitempty"`
	ClusterSet string           `json:"clusterSet,omitempty"`
	WorksTotal int              `json:"worksTotal"`
	WorksReady int              `json:"worksReady"`
	// Modules and Drivers count some of those works again.
	Modules Tally `json:"modules"`
	Drivers Tally `json:"drivers"`
	// Rollouts names those that have started on the cluster, and are not done there.
	Rollouts []string `json:"rollouts,omitempty"`
	// UnknownWorks and Retained are what the agent says of the objects that stay without a work.
	UnknownWorks string `json:"unknownWorks,omitempty"`
	Retained     string `json:"retained,omitempty"`
	// Works has those that are not ready or have a rule without effect, or all if the cluster was named.
	Works []WorkReport `json:"works,omitempty"`
}

// Tally counts what is ready.
type Tally struct {
	Ready int `json:"ready"`
	Total int `json:"total"`
}

func (t *Tally) add(ready bool) {
	if t.Total++; ready {
		t.Ready++
	}
}

func (t Tally) String() string { return fmt.Sprintf("%d/%d", t.Ready, t.Total) }

func (c ClusterReport) trouble() int {
	if c.State != membership.Available {
		return 2
	} else if c.WorksReady < c.WorksTotal {
		return 1
	}
	return 0
}

// WorkReport is one ManifestWork.
type WorkReport struct {
	Name    string           `json:"name"`
	State   health.WorkState `json:"state"`
	Message string           `json:"message,omitempty"`
}

func clusterReports(clusters []*clusterv1.ManagedCluster, works []*workv1.ManifestWork, judged *view.Works, allWorks bool) []ClusterReport {
	reports := make([]ClusterReport, len(clusters))
	byName := make(map[string]*ClusterReport, len(clusters))
	for i, cluster := range clusters {
		reports[i] = ClusterReport{
			Name: cluster.Name, State: membership.Of(cluster), Version: cluster.Status.Version.Kubernetes, ClusterSet: cluster.Labels[clusterv1beta2.ClusterSetLabel],
			UnknownWorks: condition.Find(cluster.Status.Conditions, wheelwright.ConditionUnknownWorks).Message,
			Retained:     condition.Find(cluster.Status.Conditions, wheelwright.ConditionObjectsRetained).Message,
		}
		byName[cluster.Name] = &reports[i]
	}
	for _, work := range works {
		cluster, report := byName[work.Namespace], WorkReport{Name: work.Name}
		if cluster == nil {
			continue
		}
		report.State, report.Message = judged.State(work)
		ready := report.State.IsReady()
		ineffective := workstatus.Condition(work, workstatus.IneffectiveRules).Message
		report.Message = strings.TrimSpace(report.Message + " " + ineffective)
		if tally := map[string]*Tally{protocol.ModulesIssuer: &cluster.Modules, protocol.KernelModulesIssuer: &cluster.Drivers}[work.Labels[protocol.IssuerLabel]]; tally != nil {
			tally.add(ready)
		}
		if cluster.WorksTotal++; ready {
			cluster.WorksReady++
		}
		if allWorks || !ready || ineffective != "" {
			cluster.Works = append(cluster.Works, report)
		}
	}
	return reports
}
