package view

import (
	"cmp"
	"slices"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machinestate"
)

// MachineRow is one MachineInventory.
type MachineRow struct {
	Namespace   string             `json:"namespace"`
	Name        string             `json:"name"`
	State       machinestate.State `json:"state"`
	MachinePlan string             `json:"machinePlan,omitempty"`
	Message     string             `json:"message,omitempty"`
}

// machineRows puts the most pressing states first.
func (s *Snapshot) machineRows() []MachineRow {
	var rows []MachineRow
	for _, machine := range s.Machines.All() {
		state, message := machinestate.Of(machine)
		rows = append(rows, MachineRow{
			Namespace:   machine.Namespace,
			Name:        machine.Name,
			State:       state,
			MachinePlan: machine.Status.Plan.MachinePlan,
			Message:     message,
		})
	}
	slices.SortStableFunc(rows, func(a, b MachineRow) int {
		return cmp.Compare(slices.Index(machinestate.States, a.State), slices.Index(machinestate.States, b.State))
	})
	return rows
}
