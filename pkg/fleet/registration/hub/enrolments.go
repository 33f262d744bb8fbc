package hub

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

func (h *Hub) enrolmentOf(cluster *clusterv1.ManagedCluster) identity.Enrolment {
	return identity.EnrolmentOf(cluster, h.enrolments.Get(cluster.Name))
}

// saveEnrolment writes a spec over the record on which it was decided, which is nil if there was none. A write that loses
// a race is dropped without an error, as the winner's wakes every controller.
func (h *Hub) saveEnrolment(
	ctx context.Context, cluster *clusterv1.ManagedCluster, record *wheelwright.ClusterEnrolment, spec wheelwright.ClusterEnrolmentSpec,
) error {
	var err error
	if record == nil {
		created := &wheelwright.ClusterEnrolment{ObjectMeta: metav1.ObjectMeta{Name: cluster.Name}, Spec: spec}
		err = h.enrolments.RecordResult(h.enrolmentClient.Create(ctx, created, metav1.CreateOptions{}))
	} else {
		changed := record.DeepCopy()
		changed.Spec = spec
		err = h.enrolments.RecordResult(h.enrolmentClient.Update(ctx, changed, metav1.UpdateOptions{}))
	}
	if apierrors.IsAlreadyExists(err) || apierrors.IsConflict(err) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot write ClusterEnrolment %s: %w", cluster.Name, err)
	}

	klog.InfoS("Enrolled an agent", "managedCluster", cluster.Name, "agent", spec.Agent.Name, "site", spec.Site)
	if record != nil && record.Spec.Agent.Name != spec.Agent.Name {
		message := fmt.Sprintf("Agent %s has the cluster's rights, and no earlier agent has them.", spec.Agent.Name)
		h.emitEvent(cluster, corev1.EventTypeNormal, "AgentReplaced", message)
	}
	return nil
}

func (h *Hub) deleteEnrolment(ctx context.Context, cluster string) error {
	// The cache may not have a record that was written a moment ago.
	err := h.enrolmentClient.Delete(ctx, cluster, metav1.DeleteOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("cannot delete ClusterEnrolment %s: %w", cluster, err)
	}
	return nil
}

// removeStaleEnrolment deletes the record of a cluster that was removed by force, and with it the agent's tokens.
func (h *Hub) removeStaleEnrolment(ctx context.Context, name string) error {
	record := h.enrolments.Get(name)
	if record == nil || identity.IsFor(record, h.clusters.Get(name)) {
		return nil
	}
	if live, err := h.clusters.getLive(ctx, name); err != nil || identity.IsFor(record, live) {
		return err
	}
	return store.IgnoreOvertaken(h.enrolmentClient.Delete(ctx, name, *metav1.NewRVDeletionPrecondition(record.ResourceVersion)))
}

func enrolledCondition(enrolment identity.Enrolment) metav1.Condition {
	enrolled := metav1.Condition{Type: wheelwright.ConditionEnrolled, Status: metav1.ConditionFalse}
	switch {
	case enrolment.IsAnyAgent:
		enrolled.Status = metav1.ConditionTrue
		enrolled.Reason = wheelwright.ReasonAnyAgent
		enrolled.Message = "Any certificate for this name has the cluster's rights, until its agent is upgraded, replaced or revoked."
	case enrolment.HasAgent():
		enrolled.Status = metav1.ConditionTrue
		enrolled.Reason = wheelwright.ReasonAgentEnrolled
		enrolled.Message = identity.DescribeEnrolled(enrolment.Agent.Name)
	case enrolment.IsRevoked():
		enrolled.Reason = wheelwright.ReasonRevoked
		enrolled.Message = fmt.Sprintf("The cluster's agent is revoked. To let another take its place, run: operator revoke %s --replace",
			enrolment.Cluster)
	default:
		enrolled.Reason = wheelwright.ReasonNoAgent
		enrolled.Message = "No agent has been approved for this cluster. Run `operator join` against it, and then `operator accept`."
	}
	return enrolled
}
