package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machinestate"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

const (
	// shownProblems keeps a fleet-wide failure from burying the table of clusters.
	shownProblems = 20
	// shownRows is for each of the tables of Applications, machines, rollouts and subscriptions.
	shownRows = 50
	// versionLimit keeps one cluster from widening the row of every other.
	versionLimit = 48
	// sourceVersionLimit leaves enough of a digest or a commit to tell it from others.
	sourceVersionLimit = 28

	allAreInYAML = "`operator status -o yaml` has all."
)

func statusPage(report *view.Report, options StatusOptions) *page {
	clusters := slices.SortedStableFunc(slices.Values(report.Clusters), view.CompareTrouble)
	p := &page{}
	p.addClusters(clusters)
	p.addApplications(report.Applications)
	p.addWorks(clusters, options.Cluster != "")
	p.addWithdrawals(report.Withdrawals)
	p.addSteering(report.Steering)
	p.addCredentialTroubles(clusters)
	p.addKeptObjects(clusters)
	p.addRollouts(report.Rollouts, shownRows)
	p.addMachines(report.Machines)
	p.addSubscriptions(report.Subscriptions)
	p.addCores(report.Cores)
	p.addNextSteps(clusters, report)
	p.explainEmptiness(report, options)
	return p
}

func (p *page) addClusters(clusters []view.ClusterRow) {
	var rows [][]string
	for _, cluster := range clusters {
		rows = append(rows, []string{
			cluster.Name,
			describeState(cluster.State, cluster.Held),
			cell(messages.Clip(cluster.Version, versionLimit)),
			cell(cluster.ClusterSet),
			view.Tally{Ready: cluster.WorksReady, Total: cluster.WorksTotal}.String(),
			cluster.Modules.String(),
			cluster.Drivers.String(),
			cell(messages.List(cluster.Rollouts)),
		})
	}
	p.addTable([]string{"CLUSTER", "STATE", "VERSION", "SET", "WORKS READY", "MODULES", "DRIVERS", "ROLLOUTS"}, rows)
}

func (p *page) addApplications(applications []view.ApplicationRow) {
	var rows [][]string
	for _, application := range applications {
		rows = append(rows, []string{
			application.Subject,
			application.State,
			application.Clusters.String(),
			cell(application.Revision),
			cell(messages.Cut(application.Version, sourceVersionLimit)),
			clipFlood(application.Message),
		})
	}
	rows = p.firstRows(rows, shownRows, "Application", allAreInYAML)
	p.addTable([]string{"APPLICATION", "STATE", "READY", "REVISION", "SOURCE", "MESSAGE"}, rows)
}

func (p *page) addWorks(clusters []view.ClusterRow, showAll bool) {
	var rows [][]string
	for _, cluster := range clusters {
		for _, work := range cluster.Works {
			rows = append(rows, []string{cluster.Name, cmp.Or(work.Application, work.Name), string(work.State), clipFlood(work.Message)})
		}
	}
	if !showAll && len(rows) > shownProblems {
		nextCluster := rows[shownProblems][0]
		rows = p.firstRows(rows, shownProblems, "work", "`operator status "+nextCluster+"` shows all works of one cluster.")
	}
	p.addTable([]string{"CLUSTER", "WORK", "STATE", "MESSAGE"}, rows)
}

func (p *page) addWithdrawals(withdrawals []view.WithdrawalRow) {
	var rows [][]string
	for _, held := range withdrawals {
		rows = append(rows, []string{held.Subject, strconv.Itoa(len(held.Clusters)), string(held.Reason), clipFlood(held.Message)})
	}
	p.addTable([]string{"HELD WITHDRAWAL", "CLUSTERS", "REASON", "MESSAGE"}, rows)
}

// addSteering shows what people have done to keep changes back, or to let them pass.
func (p *page) addSteering(all []view.SteeringRow) {
	var rows [][]string
	for _, row := range all {
		var until string
		if row.Until != nil {
			until = row.Until.Local().Format(expiryLayout)
		}
		rows = append(rows, []string{
			row.Kind, cell(row.Name), cmp.Or(row.Targets, "all"), cell(messages.List(row.Subjects)), cell(until), clipFlood(row.Reason),
		})
	}
	p.addTable([]string{"IN FORCE", "NAME", "TARGETS", "SUBJECTS", "UNTIL", "REASON"}, p.firstRows(rows, shownRows, "rule", allAreInYAML))
}

// addCredentialTroubles shows clones, and returns that wait for a person.
func (p *page) addCredentialTroubles(clusters []view.ClusterRow) {
	var rows [][]string
	for _, cluster := range clusters {
		if cluster.Credential != "" {
			rows = append(rows, []string{cluster.Name, clipFlood(cluster.Credential)})
		}
	}
	p.addTable([]string{"CLUSTER", "CREDENTIAL"}, p.firstRows(rows, shownProblems, "list", "They are about credentials. "+allAreInYAML))
}

