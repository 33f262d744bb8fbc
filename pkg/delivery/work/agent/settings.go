package agent

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/conditionrule"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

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
func (r rules) settingsFor(id apply.ID, kind schema.GroupKind) settings {
	s := settings{orphan: r.orphans(id)}
	if at := r.strategyRuleFor(id); at >= 0 {
		s.strategy = *r.configs[at].config.UpdateStrategy
	}
	s.strategy.Type = cmp.Or(s.strategy.Type, workv1.UpdateStrategyTypeUpdate)
	for _, rule := range r.configs {
		if !rule.matches(id) {
			continue
		}
		if len(s.feedback) == 0 {
			s.feedback = rule.config.FeedbackRules
		}
		if len(s.rules) == 0 {
			s.rules = rule.config.ConditionRules
		}
	}
	s.rules = slices.DeleteFunc(slices.Clone(s.rules), func(rule workv1.ConditionRule) bool { return health.IsFallbackRule(kind, rule) })
	s.rules, s.ruleFault = conditionrule.Resolve(kind, s.rules, workstatus.Reserved)
	return s
}

func (s settings) readOnly() bool {
	return s.strategy.Type == workv1.UpdateStrategyTypeReadOnly
}

// needsContent reports whether any rule reads the object.
func (s settings) needsContent() bool {
	return len(s.feedback)+len(s.rules) > 0
}

// completionRule returns the one rule for the condition Complete, or nil.
func (s settings) completionRule() []workv1.ConditionRule {
	isForComplete := func(rule workv1.ConditionRule) bool { return rule.Condition == workv1.ManifestComplete }
	if at := slices.IndexFunc(s.rules, isForComplete); at >= 0 {
		return s.rules[at : at+1]
	}
	return nil
}
