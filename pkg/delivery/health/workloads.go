package health

import (
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
)

func unseen() Result { return progressing("The controller has not seen the present spec yet.") }

// pods are a workload's counts.
type pods struct {
	wanted, updated, available int64
	// toUpdate is how many the workload gives the present template by itself, and whyNone says why that may be 0.
	toUpdate int64
	whyNone  string
}

func (p pods) health() Result {
	switch {
	case p.updated < p.toUpdate:
		return progressing("%s the new template, and %d %s available.",
			podShare(p.updated, p.toUpdate, "has", "have"), p.available, agree(p.available, "is", "are"))
	case p.available < p.wanted:
		return progressing("%s available.", podShare(p.available, p.wanted, "is", "are"))
	case p.wanted == 0:
		return healthyBut("No pod has taken the template, as there is none to run.")
	case p.updated == 0:
		return healthyBut("The pods keep the old template, as %s.", p.whyNone)
	}
	return healthy()
}

// podShare reads like "1 of 3 pods is" or "0 of 1 pod is".
func podShare(part, whole int64, singular, plural string) string {
	verb := plural
	if part == 1 || whole == 1 {
		verb = singular
	}
	return fmt.Sprintf("%d of %d %s %s", part, whole, agree(whole, "pod", "pods"), verb)
}

func agree(count int64, singular, plural string) string {
	if count == 1 {
		return singular
	}
	return plural
}

func countReplicas(o object) pods {
	wanted := o.numberOr("spec.replicas", 1)
	return pods{
		wanted: wanted, toUpdate: wanted,
		updated: o.number("status.updatedReplicas"), available: o.number("status.availableReplicas"),
	}
}

func (p pods) withStrategyOf(o object) pods {
	if o.text("spec.updateStrategy.type") == string(appsv1.OnDeleteDaemonSetStrategyType) {
		p.toUpdate = 0
		p.whyNone = "the update strategy is OnDelete"
	}
	return p
}

func ofDeployment(o object) Result {
	if o.isUnseen() {
		return unseen()
	}
	if progress := o.condition(string(appsv1.DeploymentProgressing)); progress.text("reason") == "ProgressDeadlineExceeded" {
		return failed("The Deployment has passed its progress deadline. %s", progress.explanation())
	}
	counts := countReplicas(o)
	isPaused := o.value("spec.paused") == true
	if isPaused {
		counts.toUpdate = 0
		counts.whyNone = "the Deployment is paused"
	}
	result := withReplicaFailure(counts.health(), o)
	oldPods := o.number("status.replicas") - counts.updated
	if result.Status == Healthy && oldPods > 0 && !isPaused {
		return progressing("%d %s the old template.", oldPods, agree(oldPods, "pod still has", "pods still have"))
	}
	return result
}

func ofStatefulSet(o object) Result {
	if o.isUnseen() {
		return unseen()
	}
	counts := countReplicas(o)
	counts.toUpdate -= o.number("spec.updateStrategy.rollingUpdate.partition")
	counts.whyNone = "the partition leaves out every pod"
	return counts.withStrategyOf(o).health()
}

func ofDaemonSet(o object) Result {
	if o.isUnseen() {
		return unseen()
	}
	wanted := o.number("status.desiredNumberScheduled")
	counts := pods{
		wanted: wanted, toUpdate: wanted,
		updated: o.number("status.updatedNumberScheduled"), available: o.number("status.numberAvailable"),
	}
	return counts.withStrategyOf(o).health()
}

func ofReplicaSet(o object) Result {
	if o.isUnseen() {
		return unseen()
	}
	counts := countReplicas(o)
	counts.updated = counts.wanted
	result := withReplicaFailure(counts.health(), o)
	if result == healthy() && o.number("metadata.generation") > 1 {
		return healthyBut("The pods may keep an old template, as this kind replaces none.")
	}
	return result
}

// withReplicaFailure adds why pods cannot be created, such as a quota.
func withReplicaFailure(result Result, o object) Result {
	if failure := o.condition(string(appsv1.DeploymentReplicaFailure)); result.Status == Progressing && failure.isTrue() {
		result.Message += " " + failure.explanation()
	}
	return result
}

func ended(result Result) Result {
	result.HasEnded = true
	return result
}

func ofJob(o object) Result {
	switch failure := o.condition(string(batchv1.JobFailed)); {
	case failure.isTrue():
		return ended(failed("The Job has failed. %s", failure.explanation()))
	case o.condition(string(batchv1.JobComplete)).isTrue():
		return ended(healthy())
	case o.value("spec.suspend") == true:
		return healthyBut("The Job has not run, as it is suspended.")
	}
	return progressing("The Job has not completed.")
}

func ofPod(o object) Result {
	switch phase := corev1.PodPhase(o.text("status.phase")); {
	case phase == corev1.PodSucceeded:
		return ended(healthy())
	case phase == corev1.PodFailed:
		status, _ := o["status"].(map[string]any)
		return ended(failed("The Pod has failed. %s", object(status).explanation()))
	case o.condition(string(corev1.PodReady)).isTrue():
		return healthy()
	}
	var waits []string
	for _, container := range append(o.items("status.initContainerStatuses"), o.items("status.containerStatuses")...) {
		if reason := container.text("state.waiting.reason"); reason != "" {
			waits = append(waits, "Container "+container.text("name")+" is in "+reason+".")
		}
	}
	return progressing("The Pod is not ready. %s", strings.Join(waits, " "))
}
