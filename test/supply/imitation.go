package supply

import (
	"crypto/rand"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
	"k8s.io/apimachinery/pkg/util/sets"
	certutil "k8s.io/client-go/util/cert"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// Imitation is a registry that answers as a Profile says, with TLS, to User and Password.
type Imitation struct {
	*Registry
	profile        Profile
	realm, storage string

	state sync.Mutex
	// created has the projects and repositories that exist.
	created sets.Set[string]
	// tokens has what each grants, as "REPOSITORY:ACTION".
	tokens map[string]sets.Set[string]
	pulls  int
}

var registryPath = regexp.MustCompile(`^/v2/(.+)/(manifests|blobs|tags|referrers)/(.*)$`)

// Imitate starts one on an address, with its object storage on another. Both must be this network namespace's own.
func Imitate(t testing.TB, profile Profile, address, storageAddress string) *Imitation {
	t.Helper()
	addresses := []net.IP{net.ParseIP(address), net.ParseIP(storageAddress)}
	certificate, key, err := certutil.GenerateSelfSignedCertKey(address, addresses, nil)
	fixture.Check(t, err)
	serve := func(address string, handler http.HandlerFunc) string {
		server := &httptest.Server{
			Listener: fixture.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", net.JoinHostPort(address, "0")))(t),
			Config:   &http.Server{Handler: handler, ErrorLog: log.New(io.Discard, "", 0)},
			TLS:      &tls.Config{Certificates: []tls.Certificate{fixture.Must(tls.X509KeyPair(certificate, key))(t)}},
		}
		server.StartTLS()
		t.Cleanup(server.Close)
		return server.Listener.Addr().String()
	}

	i := &Imitation{Registry: &Registry{T: t, CA: certificate}, profile: profile, created: sets.New[string](), tokens: map[string]sets.Set[string]{}}
	plain := registry.New(registry.Logger(log.New(io.Discard, "", 0)), registry.WithReferrersSupport(profile.HasReferrers))
	store := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if parts := registryPath.FindStringSubmatch(r.URL.Path); parts != nil && r.Method == http.MethodPut {
			i.Create(parts[1])
		}
		plain.ServeHTTP(w, r)
	})
	door := httptest.NewServer(store)
	t.Cleanup(door.Close)
	i.door = door.Listener.Addr().String()
	i.storage = serve(storageAddress, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Errorf("%s's storage was sent the registry's credentials", profile.Name)
		}
		store(w, r)
	})
	i.Host = serve(address, i.front(func(w http.ResponseWriter, r *http.Request) { i.answer(w, r, store) }))
	i.realm = "https://" + i.Host + "/token"
	if profile.TokensOnOtherPort {
		i.realm = "https://" + serve(address, i.issueToken) + "/token"
	}
	return i
}

// Create makes projects or repositories, as an administrator would.
func (i *Imitation) Create(paths ...string) {
	i.state.Lock()
	defer i.state.Unlock()
	i.created.Insert(paths...)
}

func (i *Imitation) exists(paths ...string) bool {
	i.state.Lock()
	defer i.state.Unlock()
	return i.created.HasAny(paths...)
}

func isSignedIn(r *http.Request) bool {
	user, password, _ := r.BasicAuth()
	return user == User && password == Password
}

func refuse(w http.ResponseWriter, status int, code, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	fmt.Fprintf(w, `{"errors": [{"code": %q, "message": %q}]}`, code, message)
}

// issueToken leaves out of a token what it does not grant, and says nothing of that.
func (i *Imitation) issueToken(w http.ResponseWriter, r *http.Request) {
	if !isSignedIn(r) {
		refuse(w, http.StatusUnauthorized, "UNAUTHORIZED", "invalid credentials")
		return
	}
	grants := sets.New[string]()
	for _, scope := range r.URL.Query()["scope"] {
		repository, actions, _ := strings.Cut(strings.TrimPrefix(scope, "repository:"), ":")
		hasHome := i.profile.Homes == nil || i.exists(i.profile.Homes(strings.Split(repository, "/"))...)
		switch {
		case !hasHome:
		case strings.Contains(actions, "push"):
			grants.Insert(repository+":push", repository+":pull")
		case !i.profile.HidesAbsence || i.exists(repository):
			grants.Insert(repository + ":pull")
		}
	}
	token := rand.Text()
	i.state.Lock()
	defer i.state.Unlock()
	i.tokens[token] = grants
	fmt.Fprintf(w, `{"token": %q}`, token)
}

