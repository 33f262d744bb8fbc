package cli

import (
	"cmp"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"
	workv1 "open-cluster-management.io/api/work/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/phrase"
	"github.com/wheelwright-fleet/wheelwright/pkg/registration/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/work/workstatus"
)

// Report is the output of `operator status`.
type Report struct {
	Cores    []CoreReport    `json:"cores,omitempty"`
	Clusters []ClusterReport `json:"clusters"`
	Machines []MachineReport `json:"machines,omitempty"`

	isHub bool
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
	// Works has those that are not ready, or all if the cluster was named.
	Works []WorkReport `json:"works,omitempty"`
}

// WorkReport is one ManifestWork.
type WorkReport struct {
	Name    string    `json:"name"`
	State   WorkState `json:"state"`
	Message string    `json:"message,omitempty"`
}

// WorkState sums up a work's conditions.
type WorkState string

// The states. The first two count as ready.
const (
	WorkReady       WorkState = "ready"
	WorkComplete    WorkState = "complete"
	WorkPending     WorkState = "pending"
	WorkFailed      WorkState = "failed"
	WorkContested   WorkState = "contested"
	WorkUnavailable WorkState = "unavailable"
	WorkPruning     WorkState = "pruning"
	WorkDeleting    WorkState = "deleting"
)

func clusterReports(clusters []*clusterv1.ManagedCluster, works []*workv1.ManifestWork, allWorks bool) []ClusterReport {
	reports := make([]ClusterReport, len(clusters))
	byName := make(map[string]*ClusterReport, len(clusters))
	for i, cluster := range clusters {
		reports[i] = ClusterReport{
			Name: cluster.Name, State: membership.Of(cluster), Version: cluster.Status.Version.Kubernetes, ClusterSet: cluster.Labels[clusterv1beta2.ClusterSetLabel],
		}
		byName[cluster.Name] = &reports[i]
	}
	for _, work := range works {
		cluster, report := byName[work.Namespace], workReport(work)
		if cluster == nil {
			continue
		}
		ready := report.State == WorkReady || report.State == WorkComplete
		if cluster.WorksTotal++; ready {
			cluster.WorksReady++
		}
		if allWorks || !ready {
			cluster.Works = append(cluster.Works, report)
		}
	}
	return reports
}

func workReport(work *workv1.ManifestWork) WorkReport {
	find := func(conditionType string) metav1.Condition {
		return ptr.Deref(meta.FindStatusCondition(work.Status.Conditions, conditionType), metav1.Condition{})
	}
	if work.DeletionTimestamp != nil {
		return WorkReport{work.Name, WorkDeleting, cmp.Or(find(workstatus.DeletionStalled).Message, find(workv1.WorkDeleting).Message)}
	}
	if find(workv1.WorkApplied).ObservedGeneration != work.Generation {
		return WorkReport{work.Name, WorkPending, "The agent has not reported on this spec yet."}
	}
	for _, sign := range []struct {
		condition string
		when      bool
		state     WorkState
	}{
		{workv1.WorkApplied, false, WorkFailed},
		{workstatus.Contested, true, WorkContested},
		{workv1.WorkComplete, true, WorkComplete},
		{workv1.WorkAvailable, false, WorkUnavailable},
		{workstatus.Pruning, true, WorkPruning},
	} {
		if found := find(sign.condition); (found.Status == metav1.ConditionTrue) == sign.when {
			return WorkReport{work.Name, sign.state, found.Message}
		}
	}
	return WorkReport{Name: work.Name, State: WorkReady}
}

// shownWorks keeps a fleet-wide failure from burying the table of clusters.
const shownWorks = 20

func (s *Session) printStatus(report *Report, o StatusOptions, again bool) error {
	if o.Format != "" {
		return s.Encode(o.Format, report)
	}
	lines := report.table(o.Cluster != "")
	if again {
		lines = append([]string{"", "--- " + time.Now().Format(time.TimeOnly)}, lines...)
	}
	for _, line := range lines {
		if err := s.Print(line); err != nil {
			return err
		}
	}
	return nil
}

func (r *Report) table(allWorks bool) []string {
	clusters, works := [][]string{{"CLUSTER", "STATE", "VERSION", "SET", "WORKS READY"}}, [][]string{{"CLUSTER", "WORK", "STATE", "MESSAGE"}}
	var pending, notes []string
	for _, cluster := range r.Clusters {
		clusters = append(clusters, []string{
			cluster.Name, string(cluster.State), cmp.Or(cluster.Version, "-"), cmp.Or(cluster.ClusterSet, "-"), fmt.Sprintf("%d/%d", cluster.WorksReady, cluster.WorksTotal),
		})
		for _, work := range cluster.Works {
			works = append(works, []string{cluster.Name, work.Name, string(work.State), work.Message})
		}
		if cluster.State == membership.Pending {
			pending = append(pending, cluster.Name)
		}
	}
	if hidden := len(works) - 1 - shownWorks; hidden > 0 && !allWorks {
		works = works[:1+shownWorks]
		notes = append(notes, fmt.Sprintf("%d more works are not ready. `operator status CLUSTER` shows all of a cluster's.", hidden))
	}
	if hidden := len(r.Machines) - shownMachines; hidden > 0 {
		notes = append(notes, fmt.Sprintf("%d more machines are in `operator status -o yaml`. In all: %s.", hidden, countMachines(r.Machines)))
	}
	if len(pending) > 0 {
		notes = append(notes, "Waiting for `operator accept`: "+phrase.List(pending))
	}
	if len(r.Clusters) == 0 && r.isHub {
		notes = append(notes, "No cluster has asked to join. `operator token` prints the command that adds one.")
	}
	if len(r.Cores) == 0 && !r.isHub {
		notes = append(notes, "This cluster is no hub and has joined none. See `operator init` and `operator join`.")
	}

	var lines []string
	for _, rows := range [][][]string{clusters, works, machineRows(r.Machines), r.coreRows()} {
		if len(rows) > 1 {
			lines = append(append(lines, console.Table(rows)...), "")
		}
	}
	if len(notes) == 0 {
		return lines[:max(len(lines)-1, 0)]
	}
	return append(lines, notes...)
}

// coreRows leaves out a hub's routine conditions: the fleet's own table shows that it works.
func (r *Report) coreRows() [][]string {
	rows := [][]string{{"INSTALLATION", "CONDITION", "STATUS", "REASON", "MESSAGE"}}
	for _, core := range r.Cores {
		for _, c := range core.Conditions {
			routine := c.Reason == nucleusv1.ReasonNoForeignCRDs ||
				core.Kind == "HubCore" && (c.Reason == nucleusv1.ReasonHubCoreApplied || c.Reason == nucleusv1.ReasonDeploymentsAvailable)
			if !routine {
				rows = append(rows, []string{core.Kind + "/" + core.Name, c.Type, string(c.Status), c.Reason, c.Message})
			}
		}
	}
	return rows
}
