package maintenance

import (
	"fmt"
	"slices"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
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

func (d *weekday) UnmarshalText(text []byte) error {
	index := slices.Index(steering.DayNames, string(text))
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

func (w window) recurs() bool { return len(w.Days) > 0 }

// check takes the name by which its errors call the window.
func (w window) check(name string) error {
	hasTimes := !w.Begin.at.IsZero() && !w.End.at.IsZero()
	hasDates := w.Begin.hasDate() && w.End.hasDate()
	if !hasTimes || !w.recurs() && !hasDates {
		return fmt.Errorf("%s needs begin and end, and either days or dates", name)
	}
	if begin, end := w.span().On(w.Begin.at); end.Sub(begin) <= margin {
		return fmt.Errorf("%s would never open: make it longer than %s", name, margin)
	}
	return nil
}

func (w window) span() steering.Span {
	span := steering.Span{Begin: w.Begin.at, End: w.End.at}
	for _, day := range w.Days {
		span.Days = append(span.Days, time.Weekday(day))
	}
	return span
}

// next returns the beginning of the first span that still has the margin left.
func (w window) next(now time.Time) (_ time.Time, found bool) { return w.span().Next(now, margin) }
