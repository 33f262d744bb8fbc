package supply

import (
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// recorder stands before a server.
type recorder struct {
	mutex    sync.Mutex
	hook     Hook
	requests []string
}

// serve starts a server on loopback behind the recorder. It has a CA, which no system trusts, only with TLS.
func (r *recorder) serve(t testing.TB, hasTLS bool, next http.HandlerFunc) (url string, ca []byte) {
	server := httptest.NewUnstartedServer(r.front(next))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	if !hasTLS {
		server.Start()
		return server.URL, nil
	}
	server.StartTLS()
	return server.URL, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
}

// front records each request, and passes it through the hook.
func (r *recorder) front(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		r.mutex.Lock()
		hook := r.hook
		r.requests = append(r.requests, request.Method+" "+request.URL.RequestURI())
		r.mutex.Unlock()
		if hook == nil {
			next(w, request)
		} else {
			hook(w, request, next)
		}
	}
}

// SetHook replaces the hook. Nil means none.
func (r *recorder) SetHook(hook Hook) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.hook = hook
}

// Requests returns those, as "METHOD URI", that hold all the parts.
func (r *recorder) Requests(parts ...string) []string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(r.requests), func(request string) bool { return fixture.Mentions(request, parts...) != nil })
}

// Writes returns the requests that could change something.
func (r *recorder) Writes() []string {
	return slices.DeleteFunc(r.Requests(), func(request string) bool {
		return strings.HasPrefix(request, "GET ") || strings.HasPrefix(request, "HEAD ")
	})
}

// ForgetRequests empties the record.
func (r *recorder) ForgetRequests() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.requests = nil
}

// Login lets in User with Password, and nobody else.
func Login(w http.ResponseWriter, r *http.Request, next http.Handler) {
	if !isSignedIn(r) {
		w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	next.ServeHTTP(w, r)
}
