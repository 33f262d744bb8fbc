package appinput

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/util/intstr"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

const (
	canaryGroup = "canary"
	// afterCanary is how many of the other clusters take a change at once.
	afterCanary = "25%"
)

// Edit is what `operator ship` changes in an Application. A field that is empty or nil keeps what the Application has.
type Edit struct {
	Origin Origin
	Values Values
	// Selector chooses the clusters. A new Application without one gets all that its namespace can reach.
	Selector *metav1.LabelSelector
	// Canary chooses the clusters that take a change first.
	Canary                 *metav1.LabelSelector
	Namespace, ReleaseName string
}

// Apply changes a spec, which is empty for a new Application. It returns a sentence on each thing that the spec has lost.
func (e Edit) Apply(spec *wheelwright.ApplicationSpec, upload *wheelwright.UploadSource) (losses []string, _ error) {
	source, err := e.Origin.Source(spec.Source, upload)
	if err != nil {
		return nil, err
	}
	values, dropped, err := e.Values.Over(spec.Helm.Values)
	if err != nil {
		return nil, err
	}
	if len(dropped) > 0 {
		losses = append(losses, "--values replaces the Application's values, so these are no longer set: "+messages.List(dropped)+".")
	}
	if had := spec.Source.SecretRef; had != nil && source.SecretRef == nil && e.Origin.Secret == nil {
		losses = append(losses, fmt.Sprintf("The source has moved, so the Secret %s is no longer used. To use it, add --secret %[1]s.", had.Name))
	}
	if spec.Placement != nil && e.Selector != nil {
		losses = append(losses, "The Placement "+spec.Placement.Name+" no longer chooses the clusters.")
		spec.Placement = nil
	}

	spec.Source = source
	spec.Helm.Values = values
	spec.Namespace = cmp.Or(e.Namespace, spec.Namespace)
	spec.Helm.ReleaseName = cmp.Or(e.ReleaseName, spec.Helm.ReleaseName)
	if spec.Placement == nil {
		spec.ClusterSelector = cmp.Or(e.Selector, spec.ClusterSelector, &metav1.LabelSelector{})
	}
	if e.Canary != nil {
		putCanaryFirst(&spec.Rollout, *e.Canary)
	}
	return losses, nil
}

// putCanaryFirst keeps the other stages and the settings of a strategy that is progressive already.
func putCanaryFirst(strategy *wheelwright.RolloutStrategy, canary metav1.LabelSelector) {
	others := slices.DeleteFunc(strategy.Groups, func(group wheelwright.RolloutGroup) bool { return group.Name == canaryGroup })
	strategy.Groups = append([]wheelwright.RolloutGroup{{Name: canaryGroup, Selector: canary}}, others...)

	if strategy.Type == "" || strategy.Type == clusterv1alpha1.All {
		progressive := &clusterv1alpha1.RolloutProgressive{MaxConcurrency: intstr.FromString(afterCanary)}
		if strategy.All != nil {
			progressive.RolloutConfig = strategy.All.RolloutConfig
		}
		strategy.RolloutStrategy = clusterv1alpha1.RolloutStrategy{Type: clusterv1alpha1.Progressive, Progressive: progressive}
		strategy.Rollback = true
	}
	var mandatory *clusterv1alpha1.MandatoryDecisionGroups
	if strategy.Type == clusterv1alpha1.ProgressivePerGroup {
		strategy.ProgressivePerGroup = cmp.Or(strategy.ProgressivePerGroup, &clusterv1alpha1.RolloutProgressivePerGroup{})
		mandatory = &strategy.ProgressivePerGroup.MandatoryDecisionGroups
	} else {
		strategy.Progressive = cmp.Or(strategy.Progressive, &clusterv1alpha1.RolloutProgressive{})
		mandatory = &strategy.Progressive.MandatoryDecisionGroups
	}
	if group := (clusterv1alpha1.MandatoryDecisionGroup{GroupName: canaryGroup}); !slices.Contains(mandatory.MandatoryDecisionGroups, group) {
		mandatory.MandatoryDecisionGroups = slices.Insert(mandatory.MandatoryDecisionGroups, 0, group)
	}
}

var selectorOperators = map[selection.Operator]metav1.LabelSelectorOperator{
	selection.Equals:       metav1.LabelSelectorOpIn,
	selection.DoubleEquals: metav1.LabelSelectorOpIn,
	selection.In:           metav1.LabelSelectorOpIn,
	selection.NotEquals:    metav1.LabelSelectorOpNotIn,
	selection.NotIn:        metav1.LabelSelectorOpNotIn,
	selection.Exists:       metav1.LabelSelectorOpExists,
	selection.DoesNotExist: metav1.LabelSelectorOpDoesNotExist,
}

// Narrow adds to a selector, which can be nil, the requirements of one as kubectl takes it. It refuses an empty text, which
// is what a script's unset variable leaves, and would choose the whole fleet.
func Narrow(selector *metav1.LabelSelector, text string) (*metav1.LabelSelector, error) {
	requirements, err := labels.ParseToRequirements(text)
	if err != nil {
		return nil, err
	}
	if len(requirements) == 0 {
		return nil, errors.New("the selector is empty: write one like region=eu")
	}
	selector = cmp.Or(selector, &metav1.LabelSelector{})
	for _, requirement := range requirements {
		key, values := requirement.Key(), requirement.Values().List()
		operator, isKnown := selectorOperators[requirement.Operator()]
		_, isTaken := selector.MatchLabels[key]
		switch {
		case !isKnown:
			return nil, errors.New("an Application's selector cannot compare numbers: list the values, as in `size in (1,2)`")
		case operator == metav1.LabelSelectorOpIn && len(values) == 1 && !isTaken:
			selector.MatchLabels = labels.Merge(selector.MatchLabels, labels.Set{key: values[0]})
		default:
			expression := metav1.LabelSelectorRequirement{Key: key, Operator: operator, Values: values}
			selector.MatchExpressions = append(selector.MatchExpressions, expression)
		}
	}
	return selector, nil
}
