// Package terminal writes for a person at a terminal: progress, tables and errors. It knows nothing of a fleet.
// Managed clusters author much of that text, so all of it passes through Line.
package terminal

import (
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Line returns text as one printable line.
func Line(text string) string { return oneLine.Replace(messages.Printable(text)) }

var oneLine = strings.NewReplacer("\n", " ", "\t", " ")
