package hub

import (
	"cmp"
	"slices"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// autoAcceptedAnnotation dates the one time that the hub accepts a cluster by itself.
const autoAcceptedAnnotation = "open-cluster-management.io/automatically-accepted-on"

// approvalPlan is the next step for one cluster's certificate requests.
type approvalPlan struct {
	// key is the fingerprint to record on the cluster, if it changes.
	key string
	// accept sets spec.hubAcceptsClient, in the same write as key.
	accept bool

	// joins are approved only under a key that is already on record. As the record is written under
	// the cluster's resourceVersion, one key wins however requests and controllers race.
	joins []identity.Request
	// renewals are approved if the hub's authorizer agrees.
	renewals []identity.Request
	// conflicts would be approved automatically if the name were free.
	conflicts []identity.Request
}

func planApproval(cluster *clusterv1.ManagedCluster, requests []identity.Request, autoApproveUsers []string) approvalPlan {
	requests = slices.SortedFunc(slices.Values(requests), func(a, b identity.Request) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	recorded := cluster.Annotations[identity.KeyAnnotation]
	accepted := cluster.Spec.HubAcceptsClient
	denied := !accepted && (membership.WasEverAccepted(cluster) || cluster.Annotations[autoAcceptedAnnotation] != "")
	open := !denied && cluster.DeletionTimestamp == nil
	free := recorded == "" && findCondition(cluster, clusterv1.ManagedClusterConditionJoined) == nil

	if approved := lastApprovedKey(requests, cluster.CreationTimestamp.Time, recorded); approved != recorded {
		return approvalPlan{key: approved}
	}
	var plan approvalPlan
	for _, request := range requests {
		switch {
		case !request.IsPending():
		case request.IsRenewal():
			if accepted {
				plan.renewals = append(plan.renewals, request)
			}
		case !open || !slices.Contains(autoApproveUsers, request.Spec.Username):
		case free, request.Key == recorded && !accepted:
			return approvalPlan{key: request.Key, accept: !accepted}
		case request.Key == recorded:
			plan.joins = append(plan.joins, request)
		default:
			plan.conflicts = append(plan.conflicts, request)
		}
	}
	return plan
}

// lastApprovedKey follows approvals that a person gave. Those from before the cluster's creation
// were for an earlier cluster of the same name. A tie leaves the record as it is.
func lastApprovedKey(requests []identity.Request, since time.Time, recorded string) string {
	key := recorded
	var latest time.Time
	for _, request := range requests {
		approval := request.Condition(certificatesv1.CertificateApproved)
		if approval == nil || request.IsRenewal() || request.Refusal() != nil {
			continue
		}
		at := approval.LastUpdateTime.Time
		isLatest := at.After(latest) || at.Equal(latest) && request.Key == recorded
		if isLatest && !at.Before(since) {
			key = request.Key
			latest = at
		}
	}
	return key
}
