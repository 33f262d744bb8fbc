// Package maintenance reads Kyma's maintenance policy, and says when a cluster may take a change that needs downtime.
// It reads no clock and no cluster, and does not know which changes need a window.
package maintenance

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// A catalogue keeps its policy in this ConfigMap, under this Key.
const (
	ConfigMap = "maintenance-config"
	Key       = "policy.json"
)

// matchedLabels has the Kyma's label for each field of a rule's match.
var matchedLabels = map[string]string{
	"globalAccountID": "kyma-project.io/global-account-id",
	"plan":            "kyma-project.io/broker-plan-name",
	"region":          "kyma-project.io/region",
	"platformRegion":  "kyma-project.io/platform-region",
}

// Policy assigns windows to clusters.
type Policy struct {
	Rules   []rule  `json:"rules"`
	Default *window `json:"default"`
}

type rule struct {
	Match   map[string]*regexp.Regexp `json:"match"`
	Windows []window                  `json:"windows"`
}

// Parse reads JSON or YAML.
func Parse(text string) (*Policy, error) {
	if err := usertext.CheckAliases([]byte(text)); err != nil {
		return nil, usertext.PointAtOddSpace([]byte(text), err)
	}
	policy := &Policy{}
	if err := yaml.UnmarshalStrict([]byte(text), policy); err != nil {
		return nil, usertext.PointAtOddSpace([]byte(text), err)
	}
	if err := policy.check(); err != nil {
		return nil, err
	}
	return policy, nil
}

func (p *Policy) check() error {
	for i, rule := range p.Rules {
		if err := rule.check(i + 1); err != nil {
			return err
		}
	}
	if p.Default == nil {
		return nil
	}
	return p.Default.check("the default window")
}

// check takes the rule's number, by which its errors call it.
func (r rule) check(number int) error {
	for field := range r.Match {
		if matchedLabels[field] == "" {
			return fmt.Errorf("rule %d matches on %q: use globalAccountID, plan, region or platformRegion", number, field)
		}
	}
	for _, window := range r.Windows {
		if err := window.check(fmt.Sprintf("a window of rule %d", number)); err != nil {
			return err
		}
	}
	return nil
}

// matches reports whether any one field of the rule matches. An empty pattern matches nothing, nor does a missing label.
func (r rule) matches(labels map[string]string) bool {
	for field, pattern := range r.Match {
		value := labels[matchedLabels[field]]
		hasPattern := pattern != nil && pattern.String() != ""
		if hasPattern && value != "" && pattern.MatchString(value) {
			return true
		}
	}
	return false
}

// next returns the earliest beginning among the rule's windows.
func (r rule) next(now time.Time) (earliest time.Time, found bool) {
	for _, window := range r.Windows {
		begin, opens := window.next(now)
		if opens && (!found || begin.Before(earliest)) {
			earliest, found = begin, true
		}
	}
	return earliest, found
}

// Next returns the beginning of the window that is open for a Kyma with these labels, or else of its next one.
// The first rule that matches counts, and the default if that rule has no window left.
func (p *Policy) Next(labels map[string]string, now time.Time) (begin time.Time, found bool) {
	if i := slices.IndexFunc(p.Rules, func(r rule) bool { return r.matches(labels) }); i >= 0 {
		begin, found = p.Rules[i].next(now)
	}
	if !found && p.Default != nil {
		return p.Default.next(now)
	}
	return begin, found
}
