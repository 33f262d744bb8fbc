package console

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

// mostEvents is for each of the page's two lists.
const mostEvents = 50

type clusterContent struct {
	view.ClusterSummary
	Why         cause
	Facts       []view.Fact
	LastRenewal *metav1.Time
	Buttons     []button
	Steering    []steeringRow
	Deliveries  []deliveryOnCluster
	Repairs     []eventRow
	Events      []eventRow
	// EventsFault is set for a user who may not list Events.
	EventsFault error
}

// deliveryOnCluster is one subject, with its objects.
type deliveryOnCluster struct {
	view.DeliveryRow
	Name         named
	Objects      workstatus.ObjectList
	ObjectsFault error
	Buttons      []button
}

type eventRow struct {
	view.EventRow
	Name named
}

func clusterPage(v visit) (page, error) {
	ref := v.refOf(view.Cluster)
	cluster := v.Clusters.Get("", ref.Name)
	if cluster == nil {
		return missingPage(ref), v.Err()
	}
	tree, err := why.Explain(v.ctx, v.Snapshot, ref)
	if err != nil {
		return page{}, err
	}
	deliveries, err := v.DeliveriesOn(ref.Name)
	if err != nil {
		return page{}, err
	}

	content := clusterContent{
		ClusterSummary: v.SummaryOf(cluster), Why: v.causeOf(tree), Facts: view.FactsOf(cluster), LastRenewal: v.LastContact(ref.Name),
		Steering: v.steeringRows(v.SteeringOn(ref.Name)), EventsFault: v.WorkEvents.Err(),
	}
	if content.State == membership.Pending || content.State == membership.Denied {
		content.Buttons = v.acceptButtons(ref.Name)
	} else {
		content.Buttons = v.offer(newButton("hold", "Hold", "target", ref.String()))
	}
	for _, row := range deliveries {
		content.Deliveries = append(content.Deliveries, v.deliveryOnCluster(row))
	}
	slices.SortStableFunc(content.Deliveries, func(a, b deliveryOnCluster) int { return view.CompareHealth(a.Health, b.Health) })
	for _, event := range v.EventsOf(ref.Name) {
		list := &content.Events
		if event.IsRepair() {
			list = &content.Repairs
		}
		if len(*list) < mostEvents {
			*list = append(*list, eventRow{EventRow: event, Name: named{Text: event.About.String(), Path: pathOf(event.About)}})
		}
	}
	return page{Title: ref.Name, section: "fleet", template: "cluster", content: content}, nil
}

func (v visit) deliveryOnCluster(row view.DeliveryRow) deliveryOnCluster {
	shown := deliveryOnCluster{DeliveryRow: row, Name: named{Text: row.Subject, Path: pathOf(row.Ref)}}
	if row.Work != nil {
		shown.Objects, shown.ObjectsFault = view.ObjectsOf(row.Ref, row.Work)
	}
	if row.Ref.Kind != view.Work {
		shown.Buttons = v.offer(newButton("hold", "Hold", "target", row.Target().String(), "subject", row.Subject))
	}
	return shown
}
