package health

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"
)

// FallbackRules returns condition rules for an agent that has no idea of health by itself, such as Open Cluster Management's.
// They say of the five main workloads what Of does. For any other kind there are none.
func FallbackRules(kind schema.GroupKind) (resource string, rules []workv1.ConditionRule) {
	fallback, isWorkload := fallbacks[kind]
	if !isWorkload {
		return "", nil
	}
	return fallback.resource, fallback.rules()
}

// IsFallbackRule tells our agent to go by Of in the rule's place.
func IsFallbackRule(kind schema.GroupKind, rule workv1.ConditionRule) bool {
	_, rules := FallbackRules(kind)
	return slices.ContainsFunc(rules, func(fallback workv1.ConditionRule) bool { return equality.Semantic.DeepEqual(fallback, rule) })
}

// fallback has the CEL expressions for one kind's Progressing and Degraded.
type fallback struct {
	resource string
	// isReady and hasFailed give a boolean, and progress a message.
	isReady, hasFailed, progress string
}

func (f fallback) rules() []workv1.ConditionRule {
	return []workv1.ConditionRule{
		{
			Condition:         workv1.WorkProgressing,
			Type:              workv1.CelConditionExpressionsType,
			CelExpressions:    []string{"!(" + f.isReady + ")"},
			MessageExpression: `result ? ` + f.progress + ` : "It is ready."`,
		},
		{
			Condition:         workv1.WorkDegraded,
			Type:              workv1.CelConditionExpressionsType,
			CelExpressions:    []string{f.hasFailed},
			MessageExpression: `result ? "It has failed. " + ` + f.progress + ` : "It has not failed."`,
		},
	}
}

// The parts of the expressions. A count in a status is absent when it is 0.
const (
	celIsSeen    = "object.?status.?observedGeneration.orValue(0) >= object.metadata.generation"
	celOnDelete  = `object.spec.?updateStrategy.?type.orValue("") == "OnDelete"`
	celPartition = "object.spec.?updateStrategy.?rollingUpdate.?partition.orValue(0)"
	celPhase     = `object.?status.?phase.orValue("")`

	celWanted    = "object.spec.?replicas.orValue(1)"
	celPresent   = "object.?status.?replicas.orValue(0)"
	celUpdated   = "object.?status.?updatedReplicas.orValue(0)"
	celAvailable = "object.?status.?availableReplicas.orValue(0)"

	celNodesWanted    = "object.?status.?desiredNumberScheduled.orValue(0)"
	celNodesUpdated   = "object.?status.?updatedNumberScheduled.orValue(0)"
	celNodesAvailable = "object.?status.?numberAvailable.orValue(0)"
)

// fallbacks must keep their text to the letter, messages included. IsFallbackRule knows the rules in stored works by it,
// and so do the agents of earlier releases.
var fallbacks = map[schema.GroupKind]fallback{
	{Group: "apps", Kind: "Deployment"}: {
		resource:  "deployments",
		isReady:   celAll(celIsSeen, celUpdated+" >= "+celWanted, celPresent+" <= "+celUpdated, celAvailable+" >= "+celWanted),
		hasFailed: celAll(celIsSeen, celHasCondition(`c.?reason.orValue("") == "ProgressDeadlineExceeded"`)),
		progress:  celPodCounts(celPresent, celUpdated, celAvailable),
	},
	{Group: "apps", Kind: "StatefulSet"}: {
		resource:  "statefulsets",
		isReady:   celAll(celIsSeen, celAvailable+" >= "+celWanted, celUnlessOnDelete(celUpdated+" >= "+celWanted+" - "+celPartition)),
		hasFailed: "false",
		progress:  celPodCounts(celWanted, celUpdated, celAvailable),
	},
	{Group: "apps", Kind: "DaemonSet"}: {
		resource:  "daemonsets",
		isReady:   celAll(celIsSeen, celNodesAvailable+" >= "+celNodesWanted, celUnlessOnDelete(celNodesUpdated+" >= "+celNodesWanted)),
		hasFailed: "false",
		progress:  celPodCounts(celNodesWanted, celNodesUpdated, celNodesAvailable),
	},
	{Group: "batch", Kind: "Job"}: {
		resource:  "jobs",
		isReady:   celHasCondition(`c.type == "Complete" && c.status == "True"`),
		hasFailed: celHasCondition(`c.type == "Failed" && c.status == "True"`),
		progress:  `"The Job has not completed."`,
	},
	{Kind: "Pod"}: {
		resource:  "pods",
		isReady:   celPhase + ` == "Succeeded" || ` + celHasCondition(`c.type == "Ready" && c.status == "True"`),
		hasFailed: celPhase + ` == "Failed"`,
		progress:  `"The Pod is not ready."`,
	},
}

func celAll(tests ...string) string { return strings.Join(tests, " && ") }

func celUnlessOnDelete(test string) string { return "(" + celOnDelete + " || " + test + ")" }

func celHasCondition(test string) string {
	return `object.?status.?conditions.orValue([]).exists(c, ` + test + `)`
}

func celPodCounts(all, updated, ready string) string {
	return fmt.Sprintf(`"Of " + string(%s) + " pods, " + string(%s) + " are updated and " + string(%s) + " are ready."`, all, updated, ready)
}
