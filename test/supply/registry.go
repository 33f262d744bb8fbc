// Package supply is the vocabulary of the tests of what is shipped: registries, Git and Helm repositories, images, keys and versions.
package supply

import (
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
	"github.com/google/go-containerregistry/pkg/v1/remote"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// Hook stands between a client and a server, which is next.
type Hook func(w http.ResponseWriter, r *http.Request, next http.Handler)

// Registry is a registry on loopback.
type Registry struct {
	T    testing.TB
	Host string
	// CA is the PEM certificate of a registry that speaks TLS.
	CA []byte

	// door is the test's own way in, past hooks and the record of requests.
	door          string
	doorTransport http.RoundTripper
	doorOptions   []remote.Option

	recorder
}

// NewRegistry starts one in this process, with plain HTTP.
func NewRegistry(t testing.TB) *Registry { return newRegistry(t, httptest.NewServer) }

// NewTLSRegistry starts one whose certificate no system trusts.
func NewTLSRegistry(t testing.TB) *Registry { return newRegistry(t, httptest.NewTLSServer) }

func newRegistry(t testing.TB, start func(http.Handler) *httptest.Server) *Registry {
	store := registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	r := &Registry{T: t}
	door := httptest.NewServer(store)
	front := start(r.front(store.ServeHTTP))
	t.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
		door.Close()
	})
	r.Host, r.door = front.Listener.Addr().String(), door.Listener.Addr().String()
	if certificate := front.Certificate(); certificate != nil {
		r.CA = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Raw})
	}
	return r
}

// Client returns a new one, which trusts the registry's CA.
func (r *Registry) Client(access oci.Access) *oci.Client {
	r.T.Helper()
	if r.CA != nil {
		access.Authorities = fixture.Must(usertext.Certificates(string(r.CA)))(r.T)
	}
	client := fixture.Must(oci.NewClient(access))(r.T)
	r.T.Cleanup(client.Close)
	return client
}

// At returns the components below a path, through a client of their own.
func (r *Registry) At(path string) *components.Repository {
	return components.InRegistry(r.Client(oci.Access{}), oci.Address{Host: r.Host, Path: path})
}

// Logins lets each user, whose password is Password, reach the paths below their own name and no others.
func Logins(w http.ResponseWriter, r *http.Request, next http.Handler) {
	user, password, _ := r.BasicAuth()
	if password != Password || r.URL.Path != "/v2/" && !strings.HasPrefix(r.URL.Path, "/v2/"+user+"/") {
		w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	next.ServeHTTP(w, r)
}

// Answer has serve handle the requests whose "METHOD URI" holds all the parts.
func Answer(serve http.HandlerFunc, parts ...string) Hook {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if fixture.Mentions(r.Method+" "+r.URL.RequestURI(), parts...) == nil {
			next = serve
		}
		next.ServeHTTP(w, r)
	}
}

// Status answers with a code.
func Status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

// Hang answers nothing until the client gives up.
func Hang(_ http.ResponseWriter, r *http.Request) {
	// The server notices a closed connection only once the body has been read.
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}

// Corrupt changes the last byte of a blob or manifest whenever it is fetched by its digest.
func Corrupt(digest string) Hook {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method != http.MethodGet || !strings.HasSuffix(r.URL.Path, digest) {
			next.ServeHTTP(w, r)
			return
		}
		honest := httptest.NewRecorder()
		next.ServeHTTP(honest, r)
		body := honest.Body.Bytes()
		body[len(body)-1] ^= 1
		w.Header().Set("Content-Type", honest.Header().Get("Content-Type"))
		_, _ = w.Write(body)
	}
}
