// Package messages keeps messages in conditions and on terminals short and printable, whatever they are about.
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
func Clip(text string, limit int) string { return elide(Printable(elide(text, limit)), limit) }

func elide(text string, limit int) string {
	if room := limit - len(ellipsis); len(text) > limit {
		text = text[:room-room/2] + ellipsis + text[len(text)-room/2:]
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
