package console

import (
	"cmp"
	"slices"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// rolloutCard is one rollout, with what a person can do about it.
type rolloutCard struct {
	view.RolloutRow
	Name    named
	Bar     bar
	Buttons []button
}

// bar shows how many targets have each turn.
type bar struct {
	Total    int
	Segments []segment
}

type segment struct {
	Turn         view.Turn
	Start, Count int
}

func barOf(counts map[view.Turn]int) (shown bar) {
	for _, turn := range view.Turns {
		if counts[turn] > 0 {
			shown.Segments = append(shown.Segments, segment{Turn: turn, Start: shown.Total, Count: counts[turn]})
			shown.Total += counts[turn]
		}
	}
	return shown
}

func (v visit) cardOf(row view.RolloutRow) rolloutCard {
	name := named{Text: row.Title(), Path: v.nameOf(row.Ref).Path}
	return rolloutCard{RolloutRow: row, Name: name, Bar: barOf(row.CountsByTurn()), Buttons: v.rolloutButtons(row)}
}

// waveRow is one group of a rollout.
type waveRow struct {
	Number int
	Name   string
	// Gates are what holds the rollout up at this group.
	Gates []string
	Bar   bar
	// Tiles is nil for a wave that has too many targets to show each.
	Tiles []tile
}

const mostTilesOfWave = 300

func (v visit) waveRows(waves []view.Wave, stored *wheelwright.Rollout) (rows []waveRow) {
	for at, wave := range waves {
		row := waveRow{Number: at + 1, Name: cmp.Or(wave.Group.Name, "all others"), Gates: gatesOf(wave.Group, stored.Status)}
		if len(waves) == 1 && wave.Group.Name == "" {
			row.Name = "all"
		}
		counts := map[view.Turn]int{}
		for _, target := range wave.Targets {
			counts[target.Turn]++
			if len(wave.Targets) <= mostTilesOfWave {
				row.Tiles = append(row.Tiles, tile{named: v.nameOf(target.Ref), Class: string(target.Turn), Says: string(target.Turn)})
			}
		}
		row.Bar = barOf(counts)
		rows = append(rows, row)
	}
	return rows
}

func gatesOf(group rollout.Group, status wheelwright.RolloutStatus) (gates []string) {
	if group.Mandatory {
		gates = append(gates, "goes first")
	}
	switch {
	case !group.RequiresApproval:
	case slices.Contains(status.Approved, group.Name):
		gates = append(gates, "approved")
	case status.AwaitedGroup == group.Name:
		gates = append(gates, "awaits approval")
	default:
		gates = append(gates, "needs approval")
	}
	return gates
}
