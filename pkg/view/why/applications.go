package why

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

const nextForInstallation = "Correct the Application's source or values, or give the cluster what it lacks."

func (e explainer) application(application *wheelwright.Application) *Node {
	ref := view.RefOf(view.Application, application)
	ready := condition.Find(application.Status.Conditions, wheelwright.ConditionReady)
	node := byCondition(view.Application, application, ready, nextForApplication(ref, ready.Reason))
	if application.DeletionTimestamp != nil {
		node = newNode(Waiting, ref.String(), "Deleting", "The hub waits for the clusters to remove the Application.")
		return node.because(unfinishedWithdrawals(application.Status.Conditions)...).because(e.worksOf(ref)...)
	}

	var causes []*Node
	if view.IsSyncPending(application) {
		causes = append(causes, newNode(Waiting, "source", "Pending", "The hub has yet to finish the check that was asked for.").
			withNext("If this lasts, check that the hub can reach the source's server."))
	}
	causes = append(causes, unfinishedWithdrawals(application.Status.Conditions)...)
	if placement := application.Spec.Placement; placement != nil {
		causes = append(causes, e.placementNamed(application.Namespace, placement.Name, "spec.placement"))
	}
	causes = append(causes, e.unfinishedRollouts(application)...)
	for _, fault := range application.Status.Faults {
		causes = append(causes, unsentApplication(ref, fault))
	}
	causes = append(causes, e.worksOf(ref)...)
	if e.Works.Err() != nil {
		causes = append(causes, e.failedTargets(application)...)
	}

	if ready.Reason == wheelwright.ReasonSourceFailed || ready.Reason == wheelwright.ReasonNoClusters {
		// No cluster or rollout explains those.
		return node.besides(causes...)
	}
	return e.sumUp(node.because(causes...), application)
}

func nextForApplication(ref view.Ref, reason string) string {
	switch reason {
	case wheelwright.ReasonSourceFailed:
		return "Correct the source or its Secret. To try again at once, run `" + shell.Command("operator", "sync", ref.String()) + "`."
	case wheelwright.ReasonNoClusters:
		bindings := shell.Command("kubectl", "-n", ref.Namespace, "get", "managedclustersetbindings")
		return "Compare the Application's choice of clusters with `" + bindings + "` and `kubectl get managedclusters --show-labels`."
	}
	return "Remove the cause that is named here."
}

func (e explainer) worksOf(subject view.Ref) []*Node {
	var nodes []*Node
	for _, work := range e.WorksOf(subject) {
		nodes = append(nodes, e.work(work))
	}
	return nodes
}

// onCluster is the subject of one cluster's share of an Application.
func onCluster(application view.Ref, cluster string) string {
	return application.String() + " on " + cluster
}

func unsentApplication(application view.Ref, fault wheelwright.ClusterFault) *Node {
	return newNode(Fault, onCluster(application, fault.Cluster), "Not sent", fault.Message).withOwnName(fault.Cluster).
		withNext("Give the cluster the label, Secret or file that is named here, or correct the Application.")
}

// unsentApplications explains the Applications that cannot be sent to one cluster.
func (e explainer) unsentApplications(cluster string) []*Node {
	var nodes []*Node
	for _, application := range e.Applications.All() {
		for _, fault := range application.Status.Faults {
			if fault.Cluster == cluster {
				nodes = append(nodes, unsentApplication(view.RefOf(view.Application, application), fault))
			}
		}
	}
	return nodes
}

// failedTargets tells a user who may not see works what the rollout knows of them.
func (e explainer) failedTargets(application *wheelwright.Application) []*Node {
	unsent := sets.New[string]()
	for _, fault := range application.Status.Faults {
		unsent.Insert(fault.Cluster)
	}
	var nodes []*Node
	for _, row := range e.rolloutsOf(application) {
		for _, target := range row.Targets {
			if target.Failure != "" && !unsent.Has(target.Name) {
				node := newNode(Fault, onCluster(row.Ref, target.Name), "Failed", target.Failure)
				nodes = append(nodes, node.withOwnName(target.Name).withNext(nextForInstallation))
			}
		}
	}
	return nodes
}

func nextForApplicationWork(work *workv1.ManifestWork, state health.WorkState) string {
	describe := shell.Command("kubectl", "describe", "installation/"+strings.TrimPrefix(work.Name, wheelwright.ApplicationWorkPrefix))
	if state == health.WorkDegraded {
		return fmt.Sprintf("%s For more, run `%s` against cluster %s.", nextForInstallation, describe, work.Namespace)
	}
	return fmt.Sprintf("If this lasts, run `%s` against cluster %s.", describe, work.Namespace)
}
