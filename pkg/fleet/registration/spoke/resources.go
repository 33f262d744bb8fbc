package spoke

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

// trimNode keeps only what sumResources reads. A node's list of images alone has many kilobytes.
func trimNode(object any) (any, error) {
	node, ok := object.(*corev1.Node)
	if !ok {
		return object, nil
	}
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: node.Name, UID: node.UID, ResourceVersion: node.ResourceVersion},
		Spec:       corev1.NodeSpec{Unschedulable: node.Spec.Unschedulable},
		Status:     corev1.NodeStatus{Capacity: node.Status.Capacity, Allocatable: node.Status.Allocatable},
	}, nil
}

// sumResources adds up every node's capacity, and what is allocatable on those that take pods.
func sumResources(nodes []*corev1.Node) (capacity, allocatable clusterv1.ResourceList) {
	capacity = clusterv1.ResourceList{}
	allocatable = clusterv1.ResourceList{}
	for _, node := range nodes {
		addResources(capacity, node.Status.Capacity)
		if !node.Spec.Unschedulable {
			addResources(allocatable, node.Status.Allocatable)
		}
	}
	return capacity, allocatable
}

func addResources(total clusterv1.ResourceList, amounts corev1.ResourceList) {
	for name, amount := range amounts {
		sum := total[clusterv1.ResourceName(name)]
		sum.Add(amount)
		total[clusterv1.ResourceName(name)] = sum
	}
}
