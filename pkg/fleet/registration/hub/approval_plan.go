package hub

import (
	"cmp"
	"slices"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/invitation"
)

// autoAcceptedAnnotation dates the time that the hub accepts a cluster by itself.
const autoAcceptedAnnotation = "open-cluster-management.io/automatically-accepted-on"

// reasonTokenSpent is the reason of a request's condition Denied.
const reasonTokenSpent = "TokenSpent"

// applicant is a certificate request, with the terms of the token that has made it.
type applicant struct {
	identity.Request
	// invitation is nil unless that token is a bound one.
	invitation *invitation.Invitation
}

// mayUseItsToken is false for a single-use token that the applicant has not spent itself.
func (a applicant) mayUseItsToken() bool {
	return a.invitation == nil || !a.invitation.SingleUse || a.invitation.UsedBy == invitation.Use(a.Agent.Cluster, a.Key)
}

type denial struct {
	request identity.Request
	reason  string
	message string
}

// approvalPlan is the next step for one cluster's certificate requests.
type approvalPlan struct {
	// spend is the first to have asked with its single-use token. That is recorded before anything else.
	spend *applicant
	// enrol gets the cluster's rights. As that is written under the ClusterEnrolment's resourceVersion, one agent wins
	// however requests and controllers race.
	enrol *identity.Request
	// accept sets spec.hubAcceptsClient, in the same write as labels.
	accept bool
	labels labels.Set

	// joins are approved only for the agent that is enrolled already.
	joins []identity.Request
	// renewals are approved if the hub's authorizer agrees.
	renewals []identity.Request
	denials  []denial
	// conflicts would be approved automatically if the name were free.
	conflicts []identity.Request
}

// changesStanding reports whether the plan writes to the token, the enrolment, the cluster or a request to join, and so is not the last.
func (p approvalPlan) changesStanding() bool {
	return p.spend != nil || p.enrol != nil || p.accept || len(p.labels) > 0 || len(p.joins) > 0
}

// approvalInput is all that decides about one cluster's certificate requests.
type approvalInput struct {
	cluster    *clusterv1.ManagedCluster
	enrolment  identity.Enrolment
	applicants []applicant
	options    Options
}

func (in approvalInput) plan() approvalPlan {
	in.applicants = slices.SortedFunc(slices.Values(in.applicants), func(a, b applicant) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	if approved := in.lastApproved(); approved != nil {
		return approvalPlan{enrol: approved}
	}
	plan := approvalPlan{labels: in.labelsToSet()}
	for _, one := range in.applicants {
		if one.IsPending() {
			in.planPending(&plan, one)
		}
	}
	return plan
}

// lastApproved returns the request that a person has last approved for another agent than the enrolled one, if any.
// An approval from before the cluster's creation was for an earlier cluster of the same name.
func (in approvalInput) lastApproved() (last *identity.Request) {
	if in.cluster.DeletionTimestamp != nil {
		return nil
	}
	var latest time.Time
	for _, one := range in.applicants {
		approval := one.Condition(certificatesv1.CertificateApproved)
		if approval == nil || one.IsRenewal() || one.Refusal() != nil || in.enrolment.HasRevoked(one.Applicant()) {
			continue
		}
		at := approval.LastUpdateTime.Time
		isEnrolled := one.Applicant() == in.enrolment.Agent
		// Times have whole seconds. Of two in one second, the enrolled agent's has been followed already.
		isLatest := at.After(latest) || at.Equal(latest) && !isEnrolled
		if isLatest && !at.Before(in.cluster.CreationTimestamp.Time) {
			last = &one.Request
			latest = at
		}
	}
	if last == nil || last.Applicant() == in.enrolment.Agent {
		return nil
	}
	return last
}

// labelsToSet returns what the cluster lacks of the labels of its first agent's token, until that agent has a credential.
func (in approvalInput) labelsToSet() labels.Set {
	if in.enrolment.Site != "" || len(in.enrolment.Revoked) > 0 {
		return nil
	}
	isAccepted := in.cluster.Spec.HubAcceptsClient || membership.WasEverAccepted(in.cluster)
	for _, one := range in.applicants {
		if one.invitation != nil && one.Applicant() == in.enrolment.Agent && one.Refusal() == nil && one.mayUseItsToken() {
			return one.invitation.LabelsToSet(in.cluster.Labels, isAccepted)
		}
	}
	return nil
}

func (in approvalInput) planPending(plan *approvalPlan, one applicant) {
	isAccepted := in.cluster.Spec.HubAcceptsClient
	isSingleUse := one.invitation != nil && one.invitation.SingleUse
	switch {
	case in.enrolment.HasRevoked(one.Applicant()):
		plan.denials = append(plan.denials, denial{one.Request, wheelwright.ReasonRevoked, "This agent's name or key is revoked."})
	case one.IsRenewal():
		if isAccepted {
			plan.renewals = append(plan.renewals, one.Request)
		}
	case isSingleUse && one.invitation.UsedBy == "":
		plan.spend = cmp.Or(plan.spend, &one)
	case !one.mayUseItsToken():
		plan.denials = append(plan.denials, denial{one.Request, reasonTokenSpent, "Another agent has used this single-use token."})
	case in.isOpenTo(one):
		in.planJoin(plan, one)
	}
}

func (in approvalInput) planJoin(plan *approvalPlan, one applicant) {
	enrolment := in.enrolment
	hasKnownKey := one.Key == enrolment.Agent.Key
	// A certificate request does not say where its agent runs. So it proves a return only if the hub knows of no site.
	isReturning := hasKnownKey && enrolment.Site == "" && in.cluster.Spec.HubAcceptsClient && !in.options.ConfirmReturns
	isReplacing := one.invitation != nil && one.invitation.Replaces && enrolment.IsRevoked()
	switch {
	case !in.isTrusted(one) && !isReturning:
	case enrolment.IsFree(), isReplacing, enrolment.IsAnyAgent && hasKnownKey:
		plan.enrol = cmp.Or(plan.enrol, &one.Request)
	case one.Applicant() != enrolment.Agent:
		plan.conflicts = append(plan.conflicts, one.Request)
	case !in.cluster.Spec.HubAcceptsClient:
		plan.accept = true
	case enrolment.Site == "":
		plan.joins = append(plan.joins, one.Request)
	}
}

// isOpenTo reports whether the hub may approve a request by itself. Only the token that replaces an agent undoes a denial.
func (in approvalInput) isOpenTo(one applicant) bool {
	cluster := in.cluster
	wasAccepted := membership.WasEverAccepted(cluster) || cluster.Annotations[autoAcceptedAnnotation] != ""
	isDenied := wasAccepted && !cluster.Spec.HubAcceptsClient
	isReplacing := one.invitation != nil && one.invitation.Replaces && len(in.enrolment.Revoked) > 0 && in.enrolment.Site == ""
	return cluster.DeletionTimestamp == nil && (!isDenied || isReplacing)
}

// isTrusted reports whether a request needs no person. A bound token is trusted wherever a plain one is.
func (in approvalInput) isTrusted(one applicant) bool {
	if one.invitation == nil {
		return slices.Contains(in.options.AutoApproveUsers, one.Spec.Username)
	}
	return one.invitation.Accept || slices.Contains(in.options.AutoApproveUsers, protocol.BootstrapUser)
}
