package console

import (
	"cmp"
	"net/url"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

type machinesContent struct {
	Total int
	Table targetTable
}

func machinesPage(v visit) (page, error) {
	if err := v.Machines.Err(); err != nil {
		return unreadablePage("Machines", err), nil
	}
	rows, err := v.MachineDeliveries("")
	content := machinesContent{Total: len(rows), Table: v.newTargetTable(rows, "machine", true)}
	return page{Title: "Machines", section: "machines", template: "machines", content: content}, err
}

type machineContent struct {
	view.DeliveryRow
	Why       cause
	Plan      named
	Labels    map[string]string
	Facts     []view.Fact
	Buttons   []button
	Steering  []steeringRow
	OutputURL string
}

func machinePage(v visit) (page, error) {
	ref := v.refOf(view.Machine)
	machine := v.Machines.Get(ref.Namespace, ref.Name)
	if machine == nil {
		return missingPage(ref), v.Err()
	}
	tree, treeErr := why.Explain(v.ctx, v.Snapshot, ref)
	namesakes, rowsErr := v.MachineDeliveries(ref.Name)
	if err := cmp.Or(treeErr, rowsErr); err != nil {
		return page{}, err
	}
	row := namesakes[slices.IndexFunc(namesakes, func(row view.DeliveryRow) bool { return row.Target() == ref })]

	content := machineContent{
		DeliveryRow: row, Why: v.causeOf(tree), Plan: v.nameOf(row.Ref), Labels: machine.Labels,
		Buttons: v.offer(newButton("hold", "Hold", "target", ref.String())), Steering: v.steeringRows(v.SteeringOn(ref.String())),
		// The browser reads the output again whenever this URL changes.
		OutputURL: withQuery(pathOf(ref)+"/output", url.Values{}, "plan", row.Wanted, "state", row.State),
	}
	if plan, isFound := v.FindSubject(row.Ref); isFound {
		content.Facts = plan.Source
	}
	return page{Title: ref.String(), section: "machines", template: "machine", content: content}, nil
}

type outputContent struct {
	*cli.MachineOutput
	Read    string
	Command string
}

// machineOutput is read on request, since the console watches no Secrets.
func machineOutput(v visit) (fragment, error) {
	ref := v.refOf(view.Machine)
	machine, err := view.FindOne(ref, v.Machines)
	if err != nil {
		return fragment{}, err
	}
	var open wheelwright.Plan
	if plan := v.MachinePlans.Get(ref.Namespace, machine.Status.Plan.MachinePlan); plan != nil {
		open = plan.Spec.Plan
	}
	output, err := v.session.RedactedOutput(v.ctx, types.NamespacedName{Namespace: ref.Namespace, Name: ref.Name}, open)
	content := outputContent{
		MachineOutput: output, Read: time.Now().Format(time.TimeOnly), Command: v.command("machine", "output", ref.Namespace+"/"+ref.Name),
	}
	return fragment{template: "output", content: content}, err
}
