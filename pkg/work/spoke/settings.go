package spoke

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/conditionrule"
	"github.com/wheelwright-fleet/wheelwright/pkg/work/workstatus"
)

// reservedConditions are the agent's own, which no condition rule can set.
var reservedConditions = []string{
	workv1.WorkApplied, workv1.WorkDeleting, workstatus.FeedbackSynced, workstatus.RulesValid,
	workstatus.Contested, workstatus.Pruning, workstatus.Rewound, workstatus.DeletionStalled,
}

// settings are what a work's manifestConfigs and deleteOption say about one object.
type settings struct {
	strategy workv1.UpdateStrategy
	feedback []workv1.FeedbackRule
	rules    []workv1.ConditionRule
	// ruleFault names the condition rules that were left out.
	ruleFault error
	orphan    bool
}

// settingsFor takes each setting from the first manifestConfig that matches and has it.
func settingsFor(spec *workv1.ManifestWorkSpec, id apply.ID, kind schema.GroupKind) settings {
	s := settings{orphan: orphans(spec, id)}
	var strategy *workv1.UpdateStrategy
	for _, config := range spec.ManifestConfigs {
		pattern := config.ResourceIdentifier
		if pattern.Group != id.Group || pattern.Resource != id.Resource || !matches(pattern.Namespace, id.Namespace) || !matches(pattern.Name, id.Name) {
			continue
		}
		strategy = cmp.Or(strategy, config.UpdateStrategy)
		if len(s.feedback) == 0 {
			s.feedback = config.FeedbackRules
		}
		if len(s.rules) == 0 {
			s.rules = config.ConditionRules
		}
	}
	s.strategy = ptr.Deref(strategy, workv1.UpdateStrategy{})
	s.strategy.Type = cmp.Or(s.strategy.Type, workv1.UpdateStrategyTypeUpdate)
	s.rules, s.ruleFault = conditionrule.Resolve(kind, s.rules, reservedConditions)
	return s
}

// matches compares text with a pattern in which * stands for any run of characters, and nothing else is special.
func matches(pattern, text string) bool {
	head, rest, wild := strings.Cut(pattern, "*")
	if !wild {
		return pattern == text
	}
	text, ok := strings.CutPrefix(text, head)
	parts := strings.Split(rest, "*")
	for _, part := range parts[:len(parts)-1] {
		var found bool
		_, text, found = strings.Cut(text, part)
		ok = ok && found
	}
	return ok && strings.HasSuffix(text, parts[len(parts)-1])
}

// orphans reports whether the object is to outlive its work, or its place in the work.
func orphans(spec *workv1.ManifestWorkSpec, id apply.ID) bool {
	option := ptr.Deref(spec.DeleteOption, workv1.DeleteOption{})
	if option.PropagationPolicy == workv1.DeletePropagationPolicyTypeSelectivelyOrphan && option.SelectivelyOrphan != nil {
		return slices.ContainsFunc(option.SelectivelyOrphan.OrphaningRules, func(rule workv1.OrphaningRule) bool {
			return apply.IDOf(workv1.ResourceIdentifier(rule)) == id
		})
	}
	return option.PropagationPolicy == workv1.DeletePropagationPolicyTypeOrphan
}

func (s settings) readOnly() bool {
	return s.strategy.Type == workv1.UpdateStrategyTypeReadOnly
}

func (s settings) needsContent() bool {
	return len(s.feedback)+len(s.rules) > 0
}

func (s settings) completionRule() []workv1.ConditionRule {
	if at := slices.IndexFunc(s.rules, func(rule workv1.ConditionRule) bool { return rule.Condition == workv1.ManifestComplete }); at >= 0 {
		return s.rules[at : at+1]
	}
	return nil
}
