package cli

import (
	"fmt"
	"slices"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// shownTargets keeps a fleet-wide failure readable. It is for each rollout.
const shownTargets = 10

// countColumn is a count in the table of rollouts. One that is optional appears only where some rollout has it.
type countColumn struct {
	title      string
	isOptional bool
	count      func(view.RolloutRow) int32
}

var countColumns = []countColumn{
	{title: "IN FLIGHT", count: func(row view.RolloutRow) int32 { return row.Counts.InFlight }},
	{title: "FAILED", count: func(row view.RolloutRow) int32 { return row.Counts.Failed }},
	{title: "OFFLINE", count: view.RolloutRow.Offline},
	{title: "HELD", isOptional: true, count: func(row view.RolloutRow) int32 { return row.Counts.Held }},
	{title: "DEFERRED", isOptional: true, count: view.RolloutRow.Deferred},
	{title: "NOT APPLICABLE", isOptional: true, count: func(row view.RolloutRow) int32 { return row.Counts.NotApplicable }},
}

func (p *page) addRollouts(rollouts []view.RolloutRow, limit int) {
	header := []string{"ROLLOUT", "PART", "STATE", "DONE"}
	var columns []countColumn
	for _, column := range countColumns {
		if !column.isOptional || slices.ContainsFunc(rollouts, func(row view.RolloutRow) bool { return column.count(row) > 0 }) {
			columns = append(columns, column)
			header = append(header, column.title)
		}
	}

	var rows [][]string
	for _, row := range rollouts {
		cells := []string{row.Subject, cell(row.Part), string(row.State), fmt.Sprintf("%d/%d", row.Counts.Done, row.Counts.Total)}
		for _, column := range columns {
			cells = append(cells, fmt.Sprint(column.count(row)))
		}
		rows = append(rows, append(cells, clipFlood(row.Explanation())))
	}
	rows = p.firstRows(rows, limit, "rollout", "`operator rollout status --all-namespaces` has all.")
	p.addTable(append(header, "MESSAGE"), rows)
}

// addTargets lists the targets that are started and not done, with the failed ones first.
func (p *page) addTargets(rollouts []view.RolloutRow) {
	var rows [][]string
	for _, row := range rollouts {
		var failed, others [][]string
		for _, target := range row.Targets {
			started := target.Started.Local().Format(time.DateTime)
			cells := []string{target.Name, string(target.Health), started, clipFlood(view.DescribeTarget(target))}
			if target.Failure != "" {
				failed = append(failed, cells)
			} else {
				others = append(others, cells)
			}
		}
		where := "`" + row.Command("status", "--watch=false", "-o", "yaml") + "` has all."
		rows = append(rows, p.firstRows(append(failed, others...), shownTargets, "target", where)...)
	}
	p.addTable([]string{"TARGET", "HEALTH", "STARTED", "MESSAGE"}, rows)
}

func rolloutsPage(choice view.RolloutChoice, rollouts []view.RolloutRow) *page {
	p := &page{}
	p.addRollouts(rollouts, len(rollouts))
	switch {
	case choice.Kind != nil:
		p.addTargets(rollouts)
	case len(rollouts) == 0 && choice.Namespace != "":
		p.addNote("Namespace %s has no rollout. `operator rollout status --all-namespaces` looks in the others.", choice.Namespace)
	case len(rollouts) == 0:
		p.addNote("The hub has no rollout.")
	}
	return p
}
