package placement

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/cel-go/cel"
	celtypes "github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/expression"
)

var language = expression.NewLanguage(
	cel.Variable("managedCluster", cel.MapType(cel.StringType, cel.DynType)),
	cel.Function("parseJSON", cel.MemberOverload("string_parse_json", []*cel.Type{cel.StringType}, cel.DynType, cel.UnaryBinding(parseJSON))),
)

func parseJSON(text ref.Val) ref.Val {
	var value any
	if err := utiljson.Unmarshal([]byte(text.(celtypes.String)), &value); err != nil {
		return celtypes.WrapErr(err)
	}
	return celtypes.DefaultTypeAdapter.NativeToValue(value)
}

// matcher is the AND of a selector's parts.
type matcher struct {
	labels, claims labels.Selector
	expressions    []string
}

func newMatcher(byLabel metav1.LabelSelector, byClaim clusterv1beta1.ClusterClaimSelector, expressions []string) (matcher, error) {
	for _, text := range expressions {
		if _, err := language.Compile(text); err != nil {
			return matcher{}, err
		}
	}
	labelSelector, labelErr := metav1.LabelSelectorAsSelector(&byLabel)
	claimSelector, claimErr := metav1.LabelSelectorAsSelector(&metav1.LabelSelector{MatchExpressions: byClaim.MatchExpressions})
	return matcher{labels: labelSelector, claims: claimSelector, expressions: expressions}, cmp.Or(labelErr, claimErr)
}

// matches takes an expression that fails on a cluster's data, as for a label that it lacks, for false.
func (m matcher) matches(ctx context.Context, cluster *clusterv1.ManagedCluster) (bool, error) {
	if !m.labels.Matches(labels.Set(cluster.Labels)) {
		return false, nil
	}
	if !m.claims.Empty() {
		claims := labels.Set{}
		for _, claim := range cluster.Status.ClusterClaims {
			claims[claim.Name] = claim.Value
		}
		if !m.claims.Matches(claims) {
			return false, nil
		}
	}
	if len(m.expressions) == 0 {
		return true, nil
	}
	evaluation, err := beginOn(cluster)
	if err != nil {
		return false, err
	}
	for _, text := range m.expressions {
		holds, err := expression.Run[bool](ctx, evaluation, text)
		if errors.As(err, new(expression.DataError)) {
			return false, nil
		}
		if !holds {
			return false, err
		}
	}
	return true, nil
}

func beginOn(cluster *clusterv1.ManagedCluster) (*expression.Evaluation, error) {
	object, err := runtime.DefaultUnstructuredConverter.ToUnstructured(cluster)
	return language.Begin(map[string]any{"managedCluster": object}), err
}

// failureOn returns the error of an expression that has no value for a cluster.
func failureOn(ctx context.Context, text string, cluster *clusterv1.ManagedCluster) error {
	evaluation, err := beginOn(cluster)
	if err == nil {
		_, err = expression.Run[bool](ctx, evaluation, text)
	}
	return err
}

// failureOnAll returns an error only if an expression has a value for none of the clusters.
func failureOnAll(ctx context.Context, text string, clusters []*clusterv1.ManagedCluster) (failure error) {
	for _, cluster := range clusters {
		failure = failureOn(ctx, text, cluster)
		if failure == nil {
			break
		}
	}
	return failure
}

// reaches reports whether a selector gets as far as one of its expressions on a cluster.
func reaches(ctx context.Context, selector clusterv1beta1.ClusterSelector, position int, cluster *clusterv1.ManagedCluster) bool {
	before, err := newMatcher(selector.LabelSelector, selector.ClaimSelector, selector.CelSelector.CelExpressions[:position])
	if err != nil {
		return false
	}
	// A fault is reported by filter.
	matches, _ := before.matches(ctx, cluster)
	return matches
}

// checkExpressions finds fault with an expression that fails on every cluster, as one with a misspelt field does.
// One that no cluster reaches may well rely on the selectors before it.
func checkExpressions(ctx context.Context, predicates []clusterv1beta1.ClusterPredicate, clusters []*clusterv1.ManagedCluster) error {
	for at, predicate := range predicates {
		selector := predicate.RequiredClusterSelector
		for position, text := range selector.CelSelector.CelExpressions {
			failure := failureOnAll(ctx, text, clusters)
			isReached := func(cluster *clusterv1.ManagedCluster) bool { return reaches(ctx, selector, position, cluster) }
			if failure != nil && slices.ContainsFunc(clusters, isReached) {
				return fmt.Errorf("predicates[%d]: an expression fails on every cluster "+
					"(for a key that may be missing, use `in` or `.?`): %w", at, failure)
			}
		}
	}
	return nil
}

// filter keeps the clusters that meet any predicate.
func filter(
	ctx context.Context, predicates []clusterv1beta1.ClusterPredicate, clusters []*clusterv1.ManagedCluster,
) (kept []*clusterv1.ManagedCluster, _ error) {
	if len(predicates) == 0 {
		return clusters, nil
	}
	met := make([]bool, len(clusters))
	for at, predicate := range predicates {
		required := predicate.RequiredClusterSelector
		m, err := newMatcher(required.LabelSelector, required.ClaimSelector, required.CelSelector.CelExpressions)
		for i := 0; err == nil && i < len(clusters); i++ {
			if !met[i] {
				met[i], err = m.matches(ctx, clusters[i])
			}
		}
		if err != nil {
			return nil, fmt.Errorf("predicates[%d]: %w", at, err)
		}
	}
	for i, cluster := range clusters {
		if met[i] {
			kept = append(kept, cluster)
		}
	}
	return kept, nil
}
