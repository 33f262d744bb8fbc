package replicasets

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

func (s *setSync) summarise(progress rollout.Progress) workv1alpha1.ManifestWorkReplicaSetStatus {
	status := workv1alpha1.ManifestWorkReplicaSetStatus{Conditions: slices.Clone(s.set.Status.Conditions)}
	var degraded []string
	for _, share := range s.shares {
		row, degradedHere := s.summariseShare(share)
		status.PlacementsSummary = append(status.PlacementsSummary, row)
		addCounts(&status.Summary, row.Summary)
		degraded = append(degraded, degradedHere...)
	}

	conditions := condition.Writer{Conditions: &status.Conditions, Generation: s.set.Generation}
	progress.Report(conditions, workv1alpha1.ManifestWorkReplicaSetConditionPlacementRolledOut)
	s.withdrawals.Report(conditions)
	s.successors.report(conditions)
	s.deferred.Report(conditions)
	s.reportIneffectiveRules(conditions)
	s.reportPlacements(conditions, status.Summary)
	s.reportApplied(conditions, status.Summary, degraded, progress.SendErrors)
	return status
}

// summariseShare also names the clusters that are degraded.
func (s *setSync) summariseShare(share share) (row workv1alpha1.PlacementSummary, degraded []string) {
	groups := sets.New[int]()
	unavailableGroups := sets.New[int]()
	for _, cluster := range share.clusters {
		counts := s.countsOf(s.workOn(cluster.Name))
		addCounts(&row.Summary, counts)
		group := share.Groups[cluster.Name].Index
		groups.Insert(group)
		if counts.Available == 0 {
			unavailableGroups.Insert(group)
		}
		if counts.Degraded > 0 {
			degraded = append(degraded, cluster.Name)
		}
	}
	row.Name = share.Name
	row.AvailableDecisionGroups = fmt.Sprintf("%d/%d", len(groups)-len(unavailableGroups), len(groups))
	return row, degraded
}

// countsOf is the summary of one cluster, whose work can be nil.
func (s *setSync) countsOf(work *workv1.ManifestWork) workv1alpha1.ManifestWorkReplicaSetSummary {
	counts := workv1alpha1.ManifestWorkReplicaSetSummary{DesiredTotal: 1}
	if work == nil {
		return counts
	}
	counts.Total = 1
	if applied := workstatus.Condition(work, workv1.WorkApplied); applied.Status == metav1.ConditionTrue {
		counts.Applied = 1
		if s.template.isIn(work) && applied.ObservedGeneration == work.Generation {
			counts.Updated = 1
		}
	}
	if meta.IsStatusConditionTrue(work.Status.Conditions, workv1.WorkAvailable) {
		counts.Available = 1
	}
	switch state, _ := health.OfTarget(work); state {
	case wheelwright.TargetProgressing:
		counts.Progressing = 1
	case wheelwright.TargetUnhealthy:
		counts.Degraded = 1
	}
	return counts
}

func addCounts(sum *workv1alpha1.ManifestWorkReplicaSetSummary, more workv1alpha1.ManifestWorkReplicaSetSummary) {
	sum.DesiredTotal += more.DesiredTotal
	sum.Total += more.Total
	sum.Applied += more.Applied
	sum.Updated += more.Updated
	sum.Available += more.Available
	sum.Progressing += more.Progressing
	sum.Degraded += more.Degraded
}

func (s *setSync) reportPlacements(conditions condition.Writer, total workv1alpha1.ManifestWorkReplicaSetSummary) {
	var unbound []string
	for _, share := range s.shares {
		unbound = append(unbound, share.unbound...)
	}
	reason := workv1alpha1.ReasonAsExpected
	message := "The Placements have " + messages.Count(total.DesiredTotal, "cluster") + "."
	switch {
	case s.obstacle() != "":
		reason = workv1alpha1.ReasonPlacementDecisionNotFound
		message = s.obstacle() + " No work is withdrawn meanwhile."
	case len(unbound) > 0:
		reason = workv1alpha1.ReasonNotAsExpected
		message = "Nothing is sent to these clusters, which are in no set that is bound to this namespace, or are not accepted: " +
			messages.List(unbound) + ". Bind their set with a ManagedClusterSetBinding, or take them out of the decisions."
	case total.DesiredTotal == 0:
		reason = workv1alpha1.ReasonPlacementDecisionEmpty
	}
	conditions.Set(workv1alpha1.ManifestWorkReplicaSetConditionPlacementVerified, reason == workv1alpha1.ReasonAsExpected, reason, message)
}

func (s *setSync) reportApplied(
	conditions condition.Writer, total workv1alpha1.ManifestWorkReplicaSetSummary, degraded []string, sendErrors map[string]error,
) {
	clusters := messages.Count(total.DesiredTotal, "cluster")
	message := fmt.Sprintf("This revision is applied on %d of %s.", total.Updated, clusters)
	if len(degraded) > 0 {
		message += fmt.Sprintf(" The work is degraded on %d of %s: %s.", len(degraded), clusters, messages.List(degraded))
	}
	if len(sendErrors) > 0 {
		first := slices.Min(slices.Collect(maps.Keys(sendErrors)))
		message += fmt.Sprintf(" Cluster %s: %v.", first, sendErrors[first])
	}

	reason := workv1alpha1.ReasonProcessing
	switch {
	case s.template.fault != nil:
		reason = workv1alpha1.ReasonNotAsExpected
		message = "Nothing is sent, as " + s.template.fault.Error() + "."
	case len(sendErrors) > 0 || len(degraded) > 0 || total.DesiredTotal == 0:
		reason = workv1alpha1.ReasonNotAsExpected
	case total.Updated == total.DesiredTotal && total.Available == total.DesiredTotal:
		reason = workv1alpha1.ReasonAsExpected
	}
	conditions.Set(workv1alpha1.ManifestWorkReplicaSetConditionManifestworkApplied, reason == workv1alpha1.ReasonAsExpected, reason, message)
}

// reportIneffectiveRules passes on what the first such cluster says of the present template.
func (s *setSync) reportIneffectiveRules(conditions condition.Writer) {
	var first *workv1.ManifestWork
	for cluster := range s.works {
		work := s.workOn(cluster)
		isReported := workstatus.Condition(work, workstatus.IneffectiveRules).ObservedGeneration == work.Generation
		if isReported && s.template.isIn(work) && (first == nil || work.Namespace < first.Namespace) {
			first = work
		}
	}
	if first == nil {
		conditions.Remove(workstatus.IneffectiveRules)
		return
	}
	conditions.Put(workstatus.Condition(first, workstatus.IneffectiveRules))
}
