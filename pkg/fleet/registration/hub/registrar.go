package hub

import (
	"context"
	"crypto/x509"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	credentialissuer "github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// registrar tells the issuer of credentials which keys are clusters'.
type registrar struct {
	hub *Hub
}

func registerWith(credentials *credentialissuer.Issuer, hub *Hub) {
	follow := func(clustersOf func(metav1.Object) []string, informers ...cache.SharedIndexInformer) {
		for _, informer := range informers {
			caches.OnChange(informer, func(object metav1.Object) {
				for _, name := range clustersOf(object) {
					credentials.Reconsider(credential.Holder{Kind: credential.Cluster, Name: name})
				}
			})
		}
	}
	follow(keyByName, hub.fleet.Clusters, hub.enrolmentInformer)
	follow(hub.clustersAskingWith, hub.invitationInformer)
	follow(keyByClusterLabel, hub.requests, hub.clusterRoles, hub.clusterRoleBindings)
	credentials.Register(credential.Cluster, registrar{hub: hub}, append(hub.all(), hub.fleet.Clusters)...)
}

func (registrar) HolderOf(parsed *x509.CertificateRequest) (string, bool) {
	agent, _, err := identity.ApplicantOf(parsed)
	return agent.Cluster, err == nil
}

func (r registrar) IsEnrolled(ctx context.Context, account credential.Account) (bool, error) {
	name := account.Holder().Name
	owns := func(record *wheelwright.ClusterEnrolment) bool {
		enrolment := identity.Enrolment{Cluster: name, ClusterEnrolmentSpec: record.Spec}
		return enrolment.HasAgent() && enrolment.Account() == account
	}
	if cached := r.hub.enrolments.Get(name); cached != nil && owns(cached) {
		return true, nil
	}
	live, err := r.hub.enrolmentClient.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return false, nil
	}
	return err == nil && owns(live), err
}

func (r registrar) Admit(ctx context.Context, request credentialissuer.Request) (credentialissuer.Verdict, error) {
	agent, key, err := identity.ApplicantOf(request.Certificate)
	if err != nil {
		return credentialissuer.Verdict{}, err
	}
	cluster := r.hub.clusters.Get(agent.Cluster)
	if cluster == nil {
		return unknownKey(agent.Cluster), nil
	}
	record := r.hub.enrolments.Get(cluster.Name)
	approval := r.hub.approvalInputOf(cluster, record)
	// Each wait here ends with a change that has the request looked at again.
	if approval.plan().changesStanding() {
		return credentialissuer.Verdict{}, nil
	}
	in := admissionInput{
		request:    request,
		agent:      wheelwright.EnrolledAgent{Name: agent.Name, Key: key},
		cluster:    cluster,
		enrolment:  approval.enrolment,
		applicants: approval.applicants,
	}
	verdict, isAdmitted := in.decide()
	if !isAdmitted {
		return verdict, nil
	}

	if in.enrolment.Agent != in.agent || in.enrolment.Site != request.Spec.Site {
		spec := in.enrolment.HandedTo(in.agent)
		spec.Site = request.Spec.Site
		return verdict, r.hub.saveEnrolment(ctx, cluster, record, spec)
	}
	if r.hasAccess(in.enrolment) {
		verdict.Account = in.enrolment.Account()
	}
	return verdict, nil
}

// hasAccess reports whether an agent's rights are in place, so that its first credential neither fails nor can do too much.
func (r registrar) hasAccess(enrolment identity.Enrolment) bool {
	name := clusterRoleName(enrolment.Cluster)
	role := caches.Item[*rbacv1.ClusterRole](r.hub.clusterRoles, name)
	binding := caches.Item[*rbacv1.ClusterRoleBinding](r.hub.clusterRoleBindings, name)
	return role != nil && equality.Semantic.DeepEqual(role.Rules, desiredClusterRole(enrolment, true).Rules) &&
		binding != nil && equality.Semantic.DeepEqual(binding.Subjects, subjectsOf(enrolment))
}
