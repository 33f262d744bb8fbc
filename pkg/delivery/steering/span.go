package steering

import (
	"slices"
	"time"
)

// Span is a time in which changes are allowed. It recurs on its days, by the clock of Begin's time zone.
// Without days, it is the one span between two dates.
type Span struct {
	Days       []time.Weekday
	Begin, End time.Time
}

// DayNames are in the order of time.Weekday.
var DayNames = []string{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"}

// On returns the span that begins on a day. One that would not end after its beginning ends on the next day.
func (s Span) On(day time.Time) (begin, end time.Time) {
	if len(s.Days) == 0 {
		return s.Begin, s.End
	}
	zone := s.Begin.Location()
	from, to := clockOf(s.Begin), clockOf(s.End.In(zone))
	if to <= from {
		to += 24 * time.Hour
	}
	midnight := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, time.UTC)
	return whenClockShows(midnight.Add(from), zone), whenClockShows(midnight.Add(to), zone)
}

// Next returns the beginning of the first span of which more than the margin is left. That may be yesterday's.
func (s Span) Next(now time.Time, margin time.Duration) (_ time.Time, found bool) {
	today := readingOf(now.In(s.Begin.Location()))
	// A week's only span can fall into the hour that daylight saving leaves out.
	for days := -1; days <= 14; days++ {
		day := today.AddDate(0, 0, days)
		begin, end := s.On(day)
		isOnItsDay := len(s.Days) == 0 || slices.Contains(s.Days, day.Weekday())
		if isOnItsDay && begin.Before(end) && now.Add(margin).Before(end) {
			return begin, true
		}
	}
	return time.Time{}, false
}

func clockOf(moment time.Time) time.Duration {
	hour, minute, second := moment.Clock()
	return time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute + time.Duration(second)*time.Second
}

// readingOf returns what a moment's calendar and clock show, as a time in UTC, where every day has 24 hours.
func readingOf(moment time.Time) time.Time {
	return time.Date(moment.Year(), moment.Month(), moment.Day(), 0, 0, 0, 0, time.UTC).Add(clockOf(moment))
}

// whenClockShows is the opposite of readingOf. For a reading that daylight saving skips, it returns the moment of the skip.
func whenClockShows(reading time.Time, zone *time.Location) time.Time {
	moment := time.Date(reading.Year(), reading.Month(), reading.Day(), reading.Hour(), reading.Minute(), reading.Second(), 0, zone)
	offsetBegins, offsetEnds := moment.ZoneBounds()
	shown := readingOf(moment)
	switch {
	case shown.Before(reading):
		return offsetEnds
	case shown.After(reading):
		return offsetBegins
	}
	return moment
}
