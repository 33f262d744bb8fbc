package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"
	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

const contextLines = 3

// Unified returns the hunks of a unified diff of two texts, or nothing if they are the same. A line that differs only in a
// hidden value says so, and has no fingerprint, so that the same change always reads the same.
func Unified(before, after string, sensitive []string) string {
	was, is := slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))
	kept := sets.New(fingerprints.FindAllString(before, -1)...).Intersection(sets.New(fingerprints.FindAllString(after, -1)...))

	var text strings.Builder
	for _, hunk := range difflib.NewMatcher(was, is).GetGroupedOpCodes(contextLines) {
		first, last := hunk[0], hunk[len(hunk)-1]
		text.WriteString("@@ -" + span(first.I1, last.I2) + " +" + span(first.J1, last.J2) + " @@\n")
		write := func(mark, hidden string, lines []string) {
			for line := range strings.Lines(redact(strings.Join(lines, ""), sensitive)) {
				text.WriteString(mark + fingerprints.ReplaceAllStringFunc(strings.TrimSuffix(line, "\n"), func(found string) string {
					if kept.Has(found) || before == "" || after == "" {
						return "(hidden)"
					}
					return hidden
				}) + "\n")
			}
		}
		for _, run := range hunk {
			if run.Tag == 'e' {
				write(" ", "(hidden)", was[run.I1:run.I2])
				continue
			}
			write("-", "(hidden, before)", was[run.I1:run.I2])
			write("+", "(hidden, after)", is[run.J1:run.J2])
		}
	}
	return text.String()
}

func redact(text string, sensitive []string) string {
	if text == "" {
		return ""
	}
	return render.Redact(text, sensitive)
}

// span counts lines from 1. An empty one names the line before it.
func span(from, to int) string { return fmt.Sprintf("%d,%d", min(from+1, to), to-from) }

// asYAML folds no line, so that a secret is found wherever it is.
func asYAML(content map[string]any) string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	// The content was read from JSON, and the builder takes every write.
	_ = encoder.Encode(content)
	return text.String()
}
