package apply

import "k8s.io/apimachinery/pkg/runtime/schema"

// Rank orders kinds so that what an object needs exists before it. Lower ranks are applied first.
func Rank(kind schema.GroupKind) int {
	switch kind.String() {
	case "Namespace", "CustomResourceDefinition.apiextensions.k8s.io", "PriorityClass.scheduling.k8s.io",
		"StorageClass.storage.k8s.io", "PersistentVolume", "RuntimeClass.node.k8s.io":
		return 0
	case "ClusterRole.rbac.authorization.k8s.io", "Role.rbac.authorization.k8s.io":
		return 1
	case "ClusterRoleBinding.rbac.authorization.k8s.io", "RoleBinding.rbac.authorization.k8s.io":
		return 2
	case "ServiceAccount", "ResourceQuota", "LimitRange", "NetworkPolicy.networking.k8s.io", "PodDisruptionBudget.policy":
		return 3
	case "Secret", "ConfigMap", "PersistentVolumeClaim":
		return 4
	case "Service":
		return 5
	case "Pod", "ReplicationController", "ReplicaSet.apps", "Deployment.apps", "StatefulSet.apps", "DaemonSet.apps",
		"Job.batch", "CronJob.batch", "HorizontalPodAutoscaler.autoscaling":
		return 6
	case "APIService.apiregistration.k8s.io", "MutatingWebhookConfiguration.admissionregistration.k8s.io",
		"ValidatingWebhookConfiguration.admissionregistration.k8s.io", "ValidatingAdmissionPolicy.admissionregistration.k8s.io":
		return 7
	default:
		return customRank
	}
}

const customRank = 8

// IsCustom reports whether a kind is none of those that others need, and so may itself need an operator.
func IsCustom(kind schema.GroupKind) bool {
	return Rank(kind) == customRank
}
