package steering

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const shop = "app/retail/shop"

func at(t *testing.T, text string) time.Time {
	t.Helper()
	moment, err := time.Parse(time.RFC3339, text)
	if err != nil {
		t.Fatal(err)
	}
	return moment
}

func windowOf(begin, end wheelwright.TimeOfDay, days ...wheelwright.Weekday) []*wheelwright.MaintenanceWindow {
	return []*wheelwright.MaintenanceWindow{{
		Spec: wheelwright.MaintenanceWindowSpec{Open: []wheelwright.WeeklySpan{{Days: days, Begin: begin, End: end}}},
	}}
}

func TestWhatDefersAChange(t *testing.T) {
	now := at(t, "2027-06-01T12:00:00Z")
	past, future := metav1.NewTime(now.Add(-time.Hour)), metav1.NewTime(now.Add(time.Hour))
	site := Site{Name: "store", Labels: labels.Set{"region": "eu"}}
	hold := func(namespace string, spec wheelwright.HoldSpec) []*wheelwright.Hold {
		return []*wheelwright.Hold{{ObjectMeta: metav1.ObjectMeta{Namespace: namespace}, Spec: spec}}
	}
	freeze := func(spec wheelwright.FreezeSpec) []*wheelwright.Freeze { return []*wheelwright.Freeze{{Spec: spec}} }
	exempt := func(spec wheelwright.ExemptionSpec) []*wheelwright.Exemption {
		return []*wheelwright.Exemption{{Spec: spec}}
	}
	region := func(operator metav1.LabelSelectorOperator, value string) (scope wheelwright.SteeringScope) {
		scope.Selector.MatchExpressions = []metav1.LabelSelectorRequirement{{Key: "region", Operator: operator, Values: []string{value}}}
		return scope
	}
	held, frozen := hold("store", wheelwright.HoldSpec{Cluster: "store"}), freeze(wheelwright.FreezeSpec{})
	open, closed := windowOf("11:00", "13:00"), windowOf("01:00", "02:00")
	exempted := exempt(wheelwright.ExemptionSpec{Until: future})

	for name, test := range map[string]struct {
		objects Objects
		want    Cause
	}{
		"nothing":                     {},
		"the cluster's hold":          {Objects{Holds: held}, Held},
		"the team's hold":             {Objects{Holds: hold("retail", wheelwright.HoldSpec{Cluster: "store", Subject: "app/shop"})}, Held},
		"another team's hold":         {objects: Objects{Holds: hold("other", wheelwright.HoldSpec{Cluster: "store", Subject: shop})}},
		"another subject's hold":      {objects: Objects{Holds: hold("store", wheelwright.HoldSpec{Cluster: "store", Subject: "module/shop"})}},
		"a machine of the same name":  {objects: Objects{Holds: hold("retail", wheelwright.HoldSpec{Machine: "store"})}},
		"a hold that has ended":       {objects: Objects{Holds: hold("store", wheelwright.HoldSpec{Cluster: "store", Until: &past})}},
		"a freeze in an open window":  {Objects{Freezes: frozen, Windows: open}, Frozen},
		"a freeze that is to come":    {objects: Objects{Freezes: freeze(wheelwright.FreezeSpec{From: &future})}},
		"another region's freeze":     {objects: Objects{Freezes: freeze(wheelwright.FreezeSpec{SteeringScope: region("In", "us")})}},
		"a freeze with a typo":        {Objects{Freezes: freeze(wheelwright.FreezeSpec{SteeringScope: region("Inn", "us")})}, Frozen},
		"a closed window":             {Objects{Windows: closed}, OutsideWindow},
		"one of two windows is open":  {objects: Objects{Windows: append(windowOf("01:00", "02:00"), open...)}},
		"an exemption":                {objects: Objects{Freezes: frozen, Windows: closed, Exemptions: exempted}},
		"an exemption lifts no hold":  {Objects{Holds: held, Exemptions: exempted}, Held},
		"an exemption that has ended": {Objects{Freezes: frozen, Exemptions: exempt(wheelwright.ExemptionSpec{Until: past})}, Frozen},
		"another's exemption":         {Objects{Freezes: frozen, Exemptions: exempt(wheelwright.ExemptionSpec{Until: future, Cluster: "b"})}, Frozen},
		"an exemption with a typo": {
			Objects{Freezes: frozen, Exemptions: exempt(wheelwright.ExemptionSpec{Until: future, SteeringScope: region("Inn", "eu")})}, Frozen,
		},
	} {
		if got := NewRules(test.objects).Check(shop, site, now); got.Cause != test.want {
			t.Errorf("%s: got %+v, want %q", name, got, test.want)
		}
	}
}

