package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"html/template"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// loadPatience is how long the first request waits for the fleet. After that, it gets a page that says so and fills itself in.
const loadPatience = time.Second

// visit is one request, with the fleet as it is at that moment.
type visit struct {
	*server
	*view.Snapshot
	request *http.Request
	ctx     context.Context
	query   url.Values
}

func (s *server) newVisit(r *http.Request) visit {
	return visit{server: s, Snapshot: s.fleet.Snapshot(r.Context()), request: r, ctx: r.Context(), query: r.URL.Query()}
}

// isOfOneNamespace means that the console has no pages of clusters.
func (s *server) isOfOneNamespace() bool { return s.Namespace != "" }

// refOf returns the object that the URL's path names.
func (v visit) refOf(kind *view.Kind) view.Ref {
	return view.Ref{Kind: kind, Namespace: v.request.PathValue("ns"), Name: v.request.PathValue("name")}
}

// urlWith returns this page's URL with some parameters changed, as pairs of name and value. It leads to the first page of a table.
func (v visit) urlWith(pairs ...string) string {
	query := maps.Clone(v.query)
	query.Del(pageParameter)
	return withQuery(strings.TrimPrefix(v.request.URL.EscapedPath(), "/"), query, pairs...)
}

// withQuery leaves out the parameters that have no value.
func withQuery(path string, query url.Values, pairs ...string) string {
	for pair := range slices.Chunk(pairs, 2) {
		query.Set(pair[0], pair[1])
	}
	maps.DeleteFunc(query, func(name string, _ []string) bool { return query.Get(name) == "" })
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// page is what one URL shows.
type page struct {
	Title string
	// section is the path of the entry in the navigation that the page belongs to.
	section string
	// template names the one that shows the content.
	template string
	content  any
	// status is 0 for OK.
	status int
}

type pageBuilder func(visit) (page, error)

// notice is the content of a page that has only something to say.
type notice struct {
	Heading string
	Lines   []string
}

func noticePage(status int, heading string, lines ...string) page {
	return page{Title: heading, template: "notice", content: notice{Heading: heading, Lines: lines}, status: status}
}

func notFoundPage(visit) (page, error) {
	return noticePage(http.StatusNotFound, "There is no such page", "Choose one from the menu."), nil
}

func missingPage(ref view.Ref) page {
	return noticePage(http.StatusNotFound, "There is no "+ref.String(),
		"It may have been deleted, or you may not be allowed to see it. If it appears, this page will show it.")
}

// ofWholeFleet is for a page that a console of one namespace does not have.
func ofWholeFleet(build pageBuilder) pageBuilder {
	return func(v visit) (page, error) {
		if v.isOfOneNamespace() {
			return noticePage(http.StatusNotFound, "This console shows only namespace "+v.Options.Namespace,
				"To see the clusters, you need the ClusterRole wheelwright:viewer, and `operator console` without `--namespace`."), nil
		}
		return build(v)
	}
}

// frame is a page with all that surrounds it.
type frame struct {
	page
	Base, HubName, Namespace string
	ReadOnly, IsLoading      bool
	Outage                   *view.Outage
	Menu                     []menuGroup
	Main                     template.HTML
}

func (s *server) pageHandler(build pageBuilder) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Accept") == eventStreamType {
			s.stream(w, r, build)
			return
		}
		select {
		case <-s.fleet.loaded:
		case <-time.After(loadPatience):
		}
		shown := s.frameOf(r, build)
		w.Header().Set("Content-Type", htmlType)
		w.WriteHeader(cmp.Or(shown.status, http.StatusOK))
		// Only a browser that has left can make this fail.
		_, _ = io.WriteString(w, string(render("document", shown)))
	}
}

func (s *server) frameOf(r *http.Request, build pageBuilder) frame {
	// The outage is read first, so that objects from before a recovery are never shown as live.
	f := frame{Base: s.base, HubName: s.HubName, Namespace: s.Namespace, ReadOnly: s.ReadOnly, Outage: s.fleet.outage()}
	f.IsLoading = !s.fleet.isLoaded()
	if f.IsLoading {
		f.page = noticePage(http.StatusOK, "Reading the fleet", "A large fleet takes a while. This page fills in by itself.")
	} else {
		f.page = pageOrFailure(build(s.newVisit(r)))
		// The menu has a Snapshot of its own, as a tree of causes names the kinds that its Snapshot was refused.
		f.Menu = s.newVisit(r).menu(f.section)
	}
	f.Main = render(f.template, f.content)
	return f
}

func pageOrFailure(built page, err error) page {
	if err == nil {
		return built
	}
	return noticePage(http.StatusInternalServerError, "This page cannot be shown", linesOf(err)...)
}

// linesOf returns an error's cause, and then its advice.
func linesOf(err error) []string { return strings.Split(terminal.Explain(err), "\n  ") }

// fragment is a part of a page that the browser asks for once.
type fragment struct {
	template string
	content  any
}

// largestForm is several times what the API server takes for one object.
const largestForm = 16 << 20

func (s *server) fragmentHandler(build func(visit) (fragment, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, largestForm)
		built, err := s.fragmentOf(r, build)
		if err != nil {
			built = fragment{template: "refusal", content: linesOf(s.session.Advise(r.Context(), err))}
		}
		w.Header().Set("Content-Type", htmlType)
		// Only a browser that has left can make this fail.
		_, _ = io.WriteString(w, string(render(built.template, built.content)))
	}
}

func (s *server) fragmentOf(r *http.Request, build func(visit) (fragment, error)) (fragment, error) {
	if err := r.ParseForm(); err != nil {
		return fragment{}, fmt.Errorf("the console cannot read the form, which may have up to %d MiB: %w", largestForm>>20, err)
	}
	if !s.fleet.isLoaded() || s.fleet.outage() != nil {
		return fragment{}, terminal.Advise(errors.New("the console is not following the hub, so it has done nothing"),
			"Try again when the page says Live.")
	}
	v := s.newVisit(r)
	v.query = r.Form
	return build(v)
}
