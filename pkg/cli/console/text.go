// Package console writes for a person at a terminal: progress, tables and errors.
// Managed clusters author much of that text, so all of it passes through Line.
package console

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Line returns text as one line that cannot move the cursor, retitle the window or reorder
// what surrounds it. White space becomes a space; other invisible characters are spelled out.
func Line(text string) string {
	var line strings.Builder
	for _, r := range text {
		switch {
		case unicode.IsSpace(r):
			line.WriteByte(' ')
		case unicode.IsGraphic(r):
			line.WriteRune(r)
		default:
			line.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return line.String()
}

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
