package view

import (
	"fmt"
	"slices"
	"strings"
)

// Sentences joins the texts that are not empty.
func Sentences(texts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" }), " ")
}

// countIs returns "1 is" or "2 are".
func countIs(count int32) string { return fmt.Sprint(count, " ", toBe(count)) }

func toBe(count int32) string {
	if count == 1 {
		return "is"
	}
	return "are"
}
