package importer

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/intstr"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const leftOverClusters = "became rollout.groups: a cluster that is in none of them now gets each change too, as the last group"

// limitConcurrency errs on the slow side, where a tool's limit is for one group and a rollout's is for all.
func limitConcurrency(rollout *wheelwright.RolloutStrategy, limit intstr.IntOrString, at *field) {
	isShare := strings.HasSuffix(limit.String(), "%")
	if strings.TrimSuffix(limit.String(), "%") == "0" {
		at.blockf("is 0, which a rollout cannot be told: give a higher limit, and use `operator rollout pause`")
		return
	}
	if isShare && len(rollout.Groups) > 0 {
		at.notef("is a share of one group, so one cluster goes at a time: raise rollout.progressive.maxConcurrency as you see fit")
		limit = intstr.FromInt32(1)
	}
	if rollout.Progressive == nil || limit.IntValue() < rollout.Progressive.MaxConcurrency.IntValue() {
		rollout.Type = clusterv1alpha1.Progressive
		rollout.Progressive = &clusterv1alpha1.RolloutProgressive{MaxConcurrency: limit}
	}
}
