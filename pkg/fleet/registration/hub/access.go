package hub

import (
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// The objects that the hub keeps for each accepted cluster. The admission policy in
// manifests/hub/registration/controller-rbac-policy.yaml allows these shapes and no others.

const (
	rolePrefix = "open-cluster-management:managedcluster:"
	// agentRole lies outside rolePrefix, so that no cluster's name can collide with it.
	agentRole     = "open-cluster-management:managedcluster-agent"
	contentRole   = "wheelwright:content-reader"
	registerGroup = "register.open-cluster-management.io"
	// guardLabel is on a cluster's namespace while the cluster exists. cluster-namespace-policy.yaml refuses the
	// deletion of such a namespace, which would delete every work, and so everything that the cluster runs.
	guardLabel = wheelwright.GroupName + "/has-cluster"
)

func clusterMeta(cluster, namespace, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{clusterv1.ClusterNameLabelKey: cluster}}
}

func desiredNamespace(cluster string) *corev1.Namespace {
	namespace := &corev1.Namespace{ObjectMeta: clusterMeta(cluster, "", cluster)}
	namespace.Labels[guardLabel] = "true"
	return namespace
}

func rbacRule(group, resource string, verbs ...string) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}, Verbs: verbs}
}

func clusterRoleName(cluster string) string { return rolePrefix + cluster }

func roleBindingName(cluster string) string { return rolePrefix + cluster + ":agent" }

func roleBindingKey(namespace, cluster string) string {
	return namespace + "/" + roleBindingName(cluster)
}

// desiredClusterRole leaves a denied cluster just enough to see that it is denied.
func desiredClusterRole(enrolment identity.Enrolment, accepted bool) *rbacv1.ClusterRole {
	cluster := enrolment.Cluster
	own := func(resource string, verbs ...string) rbacv1.PolicyRule {
		rule := rbacRule(clusterv1.GroupName, resource, verbs...)
		rule.ResourceNames = []string{cluster}
		return rule
	}
	role := &rbacv1.ClusterRole{ObjectMeta: clusterMeta(cluster, "", clusterRoleName(cluster))}
	if !accepted {
		role.Rules = []rbacv1.PolicyRule{own("managedclusters", "get", "list", "watch")}
		return role
	}
	role.Rules = []rbacv1.PolicyRule{
		own("managedclusters", "get", "list", "watch", "update"),
		own("managedclusters/status", "patch", "update"),
	}
	// An agent that has never made a CredentialRequest renews by certificate request, and lists those to learn the answer.
	if enrolment.Site == "" {
		role.Rules = append(role.Rules,
			rbacRule("certificates.k8s.io", "certificatesigningrequests", "create", "get", "list", "watch"),
			rbacRule(registerGroup, "managedclusters/clientcertificates", "renew"))
	}
	return role
}

func desiredClusterRoleBinding(enrolment identity.Enrolment) *rbacv1.ClusterRoleBinding {
	name := clusterRoleName(enrolment.Cluster)
	return &rbacv1.ClusterRoleBinding{
		ObjectMeta: clusterMeta(enrolment.Cluster, "", name),
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: name},
		Subjects:   subjectsOf(enrolment),
	}
}

func desiredRoleBinding(enrolment identity.Enrolment, namespace, role string) *rbacv1.RoleBinding {
	return &rbacv1.RoleBinding{
		ObjectMeta: clusterMeta(enrolment.Cluster, namespace, roleBindingName(enrolment.Cluster)),
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: role},
		Subjects:   subjectsOf(enrolment),
	}
}

// subjectsOf names the enrolled agent twice: as its certificate does, and as its token does.
func subjectsOf(enrolment identity.Enrolment) []rbacv1.Subject {
	switch {
	case enrolment.IsAnyAgent:
		// The second group is for authenticators that cannot assert a name starting with "system:".
		return []rbacv1.Subject{
			{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: protocol.SubjectPrefix + enrolment.Cluster},
			{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: "open-cluster-management:" + enrolment.Cluster},
		}
	case enrolment.HasAgent():
		return []rbacv1.Subject{{APIGroup: rbacv1.GroupName, Kind: rbacv1.UserKind, Name: enrolment.User()}, enrolment.Account().Subject()}
	default:
		return nil
	}
}

func desiredLease(cluster string) *coordinationv1.Lease {
	return &coordinationv1.Lease{
		ObjectMeta: clusterMeta(cluster, cluster, protocol.HeartbeatLease),
		Spec:       coordinationv1.LeaseSpec{HolderIdentity: new(protocol.HeartbeatLease), RenewTime: new(metav1.NewMicroTime(time.Now()))},
	}
}

func copyRules(from, to *rbacv1.ClusterRole) {
	to.Rules = from.Rules
	to.AggregationRule = nil
}

func copyClusterRoleBinding(from, to *rbacv1.ClusterRoleBinding) {
	to.RoleRef = from.RoleRef
	to.Subjects = from.Subjects
}

func copyRoleBinding(from, to *rbacv1.RoleBinding) {
	to.RoleRef = from.RoleRef
	to.Subjects = from.Subjects
}
