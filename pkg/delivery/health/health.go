// Package health says whether an object, or a work, is healthy. Agents, rollouts and commands all take its word.
// It reads what it is given, and knows no client and no feature.
package health

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Status is an object's health.
type Status int

// The statuses.
const (
	// None is that of an object for which it is enough to exist, such as a ConfigMap.
	None Status = iota
	Healthy
	Progressing
	Failed
)

// Result is comparable, so a change of health is a change of its value.
type Result struct {
	Status Status
	// Message is a sentence on what is awaited, or what has failed.
	Message string
	// Caveat is a sentence on why the status proves nothing about the object's present spec.
	Caveat string
	// HasEnded is true of a Job or a Pod that has run to its end, well or badly.
	HasEnded bool
	// PodSelector selects the pods of a workload that is not healthy.
	PodSelector string
}

func healthy() Result { return Result{Status: Healthy} }

func healthyBut(format string, args ...any) Result {
	return Result{Status: Healthy, Caveat: fmt.Sprintf(format, args...)}
}

func progressing(format string, args ...any) Result {
	return Result{Status: Progressing, Message: strings.TrimSpace(fmt.Sprintf(format, args...))}
}

func failed(format string, args ...any) Result {
	return Result{Status: Failed, Message: strings.TrimSpace(fmt.Sprintf(format, args...))}
}

var builtIn = map[string]func(object) Result{
	"Deployment.apps":       ofDeployment,
	"StatefulSet.apps":      ofStatefulSet,
	"DaemonSet.apps":        ofDaemonSet,
	"ReplicaSet.apps":       ofReplicaSet,
	"ReplicationController": ofReplicaSet,
	"Job.batch":             ofJob,
	"Pod":                   ofPod,
	"PersistentVolumeClaim": ofClaim,
	"PersistentVolume":      ofVolume,
	"Service":               ofService,

	"CustomResourceDefinition.apiextensions.k8s.io": ofDefinition,
	"APIService.apiregistration.k8s.io":             ofAPIService,
}

// Of returns the health of a live object, by its kind or else by the conventions of custom resources.
func Of(live *unstructured.Unstructured) Result {
	kind := live.GroupVersionKind().GroupKind()
	if ofKind := builtIn[kind.String()]; ofKind != nil {
		return withPodSelector(ofKind(live.Object), live)
	}
	// The group of a custom resource has a dot. A Node is Ready or not, whatever a manifest has set on it.
	if !strings.Contains(kind.Group, ".") {
		return Result{}
	}
	return byConvention(live.Object)
}

// OfMissing is the health of an object that should exist and does not.
func OfMissing() Result { return progressing("The object does not exist.") }

// OfCleanedUp is the health of an object that runs once, and has been removed since.
func OfCleanedUp(outcome wheelwright.RunOutcome) Result {
	const runAgain = "To run it again, change its spec."
	switch outcome {
	case wheelwright.RunFailed:
		return failed("The run has failed, and the object has been cleaned up. %s", runAgain)
	case wheelwright.RunUnknown:
		return failed("The object was removed while the agent was away, so nobody knows how it ended. %s", runAgain)
	}
	return healthy()
}
