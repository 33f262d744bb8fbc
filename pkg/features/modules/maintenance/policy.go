// Package maintenance says when a cluster may take a change that needs downtime.
package maintenance

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// Where a catalogue keeps its policy.
const (
	ConfigMap = "maintenance-config"
	Key       = "policy.json"
)

// margin is the least that must be left of a window for a change to begin.
const margin = 20 * time.Minute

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

// window recurs on its days. Without days, it is the one span between two dates.
type window struct {
	Days  []weekday `json:"days"`
	Begin moment    `json:"begin"`
	End   moment    `json:"end"`
}

type weekday time.Weekday

func (d *weekday) UnmarshalText(text []byte) error {
	at := slices.Index([]string{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"}, string(text))
	if *d = weekday(at); at < 0 {
		return fmt.Errorf("%q is no day: write Mon, Tue, Wed, Thu, Fri, Sat or Sun", text)
	}
	return nil
}

// moment has the year 0 if it is only a time of day.
type moment struct {
	at time.Time
}

func (m *moment) UnmarshalText(text []byte) (err error) {
	for _, layout := range []string{time.RFC3339, "15:04:05Z07:00"} {
		// In UTC, so that an offset is never taken for the machine's own zone, with its summer time.
		if m.at, err = time.ParseInLocation(layout, string(text), time.UTC); err == nil {
			return nil
		}
	}
	return fmt.Errorf("%q is no time: write one like 21:00:00+01:00 or 2027-01-31T21:00:00Z", text)
}

// Parse reads JSON or YAML.
func Parse(text string) (*Policy, error) {
	if err := usertext.CheckAliases([]byte(text)); err != nil {
		return nil, err
	}
	policy := &Policy{}
	if err := yaml.UnmarshalStrict([]byte(text), policy); err != nil {
		return nil, err
	}
	var faults error
	for at, r := range policy.Rules {
		for field := range r.Match {
			if matchedLabels[field] == "" {
				return nil, fmt.Errorf("rule %d matches on %q: use globalAccountID, plan, region or platformRegion", at+1, field)
			}
		}
		for _, w := range r.Windows {
			faults = cmp.Or(faults, w.check(fmt.Sprintf("a window of rule %d", at+1)))
		}
	}
	if policy.Default != nil {
		faults = cmp.Or(faults, policy.Default.check("the default window"))
	}
	return policy, faults
}

func (w window) check(name string) error {
	switch begin, end := w.on(w.Begin.at); {
	case w.Begin.at.IsZero() || w.End.at.IsZero() || len(w.Days) == 0 && (w.Begin.at.Year() == 0 || w.End.at.Year() == 0):
		return fmt.Errorf("%s needs begin and end, and either days or dates", name)
	case end.Sub(begin) <= margin:
		return fmt.Errorf("%s would never open: make it longer than %s", name, margin)
	}
	return nil
}

// on returns the span that begins on a day. One that would not end after its beginning ends on the next day.
func (w window) on(day time.Time) (begin, end time.Time) {
	if len(w.Days) == 0 {
		return w.Begin.at, w.End.at
	}
	at := func(clock time.Time) time.Time {
		return time.Date(day.Year(), day.Month(), day.Day(), clock.Hour(), clock.Minute(), clock.Second(), 0, clock.Location())
	}
	if begin, end = at(w.Begin.at), at(w.End.at); !end.After(begin) {
		end = end.AddDate(0, 0, 1)
	}
	return begin, end
}

func (w window) next(now time.Time) (time.Time, bool) {
	for days := -1; days <= 7; days++ {
		begin, end := w.on(now.In(w.Begin.at.Location()).AddDate(0, 0, days))
		if now.Add(margin).Before(end) && (len(w.Days) == 0 || slices.Contains(w.Days, weekday(begin.Weekday()))) {
			return begin, true
		}
	}
	return time.Time{}, false
}

// matches needs only one field to match.
func (r rule) matches(labels map[string]string) bool {
	for field, pattern := range r.Match {
		if value := labels[matchedLabels[field]]; value != "" && pattern != nil && pattern.String() != "" && pattern.MatchString(value) {
			return true
		}
	}
	return false
}

// Next returns the beginning of the window that is open for a Kyma with these labels, or else of its next one.
// The first rule that matches counts, and the default if that has no window left.
func (p *Policy) Next(labels map[string]string, now time.Time) (earliest time.Time, found bool) {
	if at := slices.IndexFunc(p.Rules, func(r rule) bool { return r.matches(labels) }); at >= 0 {
		for _, w := range p.Rules[at].Windows {
			if begin, ok := w.next(now); ok && (!found || begin.Before(earliest)) {
				earliest, found = begin, true
			}
		}
	}
	if !found && p.Default != nil {
		return p.Default.next(now)
	}
	return earliest, found
}
