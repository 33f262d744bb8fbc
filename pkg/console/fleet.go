package console

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// The fleet's state in the URL, beside a table's.
const (
	viewParameter     = "view"
	selectorParameter = "selector"
	groupParameter    = "group"
	colourParameter   = "colour"
)

// mostNamedTiles fit a screen or two. More clusters get small tiles, which have their names as tooltips.
const mostNamedTiles = 150

type fleetContent struct {
	Total  int
	Search searchBox
	// Selector is as it was typed, and SelectorFault says why it chooses nothing.
	Selector, SelectorFault string
	Facets                  []facet
	TilesURL, TableURL      string

	// Either the table is set, or all that follows it.
	Table *table[view.ClusterSummary]

	GroupLabels, Applications []option
	// Revisions explains the colours, if those are by revision.
	Revisions []facet
	Groups    []tileGroup
	IsDense   bool
	// NarrowTiles is how many a group can have and still share a line with others.
	NarrowTiles int
}

// option is one entry of a drop-down list.
type option struct {
	Value    string
	IsChosen bool
}

func optionsOf(values []string, chosen string) (options []option) {
	if chosen != "" && !slices.Contains(values, chosen) {
		values = append(values, chosen)
	}
	for _, value := range values {
		options = append(options, option{Value: value, IsChosen: value == chosen})
	}
	return options
}

func fleetPage(v visit) (page, error) {
	all, err := v.ClusterSummaries()
	if err != nil {
		return page{}, err
	}
	content := fleetContent{
		Total: len(all), Search: v.searchBox(viewParameter), Selector: v.query.Get(selectorParameter),
		TilesURL: v.urlWith(viewParameter, ""), TableURL: v.urlWith(viewParameter, "table"),
	}
	selector, err := labels.Parse(content.Selector)
	if err != nil {
		selector = labels.Nothing()
		content.SelectorFault = err.Error()
	}
	var found []view.ClusterSummary
	for _, cluster := range all {
		if selector.Matches(labels.Set(cluster.Labels)) && v.isClusterSought(cluster) {
			found = append(found, cluster)
		}
	}
	found, content.Facets = withHealthChosen(v, found, func(cluster view.ClusterSummary) view.Health { return cluster.Health })

	if v.query.Get(viewParameter) == "table" {
		content.Table = new(v.clusterTable(found))
	} else if err := v.addTiles(&content, all, found); err != nil {
		return page{}, err
	}
	return page{Title: "Fleet", section: "fleet", template: "fleet", content: content}, nil
}

func (v visit) isClusterSought(cluster view.ClusterSummary) bool {
	return v.query.Get(searchParameter) == "" || v.isSought(cluster.Name, cluster.Version, labels.Set(cluster.Labels).String())
}

func (v visit) clusterTable(clusters []view.ClusterSummary) table[view.ClusterSummary] {
	type row = view.ClusterSummary
	byHealth := func(a, b row) int { return view.CompareHealth(a.Health, b.Health) }
	slices.SortStableFunc(clusters, byHealth)
	return newTable(v, clusters,
		column[row]{title: "Cluster", compare: by(func(cluster row) string { return cluster.Name })},
		column[row]{title: "Health", compare: byHealth},
		column[row]{title: "Ready", compare: by(func(cluster row) int { return cluster.Works.Ready - cluster.Works.Total })},
		column[row]{title: "Kubernetes", compare: func(a, b row) int { return compareVersions(a.Version, b.Version) }},
		column[row]{title: "Labels"},
	)
}

// compareVersions puts what is no version first.
func compareVersions(a, b string) int {
	componentsOf := func(text string) []uint {
		parsed, _ := utilversion.ParseGeneric(text)
		if parsed == nil {
			return nil
		}
		return parsed.Components()
	}
	return slices.Compare(componentsOf(a), componentsOf(b))
}
