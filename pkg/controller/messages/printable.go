package messages

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable returns text that cannot move the cursor, retitle the window or reorder what surrounds it. Line feeds and
// tabs stay, other control characters that are white space become a space, and all else that is invisible is spelled out.
func Printable(text string) string {
	var printable strings.Builder
	for _, r := range text {
		switch {
		case r == '\n' || r == '\t' || unicode.IsGraphic(r):
			printable.WriteRune(r)
		case unicode.IsSpace(r):
			printable.WriteByte(' ')
		default:
			printable.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return printable.String()
}
