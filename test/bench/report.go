package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

func (r results) print(out io.Writer, s settings) {
	measure := func(name string, show func(figures) string) {
		cells := []string{name}
		for _, f := range []figures{r.ours, r.lifted, r.standard} {
			if f.delivery == 0 {
				cells = append(cells, "not run")
			} else {
				cells = append(cells, show(f))
			}
		}
		printRow(out, cells...)
	}
	printHeading(out, "Measure", "Wheelwright", "Peer, lifted", "Peer, default")
	measure(fmt.Sprintf("%d works until Applied and Available", s.works), func(f figures) string { return brief(f.delivery) })
	measure("API requests for those", func(f figures) string { return strconv.Itoa(f.requests.Total()) })
	measure(fmt.Sprintf("Requests in %s of rest", brief(s.rest)), func(f figures) string { return strconv.Itoa(f.atRest.Total()) })
	measure("A field's change, until seen on the hub", func(f figures) string { return brief(f.feedback) })
	measure("An edit, until repaired", func(f figures) string { return brief(f.drift) })
	measure("Deleting the works", func(f figures) string { return brief(f.deletion) })
	measure("Both agents' resident memory", func(f figures) string { return fmt.Sprintf("%.0f MiB", f.memory) })
	measure("Both agents' anonymous memory", func(f figures) string { return fmt.Sprintf("%.0f MiB", f.anonymous) })

	fmt.Fprintf(out, "\nThe floor is %s. %d works take %s. Among %d unrelated objects, the agents hold %.0f MiB, %.0f of them anonymous.\n",
		brief(r.floor), 10*s.works, brief(r.large.delivery), s.unrelated, r.crowded.memory, r.crowded.anonymous)
	printGoals(out, []goal{
		ratioGoal("Delivery, to the floor", r.ours.delivery.Seconds(), r.floor.Seconds(), "≤", 2.5),
		ratioGoal("Lifted peer's delivery, to ours", r.lifted.delivery.Seconds(), r.ours.delivery.Seconds(), "≥", 3),
		ratioGoal("Requests for each work", float64(r.ours.requests.Total()), float64(s.works), "≤", 11),
		ratioGoal("Lifted peer's deletion, to ours", r.lifted.deletion.Seconds(), r.ours.deletion.Seconds(), "≥", 3),
		ratioGoal("Lifted peer's feedback, to ours", r.lifted.feedback.Seconds(), r.ours.feedback.Seconds(), "≥", 50),
		ratioGoal("Lifted peer's repair, to ours", r.lifted.drift.Seconds(), r.ours.drift.Seconds(), "≥", 500),
		ratioGoal("Resident memory, to the lifted peer's", r.ours.memory, r.lifted.memory, "≤", 0.5),
		ratioGoal("Anonymous memory, to the lifted peer's", r.ours.anonymous, r.lifted.anonymous, "≤", 0.5),
		ratioGoal("Memory among unrelated objects, to without", r.crowded.memory, r.ours.memory, "≤", 1.1),
		ratioGoal("A channel's change, to its floor", median(r.modules.changes).Seconds(), median(r.modules.floors).Seconds(), "≤", 2),
		ratioGoal("Machines' Secrets, to their floor", r.machines.setUp.Seconds(), r.machines.floor.Seconds(), "≤", 2),
		ratioGoal("A plan's change, to one write", median(r.machines.changes).Seconds(), median(r.machines.writes).Seconds(), "≤", 10),
		ratioGoal("A replica set, to its floor", median(r.replicaSet.deliveries).Seconds(), median(r.replicaSet.floors).Seconds(), "≤", 1.5),
		ratioGoal("Ten times the works, to the first run", r.large.delivery.Seconds(), r.ours.delivery.Seconds(), "≤", 12),
	})

	printHeading(out, "CPU seconds during delivery", "Wheelwright", "Peer, lifted", "Peer, default")
	for _, process := range slices.Sorted(maps.Keys(r.ours.cpu)) {
		measure(process, func(f figures) string { return fmt.Sprintf("%.1f", f.cpu[process]) })
	}
	fmt.Fprintf(out, "\nWheelwright's requests for the delivery:\n%s\n\nAt rest:\n%s\n", r.ours.requests, cmp.Or(r.ours.atRest.String(), "none"))
}

func brief(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

func printRow(out io.Writer, cells ...string) {
	fmt.Fprintf(out, "| %s |\n", strings.Join(cells, " | "))
}

func printHeading(out io.Writer, cells ...string) {
	fmt.Fprintln(out)
	printRow(out, cells...)
	printRow(out, slices.Repeat([]string{"---"}, len(cells))...)
}

type goal struct {
	name     string
	wasRun   bool
	measured float64
	relation string
	bound    float64
}

func ratioGoal(name string, a, b float64, relation string, bound float64) goal {
	return goal{name, a > 0 && b > 0, a / b, relation, bound}
}

func printGoals(out io.Writer, goals []goal) {
	printHeading(out, "Measure", "Measured", "Goal", "Met")
	for _, g := range goals {
		measured, met := "not run", "-"
		if g.wasRun {
			measured, met = fmt.Sprintf("%.2f", g.measured), "**no**"
			if g.relation == "≤" && g.measured <= g.bound || g.relation == "≥" && g.measured >= g.bound {
				met = "yes"
			}
		}
		printRow(out, g.name, measured, fmt.Sprintf("%s %g", g.relation, g.bound), met)
	}
}
