package hub

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/Masterminds/semver/v3"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

func TestChoice(t *testing.T) {
	type spec = api.ComponentSubscriptionSpec
	for title, test := range map[string]struct {
		before, now        spec
		applied, available string
		want               string
	}{
		"the highest":             {available: "2.0.0 1.0.0", want: "[2.0.0]"},
		"zero is a version":       {available: "0.0.0-x", want: "[0.0.0-x]"},
		"within the constraint":   {now: spec{Semver: "<2"}, available: "2.0.0 1.1.0-rc.1 1.0.0", want: "[1.0.0]"},
		"none":                    {now: spec{Semver: ">2"}, available: "1.0.0", want: "[]"},
		"all":                     {now: spec{Semver: ">=1", VersionPolicy: api.VersionPolicyAll}, available: "2.0.0 1.0.0 0.9.0", want: "[2.0.0 1.0.0]"},
		"a later build":           {applied: "1.0.0+1", available: "1.0.0+2 1.0.0+1", want: "[1.0.0+2]"},
		"no step back":            {applied: "2.0.0", available: "1.0.0", want: "[2.0.0] withdrawn"},
		"not to an earlier build": {applied: "1.0.0+2", available: "1.0.0+1", want: "[1.0.0+2] withdrawn"},
		"not for an empty list":   {applied: "2.0.0", want: "[2.0.0] withdrawn"},
		"not for a new interval":  {now: spec{Suspend: true, ServiceAccountName: "a"}, applied: "2.0.0", available: "1.0.0", want: "[2.0.0] withdrawn"},
		"back by constraint":      {now: spec{Semver: "<2"}, applied: "2.0.0", available: "2.0.0 1.0.0", want: "[1.0.0]"},
		"back by source":          {now: spec{Source: api.Repository{URL: "b"}}, applied: "2.0.0", available: "1.0.0", want: "[1.0.0]"},
		"back by component":       {before: spec{Component: "a"}, applied: "2.0.0", available: "1.0.0", want: "[1.0.0]"},
	} {
		subscription := &api.ComponentSubscription{Spec: test.now, Status: api.ComponentSubscriptionStatus{LastAppliedVersion: test.applied, LastAppliedSelection: selection(test.before)}}
		var constraint *semver.Constraints
		if test.now.Semver != "" {
			constraint, _ = semver.NewConstraint(test.now.Semver)
		}
		var available []*semver.Version
		for _, version := range strings.Fields(test.available) {
			available = append(available, semver.MustParse(version))
		}
		chosen := choose(subscription, constraint, available)
		got := fmt.Sprint(chosen.versions)
		if chosen.withdrawn != "" {
			got += " withdrawn"
		}
		if got != test.want {
			t.Errorf("%s: got %s, want %s", title, got, test.want)
		}
	}
}

// Stored statuses hold this hash: a release that changed it would let every subscription step back once.
func TestSelectionIsStable(t *testing.T) {
	spec := api.ComponentSubscriptionSpec{Component: "c", Semver: "v", Source: api.Repository{URL: "s"}, Destination: &api.Repository{URL: "d"}}
	if got := selection(spec); got != "34de6b14c8dc0761" {
		t.Errorf("the selection is %s", got)
	}
}

func TestRetries(t *testing.T) {
	outage := failed(api.ReasonTransferFailed, errors.New("down"))
	for title, test := range map[string]struct {
		failure        *failure
		earlier        int
		interval, want time.Duration
	}{
		"success":             {nil, 3, time.Hour, time.Hour},
		"an outage":           {outage, 0, time.Hour, time.Second},
		"a longer one":        {outage, 3, time.Hour, 8 * time.Second},
		"an endless one":      {outage, 1000, time.Hour, longestRetry},
		"a short interval":    {outage, 10, time.Minute, time.Minute},
		"refused credentials": {failed(api.ReasonTransferFailed, oci.ErrDenied), 1, time.Hour, 2 * time.Second},
		"altered content":     {failed(api.ReasonTransferFailed, oci.ErrCorrupt), 0, time.Hour, time.Hour},
		"a stall":             {stalled(api.ReasonAuthenticationFailed, "no Secret"), 0, time.Hour, time.Hour},
		"a rate limit":        {failed(api.ReasonTransferFailed, &oci.RateLimitError{After: time.Hour}), 0, time.Minute, time.Hour + time.Second},
	} {
		if got := retryAfter(test.failure, test.earlier, test.interval); got != test.want {
			t.Errorf("%s: got %s, want %s", title, got, test.want)
		}
	}
}
