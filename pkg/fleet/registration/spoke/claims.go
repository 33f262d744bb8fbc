package spoke

import (
	"fmt"
	"slices"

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

// reservedClaims are those that Open Cluster Management always publishes. They do not count towards maxCustomClaims.
var reservedClaims = []string{
	"id.k8s.io", "kubeversion.open-cluster-management.io", "platform.open-cluster-management.io",
	"product.open-cluster-management.io", "hosting-cluster.open-cluster-management.io",
}

// describeClaims publishes, of claims sorted by name, the reserved ones and then the first custom ones.
func describeClaims(status *clusterv1.ManagedClusterStatus, claims []*clusterv1alpha1.ClusterClaim) {
	var reserved, custom []clusterv1.ManagedClusterClaim
	var omitted []string
	for _, claim := range claims {
		if metav1.HasLabel(claim.ObjectMeta, spokeOnlyLabel) {
			continue
		}
		published := clusterv1.ManagedClusterClaim{Name: claim.Name, Value: claim.Spec.Value}
		switch {
		case claim.Spec.Value == "":
			omitted = append(omitted, claim.Name)
		case slices.Contains(reservedClaims, claim.Name) || kernelclaims.IsClaim(claim.Name):
			reserved = append(reserved, published)
		case len(custom) < maxCustomClaims:
			custom = append(custom, published)
		default:
			omitted = append(omitted, claim.Name)
		}
	}
	status.ClusterClaims = append(reserved, custom...)

	message := fmt.Sprintf("Only %d custom claims with a value are published, which leaves out: %s. "+
		"Give the claims that the hub does not need the label %s.", maxCustomClaims, messages.List(omitted), spokeOnlyLabel)
	condition.Writer{Conditions: &status.Conditions}.Flag(conditionClaimsOmitted, len(omitted) > 0, "EmptyOrTooMany", message)
}
