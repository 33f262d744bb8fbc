package rollout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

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
	// requiringApproval and waitingForAll name groups.
	requiringApproval, waitingForAll []string
}

// Group is a stage. Mandatory ones go first, and tolerate no failure.
type Group struct {
	Index     int
	Name      string
	Mandatory bool
	// RequiresApproval and WaitsForAll are as in wheelwright.RolloutGroup.
	RequiresApproval, WaitsForAll bool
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
	s.readGroups()
	return s
}

// WithAnnotations adds the settings that a subject has for the groups of its Placements.
func (s Strategy) WithAnnotations(subject metav1.Object) Strategy {
	namesIn := func(annotation string) []string {
		return strings.FieldsFunc(subject.GetAnnotations()[annotation], func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	}
	s.requiringApproval = slices.Concat(s.requiringApproval, namesIn(wheelwright.RequireApprovalAnnotation))
	s.waitingForAll = slices.Concat(s.waitingForAll, namesIn(wheelwright.WaitForAllAnnotation))
	if s.Type == clusterv1alpha1.All && len(s.requiringApproval)+len(s.waitingForAll) > 0 {
		s.Fault = cmp.Or(s.Fault, fmt.Errorf(
			"its type is All, which has no groups to wait for: set the type, or remove the annotations %s and %s",
			wheelwright.RequireApprovalAnnotation, wheelwright.WaitForAllAnnotation))
	}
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

func (s *Strategy) readGroups() {
	for _, group := range s.groups {
		selector, err := metav1.LabelSelectorAsSelector(&group.Selector)
		if err != nil {
			selector = labels.Nothing()
			s.Fault = fmt.Errorf("the selector of group %s: %w", group.Name, err)
		}
		s.selectors = append(s.selectors, selector)
		if group.RequireApproval {
			s.requiringApproval = append(s.requiringApproval, group.Name)
		}
		if group.WaitForAll {
			s.waitingForAll = append(s.waitingForAll, group.Name)
		}
	}
}

// ReadOwn is Read for a strategy that defines its own groups, instead of taking those of a Placement.
func ReadOwn(spec wheelwright.RolloutStrategy, deadline time.Duration) Strategy {
	return Read(spec, deadline).WithOwnGroups()
}

// WithOwnGroups is WithGroups for the groups that the strategy defines.
func (s Strategy) WithOwnGroups() Strategy {
	names := sets.New[string]()
	for _, group := range s.groups {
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
	for _, name := range slices.Concat(s.requiringApproval, s.waitingForAll) {
		if !names.Has(name) {
			s.Fault = fmt.Errorf("the annotation %s or %s names %q, and there is no such group",
				wheelwright.RequireApprovalAnnotation, wheelwright.WaitForAllAnnotation, name)
		}
	}
	return s
}

// GroupAt returns the group that has an index and a name.
func (s Strategy) GroupAt(index int, name string) Group {
	isMandatory := slices.ContainsFunc(s.mandatory, func(mandatory clusterv1alpha1.MandatoryDecisionGroup) bool {
		return isGroup(mandatory, index, name)
	})
	return Group{
		Index:            index,
		Name:             name,
		Mandatory:        isMandatory,
		RequiresApproval: slices.Contains(s.requiringApproval, name),
		WaitsForAll:      slices.Contains(s.waitingForAll, name),
	}
}

// groupsNamed takes the groups that have targets. A Placement's empty group has no known place, and counts as the first.
func (s Strategy) groupsNamed(names []string, present []Group) (groups []Group) {
	for _, name := range names {
		named := slices.DeleteFunc(slices.Clone(present), func(group Group) bool { return group.Name != name })
		if len(named) == 0 {
			index := slices.IndexFunc(s.groups, func(group wheelwright.RolloutGroup) bool { return group.Name == name })
			named = []Group{s.GroupAt(index, name)}
		}
		groups = append(groups, named...)
	}
	return groups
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

// placesAmong is how many of a rollout's targets can be in flight at once.
func (s Strategy) placesAmong(total int) int {
	return min(max(scale(s.Concurrency, total), 1), maxInFlight)
}

// scale rounds a share up. The API server has checked the form.
func scale(value intstr.IntOrString, total int) int {
	scaled, _ := intstr.GetScaledValueFromIntOrPercent(&value, total, true)
	return max(scaled, 0)
}
