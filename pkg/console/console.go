// Package console serves the web application of `operator console`. Its pages show package view, and its actions run the
// commands of package cli, with the user's own credentials. It has no rule of its own about a fleet.
package console

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/lru"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// Options say where to serve, and what.
type Options struct {
	// Listen is HOST:PORT. The port 0 takes a free one.
	Listen string
	// Certificate is nil for plain HTTP, which is only for a loopback address.
	Certificate *tls.Certificate
	ReadOnly    bool
	// Namespace, if set, is the only one to show, without the clusters.
	Namespace string
	// OwnNamespace is shown to a user who may not see the whole fleet.
	OwnNamespace string
	// HubName is what the pages call the hub.
	HubName string
	// HubFlags choose the same hub in a command that is pasted.
	HubFlags []string
}

// server is one run of the console.
type server struct {
	Options
	session *cli.Session
	fleet   *liveFleet
	// base is the path below which everything is served. It is the secret.
	base string
	// previews has a token while a diff runs, since each starts processes and lists the fleet.
	previews chan struct{}
	// readings has the latest results of readOnce.
	readings *lru.Cache
}

// Serve prints the console's URL, and serves it until the context ends.
func Serve(ctx context.Context, session *cli.Session, options Options) error {
	listener, err := listen(options)
	if err != nil {
		return err
	}
	defer listener.Close()
	options.Namespace, err = chooseNamespace(ctx, session, options)
	if err != nil {
		return err
	}

	s := &server{
		Options:  options,
		session:  session,
		fleet:    follow(ctx, session, view.Scope{Namespace: options.Namespace, NeedsWatch: true}),
		base:     "/" + strings.ToLower(rand.Text()) + "/",
		previews: make(chan struct{}, 1),
		readings: lru.New(readingsKept),
	}
	web := &http.Server{
		Handler:           s.guard(s.routes()),
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		// A browser that does not trust the certificate yet would fill the terminal.
		ErrorLog: log.New(io.Discard, "", 0),
	}
	defer context.AfterFunc(ctx, func() { _ = web.Close() })()

	session.Notef("The console of %s is at this URL. Whoever has it acts with your rights. Press Ctrl-C to stop.", session.Host())
	if err := session.Print(originOf(listener.Addr(), options.Certificate) + s.base); err != nil {
		return err
	}
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// chooseNamespace returns nothing for a user who asks for the whole fleet, and may see it.
func chooseNamespace(ctx context.Context, session *cli.Session, options Options) (string, error) {
	if options.Namespace == "" {
		if err := view.CheckAccess(ctx, session.ViewClients(), ""); !apierrors.IsForbidden(err) {
			return "", err
		}
	}
	namespace := cmp.Or(options.Namespace, options.OwnNamespace)
	err := view.CheckAccess(ctx, session.ViewClients(), namespace)
	if apierrors.IsForbidden(err) {
		return "", terminal.Advise(err, "If your rights are in one namespace, name it with --namespace.",
			"To see the whole fleet, ask the hub's administrator for the ClusterRole wheelwright:viewer.")
	}
	return namespace, err
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /assets/", http.FileServerFS(assets))

	for pattern, build := range map[string]pageBuilder{
		"/":                    notFoundPage,
		"/{$}":                 overviewPage,
		"/fleet":               ofWholeFleet(fleetPage),
		"/waiting":             ofWholeFleet(waitingPage),
		"/cluster/{name}":      ofWholeFleet(clusterPage),
		"/machines":            machinesPage,
		"/machine/{ns}/{name}": machinePage,
		"/history":             historyPage,
		"/preview":             ofWholeFleet(previewPage),
	} {
		mux.Handle("GET "+pattern, s.pageHandler(build))
	}
	for _, kind := range view.SubjectKinds {
		mux.Handle("GET /"+listPath(kind), s.pageHandler(subjectsPage(kind)))
		mux.Handle("GET "+objectPattern(kind), s.pageHandler(subjectPage(kind)))
	}
	for _, kind := range []*view.Kind{view.Work, view.Kyma, view.Placement, view.Subscription, view.Template} {
		mux.Handle("GET "+objectPattern(kind), s.pageHandler(causesPage(kind)))
	}

	mux.Handle("GET /machine/{ns}/{name}/output", s.fragmentHandler(machineOutput))
	mux.Handle("POST /preview", s.fragmentHandler(previewResult))
	if !s.ReadOnly {
		mux.Handle("GET /action/{verb}", s.fragmentHandler(proposeAction))
		mux.Handle("POST /action/{verb}", s.fragmentHandler(carryOutAction))
	}
	return http.StripPrefix(strings.TrimSuffix(s.base, "/"), mux)
}

func objectPattern(kind *view.Kind) string {
	if kind.IsClusterScoped {
		return "/" + kind.Word + "/{name}"
	}
	return "/" + kind.Word + "/{ns}/{name}"
}
