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
)

// The objects that the hub keeps for each accepted cluster. The admission policy in
// manifests/hub/registration/controller-rbac-policy.yaml allows these shapes and no others.

const (
	rolePrefix = "open-cluster-management:managedcluster:"
	// agentRole lies outside rolePrefix, so that no cluster's name can collide with it.
	agentRole     = "open-cluster-management:managedcluster-agent"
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

// desiredClusterRole leaves a denied cluster just enough to see that it is denied.
func desiredClusterRole(cluster string, accepted bool) *rbacv1.ClusterRole {
	own := func(resource string, verbs ...string) rbacv1.PolicyRule {
		rule := rbacRule(clusterv1.GroupName, resource, verbs...)
		rule.ResourceNames = []string{cluster}
		return rule
	}
	rules := []rbacv1.PolicyRule{own("managedclusters", "get", "list", "watch")}
	if accepted {
		rules = []rbacv1.PolicyRule{
			own("managedclusters", "get", "list", "watch", "update"),
			own("managedclusters/status", "patch", "update"),
			rbacRule("certificates.k8s.io", "certificatesigningrequests", "create", "get", "list", "watch"),
			rbacRule(registerGroup, "managedclusters/clientcertificates", "renew"),
		}
	}
	return &rbacv1.ClusterRole{ObjectMeta: clusterMeta(cluster, "", rolePrefix+cluster), Rules: rules}
}

func desiredClusterRoleBinding(cluster string) *rbacv1.ClusterRoleBinding {
	return &rbacv1.ClusterRoleBinding{
		ObjectMeta: clusterMeta(cluster, "", rolePrefix+cluster),
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: rolePrefix + cluster},
		Subjects:   clusterGroups(cluster),
	}
}

func desiredRoleBinding(cluster string) *rbacv1.RoleBinding {
	return &rbacv1.RoleBinding{
		ObjectMeta: clusterMeta(cluster, cluster, rolePrefix+cluster+":agent"),
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: agentRole},
		Subjects:   clusterGroups(cluster),
	}
}

// clusterGroups has a second group for authenticators that cannot assert a name starting with "system:".
func clusterGroups(cluster string) []rbacv1.Subject {
	return []rbacv1.Subject{
		{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: protocol.SubjectPrefix + cluster},
		{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: "open-cluster-management:" + cluster},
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
