package cli

import (
	"context"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
)

// running holds once one of our Deployments is at work: its pods, if nodes run them, are rolled
// out, and a process holds its leader Lease.
func (s *Session) running(namespace, name string) console.Check {
	var firstRenewal *metav1.MicroTime
	return func(ctx context.Context) (*console.Pending, error) {
		what := fmt.Sprintf("Deployment %s/%s", namespace, name)
		deployment, err := s.kube.AppsV1().Deployments(namespace).Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return console.Pendingf("%s to be created", what), nil
		} else if err != nil || ptr.Deref(deployment.Spec.Replicas, 1) == 0 {
			return nil, err
		}
		pods, err := s.kube.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{LabelSelector: metav1.FormatLabelSelector(deployment.Spec.Selector)})
		if err != nil {
			return nil, err
		}
		lease, err := s.kube.CoordinationV1().Leases(namespace).Get(ctx, name, metav1.GetOptions{})
		if ignoreNotFound(err) != nil {
			return nil, err
		}
		if firstRenewal == nil {
			firstRenewal = lease.Spec.RenewTime
		}

		onNodes := slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool { return pod.Spec.NodeName != "" })
		if held(lease, firstRenewal, time.Now()) && (!onNodes || rolledOut(deployment)) {
			return nil, nil
		}
		return whyNotRunning(what, deployment, pods.Items, s.obstacleOf(ctx, pods.Items)), nil
	}
}

// obstacleOf returns a kubelet's complaint about a pod that has not started, such as a volume that does not mount.
func (s *Session) obstacleOf(ctx context.Context, pods []corev1.Pod) string {
	at := slices.IndexFunc(pods, func(pod corev1.Pod) bool { return pod.Status.Phase == corev1.PodPending && pod.Spec.NodeName != "" })
	if at < 0 {
		return ""
	}
	warnings := fields.Set{"involvedObject.uid": string(pods[at].UID), "type": corev1.EventTypeWarning}
	events, err := s.kube.CoreV1().Events(pods[at].Namespace).List(ctx, metav1.ListOptions{FieldSelector: warnings.String()})
	// The wait goes on without a cause, as it does for a user who may not read Events.
	if err != nil || len(events.Items) == 0 {
		return ""
	}
	return events.Items[len(events.Items)-1].Message
}

// held also trusts a renewal that it has seen happen, since this machine's clock may be wrong.
func held(lease *coordinationv1.Lease, firstRenewal *metav1.MicroTime, now time.Time) bool {
	if ptr.Deref(lease.Spec.HolderIdentity, "") == "" || lease.Spec.RenewTime == nil {
		return false
	}
	duration := time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0)) * time.Second
	return lease.Spec.RenewTime.Add(duration).After(now) || !lease.Spec.RenewTime.Equal(firstRenewal)
}

func rolledOut(deployment *appsv1.Deployment) bool {
	status, wanted := deployment.Status, ptr.Deref(deployment.Spec.Replicas, 1)
	return status.ObservedGeneration >= deployment.Generation &&
		status.UpdatedReplicas == wanted && status.Replicas == wanted && status.AvailableReplicas == wanted
}

func whyNotRunning(what string, deployment *appsv1.Deployment, pods []corev1.Pod, obstacle string) *console.Pending {
	logs := "Read its log: " + console.Command("kubectl", "-n", deployment.Namespace, "logs", "deployment/"+deployment.Name)
	for _, pod := range pods {
		for _, container := range pod.Status.ContainerStatuses {
			waiting := container.State.Waiting
			switch {
			case waiting == nil || waiting.Reason == "ContainerCreating":
			case slices.Contains([]string{"ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName"}, waiting.Reason):
				return console.Pendingf("%s, which cannot pull %s (%s)", what, container.Image, waiting.Message).
					Advise("Push the image to a registry that the nodes reach and pass --image, with --image-pull-secret if it is private: see docs/install.md.")
			default:
				return console.Pendingf("%s (%s: %s)", what, waiting.Reason, waiting.Message).Advise(logs)
			}
		}
		for _, condition := range pod.Status.Conditions {
			if condition.Type == corev1.PodScheduled && condition.Status == corev1.ConditionFalse {
				return console.Pendingf("%s, whose pod fits no node (%s)", what, condition.Message).
					Advise("Add a node, or adjust --node-selector, --toleration and --requests.")
			}
		}
	}
	for _, condition := range deployment.Status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure && condition.Status == corev1.ConditionTrue {
			return console.Pendingf("%s, whose pods are refused (%s)", what, condition.Message).
				Advise("Check the namespace's quotas and the cluster's admission policies.")
		}
	}
	if obstacle != "" {
		return console.Pendingf("%s, whose pod does not start (%s)", what, obstacle).Advise("Check that node's kubelet and network plugin.")
	}
	return console.Pendingf("%s to start", what).Advise(logs)
}
