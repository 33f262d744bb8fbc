package why

import (
	"fmt"
	"path"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

var nextForWork = map[health.WorkState]string{
	health.WorkPending:     "If this lasts, check the work agent: run `operator status` against that cluster.",
	health.WorkFailed:      "Correct the manifest, or give the cluster what it lacks.",
	health.WorkContested:   "Stop the other writer, or leave its fields out of the manifest.",
	health.WorkDegraded:    "Describe its pods on that cluster; an image that cannot be pulled is the usual cause.",
	health.WorkProgressing: "If this lasts, describe its pods on that cluster.",
	health.WorkUnavailable: "Describe it on that cluster.",
	health.WorkBehind:      "`operator rollout status` shows the rollout that it waits for.",
	health.WorkRewound:     "Apply your current YAML again, or accept the work as it is.",
	health.WorkPruning:     "Look at the named objects' finalizers on that cluster.",
	health.WorkDeleting:    "Look at the named objects' finalizers on that cluster.",
}

// objectSigns has the condition, and its status, by which a manifest is the cause of a work's state.
var objectSigns = map[health.WorkState]struct {
	condition string
	when      bool
}{
	health.WorkFailed: {workv1.ManifestApplied, false}, health.WorkContested: {workstatus.Contested, true}, health.WorkDegraded: {workv1.WorkDegraded, true},
	health.WorkUnavailable: {workv1.ManifestAvailable, false}, health.WorkProgressing: {workv1.WorkProgressing, true},
}

func (h *hub) work(work *workv1.ManifestWork) *Node {
	ref, link := refOf(Work, work), h.link(work.Namespace)
	state, message := h.judged.State(work)
	if link != nil && !link.Healthy && !membership.AgentCanAct(h.clusters.get("", work.Namespace)) {
		return trouble(ref.String(), fmt.Sprintf("It is %s, as far as the hub knows.", state), "").at(work.Namespace).because(link)
	} else if state.IsReady() {
		return healthy(ref, strings.TrimSpace(fmt.Sprintf("It is %s. %s", state, message))).at(work.Namespace).because(ineffectiveRules(work))
	}
	node := trouble(ref.String(), fmt.Sprintf("It is %s.", state), nextForWork[state]).at(work.Namespace)
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		sign, about := objectSigns[state], manifest.ResourceMeta
		if found := meta.FindStatusCondition(manifest.Conditions, sign.condition); found != nil && (found.Status == metav1.ConditionTrue) == sign.when {
			object := trouble(about.Kind+" "+path.Join(about.Namespace, about.Name), found.Message, nextForWork[state])
			if issuer := work.Labels[protocol.IssuerLabel]; issuer == protocol.KernelModulesIssuer && about.Ordinal == 0 {
				object.because(nodes(work)...)
			} else if issuer == protocol.ModulesIssuer && state == health.WorkUnavailable {
				object.Next = "Look at what it names on that cluster, or publish a corrected version."
			}
			node.because(object)
		}
	}
	if len(node.Causes) == 0 {
		return trouble(node.Subject, node.Finding+" "+message, node.Next).at(work.Namespace)
	}
	return node
}
