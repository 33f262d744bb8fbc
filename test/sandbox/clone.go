package sandbox

import (
	"bytes"
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// CloneAgents starts agents on a bare cluster with the hub Secret of another's, as a copy of that cluster's disk would.
// The clone reaches the hub through its own HubLink.
func (s *Sandbox) CloneAgents(ctx context.Context, original, clone *Cluster, clusterName string) error {
	const namespace = protocol.DefaultAgentNamespace
	secret, err := original.Kube.CoreV1().Secrets(namespace).Get(ctx, protocol.HubSecret, metav1.GetOptions{})
	if err != nil {
		return err
	}
	secret.ObjectMeta = metav1.ObjectMeta{Name: secret.Name, Labels: secret.Labels, Annotations: secret.Annotations}
	secret.Data[protocol.KubeconfigKey] = bytes.ReplaceAll(secret.Data[protocol.KubeconfigKey], []byte(original.HubLink.URL), []byte(clone.HubLink.URL))
	_, err = clone.Kube.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	if _, err := clone.Kube.CoreV1().Secrets(namespace).Create(ctx, secret, metav1.CreateOptions{}); err != nil {
		return err
	}
	_, _, err = s.Operator(ctx, "join", "--kubeconfig", clone.Kubeconfig, "--cluster-name", clusterName,
		"--hub", clone.HubLink.URL, "--token", "expired", "--skip-hub-check", "--ca-file", s.Hub.path("ca.crt"))
	return err
}
