package steering

import (
	"fmt"
	"slices"
	"sync"
	"time"
	// The image has no time zones of its own.
	_ "time/tzdata"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

var everyDay = []time.Weekday{time.Sunday, time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday}

// zones maps a name to its *time.Location, which is slow to load.
var zones sync.Map

func loadZone(name string) (*time.Location, error) {
	if known, isKnown := zones.Load(name); isKnown {
		return known.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	// Local would be the hub's zone, and not the target's.
	if err != nil || zone == time.Local {
		return nil, fmt.Errorf("%q is no time zone: use a name like Europe/Berlin", name)
	}
	zones.Store(name, zone)
	return zone, nil
}

// nextOpening returns the beginning of the span that is open in a time zone, or else of the next one.
func nextOpening(window *wheelwright.MaintenanceWindow, zone *time.Location, now time.Time) (earliest time.Time) {
	for _, weekly := range window.Spec.Open {
		begin, found := spanOf(weekly, zone).Next(now, 0)
		if found && (earliest.IsZero() || begin.Before(earliest)) {
			earliest = begin
		}
	}
	return earliest
}

func spanOf(weekly wheelwright.WeeklySpan, zone *time.Location) Span {
	// The API server has checked the form of the times and the days.
	begin, _ := time.ParseInLocation("15:04", string(weekly.Begin), zone)
	end, _ := time.ParseInLocation("15:04", string(weekly.End), zone)
	span := Span{Begin: begin, End: end}
	for _, day := range weekly.Days {
		span.Days = append(span.Days, time.Weekday(slices.Index(DayNames, string(day))))
	}
	if len(span.Days) == 0 {
		span.Days = everyDay
	}
	return span
}
