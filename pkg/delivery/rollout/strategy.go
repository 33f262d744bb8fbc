package rollout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Strategy is the engine's reading of one.
type Strategy struct {
	Type clusterv1alpha1.RolloutType
	// Concurrency is 0 for the default of one target.
	Concurrency, Failures intstr.IntOrString
	// Deadline is 0 for none.
	Soak, Deadline time.Duration
	Rollback       bool
	// Fault keeps the rollout from starting anything.
	Fault error

	mandatory []clusterv1alpha1.MandatoryDecisionGroup
	groups    []wheelwright.RolloutGroup
	selectors []labels.Selector
}

// Group is a stage. Mandatory ones go first, and tolerate no failure.
type Group struct {
	Index     int
	Name      string
	Mandatory bool
}

func (g Group) compare(other Group) int {
	if g.Mandatory == other.Mandatory {
		return cmp.Compare(g.Index, other.Index)
	} else if g.Mandatory {
		return -1
	}
	return 1
}

// Read takes the settings of the strategy's type. Deadline is for a strategy that does not name one.
func Read(spec wheelwright.RolloutStrategy, deadline time.Duration) Strategy {
	s := Strategy{Type: cmp.Or(spec.Type, clusterv1alpha1.All), Deadline: deadline, Rollback: spec.Rollback, groups: spec.Groups}
	var config clusterv1alpha1.RolloutConfig
	switch s.Type {
	case clusterv1alpha1.Progressive:
		given := ptr.Deref(spec.Progressive, clusterv1alpha1.RolloutProgressive{})
		config, s.Concurrency, s.mandatory = given.RolloutConfig, given.MaxConcurrency, given.MandatoryDecisionGroups.MandatoryDecisionGroups
	case clusterv1alpha1.ProgressivePerGroup:
		given := ptr.Deref(spec.ProgressivePerGroup, clusterv1alpha1.RolloutProgressivePerGroup{})
		config, s.Concurrency, s.mandatory = given.RolloutConfig, intstr.FromString("100%"), given.MandatoryDecisionGroups.MandatoryDecisionGroups
	default:
		config = ptr.Deref(spec.All, clusterv1alpha1.RolloutAll{}).RolloutConfig
		// No target waits for another's soak.
		config.MinSuccessTime.Duration = 0
		// The type has a default, so its omission would send to everyone what was meant to go step by step.
		if spec.Progressive != nil || spec.ProgressivePerGroup != nil || len(spec.Groups) > 0 {
			s.Fault = errors.New("its type is All, and it has the settings of another: set the type, or remove those")
		}
	}
	s.Failures, s.Soak = config.MaxFailures, config.MinSuccessTime.Duration
	switch config.ProgressDeadline {
	case "":
		// A target that turns unhealthy late in its soak would be overdue at once.
		s.Deadline += s.Soak
	case "None":
		s.Deadline = 0
	default:
		var err error
		if s.Deadline, err = time.ParseDuration(config.ProgressDeadline); err != nil {
			s.Fault = fmt.Errorf("progressDeadline must be like 10m, or None: %w", err)
		}
	}
	for _, group := range spec.Groups {
		selector, err := metav1.LabelSelectorAsSelector(&group.Selector)
		if err != nil {
			selector, s.Fault = labels.Nothing(), fmt.Errorf("the selector of group %s: %w", group.Name, err)
		}
		s.selectors = append(s.selectors, selector)
	}
	return s
}

// ReadOwn is Read for a strategy that has its groups in itself.
func ReadOwn(spec wheelwright.RolloutStrategy, deadline time.Duration) Strategy {
	s, names := Read(spec, deadline), sets.New[string]()
	for _, group := range spec.Groups {
		names.Insert(group.Name)
	}
	return s.WithGroups(names)
}

// WithGroups finds fault with a mandatory group that has none of the names, since no canary would go first.
func (s Strategy) WithGroups(names sets.Set[string]) Strategy {
	for _, group := range s.mandatory {
		if group.GroupName != "" && !names.Has(group.GroupName) {
			s.Fault = fmt.Errorf("mandatoryDecisionGroups names %q, and there is no such group", group.GroupName)
		}
	}
	return s
}

// GroupAt returns the group that has an index and a name.
func (s Strategy) GroupAt(index int, name string) Group {
	return Group{index, name, slices.ContainsFunc(s.mandatory, func(m clusterv1alpha1.MandatoryDecisionGroup) bool {
		return isGroup(m, index, name)
	})}
}

func isGroup(mandatory clusterv1alpha1.MandatoryDecisionGroup, index int, name string) bool {
	if mandatory.GroupName != "" {
		return mandatory.GroupName == name
	}
	return int(mandatory.GroupIndex) == index
}

// GroupOf returns the strategy's own group for a target's labels.
func (s Strategy) GroupOf(target labels.Set) Group {
	for at, selector := range s.selectors {
		if selector.Matches(target) {
			return s.GroupAt(at, s.groups[at].Name)
		}
	}
	return s.GroupAt(len(s.groups), "")
}

// scale rounds a share up. The API server has checked the form.
func scale(value intstr.IntOrString, total int) int {
	scaled, _ := intstr.GetScaledValueFromIntOrPercent(&value, total, true)
	return max(scaled, 0)
}
