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

// Strategy is a subject's rollout strategy, read and checked.
type Strategy struct {
	Type clusterv1alpha1.RolloutType
	// Concurrency is 0 for the default of one target.
	Concurrency intstr.IntOrString
	// Failures is the budget for failed targets.
	Failures intstr.IntOrString
	// Soak is how long a target must be healthy to be done.
	Soak time.Duration
	// Deadline is how long a target has to become healthy, or 0 for no limit.
	Deadline time.Duration
	Rollback bool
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
	switch {
	case g.Mandatory == other.Mandatory:
		return cmp.Compare(g.Index, other.Index)
	case g.Mandatory:
		return -1
	}
	return 1
}

// Read takes the settings of the strategy's type. The default deadline is for a strategy that does not name one.
func Read(spec wheelwright.RolloutStrategy, defaultDeadline time.Duration) Strategy {
	s := Strategy{Type: cmp.Or(spec.Type, clusterv1alpha1.All), Rollback: spec.Rollback, groups: spec.Groups}
	config := s.readType(spec)
	s.Failures = config.MaxFailures
	s.Soak = config.MinSuccessTime.Duration
	s.readDeadline(config.ProgressDeadline, defaultDeadline)
	s.readSelectors()
	return s
}

// readType takes what is particular to the type, and returns the settings that all types have.
func (s *Strategy) readType(spec wheelwright.RolloutStrategy) clusterv1alpha1.RolloutConfig {
	switch s.Type {
	case clusterv1alpha1.Progressive:
		given := ptr.Deref(spec.Progressive, clusterv1alpha1.RolloutProgressive{})
		s.Concurrency = given.MaxConcurrency
		s.mandatory = given.MandatoryDecisionGroups.MandatoryDecisionGroups
		return given.RolloutConfig
	case clusterv1alpha1.ProgressivePerGroup:
		given := ptr.Deref(spec.ProgressivePerGroup, clusterv1alpha1.RolloutProgressivePerGroup{})
		s.Concurrency = intstr.FromString("100%")
		s.mandatory = given.MandatoryDecisionGroups.MandatoryDecisionGroups
		return given.RolloutConfig
	}
	// The type has a default, so its omission would send to everyone what was meant to go step by step.
	if spec.Progressive != nil || spec.ProgressivePerGroup != nil || len(spec.Groups) > 0 {
		s.Fault = errors.New("its type is All, and it has the settings of another type: set the type, or remove those settings")
	}
	config := ptr.Deref(spec.All, clusterv1alpha1.RolloutAll{}).RolloutConfig
	// No target waits for another's soak.
	config.MinSuccessTime.Duration = 0
	return config
}

func (s *Strategy) readDeadline(written string, defaultDeadline time.Duration) {
	switch written {
	case "":
		// Without the soak in it, a target that turns unhealthy late in its soak would be overdue at once.
		s.Deadline = defaultDeadline + s.Soak
	case "None":
	default:
		deadline, err := time.ParseDuration(written)
		if err != nil {
			s.Fault = fmt.Errorf("progressDeadline must be like 10m, or None: %w", err)
		}
		s.Deadline = deadline
	}
}

func (s *Strategy) readSelectors() {
	for _, group := range s.groups {
		selector, err := metav1.LabelSelectorAsSelector(&group.Selector)
		if err != nil {
			selector = labels.Nothing()
			s.Fault = fmt.Errorf("the selector of group %s: %w", group.Name, err)
		}
		s.selectors = append(s.selectors, selector)
	}
}

// ReadOwn is Read for a strategy that defines its own groups, instead of taking those of a Placement.
func ReadOwn(spec wheelwright.RolloutStrategy, deadline time.Duration) Strategy {
	names := sets.New[string]()
	for _, group := range spec.Groups {
		names.Insert(group.Name)
	}
	return Read(spec, deadline).WithGroups(names)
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
	isMandatory := slices.ContainsFunc(s.mandatory, func(mandatory clusterv1alpha1.MandatoryDecisionGroup) bool {
		return isGroup(mandatory, index, name)
	})
	return Group{Index: index, Name: name, Mandatory: isMandatory}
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
