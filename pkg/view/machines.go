package view

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	machineshub "github.com/wheelwright-fleet/wheelwright/pkg/features/machines/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machinestate"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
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

// checksumLength is as much of a plan's checksum as people are shown.
const checksumLength = 10

func shortChecksum(checksum string) string { return checksum[:min(len(checksum), checksumLength)] }

// MachineDeliveries returns a row for each of the Scope's machines, or for those of one name. A revision is a plan's checksum.
func (s *Snapshot) MachineDeliveries(name string) ([]DeliveryRow, error) {
	if err := s.Machines.Err(); err != nil {
		return nil, orNotAHub(err)
	}
	rules := steering.NewRules(steering.Objects{Holds: s.OwnHolds.All()})
	offers := s.planOffers()
	// Programs get an empty list, and never null.
	rows := []DeliveryRow{}
	for _, machine := range s.Machines.All() {
		if name == "" || machine.Name == name {
			rows = append(rows, machineDelivery(machine, offers[machine.Namespace], rules))
		}
	}
	return rows, s.Err()
}

// planOffer is the revision of a MachinePlan that has a rollout, and so does not give it to all of its machines at once.
type planOffer struct {
	selection.Selection
	plan     Ref
	revision string
}

// planOffers returns those of each namespace.
func (s *Snapshot) planOffers() map[string][]planOffer {
	offers := map[string][]planOffer{}
	for _, subject := range s.Subjects(MachinePlan) {
		for _, stored := range s.RolloutsOf(subject) {
			// A broken selector is in the plan's condition.
			selected, _ := selection.Of(subject.object.(*wheelwright.MachinePlan))
			offer := planOffer{Selection: selected, plan: subject.Ref, revision: shortChecksum(stored.Status.Revision)}
			offers[stored.Namespace] = append(offers[stored.Namespace], offer)
		}
	}
	return offers
}

func machineDelivery(machine *elemental.MachineInventory, offers []planOffer, rules *steering.Rules) DeliveryRow {
	state, message := machinestate.Of(machine)
	plan := machine.Status.Plan
	row := DeliveryRow{
		Machine: machine.Namespace + "/" + machine.Name, State: string(state), Message: message, Health: HealthOfMachine(state),
		Wanted: shortChecksum(plan.Checksum),
		Since:  timeOrNil(condition.Find(machine.Status.Conditions, elemental.ConditionReady).LastTransitionTime.Time),
	}
	// A machine that has had no plan yet is held by a Hold for all subjects.
	subject := Ref{Kind: MachinePlan, Namespace: machine.Namespace, Name: cmp.Or(plan.MachinePlan, "-")}
	if plan.MachinePlan != "" {
		row.Subject = subject.String()
		row.Ref = subject
	}
	if plan.State == elemental.PlanApplied {
		row.Running = row.Wanted
	}
	for _, offer := range offers {
		if offer.Has(machine) && (plan.MachinePlan == "" || offer.plan == subject) {
			row.Wanted = cmp.Or(offer.revision, row.Wanted)
		}
	}
	if row.Health == Healthy && row.Wanted != row.Running {
		row.State = string(health.WorkBehind)
		row.Health = Behind
	}

	if held := rules.Check(subject.String(), machineshub.SiteOf(machine.Name, machine), time.Now()); held.Applies() {
		row.Message = Sentences(strings.TrimSpace(strings.TrimSuffix(row.Message, held.Message)), held.Message)
		if state == machinestate.Applied || state == machinestate.Waiting {
			row.State = string(health.WorkHeld)
			row.Health = Held
		}
	}
	if last := machine.Status.LastHeartbeat; state == machinestate.Silent {
		row.Contact = Contact{Offline: true, LastContact: timeOrNil(cmp.Or(last, &metav1.MicroTime{}).Time)}
	}
	return row
}
