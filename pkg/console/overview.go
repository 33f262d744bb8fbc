package console

import (
	"net/url"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

// mostTroubles keeps the page short on a very bad day.
const mostTroubles = 40

type overview struct {
	Namespace string
	// IsNewHub has no clusters or machines, and RunsNothing no subjects.
	IsNewHub, RunsNothing bool
	Counts                []facet
	Troubles              []trouble
	MoreTroubles          int
	Waiting               []waitingCluster
	Rollouts              []rolloutCard
	Steering              []steeringRow
}

// trouble is a tree of causes, with the actions that can end it.
type trouble struct {
	cause
	Buttons []button
}

func overviewPage(v visit) (page, error) {
	content := overview{Namespace: v.Options.Namespace, RunsNothing: true, Steering: v.steeringRows(v.Steering())}
	if !v.isOfOneNamespace() {
		clusters, err := v.ClusterSummaries()
		if err != nil {
			return page{}, err
		}
		content.Counts = clusterCounts(clusters)
		content.Waiting = v.waitingClusters()
		content.IsNewHub = len(clusters)+len(v.Machines.All()) == 0
	}
	for _, kind := range view.SubjectKinds {
		count := len(v.Subjects(kind))
		content.RunsNothing = content.RunsNothing && count == 0
		if count > 0 && (kind == view.Application || v.isOfOneNamespace()) {
			content.Counts = append(content.Counts, facet{Title: wordsOf[kind].Many, URL: listPath(kind), Count: count})
		}
	}

	trees, err := why.Fleet(v.ctx, v.Snapshot)
	if err != nil {
		return page{}, err
	}
	content.MoreTroubles = max(len(trees)-mostTroubles, 0)
	rollouts := v.RolloutRows()
	for _, tree := range trees[:len(trees)-content.MoreTroubles] {
		content.Troubles = append(content.Troubles, v.troubleOf(tree, rollouts))
	}
	for _, row := range rollouts {
		if row.Ref.Kind != nil && (row.Health() == view.Progressing || row.Health() == view.Held) {
			content.Rollouts = append(content.Rollouts, v.cardOf(row))
		}
	}
	return page{Title: "Overview", section: ".", template: "overview", content: content}, nil
}

func clusterCounts(clusters []view.ClusterSummary) []facet {
	counts := map[view.Health]int{}
	for _, cluster := range clusters {
		counts[cluster.Health]++
	}
	facets := []facet{{Title: "Clusters", URL: "fleet", Count: len(clusters)}}
	for _, each := range []view.Health{view.Healthy, view.Progressing, view.Failing, view.Offline, view.Held} {
		address := withQuery("fleet", url.Values{}, healthParameter, string(each))
		facets = append(facets, facet{Class: string(each), Title: capital(each), URL: address, Count: counts[each]})
	}
	return facets
}

func (v visit) troubleOf(tree *why.Node, rollouts []view.RolloutRow) trouble {
	shown := trouble{cause: v.causeOf(tree), Buttons: v.withdrawalButtons(tree.Subject)}
	for _, row := range rollouts {
		if row.Subject == tree.Subject && row.Health() == view.Failing {
			shown.Buttons = append(shown.Buttons, v.rolloutButtons(row)...)
		}
	}
	return shown
}

// steeringRow is a hold, a freeze, an exemption or a suspension.
type steeringRow struct {
	view.SteeringRow
	Buttons []button
}

func (v visit) steeringRows(rows []view.SteeringRow) (shown []steeringRow) {
	for _, row := range rows {
		next := steeringRow{SteeringRow: row}
		if row.Hold != nil {
			next.Buttons = v.offer(newButton("unhold", "End hold", "hold", row.Name))
		}
		shown = append(shown, next)
	}
	return shown
}

// waitingCluster has asked to join.
type waitingCluster struct {
	Name    named
	Asked   *metav1.Time
	Labels  map[string]string
	Buttons []button
}

func (v visit) waitingClusters() (rows []waitingCluster) {
	for _, cluster := range v.Unaccepted() {
		rows = append(rows, waitingCluster{
			Name: v.nameOf(view.RefOf(view.Cluster, cluster)), Asked: &cluster.CreationTimestamp, Labels: cluster.Labels,
			Buttons: v.acceptButtons(cluster.Name),
		})
	}
	return rows
}

func waitingPage(v visit) (page, error) {
	return page{Title: "Waiting to join", section: "waiting", template: "waiting", content: v.waitingClusters()}, v.Clusters.Err()
}
