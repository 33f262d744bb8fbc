// Package console writes for a person at a terminal: progress, tables and errors.
// Managed clusters author much of that text, so all of it passes through Line.
package console

import (
	"regexp"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Line returns text as one printable line.
func Line(text string) string { return oneLine.Replace(messages.Printable(text)) }

var oneLine = strings.NewReplacer("\n", " ", "\t", " ")

var shellWord = regexp.MustCompile(`^[A-Za-z0-9_@%+=:,./-]+$`)

// Command joins words into a command line that a POSIX shell splits into the same words.
func Command(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if !shellWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
