package health

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"
)

// FallbackRules returns condition rules for an agent that does not judge health by itself, such as Open Cluster Management's.
// They say of the five main workloads what Of does. For any other kind there are none.
func FallbackRules(kind schema.GroupKind) (resource string, rules []workv1.ConditionRule) {
	w, isWorkload := workloads[kind]
	if !isWorkload {
		return "", nil
	}
	return w.resource, w.rules()
}

// IsFallbackRule tells our agent to go by Of in the rule's place.
func IsFallbackRule(kind schema.GroupKind, rule workv1.ConditionRule) bool {
	_, fallbacks := FallbackRules(kind)
	return slices.ContainsFunc(fallbacks, func(fallback workv1.ConditionRule) bool { return equality.Semantic.DeepEqual(fallback, rule) })
}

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

// workloads must keep their text, by which IsFallbackRule knows the rules in stored works.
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
