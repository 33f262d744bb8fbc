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
	steady, balance = "Steady", "Balance"
	mostCPU         = "ResourceAllocatableCPU"
	mostMemory      = "ResourceAllocatableMemory"
	best            = 100
)

var scoredResources = map[string]clusterv1.ResourceName{mostCPU: clusterv1.ResourceCPU, mostMemory: clusterv1.ResourceMemory}

// weights also names the configurations that have no effect.
func weights(policy clusterv1beta1.PrioritizerPolicy) (_ map[string]int64, unsupported []string, _ error) {
	weights := map[string]int64{}
	switch policy.Mode {
	case clusterv1beta1.PrioritizerPolicyModeAdditive, "":
		weights[steady], weights[balance] = 1, 1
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

func (in input) scores(weights map[string]int64, clusters []*clusterv1.ManagedCluster) map[string]int64 {
	scores, busiest := map[string]int64{}, 1
	for _, load := range in.loads {
		busiest = max(busiest, load)
	}
	for _, cluster := range clusters {
		isPlaced, load := in.placed.Has(cluster.Name), in.loads[cluster.Name]
		if isPlaced {
			scores[cluster.Name] = best * weights[steady]
		}
		// Otherwise another Placement's change could move this one's workload.
		if isPlaced && weights[steady] > 0 {
			scores[cluster.Name] += best * max(weights[balance], -weights[balance])
		} else {
			scores[cluster.Name] += int64(best-2*best*load/busiest) * weights[balance]
		}
	}
	for prioritizer, resource := range scoredResources {
		amounts, least, most := map[string]float64{}, math.Inf(1), math.Inf(-1)
		for _, cluster := range clusters {
			// A cluster can claim any amount.
			if quantity, known := cluster.Status.Allocatable[resource]; known && weights[prioritizer] != 0 {
				amount := min(max(quantity.AsApproximateFloat64(), 0), math.MaxInt64)
				amounts[cluster.Name], least, most = amount, min(least, amount), max(most, amount)
			}
		}
		for name, amount := range amounts {
			share := 1.0
			if most > least {
				share = (amount - least) / (most - least)
			}
			scores[name] += int64(2*best*share-best) * weights[prioritizer]
		}
	}
	return scores
}
