// Package servedapis writes and reads the list of a cluster's API groups and versions in its ManagedCluster. The hub never
// dials a cluster, so that list is all that a diff knows of them. The package does not know their kinds.
package servedapis

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// Resource is that of APIServices. A cluster has one, named VERSION.GROUP, for each group and version that it serves.
var Resource = schema.GroupVersionResource{Group: "apiregistration.k8s.io", Version: "v1", Resource: "apiservices"}

// longestList is room for about 500 groups and versions.
const longestList = 16 << 10

// Report sets the condition from the names of the APIServices. A list that is too long is left out, since a part would mislead.
func Report(conditions *[]metav1.Condition, apiServices []string) {
	served := make([]string, len(apiServices))
	for at, name := range apiServices {
		version, group, _ := strings.Cut(name, ".")
		served[at] = schema.GroupVersion{Group: group, Version: version}.String()
	}
	slices.Sort(served)
	list := strings.Join(served, " ")
	writer := condition.Writer{Conditions: conditions, Limit: longestList}
	writer.Flag(wheelwright.ConditionAPIsListed, list != "" && len(list) <= longestList, wheelwright.ReasonServed, list)
}

// Of returns a cluster's list, with a space between two entries such as apps/v1. It is empty if the agent reports none.
func Of(cluster *clusterv1.ManagedCluster) string {
	return condition.Find(cluster.Status.Conditions, wheelwright.ConditionAPIsListed).Message
}
