package replicaset

import (
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/hubwork"
	"github.com/wheelwright-fleet/wheelwright/pkg/work/workstatus"
)

// workload has the expressions for one kind's Progressing and Degraded.
type workload struct {
	resource, ready, progress, failed string
}

// status gives a count that is absent when it is 0.
func status(field string) string { return "object.?status.?" + field + ".orValue(0)" }

func hasCondition(test string) string {
	return `object.?status.?conditions.orValue([]).exists(c, ` + test + `)`
}

func counts(parts ...string) string {
	return fmt.Sprintf(`"Of " + string(%s) + " pods, " + string(%s) + " are updated and " + string(%s) + " are ready."`, parts[0], parts[1], parts[2])
}

// workloads are the kinds for which it is not enough to exist. The agent runs these rules, so they work with any agent that has rules.
var workloads = func() map[schema.GroupKind]workload {
	const replicas = "object.spec.?replicas.orValue(1)"
	seen, updated, desired := status("observedGeneration")+" >= object.metadata.generation", status("updatedReplicas"), status("desiredNumberScheduled")
	const onDelete = `object.spec.?updateStrategy.?type.orValue("") == "OnDelete"`
	return map[schema.GroupKind]workload{
		{Group: "apps", Kind: "Deployment"}: {
			"deployments", fmt.Sprintf("%s && %s >= %s && %s <= %[2]s && %[5]s >= %[3]s", seen, updated, replicas, status("replicas"), status("availableReplicas")),
			counts(status("replicas"), updated, status("availableReplicas")), seen + " && " + hasCondition(`c.?reason.orValue("") == "ProgressDeadlineExceeded"`),
		},
		{Group: "apps", Kind: "StatefulSet"}: {
			"statefulsets", fmt.Sprintf("%s && %s >= %s && (%s || %s >= %[3]s - object.spec.?updateStrategy.?rollingUpdate.?partition.orValue(0))", seen, status("availableReplicas"), replicas, onDelete, updated),
			counts(replicas, updated, status("availableReplicas")), "false",
		},
		{Group: "apps", Kind: "DaemonSet"}: {
			"daemonsets", fmt.Sprintf("%s && %s >= %s && (%s || %s >= %[3]s)", seen, status("numberAvailable"), desired, onDelete, status("updatedNumberScheduled")),
			counts(desired, status("updatedNumberScheduled"), status("numberAvailable")), "false",
		},
		{Group: "batch", Kind: "Job"}: {
			"jobs", hasCondition(`c.type == "Complete" && c.status == "True"`), `"The Job has not completed."`, hasCondition(`c.type == "Failed" && c.status == "True"`),
		},
		{Kind: "Pod"}: {
			"pods", `object.?status.?phase.orValue("") == "Succeeded" || ` + hasCondition(`c.type == "Ready" && c.status == "True"`), `"The Pod is not ready."`, `object.?status.?phase.orValue("") == "Failed"`,
		},
	}
}()

func (w workload) rules() []workv1.ConditionRule {
	return []workv1.ConditionRule{
		{Condition: workv1.WorkProgressing, Type: workv1.CelConditionExpressionsType, CelExpressions: []string{"!(" + w.ready + ")"}, MessageExpression: `result ? ` + w.progress + ` : "It is ready."`},
		{Condition: workv1.WorkDegraded, Type: workv1.CelConditionExpressionsType, CelExpressions: []string{w.failed}, MessageExpression: `result ? "It has failed. " + ` + w.progress + ` : "It has not failed."`},
	}
}

// withHealthRules returns a template that reports on its workloads. Its own rule for a condition replaces ours.
func withHealthRules(template *workv1.ManifestWorkSpec) *workv1.ManifestWorkSpec {
	spec, covered := template.DeepCopy(), sets.New[schema.GroupKind]()
	for _, manifest := range template.Workload.Manifests {
		var object metav1.TypeMeta
		// The agent reports a manifest that cannot be read.
		_ = json.Unmarshal(manifest.Raw, &object)
		kind := object.GroupVersionKind().GroupKind()
		w, isWorkload := workloads[kind]
		if !isWorkload || covered.Has(kind) {
			continue
		}
		covered.Insert(kind)
		for at, config := range spec.ManifestConfigs {
			if about := config.ResourceIdentifier; about.Group == kind.Group && about.Resource == w.resource && len(config.ConditionRules) > 0 {
				spec.ManifestConfigs[at].ConditionRules = append(slices.DeleteFunc(w.rules(), func(ours workv1.ConditionRule) bool {
					return slices.ContainsFunc(config.ConditionRules, func(theirs workv1.ConditionRule) bool { return theirs.Condition == ours.Condition })
				}), config.ConditionRules...)
			}
		}
		spec.ManifestConfigs = append(spec.ManifestConfigs, workv1.ManifestConfigOption{
			ResourceIdentifier: workv1.ResourceIdentifier{Group: kind.Group, Resource: w.resource, Namespace: "*", Name: "*"}, ConditionRules: w.rules(),
		})
	}
	return spec
}

// healthOf judges a work at its present spec.
func healthOf(work *workv1.ManifestWork) (wheelwright.TargetHealth, string) {
	find := func(conditionType string) metav1.Condition {
		if found := hubwork.Condition(work, conditionType); found.ObservedGeneration == work.Generation {
			return found
		}
		return metav1.Condition{}
	}
	applied, available, progressing, degraded := find(workv1.WorkApplied), find(workv1.WorkAvailable), find(workv1.WorkProgressing), find(workv1.WorkDegraded)
	switch {
	case applied.Status == "":
		return wheelwright.TargetUnanswered, "The cluster has not reported."
	case applied.Status != metav1.ConditionTrue:
		return wheelwright.TargetUnhealthy, applied.Message
	case degraded.Status == metav1.ConditionTrue:
		return wheelwright.TargetUnhealthy, degraded.Message
	case find(workstatus.RulesValid).Status == metav1.ConditionFalse:
		return wheelwright.TargetUnhealthy, find(workstatus.RulesValid).Message
	case progressing.Status == metav1.ConditionTrue:
		return wheelwright.TargetProgressing, progressing.Message
	case find(workv1.WorkComplete).Status == metav1.ConditionTrue:
		// A finished Job may be gone.
	case available.Status != metav1.ConditionTrue:
		return wheelwright.TargetProgressing, available.Message
	case progressing.Status != metav1.ConditionFalse && hasProgressRule(work):
		return wheelwright.TargetProgressing, "The cluster has not said that the workloads are ready."
	}
	return wheelwright.TargetHealthy, ""
}

func hasProgressRule(work *workv1.ManifestWork) bool {
	return work.Annotations[workloadsAnnotation] == "true"
}
