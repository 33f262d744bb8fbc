package console

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// A group with more tiles than these takes the page's whole width.
const (
	narrowNamedTiles = 6
	narrowDenseTiles = 200
)

// tile is one cluster or machine.
type tile struct {
	named
	// Class chooses the colour and the icon, Mark stands in for the icon, and Says has the same in words.
	Class, Mark, Says string
	// Trouble is the health of a tile whose colour says something else, unless that health is good.
	Trouble view.Health
	// health is what the tile counts as in its group.
	health view.Health
}

// tileGroup is the clusters that have one value of a label.
type tileGroup struct {
	Title string
	Tiles []tile
	// Counts has the healths that are not good.
	Counts []facet
}

func (v visit) addTiles(content *fleetContent, all, found []view.ClusterSummary) error {
	keys := sets.New[string]()
	for _, cluster := range all {
		keys.Insert(slices.Collect(maps.Keys(cluster.Labels))...)
	}
	var applications []string
	for _, application := range v.Subjects(view.Application) {
		applications = append(applications, application.Ref.String())
	}
	label := v.query.Get(groupParameter)
	content.GroupLabels = optionsOf(sets.List(keys), label)
	content.Applications = optionsOf(applications, v.query.Get(colourParameter))
	content.IsDense = len(found) > mostNamedTiles
	content.NarrowTiles = narrowNamedTiles
	if content.IsDense {
		content.NarrowTiles = narrowDenseTiles
	}

	paint := func(cluster view.ClusterSummary) tile {
		return tile{Class: string(cluster.Health), Says: string(cluster.Health), health: cluster.Health}
	}
	if chosen := v.query.Get(colourParameter); chosen != "" {
		colours, err := v.revisionColoursOf(chosen, found)
		if err != nil {
			return err
		}
		paint = colours.paint
		content.Revisions = colours.legend
	}

	byTitle := map[string][]view.ClusterSummary{}
	for _, cluster := range found {
		title := titleOfGroup(label, cluster.Labels)
		byTitle[title] = append(byTitle[title], cluster)
	}
	lacksLabel := func(title string) bool { return title == titleOfGroup(label, nil) }
	for _, title := range withLast(slices.Sorted(maps.Keys(byTitle)), lacksLabel) {
		content.Groups = append(content.Groups, v.newTileGroup(title, byTitle[title], paint))
	}
	return nil
}

func titleOfGroup(label string, has map[string]string) string {
	value, isSet := has[label]
	switch {
	case label == "":
		return "All clusters"
	case isSet:
		return label + "=" + value
	}
	return "Without " + label
}

func (v visit) newTileGroup(title string, clusters []view.ClusterSummary, paint func(view.ClusterSummary) tile) tileGroup {
	group := tileGroup{Title: title}
	counts := map[view.Health]int{}
	for _, cluster := range clusters {
		painted := paint(cluster)
		painted.named = v.nameOf(view.Ref{Kind: view.Cluster, Name: cluster.Name})
		group.Tiles = append(group.Tiles, painted)
		counts[painted.health]++
	}
	for _, each := range view.Healths {
		if counts[each] > 0 && each != view.Healthy {
			group.Counts = append(group.Counts, facet{Class: string(each), Title: string(each), Count: counts[each]})
		}
	}
	return group
}

// revisionMarks each have a colour in the style sheet. The last stands for all further revisions.
var revisionMarks = []string{"A", "B", "C", "D", "E", "+"}

// revisionColours paints each cluster by the revision of one Application that it runs.
type revisionColours struct {
	byCluster  map[string]view.DeliveryRow
	byRevision map[string]facet
	legend     []facet
}

func (v visit) revisionColoursOf(chosen string, clusters []view.ClusterSummary) (revisionColours, error) {
	colours := revisionColours{byCluster: map[string]view.DeliveryRow{}, byRevision: map[string]facet{}}
	ref, _ := parseRef(chosen)
	subject, isFound := v.FindSubject(ref)
	var rows []view.DeliveryRow
	if isFound {
		var err error
		rows, err = v.TargetsOf(subject)
		if err != nil {
			return colours, err
		}
	}
	for _, row := range rows {
		colours.byCluster[row.Cluster] = row
	}
	counts := map[string]int{}
	for _, cluster := range clusters {
		counts[titleOfRunning(colours.byCluster[cluster.Name])]++
	}

	for at, title := range runningTitles(rows) {
		mark := min(at, len(revisionMarks)-1)
		entry := facet{Class: fmt.Sprint("revision-", mark), Mark: revisionMarks[mark], Title: title, Count: counts[title]}
		colours.byRevision[title] = entry
		colours.legend = append(colours.legend, entry)
	}
	colours.byRevision[runsNothing] = facet{Class: "absent", Title: runsNothing, Count: counts[runsNothing]}
	colours.legend = append(colours.legend, colours.byRevision[runsNothing])
	colours.legend = slices.DeleteFunc(colours.legend, func(entry facet) bool { return entry.Count == 0 })
	return colours, nil
}

const runsNothing = "does not run it"

// titleOfRunning has the version too, since a pinned cluster runs another at the same revision.
func titleOfRunning(row view.DeliveryRow) string {
	return cmp.Or(strings.TrimSuffix(row.Running+" · "+short(row.RunningVersion), " · "), runsNothing)
}

// runningTitles puts the wanted revision first. The counts play no part, so that colours do not swap in mid-rollout.
func runningTitles(rows []view.DeliveryRow) []string {
	wanted, others := sets.New[string](), sets.New[string]()
	for _, row := range rows {
		switch row.Running {
		case "":
		case row.Wanted:
			wanted.Insert(titleOfRunning(row))
		default:
			others.Insert(titleOfRunning(row))
		}
	}
	return slices.Concat(sets.List(wanted), sets.List(others.Difference(wanted)))
}

func (c revisionColours) paint(cluster view.ClusterSummary) tile {
	row := c.byCluster[cluster.Name]
	entry := c.byRevision[titleOfRunning(row)]
	painted := tile{Class: entry.Class, Mark: entry.Mark, Says: entry.Title, health: row.Health}
	if row.Health == view.Failing || row.Health == view.Offline {
		painted.Trouble = row.Health
		painted.Says += ", " + string(row.Health)
	}
	return painted
}
