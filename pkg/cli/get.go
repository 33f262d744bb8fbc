package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// Wide is a format that only `operator get` has.
const Wide terminal.Format = "wide"

// GetOptions say what to list, and how.
type GetOptions struct {
	// Ref has the kind. Its namespace and its name narrow the list, if they are set.
	Ref view.Ref
	// Objects lists those that the Ref has delivered to the Cluster.
	Objects bool
	Cluster string
	// Selector is over the labels of clusters or machines.
	Selector string
	Format   terminal.Format
	Watch    bool
}

// listing is one result of Get.
type listing struct {
	// rows are for programs.
	rows any
	page func() *page
}

// Get lists what runs where.
func (s *Session) Get(ctx context.Context, options GetOptions) error {
	scope := view.Scope{Namespace: options.Ref.Namespace, Cluster: options.Cluster, Selector: options.Selector, TrimWorks: !options.Objects}
	if options.Ref.Kind == view.Cluster {
		scope.Cluster = cmp.Or(options.Ref.Name, options.Cluster)
	}
	if scope.Cluster != "" {
		if _, err := s.findCluster(ctx, scope.Cluster); err != nil {
			return err
		}
	}
	show := func(found listing) error {
		if options.Format != "" && options.Format != Wide {
			return s.Encode(options.Format, found.rows)
		}
		return found.page().print(s.Terminal)
	}
	if !options.Watch {
		found, err := options.list(s.snapshot(ctx, scope))
		if err != nil {
			return adviseOnGet(err)
		}
		return show(found)
	}
	// A row also has fields that are not printed. Rows always encode.
	isSame := func(a, b listing) bool {
		first, _ := json.Marshal(a.rows)
		second, _ := json.Marshal(b.rows)
		return bytes.Equal(first, second)
	}
	return adviseOnGet(watchFleet(ctx, s, watched[listing]{
		scope: scope, read: options.list, isSame: isSame, show: show, isForPeople: options.Format == "" || options.Format == Wide,
	}))
}

func adviseOnGet(err error) error {
	if !apierrors.IsForbidden(err) {
		return err
	}
	return terminal.Advise(err, askForRight, "With rights in one namespace, `operator status --namespace NAMESPACE` counts the clusters.")
}

func (o GetOptions) list(fleet *view.Snapshot) (listing, error) {
	switch {
	case o.Objects:
		list, err := fleet.DeliveredObjects(o.Ref)
		return listing{rows: list, page: func() *page { return objectsPage(list) }}, err
	case o.Ref.Kind == view.Cluster:
		rows, err := fleet.ClusterSummaries()
		return listing{rows: rows, page: func() *page { return clustersPage(rows, o.Format == Wide) }}, err
	case o.Ref.Kind == view.Machine:
		rows, err := fleet.MachineDeliveries(o.Ref.Name)
		return listing{rows: rows, page: func() *page { return deliveriesPage(o.Ref.Kind, rows, o.Format == Wide) }}, err
	}
	rows, err := fleet.Deliveries(o.Ref)
	return listing{rows: rows, page: func() *page { return deliveriesPage(o.Ref.Kind, rows, o.Format == Wide) }}, err
}

// column is one of a table's. One that is wide appears only with -o wide.
type column[Row any] struct {
	title  string
	isWide bool
	text   func(Row) string
}

func tablePage[Row any](columns []column[Row], rows []Row, isWide bool, emptiness string) *page {
	columns = slices.DeleteFunc(columns, func(each column[Row]) bool { return each.isWide && !isWide })
	var header []string
	cells := make([][]string, len(rows))
	for _, each := range columns {
		header = append(header, each.title)
		for at, row := range rows {
			cells[at] = append(cells[at], cell(each.text(row)))
		}
	}
	p := &page{}
	p.addTable(header, cells)
	if len(rows) == 0 {
		p.addNote("%s", emptiness)
	}
	return p
}

