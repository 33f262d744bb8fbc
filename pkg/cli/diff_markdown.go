package cli

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/diff"
)

// markdownLimit is below the 65,536 characters of a comment on GitHub.
const markdownLimit = 60_000

// diffAsMarkdown has the users' and the clusters' text only in code, where it can neither link nor mention anybody.
func diffAsMarkdown(result *diff.Result) []string {
	heading := "No changes to the fleet"
	switch {
	case len(result.Errors) > 0:
		heading = "The change has errors"
	case result.Changed:
		heading = "Changes to the fleet"
	}
	summary := messages.Cut(strings.Join(diffSummary(result), "\n"), markdownLimit/2)
	lines := append([]string{"### " + heading, ""}, fenced("text", strings.Split(summary, "\n"))...)
	size := len(strings.Join(lines, "\n"))

	omitted := 0
	for _, subject := range result.Subjects {
		for _, group := range subject.Groups {
			section := groupAsMarkdown(subject, group, true)
			if size+len(strings.Join(section, "\n")) > markdownLimit {
				section = groupAsMarkdown(subject, group, false)
				omitted++
			}
			if length := len(strings.Join(section, "\n")); size+length <= markdownLimit {
				lines = append(lines, section...)
				size += length
			}
		}
	}
	if omitted > 0 {
		lines = append(lines, "",
			fmt.Sprintf("There is no room here for the diffs of %s. `operator diff` prints all.", messages.Count(omitted, "group")))
	}
	return lines
}

func groupAsMarkdown(subject diff.Subject, group diff.Group, withDiffs bool) []string {
	var body []string
	for _, object := range group.Objects {
		body = append(body, "# "+describeObject(object))
		if withDiffs && object.Diff != "" {
			body = append(body, strings.Split(strings.TrimSuffix(object.Diff, "\n"), "\n")...)
		}
	}
	title := "<details><summary><code>" + html.EscapeString(groupTitle(subject, group)) + "</code></summary>"
	return slices.Concat([]string{"", title, ""}, fenced("diff", body), []string{"", "</details>"})
}

// fenced uses a fence that none of the lines can close.
func fenced(language string, lines []string) []string {
	fence := "```"
	for slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, fence) }) {
		fence += fence
	}
	return slices.Concat([]string{fence + language}, lines, []string{fence})
}
