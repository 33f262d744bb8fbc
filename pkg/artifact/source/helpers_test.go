package source_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/source"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

type files = map[string]string

// gives reads a source that must have these files, and returns its version.
func gives(t *testing.T, request source.Request, want files) string {
	t.Helper()
	version, got, err := supply.ReadSource(t.Context(), request)
	fixture.Check(t, err)
	fixture.Equal(t, "the files", got, want)
	return version
}

// refused reads a source that must fail, with an error that has all the parts and not the password.
func refused(t *testing.T, request source.Request, parts ...string) {
	t.Helper()
	_, _, err := supply.ReadSource(t.Context(), request)
	fixture.Fails(t, err, parts...)
	if text := err.Error() + request.Location(); strings.Contains(text, supply.Password) {
		t.Errorf("the password is shown: %s", text)
	}
}

func resolve(t *testing.T, pool *source.Pool, request source.Request) string {
	t.Helper()
	return fixture.Must(pool.Resolve(t.Context(), request, time.Now()))(t)
}

func signedIn(request source.Request) source.Request {
	return supply.WithSecret(request, "username", supply.User, "password", supply.Password+"\n")
}

// wantsNoCredentials fails the test if a server is sent any.
func wantsNoCredentials(t *testing.T) supply.Hook {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Header.Get("Authorization") != "" || strings.Contains(r.Referer()+r.URL.RawQuery, supply.Password) {
			t.Errorf("%s was sent credentials", r.URL.Path)
		}
		next.ServeHTTP(w, r)
	}
}

func wantsToken(w http.ResponseWriter, r *http.Request, next http.Handler) {
	if r.Header.Get("Authorization") != "Bearer "+supply.Password {
		w.Header().Set("WWW-Authenticate", `Bearer realm="http://`+r.Host+`/token"`)
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	next.ServeHTTP(w, r)
}

func redirectTo(server string) supply.Hook {
	return func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		place, _ := url.Parse(server)
		http.Redirect(w, r, place.Scheme+"://"+place.Host+r.URL.RequestURI(), http.StatusFound)
	}
}