// addKeptObjects shows what clusters run or keep without a work.
func (p *page) addKeptObjects(clusters []view.ClusterRow) {
	var rows [][]string
	for _, cluster := range clusters {
		if cluster.UnknownWorks != "" {
			rows = append(rows, []string{cluster.Name, "unknown works", clipFlood(cluster.UnknownWorks)})
		}
		if cluster.Retained != "" {
			rows = append(rows, []string{cluster.Name, "retained objects", clipFlood(cluster.Retained)})
		}
	}
	p.addTable([]string{"CLUSTER", "KEEPS", "MESSAGE"}, p.firstRows(rows, shownProblems, "list", "They say what clusters keep. "+allAreInYAML))
}

func (p *page) addMachines(machines []view.MachineRow) {
	var rows [][]string
	counts := map[machinestate.State]int{}
	for _, machine := range machines {
		counts[machine.State]++
		name := machine.Namespace + "/" + machine.Name
		rows = append(rows, []string{name, string(machine.State), cell(machine.MachinePlan), clipFlood(machine.Message)})
	}
	var totals []string
	for _, state := range machinestate.States {
		if counts[state] > 0 {
			totals = append(totals, fmt.Sprintf("%d %s", counts[state], state))
		}
	}
	rows = p.firstRows(rows, shownRows, "machine", "In all: "+strings.Join(totals, ", ")+". "+allAreInYAML)
	p.addTable([]string{"MACHINE", "STATE", "PLAN", "MESSAGE"}, rows)
}

func (p *page) addSubscriptions(subscriptions []view.SubscriptionRow) {
	var rows [][]string
	for _, subscription := range subscriptions {
		name := subscription.Namespace + "/" + subscription.Name
		rows = append(rows, []string{name, cell(subscription.Reason), cell(subscription.Version), clipFlood(subscription.Message)})
	}
	p.addTable([]string{"SUBSCRIPTION", "STATE", "VERSION", "MESSAGE"}, p.firstRows(rows, shownRows, "subscription", allAreInYAML))
}

func (p *page) addCores(cores []view.CoreRow) {
	var rows [][]string
	for _, core := range cores {
		for _, reported := range core.Conditions {
			if !isRoutine(core, reported) {
				rows = append(rows, []string{core.Kind + "/" + core.Name, reported.Type, string(reported.Status), reported.Reason, reported.Message})
			}
		}
	}
	p.addTable([]string{"INSTALLATION", "CONDITION", "STATUS", "REASON", "MESSAGE"}, rows)
}

// isRoutine holds for the conditions that are not worth a row. The fleet's own tables show that a hub works.
func isRoutine(core view.CoreRow, reported metav1.Condition) bool {
	switch reported.Reason {
	case nucleusv1.ReasonNoForeignCRDs:
		return true
	case nucleusv1.ReasonHubCoreApplied, nucleusv1.ReasonDeploymentsAvailable:
		return core.Kind == "HubCore"
	}
	return false
}

// addNextSteps gives the commands for the clusters that wait to be accepted, and for the first trouble on the page.
func (p *page) addNextSteps(clusters []view.ClusterRow, report *view.Report) {
	var pending []string
	for _, cluster := range clusters {
		if cluster.State == membership.Pending {
			pending = append(pending, cluster.Name)
		}
	}
	if len(pending) > 0 {
		p.addNote("Waiting to be accepted: %s. To let the first in, run `operator accept %s`.", messages.List(pending), pending[0])
	}

	const findCause = "To find the cause, run `operator why %s`."
	switch troubled := slices.IndexFunc(clusters, view.ClusterRow.HasUnreadyWorks); {
	case len(report.Rollouts) > 0 && rollout.IsStopped(report.Rollouts[0].State):
		p.addNote(findCause, shell.Command(report.Rollouts[0].Subject))
	case troubled >= 0:
		p.addNote(findCause, view.Ref{Kind: view.Cluster, Name: clusters[troubled].Name})
	case len(report.Applications) > 0 && !report.Applications[0].Ready:
		p.addNote(findCause, report.Applications[0].Subject)
	}
}

func (p *page) explainEmptiness(report *view.Report, options StatusOptions) {
	switch {
	case len(report.Clusters) > 0:
	case report.Namespace != "" && len(p.tables) == 0:
		p.addNote("Namespace %s has no Application, rollout, machine or subscription.", report.Namespace)
	case report.Namespace != "" && report.Namespace == options.OwnNamespace:
		p.addNote("This is namespace %s alone.", report.Namespace)
	case report.Namespace != "":
	case !report.IsHub && len(report.Cores) == 0:
		p.addNote("This cluster is no hub and has joined none. See `operator init --help` and `operator join --help`.")
	case options.Selector != "" && len(report.Machines) == 0:
		p.addNote("The selector matches no cluster and no machine.")
	case options.Cluster != "":
		p.addNote("The hub has no cluster %s.", options.Cluster)
	case report.IsHub && options.Selector == "":
		p.addNote("No cluster has asked to join. `operator token` prints the command that adds one.")
	}
}
