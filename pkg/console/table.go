package console

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// A table's state is in the URL.
const (
	searchParameter = "q"
	healthParameter = "health"
	sortParameter   = "sort"
	pageParameter   = "page"
)

const rowsPerPage = 100

// column is one of a table whose rows have the type Row.
type column[Row any] struct {
	title   string
	compare func(a, b Row) int
}

// table is one page of sorted rows.
type table[Row any] struct {
	Headings []heading
	Rows     []Row
	Pager    pager
}

// heading is a column's title, and a link that sorts by it.
type heading struct {
	Title, URL string
	// Order is the value of aria-sort.
	Order string
}

// pager has no URL where there is no such page.
type pager struct {
	First, Last, Total int
	Previous, Next     string
}

// newTable sorts the rows in place. By default, and among equals, they keep their order.
func newTable[Row any](v visit, rows []Row, columns ...column[Row]) table[Row] {
	var shown table[Row]
	chosen, isDescending := strings.CutPrefix(v.query.Get(sortParameter), "-")
	for _, each := range columns {
		key := strings.ReplaceAll(strings.ToLower(each.title), " ", "-")
		top := heading{Title: each.title, URL: v.urlWith(sortParameter, key)}
		switch {
		case each.compare == nil:
			top.URL = ""
		case key == chosen && isDescending:
			top.Order = "descending"
			slices.SortStableFunc(rows, func(a, b Row) int { return each.compare(b, a) })
		case key == chosen:
			top.Order = "ascending"
			top.URL = v.urlWith(sortParameter, "-"+key)
			slices.SortStableFunc(rows, each.compare)
		}
		shown.Headings = append(shown.Headings, top)
	}

	// What is no number asks for the first page.
	number, _ := strconv.Atoi(v.query.Get(pageParameter))
	number = max(min(number, (len(rows)+rowsPerPage-1)/rowsPerPage), 1)
	start := (number - 1) * rowsPerPage
	end := min(start+rowsPerPage, len(rows))
	shown.Rows = rows[start:end]
	shown.Pager = pager{First: start + 1, Last: end, Total: len(rows)}
	if start > 0 {
		shown.Pager.Previous = v.urlWith(pageParameter, strconv.Itoa(number-1))
	}
	if end < len(rows) {
		shown.Pager.Next = v.urlWith(pageParameter, strconv.Itoa(number+1))
	}
	return shown
}

// by compares rows by one of their values.
func by[Row any, Value cmp.Ordered](valueOf func(Row) Value) func(a, b Row) int {
	return func(a, b Row) int { return cmp.Compare(valueOf(a), valueOf(b)) }
}

// withLast moves some items to the end, and keeps the order otherwise.
func withLast[Item any](items []Item, isLast func(Item) bool) []Item {
	var first, last []Item
	for _, item := range items {
		if isLast(item) {
			last = append(last, item)
		} else {
			first = append(first, item)
		}
	}
	return append(first, last...)
}

func unixOf(moment *metav1.Time) int64 {
	if moment == nil {
		return 0
	}
	return moment.Unix()
}

// isSought reports whether each word of the search is in one of the texts.
func (v visit) isSought(texts ...string) bool {
	for word := range strings.FieldsSeq(strings.ToLower(v.query.Get(searchParameter))) {
		if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(strings.ToLower(text), word) }) {
			return false
		}
	}
	return true
}

// facet counts the rows that have something in common, and links to those alone.
type facet struct {
	// Class chooses the colour and the icon, and Mark stands in for the icon.
	Class, Mark string
	Title, URL  string
	Count       int
	IsChosen    bool
}

// withHealthChosen returns the rows that have the URL's health, and a facet for each health that any row has.
func withHealthChosen[Row any](v visit, rows []Row, healthOf func(Row) view.Health) (chosen []Row, facets []facet) {
	wanted := view.Health(v.query.Get(healthParameter))
	counts := map[view.Health]int{}
	for _, row := range rows {
		counts[healthOf(row)]++
		if wanted == "" || wanted == healthOf(row) {
			chosen = append(chosen, row)
		}
	}
	facets = []facet{{Title: "All", URL: v.urlWith(healthParameter, ""), Count: len(rows), IsChosen: wanted == ""}}
	for _, each := range view.Healths {
		if counts[each] > 0 || each == wanted {
			facets = append(facets, facet{
				Class: string(each), Title: capital(each), URL: v.urlWith(healthParameter, string(each)), Count: counts[each], IsChosen: each == wanted,
			})
		}
	}
	return chosen, facets
}

// searchBox has the parameters that a search keeps.
type searchBox struct {
	Text string
	Kept map[string]string
}

func (v visit) searchBox(kept ...string) searchBox {
	box := searchBox{Text: v.query.Get(searchParameter), Kept: map[string]string{}}
	for _, name := range append(kept, healthParameter, sortParameter) {
		box.Kept[name] = v.query.Get(name)
	}
	return box
}

// targetTable lists clusters or machines, with what each wants and runs.
type targetTable struct {
	table[targetRow]
	Search searchBox
	Facets []facet
}

type targetRow struct {
	view.DeliveryRow
	Name named
	// Plan is set in the list of all machines.
	Plan *named
}

func (v visit) newTargetTable(deliveries []view.DeliveryRow, noun string, hasPlans bool) targetTable {
	var rows []targetRow
	for _, delivery := range deliveries {
		row := targetRow{DeliveryRow: delivery, Name: v.nameOf(delivery.Target())}
		if hasPlans {
			row.Plan = new(v.nameOf(delivery.Ref))
		}
		if v.isSought(row.Name.Text, row.Subject, row.State, row.Running, row.RunningVersion, row.Message) {
			rows = append(rows, row)
		}
	}
	rows, facets := withHealthChosen(v, rows, func(row targetRow) view.Health { return row.Health })
	byHealth := func(a, b targetRow) int { return view.CompareHealth(a.Health, b.Health) }
	slices.SortStableFunc(rows, byHealth)

	columns := []column[targetRow]{
		{title: capital(noun), compare: by(func(row targetRow) string { return row.Name.Text })},
		{title: "State", compare: byHealth},
		{title: "Running", compare: by(func(row targetRow) string { return row.RunningVersion + row.Running })},
		{title: "Wanted", compare: by(func(row targetRow) string { return row.WantedVersion + row.Wanted })},
		{title: "Since", compare: by(func(row targetRow) int64 { return unixOf(row.Since) })},
	}
	if hasPlans {
		columns = append(columns, column[targetRow]{title: "Plan", compare: by(func(row targetRow) string { return row.Subject })})
	}
	return targetTable{table: newTable(v, rows, columns...), Search: v.searchBox(), Facets: facets}
}

// named is an object's name. It has no path if the console has no page for the object.
type named struct{ Text, Path string }

func (v visit) nameOf(ref view.Ref) named {
	if ref.Kind == nil {
		return named{}
	}
	name := named{Text: path.Join(ref.Namespace, ref.Name), Path: pathOf(ref)}
	if v.isOfOneNamespace() && (ref.Kind == view.Cluster || ref.Namespace != "" && ref.Namespace != v.Options.Namespace) {
		name.Path = ""
	}
	return name
}
