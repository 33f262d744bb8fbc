// Package messages keeps the text in conditions, in Events and on terminals short and printable.
// It must not know what a message is about.
package messages

import (
	"strconv"
	"strings"
)

// shownItems keeps a message about a thousand objects readable.
const shownItems = 10

// List joins the first few items and counts the rest.
func List(items []string) string {
	if len(items) <= shownItems {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:shownItems], ", ") + " and " + strconv.Itoa(len(items)-shownItems) + " more"
}

// Count gives "1 work" or "2 works".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

const ellipsis = "…"

// Clip makes anybody's words fit for a status or an Event, which kubectl prints much as they are.
// A text that is too long loses its middle, since errors and logs begin with the subject and end with the cause.
func Clip(text string, limit int) string {
	// The first cut bounds the work. The second is needed since spelling characters out makes a text longer.
	return cutMiddle(Printable(cutMiddle(text, limit)), limit)
}

func cutMiddle(text string, limit int) string {
	if len(text) > limit {
		room := limit - len(ellipsis)
		tail := room / 2
		text = text[:room-tail] + ellipsis + text[len(text)-tail:]
	}
	return strings.ToValidUTF8(text, "")
}

// Cut returns valid UTF-8 of at most limit bytes, which ends in an ellipsis if text was longer.
func Cut(text string, limit int) string {
	if len(text) > limit {
		text = text[:limit-len(ellipsis)] + ellipsis
	}
	return strings.ToValidUTF8(text, "")
}