// authorise takes no repository for the registry's root.
func (i *Imitation) authorise(w http.ResponseWriter, r *http.Request, repository string) bool {
	action := "push"
	if r.Method == http.MethodGet || r.Method == http.MethodHead {
		action = "pull"
	}
	i.state.Lock()
	grants, isKnown := i.tokens[strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")]
	i.state.Unlock()
	challenge := fmt.Sprintf(`Bearer realm=%q,service=%q`, i.realm, i.profile.Service)
	isAllowed := isKnown
	switch {
	case i.profile.Service == "":
		challenge = `Basic realm="registry"`
		isAllowed = isSignedIn(r)
	case repository != "":
		challenge += fmt.Sprintf(`,scope="repository:%s:%s"`, repository, action)
		isAllowed = grants.Has(repository + ":" + action)
	}
	if !isAllowed {
		w.Header().Set("WWW-Authenticate", challenge)
		refuse(w, http.StatusUnauthorized, "UNAUTHORIZED", "access to the requested resource is not authorized")
	}
	return isAllowed
}

func (i *Imitation) answer(w http.ResponseWriter, r *http.Request, store http.Handler) {
	if r.URL.Path == "/token" {
		i.issueToken(w, r)
		return
	}
	var repository, kind string
	if parts := registryPath.FindStringSubmatch(r.URL.Path); parts != nil {
		repository, kind = parts[1], parts[2]
	}
	isGet := r.Method == http.MethodGet
	switch {
	case !i.authorise(w, r, repository):
	case repository != "" && i.profile.NeedsRepository && !i.exists(repository):
		refuse(w, http.StatusNotFound, "NAME_UNKNOWN", "no such repository in this registry")
	case kind == "tags":
		i.listTags(w, r, repository)
	case kind == "blobs" && isGet && i.profile.RedirectsBlobs:
		http.Redirect(w, r, "https://"+i.storage+r.URL.Path+"?signature=x", http.StatusTemporaryRedirect)
	case kind == "blobs" && r.Method == http.MethodHead && !i.exists(repository):
		// The store shares its blobs between repositories.
		w.WriteHeader(http.StatusNotFound)
	case kind == "manifests" && r.Method != http.MethodPut && i.profile.ForbidsAbsence && isAbsent(r, store):
		refuse(w, http.StatusForbidden, "UNAUTHORIZED", "no permission for a repository behind this one")
	case kind == "manifests" && isGet && i.countPull():
		refuse(w, http.StatusTooManyRequests, "TOOMANYREQUESTS", "the pull rate limit is reached")
	default:
		store.ServeHTTP(w, r)
	}
}

func isAbsent(r *http.Request, store http.Handler) bool {
	answer := httptest.NewRecorder()
	store.ServeHTTP(answer, r)
	return answer.Code == http.StatusNotFound
}

func (i *Imitation) countPull() (isOverQuota bool) {
	i.state.Lock()
	defer i.state.Unlock()
	i.pulls++
	return i.profile.PullQuota > 0 && i.pulls > i.profile.PullQuota
}

func (i *Imitation) listTags(w http.ResponseWriter, r *http.Request, repository string) {
	if !i.exists(repository) {
		refuse(w, http.StatusNotFound, "NAME_UNKNOWN", "repository not found")
		return
	}
	size := i.profile.PageSize
	if asked, err := strconv.Atoi(r.URL.Query().Get("n")); err == nil {
		size = min(size, asked)
	}
	last := r.URL.Query().Get("last")
	tags := slices.DeleteFunc(slices.Sorted(slices.Values(i.Tags(repository))), func(tag string) bool { return tag <= last })
	if len(tags) > size {
		tags = tags[:size]
		next := fmt.Sprintf("%s?n=%d&last=%s", r.URL.Path, size, tags[size-1])
		if i.profile.AbsoluteLinks {
			next = "https://" + i.Host + next
		}
		w.Header().Set("Link", "<"+next+`>; rel="next"`)
	}
	// The client has gone if this fails.
	_ = json.NewEncoder(w).Encode(map[string]any{"name": repository, "tags": tags})
}
