package replicasets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

func (p *pass) summarise(parts []*part) workv1alpha1.ManifestWorkReplicaSetStatus {
	status := workv1alpha1.ManifestWorkReplicaSetStatus{Conditions: slices.Clone(p.set.Status.Conditions)}
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: p.set.Generation}
	var rollouts []*wheelwright.RolloutStatus
	var doubt, fault string
	var unbound []string
	for _, part := range parts {
		row, incomplete, groups := workv1alpha1.PlacementSummary{Name: part.ref.Name}, sets.New[int](), sets.New[int]()
		for _, cluster := range part.clusters {
			work, group := p.workOn(cluster.Name), part.groups[cluster.Name].Index
			p.count(&row.Summary, work)
			p.count(&status.Summary, work)
			if groups.Insert(group); work == nil || !meta.IsStatusConditionTrue(work.Status.Conditions, workv1.WorkAvailable) {
				incomplete.Insert(group)
			}
			if err, found := part.faults.Load(cluster.Name); found && fault == "" {
				fault = fmt.Sprintf("Cluster %s: %v.", cluster.Name, err)
			}
		}
		row.AvailableDecisionGroups = fmt.Sprintf("%d/%d", len(groups)-len(incomplete), len(groups))
		status.PlacementsSummary, doubt, unbound = append(status.PlacementsSummary, row), cmp.Or(doubt, part.doubt), append(unbound, part.unbound...)
		rollouts = append(rollouts, cmp.Or(part.status, &wheelwright.RolloutStatus{Revision: p.template.Revision, State: wheelwright.RolloutProgressing}))
	}
	rollout.Report(conditions, workv1alpha1.ManifestWorkReplicaSetConditionPlacementRolledOut, rollouts...)

	p.gate.Report(conditions)
	withdrawal.ReportSuccessors(conditions, p.successors.awaited, p.successors.clusters)
	p.reportIneffectiveRules(conditions)

	total := status.Summary
	reason, message := workv1alpha1.ReasonAsExpected, "The Placements have "+messages.Count(total.DesiredTotal, "cluster")+"."
	switch {
	case doubt != "":
		reason, message = workv1alpha1.ReasonPlacementDecisionNotFound, doubt+" No work is withdrawn meanwhile."
	case len(unbound) > 0:
		reason, message = workv1alpha1.ReasonNotAsExpected, "Nothing is sent to these clusters, which are in no set that is bound to this namespace: "+messages.List(unbound)+"."
	case total.DesiredTotal == 0:
		reason = workv1alpha1.ReasonPlacementDecisionEmpty
	}
	conditions.Set(workv1alpha1.ManifestWorkReplicaSetConditionPlacementVerified, reason == workv1alpha1.ReasonAsExpected, reason, message)

	reason, message = workv1alpha1.ReasonProcessing, fmt.Sprintf("Of %s, %d have this revision applied.", messages.Count(total.DesiredTotal, "cluster"), total.Updated)
	switch {
	case p.template.Fault != nil:
		reason, message = workv1alpha1.ReasonNotAsExpected, "Nothing is sent, as "+p.template.Fault.Error()+"."
	case fault != "" || total.Degraded > 0 || total.DesiredTotal == 0:
		reason, message = workv1alpha1.ReasonNotAsExpected, strings.TrimSpace(fmt.Sprintf("%s %d are degraded. %s", message, total.Degraded, fault))
	case total.Updated == total.DesiredTotal && total.Available == total.DesiredTotal:
		reason = workv1alpha1.ReasonAsExpected
	}
	conditions.Set(workv1alpha1.ManifestWorkReplicaSetConditionManifestworkApplied, reason == workv1alpha1.ReasonAsExpected, reason, message)
	return status
}

// reportIneffectiveRules passes on what the first such cluster says of the present template.
func (p *pass) reportIneffectiveRules(conditions condition.Writer) {
	var first *workv1.ManifestWork
	for cluster := range p.works {
		work := p.workOn(cluster)
		isReported := workstatus.Condition(work, workstatus.IneffectiveRules).ObservedGeneration == work.Generation
		if isReported && p.template.isIn(work) && (first == nil || work.Namespace < first.Namespace) {
			first = work
		}
	}
	if first == nil {
		conditions.Remove(workstatus.IneffectiveRules)
		return
	}
	conditions.Put(workstatus.Condition(first, workstatus.IneffectiveRules))
}

// count adds a cluster, and its work if it has one.
func (p *pass) count(summary *workv1alpha1.ManifestWorkReplicaSetSummary, work *workv1.ManifestWork) {
	if summary.DesiredTotal++; work == nil {
		return
	}
	state, _ := healthOf(work)
	applied := workstatus.Condition(work, workv1.WorkApplied)
	for counter, holds := range map[*int]bool{
		&summary.Total: true, &summary.Applied: applied.Status == metav1.ConditionTrue, &summary.Available: meta.IsStatusConditionTrue(work.Status.Conditions, workv1.WorkAvailable),
		&summary.Progressing: state == wheelwright.TargetProgressing, &summary.Degraded: state == wheelwright.TargetUnhealthy,
		&summary.Updated: p.template.isIn(work) && applied.Status == metav1.ConditionTrue && applied.ObservedGeneration == work.Generation,
	} {
		if holds {
			*counter++
		}
	}
}
