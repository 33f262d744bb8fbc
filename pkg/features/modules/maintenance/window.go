package maintenance

import (
	"fmt"
	"slices"
	"time"
)

// margin is the least that must be left of a window for a change to begin.
const margin = 20 * time.Minute

// window recurs on its days. Without days, it is the one span between two dates.
type window struct {
	Days  []weekday `json:"days"`
	Begin moment    `json:"begin"`
	End   moment    `json:"end"`
}

type weekday time.Weekday

// dayNames are in the order of time.Weekday.
var dayNames = []string{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"}

func (d *weekday) UnmarshalText(text []byte) error {
	index := slices.Index(dayNames, string(text))
	if index < 0 {
		return fmt.Errorf("%q is no day: write Mon, Tue, Wed, Thu, Fri, Sat or Sun", text)
	}
	*d = weekday(index)
	return nil
}

// moment is a date with a time, or only a time of day.
type moment struct {
	at time.Time
}

func (m moment) hasDate() bool { return m.at.Year() != 0 }

func (m *moment) UnmarshalText(text []byte) error {
	for _, layout := range []string{time.RFC3339, "15:04:05Z07:00"} {
		// The text is parsed in UTC, so that an offset is never taken for the machine's own zone, with its summer time.
		if parsed, err := time.ParseInLocation(layout, string(text), time.UTC); err == nil {
			m.at = parsed
			return nil
		}
	}
	return fmt.Errorf("%q is no time: write one like 21:00:00+01:00 or 2027-01-31T21:00:00Z", text)
}

// on returns the moment's time of day, in its own zone, on a day.
func (m moment) on(day time.Time) time.Time {
	return time.Date(day.Year(), day.Month(), day.Day(), m.at.Hour(), m.at.Minute(), m.at.Second(), 0, m.at.Location())
}

func (w window) recurs() bool { return len(w.Days) > 0 }

// check takes the name by which its errors call the window.
func (w window) check(name string) error {
	hasTimes := !w.Begin.at.IsZero() && !w.End.at.IsZero()
	hasDates := w.Begin.hasDate() && w.End.hasDate()
	if !hasTimes || !w.recurs() && !hasDates {
		return fmt.Errorf("%s needs begin and end, and either days or dates", name)
	}
	if begin, end := w.spanOn(w.Begin.at); end.Sub(begin) <= margin {
		return fmt.Errorf("%s would never open: make it longer than %s", name, margin)
	}
	return nil
}

// spanOn returns the span that begins on a day. A span that would not end after its beginning ends on the next day.
func (w window) spanOn(day time.Time) (begin, end time.Time) {
	if !w.recurs() {
		return w.Begin.at, w.End.at
	}
	begin, end = w.Begin.on(day), w.End.on(day)
	if !end.After(begin) {
		end = end.AddDate(0, 0, 1)
	}
	return begin, end
}

// next returns the beginning of the first span that still has the margin left. That may be yesterday's.
func (w window) next(now time.Time) (_ time.Time, found bool) {
	today := now.In(w.Begin.at.Location())
	for days := -1; days <= 7; days++ {
		begin, end := w.spanOn(today.AddDate(0, 0, days))
		isOnItsDay := !w.recurs() || slices.Contains(w.Days, weekday(begin.Weekday()))
		if isOnItsDay && now.Add(margin).Before(end) {
			return begin, true
		}
	}
	return time.Time{}, false
}