func TestAWindowFollowsDaylightSaving(t *testing.T) {
	// Berlin's clocks go from 02:00 to 03:00 on 2027-03-28, and from 03:00 to 02:00 on 2027-10-31.
	for _, test := range []struct {
		windows []*wheelwright.MaintenanceWindow
		// opens is empty for a window that is open.
		now, opens string
	}{
		{windowOf("22:00", "05:00"), "2027-01-15T20:59:00Z", "2027-01-15T21:00:00Z"},
		{windowOf("22:00", "05:00"), "2027-07-15T20:00:00Z", ""},
		{windowOf("22:00", "05:00"), "2027-03-28T02:59:00Z", ""},
		{windowOf("22:00", "05:00"), "2027-03-28T03:00:00Z", "2027-03-28T20:00:00Z"},
		{windowOf("22:00", "05:00"), "2027-10-31T03:59:00Z", ""},
		{windowOf("22:00", "05:00", "Sat"), "2027-01-17T01:00:00Z", ""},
		{windowOf("22:00", "05:00", "Sun"), "2027-01-17T01:00:00Z", "2027-01-17T21:00:00Z"},
		{windowOf("02:30", "04:00"), "2027-03-28T00:45:00Z", "2027-03-28T01:00:00Z"},
		{windowOf("02:10", "02:50", "Sun"), "2027-03-27T12:00:00Z", "2027-04-04T00:10:00Z"},
	} {
		got := NewRules(Objects{Windows: test.windows}).Check(shop, Site{TimeZone: "Europe/Berlin"}, at(t, test.now))
		if got.Applies() != (test.opens != "") || got.Applies() && !got.Until.Equal(at(t, test.opens)) {
			t.Errorf("%+v at %s: got %+v, want it to open at %q", test.windows[0].Spec.Open, test.now, got, test.opens)
		}
	}
}

func TestAWindowIsOpenWhenItSaysThatItOpens(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	zones := []string{"Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu", ""}
	clock := func() wheelwright.TimeOfDay {
		return wheelwright.TimeOfDay(time.Time{}.Add(time.Duration(random.IntN(96)) * 15 * time.Minute).Format("15:04"))
	}
	for range 20_000 {
		windows := windowOf(clock(), clock(), wheelwright.Weekday(DayNames[random.IntN(7)]))
		rules, site := NewRules(Objects{Windows: windows}), Site{TimeZone: zones[random.IntN(len(zones))]}
		now := at(t, "2027-01-01T00:00:00Z").Add(time.Duration(random.IntN(365*24*60)) * time.Minute)
		closed := rules.Check(shop, site, now)
		if !closed.Applies() {
			continue
		}
		if rules.Check(shop, site, closed.Until).Applies() || !rules.Check(shop, site, closed.Until.Add(-time.Second)).Applies() {
			t.Fatalf("%+v in %q at %s does not open at %s", windows[0].Spec.Open, site.TimeZone, now, closed.Until)
		}
	}
}

func TestAWindowIsClosedWhereItsTimeIsUnknown(t *testing.T) {
	always := NewRules(Objects{Windows: windowOf("00:00", "00:00")})
	for part, site := range map[string]Site{"Europe/Berln": {TimeZone: "Europe/Berln"}, "Local": {TimeZone: "Local"}, "online": {IsOffline: true}} {
		if got := always.Check(shop, site, time.Now()); got.Cause != OutsideWindow || !strings.Contains(got.Message, part) {
			t.Errorf("%+v: got %+v", site, got)
		}
	}
}
