package cli

import (
	"cmp"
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

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

// running holds once one of our Deployments is at work: its pods, if nodes run them, are rolled
// out, and a process holds its leader Lease.
func (s *Session) running(namespace, name string) terminal.Check {
	var firstRenewal *metav1.MicroTime
	return func(ctx context.Context) (*terminal.Pending, error) {
		what := fmt.Sprintf("Deployment %s/%s", namespace, name)
		deployment, err := s.kube.AppsV1().Deployments(namespace).Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return terminal.Pendingf("%s to be created", what), nil
		}
		if err != nil {
			return nil, err
		}
		if ptr.Deref(deployment.Spec.Replicas, 1) == 0 {
			return nil, nil
		}
		ofDeployment := metav1.ListOptions{LabelSelector: metav1.FormatLabelSelector(deployment.Spec.Selector)}
		pods, err := s.kube.CoreV1().Pods(namespace).List(ctx, ofDeployment)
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

		if hasLeader(lease, firstRenewal, time.Now()) && hasItsPods(deployment, pods.Items) {
			return nil, nil
		}
		return whyNotRunning(what, deployment, pods.Items, s.obstacleOf(ctx, pods.Items)), nil
	}
}

// obstacleOf returns a kubelet's complaint about a pod that has not started, such as a volume that does not mount.
func (s *Session) obstacleOf(ctx context.Context, pods []corev1.Pod) string {
	i := slices.IndexFunc(pods, func(pod corev1.Pod) bool { return pod.Status.Phase == corev1.PodPending && pod.Spec.NodeName != "" })
	if i < 0 {
		return ""
	}
	stuck := pods[i]
	warnings := fields.Set{"involvedObject.uid": string(stuck.UID), "type": corev1.EventTypeWarning}
	events, err := s.kube.CoreV1().Events(stuck.Namespace).List(ctx, metav1.ListOptions{FieldSelector: warnings.String()})
	// The wait goes on without a cause, as it does for a user who may not read Events.
	if err != nil || len(events.Items) == 0 {
		return ""
	}
	return events.Items[len(events.Items)-1].Message
}

// hasLeader also trusts a renewal that it has seen happen, since this machine's clock may be wrong.
func hasLeader(lease *coordinationv1.Lease, firstRenewal *metav1.MicroTime, now time.Time) bool {
	if ptr.Deref(lease.Spec.HolderIdentity, "") == "" || lease.Spec.RenewTime == nil {
		return false
	}
	duration := time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0)) * time.Second
	return lease.Spec.RenewTime.Add(duration).After(now) || !lease.Spec.RenewTime.Equal(firstRenewal)
}

// hasItsPods holds once a Deployment is rolled out. It also holds where no node runs the pods, as in the sandbox.
func hasItsPods(deployment *appsv1.Deployment, pods []corev1.Pod) bool {
	if !slices.ContainsFunc(pods, func(pod corev1.Pod) bool { return pod.Spec.NodeName != "" }) {
		return true
	}
	status := deployment.Status
	wanted := ptr.Deref(deployment.Spec.Replicas, 1)
	return status.ObservedGeneration >= deployment.Generation &&
		status.UpdatedReplicas == wanted && status.Replicas == wanted && status.AvailableReplicas == wanted
}

// whyNotRunning describes the wait for a Deployment, with the most telling cause that its pods and conditions give.
func whyNotRunning(what string, deployment *appsv1.Deployment, pods []corev1.Pod, obstacle string) *terminal.Pending {
	readLog := "Read the log: " + shell.Command("kubectl", "-n", deployment.Namespace, "logs", "deployment/"+deployment.Name)
	for _, pod := range pods {
		if pending := cmp.Or(stuckContainer(what, pod, readLog), unschedulable(what, pod)); pending != nil {
			return pending
		}
	}
	for _, reported := range deployment.Status.Conditions {
		if reported.Type == appsv1.DeploymentReplicaFailure && reported.Status == corev1.ConditionTrue {
			return terminal.Pendingf("%s, whose pods are refused (%s)", what, reported.Message).
				Advise("Check the namespace's quotas and the cluster's admission policies.")
		}
	}
	if obstacle != "" {
		return terminal.Pendingf("%s, whose pod does not start (%s)", what, obstacle).Advise("Check that node's kubelet and network plugin.")
	}
	return terminal.Pendingf("%s to start", what).Advise(readLog)
}

var pullFailures = []string{"ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName"}

func stuckContainer(what string, pod corev1.Pod, readLog string) *terminal.Pending {
	for _, container := range pod.Status.ContainerStatuses {
		waiting := container.State.Waiting
		if waiting == nil || waiting.Reason == "ContainerCreating" {
			continue
		}
		if slices.Contains(pullFailures, waiting.Reason) {
			return terminal.Pendingf("%s, which cannot pull %s (%s)", what, container.Image, waiting.Message).
				Advise("Push the image to a registry that the nodes reach and pass --image, with --image-pull-secret if it is private.")
		}
		return terminal.Pendingf("%s (%s: %s)", what, waiting.Reason, waiting.Message).Advise(readLog)
	}
	return nil
}

func unschedulable(what string, pod corev1.Pod) *terminal.Pending {
	for _, reported := range pod.Status.Conditions {
		if reported.Type == corev1.PodScheduled && reported.Status == corev1.ConditionFalse {
			return terminal.Pendingf("%s, whose pod fits no node (%s)", what, reported.Message).
				Advise("Add a node, or adjust --node-selector, --toleration and --requests.")
		}
	}
	return nil
}
