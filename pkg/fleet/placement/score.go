package placement

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"k8s.io/utils/ptr"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
)

// The built-in prioritizers. Each scores from -best to best.
const (
	steady     = "Steady"
	balance    = "Balance"
	mostCPU    = "ResourceAllocatableCPU"
	mostMemory = "ResourceAllocatableMemory"
	best       = 100
)

var scoredResources = map[string]clusterv1.ResourceName{mostCPU: clusterv1.ResourceCPU, mostMemory: clusterv1.ResourceMemory}

// weightsOf also names the configurations that have no effect.
func weightsOf(policy clusterv1beta1.PrioritizerPolicy) (_ map[string]int64, unsupported []string, _ error) {
	weights := map[string]int64{}
	switch policy.Mode {
	case clusterv1beta1.PrioritizerPolicyModeAdditive, "":
		weights[steady] = 1
		weights[balance] = 1
	case clusterv1beta1.PrioritizerPolicyModeExact:
	default:
		return nil, nil, errors.New("prioritizerPolicy.mode must be Additive or Exact")
	}
	for at, config := range policy.Configurations {
		field := fmt.Sprintf("spec.prioritizerPolicy.configurations[%d]", at)
		switch source := ptr.Deref(config.ScoreCoordinate, clusterv1beta1.ScoreCoordinate{}); {
		case source.Type == clusterv1beta1.ScoreCoordinateTypeAddOn || source.BuiltIn == "Spread":
			unsupported = append(unsupported, field)
		case slices.Contains([]string{steady, balance, mostCPU, mostMemory}, source.BuiltIn):
			weights[source.BuiltIn] = int64(config.Weight)
		default:
			return nil, nil, fmt.Errorf("%s: builtIn must be %s, %s, %s or %s", field, steady, balance, mostCPU, mostMemory)
		}
	}
	return weights, unsupported, nil
}

// scores adds up the prioritizers, each with its weight.
func (in input) scores(weights map[string]int64, clusters []*clusterv1.ManagedCluster) map[string]int64 {
	busiest := 1
	for _, load := range in.loads {
		busiest = max(busiest, load)
	}
	scores := map[string]int64{}
	for _, cluster := range clusters {
		isPlaced := in.placed.Has(cluster.Name)
		balanceScore := int64(best-2*best*in.loads[cluster.Name]/busiest) * weights[balance]
		if isPlaced && weights[steady] > 0 {
			// A placed cluster gets the highest score there is, or another Placement's change could move this one's workload.
			balanceScore = best * max(weights[balance], -weights[balance])
		}
		scores[cluster.Name] = balanceScore
		if isPlaced {
			scores[cluster.Name] += best * weights[steady]
		}
	}
	for prioritizer, resource := range scoredResources {
		if weights[prioritizer] == 0 {
			continue
		}
		for name, score := range resourceScores(resource, clusters) {
			scores[name] += score * weights[prioritizer]
		}
	}
	return scores
}

// resourceScores ranks the clusters that report a resource, from the one with the least of it to the one with the most.
func resourceScores(resource clusterv1.ResourceName, clusters []*clusterv1.ManagedCluster) map[string]int64 {
	amounts := map[string]float64{}
	least, most := math.Inf(1), math.Inf(-1)
	for _, cluster := range clusters {
		if quantity, known := cluster.Status.Allocatable[resource]; known {
			// A cluster can claim any amount.
			amount := min(max(quantity.AsApproximateFloat64(), 0), math.MaxInt64)
			amounts[cluster.Name] = amount
			least = min(least, amount)
			most = max(most, amount)
		}
	}
	scores := map[string]int64{}
	for name, amount := range amounts {
		share := 1.0
		if most > least {
			share = (amount - least) / (most - least)
		}
		scores[name] = int64(2*best*share - best)
	}
	return scores
}
