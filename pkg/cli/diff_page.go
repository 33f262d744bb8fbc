package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/diff"
)

func printDiff(out terminal.Terminal, result *diff.Result) error {
	for _, line := range diffSummary(result) {
		indent := strings.Repeat(" ", len(line)-len(strings.TrimLeft(line, " ")))
		if err := out.PrintWrapped(indent, indent+"    ", strings.TrimLeft(line, " ")); err != nil {
			return err
		}
	}
	for _, subject := range result.Subjects {
		for _, group := range subject.Groups {
			if err := printGroup(out, subject, group); err != nil {
				return err
			}
		}
	}
	return nil
}

func printGroup(out terminal.Terminal, subject diff.Subject, group diff.Group) error {
	if err := cmp.Or(out.Print(""), out.PrintColoured(terminal.Bold, "=== "+groupTitle(subject, group))); err != nil {
		return err
	}
	for _, object := range group.Objects {
		if err := cmp.Or(out.PrintColoured(terminal.Bold, describeObject(object)), out.PrintDiff(object.Diff)); err != nil {
			return err
		}
	}
	return nil
}

// diffSummary returns all of a result but the objects of its groups.
func diffSummary(result *diff.Result) (lines []string) {
	if !result.Changed && len(result.Errors) == 0 {
		lines = []string{"No changes."}
	} else {
		lines = countLines(result.Summary)
	}
	for _, failure := range result.Errors {
		where := failure.Subject
		if len(failure.Targets) > 0 {
			where += " on " + messages.List(failure.Targets)
		}
		lines = append(lines, "Error:    "+where+": "+failure.Message)
	}
	for _, object := range result.Hub {
		lines = append(lines, "Hub:      "+describeObject(object))
	}
	for _, note := range result.Notes {
		lines = append(lines, "Note:     "+note)
	}
	for _, subject := range result.Subjects {
		lines = append(append(lines, ""), subjectLines(subject)...)
	}
	return lines
}

func countLines(summary diff.Summary) []string {
	targets := func(counts diff.TargetCounts) string {
		text := fmt.Sprintf("%d gain, %d change, %d lose, %d untouched", counts.Gain, counts.Change, counts.Lose, counts.Untouched)
		if counts.Fail > 0 {
			text += fmt.Sprintf(", %d fail", counts.Fail)
		}
		return text
	}
	lines := []string{"Clusters: " + targets(summary.Clusters)}
	if summary.Machines != (diff.TargetCounts{}) {
		lines = append(lines, "Machines: "+targets(summary.Machines))
	}
	objects := summary.Objects
	return append(lines,
		fmt.Sprintf("Objects:  %d created, %d changed, %d replaced, %d deleted, %d retained",
			objects.Created, objects.Changed, objects.Replaced, objects.Deleted, objects.Retained),
		"Restarts: "+messages.Count(summary.Restarts, "workload"))
}

func subjectLines(subject diff.Subject) []string {
	title := subject.Name
	if subject.From != "" && subject.To != "" && subject.From != subject.To {
		title += fmt.Sprintf(", from %s to %s", messages.Cut(subject.From, sourceVersionLimit), messages.Cut(subject.To, sourceVersionLimit))
	}
	lines := []string{title}
	add := func(label, text string) { lines = append(lines, fmt.Sprintf("  %-7s %s", label+":", text)) }
	for _, group := range subject.Groups {
		add(effectLabels[group.Effect], groupName(group)+": "+describeGroup(group))
	}
	for at, wave := range subject.Waves {
		add(fmt.Sprint("Wave ", at+1), describeWave(wave))
	}
	for _, guard := range subject.Guards {
		add("Guard", guard)
	}
	for _, answer := range subject.Live {
		add("Live", fmt.Sprintf("%s has tried it: %s", answer.Cluster, cmp.Or(countActions(answer.Objects), "no changes")))
		for _, object := range answer.Objects {
			lines = append(lines, "    "+describeObject(object))
		}
		if answer.Omitted > 0 {
			lines = append(lines, fmt.Sprintf("    and %d more", answer.Omitted))
		}
	}
	for _, note := range subject.Notes {
		add("Note", note)
	}
	return lines
}

var effectLabels = map[diff.Effect]string{diff.Gain: "Gain", diff.Change: "Change", diff.Lose: "Lose"}

func groupName(group diff.Group) string {
	if len(group.Targets) == 1 {
		return group.Name
	}
	return fmt.Sprintf("%s (%d)", group.Name, len(group.Targets))
}

func groupTitle(subject diff.Subject, group diff.Group) string {
	title := subject.Name + " on " + groupName(group)
	if len(group.Targets) > 1 {
		title += ", as on " + group.Targets[0]
	}
	return title
}

func describeGroup(group diff.Group) string {
	var restarted []string
	for _, object := range group.Objects {
		if object.Restarts {
			restarted = append(restarted, object.Name)
		}
	}
	text := cmp.Or(countActions(group.Objects), "no objects")
	if len(restarted) > 0 {
		text += "; restarts " + messages.List(restarted)
	}
	return text
}

// countActions takes objects that are sorted by their actions, and reads like "delete 1, update 2".
func countActions(objects []diff.Object) string {
	var counts []string
	for len(objects) > 0 {
		action := objects[0].Action
		count := slices.IndexFunc(objects, func(object diff.Object) bool { return object.Action != action })
		if count < 0 {
			count = len(objects)
		}
		counts = append(counts, fmt.Sprint(action, " ", count))
		objects = objects[count:]
	}
	return strings.Join(counts, ", ")
}

func describeWave(wave diff.Wave) string {
	text := messages.Count(len(wave.Targets), "target")
	if name := view.Sentences(wave.Part, wave.Group); name != "" {
		text = name + ", " + text
	}
	if wave.AtOnce < len(wave.Targets) {
		text += fmt.Sprintf(", %d at a time", wave.AtOnce)
	}
	if wave.RequiresApproval {
		text += ", after `operator rollout approve`"
	}
	return text
}

func describeObject(object diff.Object) string {
	text := string(object.Action) + " " + object.Name
	if object.Reason != "" {
		text += " (" + clipFlood(object.Reason) + ")"
	}
	if object.Restarts {
		text += ", which restarts its pods"
	}
	return text
}
