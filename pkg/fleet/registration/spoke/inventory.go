package spoke

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

const (
	maxCustomClaims = 20
	spokeOnlyLabel  = "open-cluster-management.io/spoke-only"

	// conditionClaimsOmitted is on a ManagedCluster while some of its claims are not published.
	conditionClaimsOmitted = "ClusterClaimsOmitted"
)

var reservedClaims = []string{
	"id.k8s.io", "kubeversion.open-cluster-management.io", "platform.open-cluster-management.io",
	"product.open-cluster-management.io", "hosting-cluster.open-cluster-management.io",
}

// sumResources counts every node's capacity, and what is allocatable on those that take pods.
func sumResources(nodes []*corev1.Node) (capacity, allocatable clusterv1.ResourceList) {
	add := func(total clusterv1.ResourceList, amounts corev1.ResourceList) {
		for name, amount := range amounts {
			sum := total[clusterv1.ResourceName(name)]
			sum.Add(amount)
			total[clusterv1.ResourceName(name)] = sum
		}
	}
	capacity, allocatable = clusterv1.ResourceList{}, clusterv1.ResourceList{}
	for _, node := range nodes {
		add(capacity, node.Status.Capacity)
		if !node.Spec.Unschedulable {
			add(allocatable, node.Status.Allocatable)
		}
	}
	return capacity, allocatable
}

// describeClaims publishes, of claims sorted by name, the reserved ones and then the first custom ones.
func describeClaims(status *clusterv1.ManagedClusterStatus, claims []*clusterv1alpha1.ClusterClaim) {
	var reserved, custom []clusterv1.ManagedClusterClaim
	var omitted []string
	for _, claim := range claims {
		published := clusterv1.ManagedClusterClaim{Name: claim.Name, Value: claim.Spec.Value}
		switch {
		case metav1.HasLabel(claim.ObjectMeta, spokeOnlyLabel):
		case claim.Spec.Value != "" && (slices.Contains(reservedClaims, claim.Name) || kernelclaims.IsClaim(claim.Name)):
			reserved = append(reserved, published)
		case claim.Spec.Value != "" && len(custom) < maxCustomClaims:
			custom = append(custom, published)
		default:
			omitted = append(omitted, claim.Name)
		}
	}
	status.ClusterClaims = append(reserved, custom...)
	condition.Writer{Conditions: &status.Conditions}.Flag(conditionClaimsOmitted, len(omitted) > 0, "EmptyOrTooMany",
		fmt.Sprintf("Only %d custom claims with a value are published, which leaves out: %s. Label the others %s.", maxCustomClaims, messages.List(omitted), spokeOnlyLabel))
}
