package cli

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

// shownWorks keeps a fleet-wide failure from burying the table of clusters.
const shownWorks = 20

// shownVersion keeps one cluster from widening the row of every other.
const shownVersion = 48

func (s *Session) printStatus(report *Report, o StatusOptions, again bool) error {
	if o.Format != "" {
		return s.Encode(o.Format, report)
	}
	lines := report.table(o.Cluster != "")
	if again {
		lines = append([]string{"", "--- " + time.Now().Format(time.TimeOnly)}, lines...)
	}
	return s.Print(lines...)
}

func (r *Report) table(allWorks bool) []string {
	clusters, works := [][]string{{"CLUSTER", "STATE", "VERSION", "SET", "WORKS READY", "MODULES", "DRIVERS", "ROLLOUTS"}}, [][]string{{"CLUSTER", "WORK", "STATE", "MESSAGE"}}
	var pending, notes []string
	for _, cluster := range slices.SortedStableFunc(slices.Values(r.Clusters), func(a, b ClusterReport) int { return b.trouble() - a.trouble() }) {
		clusters = append(clusters, []string{
			cluster.Name, string(cluster.State), cmp.Or(messages.Clip(cluster.Version, shownVersion), "-"), cmp.Or(cluster.ClusterSet, "-"), fmt.Sprintf("%d/%d", cluster.WorksReady, cluster.WorksTotal),
			cluster.Modules.String(), cluster.Drivers.String(), cmp.Or(messages.List(cluster.Rollouts), "-"),
		})
		for _, work := range cluster.Works {
			works = append(works, []string{cluster.Name, work.Name, string(work.State), messages.Clip(work.Message, condition.MessageLimit)})
		}
		if cluster.State == membership.Pending {
			pending = append(pending, cluster.Name)
		}
	}
	if hidden := len(works) - 1 - shownWorks; hidden > 0 && !allWorks {
		works = works[:1+shownWorks]
		notes = append(notes, fmt.Sprintf("%d more works are not ready. `operator status CLUSTER` shows all of a cluster's.", hidden))
	}
	if hidden := len(r.Machines) - shownRows; hidden > 0 {
		notes = append(notes, fmt.Sprintf("%d more machines are in `operator status -o yaml`. In all: %s.", hidden, countMachines(r.Machines)))
	}
	if len(pending) > 0 {
		notes = append(notes, "Waiting for `operator accept`: "+messages.List(pending))
	}
	hasUnready := slices.ContainsFunc(r.Clusters, func(c ClusterReport) bool { return c.WorksReady < c.WorksTotal })
	if hasUnready || slices.ContainsFunc(r.Rollouts, func(r RolloutReport) bool { return rollout.IsStopped(r.State) }) {
		notes = append(notes, "`operator why KIND/NAME` finds the cause, as in `operator why cluster/NAME`.")
	}
	if len(r.Clusters)+len(r.Machines) == 0 && r.isFiltered {
		notes = append(notes, "The selector matches no cluster and no machine.")
	}
	if len(r.Clusters) == 0 && r.isHub && !r.isFiltered {
		notes = append(notes, "No cluster has asked to join. `operator token` prints the command that adds one.")
	}
	if len(r.Cores) == 0 && !r.isHub {
		notes = append(notes, "This cluster is no hub and has joined none. See `operator init` and `operator join`.")
	}

	if len(r.Rollouts) > shownRows || len(r.Subscriptions) > shownRows {
		notes = append(notes, fmt.Sprintf("Only %d rollouts and subscriptions each are shown. `operator status -o yaml` has all.", shownRows))
	}

	kept := keptRows(r.Clusters)
	if hidden := len(kept) - 1 - shownWorks; hidden > 0 {
		kept = kept[:1+shownWorks]
		notes = append(notes, fmt.Sprintf("%d more rows on what clusters keep are in `operator status -o yaml`.", hidden))
	}
	tables := [][][]string{
		clusters, works, withdrawalRows(r.Withdrawals), kept, rolloutRows(r.Rollouts[:min(len(r.Rollouts), shownRows)]),
		machineRows(r.Machines), subscriptionRows(r.Subscriptions), r.coreRows(),
	}
	var lines []string
	for _, rows := range tables {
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
