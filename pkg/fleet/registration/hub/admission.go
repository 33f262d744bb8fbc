package hub

import (
	"cmp"
	"slices"

	certificatesv1 "k8s.io/api/certificates/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	credentialissuer "github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// admissionInput is all that decides whether a cluster's agent gets a credential.
type admissionInput struct {
	request credentialissuer.Request
	// agent has signed the request.
	agent      wheelwright.EnrolledAgent
	cluster    *clusterv1.ManagedCluster
	enrolment  identity.Enrolment
	applicants []applicant
}

// unknownKey makes an agent that has a join token ask to join.
func unknownKey(cluster string) credentialissuer.Verdict {
	return credentialissuer.Verdict{}.Because(wheelwright.ReasonUnknownKey, "The hub has no request to join as %s from this agent.", cluster)
}

func (in admissionInput) decide() (_ credentialissuer.Verdict, isAdmitted bool) {
	name := in.cluster.Name
	verdict := credentialissuer.Verdict{Holder: credential.Holder{Kind: credential.Cluster, Name: name}.String()}
	isConfirmed := in.request.IsConfirmed()
	switch {
	case in.request.Spec.Site == "":
		return verdict.Because(wheelwright.ReasonRefused, "A cluster's request must name its site."), false
	case in.cluster.DeletionTimestamp != nil && !in.hasEnrolledKey():
		// The enrolled agent keeps its access to the end, since the deletion may wait for it.
		return verdict.Because(wheelwright.ReasonRefused, "The hub is deleting a cluster named %s.", name), false
	case in.enrolment.HasRevoked(in.agent):
		return verdict.Because(wheelwright.ReasonRevoked, "The hub has revoked this agent. "+
			"To join again, run there `operator revoke %s --replace`, and here the command that it prints.", name), false
	case !in.hasEnrolledKey() && !in.mayNameItsKey():
		return in.awaitApproval(verdict), false
	case !in.cluster.Spec.HubAcceptsClient && membership.WasEverAccepted(in.cluster):
		return verdict.Because(wheelwright.ReasonRefused,
			"The hub denies this cluster. To let it in again, run there: operator accept %s", name), false
	case !in.cluster.Spec.HubAcceptsClient:
		return verdict.Because(wheelwright.ReasonAwaitingAcceptance,
			"The agent is approved, and the cluster awaits acceptance. Run against the hub: operator accept %s", name), false
	case in.hasMoved() && !isConfirmed:
		return verdict.Because(wheelwright.ReasonOtherSite, "The credential of %s is used on another cluster than the one that joined with it. "+
			"If you have moved it there, run against the hub: operator accept %[1]s --request %s", name, in.request.Name), false
	case in.isReturn() && in.request.ConfirmsReturns && !isConfirmed:
		return verdict.Because(wheelwright.ReasonReturnUnconfirmed, "Cluster %s is back with its key, and its credential has expired. "+
			"To let it in, run against the hub: operator accept %[1]s", name), false
	default:
		return verdict, true
	}
}

func (in admissionInput) hasEnrolledKey() bool {
	return in.enrolment.Agent == in.agent || in.enrolment.IsAnyAgent && in.enrolment.Agent.Key == in.agent.Key
}

// hasWorkingCredential reports whether the agent has asked in its cluster's namespace, where no other token or agent can.
func (in admissionInput) hasWorkingCredential() bool { return in.request.Namespace == in.cluster.Name }

// mayNameItsKey holds for the first request of an agent that has its certificate from an earlier release, or from
// Open Cluster Management's agent.
func (in admissionInput) mayNameItsKey() bool {
	isTheAgent := in.enrolment.IsAnyAgent || in.enrolment.Agent.Name == in.agent.Name
	return in.hasWorkingCredential() && in.enrolment.Site == "" && isTheAgent
}

// hasMoved reports whether the request comes from another cluster than the one that joined. While any certificate has the
// rights, that shows in a key which differs from the known one.
func (in admissionInput) hasMoved() bool {
	if in.enrolment.IsAnyAgent {
		return in.enrolment.Agent.Key != "" && in.enrolment.Agent.Key != in.agent.Key
	}
	return in.enrolment.Site != "" && in.enrolment.Site != in.request.Spec.Site
}

// isReturn reports whether the agent has no working credential, and is not just finishing an approved join.
func (in admissionInput) isReturn() bool {
	isApproved := slices.ContainsFunc(in.applicants, func(one applicant) bool {
		return one.Applicant() == in.agent && one.Condition(certificatesv1.CertificateApproved) != nil
	})
	isJoining := in.request.Namespace == protocol.InvitationNamespace && (isApproved || in.enrolment.HasAgent() && in.enrolment.Site == "")
	return !in.hasWorkingCredential() && !isJoining
}

// awaitApproval tells an agent that is not enrolled what has become of its certificate request, which it may not read.
func (in admissionInput) awaitApproval(verdict credentialissuer.Verdict) credentialissuer.Verdict {
	name := in.cluster.Name
	var refused *applicant
	for _, one := range in.applicants {
		approval := one.Condition(certificatesv1.CertificateApproved)
		switch {
		case one.Applicant() != in.agent || one.IsRenewal():
		case one.Refusal() != nil:
			refused = &one
		case approval == nil:
			return verdict.Because(wheelwright.ReasonAwaitingAcceptance,
				"Request %s awaits the hub's approval. Run against the hub: operator accept %s", one.Name, name)
		case !approval.LastUpdateTime.Before(&in.cluster.CreationTimestamp):
			// The agent is about to be enrolled.
			return verdict
		}
	}
	if refused == nil {
		return unknownKey(name)
	}
	refusal := refused.Refusal()
	return verdict.Because(wheelwright.ReasonRefused,
		"Request %s is %s on the hub (%s). To let the agent ask again, run there: kubectl delete csr %[1]s",
		refused.Name, refusal.Type, cmp.Or(refusal.Message, refusal.Reason))
}