func deliveriesPage(kind *view.Kind, rows []view.DeliveryRow, isWide bool) *page {
	type row = view.DeliveryRow
	columns := []column[row]{
		{title: strings.ToUpper(kind.Word), text: func(r row) string { return r.Subject }},
		{title: "CLUSTER", text: func(r row) string { return r.Cluster }},
		{title: "WANTED", text: func(r row) string { return messages.Clip(r.Wanted, versionLimit) }},
		{title: "RUNNING", text: func(r row) string { return messages.Clip(r.Running, versionLimit) }},
	}
	switch kind {
	case view.Machine:
		columns[0].text = func(r row) string { return r.Machine }
		columns[1] = column[row]{title: "PLAN", text: func(r row) string { return r.Subject }}
	case view.Application:
		columns = append(columns,
			column[row]{title: "WANTED-VERSION", isWide: true, text: func(r row) string { return r.WantedVersion }},
			column[row]{title: "VERSION", text: func(r row) string { return messages.Cut(r.RunningVersion, sourceVersionLimit) }})
	}
	columns = append(columns,
		column[row]{title: "STATE", text: func(r row) string { return r.State }},
		column[row]{title: "SINCE", text: func(r row) string { return age(r.Since) }},
		column[row]{title: "LAST-CONTACT", text: func(r row) string { return describeContact(r.Contact) }},
		column[row]{title: "MESSAGE", isWide: true, text: func(r row) string { return clipFlood(r.Message) }})
	return tablePage(columns, rows, isWide, "Nothing matches. `operator status` shows what the hub has.")
}

func clustersPage(rows []view.ClusterSummary, isWide bool) *page {
	type row = view.ClusterSummary
	return tablePage([]column[row]{
		{title: "CLUSTER", text: func(r row) string { return r.Name }},
		{title: "STATE", text: func(r row) string { return describeState(r.State, r.Held) }},
		{title: "SINCE", text: func(r row) string { return age(r.Since) }},
		{title: "LAST-CONTACT", text: func(r row) string { return describeContact(r.Contact) }},
		{title: "VERSION", text: func(r row) string { return messages.Clip(r.Version, versionLimit) }},
		{title: "READY", text: func(r row) string { return r.Works.String() }},
		{title: "BEHIND", text: func(r row) string { return strconv.Itoa(r.Behind) }},
		{title: "SET", isWide: true, text: func(r row) string { return r.ClusterSet }},
		{title: "LABELS", isWide: true, text: func(r row) string { return labels.Set(r.Labels).String() }},
	}, rows, isWide, "No cluster matches.")
}

func objectsPage(list workstatus.ObjectList) *page {
	type row = workstatus.ListedObject
	p := tablePage([]column[row]{
		{title: "KIND", text: func(r row) string { return schema.GroupKind{Group: r.Group, Kind: r.Kind}.String() }},
		{title: "NAMESPACE", text: func(r row) string { return r.Namespace }},
		{title: "NAME", text: func(r row) string { return r.Name }},
		{title: "ORIGIN", text: func(r row) string {
			if r.Hook {
				return "hook"
			}
			return cmp.Or(string(r.Origin), "pending")
		}},
	}, list.Objects, false, "The cluster has reported no object yet.")
	if list.Omitted > 0 {
		p.addNote("The cluster's report has no room for %s.", messages.Count(list.Omitted, "more object"))
	}
	return p
}

func describeState(state membership.State, isHeld bool) string {
	if isHeld {
		return string(state) + ",held"
	}
	return string(state)
}

// age returns nothing for nil.
func age(moment *metav1.Time) string {
	if moment == nil {
		return ""
	}
	return duration.HumanDuration(max(time.Since(moment.Time), 0))
}

func describeContact(contact view.Contact) string {
	if !contact.Offline {
		return ""
	}
	return cmp.Or(age(contact.LastContact), "unknown")
}
