package expression

import (
	"fmt"
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// isAgentAnnotation has the same rule as manifests/hub/registration/managedcluster-agent-policy.yaml.
func isAgentAnnotation(key string) bool {
	return strings.HasPrefix(key, "agent.open-cluster-management.io") || key == corev1.LastAppliedConfigAnnotation
}

// guardedRootOf has only what the hub's administrators say of a cluster. The rest is refused and not merely missing,
// since a default would hide that.
func guardedRootOf(cluster Cluster) record {
	annotations := maps.Clone(cluster.Annotations)
	maps.DeleteFunc(annotations, func(key, _ string) bool { return isAgentAnnotation(key) })
	return record{"Cluster": record{
		"Name":        cluster.Name,
		"Labels":      facts{noun: "label", values: cluster.Labels},
		"Annotations": facts{noun: "annotation", values: annotations, isRefused: isAgentAnnotation},
		"Claims":      facts{noun: "claim", isRefused: func(string) bool { return true }},
	}}
}

func (f facts) checkAccess(key string) error {
	if f.isRefused == nil || !f.isRefused(key) {
		return nil
	}
	return fmt.Errorf("the cluster writes its %s %.320q itself, and could use it to ask for another cluster's values: "+
		"choose by .Cluster.Name or a label", f.noun, key)
}
