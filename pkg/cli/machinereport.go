package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machinestate"
)

// MachineReport is one MachineInventory.
type MachineReport struct {
	Namespace   string             `json:"namespace"`
	Name        string             `json:"name"`
	State       machinestate.State `json:"state"`
	MachinePlan string             `json:"machinePlan,omitempty"`
	Message     string             `json:"message,omitempty"`
}

// A table has so many machines, rollouts or subscriptions, and so much of each message.
const shownRows, shownMessage = 50, 160

// machineReports puts trouble first.
func machineReports(machines []*elemental.MachineInventory) (reports []MachineReport) {
	for _, machine := range machines {
		state, message := machinestate.Of(machine)
		reports = append(reports, MachineReport{machine.Namespace, machine.Name, state, machine.Status.Plan.MachinePlan, message})
	}
	slices.SortStableFunc(reports, func(a, b MachineReport) int {
		return cmp.Or(cmp.Compare(slices.Index(machinestate.States, a.State), slices.Index(machinestate.States, b.State)), cmp.Compare(a.Namespace, b.Namespace))
	})
	return reports
}

func machineRows(machines []MachineReport) [][]string {
	rows := [][]string{{"MACHINE", "STATE", "PLAN", "MESSAGE"}}
	for _, m := range machines[:min(len(machines), shownRows)] {
		rows = append(rows, []string{m.Namespace + "/" + m.Name, string(m.State), cmp.Or(m.MachinePlan, "-"), messages.Clip(m.Message, shownMessage)})
	}
	return rows
}

func countMachines(machines []MachineReport) string {
	counts := map[machinestate.State]int{}
	for _, machine := range machines {
		counts[machine.State]++
	}
	var parts []string
	for _, state := range machinestate.States {
		if counts[state] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[state], state))
		}
	}
	return strings.Join(parts, ", ")
}
